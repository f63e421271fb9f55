//! 2048 as a session keeps it: its settings, its actions, and its steps.

use crate::g2048::milestone::{largest_merge, milestone};
use crate::g2048::modes::race;
use crate::g2048::variant::Variant;
use crate::g2048::{endgames, study};
use crate::session::options::{Chosen, OptionField, choices};
use crate::session::settings::Settings;
use crate::session::{self, ComputerRival, Cue, Day, Help, Saving, SlotFormat, Step};
use tilecade::g2048::formats::{self, board_code, record};
use tilecade::g2048::modes::Mode;
use tilecade::g2048::modes::power_ups::{Effect, Use};
use tilecade::g2048::{Game, Tile, options};
use tilecade::options::Options;
use tilecade::{Direction, Seed};
use tilecade_coach::daily::DailyEndgame;
use tilecade_coach::endgame::{self, is_endgame};
use tilecade_words::{Error, Text};

choices! { SETTINGS:
    Undo("undo", SettingUndo) { On: On, Off: Off }
    Warn("warn", SettingWarn) { Off: Off, On: On }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    Undo,
    Redo,
    Use(Use),
    /// That many milliseconds pass in a sprint.
    Wait(u64),
}

impl Action {
    /// Whether its diff is to be played backward.
    pub fn is_undo(self) -> bool {
        matches!(self, Self::Undo | Self::Use(Use::Undo))
    }
}

/// Each action's letter among a stored game's steps. A wait is its milliseconds and a comma.
const LETTERS: [(Action, &str); 6] = [
    (Action::Move(Direction::Up), "u"),
    (Action::Move(Direction::Down), "d"),
    (Action::Move(Direction::Left), "l"),
    (Action::Move(Direction::Right), "r"),
    (Action::Undo, "-"),
    (Action::Redo, "+"),
];

fn action_of(step: &str) -> Option<Action> {
    if let Some(milliseconds) = step.strip_suffix(',') {
        return milliseconds.parse().ok().map(Action::Wait);
    }
    let known = LETTERS.iter().find(|(_, letter)| *letter == step);
    known.map(|&(action, _)| action)
}

fn daily_endgame(day: Day) -> DailyEndgame {
    DailyEndgame::numbered(day.number()).expect("a test reads every day of the list")
}

impl session::Game for Game {
    const ID: &str = "2048";
    const TITLE: Text = Text::Title2048;
    const SETTINGS: &[OptionField] = SETTINGS;
    const START: Option<OptionField> = Some(OptionField::text("board", Text::ShareCode));
    const COMPUTER_RIVALS: &[ComputerRival] = race::COACHES;
    const OWN_KEYS: &[&str] = &[study::KEY, endgames::KEY];
    const SLOT_FORMAT: SlotFormat = SlotFormat::Journal;
    const LEAST_DATED_PEAK: Option<u64> = Some(64);

    type Variant = Variant;
    type Action = Action;
    type Diff = Effect;

    fn new(Variant { rules, mode_config }: Variant, seed: Seed) -> Self {
        Self::deal(rules, mode_config, seed)
    }

    fn apply(&mut self, action: Action) -> Option<Effect> {
        match action {
            Action::Move(direction) => self.play(direction).map(Effect::Moved),
            Action::Undo => self.undo().map(Effect::Moved),
            Action::Redo => self.redo().map(Effect::Moved),
            Action::Use(used) => self.use_power_up(used),
            Action::Wait(milliseconds) => self.wait(milliseconds).then(Effect::default),
        }
    }

    fn variant(&self) -> Variant {
        Variant {
            rules: self.rules(),
            mode_config: self.mode_config(),
        }
    }

    fn seed(&self) -> Seed {
        self.setup().seed
    }

    fn progress(&self) -> session::Progress {
        session::Progress {
            moves: self.moves() as u64,
            score: self.score(),
            peak: self.board().top_tile().map_or(0, Tile::value),
            is_won: self.is_won(),
            is_over: self.is_over(),
            is_assisted: self.is_assisted(),
            time: self.time(),
            counts_moves: is_endgame(self),
        }
    }

    fn extends(&self, other: &Self) -> bool {
        self.extends(other)
    }

    fn write(&self) -> String {
        record::write_whole(self)
    }

    fn write_so_far(&self) -> String {
        record::write(self)
    }

    fn read(record: &str, moves: usize, known: Option<&Self>) -> Result<Self, Error> {
        let mut game = record::read_after(record, known)?;
        game.seek(moves);
        Ok(game)
    }

    fn import(input: &[u8], variant: Variant, seed: Seed) -> Result<Self, Error> {
        Ok(formats::import(input, variant.rules.fours, seed)?)
    }

    fn daily(day: Day) -> Self {
        daily_endgame(day).game
    }

    fn daily_par(day: Day) -> Option<u64> {
        Some(daily_endgame(day).par as u64)
    }

    fn stars(moves: u64, par: u64) -> u8 {
        endgame::stars(moves as usize, par as usize)
    }

    fn rewound(&self) -> Self {
        self.rewound()
    }

    fn is_puzzle(&self) -> bool {
        self.mode_config().mode() == Mode::Puzzle
    }

    fn waiting(milliseconds: u64) -> Option<Action> {
        Some(Action::Wait(milliseconds))
    }

    fn saving(action: Action, _: &Effect) -> Saving {
        if let Action::Wait(milliseconds) = action {
            return Saving::Step(format!("{milliseconds},"));
        }
        match LETTERS.iter().find(|(known, _)| *known == action) {
            Some(&(_, letter)) => Saving::Step(letter.into()),
            None => Saving::Whole,
        }
    }

    fn read_step(text: &str) -> Option<Step<Action>> {
        match text {
            "x" => Some(Step::CloseResult),
            "a" => Some(Step::MarkAssisted),
            _ => action_of(text).map(Step::Action),
        }
    }

    fn is_worth_keeping(&self) -> bool {
        !self.line().is_empty() || self.score() > 0 || self.has_used_power_ups()
    }

    fn can_go_on(&self) -> bool {
        !self.is_over() || self.moves() > 0 && self.ruleset().has_free_undo
    }

    fn has_position_of(&self, other: &Self) -> bool {
        self.board() == other.board()
    }

    fn allows(action: Action, settings: Settings) -> bool {
        !matches!(action, Action::Undo | Action::Redo) || settings.get::<Undo>() == Undo::On
    }

    fn help_in(action: Action) -> Option<Help> {
        (action == Action::Undo).then_some(Help::Undo)
    }

    fn cue(&self, action: Action, effect: Option<&Effect>) -> Option<Cue> {
        let Some(effect) = effect else {
            return matches!(action, Action::Move(_)).then_some(Cue::Blocked);
        };
        let Some(diff) = effect.diff() else {
            return Some(Cue::Slide);
        };
        match largest_merge(diff) {
            Some((_, tile)) if !action.is_undo() => {
                let step = tile.exponent() - 2;
                Some(match milestone(diff, self.board()) {
                    Some(_) => Cue::Milestone(step),
                    None => Cue::Merge(step),
                })
            }
            _ => Some(Cue::Slide),
        }
    }

    fn mark_assisted(&mut self) {
        self.mark_assisted();
    }

    fn read_options(options: &mut Options) -> Self {
        options::read(options, Seed(0))
    }

    fn read_seed(options: &Options) -> Option<Seed> {
        options::read_seed(options)
    }

    fn from_start(code: &str, variant: Variant, seed: Seed) -> Result<Self, Error> {
        let board = board_code::read(code, Some(variant.rules.size))?;
        let game = Self::from_board(board, variant.rules.fours, seed)?;
        Ok(game.in_mode(variant.mode_config)?)
    }

    fn start(&self) -> Option<String> {
        board_code::write(&self.setup().start?.0).ok()
    }
}
