//! What a column is for, as far as its heading tells.

use strum::VariantNames;

use crate::sheet::Column;
use crate::sheet::words::{self, Label, bare};
use crate::skat::words::language::{HEADINGS, Heading, NOTE, NoteWord, VAGUE_HEADINGS};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role<'a> {
    Of(Heading),
    Player(&'a str, Count),
    /// It gets a warning if it holds data.
    NotRead,
}

/// What one of a player's columns counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Count {
    Points,
    Won,
    Lost,
}

/// What the cells under the players are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Cells {
    Entries,
    Running,
}

/// A role that the user gives a column.
#[derive(Clone, Copy)]
pub(super) enum Given {
    Of(Heading),
    Player(Cells),
}

impl Given {
    pub fn named(role: &str) -> Option<Self> {
        let heading = match &*bare(role) {
            "entries" => return Some(Self::Player(Cells::Entries)),
            "running" | "runningtotal" | "runningtotals" => {
                return Some(Self::Player(Cells::Running));
            }
            "ignore" | "skip" | "notread" => Some(Heading::Remark),
            "runningnumber" => Some(Heading::Number),
            _ => role.trim().to_lowercase().parse().ok().or_else(|| heading(role)),
        };
        heading.map(Self::Of)
    }

    pub fn names() -> Vec<&'static str> {
        [Heading::VARIANTS, &["entries", "running", "ignore"]].concat()
    }
}

pub(super) fn heading(text: &str) -> Option<Heading> {
    let bare = bare(text);
    let shared = || match words::label(text)? {
        Label::Number => Some(Heading::Number),
        Label::Total => Some(Heading::Total),
        Label::Remark => Some(Heading::Remark),
    };
    let half_of_entry = |sign: &str, half: Heading| {
        (HEADINGS.get(bare.strip_suffix(sign)?)? == Heading::Entry).then_some(half)
    };
    (HEADINGS.get(&bare).or_else(shared))
        .or_else(|| half_of_entry("plusminus", Heading::Entry))
        .or_else(|| half_of_entry("plus", Heading::Plus))
        .or_else(|| half_of_entry("minus", Heading::Minus))
}

/// Of two headings with one meaning, the one with the lower number counts.
pub(super) fn vagueness(text: &str) -> usize {
    let bare = bare(text);
    HEADINGS.words().position(|known| known == bare).unwrap_or(usize::MAX)
}

pub(super) fn is_vague(text: &str) -> bool {
    VAGUE_HEADINGS.get(&bare(text)).is_some()
}

/// The official list has a column `angesagt` after Schneider, and another after Schwarz.
pub(super) fn is_announced(text: &str) -> bool {
    NOTE.get(&bare(text)) == Some(NoteWord::Announced)
}

/// The meaning of a column's headings. `left` is that of the column before it.
pub(super) fn meaning(column: &Column, left: Option<Heading>) -> Option<Heading> {
    let own = own_heading(column);
    match left {
        Some(Heading::Schneider) if is_announced(own) => return Some(Heading::SchneiderAnnounced),
        Some(Heading::Schwarz) if is_announced(own) => return Some(Heading::SchwarzAnnounced),
        _ => {}
    }
    let together = heading(&column.heading());
    match (heading(column.upper), heading(column.lower)) {
        _ if together.is_some() => together,
        (Some(Heading::Entry), Some(Heading::Won)) => Some(Heading::Plus),
        (Some(Heading::Entry), Some(Heading::Lost)) => Some(Heading::Minus),
        (Some(Heading::Tops), Some(Heading::Plus)) => Some(Heading::With),
        (Some(Heading::Tops), Some(Heading::Minus)) => Some(Heading::Without),
        (upper, lower) => {
            lower.or(upper.filter(|_| !column.is_continued || column.lower.is_empty()))
        }
    }
}

/// The player and the count that a column is headed with: `Anna` over `gew.`, or `total Anna`.
pub(super) fn players_count<'a>(column: &Column<'a>) -> Option<(&'a str, Count)> {
    let count = |text: &str| match heading(text)? {
        Heading::Entry | Heading::CardPoints | Heading::Total => Some(Count::Points),
        Heading::Won => Some(Count::Won),
        Heading::Lost => Some(Count::Lost),
        _ => None,
    };
    if !column.upper.is_empty() && !column.lower.is_empty() {
        // Schneider, Schwarz and Bock are also surnames.
        let may_be_name = heading(column.upper).is_none_or(Heading::is_mark);
        return Some((column.upper, count(column.lower)?)).filter(|_| may_be_name);
    }
    let own = Some(own_heading(column)).filter(|own| heading(own).is_none())?;
    let name_last = own.split_once(' ').and_then(|(word, name)| Some((name, count(word)?)));
    name_last.or_else(|| own.rsplit_once(' ').and_then(|(name, word)| Some((name, count(word)?))))
}

/// The heading that is this column's alone.
pub(super) fn own_heading<'a>(column: &Column<'a>) -> &'a str {
    if column.lower.is_empty() { column.upper } else { column.lower }
}

impl Heading {
    /// Whether any mark in such a column says yes.
    pub(super) fn is_mark(self) -> bool {
        use Heading::*;
        matches!(
            self,
            Won | Lost
                | Passed
                | Hand
                | Ouvert
                | Schneider
                | SchneiderAnnounced
                | Schwarz
                | SchwarzAnnounced
                | Kontra
                | Re
                | Bock
                | Jungfrau
                | Durchmarsch
        )
    }

    pub(super) fn takes_a_number(self) -> bool {
        use Heading::*;
        matches!(
            self,
            Number
                | BaseValue
                | Tops
                | With
                | Without
                | Bid
                | CardPoints
                | Tricks
                | Pushed
                | Entry
                | Plus
                | Minus
        )
    }

    /// Whether such a column goes into a deal's line. The others are known, and only compared at most.
    pub(super) fn is_read(self) -> bool {
        !matches!(self, Self::Ranking | Self::Dealer | Self::Total | Self::Remark)
    }
}
