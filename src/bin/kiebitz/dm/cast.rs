//! `kiebitz dm cast`.

use kiebitz::dm::{Cast, Caster, Game, Kind, Measure, Payment, Skill, Spell, Spellbook};
use serde_json::{Value, json};

use super::flags::{CasterFlags, GameFlag, refusal};
use super::{cost, percent, span};
use crate::output::{Console, Done, Out, Table};

/// What some runes do, and how a champion fares with them
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kiebitz dm cast Um Ful Ir --level 3 --wisdom 50
  kiebitz dm cast um fireball --champion Gothmog
  kiebitz dm cast lightning --champion Tiggy --title artisan --mana 60")]
pub struct Args {
    /// A power, then runes or a spell's name; without the power, all six are shown
    #[arg(value_name = "SPELL", required = true)]
    spell: Vec<String>,

    #[command(flatten)]
    caster: CasterFlags,

    #[command(flatten)]
    game: GameFlag,

    /// Show the sums behind the cost and the chance
    #[arg(short, long)]
    explain: bool,
}

/// One try by the caster at their worst and at their best. Only a title makes the two differ.
type Range<'a> = [&'a Cast; 2];

impl Args {
    pub fn run(self, console: &mut Console) -> Done {
        let (book, text) = (self.game.book(), self.spell.join(" "));
        let (power, formula) = book.read(&text).map_err(|faults| refusal(&faults, &text))?;
        let spell = book.spell(formula);
        let casters = self.caster.casters(spell.map_or(Skill::Wizard, |spell| spell.skill))?;
        let [worst, best] = [0, 1].map(|end| {
            Cast::at_each_power(book.game(), formula, casters.as_ref().map(|both| &both[end]))
        });
        let ranges: Vec<Range> = worst.iter().zip(&best).map(<[_; 2]>::from).collect();
        let range = power.map(|power| ranges[power as usize]);
        let nearest = book.nearest(formula).filter(|_| spell.is_none());
        let safe = Cast::highest_safe(&worst);
        let out = &mut console.out;

        if console.json {
            let mut answer = match range {
                Some(range) => self.json(range),
                None => json!({
                    "spell": spell.map(|spell| spell.name),
                    "powers": ranges.iter().map(|&range| self.json(range)).collect::<Vec<_>>(),
                }),
            };
            answer["highest_safe"] = json!(safe);
            answer["about"] = json!(spell);
            answer["nearest"] = json!(nearest);
            out.json(&answer);
            return Ok(());
        }

        let runes = range.map_or(formula.to_string(), |[cast, _]| cast.runes.to_string());
        out.line(heading(&runes, spell, nearest, book));
        match range {
            Some(range) => out.line(format_args!("\n{}", details(range))),
            None => out.line(format_args!("\n{}", overview(&ranges, casters.is_some()))),
        }
        let shown = range.map_or(&worst[..], |[cast, _]| std::slice::from_ref(cast));
        if self.explain {
            shown.iter().for_each(|cast| explain(cast, casters.map(|[worst, _]| worst), out));
        }
        let notes = notes(spell, shown, casters.is_some(), range.is_none() && safe.is_none());
        if !notes.is_empty() {
            out.line(format_args!("\n{}", notes.join("\n")));
        }
        Ok(())
    }

    fn json(&self, [worst, best]: Range) -> Value {
        let mut answer = json!(worst);
        if worst != best {
            answer["at_best"] = json!(best);
        }
        if self.explain {
            answer["steps"] = cost::steps(worst.runes);
        }
        answer
    }
}

fn heading(runes: &str, spell: Option<Spell>, nearest: Option<Spell>, book: Spellbook) -> String {
    match (spell, nearest) {
        (Some(spell @ Spell { skill, .. }), _) if skill.is_hidden() => {
            format!("{runes}: {spell}, by the {}'s hidden {skill} skill", skill.class())
        }
        (Some(spell), _) => format!("{runes}: {spell}, by the {} level itself", spell.skill),
        (None, nearest) => {
            let hint = nearest.map(|it| format!(" The nearest spell is {}, {it}.", it.formula));
            format!("{runes} does nothing in {}.{}", book.game(), hint.unwrap_or_default())
        }
    }
}

/// What `figure` gives over a range, if it gives anything.
fn over(range: Range, figure: impl Fn(&Cast) -> Option<String>) -> Option<String> {
    Some(span([figure(range[0])?, figure(range[1])?]))
}

fn chance(range: Range) -> Option<String> {
    over(range, |cast| cast.chance.map(|chance| percent(Some(chance))))
}

fn expected_mana([worst, best]: Range) -> Option<String> {
    over([best, worst], |cast| cast.expected_mana.map(|mana| format!("{mana:.1}")))
}

fn effects([worst, best]: Range) -> Option<String> {
    let effects = worst.effects.iter().zip(&best.effects).map(|(worst, best)| {
        let mut effect = *worst;
        (effect.least, effect.most) = (worst.least.min(best.least), worst.most.max(best.most));
        effect.to_string()
    });
    Some(effects.collect::<Vec<_>>().join(", ")).filter(|text| !text.is_empty())
}

fn pool(cast: &Cast) -> Option<String> {
    let runes = |wanted: fn(&Payment) -> bool| {
        let names: Vec<_> =
            cast.payments.iter().filter(|it| wanted(it)).map(|it| it.rune.name()).collect();
        Some(names.join(", ")).filter(|names| !names.is_empty())
    };
    let beyond = runes(|payment| payment.beyond_pool).map(|runes| format!("too small for {runes}"));
    beyond.or(runes(|payment| payment.rest_first).map(|runes| format!("rest before {runes}")))
}

fn details(range @ [cast, _]: Range) -> Table {
    let paid: Vec<_> = cast.payments.iter().map(|it| format!("{} {}", it.rune, it.mana)).collect();
    let has = over(range, |cast| cast.level.map(|level| level.to_string()));
    let level = cast.level_needed.map(|needed| match has {
        Some(has) => format!("needs {needed}, has {has}"),
        None => format!("needs {needed}"),
    });
    let experience = cast.experience.map(|experience| {
        let failure = experience.failure.map(|it| format!(", or {} for a failure", span(it)));
        span(experience.success) + &failure.unwrap_or_default()
    });
    let rows = [
        ("mana", Some(format!("{} = {}", cast.mana, paid.join(" + ")))),
        ("pool", pool(cast)),
        ("level", level),
        ("chance", chance(range).filter(|_| cast.payable)),
        ("mana per success", expected_mana(range)),
        ("experience", experience),
        ("effect", effects(range)),
    ];
    let mut table = Table::new("<<");
    rows.iter().for_each(|(label, text)| text.iter().for_each(|text| table.add(&[label, text])));
    table
}

fn overview(ranges: &[Range], has_caster: bool) -> Table {
    let safe = ranges.iter().rposition(|[worst, _]| worst.safe);
    type Cell<'a> = &'a dyn Fn(Range) -> Option<String>;
    let columns: [(&str, Cell); 7] = [
        ("power", &|[cast, _]| Some(cast.runes.power().to_string())),
        ("mana", &|[cast, _]| Some(cast.mana.to_string())),
        ("needs", &|[cast, _]| cast.level_needed.map(|level| format!("level {level}"))),
        ("chance", &|range| chance(range).filter(|_| has_caster && range[0].payable)),
        ("per success", &expected_mana),
        ("effect", &effects),
        ("pool", &|[cast, _]| pool(cast)),
    ];
    let mut table = Table::new("<><>><<<");
    let is_filled = |cell: Cell| ranges.iter().any(|&range| cell(range).is_some());
    table.row(columns.map(|(heading, cell)| if is_filled(cell) { heading } else { "" }));
    table.rule();
    for (index, &range) in ranges.iter().enumerate() {
        let mark = if Some(index) == safe { "<- highest safe" } else { "" };
        let cells = columns.map(|(_, cell)| cell(range).unwrap_or_default());
        table.row(cells.into_iter().chain([mark.to_owned()]));
    }
    table
}

fn explain(cast: &Cast, caster: Option<Caster>, out: &mut Out) {
    out.line(format_args!("\n{}", cost::explained(cast.runes)));
    let (Some(needed), Some(level), Some(caster)) = (cast.level_needed, cast.level, caster) else {
        return;
    };
    let (power, wisdom) = (cast.runes.power().level(), caster.wisdom());
    out.line(format_args!("difficulty {} + power {power} needs level {needed}", needed - power));
    out.line(match needed.saturating_sub(level) {
        0 => format!("level {level} is enough, so it cannot fail"),
        short => format!(
            "level {level} is {short} short: (min(wisdom {wisdom} + 16, 116) / 128) ^ {short} = {}",
            percent(cast.chance)
        ),
    });
}

fn notes(spell: Option<Spell>, casts: &[Cast], has_caster: bool, is_unsafe: bool) -> Vec<String> {
    let Some(spell) = spell else { return vec![] };
    let has_ticks = casts.iter().flat_map(|it| &it.effects).any(|it| it.measure == Measure::Ticks);
    let can_fail = casts.iter().any(|cast| cast.experience.is_some_and(|it| it.failure.is_some()));
    let is_known = spell.difficulty.is_some();
    let notes = [
        (spell.kind == Kind::Potion, "It needs an empty flask in a hand."),
        (spell.kind == Kind::Map, "It needs the magic map in the action hand."),
        (!is_known, "Its difficulty is unknown, and so is the chance."),
        (is_known && has_caster && is_unsafe, "No power is safe."),
        (is_known && !has_caster, "For the chance, pass --champion, or --level and --wisdom."),
        (has_ticks, "A tick is about 1/6 second (unverified)."),
        (
            spell.game == Game::Dm2 && can_fail && casts.len() == 1,
            "The sources disagree on this game's experience for a failure (unverified).",
        ),
    ];
    let notes = notes.into_iter().filter(|(applies, _)| *applies).map(|(_, note)| note.to_owned());
    notes.chain(spell.caveat.map(|caveat| format!("Note: {caveat}."))).collect()
}
