//! Reads what follows the name on a game's line: a game, a plain entry or a Ramsch.

use super::ramsch::{self, Ramsch};
use super::rules::Rules;
use super::{EntryKind, ListCause, Seating};
use crate::skat::table::value::Doubles;
use crate::skat::words::note;
use crate::skat::{Note, Step};
use crate::text::{Field, Findings, Syntax};

const MOST_PLAIN_ENTRY: i32 = 100_000;

/// One deal's result, before it is booked.
pub(super) struct Played {
    pub kind: EntryKind,
    pub note: Option<Note>,
    /// Which of the line's names get the entry.
    pub players: Vec<usize>,
    pub score: i32,
    pub steps: Vec<Step>,
    pub doubles: Doubles,
}

static SYNTAX: Syntax = Syntax::new(",;", "");

/// The number that a plain entry such as `-96` or `value 48 bock` starts with, and the other words.
fn plain_entry(value: Field<'_>) -> Option<(i64, impl Iterator<Item = std::borrow::Cow<'_, str>>)> {
    let text = value.text();
    let mut words = SYNTAX.words(text).map(|word| word.folded(text)).peekable();
    words.next_if(|word| word == "value" || word == "wert");
    let score = words.next()?.parse().ok()?;
    // `75 Augen Herz mit 1` also starts with a number.
    (!note::names_a_game(text)).then_some((score, words))
}

pub(super) fn looks_like_game(value: Field) -> bool {
    let is_trigger_list =
        value.items().all(|item| super::bock::Trigger::read(&item.phrase()).is_some());
    (note::names_a_game(value.text()) && !is_trigger_list)
        || ramsch::is_ramsch(value)
        || plain_entry(value).is_some_and(|(score, _)| score.abs() > 1)
}

impl Played {
    pub const PASSED: Self = Self {
        kind: EntryKind::Passed,
        note: None,
        players: Vec::new(),
        score: 0,
        steps: Vec::new(),
        doubles: Doubles::NONE,
    };

    pub fn read(
        names: Field,
        named: usize,
        value: Field,
        deal: Seating,
        rules: &Rules,
        found: &mut Findings<ListCause>,
        warnings: &mut Findings<ListCause>,
    ) -> Option<Self> {
        if ramsch::is_ramsch(value) {
            return Self::ramsch(named, value, deal, rules, found);
        }
        if named > 1 {
            found.add(names, ListCause::SeveralDeclarers);
        }
        match plain_entry(value) {
            Some((score, marks)) => Self::plain(score, marks).or_else(|| {
                found.add(value, ListCause::BadPlainEntry);
                None
            }),
            None => Self::game(value, deal, found, warnings),
        }
    }

    /// A plain entry is copied from paper, where a Bock round has already doubled it.
    fn plain(score: i64, mut marks: impl Iterator<Item = impl AsRef<str>>) -> Option<Self> {
        let score = i32::try_from(score)
            .ok()
            .filter(|score| (1..=MOST_PLAIN_ENTRY).contains(&score.saturating_abs()))?;
        let (mut doubles, mut steps) = (Doubles::NONE, vec![Step::Noted { score }]);
        let is_sound = marks.all(|mark| note::add_double(&mut doubles, mark.as_ref()))
            && (doubles.kontra || !doubles.re);
        let score = doubles.apply(score, &mut steps);
        is_sound.then(|| Self {
            kind: EntryKind::Plain,
            note: None,
            players: vec![0],
            score,
            steps,
            doubles,
        })
    }

    fn game(
        field: Field,
        deal: Seating,
        found: &mut Findings<ListCause>,
        warnings: &mut Findings<ListCause>,
    ) -> Option<Self> {
        let note = Note::read(field.span(), found)?;
        let doubles = Doubles { bock: note.doubles().bock || deal.is_bock, ..note.doubles() };
        let value = note.value().doubled(doubles);
        let is_noted_as_won =
            note.points().is_none() && value.outcome().makes(note.contract().announced());
        if let Some(bid) = note.bid().filter(|_| is_noted_as_won && value.is_overbid()) {
            warnings.add(field, ListCause::WonButOverbid { bid });
        }
        let kind = EntryKind::Game(note.contract().game());
        Some(Self {
            kind,
            note: Some(note),
            players: vec![0],
            score: value.score(),
            steps: value.steps(),
            doubles,
        })
    }

    fn ramsch(
        named: usize,
        value: Field,
        deal: Seating,
        rules: &Rules,
        found: &mut Findings<ListCause>,
    ) -> Option<Self> {
        let Some(rules) = rules.ramsch else {
            found.add(value, ListCause::RamschIsOff);
            return None;
        };
        let mut ramsch = Ramsch::read(value, rules, found)?;
        ramsch.doubles.bock |= deal.is_bock;
        let (players, score, steps) =
            ramsch.score(named, rules).map_err(|cause| found.add(value, cause)).ok()?;
        Some(Self {
            kind: EntryKind::Ramsch,
            note: None,
            players,
            score,
            steps,
            doubles: ramsch.doubles,
        })
    }
}
