//! How the cards fell, before the declaration and the bid are held against it.

/// The card points of the whole pack.
pub(in crate::skat) const ALL_POINTS: u8 = 120;
/// What the declarer needs to win.
pub(in crate::skat) const TO_WIN: u8 = 61;
/// What either side needs to get out of schneider.
pub(in crate::skat) const OUT_OF_SCHNEIDER: u8 = 31;
/// What either side needs to make the other schneider.
pub(in crate::skat) const TO_SCHNEIDER: u8 = ALL_POINTS - OUT_OF_SCHNEIDER + 1;

/// How badly the losing side lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Margin {
    /// It took 31 card points or more.
    Plain,
    /// It took 30 or fewer.
    Schneider,
    /// It took no trick.
    Schwarz,
}

/// Which side the play went to, and by what margin. A declarer can come out ahead and still lose,
/// by missing an announcement or the bid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The declarer took 61 card points or more, or no trick in null.
    Declarer(Margin),
    /// The defenders took 60 or more, or gave the declarer a trick in null.
    Defenders(Margin),
}

impl Outcome {
    /// The outcome of a suit or grand game from the declarer's card points, skat included, and
    /// tricks. It does not check that the two fit together; a [`Note`](crate::skat::Note) does.
    pub fn from_count(points: u8, tricks: u8) -> Self {
        match (points, tricks) {
            (_, 0) => Self::Defenders(Margin::Schwarz),
            (_, 10..) => Self::Declarer(Margin::Schwarz),
            (..OUT_OF_SCHNEIDER, _) => Self::Defenders(Margin::Schneider),
            (..TO_WIN, _) => Self::Defenders(Margin::Plain),
            (..TO_SCHNEIDER, _) => Self::Declarer(Margin::Plain),
            _ => Self::Declarer(Margin::Schneider),
        }
    }

    /// The outcome of a null game from the declarer's tricks.
    pub(in crate::skat) fn of_null(tricks: u8) -> Self {
        if tricks == 0 { Self::Declarer(Margin::Plain) } else { Self::Defenders(Margin::Plain) }
    }

    /// The margin, whichever side made it.
    pub fn margin(self) -> Margin {
        let (Self::Declarer(margin) | Self::Defenders(margin)) = self;
        margin
    }

    /// Whether the declarer came out ahead by at least `margin`.
    pub(in crate::skat) fn makes(self, margin: Margin) -> bool {
        matches!(self, Self::Declarer(made) if made >= margin)
    }
}
