//! Dates on the calendar.

use std::fmt;
use std::str::FromStr;

pub const MINUTE_MS: u64 = 60_000;
const DAY_MS: i64 = 24 * 60 * MINUTE_MS as i64;

const FIRST_YEAR: i32 = 1900;
const DAYS_BEFORE_1970: i64 = 25_567;

/// A date, as the days since Monday 1900-01-01. It is written as `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(i32);

impl Day {
    /// The date of the first daily game, Monday 2026-12-28. **Frozen.**
    pub const NUMBER_ONE: Self = Self(46_382);

    /// The date at `time`, in milliseconds since 1970, where clocks are that many minutes ahead of UTC.
    pub fn at(time: u64, utc_offset: i32) -> Self {
        let local_time = time as i64 + i64::from(utc_offset) * MINUTE_MS as i64;
        Self((DAYS_BEFORE_1970 + local_time.div_euclid(DAY_MS)) as i32)
    }

    pub fn plus(self, days: i32) -> Self {
        Self(self.0 + days)
    }

    /// The number of its daily game.
    pub fn number(self) -> i32 {
        self.0 - Self::NUMBER_ONE.0 + 1
    }

    /// The first day of its week.
    pub fn monday(self) -> Self {
        Self(self.0 - self.0 % 7)
    }

    /// Its year, its month and its day of the month. The last two count from 1.
    pub fn parts(self) -> (i32, i32, i32) {
        // No year is longer than this, so the guess is never too late.
        let mut year = FIRST_YEAR + self.0 / 366;
        while Self::new_year(year + 1) <= self {
            year += 1;
        }
        let mut month = 1;
        let mut day = self.0 - Self::new_year(year).0 + 1;
        while day > days_in_month(year, month) {
            day -= days_in_month(year, month);
            month += 1;
        }
        (year, month, day)
    }

    fn new_year(year: i32) -> Self {
        let leap_days = leap_years_before(year) - leap_years_before(FIRST_YEAR);
        Self(365 * (year - FIRST_YEAR) + leap_days)
    }
}

fn leap_years_before(year: i32) -> i32 {
    let last = year - 1;
    last / 4 - last / 100 + last / 400
}

fn days_in_month(year: i32, month: i32) -> i32 {
    match month {
        2 => 28 + leap_years_before(year + 1) - leap_years_before(year),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = self.parts();
        write!(formatter, "{year}-{month:02}-{day:02}")
    }
}

#[derive(Debug, PartialEq)]
pub struct NotADate;

impl FromStr for Day {
    type Err = NotADate;

    fn from_str(text: &str) -> Result<Self, NotADate> {
        let mut parts = text.splitn(3, '-');
        let mut next_within = |least: i32, most: i32| match parts.next().map(str::parse) {
            Some(Ok(number)) if (least..=most).contains(&number) => Ok(number),
            _ => Err(NotADate),
        };
        let year = next_within(FIRST_YEAR, 9999)?;
        let month = next_within(1, 12)?;
        let day = next_within(1, days_in_month(year, month))?;
        let days_before: i32 = (1..month).map(|month| days_in_month(year, month)).sum();
        Ok(Self::new_year(year).plus(days_before + day - 1))
    }
}
