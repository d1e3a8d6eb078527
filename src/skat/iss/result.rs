//! The result of a game, and `R[…]`, the server's note of it.

use std::{fmt, ops::Range};

use super::properties::tokens;
use super::{Action, Record, RecordCause, server};
use crate::skat::{Margin, Seat, Tops, Value};
use crate::text::{Faults, Findings};

const FIELDS: [&str; 13] = ["d", "v", "m", "p", "t", "s", "z", "p0", "p1", "p2", "l", "to", "r"];

/// How a game on the server ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// All three passed.
    PassedIn,
    /// This seat left or ran out of time before a game was declared.
    Penalty(Seat),
    /// A game was declared, and won or lost.
    Played(Scored),
}

/// The result of a declared game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scored {
    /// The seat that played alone.
    pub declarer: Seat,
    /// The value, and with it the score.
    pub value: Value,
    /// The declarer's card points with the skat, in null too.
    pub points: u8,
    /// The declarer's tricks.
    pub tricks: u8,
}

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
    for (token, span) in tokens(line, recorded) {
        let differing = |word: &str| (token != word).then(|| word.to_owned());
        let computed =
            match token.bytes().position(|byte| byte == b':').map(|colon| token.split_at(colon)) {
                Some((name, _)) if !FIELDS.contains(&name) => Some(verdict.word().to_owned()),
                Some((name, number)) => {
                    let computed =
                        verdict.field(name).filter(|&computed| number[1..].parse() != Ok(computed));
                    computed.map(|computed| format!("{name}:{computed}"))
                }
                None if token == "unknown" => None,
                None if token == "bidok" || token == "overbid" => differing(verdict.bid_word()),
                None => differing(verdict.word()),
            };
        if let Some(computed) = computed {
            found.add(span, RecordCause::ResultDiffers { computed });
        }
    }
    found.finish(Some(()))
}

pub(super) fn write(f: &mut fmt::Formatter<'_>, record: &Record, verdict: Verdict) -> fmt::Result {
    if verdict == Verdict::PassedIn {
        return f.write_str(verdict.word());
    }
    let number = |seat: Option<Seat>| seat.map_or(-1, |seat| seat as i32);
    let [v, m, p, t, s, z] =
        ["v", "m", "p", "t", "s", "z"].map(|name| verdict.field(name).unwrap_or(0));
    let (declarer, word, bid) = (record.game.declarer(), verdict.word(), verdict.bid_word());
    write!(f, "d:{} {word} v:{v} m:{m} {bid} p:{p} t:{t} s:{s} z:{z}", number(declarer))?;
    for seat in Seat::ALL {
        // After the auction, a defender's abort counts against both defenders.
        let defends = |seat| declarer.is_some_and(|declarer| declarer != seat);
        let is_flagged = matches!(verdict, Verdict::Penalty(guilty) if guilty == seat || (defends(guilty) && defends(seat)));
        write!(f, " p{}:{}", seat as usize, u8::from(is_flagged))?;
    }
    let quit_by = |way| server::quitter(record).filter(|quit| quit.1 == way).map(|quit| quit.0);
    let (left, timed_out) = (number(quit_by(Action::Leave)), number(quit_by(Action::TimeOut)));
    write!(f, " l:{left} to:{timed_out} r:{}", u8::from(quit_by(Action::Resign).is_some()))
}
