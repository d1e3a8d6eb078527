//! A record as one line of text.

use std::{fmt, str::FromStr};

use super::cause::RecordCause;
use super::record::Record;
use super::verdict::Verdict;
use super::{moves, properties, result};
use crate::text::{Fault, Faults};

impl Record {
    /// Reads a finished game, referees every move, and checks the recorded result if there is one.
    ///
    /// # Errors
    /// The line is damaged, a move is illegal, the game is unfinished, or the result differs.
    pub fn referee(line: &str) -> Result<(Self, Verdict), Faults<RecordCause>> {
        let (record, parts) = Self::read(line)?;
        let end = parts.moves.end;
        let verdict = record
            .verdict()
            .ok_or_else(|| Fault::new(line, 1, end..end, RecordCause::Unfinished))?;
        if let Some(recorded) = parts.result {
            result::check(line, recorded, verdict)?;
        }
        Ok((record, verdict))
    }

    fn read(line: &str) -> Result<(Self, properties::Parts), Faults<RecordCause>> {
        let fault = |(span, cause)| Fault::new(line, 1, span, cause);
        let mut parts = properties::split(line).map_err(fault)?;
        let mut record = moves::read(line, parts.moves.clone()).map_err(fault)?;
        record.properties = std::mem::take(&mut parts.others);
        Ok((record, parts))
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "(;GM[Skat]{}MV[", self.properties)?;
        moves::write(f, self)?;
        if let Some(verdict) = self.verdict() {
            f.write_str("]R[")?;
            result::write(f, self, verdict)?;
        }
        f.write_str("] ;)")
    }
}

impl FromStr for Record {
    type Err = Faults<RecordCause>;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        Self::read(line).map(|(record, _)| record)
    }
}
