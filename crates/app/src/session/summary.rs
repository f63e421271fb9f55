//! The stored form of a game's [`GameMeta`] and progress, which comes before its record.
//!
//! **Stable:** every later release reads versions 1 and 2. `docs/formats.md` has the layout.

use super::{ComputerRival, Day, GameMeta, Help, Origin, Progress, Rival, ScoreCategory};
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
        let &Self {
            moves,
            score,
            peak,
            over: is_over,
            assisted: is_assisted,
            time,
            ..
        } = self;
        Progress {
            moves,
            score,
            peak,
            is_won: self.meta.has_won,
            is_over,
            is_assisted,
            time,
        }
    }

    pub fn write(&self) -> String {
        let Self {
            meta,
            rules,
            moves,
            score,
            peak,
            over,
            assisted,
            time,
        } = self;
        let GameMeta {
            id,
            started,
            origin,
            help,
            has_won,
            shows_win,
            end_dismissed,
            has_ended_early,
            has_beaten_best,
        } = meta;
        let day = match origin {
            Origin::Daily(Day(day)) => day,
            _ => "",
        };
        let origin = match origin {
            Origin::Own | Origin::Daily(_) => "",
            Origin::Imported | Origin::Race(_) => "u",
            Origin::Shared | Origin::Reply(_) => "ul",
            Origin::Rematch => "ur",
            Origin::Practice => "up",
            Origin::Puzzle => "uq",
        };
        let flags = [
            (has_won, 'w'),
            (shows_win, 's'),
            (end_dismissed, 'x'),
            (over, 'o'),
            (assisted, 'a'),
            (has_ended_early, 'e'),
            (has_beaten_best, 'n'),
        ];
        let mut marks = origin.to_owned();
        marks.extend(
            flags
                .iter()
                .filter(|(is_set, _)| **is_set)
                .map(|(_, mark)| *mark),
        );
        marks.extend(
            help.iter()
                .flat_map(|had| HELP_MARKS.iter().find(|(kind, _)| kind == had))
                .map(|(_, mark)| *mark),
        );
        let fields = format!("{id}|{started}|{day}|{rules}|{marks}|{moves}|{score}|{peak}");
        match (
            time.map(|time| time.to_string()),
            meta.origin.rival().map(Rival::write),
        ) {
            (None, None) => format!("1|{fields}|"),
            (time, rival) => format!(
                "2|{fields}|{}|{}|",
                time.unwrap_or_default(),
                rival.unwrap_or_default()
            ),
        }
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
        let origin = match day {
            _ if !rival.is_empty() => Origin::Race(Rival::read(rival, computers)?),
            _ if marks.contains('q') => Origin::Puzzle,
            _ if marks.contains('l') => Origin::Shared,
            _ if marks.contains('p') => Origin::Practice,
            _ if marks.contains('r') => Origin::Rematch,
            _ if marks.contains('u') => Origin::Imported,
            "" => Origin::Own,
            day => Origin::Daily(Day(day.to_owned())),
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
