//! Tops (Spitzen, matadors).

use std::fmt;

use super::{Cards, GameType};

/// The unbroken run of highest trumps that the declarer holds ("with") or lacks ("without").
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Tops(i8);

impl Tops {
    /// With `signed` tops, or without as many if it is negative, if the game has that many trumps.
    pub fn new(game: GameType, signed: i8) -> Option<Self> {
        (1..=game.trumps().len()).contains(&signed.unsigned_abs().into()).then_some(Self(signed))
    }

    /// The tops of the declarer's twelve cards, the skat included even in a hand game. Null has none.
    ///
    /// ```
    /// use kiebitz::skat::{GameType, Tops};
    ///
    /// let tops = Tops::of(GameType::Hearts, "HJ HA HT".parse()?).unwrap();
    /// assert_eq!(tops.to_string(), "without 2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of(game: GameType, cards: Cards) -> Option<Self> {
        let mut held = game.trumps_in_order().map(|trump| cards.contains(trump));
        let is_with = held.next()?;
        let run = 1 + held.take_while(|&is_held| is_held == is_with).count() as i8;
        Some(Self(if is_with { run } else { -run }))
    }

    /// The length of the run, with or without.
    pub fn count(self) -> u8 {
        self.0.unsigned_abs()
    }

    /// The count, negative for "without".
    pub fn signed(self) -> i8 {
        self.0
    }
}

impl fmt::Display for Tops {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{} {}", if self.0 > 0 { "with" } else { "without" }, self.count()))
    }
}
