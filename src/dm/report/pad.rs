//! The game's panel of runes, pressed one by one.

use crate::dm::rune::Columns;
use crate::dm::{Cast, Caster, Incantation, Power, Row, Rune, RuneCause, Spell, Spellbook};

/// What the runes so far come to, and what can be pressed next.
///
/// ```
/// use kiebitz::dm::{Game, Power, Row, Spellbook, report::PadReport};
///
/// let pad = PadReport::new(Spellbook::new(Game::Dm), &[Power::Um.into()], None)?;
/// assert_eq!((pad.mana, pad.row), (2, Row::Element));
/// assert_eq!((pad.keys[3].rune.name(), pad.keys[3].mana), ("Ful", 7));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct PadReport {
    /// The cost so far.
    pub mana: u32,
    /// The row that is on offer. As in the game, the powers are back after the fourth rune.
    pub row: Row,
    /// Its runes from left to right.
    pub keys: [PadKey; 6],
    /// The try, from the second rune on. Without `spell`, all but its cost may give away a spell
    /// that the book still hides.
    pub cast: Option<Cast>,
    /// The spell, if the book has it.
    pub spell: Option<Spell>,
    /// Otherwise, from the second rune on, the book's nearest spell.
    pub nearest: Option<Spell>,
}

/// A rune that can be pressed next.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct PadKey {
    /// The rune.
    pub rune: Rune,
    /// What it would cost.
    pub mana: u32,
    /// The runes on the pad afterwards.
    pub leads_to: Vec<Rune>,
}

impl PadReport {
    /// The pad with none to four runes on it.
    ///
    /// # Errors
    /// For runes out of order.
    pub fn new(
        book: Spellbook,
        pressed: &[Rune],
        caster: Option<&Caster>,
    ) -> Result<Self, RuneCause> {
        let columns = in_order(pressed)?;
        // A power rune costs the same at every power, so Lo does for an empty pad.
        let power = columns.get(Row::Power).map_or(Power::Lo, Power::beside);

        let kept = if pressed.len() < Row::ALL.len() { pressed } else { &[] };
        let row = Row::ALL[kept.len()];
        let key = |rune: Rune| PadKey {
            rune,
            mana: rune.cost(power),
            leads_to: [kept, &[rune]].concat(),
        };

        let runes = Incantation::read_off(columns);
        let formula = runes.map(Incantation::formula);
        let spell = formula.and_then(|formula| book.spell(formula));
        Ok(Self {
            mana: columns.cost(power),
            row,
            keys: row.runes().map(key),
            cast: runes.map(|runes| Cast::new(book.game(), runes, caster)),
            spell,
            nearest: formula.filter(|_| spell.is_none()).and_then(|formula| book.nearest(formula)),
        })
    }
}

fn in_order(pressed: &[Rune]) -> Result<Columns, RuneCause> {
    let mut columns = Columns::NONE;
    for (due, &rune) in pressed.iter().enumerate() {
        if rune.row() as usize != due {
            return Err(RuneCause::misplaced(rune, due));
        }
        columns = columns.with(rune);
    }
    Ok(columns)
}
