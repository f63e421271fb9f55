//! What the fuzz targets share.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use std::rc::Rc;
use tilecade::g2048::Game;
use tilecade::g2048::formats::record;
use tilecade::options::Options;
use tilecade::{Direction, Error, Seed};
use tilecade_app::games;
use tilecade_app::session::{self, Clock, Config, Game as _, Platform, Session, Store, TabStorage};

/// Whatever is accepted must be playable, and must survive being saved.
pub fn check(imported: Result<Game, Error>) {
    let Ok(mut game) = imported else { return };
    assert_eq!(record::read(&game.write()).as_ref(), Ok(&game));
    assert_eq!(
        record::read(&record::write(&game)).map(|linked| linked.progress()),
        Ok(game.progress())
    );
    game.undo();
    Direction::ALL
        .into_iter()
        .for_each(|direction| _ = game.play(direction));
    assert_eq!(Game::read(&game.write(), game.moves(), None), Ok(game));
}

/// A record of that kind and version, such as `g1`, around `content`. Without its checksum, hardly any input would get in.
pub fn sealed(kind: &str, content: &[u8]) -> String {
    let fnv = |hash: u64, byte: &u8| (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3);
    let hash = content.iter().fold(0xcbf2_9ce4_8422_2325, fnv);
    let checksum = (hash ^ hash >> 16 ^ hash >> 32 ^ hash >> 48) as u16;
    format!(
        "{kind}.{}",
        URL_SAFE_NO_PAD.encode([content, &checksum.to_le_bytes()].concat())
    )
}

pub fn import(input: &[u8]) {
    check(tilecade::g2048::formats::import(
        input,
        Default::default(),
        Seed(0),
    ));
}

struct Stopped;

impl Clock for Stopped {
    fn now(&self) -> u64 {
        1
    }

    fn uptime(&self) -> u64 {
        0
    }

    fn utc_offset(&self, _: u64) -> i32 {
        0
    }
}

struct Forgetful;

impl TabStorage for Forgetful {
    fn get(&self, _: &str) -> String {
        String::new()
    }

    fn set(&self, _: &str, _: &str) {}
}

/// A new player's session, which stores in memory.
pub fn session<G: session::Game>() -> Session<G> {
    let platform = Platform {
        store: Rc::new(Store::new(None)),
        tab: Rc::new(Forgetful),
        clock: Rc::new(Stopped),
        seeds: Rc::new(|| Seed(1)),
        games: games::ALL,
        is_phone: false,
        is_upright: false,
        evicts: false,
    };
    Session::resume(platform, Config::read(&mut Options::new(&|_| None)))
}
