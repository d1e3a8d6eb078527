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

    /// Nobody, the caster, or with a title the caster at the worst and at the best level of `skill`.
    pub fn casters(&self, skill: Skill) -> Result<Vec<Caster>, Stop> {
        self.casters_from(self.champion()?, skill)
    }

    pub fn casters_from(
        &self,
        champion: Option<Champion>,
        skill: Skill,
    ) -> Result<Vec<Caster>, Stop> {
        let title = self.title()?;
        let start = match champion {
            Some(champion) => champion.caster(),
            None => Caster::new(0).expect("no wisdom at all is in range"),
        };
        let caster = self.with_numbers(start, skill)?;
        let has_level = self.has_level() || title.is_some();
        if champion.is_some() || has_level && self.wisdom.is_some() {
            Ok(title.map_or(vec![caster], |title| caster.under_title(skill, title).into()))
        } else if has_level || self.has_numbers() {
            Err(caster_missing())
        } else {
            Ok(Vec::new())
        }
    }

    /// Applies --level, --wisdom and --mana, or names all of them that are out of range.
    fn with_numbers(&self, mut caster: Caster, skill: Skill) -> Result<Caster, Stop> {
        type Change<'a> = &'a dyn Fn(Caster, u32) -> Result<Caster, MagicCause>;
        let flags: [(&str, Option<i64>, Change); 3] = [
            ("level", self.level, &|caster, level| caster.with_level(skill, level)),
            ("wisdom", self.wisdom, &Caster::with_wisdom),
            ("mana", self.mana, &Caster::with_mana),
        ];
        let mut errors = Vec::new();
        for (flag, number, change) in flags {
            match set(caster, flag, number, change) {
                Ok(changed) => caster = changed,
                Err(error) => errors.push(*error),
            }
        }
        if errors.is_empty() { Ok(caster) } else { Err(Stop::Refused(errors)) }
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
