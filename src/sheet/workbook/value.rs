//! What a workbook's cell holds, as text that is the same in every format.

use std::borrow::Cow;
use std::fmt::Display;

use calamine::{Dimensions, ExcelDateTime};

use crate::sheet::cells::{Area, Flaw, Kind};
use crate::sheet::error_value::read_text;

/// Formulas leave dust this fine on whole numbers.
const ROUNDING_DUST: f64 = 1e-9;
const SECONDS_A_DAY: f64 = 86_400.0;

pub struct Value<'a> {
    pub text: Cow<'a, str>,
    pub kind: Kind,
}

impl<'a> Value<'a> {
    pub const EMPTY: Self = Self { text: Cow::Borrowed(""), kind: Kind::Text };

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub fn text(text: &'a str) -> Self {
        let (text, kind) = read_text(text);
        Self { text: text.into(), kind }
    }

    pub fn truth(is_true: bool) -> Self {
        Self::text(if is_true { "true" } else { "false" })
    }

    pub fn number(number: f64) -> Self {
        let whole = number.round();
        // Adding zero takes the sign off a negative zero.
        let number = if (number - whole).abs() <= ROUNDING_DUST { whole + 0.0 } else { number };
        Self { text: number.to_string().into(), kind: Kind::Number }
    }

    pub fn error(error: impl Display) -> Self {
        Self::flawed(error.to_string(), Flaw::Error)
    }

    /// A formula that has no result, without its `=`.
    pub fn formula(formula: &str) -> Self {
        Self::flawed(format!("={}", formula.trim()), Flaw::Formula)
    }

    pub fn iso_date(date: &str) -> Self {
        Self::flawed(date.trim().trim_end_matches("T00:00:00").to_owned(), Flaw::Date)
    }

    /// A time as in `PT19H30M00S`.
    pub fn iso_duration(time: &str) -> Self {
        let digits = time.trim().strip_prefix("PT").and_then(|time| time.strip_suffix('S'));
        let time = digits.map_or(time.to_owned(), |digits| digits.replace(['H', 'M'], ":"));
        Self::flawed(time, Flaw::Date)
    }

    /// Excel counts days, and a time of day is a part of the first.
    pub fn serial_date(date: &ExcelDateTime) -> Self {
        if date.is_duration() || date.as_f64() < 1.0 {
            let sign = if date.as_f64() < 0.0 { "-" } else { "" };
            let seconds = (date.as_f64().abs() * SECONDS_A_DAY).round() as u64;
            let time = clock(seconds / 3600, seconds / 60 % 60, seconds % 60);
            return Self::flawed(format!("{sign}{time}"), Flaw::Date);
        }
        let (year, month, day, hour, minute, second, _) = date.to_ymd_hms_milli();
        let time = clock(hour.into(), minute.into(), second.into());
        Self::iso_date(&format!("{year:04}-{month:02}-{day:02}T{time}"))
    }

    fn flawed(text: String, flaw: Flaw) -> Self {
        Self { text: text.into(), kind: Kind::Flawed(flaw) }
    }
}

fn clock(hours: u64, minutes: u64, seconds: u64) -> String {
    format!("{hours:02}:{minutes:02}:{seconds:02}")
}

/// The reader of Excel's formats counts rows from 0.
pub fn area(Dimensions { start, end, .. }: Dimensions) -> Area {
    Area { top: start.0 + 1, bottom: end.0 + 1, left: start.1, right: end.1 }
}
