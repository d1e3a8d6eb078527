//! `kiebitz dm champions`.

use kiebitz::dm::report::{ChampionsReport, RankingReport, TitleReport};
use kiebitz::dm::{Cast, Caster, Champion, Power, Skill, Spell, Title};

use super::flags::{CasterFlags, GameFlag, refusal};
use super::numbers::{percent, span};
use crate::output::{Console, Done, Message, Stop, Table};

/// The first game's 24 heroes with their hidden skills, and who casts a spell best
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kiebitz dm champions
  kiebitz dm champions um fireball
  kiebitz dm champions fireball --champion Wuuf --level 6 --mana 45
  kiebitz dm champions --title journeyman")]
pub struct Args {
    /// A spell to rank them for, with or without a power; or one champion's name
    #[arg(value_name = "SPELL")]
    spell: Vec<String>,

    #[command(flatten)]
    caster: CasterFlags,

    #[command(flatten)]
    game: GameFlag,
}

impl Args {
    pub fn run(self, console: &mut Console) -> Done {
        let text = self.spell.join(" ");
        let named = text.parse::<Champion>().ok();
        let chosen = named.or(self.caster.champion()?);
        let title = self.caster.title()?;
        let has_spell = named.is_none() && !text.trim().is_empty();
        if chosen.is_none() && (self.caster.has_numbers() || title.is_some() && has_spell) {
            let text = "say whose values these are, with --champion";
            return Err(Message::error("champion-missing", text).into());
        }
        if has_spell {
            let (power, spell) = self.read_spell(&text)?;
            self.compare(spell, power, chosen, console)
        } else if let Some(title) = title {
            show_title(title, console);
            Ok(())
        } else {
            self.list(chosen, console)
        }
    }

    fn read_spell(&self, text: &str) -> Result<(Option<Power>, Spell), Stop> {
        let book = self.game.book();
        // What comes near no spell may come near a champion's name.
        let (power, formula) =
            book.read(text).map_err(|faults| match text.parse::<Champion>() {
                Err(name) if faults[0].suggestion().is_none() && name[0].suggestion().is_some() => {
                    refusal(&name, text)
                }
                _ => refusal(&faults, text),
            })?;
        let Some(spell) = book.spell(formula) else {
            let hint =
                book.nearest(formula).map(|it| format!("; the nearest is {}, {it}", it.formula));
            let text = format!("{formula} is no spell{}", hint.unwrap_or_default());
            return Err(Message::error("unknown-spell", text).into());
        };
        Ok((power, spell))
    }

    /// Each champion's values at the worst: the table's, or for the chosen one what the flags say.
    fn champions(
        &self,
        chosen: Option<Champion>,
        skill: Skill,
    ) -> Result<Vec<(Champion, Caster)>, Stop> {
        let changed = match chosen {
            Some(_) => self.caster.casters_from(chosen, skill)?.first().copied(),
            None => None,
        };
        let with_values = |champion: Champion| match changed {
            Some(caster) if Some(champion) == chosen => (champion, caster),
            _ => (champion, champion.caster()),
        };
        Ok(Champion::all().map(with_values).collect())
    }

    fn list(&self, chosen: Option<Champion>, console: &mut Console) -> Done {
        if self.caster.has_level() {
            let text = "--level is the level of one spell's skill, so name the spell too";
            return Err(Message::error("spell-missing", text).into());
        }
        let mut champions = self.champions(chosen, Skill::Wizard)?;
        champions.retain(|&(champion, _)| chosen.is_none_or(|chosen| chosen == champion));
        let report = ChampionsReport::new(champions);
        if console.json {
            console.out.json(&report);
        } else {
            console.out.line(format_args!("{}\n\n{HIDDEN_SKILLS}", values_table(&report)));
        }
        Ok(())
    }

    fn compare(
        &self,
        spell: Spell,
        power: Option<Power>,
        chosen: Option<Champion>,
        console: &mut Console,
    ) -> Done {
        let report = RankingReport::new(spell, power, self.champions(chosen, spell.skill)?);
        let out = &mut console.out;
        if console.json {
            out.json(&report);
            return Ok(());
        }
        let titled = chosen.zip(self.caster.title()?);
        out.line(format_args!("{spell} ({}), the first game's best caster first\n", spell.formula));
        out.line(format_args!("{}\n", ranking_table(&report, spell.skill, titled)));
        out.line("* has to rest between runes; - cannot pay for a rune");
        if titled.is_some() {
            out.line("For a range of levels, the chances are those of the lower.");
        }
        Ok(())
    }
}

const HIDDEN_SKILLS: &str = "\
At the start of the first game. It shows only PRIEST and WIZARD; most spells use a hidden skill.";

fn values_table(report: &ChampionsReport) -> Table {
    let heading = |skill: Skill| {
        let name = skill.to_string();
        if skill.is_hidden() { name } else { name.to_uppercase() }
    };
    let mut table = Table::new("<>>>>>>>>>>>>");
    let headings = ["champion", "mana", "wisdom"].map(String::from);
    table.row(headings.into_iter().chain(Skill::ALL.map(heading)));
    table.rule();
    for hero in report.champions.iter().map(|entry| &entry.hero) {
        let cells = [hero.name.clone(), hero.mana.to_string(), hero.wisdom.to_string()];
        table.row(cells.into_iter().chain(hero.levels.values().map(u32::to_string)));
    }
    table
}

/// `titled` is the champion of whom only a title is known.
fn ranking_table(report: &RankingReport, skill: Skill, titled: Option<(Champion, Title)>) -> Table {
    let mut table = Table::new("<>>>>>>>>>");
    let headings = ["champion", &skill.to_string(), "wisdom", "mana"].map(String::from);
    let powers = report.champions[0].casts.iter().map(|cast| format!("{} ", cast.runes.power()));
    table.row(headings.into_iter().chain(powers));
    table.rule();
    for ranked in &report.champions {
        let levels = match titled {
            Some((champion, title)) if champion == ranked.name => {
                title.levels(skill).into_inner().into()
            }
            _ => [ranked.casts[0].level.unwrap_or_default(); 2],
        };
        let cells = [
            ranked.name.to_string(),
            span(levels),
            ranked.wisdom.to_string(),
            ranked.mana.unwrap_or_default().to_string(),
        ];
        table.row(cells.into_iter().chain(ranked.casts.iter().map(cell)));
    }
    table
}

fn cell(cast: &Cast) -> String {
    if !cast.payable {
        return "- ".to_owned();
    }
    let rests = cast.payments.iter().any(|payment| payment.rest_first);
    percent(cast.chance) + if rests { "*" } else { " " }
}

fn show_title(title: Title, console: &mut Console) {
    let report = TitleReport::new(title);
    if console.json {
        return console.out.json(&report);
    }
    let class = format!("{title} is class level {}.", report.level);
    let hidden = span(report.hidden_levels);
    console.out.line(format_args!(
        "{class} Each hidden skill of that class is at level {hidden}, items aside."
    ));
}
