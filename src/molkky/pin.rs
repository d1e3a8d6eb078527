//! The twelve pins.

use std::fmt;

use crate::text::write_joined;

/// A pin, numbered 1 to 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Pin(u8);

/// The pins as they are set up, from the back row's left to the front row's right.
const FORMATION: [u8; 12] = [7, 9, 8, 5, 11, 12, 6, 3, 10, 4, 1, 2];

impl Pin {
    /// The pin with this number, if there is one.
    pub fn new(number: u8) -> Option<Self> {
        (1..=12).contains(&number).then_some(Self(number))
    }

    /// The pins in the order of their numbers.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..=12).map(Self)
    }

    /// The pins as they are set up: the rows from the back, each from the left.
    pub fn formation() -> [Vec<Self>; 4] {
        let mut pins = FORMATION.into_iter().map(Self);
        [3, 4, 3, 2].map(|length| pins.by_ref().take(length).collect())
    }

    /// The number on the pin.
    pub fn number(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Pin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A set of pins, such as those that a throw felled. It prints as `7+9`, or as `x` when empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pins(u16);

impl Pins {
    /// No pin.
    pub const EMPTY: Self = Self(0);

    /// The pins of a mask from 0 to 4095. From the highest bit down they are
    /// 7 9 8 5 11 12 6 3 10 4 1 2, the formation read from the back row to the front.
    #[inline]
    pub fn from_mask(mask: u16) -> Option<Self> {
        (mask < 1 << 12).then_some(Self(mask))
    }

    /// The inverse of [`from_mask`](Self::from_mask).
    pub fn mask(self) -> u16 {
        self.0
    }

    fn bit(pin: Pin) -> u16 {
        FORMATION.iter().fold(0, |mask, &number| mask << 1 | u16::from(number == pin.0))
    }

    /// Whether `pin` is in the set.
    pub fn contains(self, pin: Pin) -> bool {
        self.0 & Self::bit(pin) != 0
    }

    /// Adds a pin, and says whether it is new.
    pub fn insert(&mut self, pin: Pin) -> bool {
        let is_new = !self.contains(pin);
        self.0 |= Self::bit(pin);
        is_new
    }

    /// How many pins there are.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is no pin.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The pins in the order of their numbers.
    pub fn iter(self) -> impl Iterator<Item = Pin> + Clone {
        Pin::all().filter(move |&pin| self.contains(pin))
    }

    /// What felling these pins scores: one pin its number, several their count.
    #[inline]
    pub fn points(self) -> u8 {
        const POINTS: [u8; 1 << 12] = {
            let mut points = [0; 1 << 12];
            let mut mask = 0usize;
            while mask < points.len() {
                points[mask] = match mask.count_ones() {
                    1 => FORMATION[11 - mask.ilog2() as usize],
                    count => count as u8,
                };
                mask += 1;
            }
            points
        };
        POINTS[usize::from(self.0) % POINTS.len()]
    }
}

impl FromIterator<Pin> for Pins {
    fn from_iter<I: IntoIterator<Item = Pin>>(pins: I) -> Self {
        Self(pins.into_iter().fold(0, |mask, pin| mask | Self::bit(pin)))
    }
}

impl fmt::Display for Pins {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() { f.pad("x") } else { write_joined(f, self.iter(), "+") }
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Pins {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Pin {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(u8::deserialize(deserializer)?)
            .ok_or_else(|| serde::de::Error::custom("the pins are numbered 1 to 12"))
    }
}
