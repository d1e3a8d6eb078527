//! What the referee says of each line of a list.

use std::collections::BTreeMap;

use super::reader::Statement;
use super::referee::Referee;
use super::{Entry, Line, ListCause, Round, Scores};
use crate::log::Log;
use crate::text::{Fault, Findings, Name};

pub(in crate::skat) struct Verdict {
    pub scores: Scores,
    pub faults: Vec<Fault<ListCause>>,
    /// The lines that were taken for headers.
    pub headers: Vec<usize>,
    /// The sums and what has happened between games, by their lines.
    pub events: BTreeMap<usize, Line>,
    /// Those at the table in the end, clockwise from the next dealer.
    pub seated: Vec<Name>,
    pub still_due: Vec<(Round, u32)>,
}

impl Verdict {
    pub(super) fn of(log: &Log) -> Self {
        let mut referee = Referee::default();
        let mut headers = Vec::new();
        let mut events = BTreeMap::new();
        for (number, text) in log.numbered() {
            match referee.read(text, number) {
                Some(Statement::Header { .. }) => headers.push(number),
                Some(event @ (Statement::Event { .. } | Statement::Sum { .. })) => {
                    events.extend(event.to_line(&mut Findings::new(text)).map(|it| (number, it)));
                }
                _ => {}
            }
        }
        let seated = referee.seats.seated().collect();
        let still_due = referee.queue.games();
        let (scores, faults) = referee.finish();
        let faults = faults.as_deref().unwrap_or_default().to_vec();
        Self { scores, faults, headers, events, seated, still_due }
    }

    pub fn entry(&self, line: usize) -> Option<&Entry> {
        let games = &self.scores.games;
        games.binary_search_by_key(&line, |entry| entry.line).ok().map(|at| &games[at])
    }

    /// The first fault of a line.
    pub fn fault(&self, line: usize) -> Option<&Fault<ListCause>> {
        self.faults.iter().find(|fault| fault.line() == line)
    }

    pub fn warnings(&self, line: usize) -> impl Iterator<Item = &Fault<ListCause>> {
        self.scores.warnings.iter().filter(move |warning| warning.line() == line)
    }

    pub fn name(&self, player: usize) -> Name {
        Name::known(&self.scores.players[player].name)
    }
}
