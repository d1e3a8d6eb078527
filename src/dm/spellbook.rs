//! The spells that a player may know, and how to find one.

use std::cmp::Reverse;

use super::words::letters;
use super::{Formula, Game, Incantation, Kind, MagicCause, Power, Rune, Spell, notation};
use crate::text::{Fault, Faults, nearest};

/// The spells of a game, or those of them whose scrolls the party can have found.
///
/// ```
/// use kiebitz::dm::{Game, Power, Spellbook};
///
/// let book = Spellbook::new(Game::Dm);
/// assert_eq!(book.read("um fireball")?, (Some(Power::Um), "Ful Ir".parse()?));
/// assert_eq!(book.to_depth(1)?.spells().count(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Spellbook {
    game: Game,
    depth: Option<u32>,
}

impl Spellbook {
    /// The last map of the first game. The Hall of Champions is 0.
    pub const DEEPEST: u32 = 13;

    /// Every spell of the game.
    pub fn new(game: Game) -> Self {
        Self { game, depth: None }
    }

    /// Hides the spells whose scrolls lie deeper, and those that have no scroll.
    ///
    /// # Errors
    /// For any game but the first, and past [`Self::DEEPEST`].
    pub fn to_depth(self, depth: u32) -> Result<Self, MagicCause> {
        match self.game {
            Game::Dm if depth <= Self::DEEPEST => Ok(Self { depth: Some(depth), ..self }),
            Game::Dm => Err(MagicCause::DepthOutOfRange { most: Self::DEEPEST }),
            game => Err(MagicCause::DepthsUnknown { game }),
        }
    }

    /// The game.
    pub fn game(self) -> Game {
        self.game
    }

    /// The spells in the order of their runes.
    pub fn spells(self) -> impl Iterator<Item = Spell> + Clone {
        let is_found = move |spell: &Spell| {
            self.depth.is_none_or(|reached| spell.depth.is_some_and(|depth| depth <= reached))
        };
        Spell::all(self.game).filter(is_found)
    }

    /// The spell that these runes cast.
    pub fn spell(self, formula: Formula) -> Option<Spell> {
        self.spells().find(|spell| spell.formula == formula)
    }

    /// The spell that differs in the fewest runes, and among those the one that starts most alike.
    pub fn nearest(self, formula: Formula) -> Option<Spell> {
        let typed: Vec<Rune> = formula.runes().collect();
        self.spells().min_by_key(|spell| {
            let runes: Vec<Rune> = spell.formula.runes().collect();
            let shared_start = typed.iter().zip(&runes).take_while(|(a, b)| a == b).count();
            let is_unverified = spell.difficulty.is_none();
            (strsim::generic_levenshtein(&typed, &runes), is_unverified, Reverse(shared_start))
        })
    }

    /// Reads an optional power, then runes or a spell's name, or enough of the name to tell it.
    ///
    /// # Errors
    /// For runes out of order, and for a name that fits no spell or several.
    pub fn read(self, text: &str) -> Result<(Option<Power>, Formula), Faults<MagicCause>> {
        let (power, rest) = notation::split_power(text);
        let name = &text[rest..];
        let runes = match power {
            Some(_) => text.parse().map(Incantation::formula),
            None => text.parse(),
        };
        let faults = match runes {
            Ok(formula) => return Ok((power, formula)),
            Err(faults) if letters(name).is_empty() => return Err(faults.convert()),
            Err(faults) => faults,
        };
        let named = self.named(name);
        let exact = named.iter().find(|spell| letters(spell.name) == letters(name));
        if let (Some(spell), _) | (_, [spell]) = (exact, &named[..]) {
            return Ok((power, spell.formula));
        }
        if notation::has_rune(name) {
            return Err(faults.convert());
        }
        let cause = self.why_not_one(name, &named);
        let mut fault = Fault::new(text, 1, rest..text.trim_end().len(), cause);
        if *fault.cause() == MagicCause::UnknownSpell {
            fault.suggest(self.nearest_name(name));
        }
        Err(fault.into())
    }

    /// The spells of a kind, those that start with some runes, or those with some words in their name.
    ///
    /// # Errors
    /// For a text that is none of these.
    pub fn search(self, text: &str) -> Result<Vec<Spell>, Faults<MagicCause>> {
        if let Ok(kind) = text.parse::<Kind>() {
            return Ok(self.spells().filter(|spell| spell.kind == kind).collect());
        }
        let name = &text[notation::split_power(text).1..];
        let named = self.named(name);
        if !named.is_empty() && name.parse::<Formula>().is_err() {
            return Ok(named);
        }
        let start: Vec<Rune> = self.read(text)?.1.runes().collect();
        let starts_so = |spell: &Spell| spell.formula.runes().take(start.len()).eq(start.clone());
        Ok(self.spells().filter(starts_so).collect())
    }

    /// Why `name`, which fits all of `spells`, does not tell one spell.
    fn why_not_one(self, name: &str, spells: &[Spell]) -> MagicCause {
        if !spells.is_empty() {
            let spells = spells.iter().map(|spell| spell.name).collect();
            return MagicCause::AmbiguousSpell { spells };
        }
        // A spell of this game that lies too deep is not given away.
        let has_it = |game| !Self::new(game).named(name).is_empty();
        match Game::all().find(|&game| has_it(game)) {
            Some(found) if !has_it(self.game) => {
                MagicCause::SpellOfAnotherGame { game: self.game, found }
            }
            _ => MagicCause::UnknownSpell,
        }
    }

    /// The spell or rune that `name` most likely is a slip for.
    fn nearest_name(self, name: &str) -> Option<&'static str> {
        let mut names = self.spells().map(|spell| spell.name);
        let as_a_whole = nearest(name, names.clone().chain(Rune::all().map(Rune::name)));
        as_a_whole.or_else(|| names.find(|known| nearest(name, known.split(' ')).is_some()))
    }

    /// The spells whose name goes on like `text` from the start of one of its words.
    fn named(self, text: &str) -> Vec<Spell> {
        let typed = letters(text);
        let fits = |spell: &Spell| {
            let starts = spell.name.match_indices(char::is_uppercase);
            starts.map(|(at, _)| letters(&spell.name[at..])).any(|rest| rest.starts_with(&typed))
        };
        self.spells().filter(|spell| typed.len() >= 3 && fits(spell)).collect()
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Spellbook {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(serde::Deserialize)]
        struct Unchecked {
            game: Game,
            depth: Option<u32>,
        }

        let Unchecked { game, depth } = Unchecked::deserialize(deserializer)?;
        let book = Self::new(game);
        depth.map_or(Ok(book), |depth| book.to_depth(depth)).map_err(serde::de::Error::custom)
    }
}
