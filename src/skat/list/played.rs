//! What a deal scores, under the house rules and in the round that it falls in.

use super::reader::Played;
use super::{EntryKind, HouseRules, ListCause, Ramsch, Seating, ramsch};
use crate::skat::words::note::says_lost;
use crate::skat::{Bid, Doubles, Note, Step};
use crate::text::{Field, Findings};

const MOST_PLAIN_ENTRY: u32 = 100_000;

/// One deal's result, before it is booked.
pub(super) struct Scored {
    pub kind: EntryKind,
    pub note: Option<Note>,
    /// Who gets the entry.
    pub players: Vec<usize>,
    pub score: i32,
    pub steps: Vec<Step>,
    pub doubles: Doubles,
}

impl Scored {
    pub fn passed() -> Self {
        Self::of(EntryKind::Passed, Vec::new(), Doubles::default())
    }

    fn of(kind: EntryKind, players: Vec<usize>, doubles: Doubles) -> Self {
        Self { kind, note: None, players, score: 0, steps: Vec::new(), doubles }
    }

    /// The bid that a game fell short of, though its play was won and it is not `written` as lost.
    pub fn missed_bid(&self, written: Field) -> Option<Bid> {
        let note = self.note?;
        let value = note.value();
        let is_won_in_play = value.outcome().makes(note.contract().announced());
        note.bid().filter(|_| is_won_in_play && value.is_overbid() && !says_lost(written.text()))
    }
}

impl Played {
    /// Notes what the house rules do not allow. `value` is where the deal is written.
    pub fn check_rules(&self, rules: &HouseRules, value: Field, found: &mut Findings<ListCause>) {
        let Self::Ramsch(noted) = self else { return };
        match rules.ramsch {
            None => found.add(value, ListCause::RamschIsOff),
            Some(rules) if noted.pushes > 0 && !rules.schieben => {
                let word = ramsch::word_for_pushed(found.text, value);
                found.add(word.map_or(value.span(), |word| word.span()), ListCause::PushingIsOff);
            }
            Some(_) => {}
        }
    }

    /// `named` are the players that the line names.
    pub fn score(
        self,
        named: Vec<usize>,
        deal: Seating,
        rules: &HouseRules,
    ) -> Result<Scored, ListCause> {
        match self {
            Self::Game(note) => Ok(score_game(note, named, deal)),
            Self::Plain { score, doubles } => score_plain(score, doubles, named),
            Self::Ramsch(ramsch) => score_ramsch(ramsch, &named, deal, rules),
        }
    }
}

fn score_game(note: Note, named: Vec<usize>, deal: Seating) -> Scored {
    let mut doubles = note.doubles();
    doubles.bock |= deal.is_bock;
    let value = note.value().doubled(doubles);
    Scored {
        note: Some(note),
        score: value.score(),
        steps: value.steps(),
        ..Scored::of(EntryKind::Game(note.contract().game()), named, doubles)
    }
}

/// A plain entry is copied from paper, where a Bock round has already doubled it.
fn score_plain(score: i32, doubles: Doubles, named: Vec<usize>) -> Result<Scored, ListCause> {
    if !(1..=MOST_PLAIN_ENTRY).contains(&score.unsigned_abs()) || !doubles.are_possible() {
        return Err(ListCause::BadPlainEntry);
    }
    let mut steps = vec![Step::Noted { score }];
    let score = doubles.apply(score, &mut steps);
    Ok(Scored { score, steps, ..Scored::of(EntryKind::Plain, named, doubles) })
}

fn score_ramsch(
    mut ramsch: Ramsch,
    named: &[usize],
    deal: Seating,
    rules: &HouseRules,
) -> Result<Scored, ListCause> {
    if let Some(score) = ramsch.entry {
        let plain = score_plain(score, Doubles::default(), named.to_vec())?;
        return Ok(Scored { kind: EntryKind::Ramsch, ..plain });
    }
    ramsch.doubles.bock |= deal.is_bock;
    let entry = ramsch.score(named.len(), rules.ramsch.ok_or(ListCause::RamschIsOff)?)?;
    let players = entry.players.iter().map(|&at| named[at]).collect();
    Ok(Scored {
        score: entry.score,
        steps: entry.steps,
        ..Scored::of(EntryKind::Ramsch, players, ramsch.doubles)
    })
}
