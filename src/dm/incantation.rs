//! Runes in a legal order, and what they cost.

use std::{fmt, iter::once};

use super::{Class, Element, Form, Power, Row, Rune, rune::Columns};
use crate::text::write_joined;

/// The one to three runes after the power. They alone decide which spell is cast.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Formula(Columns);

impl Formula {
    /// All 258 formulas, whether or not they are spells.
    pub fn all() -> impl Iterator<Item = Self> {
        Element::ALL.into_iter().flat_map(|element| {
            let with_form = move |form| {
                once((element, form).into())
                    .chain(Class::ALL.map(|class| (element, form, class).into()))
            };
            once(element.into()).chain(Form::ALL.into_iter().flat_map(with_form))
        })
    }

    /// The caller has seen to it that no row is skipped.
    #[inline]
    pub(super) fn read_off(columns: Columns) -> Option<Self> {
        columns.get(Row::Element).map(|_| Self(columns.without_power()))
    }

    /// The runes in the order in which they are pressed.
    pub fn runes(self) -> impl Iterator<Item = Rune> + Clone {
        Row::ALL.into_iter().filter_map(move |row| self.0.get(row))
    }
}

impl From<Element> for Formula {
    fn from(element: Element) -> Self {
        Self(Columns::NONE.with(element))
    }
}

impl From<(Element, Form)> for Formula {
    fn from((element, form): (Element, Form)) -> Self {
        Self(Columns::NONE.with(element).with(form))
    }
}

impl From<(Element, Form, Class)> for Formula {
    fn from((element, form, class): (Element, Form, Class)) -> Self {
        Self(Columns::NONE.with(element).with(form).with(class))
    }
}

impl fmt::Debug for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.runes()).finish()
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_joined(f, self.runes(), " ")
    }
}

/// A power rune and a [`Formula`]: what a champion speaks, whether or not it does anything.
///
/// ```
/// use kiebitz::dm::Incantation;
///
/// let cure_poison: Incantation = "Pal Vi Bro".parse()?;
/// assert_eq!(cure_poison.cost(), 5 + 9 + 21);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Incantation {
    power: Power,
    formula: Formula,
}

impl Incantation {
    /// Takes an element, or a tuple of the runes that follow the power.
    pub fn new(power: Power, formula: impl Into<Formula>) -> Self {
        Self { power, formula: formula.into() }
    }

    /// The caller has seen to it that no row is skipped.
    #[inline]
    pub(super) fn read_off(columns: Columns) -> Option<Self> {
        Some(Self::new(Power::beside(columns.get(Row::Power)?), Formula::read_off(columns)?))
    }

    /// The first rune.
    pub fn power(self) -> Power {
        self.power
    }

    /// The runes after the power.
    pub fn formula(self) -> Formula {
        self.formula
    }

    /// The runes in the order in which they are pressed.
    pub fn runes(self) -> impl Iterator<Item = Rune> + Clone {
        once(self.power.into()).chain(self.formula.runes())
    }

    /// The mana that all the runes take.
    #[inline]
    pub fn cost(self) -> u32 {
        self.formula.0.with(self.power).cost(self.power)
    }
}

impl fmt::Display for Incantation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_joined(f, self.runes(), " ")
    }
}

crate::text::serialize_as_text!(Formula, Incantation);
