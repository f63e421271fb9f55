//! What goes out when a game is shared, and what comes in by a link or a paste.

use super::storage::SlotGame;
use super::{Game, Opponent, Origin, Rival, Saved, Session, Slot, Verdict};
use tilecade::link::Link;
use tilecade::{Seed, text};
use tilecade_words::{Error, Text};

/// The answer to a challenge. It holds both games, so its result needs nothing that is stored.
#[derive(Clone)]
pub struct RaceReply<G> {
    pub answer: G,
    /// A reply of version 2 does not have it.
    pub(super) challenge: Option<Rival>,
}

impl<G: Game> RaceReply<G> {
    /// `challenge` is a record, still unread.
    fn new(answer: G, challenge: Option<&str>) -> Result<Self, Error> {
        let Some(challenge) = challenge else {
            return Ok(Self {
                answer,
                challenge: None,
            });
        };
        let challenge = G::read(challenge, usize::MAX, None)?;
        if challenge.rewound() != answer.rewound() {
            return Err(Error::new(Text::NotOneRace));
        }
        Ok(Self {
            answer,
            challenge: Some(Rival::new(&challenge, Opponent::Challenger)),
        })
    }

    pub fn link(&self) -> Link {
        Link::Reply {
            answer: self.answer.write_so_far(),
            challenge: self
                .challenge
                .as_ref()
                .map(|rival| rival.record().to_owned()),
        }
    }

    pub fn verdict(&self) -> Verdict {
        let challenger = self.challenge.as_ref().and_then(Rival::result::<G>);
        Verdict::of_reply(self.answer.progress(), challenger)
    }
}

/// What a link, a file or a paste holds.
pub enum Received<G> {
    Game(G),
    Challenge(G),
    Reply(RaceReply<G>),
}

impl<G: Game> Received<G> {
    /// `variant` and `seed` serve where the input gives none.
    pub(super) fn read(input: &[u8], variant: G::Variant, seed: Seed) -> Result<Self, Error> {
        // From any kind of link, this gives the sender's game.
        let game = G::import(input, variant, seed)?;
        let link = text::decode(input)
            .ok()
            .and_then(|text| Link::find(&text).ok()?);
        Ok(match link {
            Some(Link::Challenge(_)) => Self::Challenge(game),
            Some(Link::Reply { challenge, .. }) => {
                Self::Reply(RaceReply::new(game, challenge.as_deref())?)
            }
            Some(Link::Game(_)) | None => Self::Game(game),
        })
    }

    /// The game of whoever sent it.
    pub fn into_game(self) -> G {
        match self {
            Self::Game(game) | Self::Challenge(game) => game,
            Self::Reply(reply) => reply.answer,
        }
    }
}

/// How a game is best shared.
pub enum Sharing<G> {
    Game(G),
    /// As the day's result, since a link would spoil the game for others.
    DailyResult,
    Challenge(G),
    Reply(RaceReply<G>),
}

/// A challenge is the game as it stands now. Nothing that is played later changes it.
pub fn challenge_link<G: Game>(game: &G) -> Link {
    Link::Challenge(game.write_so_far())
}

impl<G: Game> Session<G> {
    /// `saved` is the game on the screen, or any row of the history.
    pub fn sharing(&self, saved: &Saved<G>) -> Sharing<G> {
        let game = saved.game.clone();
        let is_over = saved.progress().is_over;
        let shared = self.day_to_share();
        match &saved.meta.origin {
            origin if is_over && origin.day() == Some(shared.day) && shared.result.is_some() => {
                Sharing::DailyResult
            }
            Origin::Race(rival) if is_over && rival.opponent == Opponent::Friend => {
                Sharing::Reply(RaceReply {
                    answer: game,
                    challenge: Some(rival.clone()),
                })
            }
            Origin::Reply(challenge) => Sharing::Reply(RaceReply {
                answer: game,
                challenge: challenge.clone(),
            }),
            Origin::Rematch => Sharing::Challenge(game),
            _ => Sharing::Game(game),
        }
    }

    /// Whether a friend may be asked to race it. The daily game must be over, or the link would spoil it.
    pub fn may_challenge_with(&self, game: &G) -> bool {
        // A daily game's id is its seed.
        let games = self.games();
        let id = game.seed().0;
        let is_open_daily = games.in_slot(&Slot::Daily) == Some(SlotGame::Played(id))
            && !matches!(games.summary(id), Ok(Some(daily)) if daily.over);
        game.start().is_none() && game.progress().moves > 0 && !is_open_daily
    }
}
