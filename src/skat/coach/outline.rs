//! What a game to review says, however it is spelt.

use super::GameToReview;
use crate::skat::Notation;
use crate::text::Outline;

impl GameToReview {
    /// What it says, to be held against other games. A record is only ever the same as another.
    pub fn outline(&self) -> Outline {
        let mut outline = Outline::default();
        match self {
            Self::Record(record) => outline.add_entry(&record.to_string()),
            Self::Deal(setup) => {
                let dealt = setup.clone().with_played(&[]).expect("no card breaks no rule");
                outline.add_entry(&dealt.to_text(Notation::Iss));
                setup.played().iter().for_each(|card| outline.add_entry(&card.to_string()));
            }
        }
        outline
    }
}
