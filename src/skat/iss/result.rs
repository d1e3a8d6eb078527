//! `R[…]`, the server's note of the result.

use std::{fmt, ops::Range};

use super::action::Action;
use super::cause::RecordCause;
use super::record::Record;
use super::token::tokens;
use super::verdict::{Scored, Verdict};
use crate::skat::{Margin, Seat, Tops};
use crate::text::{Faults, Findings};

const FIELDS: [&str; 13] = ["d", "v", "m", "p", "t", "s", "z", "p0", "p1", "p2", "l", "to", "r"];

impl Verdict {
    fn word(self) -> &'static str {
        match self {
            Self::PassedIn => "passed",
            Self::Penalty(_) => "penalty",
            Self::Played(scored) if scored.value.is_won() => "win",
            Self::Played(_) => "loss",
        }
    }

    fn bid_word(self) -> &'static str {
        if matches!(self, Self::Played(scored) if scored.value.is_overbid()) {
            "overbid"
        } else {
            "bidok"
        }
    }

    /// The number that the field `name:` has, if the moves alone decide it.
    fn field(self, name: &str) -> Option<i32> {
        let Self::Played(Scored { declarer, value, points, tricks }) = self else {
            return ["v", "m", "p", "t", "s", "z"].contains(&name).then_some(0);
        };
        Some(match name {
            "d" => declarer as i32,
            "v" => value.score(),
            "m" => value.tops().map_or(0, Tops::signed).into(),
            "p" => points.into(),
            "t" => tricks.into(),
            "s" => (value.outcome().margin() >= Margin::Schneider).into(),
            "z" => (value.outcome().margin() == Margin::Schwarz).into(),
            _ => return None,
        })
    }
}

/// Holds each field of a recorded result that the moves decide against the verdict.
pub(super) fn check(
    line: &str,
    recorded: Range<usize>,
    verdict: Verdict,
) -> Result<(), Faults<RecordCause>> {
    let mut found = Findings::new(line);
    for token in tokens(line, recorded) {
        if let Some(computed) = correction(token.text, verdict) {
            found.add(token.span(), RecordCause::ResultDiffers { computed });
        }
    }
    found.finish(Some(()))
}

/// What should stand in place of one word of a result, if it is wrong.
fn correction(recorded: &str, verdict: Verdict) -> Option<String> {
    let Some(colon) = recorded.bytes().position(|byte| byte == b':') else {
        let due = match recorded {
            "unknown" => return None,
            "bidok" | "overbid" => verdict.bid_word(),
            _ => verdict.word(),
        };
        return (recorded != due).then(|| due.to_owned());
    };
    let name = &recorded[..colon];
    if !FIELDS.contains(&name) {
        return Some(verdict.word().to_owned());
    }
    let due = verdict.field(name)?;
    (recorded[colon + 1..].parse() != Ok(due)).then(|| format!("{name}:{due}"))
}

pub(super) fn write(f: &mut fmt::Formatter<'_>, record: &Record, verdict: Verdict) -> fmt::Result {
    let word = verdict.word();
    if verdict == Verdict::PassedIn {
        return f.write_str(word);
    }
    let number = |seat: Option<Seat>| seat.map_or(-1, |seat| seat as i32);
    let [v, m, p, t, s, z] =
        ["v", "m", "p", "t", "s", "z"].map(|name| verdict.field(name).unwrap_or(0));
    let declarer = record.game().declarer();
    let bid = verdict.bid_word();
    write!(f, "d:{} {word} v:{v} m:{m} {bid} p:{p} t:{t} s:{s} z:{z}", number(declarer))?;
    for seat in Seat::ALL {
        write!(f, " p{}:{}", seat as usize, u8::from(is_penalized(seat, declarer, verdict)))?;
    }
    let quit_by = |way| record.quitter().filter(|&(_, how)| how == way).map(|(seat, _)| seat);
    let left = number(quit_by(Action::Leave));
    let timed_out = number(quit_by(Action::TimeOut));
    write!(f, " l:{left} to:{timed_out} r:{}", u8::from(quit_by(Action::Resign).is_some()))
}

/// After the auction, a defender's abort counts against both defenders.
fn is_penalized(seat: Seat, declarer: Option<Seat>, verdict: Verdict) -> bool {
    let Verdict::Penalty(guilty) = verdict else { return false };
    let defends = |seat| declarer.is_some_and(|declarer| declarer != seat);
    guilty == seat || (defends(guilty) && defends(seat))
}
