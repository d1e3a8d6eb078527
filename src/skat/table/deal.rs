//! The cards as they were dealt.

use super::{Cards, GameType, Position, Seat};

/// Ten cards for each seat and two in the skat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deal {
    hands: [Cards; 3],
}

impl Deal {
    /// How many cards each seat is dealt.
    pub const HAND_SIZE: usize = 10;

    /// The deal with these hands from forehand on, if they are ten different cards each. The two
    /// that are left are the skat.
    pub fn new(hands: [Cards; 3]) -> Option<Self> {
        let deal = Self { hands };
        let are_whole = hands.iter().all(|hand| hand.len() == Self::HAND_SIZE);
        (are_whole && deal.skat().len() == 2).then_some(deal)
    }

    /// A fair shuffle. A seed gives the same deal on every platform.
    pub fn shuffled(seed: u64) -> Self {
        let mut rng = super::shuffle::generator(seed, 0);
        let mut pack = Cards::ALL;
        Self {
            hands: Seat::ALL.map(|_| super::shuffle::draw(&mut pack, Self::HAND_SIZE, &mut rng)),
        }
    }

    /// The ten cards that `seat` was dealt.
    pub fn hand(self, seat: Seat) -> Cards {
        self.hands[seat as usize]
    }

    /// The position before the first card. `skat` is two of the declarer's twelve cards.
    pub(in crate::skat) fn start(self, game: GameType, declarer: Seat, skat: Cards) -> Position {
        let hands = Seat::ALL.map(|seat| {
            if seat == declarer { (self.hand(seat) | self.skat()) - skat } else { self.hand(seat) }
        });
        Position::new(game, declarer, hands, skat, Seat::Fore).expect("a deal has whole hands")
    }

    /// The two cards that were dealt to the skat.
    pub fn skat(self) -> Cards {
        !(self.hands[0] | self.hands[1] | self.hands[2])
    }
}
