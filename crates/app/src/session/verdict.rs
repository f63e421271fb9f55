//! A race's result in words, and what the result card offers next.

use super::{Game, Opponent, Origin, Placing, Progress, Saved, Session, figure};
use tilecade_words::{Phrase, Text, Value};

/// What the result card says in place of a game's usual headline.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub headline: Phrase,
    pub cause: Phrase,
    pub is_triumph: bool,
    /// What an endgame has earned.
    pub stars: Option<u8>,
}

impl Verdict {
    /// For the player who has just raced.
    fn of_race(player: Progress, opponent: Opponent, rival: Progress) -> Option<Self> {
        let placing = Placing::of(player, rival);
        Some(Self {
            headline: placing.text()?.into(),
            cause: compare(player, opponent, rival),
            is_triumph: placing == Placing::Won,
            stars: None,
        })
    }

    /// For anyone who opens a reply. It says "you" of neither side, since a link cannot know its reader.
    pub(super) fn of_reply(responder: Progress, challenger: Option<Progress>) -> Self {
        let Some(challenger) = challenger else {
            return Self {
                headline: Text::ResponderGot.with(describe(responder, responder)),
                cause: Text::OneSidedReply.into(),
                is_triumph: false,
                stars: None,
            };
        };
        // The responder's race had ended when it was sent, even if the game could have gone on.
        let finished = Progress {
            is_over: true,
            ..responder
        };
        let headline = match Placing::of(finished, challenger) {
            Placing::Won => Text::ResponderWon,
            Placing::Lost => Text::ChallengerWon,
            Placing::Tied | Placing::Racing => Text::RaceTied,
        };
        Self {
            headline: headline.into(),
            cause: Text::ReplyResults
                .with(describe(challenger, responder))
                .with(describe(responder, challenger)),
            is_triumph: false,
            stars: None,
        }
    }
}

fn compare(player: Progress, opponent: Opponent, rival: Progress) -> Phrase {
    Text::RaceResults
        .with(describe(player, rival))
        .with(opponent.text())
        .with(describe(rival, player))
}

/// One side's result, with as much as it takes to see how it compares with the other's.
fn describe(side: Progress, other: Progress) -> Value {
    let result = match (side.finish(), other.finish()) {
        (Some(time), Some(other)) if time != other && figure::time(time) == figure::time(other) => {
            Value::Plain(figure::exact_time(time))
        }
        _ if side.moves_to_goal().is_some() => {
            Text::MovesCount.with(Value::Count(side.moves)).into()
        }
        _ if other.moves_to_goal().is_some() => Text::NoFinish.into(),
        (None, None) if side.time.is_some() || side.counts_moves => Text::PointsWithoutFinish
            .with(Value::Count(side.score))
            .into(),
        (None, Some(_)) => Text::NoFinish.into(),
        _ => figure::of(side),
    };
    if side.is_assisted {
        Text::WithHelp.with(result).into()
    } else {
        result
    }
}

impl<G: Game> Saved<G> {
    /// The rival's final result, while there is a race to run.
    pub fn race_target(&self) -> Option<Phrase> {
        let result = self.meta.origin.rival()?.result::<G>()?;
        self.may_finish_race()
            .then(|| Text::RaceTarget.with(describe(result, result)))
    }

    /// What the player is asked before they finish a race, with the results that would then stand.
    pub fn finish_question(&self) -> Phrase {
        let results = self.meta.origin.rival().and_then(|rival| {
            Some(compare(
                self.progress(),
                rival.opponent,
                rival.result::<G>()?,
            ))
        });
        Text::FinishQuestion.with(results.map_or(Value::plain(""), Value::from))
    }

    /// What a screen reader is told of a reply, or at the end of a race. A rematch has only its score.
    pub fn spoken_result(&self) -> Option<Vec<Phrase>> {
        if let Some(verdict) = self.verdict() {
            return Some(vec![verdict.headline, verdict.cause]);
        }
        let score = Value::plain(self.progress().score);
        self.meta
            .has_ended_early
            .then(|| vec![Text::SayOver.with(score)])
    }

    /// `None` unless this is a reply, or a race that is over.
    pub fn verdict(&self) -> Option<Verdict> {
        match &self.meta.origin {
            Origin::Race(rival) => {
                let mut verdict =
                    Verdict::of_race(self.progress(), rival.opponent, rival.result::<G>()?)?;
                if self.moves_left_in_race() == Some(0) {
                    verdict.cause = Text::Labelled.with(Text::TimeUp).with(verdict.cause);
                }
                Some(verdict)
            }
            Origin::Reply(challenge) => {
                let challenger = challenge.as_ref().and_then(|rival| rival.result::<G>());
                Some(Verdict::of_reply(self.progress(), challenger))
            }
            _ => None,
        }
    }
}

/// The main button of the card at a game's end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    NewGame,
    /// Back to the player's own game.
    Leave,
    /// The same race or puzzle, from its start.
    Retry,
    SendResult,
    Rematch,
    SendChallenge,
    /// Send the day's result.
    ShareDaily,
    /// From another day's result, to today's game.
    PlayToday,
}

impl<G: Game> Session<G> {
    pub fn next_step(&self) -> NextStep {
        if let Some((tried, _)) = self.daily_result() {
            // After a missed day, today's game matters more than a result that joins no streak.
            let is_behind = !tried.is_counted && !self.daily().is_done_today;
            return if is_behind {
                NextStep::PlayToday
            } else {
                NextStep::ShareDaily
            };
        }
        match &self.saved().meta.origin {
            _ if self.slot().is_own() => NextStep::NewGame,
            Origin::Reply(_) => NextStep::Rematch,
            Origin::Rematch => NextStep::SendChallenge,
            Origin::Race(rival) if rival.opponent == Opponent::Friend => NextStep::SendResult,
            _ if self.has_one_start() => NextStep::Retry,
            _ => NextStep::Leave,
        }
    }
}
