//! Skat lists, and the forms that write their lines.

use kiebitz::skat::list::{Entry, List, Scores};
use kiebitz::skat::{Bid, Cards, Contract, GameType, Margin, Note, Outcome, Suit, Tops};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::boundary::Named;
use crate::problem::{Checked, Problem, Problems};

#[derive(Serialize, TS)]
pub struct ListView {
    scores: Scores,
    lines: Vec<String>,
    problems: Vec<Problem>,
    warnings: Vec<Problem>,
    has_ramsch: bool,
}

/// A game as the buttons have it, which need not be a possible one.
#[derive(Serialize, Deserialize, TS)]
pub struct GameForm {
    game: Named<GameType>,
    /// Negative without.
    tops: Option<i8>,
    hand: bool,
    ouvert: bool,
    announced: Named<Margin>,
    bid: Option<u16>,
    won: bool,
    points: Option<u16>,
    margin: Named<Margin>,
    kontra: bool,
    re: bool,
    bock: bool,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Line {
    Game { player: String, form: GameForm },
    Ramsch { points: Vec<(String, u32)>, jungfrau: bool, pushed: u32 },
    Durchmarsch { player: String, pushed: u32 },
    Passed,
    Join(String),
    Leave(String),
    Dealer(String),
    Round(String),
}

pub fn new_list(players: Vec<String>, headers: Vec<String>) -> Checked<String> {
    let list: List = List::new(players).lines().chain(headers.iter().map(String::as_str)).collect();
    list.score()?;
    Ok(list.to_string())
}

pub fn referee_list(text: String) -> ListView {
    let list = List::from(&*text);
    let (scores, faults) = list.referee();
    let before_play = scores.games.first().map_or(usize::MAX, |entry| entry.line - 1);
    let with_round: List = list.lines().take(before_play).chain(["round: ramsch"]).collect();
    ListView {
        has_ramsch: with_round.referee().0.ramsch_games_left > 0,
        lines: list.lines().map(str::to_owned).collect(),
        problems: Problem::all(faults.as_deref().unwrap_or_default()),
        warnings: Problem::all(&scores.warnings),
        scores,
    }
}

impl GameForm {
    fn words(&self) -> String {
        let word = |is_said: bool, word: &str| is_said.then(|| word.to_owned());
        let margin = |margin: Named<Margin>| match margin.0 {
            Margin::Plain => None,
            Margin::Schneider => Some("schneider"),
            Margin::Schwarz => Some("schwarz"),
        };
        let with = |tops: i8| if tops > 0 { "with" } else { "without" };
        let words = [
            Some(self.game.0.to_string()),
            word(self.hand, "hand"),
            margin(self.announced).map(|margin| format!("{margin} announced")),
            word(self.ouvert, "ouvert"),
            self.tops.map(|tops| format!("{} {}", with(tops), tops.unsigned_abs())),
            self.bid.map(|bid| format!("bid {bid}")),
            word(true, if self.won { "won" } else { "lost" }),
            margin(self.margin).map(str::to_owned),
            self.points.map(|points| format!("points {points}")),
            word(self.kontra, "kontra"),
            word(self.re, "re"),
            word(self.bock, "bock"),
        ];
        Vec::from_iter(words.into_iter().flatten()).join(" ")
    }
}

pub fn write_line(line: Line) -> String {
    let pushes = |times| if times > 0 { format!(" pushed {times}") } else { String::new() };
    match line {
        Line::Game { player, form } => format!("{}: {}", List::quoted(&player), form.words()),
        Line::Ramsch { points, jungfrau, pushed } => {
            let (names, mut points): (Vec<_>, Vec<_>) = points
                .iter()
                .map(|(name, points)| (List::quoted(name), points.to_string()))
                .unzip();
            // The losers of a tie share one number.
            if points.iter().all(|it| *it == points[0]) {
                points.truncate(1);
            }
            let jungfrau = if jungfrau { " jungfrau" } else { "" };
            format!("{}: ramsch {}{jungfrau}{}", names.join(", "), points.join(" "), pushes(pushed))
        }
        Line::Durchmarsch { player, pushed } => {
            format!("{}: ramsch durchmarsch{}", List::quoted(&player), pushes(pushed))
        }
        Line::Passed => "passed".to_owned(),
        Line::Join(name) => format!("join: {}", List::quoted(&name)),
        Line::Leave(name) => format!("leave: {}", List::quoted(&name)),
        Line::Dealer(name) => format!("dealer: {}", List::quoted(&name)),
        Line::Round(kind) => format!("round: {kind}"),
    }
}

/// Replaces or removes the line `at`, or adds one. Only a fault in the new line refuses that: what
/// it does to later lines is shown on the list.
fn changed(text: &str, at: Option<usize>, line: Option<&str>) -> Checked<(List, Option<Entry>)> {
    let old = List::from(text);
    let at = at.unwrap_or(old.lines().count() + 1);
    let list: List = old.lines().take(at - 1).chain(line).chain(old.lines().skip(at)).collect();
    let (scores, faults) = list.referee();
    let mut problems = Problem::all(faults.as_deref().unwrap_or_default());
    problems.retain(|problem| line.is_some() && problem.line == at);
    match problems.is_empty() {
        true => Ok((list, scores.games.into_iter().find(|entry| entry.line == at))),
        false => Err(Problems(problems)),
    }
}

pub fn try_line(text: String, at: Option<usize>, line: String) -> Checked<Option<Entry>> {
    Ok(changed(&text, at, Some(&line))?.1)
}

pub fn put_line(text: String, at: Option<usize>, line: Option<String>) -> Checked<String> {
    Ok(changed(&text, at, line.as_deref())?.0.to_string())
}

/// The form for a noted game, if the buttons can say all that decides its value.
pub fn game_form(note: String) -> Option<GameForm> {
    let says = |word| note.split(' ').any(|said| said == word);
    let note: Note = note.parse().ok()?;
    let (contract, outcome) = (note.contract(), note.value().outcome());
    let is_null = contract.game() == GameType::Null;
    let form = GameForm {
        game: Named(contract.game()),
        tops: note.value().tops().map(Tops::signed),
        hand: contract.is_hand(),
        ouvert: contract.is_ouvert(),
        announced: Named(contract.announced()),
        bid: note.bid().map(Bid::value),
        won: matches!(outcome, Outcome::Declarer(margin) if margin >= contract.announced()),
        margin: Named(if is_null || outcome.margin() < contract.announced() {
            Margin::Plain
        } else {
            outcome.margin()
        }),
        points: note.points().map(u16::from),
        kontra: says("kontra"),
        re: says("re"),
        bock: says("bock"),
    };
    let again: Note = form.words().parse().ok()?;
    (again.value().score() == note.value().score()).then_some(form)
}

#[derive(Serialize, TS)]
pub struct SkatChoices {
    /// Each game with the most tops that it can have.
    games: Vec<(GameType, usize)>,
    /// Each with its text form.
    contracts: Vec<(String, Contract)>,
    bids: Vec<Bid>,
    pack: Vec<(Suit, Cards)>,
}

pub fn skat_choices() -> SkatChoices {
    SkatChoices {
        games: GameType::ALL.map(|game| (game, game.trumps().len())).into(),
        contracts: Contract::all().map(|contract| (contract.to_string(), contract)).collect(),
        bids: Bid::all().collect(),
        pack: Suit::ALL.map(|suit| (suit, Cards::of_suit(suit))).into(),
    }
}
