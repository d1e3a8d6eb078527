//! `kiebitz dm spells`.

use kiebitz::dm::{Caster, Kind, Power, Skill, Spell};
use serde_json::json;

use super::flags::{BookFlags, named, refusal, set};
use crate::output::{Console, Done, Table};

/// The spellbook, with the cost at each power
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kiebitz dm spells --depth 2
  kiebitz dm spells potion --mana 15
  kiebitz dm spells oh ew --game dm2")]
pub struct Args {
    /// Part of a name, the first runes after the power, or a kind
    #[arg(value_name = "SEARCH")]
    search: Vec<String>,

    /// Only this kind: potion, projectile, summon, map or other
    #[arg(long)]
    kind: Option<String>,

    /// Only this class or hidden skill, such as priest or fire
    #[arg(long)]
    skill: Option<String>,

    /// Only what this much mana pays for without a rest
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    mana: Option<i64>,

    #[command(flatten)]
    book: BookFlags,
}

impl Args {
    pub fn run(self, console: &mut Console) -> Done {
        let (book, search) = (self.book.book()?, self.search.join(" "));
        let kind = self.kind.as_deref().map(named::<Kind>).transpose()?;
        let skill = self.skill.as_deref().map(named::<Skill>).transpose()?;
        let in_range = |_, mana| Caster::new(0)?.with_mana(mana).map(|_| mana);
        let mana = set(u32::MAX, "mana", self.mana, in_range)?;
        let mut spells = match search.trim() {
            "" => book.spells().collect(),
            _ => book.search(&search).map_err(|faults| refusal(&faults, &search))?,
        };
        spells.retain(|spell| {
            kind.is_none_or(|kind| kind == spell.kind)
                && skill.is_none_or(|skill| [spell.skill, spell.skill.class()].contains(&skill))
                && costs(spell)[0] <= mana
        });
        if console.json {
            let entry = |spell: &Spell| {
                let mut entry = json!(spell);
                entry["costs"] = json!(costs(spell));
                entry
            };
            console.out.json(&json!({ "spells": spells.iter().map(entry).collect::<Vec<_>>() }));
        } else if spells.is_empty() {
            console.out.line("No spell fits.");
        } else {
            console.out.line(table(&spells, mana));
            let caveats = spells.iter().filter_map(|spell| Some((spell, spell.caveat?)));
            for (index, (spell, caveat)) in caveats.enumerate() {
                let gap = if index == 0 { "\n" } else { "" };
                console.out.line(format_args!("{gap}* {spell}: {caveat}"));
            }
        }
        Ok(())
    }
}

fn costs(spell: &Spell) -> [u32; 6] {
    Power::ALL.map(|power| spell.at(power).cost())
}

fn table(spells: &[Spell], mana: u32) -> Table {
    let mut table = Table::new("<<<<>>>>>>>");
    let headings = ["spell", "runes", "kind", "skill", "difficulty"].map(String::from);
    table.row(headings.into_iter().chain(Power::ALL.map(|power| power.to_string())));
    table.rule();
    for spell in spells {
        let cells = [
            format!("{spell}{}", if spell.caveat.is_some() { " *" } else { "" }),
            spell.formula.to_string(),
            spell.kind.to_string(),
            spell.skill.to_string(),
            spell.difficulty.map_or("?".to_owned(), |difficulty| difficulty.to_string()),
        ];
        let shown = |cost: u32| if cost <= mana { cost.to_string() } else { "-".to_owned() };
        table.row(cells.into_iter().chain(costs(spell).map(shown)));
    }
    table
}
