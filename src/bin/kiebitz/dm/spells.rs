//! `kiebitz dm spells`.

use kiebitz::dm::report::{SpellEntry, SpellsReport};
use kiebitz::dm::{Power, SpellFilter};

use super::flags::{BookFlags, named, refusal, set};
use crate::output::{Console, Done, Out, Stop, Table};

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
        let book = self.book.book()?;
        let filter = self.filter()?;
        let search = self.search.join(" ");
        let found = match search.trim() {
            "" => book.spells().collect(),
            _ => book.search(&search).map_err(|faults| refusal(&faults, &search))?,
        };
        let report = SpellsReport::new(found.into_iter().filter(|&spell| filter.admits(spell)));
        if console.json {
            console.out.json(&report);
        } else if report.spells.is_empty() {
            console.out.line("No spell fits.");
        } else {
            console.out.line(table(&report, filter));
            print_caveats(&report, &mut console.out);
        }
        Ok(())
    }

    fn filter(&self) -> Result<SpellFilter, Stop> {
        let mut filter = SpellFilter::default();
        if let Some(kind) = &self.kind {
            filter = filter.of_kind(named(kind)?);
        }
        if let Some(skill) = &self.skill {
            filter = filter.of_skill(named(skill)?);
        }
        Ok(set(filter, "mana", self.mana, SpellFilter::within_mana)?)
    }
}

fn table(report: &SpellsReport, filter: SpellFilter) -> Table {
    let mut table = Table::new("<<<<>>>>>>>");
    let headings = ["spell", "runes", "kind", "skill", "difficulty"].map(String::from);
    table.row(headings.into_iter().chain(Power::ALL.map(|power| power.to_string())));
    table.rule();
    let shown = |cost| if filter.pays_for(cost) { cost.to_string() } else { "-".to_owned() };
    for SpellEntry { spell, costs, .. } in &report.spells {
        let cells = [
            format!("{spell}{}", if spell.caveat.is_some() { " *" } else { "" }),
            spell.formula.to_string(),
            spell.kind.to_string(),
            spell.skill.to_string(),
            spell.difficulty.map_or("?".to_owned(), |difficulty| difficulty.to_string()),
        ];
        table.row(cells.into_iter().chain(costs.map(shown)));
    }
    table
}

fn print_caveats(report: &SpellsReport, out: &mut Out) {
    let footnote = |SpellEntry { spell, .. }: &_| Some(format!("* {spell}: {}", spell.caveat?));
    let footnotes: Vec<_> = report.spells.iter().filter_map(footnote).collect();
    if !footnotes.is_empty() {
        out.line(format_args!("\n{}", footnotes.join("\n")));
    }
}
