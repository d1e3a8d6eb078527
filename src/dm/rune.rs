//! The 24 runes, six in each of four rows.

use std::fmt;

/// A row of the rune panel. A spell takes its runes from the rows in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs)]
pub enum Row {
    Power,
    Element,
    Form,
    Class,
}

impl Row {
    /// The rows in the order of a spell.
    pub const ALL: [Self; 4] = [Self::Power, Self::Element, Self::Form, Self::Class];

    /// The row's runes from left to right.
    pub fn runes(self) -> [Rune; 6] {
        std::array::from_fn(|column| Rune { row: self, column: column as u8 })
    }
}

/// A rune of any row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Rune {
    row: Row,
    column: u8,
}

/// At most one rune of each row, a byte each. Its cost takes no branch on the number of runes,
/// which in a stream cannot be predicted.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Columns(u32);

impl Columns {
    pub const NONE: Self = Self(0);

    /// Adds a rune of a row that has none yet.
    #[inline]
    pub fn with(self, rune: impl Into<Rune>) -> Self {
        let Rune { row, column } = rune.into();
        Self(self.0 | u32::from(column + 1) << (24 - 8 * row as u32))
    }

    #[inline]
    pub fn get(self, row: Row) -> Option<Rune> {
        let column = self.0.to_be_bytes()[row as usize].checked_sub(1)?;
        Some(Rune { row, column })
    }

    #[inline]
    pub fn without_power(self) -> Self {
        Self(self.0 & 0x00ff_ffff)
    }

    /// The sum of [`Rune::cost`].
    #[inline]
    pub fn cost(self, power: Power) -> u32 {
        const COSTS: [[[u8; 8]; 4]; 6] = {
            let mut costs = [[[0; 8]; 4]; 6];
            let mut i = 0;
            while i < 6 * 24 {
                let (power, row, column) = (i / 24, i / 6 % 4, i % 6);
                let rune = Rune { row: Row::ALL[row], column: column as u8 };
                costs[power][row][column + 1] = rune.cost(Power::ALL[power]) as u8;
                i += 1;
            }
            costs
        };
        let rows = COSTS[power as usize].iter().zip(self.0.to_be_bytes());
        rows.map(|(costs, column)| u32::from(costs[usize::from(column % 8)])).sum()
    }
}

/// Defines a type for each row, and the table that all rows share.
macro_rules! runes {
    ($($(#[$doc:meta])* $row:ident { $($rune:ident $base:literal),* })*) => {
        /// Each rune's name and base cost, row by row, as in the game's data files.
        const RUNES: [[(&str, u8); 6]; 4] = [$([$((stringify!($rune), $base)),*]),*];

        $(
            $(#[$doc])*
            #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
            #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
            #[allow(missing_docs)]
            pub enum $row { $($rune),* }

            impl $row {
                /// The six runes of the row from left to right.
                pub const ALL: [Self; 6] = [$(Self::$rune),*];

                /// The rune in the same column as `rune`.
                #[inline]
                pub(super) fn beside(rune: Rune) -> Self {
                    Self::ALL[usize::from(rune.column)]
                }
            }

            impl From<$row> for Rune {
                fn from(rune: $row) -> Self {
                    Self { row: Row::$row, column: rune as u8 }
                }
            }

            impl fmt::Display for $row {
                fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                    Rune::from(*self).fmt(f)
                }
            }
        )*
    };
}

runes! {
    /// The first rune: how strong the spell is.
    Power { Lo 1, Um 2, On 3, Ee 4, Pal 5, Mon 6 }
    /// The second rune: the elemental influence.
    Element { Ya 2, Vi 3, Oh 4, Ful 5, Des 6, Zo 7 }
    /// The third rune: the form that the spell takes.
    Form { Ven 4, Ew 5, Kath 6, Ir 7, Bro 7, Gor 9 }
    /// The fourth rune: the class or alignment.
    Class { Ku 2, Ros 2, Dain 3, Neta 4, Ra 6, Sar 7 }
}

impl Power {
    /// 1 for Lo up to 6 for Mon.
    pub const fn level(self) -> u32 {
        self as u32 + 1
    }
}

impl Rune {
    /// All 24 runes, row by row.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Row::ALL.into_iter().flat_map(Row::runes)
    }

    /// The row that the rune stands in.
    pub const fn row(self) -> Row {
        self.row
    }

    /// The rune's name, such as `Ful`.
    pub fn name(self) -> &'static str {
        RUNES[self.row as usize][usize::from(self.column)].0
    }

    /// The rune's cost at the lowest power.
    pub const fn base(self) -> u32 {
        RUNES[self.row as usize][self.column as usize].1 as u32
    }

    /// The mana that the rune takes in a spell of this power. The game rounds each rune down.
    pub const fn cost(self, power: Power) -> u32 {
        match self.row() {
            Row::Power => self.base(),
            _ => (power.level() + 1) * self.base() / 2,
        }
    }
}

impl fmt::Display for Rune {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Rune {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

crate::text::serialize_as_text!(Rune);
