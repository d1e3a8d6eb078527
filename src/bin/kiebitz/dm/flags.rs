//! The flags that say which game is played and who casts.

use std::str::FromStr;

use kiebitz::dm::{Caster, Champion, Game, MagicCause, Skill, Spellbook, Title};
use kiebitz::text::{Cause, Faults};

use crate::line_command::ARGUMENTS;
use crate::output::{Message, Stop};

#[derive(clap::Args)]
pub struct GameFlag {
    /// The game: Dungeon Master, Chaos Strikes Back or Dungeon Master II
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    game: GameName,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum GameName {
    #[default]
    Dm,
    Csb,
    Dm2,
}

impl GameFlag {
    pub fn book(&self) -> Spellbook {
        Spellbook::new(match self.game {
            GameName::Dm => Game::Dm,
            GameName::Csb => Game::Csb,
            GameName::Dm2 => Game::Dm2,
        })
    }
}

#[derive(clap::Args)]
pub struct BookFlags {
    #[command(flatten)]
    game: GameFlag,

    /// Hide the spells whose scrolls lie deeper than this; the Hall of Champions is 0
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub depth: Option<i64>,
}

impl BookFlags {
    pub fn book(&self) -> Result<Spellbook, Stop> {
        Ok(set(self.game.book(), "depth", self.depth, Spellbook::to_depth)?)
    }
}

#[derive(clap::Args)]
pub struct CasterFlags {
    /// One of the 24 heroes, with their starting values unless other flags change them
    #[arg(long, value_name = "NAME")]
    champion: Option<String>,

    /// The level of the skill in question, which for most spells is a hidden one
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    level: Option<i64>,

    /// The class's title on screen, such as journeyman, in place of the level
    #[arg(long, conflicts_with = "level")]
    title: Option<String>,

    /// The current wisdom
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    wisdom: Option<i64>,

    /// The pool: the mana when fully rested
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    mana: Option<i64>,
}

impl CasterFlags {
    pub fn champion(&self) -> Result<Option<Champion>, Stop> {
        self.champion.as_deref().map(named).transpose()
    }

    pub fn title(&self) -> Result<Option<Title>, Stop> {
        self.title.as_deref().map(named).transpose()
    }

    pub fn has_level(&self) -> bool {
        self.level.is_some()
    }

    pub fn has_numbers(&self) -> bool {
        self.level.or(self.wisdom).or(self.mana).is_some()
    }

    /// The caster at the worst and at the best level of `skill` that the flags allow.
    pub fn casters(&self, skill: Skill) -> Result<Option<[Caster; 2]>, Stop> {
        self.casters_from(self.champion()?, skill)
    }

    pub fn casters_from(
        &self,
        champion: Option<Champion>,
        skill: Skill,
    ) -> Result<Option<[Caster; 2]>, Stop> {
        let title = self.title()?;
        let start = champion.map_or_else(|| Caster::new(0), |hero| Ok(hero.caster()));
        let (mut caster, mut errors) = (start.expect("no wisdom at all is in range"), Vec::new());
        let mut apply = |flag, number, change: &dyn Fn(Caster, u32) -> _| match set(
            caster, flag, number, change,
        ) {
            Ok(changed) => caster = changed,
            Err(error) => errors.push(*error),
        };
        apply("level", self.level, &|it, level| it.with_level(skill, level));
        apply("wisdom", self.wisdom, &Caster::with_wisdom);
        apply("mana", self.mana, &Caster::with_mana);
        if !errors.is_empty() {
            return Err(Stop::Refused(errors));
        }
        let at = |level| caster.with_level(skill, level).expect("a title's levels are in range");
        let casters = match title.map(|title| title.levels(skill).into_inner()) {
            Some((least, most)) => [least, most].map(at),
            None => [caster; 2],
        };
        let has_level = self.has_level() || title.is_some();
        if champion.is_some() || has_level && self.wisdom.is_some() {
            Ok(Some(casters))
        } else if has_level || self.has_numbers() {
            Err(caster_missing())
        } else {
            Ok(None)
        }
    }
}

pub fn caster_missing() -> Stop {
    let text = "say who casts: --champion, or --wisdom with --level or --title";
    Message::error("caster-missing", text).into()
}

/// Applies a flag's number, if it was given. The library knows the range.
pub fn set<T>(
    value: T,
    flag: &str,
    number: Option<i64>,
    apply: impl FnOnce(T, u32) -> Result<T, MagicCause>,
) -> Result<T, Box<Message>> {
    let Some(number) = number else { return Ok(value) };
    apply(value, number.try_into().unwrap_or(u32::MAX))
        .map_err(|cause| Message::error(cause.code(), format!("--{flag} {number}: {cause}")).into())
}

pub fn named<T: FromStr<Err = Faults<MagicCause>>>(text: &str) -> Result<T, Stop> {
    text.parse().map_err(|faults| refusal(&faults, text))
}

pub fn refusal(faults: &Faults<MagicCause>, text: &str) -> Stop {
    Stop::Refused(Message::all_of(faults, text, ARGUMENTS, 1))
}
