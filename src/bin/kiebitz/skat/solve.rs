//! `kiebitz skat solve`.

use kiebitz::skat::{Forecast, Goal, Position, Setup, Side, Solver, Unsolved};
use kiebitz::text::{self, Cause};
use serde_json::json;

use super::{notation::NotationFlag, story};
use crate::input::Lines;
use crate::line_command::{ARGUMENTS, Case, LineFlags, Style, refuse_line};
use crate::output::{Console, Done, Message, Out};
use crate::workers::{ThreadsFlag, in_order};

/// The result of a deal if all play best with open cards
///
/// Prints the declarer's final card points, the skat included, or for null `win` or `loss`.
#[derive(clap::Args)]
#[command(mut_arg("explain", |flag| flag.help("Show one best line, trick by trick")))]
#[command(
    after_help = "A deal is six fields between | or tabs: the game, the declarer (fore, middle, rear),
the three hands from forehand on, and the skat. A seventh may list the cards played so far.

Examples:
  kiebitz skat deal --seed 7 --biddable | kiebitz skat solve --explain
  kiebitz skat solve --cards 'grand | fore | CJ SA | SJ S7 | ST HA | CA CT'
  kiebitz skat solve --question win --file deals.txt"
)]
pub struct Args {
    /// The deal, in quotes
    #[arg(value_name = "DEAL")]
    case: Vec<String>,

    /// What to ask: points, win, schneider (90), a number of card points such as 31, schwarz (the
    /// declarer takes every trick) or defenders-schwarz (the defenders do)
    #[arg(short, long, default_value = "points", value_parser = question)]
    question: Question,

    /// Give the answer after each legal card
    #[arg(short, long)]
    cards: bool,

    /// Give up on a deal after about this many nodes
    #[arg(long, value_name = "NODES")]
    budget: Option<u64>,

    /// The memory for each thread's tables, in KiB
    #[arg(long, value_name = "KIB", default_value_t = 1024, value_parser = clap::value_parser!(u32).range(1..=1 << 20))]
    table: u32,

    #[command(flatten)]
    threads: ThreadsFlag,

    #[command(flatten)]
    notation: NotationFlag,

    #[command(flatten)]
    flags: LineFlags,
}

/// `None` asks for the exact result.
#[derive(Clone, Copy)]
struct Question(Option<Goal>);

fn question(text: &str) -> Result<Question, &'static str> {
    Ok(Question(Some(match &*text.to_lowercase() {
        "points" => return Ok(Question(None)),
        "win" => Goal::Win,
        "schneider" => Goal::Points(90),
        "schwarz" => Goal::EveryTrick(Side::Declarer),
        "defenders-schwarz" => Goal::EveryTrick(Side::Defenders),
        number => {
            let points = number.parse().ok().filter(|&points| points <= 120);
            Goal::Points(points.ok_or(
                "write points, win, schneider, schwarz, defenders-schwarz, or a number up to 120",
            )?)
        }
    })))
}

/// A line of a stream and its number, or why it cannot be read.
type Job = Result<(usize, String), Message>;

impl Args {
    pub fn run(self, console: &mut Console) -> Done {
        let style = self.flags.style(console);
        let solver = || Solver::with_table_bytes((self.table as usize) << 10);
        let Some(mut lines) = self.flags.stream(&self.case)? else {
            let case = Case { text: &self.case.join(" "), file: ARGUMENTS, line: 1 };
            let answer = self.answer(&mut solver(), &case, style);
            return answer
                .map(|out| console.out.append(out))
                .or_else(|errors| console.refuse(&errors));
        };
        let mut solvers = Vec::from_iter(std::iter::repeat_with(solver).take(self.threads.count()));
        let (file, mut jobs) = (&lines.name().to_owned(), Vec::new());
        while next_jobs(&mut lines, &mut jobs)? {
            let progress = (jobs.len() > 1).then(|| console.progress("{pos} deals, {per_sec}"));
            let work = |solver: &mut Solver, job: &Job| match job {
                Ok((line, text)) => self.answer(solver, &Case { text, file, line: *line }, style),
                Err(message) => Err(vec![message.clone()]),
            };
            in_order(&mut solvers, &jobs, work, |answer| {
                progress.iter().for_each(|bar| bar.inc(1));
                match answer {
                    Ok(out) => console.out.append(out),
                    Err(errors) => refuse_line(&errors, console)?,
                }
                if style == Style::Explained {
                    console.out.line("");
                }
                console.flush()
            })?;
        }
        Ok(())
    }

    fn answer(&self, solver: &mut Solver, case: &Case, style: Style) -> Result<Out, Vec<Message>> {
        let setup = Setup::read(case.text, self.notation.given())
            .map_err(|faults| case.messages(&faults))?;
        if self.budget.is_some() {
            // What a solver remembers saves nodes, and must not make the answer depend on the thread.
            *solver = Solver::with_table_bytes((self.table as usize) << 10);
            solver.set_budget(self.budget);
        }
        let unsolved = |why: Unsolved| {
            vec![Message::error(why.code(), why.to_string()).at(case.file, case.line)]
        };
        self.write(solver, &setup, style).map_err(unsolved)
    }

    /// The answer as a word or number, and as JSON fields.
    fn ask(
        &self,
        solver: &mut Solver,
        position: &Position,
    ) -> Result<(String, serde_json::Value), Unsolved> {
        let Question(Some(goal)) = self.question else {
            return solver.forecast(position).map(exact);
        };
        let is_reached = solver.reaches(position, goal)?;
        Ok(match goal {
            Goal::Win => {
                (if is_reached { "win" } else { "loss" }.into(), json!({ "win": is_reached }))
            }
            _ => (if is_reached { "yes" } else { "no" }.into(), json!({ "reached": is_reached })),
        })
    }

    fn write(&self, solver: &mut Solver, setup: &Setup, style: Style) -> Result<Out, Unsolved> {
        let (position, mut out) = (setup.position(), Out::default());
        let (word, mut fields) = self.ask(solver, &position)?;
        let mut cards = Vec::new();
        match self.question.0 {
            _ if !self.cards => {}
            None => cards.extend(
                solver
                    .cards(&position)?
                    .into_iter()
                    .map(|(card, forecast)| (card, exact(forecast))),
            ),
            Some(_) => {
                for card in position.game().sorted(position.legal_cards()) {
                    let mut after = position;
                    after.play(card).expect("the card is legal");
                    cards.push((card, self.ask(solver, &after)?));
                }
            }
        }
        let listed = Vec::from_iter(
            cards.iter().map(|(card, (word, _))| format!("{} {word}", self.notation.name(*card))),
        )
        .join(", ");
        match style {
            Style::Bare => out.line(if listed.is_empty() { word } else { listed }),
            Style::Explained => {
                let line = setup.played().iter().copied().chain(solver.best_line(&position)?);
                out.line(story::hands(setup.start(), "skat", self.notation));
                out.line(story::tricks(*setup.start(), line, self.notation));
                if !listed.is_empty() {
                    out.line(format_args!("{} to play: {listed}", position.to_move()));
                }
                out.line(format_args!(
                    "{} plays {}, and with best play: {word}",
                    position.declarer(),
                    position.game()
                ));
            }
            Style::Json { explain } => {
                if self.cards {
                    let with_card = |(card, (_, mut fields)): (_, (_, serde_json::Value))| {
                        fields["card"] = json!(card);
                        fields
                    };
                    fields["cards"] = cards.into_iter().map(with_card).collect();
                }
                if explain {
                    fields["best_line"] = json!(solver.best_line(&position)?);
                }
                out.json(&fields);
            }
        }
        Ok(out)
    }
}

fn exact(forecast: Forecast) -> (String, serde_json::Value) {
    (forecast.to_string(), json!({ "value": forecast, "win": forecast.is_win() }))
}

/// Takes the lines that have arrived, without waiting for more than one.
fn next_jobs(lines: &mut Lines, jobs: &mut Vec<Job>) -> Result<bool, crate::output::Stop> {
    jobs.clear();
    while jobs.is_empty() || !lines.is_drained() {
        match lines.next()? {
            None => break,
            Some((_, Ok(line))) if text::is_blank(line) => {}
            Some((number, line)) => {
                jobs.push(line.map(|line| (number, line.to_owned())).map_err(|message| *message))
            }
        }
    }
    Ok(!jobs.is_empty())
}
