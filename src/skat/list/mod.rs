//! The list of a Skat evening: who played what, the totals, the ranking, and who pays whom.
//!
//! ```
//! use kiebitz::skat::list::List;
//!
//! let mut list = List::new(["North", "East", "South"]);
//! list.push("East: hearts with 2");
//! list.push("South: Grand ohne 1 verloren");
//!
//! let scores = list.score()?;
//! assert_eq!(scores.games[1].score, -96);
//! assert_eq!(scores.players[1].total, 30 + 50 + 40);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bock;
mod cause;
mod cells;
mod columns;
mod export;
mod import;
mod line;
mod money;
mod played;
mod ramsch;
mod referee;
mod rules;
mod scores;
mod season;
mod table;
mod tally;

pub use cause::ListCause;
pub use money::{Money, Payment};
pub use rules::Scoring;
pub use scores::{Entry, EntryKind, GameRecord, Player, Scores, Seating};
pub use season::Season;
pub(super) use tally::WIN_BONUS;

use crate::text::{self, Faults, Field};

/// A list in its text form, which is also how it is stored.
///
/// It is a log of lines and keeps every one as it was written, comments and mistakes too. All totals
/// are derived from it, so to edit or undo a game is to edit or remove its line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct List {
    /// Each line ends in `\n`.
    text: String,
}

impl List {
    /// An empty list for these players in seat order. The first deals first.
    pub fn new<S: AsRef<str>>(players: impl IntoIterator<Item = S>) -> Self {
        Self::default().with_players(players).with_version()
    }

    /// The lines in order. A fault's line number, less one, is the index.
    pub fn lines(&self) -> impl Iterator<Item = &str> + Clone {
        self.text.lines()
    }

    /// Adds a line at the end.
    pub fn push(&mut self, line: &str) {
        crate::log::numbered_lines(line).for_each(|(_, line)| self.text.extend([line, "\n"]));
    }

    /// The same list with these players in place of those that it names.
    pub fn with_players<S: AsRef<str>>(&self, players: impl IntoIterator<Item = S>) -> Self {
        let line = line::players(players);
        match self.lines().position(|line| line::has_key(line, line::Key::Players)) {
            Some(index) => self
                .lines()
                .enumerate()
                .map(|(at, old)| if at == index { &line } else { old })
                .collect(),
            None => [line.as_str()].into_iter().chain(self.lines()).collect(),
        }
    }

    /// The same list with a `version:` line, as it should be stored.
    pub fn with_version(&self) -> Self {
        Self { text: crate::log::with_version(&self.text) }
    }

    /// Scores the whole list.
    ///
    /// # Errors
    /// Every bad line, since totals without them would pass for whole.
    pub fn score(&self) -> Result<Scores, Faults<ListCause>> {
        let (scores, faults) = self.referee();
        faults.map_or(Ok(scores), Err)
    }

    /// Scores the good lines and names the bad ones, for an editor that shows both.
    pub fn referee(&self) -> (Scores, Option<Faults<ListCause>>) {
        referee::referee(self)
    }

    /// A name as it has to stand at the start of a game's line.
    pub fn quoted(name: &str) -> String {
        let could_be_header = line::Key::of(Field::of_line(name)).is_some();
        let has_keyword = Field::of_line(name).split_at_word("after").is_some();
        if could_be_header || has_keyword {
            crate::log::in_quotes(name)
        } else {
            text::quoted(name).into()
        }
    }
}

crate::log::log_of_lines!(List);
