//! A rival's game, kept level with the player's. A race can be run in any mode: `session/race.rs` has the rest.

use crate::app::context::Context;
use crate::g2048::effect::Effect2048;
use crate::g2048::variant::Variant;
use crate::session::{ComputerRival, Opponent, Progress, Session};
use std::cmp::Ordering;
use tilecade::g2048::Game;
use tilecade::g2048::modes::power_ups::Use;
use tilecade::{Direction, Seed};
use tilecade_coach::question::{PackedBoard, Question, Skill};
use tilecade_words::{Error, Text, Value};

/// The coach, at each of its strengths. **Frozen:** saved games hold these names.
pub const COACHES: &[ComputerRival] = &[
    ComputerRival {
        name: "gentle",
        text: Text::RivalGentle,
    },
    ComputerRival {
        name: "keen",
        text: Text::RivalKeen,
    },
    ComputerRival {
        name: "fierce",
        text: Text::RivalFierce,
    },
];

pub const GENTLE: Opponent = Opponent::Computer(&COACHES[0]);
pub const KEEN: Opponent = Opponent::Computer(&COACHES[1]);
pub const FIERCE: Opponent = Opponent::Computer(&COACHES[2]);

/// The rival's small board.
pub struct RivalBoard {
    name: Text,
    /// Its cursor is the position on show.
    game: Game,
}

pub struct RivalScreen<'a> {
    pub name: Text,
    pub game: &'a Game,
    /// How the player stands against it.
    pub standing: Value,
}

impl RivalBoard {
    /// Gives `None` unless the game on the screen is a race.
    pub(super) fn of(session: &Session<Game>) -> Option<Self> {
        let rival = session.saved().meta.origin.rival()?;
        Some(Self {
            name: rival.opponent.text(),
            game: rival.game().ok()?,
        })
    }

    pub(super) fn keep_level(&mut self, cx: &mut Context<Game>) {
        let session = cx.session();
        let player = session.saved().progress();
        self.game
            .seek(moves_due(&self.game, player, session.time()));
        // In a sprint, the rival moves while the player thinks.
        if player.is_on_the_clock()
            && !session.is_paused()
            && let Some(now) = session.time()
            && let Some(due) = self.game.times().get(self.game.moves())
        {
            let wait = due.saturating_sub(now).try_into().unwrap_or(u32::MAX);
            cx.emit_own(Effect2048::StartRivalTimer(wait));
        }
    }

    pub(super) fn screen(&self, session: &Session<Game>) -> RivalScreen<'_> {
        RivalScreen {
            name: self.name,
            game: &self.game,
            standing: self.standing(session),
        }
    }

    fn standing(&self, session: &Session<Game>) -> Value {
        let player = session.saved().progress();
        let is_done = self.game.moves() == self.game.line().len();
        if is_done && (player.time.is_some() || player.is_over) {
            return Text::RivalDone.into();
        }
        if player.moves == 0 {
            let target = session.saved().race_target();
            return target.unwrap_or(Text::RaceLevel.into()).into();
        }
        let gap = Value::Count(self.game.score().abs_diff(player.score));
        match player.score.cmp(&self.game.score()) {
            Ordering::Greater => Text::YouLead.with(gap).into(),
            Ordering::Equal => Text::RaceLevel.into(),
            Ordering::Less => Text::YouTrail.with(gap).into(),
        }
    }
}

/// How many of the rival's moves are made by this point: as many as the player's, or in a sprint those whose
/// `time` has come. Once the player's game is over, all are.
pub fn moves_due(rival: &Game, player: Progress, time: Option<u64>) -> usize {
    match time {
        _ if player.is_over => rival.line().len(),
        Some(time) if player.moves > 0 => rival.times().partition_point(|&made| made <= time),
        _ => rival.line().len().min(player.moves as usize),
    }
}

/// Asks for the coach's moves. Against the clock its strength is its pace, so it makes no slips.
pub fn question(
    Variant { rules, mode_config }: Variant,
    seed: Seed,
    opponent: Opponent,
) -> Result<Question, Error> {
    let skill = match opponent {
        _ if mode_config.mode().ruleset().is_timed => Skill::Slips(0),
        GENTLE => Skill::Beginner,
        KEEN => Skill::Slips(33),
        _ => Skill::Slips(4),
    };
    let start = PackedBoard::of(&Game::new(rules, seed))?;
    Ok(Question::Rival {
        start,
        seed: seed.0,
        skill,
    })
}

/// The game that the coach's moves make. In a sprint it keeps a steady pace, and it uses no power-up.
pub fn coachs_game(variant: Variant, seed: Seed, opponent: Opponent, moves: &[Direction]) -> Game {
    let milliseconds_a_move = match opponent {
        GENTLE => 1000,
        KEEN => 500,
        _ => 250,
    };
    let mut game = Game::deal(variant.rules, variant.mode_config, seed);
    for &direction in moves {
        game.wait(milliseconds_a_move);
        game.play(direction);
    }
    game.use_power_up(Use::GiveUp);
    game
}
