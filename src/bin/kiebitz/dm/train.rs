//! `kiebitz dm train`.

use kiebitz::dm::report::TrainReport;
use kiebitz::dm::{Game, Plan, Skill, Title, Trainer};
use kiebitz::text::Cause;

use super::flags::{BookFlags, CasterFlags, caster_missing, named};
use super::numbers::percent;
use crate::output::{Console, Done, Message, Stop, Table, decimal};

/// What to practise, to reach a level for the least mana
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kiebitz dm train fire --champion Tiggy --to 6
  kiebitz dm train priest --level 2 --wisdom 45 --mana 12 --to journeyman --no-flask")]
pub struct Args {
    /// A class (priest, wizard) or a hidden skill (heal, defend, fire, air, earth, water)
    skill: String,

    /// The level to reach, or its title [default: the next level]
    #[arg(long, value_name = "LEVEL", allow_negative_numbers = true)]
    to: Option<String>,

    /// Practise no potions
    #[arg(long)]
    no_flask: bool,

    /// Show the experience behind each stage
    #[arg(short, long)]
    explain: bool,

    #[command(flatten)]
    caster: CasterFlags,

    #[command(flatten)]
    book: BookFlags,
}

const LEFT_OUT: &str = "\
Left out, and all in your favour: deeper maps multiply experience, a fight doubles it,
some of it counts twice for a while, and new levels bring mana. Time to rest is not counted.";

impl Args {
    pub fn run(self, console: &mut Console) -> Done {
        let book = self.book.book()?;
        let skill = named::<Skill>(&self.skill)?;
        let caster = *self.caster.casters(skill)?.first().ok_or_else(caster_missing)?;
        let target = self.target()?.unwrap_or(caster.level(skill) + 1);
        let trainer = Trainer::new(book);
        let trainer = if self.no_flask { trainer.without_flask() } else { trainer };
        let report = TrainReport::new(trainer, &caster, skill, target).map_err(|cause| {
            let to = self.to.clone().unwrap_or(target.to_string());
            Message::error(cause.code(), format!("cannot train {skill} to {to}: {cause}"))
        })?;
        if console.json {
            console.out.json(&report);
            return Ok(());
        }
        let TrainReport { plan, from, to, .. } = &report;
        console.out.line(format_args!("{skill} from level {from} to {to}\n"));
        console.out.line(format_args!("{}\n", table(plan, self.explain)));
        let is_indirect = skill.is_hidden() && plan.stages.iter().any(|stage| stage.skill != skill);
        let notes = [
            (is_indirect, "Another skill of the class counts half, and is still the cheaper way."),
            (
                plan.stages.iter().any(|stage| stage.needs_flask),
                "Each potion needs an empty flask, so drink as you go; --no-flask plans without.",
            ),
            (caster.mana().is_none(), "The pool is taken to pay for any rune; --mana sets it."),
            (
                self.caster.title()?.is_some(),
                "It starts from the lowest level that the title allows.",
            ),
            (book.game() == Game::Dm2, "This game's experience for a failure is unverified."),
            (true, LEFT_OUT),
        ];
        notes.iter().filter(|(applies, _)| *applies).for_each(|(_, note)| console.out.line(note));
        Ok(())
    }

    /// The level that --to names, by its number or its title.
    fn target(&self) -> Result<Option<u32>, Stop> {
        let Some(text) = &self.to else { return Ok(None) };
        Ok(Some(match text.trim().parse::<i64>() {
            Ok(level) => level.try_into().unwrap_or(u32::MAX),
            Err(_) => named::<Title>(text)?.level(),
        }))
    }
}

fn table(plan: &Plan, explain: bool) -> Table {
    let mut table = Table::new(if explain { "><<<>>><" } else { "><<<>>>" });
    table.row(["level", "runes", "spell", "skill", "chance", "casts", "mana", "experience"]);
    table.rule();
    for stage in &plan.stages {
        let each = stage.experience;
        let earned = each * stage.casts;
        table.row([
            stage.level.to_string(),
            stage.runes.to_string(),
            stage.spell.to_owned(),
            stage.skill.to_string(),
            percent(Some(stage.chance)),
            decimal(stage.casts, 1),
            decimal(stage.mana, 0),
            format!("{earned:.0} at {each:.1} a cast, {:.1} a mana", earned / stage.mana),
        ]);
    }
    table.rule();
    let casts = decimal(plan.casts, 1);
    let mana = decimal(plan.mana, 0);
    table.row(["", "on average", "", "", "", &casts, &mana]);
    table
}
