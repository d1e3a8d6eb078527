//! The heroes in the Hall of Champions.

use std::fmt;

use super::tables::champions::{CHAMPIONS, Row};
use super::{Caster, Game, Skill};

/// One of the 24 heroes of the first game.
///
/// ```
/// use kiebitz::dm::{Champion, Skill};
///
/// let gothmog = "gothmog".parse::<Champion>()?.caster();
/// assert_eq!((gothmog.level(Skill::Wizard), gothmog.level(Skill::Fire)), (5, 4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Champion(&'static Row);

impl Champion {
    /// All of them, by name.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        CHAMPIONS.iter().map(Self)
    }

    /// The name, such as `Halk`.
    pub fn name(self) -> &'static str {
        self.0.0
    }

    /// What follows the name, such as `the Barbarian`. It may be empty.
    pub fn epithet(self) -> &'static str {
        self.0.1
    }

    /// The values at the start: resurrected, and without items.
    pub fn caster(self) -> Caster {
        let &(_, _, mana, wisdom, priest, wizard) = self.0;
        let beginner = Caster::new(wisdom).and_then(|caster| caster.with_mana(mana));
        let mut caster = beginner.expect("the table's values are in range");
        let hidden = Skill::ALL.into_iter().filter(|skill| skill.is_hidden());
        for (skill, experience) in hidden.zip([priest, wizard].concat()) {
            caster.earn(Game::Dm, skill, experience.into());
        }
        caster
    }
}

impl fmt::Display for Champion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

crate::text::serialize_as_text!(Champion);
