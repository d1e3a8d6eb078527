//! A position to start from, and the checks that it can arise.

use super::cause::{Impossible, SetupCause};
use crate::skat::{
    Card, CardCause, Cards, Contract, Deal, IllegalMove, Play, Position, Seat, Trick,
};

/// A position before a lead, and the cards that were played from it.
///
/// Its text is `game | declarer | forehand | middlehand | rearhand | skat`, with the cards played as a
/// seventh field. For an ending the hands are shorter, the sixth field has all that the declarer has
/// taken, and the declarer's seat may be followed by who leads: `rear, middle leads`.
///
/// ```
/// use kiebitz::skat::{Contract, GameType, Seat, Setup};
///
/// let grand = Contract::new(GameType::Grand);
/// let hands = ["CJ SA".parse()?, "SJ S7".parse()?, "ST HA".parse()?];
/// let ending = Setup::new(grand, Seat::Fore, hands, "CA CT".parse()?, Seat::Fore)?;
/// assert_eq!(ending, "grand | fore | CJ SA | SJ S7 | ST HA | CA CT".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    contract: Contract,
    start: Position,
    played: Vec<Card>,
}

impl Setup {
    /// The position before `leader` leads, with the hands from forehand on. The declarer has the cards
    /// `taken`: the skat and any tricks. The cards that appear nowhere are the defenders' tricks.
    ///
    /// # Errors
    /// A card appears twice, the hands are uneven, or `taken` is not two cards and whole tricks.
    pub fn new(
        contract: Contract,
        declarer: Seat,
        hands: [Cards; 3],
        taken: Cards,
        leader: Seat,
    ) -> Result<Self, Impossible> {
        let [fore, middle, rear] = hands;
        let mut causes = repeated_cards([fore, middle, rear, taken].into_iter().flatten());
        causes.extend(wrong_sizes(hands, taken));
        Impossible::if_any(causes)?;
        let start = Position::new(contract.game(), declarer, hands, taken, leader)
            .expect("the piles have been checked");
        Ok(Self { contract, start, played: Vec::new() })
    }

    /// A whole game before its first card. The two cards that no hand has are the skat.
    ///
    /// # Errors
    /// A hand is not ten cards, or a card appears twice.
    pub fn dealt(
        contract: Contract,
        declarer: Seat,
        hands: [Cards; 3],
    ) -> Result<Self, Impossible> {
        let mut causes = repeated_cards(hands.into_iter().flatten());
        causes.extend(uneven_hands(hands, Deal::HAND_SIZE));
        Impossible::if_any(causes)?;
        let skat = !Cards::from_iter(hands.into_iter().flatten());
        Self::new(contract, declarer, hands, skat, Seat::Fore)
    }

    /// The same start, with these cards played in place of its own.
    ///
    /// # Errors
    /// A card appears twice or is illegal.
    pub fn with_played(mut self, cards: &[Card]) -> Result<Self, SetupCause> {
        if let Some(&cause) = repeated_cards(cards.iter().copied()).first() {
            return Err(cause);
        }
        self.played.clear();
        for &card in cards {
            self.play(card)?;
        }
        Ok(self)
    }

    /// What was declared. The solver heeds only its game.
    pub fn contract(&self) -> Contract {
        self.contract
    }

    /// Plays one more card.
    ///
    /// # Errors
    /// As for [`Position::play`].
    pub fn play(&mut self, card: Card) -> Result<(), IllegalMove> {
        self.position().play(card)?;
        self.played.push(card);
        Ok(())
    }

    /// The position before the first of the cards.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The cards that were played, in order.
    pub fn played(&self) -> &[Card] {
        &self.played
    }

    /// The tricks that they make, an open one too.
    pub(in crate::skat) fn tricks(&self) -> Vec<Trick> {
        let mut position = self.start;
        let trick =
            |cards: &[Card]| cards.iter().fold(None, |_, &card| Some(position.play_legal(card)));
        self.played.chunks(3).filter_map(trick).collect()
    }

    /// The position after them.
    pub fn position(&self) -> Position {
        self.played.iter().fold(self.start, |position, &card| position.after(card))
    }
}

fn repeated_cards(cards: impl Iterator<Item = Card>) -> Vec<SetupCause> {
    let mut met = Cards::EMPTY;
    let repeated = cards.filter(|&card| !met.insert(card));
    repeated.map(|card| CardCause::CardTwice { card }.into()).collect()
}

/// The hand of middling length says how long all should be.
pub(super) fn wrong_sizes(hands: [Cards; 3], taken: Cards) -> Vec<SetupCause> {
    let mut lengths = hands.map(Cards::len);
    lengths.sort_unstable();
    let mut causes = uneven_hands(hands, lengths[1].min(Deal::HAND_SIZE));
    if taken.len() % 3 != 2 {
        causes.push(SetupCause::WrongSkat { count: taken.len() });
    }
    causes
}

fn uneven_hands(hands: [Cards; 3], due: usize) -> Vec<SetupCause> {
    let counts = Seat::ALL.into_iter().zip(hands.map(Cards::len));
    let uneven = counts.filter(|&(_, count)| count != due);
    uneven.map(|(seat, count)| SetupCause::UnevenHands { seat, count, due }).collect()
}

/// The cards of the open trick go back into the hands, and count as played.
impl From<Position> for Setup {
    fn from(position: Position) -> Self {
        Self {
            contract: Contract::new(position.game()),
            start: position.before_trick(),
            played: position.trick().plays().map(|(_, card)| card).collect(),
        }
    }
}

impl From<&Play> for Setup {
    fn from(play: &Play) -> Self {
        Self { contract: play.contract(), start: *play.start(), played: play.cards().collect() }
    }
}
