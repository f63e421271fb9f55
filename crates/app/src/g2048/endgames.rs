//! The endgame ladder: the stars that the player has earned, and the panel that shows them.
//!
//! **Stable:** `docs/formats.md` has what is stored.

use super::message::Panel2048;
use crate::app::context::Context;
use crate::app::panels::panel::Panel;
use crate::session::options::{Chosen, OptionField, choices};
use crate::session::{Command, Origin, Saved, Session};
use tilecade::g2048::Game;
use tilecade_coach::endgame::{Endgame, MOST_STARS, deal, is_endgame, ladder, stars};
use tilecade_words::{Phrase, Text, Value};

/// Each result has a key of its own. So tabs and backups only ever add to each other's, and no star is lost.
pub(super) const KEY: &str = "endgame";

choices! { SWITCHES:
    /// Whether the coach grades each move of an endgame as it is made.
    GradeMoves("grade-moves", GradeMoves) { Off: Off, On: On }
}

/// The best result in one endgame. More stars come first, and then having had no help.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Standing {
    pub stars: u8,
    pub is_unaided: bool,
}

impl Standing {
    fn name_in(self, endgame: Endgame) -> String {
        let help = if self.is_unaided {
            "unaided"
        } else {
            "assisted"
        };
        format!("{KEY}:{}:{}-{help}", endgame.code, self.stars)
    }

    fn best_in(endgame: Endgame, session: &Session<Game>) -> Self {
        let mut best = Self::default();
        for (result, _) in session.kept(&format!("{KEY}:{}:", endgame.code)) {
            let (stars, help) = result.split_once('-').unwrap_or_default();
            best = best.max(Self {
                stars: stars.parse().unwrap_or(0).min(MOST_STARS),
                is_unaided: help == "unaided",
            });
        }
        best
    }

    /// `None` unless the game is one of the ladder's, and has been solved.
    fn earned_by(game: &Game) -> Option<(Endgame, Self)> {
        let endgame = Endgame::of(game).filter(|_| game.is_won())?;
        let standing = Self {
            stars: stars(game.moves(), endgame.par),
            is_unaided: !game.is_assisted(),
        };
        Some((endgame, standing))
    }

    fn in_words(self) -> Phrase {
        let stars = Text::Stars.with(Value::Count(self.stars.into()));
        if self.is_unaided || self.stars == 0 {
            stars
        } else {
            Text::WithHelp.with(stars)
        }
    }
}

/// That of the game on the screen, if it is a daily endgame or one of the ladder's.
pub fn par(session: &Session<Game>) -> Option<u64> {
    match &session.daily().on_screen {
        Some(tried) => tried.par,
        None => Some(Endgame::of(session.game())?.par as u64),
    }
}

/// Starts the endgame with that index, with tiles that the player has not seen. Returns whether there is one.
pub fn start(index: usize, cx: &mut Context<Game>) -> bool {
    let endgame = ladder().get(index).copied();
    let Some(game) = endgame.and_then(|endgame| endgame.deal(cx.fresh_seed())) else {
        return false;
    };
    cx.run(Command::Practise(game));
    true
}

/// After the ladder's last endgame comes the ladder itself.
pub fn start_next(cx: &mut Context<Game>) {
    let solved = Endgame::of(cx.game());
    if !solved.is_some_and(|solved| start(solved.index + 1, cx)) {
        cx.open(Panel::Own(Panel2048::Endgames));
    }
}

/// An endgame starts again with fresh tiles, since its par is for tiles unseen. `None` for any other game, and in a race.
pub fn another_try(cx: &Context<Game>) -> Option<Command<Game>> {
    let Saved { meta, game } = cx.session().saved();
    if meta.origin != Origin::Practice || !is_endgame(game) {
        return None;
    }
    let (board, _) = game.setup().start?;
    deal(board, game.rules().fours, cx.fresh_seed()).map(Command::Practise)
}

/// Call when the game on the screen has just been won.
pub fn keep_result(cx: &mut Context<Game>) {
    if let Some((endgame, standing)) = Standing::earned_by(cx.game()) {
        let moves = cx.game().moves().to_string();
        cx.run(Command::Keep(vec![(standing.name_in(endgame), moves)]));
    }
}

pub struct LadderScreen {
    pub rungs: Vec<Rung>,
    pub grades_moves: bool,
}

pub struct Rung {
    pub endgame: Endgame,
    pub standing: Standing,
    /// All that its place and its stars show, for screen readers.
    pub label: Value,
}

pub fn screen(session: &Session<Game>) -> LadderScreen {
    let rung = |endgame: Endgame| {
        let standing = Standing::best_in(endgame, session);
        let task = Text::PuzzleTask.with(Value::Tile(endgame.goal()));
        let kind = if endgame.is_awkward() {
            Text::Awkward
        } else {
            Text::Plain
        };
        let par = Text::Par.with(Value::Count(endgame.par as u64));
        let details = Value::List(vec![kind.into(), par.into(), standing.in_words().into()]);
        Rung {
            endgame,
            standing,
            label: Value::Joined(" ", vec![task.into(), details]),
        }
    };
    LadderScreen {
        rungs: ladder().into_iter().map(rung).collect(),
        grades_moves: session.settings().get::<GradeMoves>() == GradeMoves::On,
    }
}
