//! Another card in one place of the play that was noted for a hint, and what else that changes.

use super::correction::ChangedTrick;
use crate::skat::coach::SeenDraft;
use crate::skat::{Card, Seat, Trick};

/// The play with one card replaced, and all others in their places.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct ReplacementReport {
    /// The new play.
    pub played: Vec<Option<Card>>,
    /// The trick in which the card was noted already. The card that it replaces goes there.
    pub exchanged_in: Option<usize>,
    /// The first trick that goes to another seat, so that later cards would be other seats' too.
    pub trick: Option<ChangedTrick>,
    /// The play with those cards put in another order, so that each stays with its seat. None if
    /// there is no need, or a seat that is due has no card noted.
    pub keeping_seats: Option<Vec<Option<Card>>>,
}

impl ReplacementReport {
    /// Puts `card` at index `at` of the draft's play. `None` if the play is shorter.
    pub fn of(draft: &SeenDraft, at: usize, card: Card) -> Option<Self> {
        let mut new = draft.clone();
        let replaced = new.played.get_mut(at)?.replace(card);
        let twin = draft.played.iter().position(|&noted| noted == Some(card));
        let twin = twin.filter(|&twin| twin != at);
        if let Some(twin) = twin {
            new.played[twin] = replaced;
        }
        let before = draft.tricks();
        let trick = first_changed(&before, &new.tricks());
        Some(Self {
            exchanged_in: twin.map(|twin| twin / 3 + 1),
            trick,
            keeping_seats: trick.and_then(|_| keeping_seats(&before, &new)),
            played: new.played,
        })
    }
}

fn first_changed(before: &[Trick], after: &[Trick]) -> Option<ChangedTrick> {
    let mut pairs = before.iter().zip(after).enumerate();
    let (trick, (was, now)) = pairs.find(|(_, (was, now))| was.leader() != now.leader())?;
    (!was.is_empty()).then_some(ChangedTrick { trick, was: was.leader(), now: now.leader() })
}

/// Plays the cards of `new` as the seats that had their places in the tricks `before`.
fn keeping_seats(before: &[Trick], new: &SeenDraft) -> Option<Vec<Option<Card>>> {
    let game = new.contract.game();
    let mut played = Vec::new();
    let mut leader = Seat::Fore;
    for (old, cards) in before.iter().zip(new.without_gaps()?.played.chunks(3)) {
        let by_seat = cards.iter().copied().fold(Trick::new(game, old.leader()), Trick::with);
        let mut trick = Trick::new(game, leader);
        for _ in cards {
            trick = trick.with(by_seat.card_of(trick.to_move())?);
        }
        played.extend(trick.plays().map(|(_, card)| Some(card)));
        leader = trick.winner().unwrap_or(leader);
    }
    Some(played)
}
