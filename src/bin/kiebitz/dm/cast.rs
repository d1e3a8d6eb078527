//! `kiebitz dm cast`.

use kiebitz::dm::report::{CastRange, CastReport, Powers};
use kiebitz::dm::{Cast, Caster, Game, Kind, Measure, Payment, Skill, Spell};

use super::cost;
use super::flags::{CasterFlags, GameFlag, refusal};
use super::numbers::{percent, span};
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

impl Args {
    pub fn run(self, console: &mut Console) -> Done {
        let book = self.game.book();
        let text = self.spell.join(" ");
        let (power, formula) = book.read(&text).map_err(|faults| refusal(&faults, &text))?;
        let skill = book.spell(formula).map_or(Skill::Wizard, |spell| spell.skill);
        let casters = self.caster.casters(skill)?;
        let report = CastReport::new(book, power, formula, &casters);
        if console.json {
            console.out.json(&if self.explain { report.explained() } else { report });
        } else {
            self.print(&report, casters.first(), &mut console.out);
        }
        Ok(())
    }

    fn print(&self, report: &CastReport, caster: Option<&Caster>, out: &mut Out) {
        let has_caster = caster.is_some();
        let runes = report.ranges()[0].worst.runes;
        let (runes, table) = match &report.powers {
            Powers::One(range) => (runes.to_string(), details(range)),
            Powers::All { .. } => (runes.formula().to_string(), overview(report, has_caster)),
        };
        out.line(format_args!("{}\n\n{table}", heading(&runes, report, self.game.book().game())));
        if self.explain {
            report.ranges().iter().for_each(|range| explain(&range.worst, caster, out));
        }
        let notes = notes(report, has_caster);
        if !notes.is_empty() {
            out.line(format_args!("\n{}", notes.join("\n")));
        }
    }
}

fn heading(runes: &str, report: &CastReport, game: Game) -> String {
    match (report.about, report.nearest) {
        (Some(spell @ Spell { skill, .. }), _) if skill.is_hidden() => {
            format!("{runes}: {spell}, by the {}'s hidden {skill} skill", skill.class())
        }
        (Some(spell), _) => format!("{runes}: {spell}, by the {} level itself", spell.skill),
        (None, Some(spell)) => {
            let formula = spell.formula;
            format!("{runes} does nothing in {game}. The nearest spell is {formula}, {spell}.")
        }
        (None, None) => format!("{runes} does nothing in {game}."),
    }
}

fn levels(range: &CastRange) -> Option<String> {
    Some(span([range.worst.level?, range.best().level?]))
}

/// The chance, unless the pool cannot pay for the runes.
fn chance(range: &CastRange) -> Option<String> {
    let chances = [range.worst.chance?, range.best().chance?];
    range.worst.payable.then(|| span(chances.map(|chance| percent(Some(chance)))))
}

fn expected_mana(range: &CastRange) -> Option<String> {
    let mana = [range.best().expected_mana?, range.worst.expected_mana?];
    Some(span(mana.map(|mana| format!("{mana:.1}"))))
}

fn effects(range: &CastRange) -> Option<String> {
    let both = range.worst.effects.iter().zip(&range.best().effects);
    listed(both.map(|(worst, best)| {
        let mut effect = *worst;
        effect.least = worst.least.min(best.least);
        effect.most = worst.most.max(best.most);
        effect.to_string()
    }))
}

fn pool(range: &CastRange) -> Option<String> {
    let runes = |is_meant: fn(&&Payment) -> bool| {
        let payments = range.worst.payments.iter().filter(is_meant);
        listed(payments.map(|payment| payment.rune.to_string()))
    };
    match runes(|payment| payment.beyond_pool) {
        Some(runes) => Some(format!("too small for {runes}")),
        None => runes(|payment| payment.rest_first).map(|runes| format!("rest before {runes}")),
    }
}

/// The items with commas between them, if there are any.
fn listed(items: impl Iterator<Item = String>) -> Option<String> {
    items.reduce(|list, item| format!("{list}, {item}"))
}

fn details(range: &CastRange) -> Table {
    let cast = &range.worst;
    let paid: Vec<_> = cast.payments.iter().map(|it| format!("{} {}", it.rune, it.mana)).collect();
    let level = cast.level_needed.map(|needed| match levels(range) {
        Some(has) => format!("needs {needed}, has {has}"),
        None => format!("needs {needed}"),
    });
    let experience = cast.experience.map(|experience| match experience.failure {
        Some(failure) => {
            format!("{}, or {} for a failure", span(experience.success), span(failure))
        }
        None => span(experience.success),
    });
    let rows = [
        ("mana", Some(format!("{} = {}", cast.mana, paid.join(" + ")))),
        ("pool", pool(range)),
        ("level", level),
        ("chance", chance(range)),
        ("mana per success", expected_mana(range)),
        ("experience", experience),
        ("effect", effects(range)),
    ];
    let mut table = Table::new("<<");
    for (label, text) in rows {
        if let Some(text) = text {
            table.add(&[&label, &text]);
        }
    }
    table
}

fn overview(report: &CastReport, has_caster: bool) -> Table {
    type Cell<'a> = &'a dyn Fn(&CastRange) -> Option<String>;
    let columns: [(&str, Cell); 7] = [
        ("power", &|range| Some(range.worst.runes.power().to_string())),
        ("mana", &|range| Some(range.worst.mana.to_string())),
        ("needs", &|range| range.worst.level_needed.map(|level| format!("level {level}"))),
        ("chance", &|range| chance(range).filter(|_| has_caster)),
        ("per success", &expected_mana),
        ("effect", &effects),
        ("pool", &pool),
    ];
    let mut table = Table::new("<><>><<<");
    let is_filled = |cell: Cell| report.ranges().iter().any(|range| cell(range).is_some());
    table.row(columns.map(|(heading, cell)| if is_filled(cell) { heading } else { "" }));
    table.rule();
    for range in report.ranges() {
        let is_highest_safe = report.highest_safe == Some(range.worst.runes.power());
        let mark = if is_highest_safe { "<- highest safe" } else { "" };
        let cells = columns.map(|(_, cell)| cell(range).unwrap_or_default());
        table.row(cells.into_iter().chain([mark.to_owned()]));
    }
    table
}

fn explain(cast: &Cast, caster: Option<&Caster>, out: &mut Out) {
    out.line(format_args!("\n{}", cost::explained(cast.runes)));
    let (Some(needed), Some(level), Some(caster)) = (cast.level_needed, cast.level, caster) else {
        return;
    };
    let power = cast.runes.power().level();
    let wisdom = caster.wisdom();
    out.line(format_args!("difficulty {} + power {power} needs level {needed}", needed - power));
    out.line(match needed.saturating_sub(level) {
        0 => format!("level {level} is enough, so it cannot fail"),
        short => format!(
            "level {level} is {short} short: (min(wisdom {wisdom} + 16, 116) / 128) ^ {short} = {}",
            percent(cast.chance)
        ),
    });
}

fn notes(report: &CastReport, has_caster: bool) -> Vec<String> {
    let Some(spell) = report.about else { return vec![] };
    let casts = || report.ranges().iter().map(|range| &range.worst);
    let has_ticks = casts().flat_map(|it| &it.effects).any(|it| it.measure == Measure::Ticks);
    let can_fail = casts().any(|cast| cast.experience.is_some_and(|it| it.failure.is_some()));
    let is_known = spell.difficulty.is_some();
    let is_overview = matches!(report.powers, Powers::All { .. });
    let is_unsafe = is_overview && report.highest_safe.is_none();
    let notes = [
        (spell.kind == Kind::Potion, "It needs an empty flask in a hand."),
        (spell.kind == Kind::Map, "It needs the magic map in the action hand."),
        (!is_known, "Its difficulty is unknown, and so is the chance."),
        (is_known && has_caster && is_unsafe, "No power is safe."),
        (is_known && !has_caster, "For the chance, pass --champion, or --level and --wisdom."),
        (has_ticks, "A tick is about 1/6 second (unverified)."),
        (
            spell.game == Game::Dm2 && can_fail && !is_overview,
            "The sources disagree on this game's experience for a failure (unverified).",
        ),
    ];
    let notes = notes.into_iter().filter(|(applies, _)| *applies).map(|(_, note)| note.to_owned());
    notes.chain(spell.caveat.map(|caveat| format!("Note: {caveat}."))).collect()
}
