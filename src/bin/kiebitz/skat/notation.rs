//! The `--notation` flag.

use kiebitz::skat::{Card, Notation};

#[derive(Clone, Copy, clap::Args)]
pub struct NotationFlag {
    /// How cards are printed; german and iss also settle how DA is read [default: symbols]
    #[arg(long, ignore_case = true, display_order = 700)]
    notation: Option<Choice>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Choice {
    German,
    Iss,
    English,
    Symbols,
    Words,
}

impl NotationFlag {
    pub fn given(self) -> Option<Notation> {
        self.notation.map(|choice| match choice {
            Choice::German => Notation::German,
            Choice::Iss => Notation::Iss,
            Choice::English => Notation::English,
            Choice::Symbols => Notation::Symbols,
            Choice::Words => Notation::Words,
        })
    }

    pub fn name(self, card: Card) -> String {
        self.names([card])
    }

    pub fn names(self, cards: impl IntoIterator<Item = Card>) -> String {
        self.given().unwrap_or(Notation::Symbols).names(cards)
    }
}
