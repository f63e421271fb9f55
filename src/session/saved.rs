//! A game with all that undo must not rewind, and its stored form.
//!
//! **Stable:** every later release reads versions 1 and 2. `docs/formats.md` has the layout.

use super::options::Params;
use super::origin::Standing;
use super::{Day, Game, Help, Origin, Placing, Progress, Rival};
use crate::Error;
use crate::message::Text;
use crate::packing::damaged;

/// What is true of a game as a whole.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Facts {
    /// Tells games apart in the history and across backups.
    pub id: u64,
    /// When it was first played, in milliseconds since 1970, or 0 if that is not known.
    pub started: u64,
    pub origin: Origin,
    pub help: Vec<Help>,
    /// The win has been counted, so undoing and winning again shows nothing.
    pub has_won: bool,
    pub shows_win: bool,
    pub end_dismissed: bool,
}

/// The start of a stored game: enough to list it without replaying it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub facts: Facts,
    /// The variant's name.
    pub rules: String,
    pub moves: u64,
    pub score: u64,
    pub peak: u64,
    pub over: bool,
    pub assisted: bool,
    pub time: Option<u64>,
}

const HELP_MARKS: [(Help, char); 4] =
    [(Help::Undo, 'z'), (Help::Hint, 'h'), (Help::Autoplay, 'c'), (Help::Warning, 'b')];

impl Summary {
    pub fn standing(&self) -> Standing {
        self.facts.origin.standing(self.rules.clone(), self.assisted)
    }

    pub fn progress(&self) -> Progress {
        let &Self { moves, score, peak, over: is_over, assisted: is_assisted, time, .. } = self;
        Progress { moves, score, peak, is_won: self.facts.has_won, is_over, is_assisted, time }
    }

    pub fn write(&self) -> String {
        let Self { facts, rules, moves, score, peak, over, assisted, time } = self;
        let Facts { id, started, origin, help, has_won, shows_win, end_dismissed } = facts;
        let (day, origin) = match origin {
            Origin::Own => ("", ""),
            Origin::Daily(Day(day)) => (day.as_str(), ""),
            Origin::Imported => ("", "u"),
            Origin::Shared => ("", "ul"),
            Origin::Practice => ("", "up"),
            Origin::Puzzle => ("", "uq"),
            Origin::Race(_) => ("", "u"),
        };
        let flags = [(has_won, 'w'), (shows_win, 's'), (end_dismissed, 'x'), (over, 'o'), (assisted, 'a')];
        let mut marks = origin.to_owned();
        marks.extend(flags.iter().filter(|(is_set, _)| **is_set).map(|(_, mark)| *mark));
        marks
            .extend(help.iter().flat_map(|had| HELP_MARKS.iter().find(|(kind, _)| kind == had)).map(|(_, mark)| *mark));
        let fields = format!("{id}|{started}|{day}|{rules}|{marks}|{moves}|{score}|{peak}");
        match (time.map(|time| time.to_string()), facts.origin.rival().map(Rival::write)) {
            (None, None) => format!("1|{fields}|"),
            (time, rival) => format!("2|{fields}|{}|{}|", time.unwrap_or_default(), rival.unwrap_or_default()),
        }
    }

    /// Returns the game's record too, still unread.
    pub fn read(text: &str) -> Result<(Self, &str), Error> {
        let fields: Vec<&str> = text.splitn(13, '|').collect();
        let number = |field: &str| field.parse::<u64>().map_err(|_| damaged());
        let (&[_, id, started, day, rules, marks, moves, score, peak], time, rival, record) =
            match (number(fields[0])?, fields.split_first_chunk()) {
                (1, Some((start, &[record]))) => (start, "", "", record),
                (2, Some((start, &[time, rival, record]))) => (start, time, rival, record),
                (1 | 2, _) => return Err(damaged()),
                _ => return Err(Error::new(Text::NewerVersion).quoting(fields[0])),
            };
        let origin = match day {
            _ if !rival.is_empty() => Origin::Race(Rival::read(rival)?),
            _ if marks.contains('q') => Origin::Puzzle,
            _ if marks.contains('l') => Origin::Shared,
            _ if marks.contains('p') => Origin::Practice,
            _ if marks.contains('u') => Origin::Imported,
            "" => Origin::Own,
            day => Origin::Daily(Day(day.to_owned())),
        };
        let help = |mark| HELP_MARKS.iter().find(|(_, known)| *known == mark).map(|&(kind, _)| kind);
        let facts = Facts {
            id: number(id)?,
            started: number(started)?,
            origin,
            help: marks.chars().filter_map(help).collect(),
            has_won: marks.contains('w'),
            shows_win: marks.contains('s'),
            end_dismissed: marks.contains('x'),
        };
        let (moves, score, peak) = (number(moves)?, number(score)?, number(peak)?);
        let time = if time.is_empty() { None } else { Some(number(time)?) };
        let (over, assisted) = (marks.contains('o'), marks.contains('a'));
        Ok((Self { facts, rules: rules.to_owned(), moves, score, peak, over, assisted, time }, record))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved<G> {
    pub facts: Facts,
    pub game: G,
}

impl<G: Game> Saved<G> {
    /// Returns `None` if nothing changed.
    pub fn apply(&mut self, action: G::Action) -> Option<G::Diff> {
        let diff = self.game.apply(action)?;
        if let Some(help) = G::help_in(action) {
            self.take_help(help);
        }
        let facts = &mut self.facts;
        facts.shows_win = !facts.has_won && self.game.progress().is_won;
        facts.has_won |= facts.shows_win;
        facts.end_dismissed = false;
        if let Origin::Race(rival) = &mut facts.origin
            && self.game.progress().is_over
            && let Ok(theirs) = rival.game::<G>()
        {
            rival.placing = Placing::of(self.game.progress(), theirs.progress());
        }
        Some(diff)
    }

    /// Returns whether the game has not had that kind of help before.
    pub fn take_help(&mut self, help: Help) -> bool {
        self.game.mark_assisted();
        let is_new = !self.facts.help.contains(&help);
        if is_new {
            self.facts.help.push(help);
        }
        is_new
    }

    pub fn shows_end(&self) -> bool {
        self.game.progress().is_over && !self.facts.end_dismissed
    }

    pub fn shows_message(&self) -> bool {
        self.facts.shows_win || self.shows_end()
    }

    /// Closes the message about the win or the end. Returns whether there was one.
    pub fn close_message(&mut self) -> bool {
        let had_message = self.shows_message();
        (self.facts.shows_win, self.facts.end_dismissed) = (false, self.game.progress().is_over);
        had_message
    }

    pub fn standing(&self) -> Standing {
        self.facts.origin.standing(self.game.variant().name(), self.game.progress().is_assisted)
    }

    pub fn summary(&self) -> Summary {
        let Progress { moves, score, peak, is_over: over, is_assisted: assisted, time, .. } = self.game.progress();
        Summary {
            facts: self.facts.clone(),
            rules: self.game.variant().name(),
            moves,
            score,
            peak,
            over,
            assisted,
            time,
        }
    }

    pub fn write(&self) -> String {
        self.summary().write() + &self.game.write()
    }

    /// Replays the record, and checks that it leads where the summary says.
    pub fn read(text: &str) -> Result<Self, Error> {
        Self::read_after(text, None)
    }

    /// The same, but sooner if `known` is an earlier state of the game.
    pub fn read_after(text: &str, known: Option<&G>) -> Result<Self, Error> {
        let (told, record) = Summary::read(text)?;
        let game = G::read(record, told.moves as usize, known)?;
        let Progress { moves, score, peak, .. } = game.progress();
        if (game.variant().name(), moves, score, peak) != (told.rules, told.moves, told.score, told.peak) {
            return Err(damaged());
        }
        Ok(Self { facts: told.facts, game })
    }
}
