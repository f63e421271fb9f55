//! Challenges and replies. The first two bytes cut the rest into a start that two records share, and their two ends.
#![no_main]

use tilecade::{g2048, snake};
use tilecade_app::session::{Command, Event, Game, Sharing};
use tilecade_fuzz::{sealed, session};

/// Whatever race opens can be finished, and its reply must then open for a stranger.
fn check<G: Game>(link: String) {
    let mut player = session::<G>();
    if matches!(
        player.handle(Command::OpenLink(link))[..],
        [Event::Refused(_)]
    ) {
        return;
    }
    player.handle(Command::FinishRace);
    let Sharing::Reply(reply) = player.sharing(player.saved()) else {
        panic!("a finished race has no reply");
    };
    let mut stranger = session::<G>();
    stranger.handle(Command::OpenLink(reply.link().to_string()));
    assert_eq!(stranger.saved().verdict(), Some(reply.verdict()));
    stranger.handle(Command::Rematch);
}

fn check_both<G: Game>(kind: &str, one: &[u8], other: &[u8]) {
    let one = sealed(kind, one);
    let other = sealed(kind, other);
    for link in [
        format!("race.{one}"),
        format!("reply.{one}"),
        format!("reply.{one}.{other}"),
    ] {
        check::<G>(link);
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [shared, first, rest @ ..] = input else {
        return;
    };
    let Some((start, ends)) = rest.split_at_checked(usize::from(*shared)) else {
        return;
    };
    let (one, other) = ends.split_at(ends.len().min(usize::from(*first)));
    let one = [start, one].concat();
    let other = [start, other].concat();
    for kind in ["g1", "g2"] {
        check_both::<g2048::Game>(kind, &one, &other);
    }
    for kind in ["s1", "s2"] {
        check_both::<snake::Game>(kind, &one, &other);
    }
});
