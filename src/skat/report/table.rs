//! One moment of a game, with all cards open.

use crate::skat::coach::GameToReview;
use crate::skat::{Bid, Card, Cards, Contract, Notation, Seat, SetupCause, Side, Trick};

/// What lies on the table after some cards.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct TableReport {
    /// The deal with these cards played, unless it comes from a record, which is never rewritten.
    pub text: Option<String>,
    /// What was declared.
    pub contract: Contract,
    /// The seat that plays alone.
    pub declarer: Seat,
    /// The highest call, which only a record tells.
    pub bid: Option<Bid>,
    /// A record's players, from forehand on.
    pub names: [Option<String>; 3],
    /// From forehand on, each as its player would hold it.
    pub hands: [Vec<Card>; 3],
    /// What the declarer had before the first card.
    pub skat: Cards,
    /// The two cards that were dealt to the skat, if a record shows that he took them up.
    pub dealt_skat: Option<Cards>,
    /// The cards so far, in order.
    pub played: Vec<Card>,
    /// The trick that the last of them belongs to.
    pub trick: Vec<(Seat, Card)>,
    /// Whose turn it is, until the play is over.
    pub to_move: Option<Seat>,
    /// The cards that this seat may play.
    pub legal: Cards,
    /// The declarer's card points, skat included, and the defenders'.
    pub points: [u8; 2],
}

impl TableReport {
    /// The table after the cards `played`, or else after all of the game's own.
    ///
    /// # Errors
    /// No game was declared, or one of the cards is illegal.
    pub fn of(game: &GameToReview, played: Option<&[Card]>) -> Result<Self, SetupCause> {
        let setup = match played {
            Some(played) => game.setup()?.with_played(played)?,
            None => game.setup()?,
        };
        let position = setup.position();
        let name = |seat| Some(game.record()?.player(seat)?.to_owned());
        Ok(Self {
            text: game.record().is_none().then(|| setup.to_text(Notation::Iss)),
            contract: setup.contract(),
            declarer: position.declarer(),
            bid: game.bid(),
            names: Seat::ALL.map(name),
            hands: Seat::ALL.map(|seat| position.game().sorted(position.hand(seat))),
            skat: setup.start().taken(Side::Declarer),
            dealt_skat: game.dealt_skat().filter(|_| !setup.contract().is_hand()),
            played: setup.played().to_vec(),
            trick: setup.tricks().pop().into_iter().flat_map(Trick::plays).collect(),
            to_move: (!position.is_over()).then(|| position.to_move()),
            legal: position.legal_cards(),
            points: [Side::Declarer, Side::Defenders].map(|side| position.points(side)),
        })
    }
}
