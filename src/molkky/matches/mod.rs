//! A whole match: its log, and the referee that derives everything from it.

mod cause;
mod columns;
mod export;
mod import;
mod mark;
mod molkkout;
mod referee;
mod rules;
mod series;
mod set;
mod state;
mod teams;

pub use cause::MatchCause;
pub use mark::Mark;
pub use rules::{Format, Rules};
pub use state::{MatchState, Molkkout, SetSide, SetState, SideState, Turn, Up};
pub(super) use {rules::MISS_LIMIT, state::places};

use crate::text::{self, Faults, Field};
use mark::Token;

/// A match in its text form, which is also how it is stored.
///
/// It is a log of lines and keeps every one as it was written, comments and mistakes too. The state is
/// derived from it, so any throw can be undone or edited, after the end too.
///
/// ```
/// use kiebitz::molkky::Match;
///
/// let mut game = Match::new(["Red", "Blue"]);
/// for mark in ["10", "7", "x", "5", "x", "5", "x"] {
///     game.throw(mark.parse()?)?;
/// }
/// assert_eq!(game.score()?.winner, Some(1));
///
/// game.undo();
/// assert_eq!(game.score()?.next.unwrap().misses_left, Some(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Match {
    /// Each line ends in `\n`.
    text: String,
}

impl Match {
    /// A match of one set between these sides, before its first throw.
    pub fn new<S: AsRef<str>>(sides: impl IntoIterator<Item = S>) -> Self {
        let sides = text::joined(
            sides.into_iter().map(|name| text::quoted(name.as_ref()).into_owned()),
            ", ",
        );
        Self::from_iter([&*format!("sides: {sides}")]).with_version()
    }

    /// The lines in order. A fault's line number, less one, is the index.
    pub fn lines(&self) -> impl Iterator<Item = &str> + Clone {
        self.text.lines()
    }

    /// Adds a line at the end, such as a header, a `lineup:` or an empty `molkkout:`.
    pub fn push(&mut self, line: &str) {
        crate::log::numbered_lines(line).for_each(|(_, line)| self.text.extend([line, "\n"]));
    }

    /// The same match with a `version:` line, as it should be stored.
    pub fn with_version(&self) -> Self {
        Self { text: crate::log::with_version(&self.text) }
    }

    /// Referees the whole match.
    ///
    /// # Errors
    /// Everything that is wrong with it. [`referee`](Self::referee) keeps the good part too.
    pub fn score(&self) -> Result<MatchState, Faults<MatchCause>> {
        let (state, faults) = self.referee();
        faults.map_or(Ok(state), Err)
    }

    /// The state up to the first throw that cannot stand, and what is wrong from there on.
    pub fn referee(&self) -> (MatchState, Option<Faults<MatchCause>>) {
        let mut referee = referee::Referee::default();
        (1..).zip(self.lines()).for_each(|(number, line)| referee.read(line, number));
        referee.finish()
    }

    /// Notes a mark for the side that is due, with its name, and opens the next set if need be.
    ///
    /// # Errors
    /// The match has a fault or is over, or the mark cannot stand. The match is then as it was.
    pub fn throw(&mut self, mark: Mark) -> Result<(), Faults<MatchCause>> {
        let due = self.score()?.next.map(|up| up.side);
        self.throw_for(due.unwrap_or(0), mark)
    }

    /// The same for any side, as a throw out of turn needs it.
    ///
    /// # Errors
    /// As for [`throw`](Self::throw).
    pub fn throw_for(&mut self, side: usize, mark: Mark) -> Result<(), Faults<MatchCause>> {
        let state = self.score()?;
        let token = Token::write(state.sides.get(side).map(|side| &*side.name).or(Some("?")), mark);
        let sets = state.sets.iter().filter(|set| !set.finished).map(|set| set.line);
        let open = sets
            .chain(
                state
                    .molkkouts
                    .iter()
                    .filter(|molkkout| molkkout.winner.is_none())
                    .map(|molkkout| molkkout.line),
            )
            .max();
        let mut changed = self.clone();
        match open {
            Some(number) => changed.rewrite(number, |mut tokens| {
                tokens.push(token);
                tokens
            }),
            None => changed.push(&format!("set: {token}")),
        }
        changed.score().map(|_| *self = changed)
    }

    /// Takes back the last mark, or else the last line since the play began. False if there is none.
    pub fn undo(&mut self) -> bool {
        let lines = Vec::from_iter(self.lines());
        let Some(last) = lines
            .iter()
            .rposition(|line| referee::key_of(line).is_some_and(|key| !key.is_header()))
        else {
            return false;
        };
        // A set goes with its first throw. A Mölkkout was called for before that, and stays.
        let least = if referee::key_of(lines[last]) == Some(referee::Key::Set) { 2 } else { 1 };
        if self.marks(last + 1).len() >= least {
            self.rewrite(last + 1, |mut tokens| {
                tokens.pop();
                tokens
            });
        } else {
            *self = lines
                .iter()
                .enumerate()
                .filter(|&(at, _)| at != last)
                .map(|(_, line)| *line)
                .collect();
        }
        true
    }

    /// The marks of a `set:` or `molkkout:` line as they are written, those at fault too.
    pub fn marks(&self, line: usize) -> Vec<&str> {
        let throws = self.lines().nth(line.wrapping_sub(1)).and_then(referee::throws_of);
        throws.into_iter().flat_map(Token::all).map(|token| token.whole.text()).collect()
    }

    /// Changes mark number `index` (from 0) of a line (from 1) to `mark`, or removes it. If
    /// [`marks`](Self::marks) has no such mark, no throw changes.
    ///
    /// Every throw of the match is given its side's name first. So if the edit changes whose turn a
    /// later throw was, that throw becomes a fault and does not pass to another side unseen.
    pub fn edit(&mut self, line: usize, index: usize, mark: Option<Mark>) {
        *self = self.with_sides_named();
        self.rewrite(line, |mut tokens| {
            let name = tokens.get(index).and_then(|old| {
                Token::all(Field::of_line(old)).next()?.side.map(|side| side.text().to_owned())
            });
            let new =
                mark.map(|mark| name.map_or(mark.to_string(), |name| format!("{name}:{mark}")));
            if index < tokens.len() {
                tokens.splice(index..=index, new);
            }
            tokens
        });
    }

    /// Puts in a forgotten mark before mark number `index` of a line, for the side that was due then.
    /// Later throws keep their sides, as in [`edit`](Self::edit).
    pub fn insert(&mut self, line: usize, index: usize, mark: Mark) {
        *self = self.with_sides_named();
        self.rewrite(line, |mut tokens| {
            tokens.insert(index.min(tokens.len()), mark.to_string());
            tokens
        });
        *self = self.with_sides_named();
    }

    /// Hands the throws of a line, from number `index` on, to whichever side is due for each. It is
    /// for a scorer who has been one turn out since then.
    pub fn reassign(&mut self, line: usize, index: usize) {
        let unnamed = |old: &str| {
            let mark: Mark = Token::all(Field::of_line(old)).next()?.mark.text().parse().ok()?;
            (mark != Mark::OutOfTurn).then(|| mark.to_string())
        };
        self.rewrite(line, |mut tokens| {
            for token in tokens.iter_mut().skip(index) {
                *token = unnamed(token).unwrap_or_else(|| token.clone());
            }
            tokens
        });
        *self = self.with_sides_named();
    }

    fn with_sides_named(&self) -> Self {
        let (state, _) = self.referee();
        let sets = state.sets.iter().map(|set| (set.line, &set.turns));
        let lines: std::collections::HashMap<_, _> = sets
            .chain(state.molkkouts.iter().map(|molkkout| (molkkout.line, &molkkout.turns)))
            .collect();
        let named = (1..).zip(self.lines()).map(|(number, line)| {
            let Some(turns) = lines.get(&number) else { return line.to_owned() };
            rewritten(line, |mut tokens| {
                for (turn, index) in turns.iter().filter_map(|turn| Some((turn, turn.index?))) {
                    tokens[index] = Token::write(Some(&state.sides[turn.side].name), turn.mark);
                }
                tokens
            })
        });
        Vec::from_iter(named).iter().map(String::as_str).collect()
    }

    fn rewrite(&mut self, number: usize, change: impl FnOnce(Vec<String>) -> Vec<String>) {
        let Some(new) =
            self.lines().nth(number.wrapping_sub(1)).map(|line| rewritten(line, change))
        else {
            return;
        };
        *self = (1..)
            .zip(self.lines())
            .map(|(at, line)| if at == number { &new } else { line })
            .collect();
    }
}

/// A line of throws with other tokens, and with its key and its comment as they were.
fn rewritten(line: &str, change: impl FnOnce(Vec<String>) -> Vec<String>) -> String {
    let Some(throws) = referee::throws_of(line) else { return line.to_owned() };
    let tokens = change(Token::all(throws).map(|token| token.whole.text().to_owned()).collect());
    let (key, comment) = (line[..throws.span().start].trim_end(), &line[throws.span().end..]);
    let gap = if comment.starts_with('#') { " " } else { "" };
    format!(
        "{key}{}{gap}{comment}",
        String::from_iter(tokens.iter().map(|token| format!(" {token}")))
    )
}

crate::log::log_of_lines!(Match);
