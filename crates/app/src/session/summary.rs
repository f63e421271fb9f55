//! The stored form of a game's [`GameMeta`] and progress, which comes before its record.
//!
//! **Stable:** every later release reads versions 1 and 2. `docs/formats.md` has the layout.

use super::{ComputerRival, GameMeta, Help, Origin, Progress, Rival, ScoreCategory};
use tilecade::Cause;
use tilecade_words::{Error, Text};

/// The start of a stored game: enough to list it without replaying it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub meta: GameMeta,
    /// The variant's name.
    pub rules: String,
    pub moves: u64,
    pub score: u64,
    pub peak: u64,
    pub over: bool,
    pub assisted: bool,
    pub time: Option<u64>,
}

const HELP_MARKS: [(Help, char); 4] = [
    (Help::Undo, 'z'),
    (Help::Hint, 'h'),
    (Help::Autoplay, 'c'),
    (Help::Warning, 'b'),
];

impl Summary {
    pub fn score_category(&self) -> Option<ScoreCategory> {
        let standing = self.meta.origin.standing(String::new(), self.assisted);
        standing.score_category
    }

    pub fn is_unaided(&self) -> bool {
        self.score_category() == Some(ScoreCategory::Unaided)
    }

    pub fn progress(&self) -> Progress {
        Progress {
            // Only a race compares by that, and its placing is stored.
            counts_moves: false,
            moves: self.moves,
            score: self.score,
            peak: self.peak,
            is_won: self.meta.has_won,
            is_over: self.over,
            is_assisted: self.assisted,
            time: self.time,
        }
    }

    pub fn write(&self) -> String {
        let meta = &self.meta;
        let day = meta.origin.day().map(|day| day.to_string());
        let day = day.unwrap_or_default();
        let marks = self.marks();
        let fields = format!(
            "{}|{}|{day}|{}|{marks}|{}|{}|{}",
            meta.id, meta.started, self.rules, self.moves, self.score, self.peak
        );
        let time = self.time.map(|time| time.to_string()).unwrap_or_default();
        let rival = meta.origin.rival().map(Rival::write).unwrap_or_default();
        if time.is_empty() && rival.is_empty() {
            format!("1|{fields}|")
        } else {
            format!("2|{fields}|{time}|{rival}|")
        }
    }

    /// A letter for each thing that is true of the game.
    fn marks(&self) -> String {
        let meta = &self.meta;
        let mut marks = String::from(match meta.origin {
            Origin::Own | Origin::Daily(_) => "",
            Origin::Imported | Origin::Race(_) => "u",
            Origin::Shared | Origin::Reply(_) => "ul",
            Origin::Rematch => "ur",
            Origin::Practice => "up",
            Origin::Puzzle | Origin::DailyPuzzle(_) => "uq",
        });
        let flags = [
            (meta.has_won, 'w'),
            (meta.shows_win, 's'),
            (meta.end_dismissed, 'x'),
            (self.over, 'o'),
            (self.assisted, 'a'),
            (meta.has_ended_early, 'e'),
            (meta.has_beaten_best, 'n'),
        ];
        for (is_set, mark) in flags {
            if is_set {
                marks.push(mark);
            }
        }
        for help in &meta.help {
            let known = HELP_MARKS.iter().find(|(kind, _)| kind == help);
            marks.extend(known.map(|&(_, mark)| mark));
        }
        marks
    }

    /// Returns the game's record too, still unread.
    pub fn read<'a>(
        text: &'a str,
        computers: &'static [ComputerRival],
    ) -> Result<(Self, &'a str), Error> {
        let fields: Vec<&str> = text.splitn(13, '|').collect();
        let number = |field: &str| field.parse::<u64>().map_err(|_| Cause::Damaged);
        let Some((start, rest)) = fields.split_first_chunk() else {
            return Err(version_error(fields[0]));
        };
        let &[version, id, started, day, rules, marks, moves, score, peak] = start;
        let [time, rival, record] = match (number(version)?, rest) {
            (1, &[record]) => ["", "", record],
            (2, &[time, rival, record]) => [time, rival, record],
            _ => return Err(version_error(version)),
        };
        let read_day = || day.parse().map_err(|_| Cause::Damaged);
        let origin = match day {
            _ if !rival.is_empty() => Origin::Race(Rival::read(rival, computers)?),
            "" if marks.contains('q') => Origin::Puzzle,
            _ if marks.contains('q') => Origin::DailyPuzzle(read_day()?),
            _ if marks.contains('l') => Origin::Shared,
            _ if marks.contains('p') => Origin::Practice,
            _ if marks.contains('r') => Origin::Rematch,
            _ if marks.contains('u') => Origin::Imported,
            "" => Origin::Own,
            _ => Origin::Daily(read_day()?),
        };
        let help = |mark| {
            HELP_MARKS
                .iter()
                .find(|(_, known)| *known == mark)
                .map(|&(kind, _)| kind)
        };
        let meta = GameMeta {
            id: number(id)?,
            started: number(started)?,
            origin,
            help: marks.chars().filter_map(help).collect(),
            has_won: marks.contains('w'),
            shows_win: marks.contains('s'),
            end_dismissed: marks.contains('x'),
            has_ended_early: marks.contains('e'),
            has_beaten_best: marks.contains('n'),
        };
        let time = match time {
            "" => None,
            time => Some(number(time)?),
        };
        let summary = Self {
            meta,
            rules: rules.to_owned(),
            moves: number(moves)?,
            score: number(score)?,
            peak: number(peak)?,
            over: marks.contains('o'),
            assisted: marks.contains('a'),
            time,
        };
        Ok((summary, record))
    }
}

/// Why a text that begins with that version does not have the fields that it should.
fn version_error(version: &str) -> Error {
    match version.parse::<u64>() {
        Ok(1 | 2) | Err(_) => Cause::Damaged.into(),
        Ok(_) => Error::new(Text::NewerVersion).quoting(version),
    }
}
