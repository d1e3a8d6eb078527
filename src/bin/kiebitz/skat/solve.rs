//! `kiebitz skat solve`.

use kiebitz::skat::report::{CardAnswerReport, Question, SolveReport};
use kiebitz::skat::{Cards, Goal, Margin, Setup, Side, Solver, Unsolved};
use kiebitz::text::{self, Cause};
use kiebitz::threads::in_order;

use super::notation::NotationFlag;
use super::story;
use super::threads::{Need, ThreadsFlag};
use crate::input::Lines;
use crate::line_command::{ARGUMENTS, Case, LineFlags, Style, refuse_line};
use crate::output::{Console, Done, Message, Out, Stop};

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
    #[arg(short, long, default_value = "points", value_parser = asked)]
    question: Asked,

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
struct Asked(Option<Goal>);

fn asked(text: &str) -> Result<Asked, &'static str> {
    const HELP: &str =
        "write points, win, schneider, schwarz, defenders-schwarz, or a number up to 120";
    let goal = match &*text.to_lowercase() {
        "points" => return Ok(Asked(None)),
        "win" => Goal::Win,
        "schneider" => Goal::of(Margin::Schneider),
        "schwarz" => Goal::of(Margin::Schwarz),
        "defenders-schwarz" => Goal::EveryTrick(Side::Defenders),
        number => {
            let points = number.parse().ok().filter(|&points| points <= Cards::ALL.points());
            Goal::Points(points.ok_or(HELP)?)
        }
    };
    Ok(Asked(Some(goal)))
}

/// A line of a stream and its number, or why it cannot be read.
type Job = Result<(usize, String), Message>;

impl Args {
    pub fn run(self, console: &mut Console) -> Done {
        let style = self.flags.style(console);
        let need = Need { bytes_a_thread: self.table_bytes(), shared_bytes: 0, flag: "--table" };
        let threads = self.threads.count(&need)?;
        if let Some(lines) = self.flags.stream(&self.case)? {
            return self.stream(lines, threads, style, console);
        }
        let case = Case { text: &self.case.join(" "), file: ARGUMENTS, line: 1 };
        let answer = self.answer(&mut self.solver(), &case, style).map_err(Stop::Refused)?;
        console.out.append(answer);
        Ok(())
    }

    fn solver(&self) -> Solver {
        Solver::with_table_bytes(self.table_bytes())
    }

    fn table_bytes(&self) -> usize {
        (self.table as usize) << 10
    }

    fn stream(
        &self,
        mut lines: Lines,
        threads: usize,
        style: Style,
        console: &mut Console,
    ) -> Done {
        let mut solvers: Vec<_> = (0..threads).map(|_| self.solver()).collect();
        let file = &lines.name().to_owned();
        let mut jobs = Vec::new();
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
            *solver = self.solver();
            solver.set_budget(self.budget);
        }
        let unsolved = |why: Unsolved| {
            vec![Message::error(why.code(), why.to_string()).at(case.file, case.line)]
        };
        let question = self.question(style);
        let report = SolveReport::of(&setup.position(), question, solver).map_err(unsolved)?;
        let mut out = Out::default();
        match style {
            Style::Bare => out.line(self.each_card(&report).unwrap_or(report.answer.to_string())),
            Style::Explained => self.explain(&setup, &report, &mut out),
            Style::Json { .. } => out.json(&report),
        }
        Ok(out)
    }

    fn question(&self, style: Style) -> Question {
        let mut question = Question::default();
        question.goal = self.question.0;
        question.cards = self.cards;
        question.best_line = matches!(style, Style::Explained | Style::Json { explain: true });
        question
    }

    /// The answer after each legal card, if that was asked and there is a card to play.
    fn each_card(&self, report: &SolveReport) -> Option<String> {
        let cards = report.cards.as_ref().filter(|cards| !cards.is_empty())?;
        let entry = |&CardAnswerReport { card, answer, .. }| {
            format!("{} {answer}", self.notation.name(card))
        };
        Some(Vec::from_iter(cards.iter().map(entry)).join(", "))
    }

    fn explain(&self, setup: &Setup, report: &SolveReport, out: &mut Out) {
        let start = setup.start();
        let cards = setup.played().iter().chain(report.best_line.iter().flatten());
        out.line(story::hands(start, "skat", self.notation));
        out.line(story::tricks(*start, cards.copied(), self.notation));
        if let Some(each_card) = self.each_card(report) {
            out.line(format_args!("{} to play: {each_card}", setup.position().to_move()));
        }
        let declared = format!("{} plays {}", start.declarer(), start.game());
        out.line(format_args!("{declared}, and with best play: {}", report.answer));
    }
}

/// Takes the lines that have arrived, without waiting for more than one.
fn next_jobs(lines: &mut Lines, jobs: &mut Vec<Job>) -> Result<bool, Stop> {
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
