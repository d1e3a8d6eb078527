//! A note as one line.

use std::fmt::{self, Write};
use std::{ops::Range, str::FromStr};

use super::draft::Topic;
use super::words::read_parts;
use super::{Note, NoteCause, NoteDraft};
use crate::skat::{Bid, Contract, Doubles, Margin};
use crate::text::{Faults, Findings, joined};

/// What a line says, and where it says it.
#[derive(Default)]
struct Written {
    draft: NoteDraft,
    places: Vec<(Topic, Range<usize>)>,
    /// A word could not be read, so a missing part is no second fault.
    is_garbled: bool,
}

impl Written {
    fn read(field: Range<usize>, found: &mut Findings<NoteCause>) -> Self {
        let parts = read_parts(field, found);
        let mut written = Self { is_garbled: !found.is_clean(), ..Self::default() };
        for (part, span) in parts {
            if written.place_of(part.topic()).is_some() {
                found.add(span, NoteCause::SaidTwice);
            } else {
                written.draft.add(part);
                written.places.push((part.topic(), span));
            }
        }
        written
    }

    fn place_of(&self, wanted: Topic) -> Option<Range<usize>> {
        self.places.iter().find(|(topic, _)| *topic == wanted).map(|(_, span)| span.clone())
    }

    fn check(&self, found: &mut Findings<NoteCause>) -> Option<Note> {
        let objections = match self.draft.check_parts() {
            Ok(note) => return Some(note),
            Err(objections) => objections,
        };
        for (topic, cause) in objections {
            match self.place_of(topic) {
                Some(span) if cause == NoteCause::ImpossibleBid => {
                    found.add_with(span, cause, |_| self.nearest_bid());
                }
                Some(span) => found.add(span, cause),
                None if self.is_garbled => {}
                None => found.add_missing(cause),
            }
        }
        None
    }

    fn nearest_bid(&self) -> Option<String> {
        let typed = self.draft.bid?;
        let bid = Bid::all().min_by_key(|bid| u32::from(bid.value()).abs_diff(typed))?;
        Some(format!("bid {bid}"))
    }
}

impl Note {
    /// Reads one field of a line.
    pub(in crate::skat) fn read<C: From<NoteCause>>(
        field: Range<usize>,
        found: &mut Findings<C>,
    ) -> Option<Self> {
        let mut in_field = Findings::new(&found.text[..field.end]);
        let note = Written::read(field, &mut in_field).check(&mut in_field);
        let note = note.filter(|_| in_field.is_clean());
        found.absorb(in_field);
        note
    }
}

/// Whether a sound note says that the game was lost. The note itself keeps only how the play went.
pub(in crate::skat) fn says_lost(text: &str) -> bool {
    Written::read(0..text.len(), &mut Findings::new(text)).draft.won == Some(false)
}

/// The contract that the text names, if it says nothing else.
pub(in crate::skat) fn contract_named(text: &str) -> Option<Contract> {
    let mut found = Findings::new(text);
    let written = Written::read(0..text.len(), &mut found);
    written.draft.only_contract().filter(|_| found.is_clean())
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = String::with_capacity(64);
        write!(line, "{}", self.contract)?;
        self.draft().write_all_but_the_contract(&mut line)?;
        f.pad(&line)
    }
}

impl NoteDraft {
    /// The line that says the same, and so is refused for the same reasons.
    pub(in crate::skat) fn in_words(&self) -> String {
        let declared = [
            self.game.map(|game| game.to_string()),
            self.hand.then(|| "hand".into()),
            self.ouvert.then(|| "ouvert".into()),
            margin_word(self.announced).map(|word| format!("{word} announced")),
        ];
        let mut line = joined(declared.into_iter().flatten(), " ");
        self.write_all_but_the_contract(&mut line).expect("memory can be written");
        line
    }

    /// Each part follows a space.
    fn write_all_but_the_contract(&self, line: &mut String) -> fmt::Result {
        if let Some(game) = self.written_as {
            write!(line, " as {game}")?;
        }
        if let Some(tops) = self.tops {
            write!(line, " {} {}", if tops < 0 { "without" } else { "with" }, tops.unsigned_abs())?;
        }
        if let Some(cards) = self.cards {
            write!(line, " with {cards}")?;
        }
        for (word, count) in [("bid", self.bid), ("points", self.points), ("tricks", self.tricks)] {
            count.map_or(Ok(()), |count| write!(line, " {word} {count}"))?;
        }
        let outcome = self.won.map(|is_won| if is_won { "won" } else { "lost" });
        let words = outcome.into_iter().chain(margin_word(self.margin));
        words.chain(doubles_in_words(self.doubles)).for_each(|word| line.extend([" ", word]));
        Ok(())
    }
}

fn margin_word(margin: Margin) -> Option<&'static str> {
    match margin {
        Margin::Plain => None,
        Margin::Schneider => Some("schneider"),
        Margin::Schwarz => Some("schwarz"),
    }
}

/// The words for the doubles that are set.
pub(in crate::skat) fn doubles_in_words(doubles: Doubles) -> impl Iterator<Item = &'static str> {
    let all = [("kontra", doubles.kontra), ("re", doubles.re), ("bock", doubles.bock)];
    all.into_iter().filter_map(|(word, is_set)| is_set.then_some(word))
}

impl FromStr for Note {
    type Err = Faults<NoteCause>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut found = Findings::new(text);
        let note = Self::read(0..text.len(), &mut found);
        found.finish(note)
    }
}

crate::text::serialize_as_text!(Note);
crate::text::deserialize_from_text!(Note);
