//! What the fuzz targets share.

use tilecade::g2048::Game;
use tilecade::g2048::formats::record;
use tilecade::{Direction, Error};

/// Whatever is accepted must be playable, and must survive being saved.
pub fn check(imported: Result<Game, Error>) {
    let Ok(mut game) = imported else { return };
    assert_eq!(record::read(&record::write(&game)).as_ref(), Ok(&game));
    game.undo();
    Direction::ALL.into_iter().for_each(|direction| _ = game.play(direction));
    assert_eq!(record::read(&record::write(&game)), Ok(game));
}

/// A record of that kind around `content`. Without its checksum, hardly any input would get in.
pub fn sealed(kind: char, content: &[u8]) -> String {
    const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    let fnv = |hash: u64, byte: &u8| (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3);
    let hash = content.iter().fold(0xcbf2_9ce4_8422_2325, fnv);
    let checksum = (hash ^ hash >> 16 ^ hash >> 32 ^ hash >> 48) as u16;
    let bits: String = content.iter().chain(&checksum.to_le_bytes()).map(|byte| format!("{byte:08b}")).collect();
    let digit = |six: &[u8]| (0..6).fold(0, |value, index| value << 1 | usize::from(six.get(index) == Some(&b'1')));
    let text: String = bits.as_bytes().chunks(6).map(|six| char::from(DIGITS[digit(six)])).collect();
    format!("{kind}1.{text}")
}
