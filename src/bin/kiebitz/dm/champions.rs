//! `kiebitz dm champions`.

use kiebitz::dm::{Cast, Caster, Champion, Power, Skill, Spell, Title};
use serde_json::{Map, json};

use super::flags::{CasterFlags, GameFlag, refusal};
use super::{percent, span};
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
        let (book, text) = (self.game.book(), self.spell.join(" "));
        let as_name = text.parse::<Champion>();
        let chosen = as_name.as_ref().ok().copied().or(self.caster.champion()?);
        let title = self.caster.title()?;
        let has_spell = as_name.is_err() && !text.trim().is_empty();
        if chosen.is_none() && (self.caster.has_numbers() || title.is_some() && has_spell) {
            let text = "say whose values these are, with --champion";
            return Err(Message::error("champion-missing", text).into());
        }
        if !has_spell {
            return match title {
                Some(title) => {
                    show_title(title, console);
                    Ok(())
                }
                None => self.list(chosen, console),
            };
        }
        let (power, formula) = book.read(&text).map_err(|faults| match as_name {
            Err(name) if faults[0].suggestion().is_none() && name[0].suggestion().is_some() => {
                refusal(&name, &text)
            }
            _ => refusal(&faults, &text),
        })?;
        let Some(spell) = book.spell(formula) else {
            let hint =
                book.nearest(formula).map(|it| format!("; the nearest is {}, {it}", it.formula));
            let text = format!("{formula} is no spell{}", hint.unwrap_or_default());
            return Err(Message::error("unknown-spell", text).into());
        };
        self.compare(spell, power, chosen, console)
    }

    /// A champion's values at the worst: the table's, or for the chosen one what the flags say.
    fn caster(
        &self,
        hero: Champion,
        chosen: Option<Champion>,
        skill: Skill,
    ) -> Result<Caster, Stop> {
        let changed =
            if Some(hero) == chosen { self.caster.casters_from(chosen, skill)? } else { None };
        Ok(changed.map_or_else(|| hero.caster(), |[worst, _]| worst))
    }

    fn list(&self, chosen: Option<Champion>, console: &mut Console) -> Done {
        if self.caster.has_level() {
            let text = "--level is the level of one spell's skill, so name the spell too";
            return Err(Message::error("spell-missing", text).into());
        }
        let mut table = Table::new("<>>>>>>>>>>>>");
        let headings = ["champion", "mana", "wisdom"].map(String::from);
        let heading = |skill: Skill| match skill.is_hidden() {
            true => skill.to_string(),
            false => skill.to_string().to_uppercase(),
        };
        table.row(headings.into_iter().chain(Skill::ALL.map(heading)));
        table.rule();
        let mut champions = Vec::new();
        for hero in Champion::all().filter(|&hero| chosen.is_none_or(|chosen| chosen == hero)) {
            let caster = self.caster(hero, chosen, Skill::Wizard)?;
            let (mana, wisdom) = (caster.mana().unwrap_or_default(), caster.wisdom());
            let numbers = [mana, wisdom].into_iter().chain(Skill::ALL.map(|it| caster.level(it)));
            table.row([hero.to_string()].into_iter().chain(numbers.map(|it| it.to_string())));
            let levels =
                Map::from_iter(Skill::ALL.map(|it| (it.to_string(), caster.level(it).into())));
            champions.push(json!({
                "name": hero, "epithet": hero.epithet(), "mana": mana, "wisdom": wisdom, "levels": levels,
            }));
        }
        match console.json {
            true => console.out.json(&json!({ "champions": champions })),
            false => console.out.line(format_args!(
                "{table}\n\nAt the start of the first game. It shows only PRIEST and WIZARD; most spells use a hidden skill."
            )),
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
        let powers = power.map_or(Power::ALL.to_vec(), |power| vec![power]);
        let mut ranking = Vec::new();
        for hero in Champion::all() {
            let caster = self.caster(hero, chosen, spell.skill)?;
            let cast = |&power| Cast::new(spell.game, spell.at(power), Some(&caster));
            ranking.push(((hero, caster), powers.iter().map(cast).collect()));
        }
        Cast::rank(&mut ranking);
        if console.json {
            let entry = |((hero, caster), casts): &((Champion, Caster), Vec<Cast>)| json!({ "name": hero, "mana": caster.mana(), "wisdom": caster.wisdom(), "casts": casts });
            let champions: Vec<_> = ranking.iter().map(entry).collect();
            console.out.json(&json!({ "spell": spell.name, "champions": champions }));
            return Ok(());
        }
        let mut table = Table::new("<>>>>>>>>>");
        let headings = ["champion", &spell.skill.to_string(), "wisdom", "mana"].map(String::from);
        table.row(headings.into_iter().chain(powers.iter().map(|power| format!("{power} "))));
        table.rule();
        let title = self.caster.title()?;
        for ((hero, caster), casts) in &ranking {
            let levels = title.filter(|_| Some(*hero) == chosen).map(|it| it.levels(spell.skill));
            let level = levels.map_or([caster.level(spell.skill); 2], |it| it.into_inner().into());
            let mana = caster.mana().unwrap_or_default();
            let cells =
                [hero.to_string(), span(level), caster.wisdom().to_string(), mana.to_string()];
            table.row(cells.into_iter().chain(casts.iter().map(cell)));
        }
        console.out.line(format_args!(
            "{spell} ({}), the first game's best caster first\n\n{table}\n",
            spell.formula
        ));
        console.out.line("* has to rest between runes; - cannot pay for a rune");
        if title.is_some() {
            console.out.line("For a range of levels, the chances are those of the lower.");
        }
        Ok(())
    }
}

fn cell(cast: &Cast) -> String {
    match (cast.payable, cast.payments.iter().any(|payment| payment.rest_first)) {
        (false, _) => "- ".to_owned(),
        (true, rests) => percent(cast.chance) + if rests { "*" } else { " " },
    }
}

fn show_title(title: Title, console: &mut Console) {
    let (level, hidden) = (title.level(), title.levels(Skill::Fire).into_inner().into());
    match console.json {
        true => console.out.json(&json!({ "title": title, "level": level, "hidden_levels": hidden })),
        false => console.out.line(format_args!(
            "{title} is class level {level}. Each hidden skill of that class is at level {}, items aside.",
            span::<u32>(hidden)
        )),
    }
}
