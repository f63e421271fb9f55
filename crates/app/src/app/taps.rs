//! Tells a tap that is meant from one that has met something new under the finger.

/// A second tap that is this soon and this near is the rest of a double tap.
const DOUBLE_TAP_MS: u64 = 500;
const DOUBLE_TAP_DISTANCE: i32 = 48;

/// A panel's main button may be pressed again this much later, by a player who is not sure that it took.
const SECOND_TRY_MS: u64 = 1000;

/// How long a player goes on steering after a crash.
const STEERING_MS: u64 = 900;

/// The least that it takes to see a question.
const READING_MS: u64 = 450;

/// A finger or a mouse button going down.
#[derive(Clone, Copy)]
pub struct Tap {
    /// How many milliseconds ago it was. A busy page hears of it late.
    pub age: u64,
    /// In CSS pixels.
    pub place: (i32, i32),
    pub target: Target,
    /// What the tap before it was on is no longer where that one fell.
    pub has_last_target_gone: bool,
}

/// What a tap is on.
#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    /// A panel's main button.
    MainButton,
    /// Anything else in a panel.
    Panel,
    /// The result, where it has taken the place of the direction buttons.
    ResultOverPad,
    /// One of the buttons above the board.
    Tool,
    /// A button that uses something up each time that it is pressed, or does another thing the second time.
    Costly,
    Other,
}

/// Its times are the clock's uptime.
#[derive(Default)]
pub struct Taps {
    last: Option<(Tap, u64)>,
    result_since: Option<u64>,
    question_since: Option<u64>,
}

impl Taps {
    pub fn follow_result(&mut self, is_shown: bool, now: u64) {
        if is_shown {
            self.result_since.get_or_insert(now);
        } else {
            self.result_since = None;
        }
    }

    /// A notice has asked something that a second press of the same button would answer.
    pub fn follow_question(&mut self, now: u64) {
        self.question_since = Some(now);
    }

    /// Takes a tap, and returns whether it must press nothing.
    pub fn is_stray(&mut self, tap: Tap, now: u64) -> bool {
        let time = now.saturating_sub(tap.age);
        let is_stray = self.repeats_last(tap, time) || self.is_too_soon(tap, time);
        self.last = Some((tap, time));
        is_stray
    }

    fn repeats_last(&self, tap: Tap, time: u64) -> bool {
        let Some((last, last_time)) = self.last else {
            return false;
        };
        if distance(tap.place, last.place) >= DOUBLE_TAP_DISTANCE {
            return false;
        }
        let gap = time.saturating_sub(last_time);
        let is_in_panel = matches!(tap.target, Target::MainButton | Target::Panel);
        if last.target == Target::MainButton && !is_in_panel {
            return gap < SECOND_TRY_MS && tap.has_last_target_gone;
        }
        let spends_again = last.target == Target::Costly && tap.target == Target::Costly;
        gap < DOUBLE_TAP_MS && (tap.has_last_target_gone || spends_again)
    }

    /// Whether it came just after the result or a question appeared.
    fn is_too_soon(&self, tap: Tap, time: u64) -> bool {
        let (since, wait) = match tap.target {
            Target::ResultOverPad => (self.result_since, STEERING_MS),
            Target::Tool => (self.question_since, READING_MS),
            _ => return false,
        };
        since.is_some_and(|since| time < since + wait)
    }
}

fn distance(one: (i32, i32), other: (i32, i32)) -> i32 {
    (one.0 - other.0).abs().max((one.1 - other.1).abs())
}
