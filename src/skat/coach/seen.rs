//! What a player says that he has seen, and whether he can have.

use super::view::View;
use crate::skat::table::{Layouts, Onlooker, Recollection, Sight};
use crate::skat::{
    Calls, Card, CardCause, Cards, Contract, IllegalMove, Impossible, Seat, SetupCause,
};

/// What the seat to move has seen, yet to be checked by [`View::new`].
///
/// ```
/// use kiebitz::skat::coach::{Seen, View};
/// use kiebitz::skat::{Contract, GameType, Seat};
///
/// let own = "SJ CA CT C7 SK S9 H8 H7 DQ D9".parse()?;
/// let mut seen = Seen::new(Contract::new(GameType::Grand), Seat::Fore, own);
/// seen.played.push("CJ".parse()?);
/// assert_eq!(View::new(&seen)?.seat(), Seat::Middle);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[non_exhaustive]
pub struct Seen {
    /// What was declared.
    pub contract: Contract,
    /// The seat that plays alone.
    pub declarer: Seat,
    /// The seat's cards. Those that it has played may be left in or out.
    pub own: Cards,
    /// All the cards played, in order from the first trick.
    pub played: Vec<Card>,
    /// The declarer's discard if it is his turn, or else his open cards in an ouvert.
    pub shown: Cards,
}

impl Seen {
    /// With no card played or shown.
    pub fn new(contract: Contract, declarer: Seat, own: Cards) -> Self {
        Self { contract, declarer, own, played: Vec::new(), shown: Cards::EMPTY }
    }
}

/// The cards that a seat has seen besides its own and the play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Shown {
    /// The declarer knows what he has laid away.
    Discard,
    /// A defender sees the declarer's hand in an ouvert.
    OpenCards,
}

impl Shown {
    pub(in crate::skat) fn to(seat: Seat, contract: Contract, declarer: Seat) -> Option<Self> {
        if seat == declarer {
            (!contract.is_hand()).then_some(Self::Discard)
        } else {
            contract.is_ouvert().then_some(Self::OpenCards)
        }
    }
}

impl View {
    /// The view of a seat that has seen this.
    ///
    /// # Errors
    /// The position cannot arise: a card twice, a revoke, or the wrong number of cards.
    pub fn new(seen: &Seen) -> Result<Self, Impossible> {
        check(seen).map_err(|flaws| Impossible(flaws.iter().map(|flaw| flaw.cause).collect()))
    }
}

/// The three lists of cards in [`Seen`].
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pile {
    Own,
    Played,
    Shown,
}

/// What a flaw is about, so that a reader of text can point at it.
#[derive(Clone, Copy)]
pub(super) enum Culprit {
    Card(Pile, Card),
    Whole(Pile),
    Missing(Pile),
}

pub(super) struct Flaw {
    pub culprit: Culprit,
    pub cause: SetupCause,
}

pub(super) fn check(seen: &Seen) -> Result<View, Vec<Flaw>> {
    let mut check = Check::of_play(seen);
    let start = before_play(seen);
    check.add_cards_of(check.sight.table.to_move(), seen);
    let view = View(Recollection { start, played: seen.played.clone(), now: check.sight });
    if check.flaws.is_empty() { Ok(view) } else { Err(check.flaws) }
}

/// What is wrong if it is `seat` that has seen this, whether or not it is to move.
pub(in crate::skat) fn causes(seen: &Seen, seat: Seat) -> Vec<SetupCause> {
    let mut check = Check::of_play(seen);
    check.add_cards_of(seat, seen);
    check.flaws.iter().map(|flaw| flaw.cause).collect()
}

pub(in crate::skat) fn is_over(seen: &Seen) -> bool {
    Check::of_play(seen).sight.table.is_over()
}

fn before_play(seen: &Seen) -> Onlooker {
    Onlooker::new(seen.contract, seen.declarer, Calls::default())
}

/// A view in the making.
struct Check {
    sight: Sight,
    flaws: Vec<Flaw>,
}

impl Check {
    fn of_play(seen: &Seen) -> Self {
        let sight = Sight::of(before_play(seen), Seat::Fore, [Cards::EMPTY; 3], Cards::EMPTY);
        let mut check = Self { sight, flaws: Vec::new() };
        check.watch_play(&seen.played);
        check
    }

    fn add_cards_of(&mut self, seat: Seat, seen: &Seen) {
        if self.sight.table.is_over() {
            return;
        }
        self.sight.seat = seat;
        self.add_hand(seat, Pile::Own, seen.own);
        self.add_shown(seat, seen);
        if self.flaws.is_empty() && Layouts::of(&self.sight).count() == 0 {
            self.object(Culprit::Whole(Pile::Played), SetupCause::NoLayout);
        }
    }

    fn object(&mut self, culprit: Culprit, cause: impl Into<SetupCause>) {
        self.flaws.push(Flaw { culprit, cause: cause.into() });
    }

    /// Checks a card that `seat` is said to hold or to play.
    fn admit(&mut self, seat: Seat, pile: Pile, card: Card) {
        let culprit = Culprit::Card(pile, card);
        if !self.sight.unseen().contains(card) {
            self.object(culprit, CardCause::CardTwice { card });
        } else if self.sight.table.lacks[seat as usize].contains(card) {
            self.object(culprit, SetupCause::Revoked { seat, card });
        }
    }

    fn watch_play(&mut self, played: &[Card]) {
        for &card in played {
            if self.sight.table.is_over() {
                return self.object(Culprit::Card(Pile::Played, card), IllegalMove::GameOver);
            }
            let seat = self.sight.table.to_move();
            self.admit(seat, Pile::Played, card);
            self.sight.table.watch(card);
        }
        if self.sight.table.is_over() {
            self.object(Culprit::Whole(Pile::Played), IllegalMove::GameOver);
        }
    }

    fn add_hand(&mut self, seat: Seat, pile: Pile, cards: Cards) {
        let hand = cards - self.sight.table.played[seat as usize];
        for card in hand {
            self.admit(seat, pile, card);
        }
        self.sight.held[seat as usize] = hand;
        let due = self.sight.table.length(seat);
        if hand.len() != due {
            let cause = SetupCause::UnevenHands { seat, count: hand.len(), due };
            self.object(Culprit::Whole(pile), cause);
        }
    }

    fn add_shown(&mut self, seat: Seat, seen: &Seen) {
        match Shown::to(seat, seen.contract, seen.declarer) {
            Some(Shown::Discard) => self.add_discard(seen.shown),
            Some(Shown::OpenCards) => self.add_open_cards(seen.shown),
            None if seen.shown.is_empty() => {}
            None => self.object(Culprit::Whole(Pile::Shown), SetupCause::CannotBeSeen { seat }),
        }
    }

    fn add_discard(&mut self, discard: Cards) {
        match discard.len() {
            0 => self.object(Culprit::Missing(Pile::Shown), SetupCause::DiscardMissing),
            2 => {
                for card in discard - self.sight.unseen() {
                    self.object(Culprit::Card(Pile::Shown, card), CardCause::CardTwice { card });
                }
                self.sight.skat = discard;
            }
            count => {
                let cause = IllegalMove::WrongDiscard { count, due: 2 };
                self.object(Culprit::Whole(Pile::Shown), cause);
            }
        }
    }

    fn add_open_cards(&mut self, open: Cards) {
        if open.is_empty() {
            self.object(Culprit::Missing(Pile::Shown), SetupCause::OpenCardsMissing);
        } else {
            self.add_hand(self.sight.table.declarer, Pile::Shown, open);
        }
    }
}
