//! `kiebitz dm train`.

use kiebitz::dm::{Game, Plan, Skill, Title, Trainer};
use kiebitz::text::Cause;
use serde_json::json;

use super::flags::{BookFlags, CasterFlags, caster_missing, named};
use super::percent;
use crate::output::{Console, Done, Message, Table};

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
        let (book, skill) = (self.book.book()?, named::<Skill>(&self.skill)?);
        let [caster, _] = self.caster.casters(skill)?.ok_or_else(caster_missing)?;
        let target = match self.to.as_deref().map(|text| (text, text.trim().parse::<i64>())) {
            None => caster.level(skill) + 1,
            Some((_, Ok(level))) => level.try_into().unwrap_or(u32::MAX),
            Some((title, Err(_))) => named::<Title>(title)?.level(),
        };
        let trainer = Trainer::new(book);
        let trainer = if self.no_flask { trainer.without_flask() } else { trainer };
        let plan = trainer.plan(&caster, skill, target).map_err(|cause| {
            let to = self.to.as_deref().map_or(target.to_string(), str::to_owned);
            Message::error(cause.code(), format!("cannot train {skill} to {to}: {cause}"))
        })?;
        if console.json {
            let mut answer = json!(plan);
            (answer["from"], answer["to"]) = (caster.level(skill).into(), target.into());
            console.out.json(&answer);
            return Ok(());
        }
        let from = caster.level(skill);
        console.out.line(format_args!(
            "{skill} from level {from} to {target}\n\n{}\n",
            table(&plan, self.explain)
        ));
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
}

fn table(plan: &Plan, explain: bool) -> Table {
    let mut table = Table::new(if explain { "><<<>>><" } else { "><<<>>>" });
    table.row(["level", "runes", "spell", "skill", "chance", "casts", "mana", "experience"]);
    table.rule();
    let sums = |casts: f64, mana: f64| [format!("{casts:.1}"), format!("{mana:.0}")];
    for stage in &plan.stages {
        let ([casts, mana], chance) = (sums(stage.casts, stage.mana), percent(Some(stage.chance)));
        let (each, rate) = (stage.experience, stage.experience * stage.casts / stage.mana);
        let sum = format!("{:.0} at {each:.1} a cast, {rate:.1} a mana", each * stage.casts);
        table.add(&[
            &stage.level,
            &stage.runes,
            &stage.spell,
            &stage.skill,
            &chance,
            &casts,
            &mana,
            &sum,
        ]);
    }
    table.rule();
    let [casts, mana] = sums(plan.casts, plan.mana);
    table.row(["", "on average", "", "", "", &casts, &mana]);
    table
}
