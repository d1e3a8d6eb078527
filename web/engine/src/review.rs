//! A Skat game on a table of open cards. A game is an ISS record, or a deal with the cards played.

use kiebitz::skat::coach::ReviewedCard;
use kiebitz::skat::iss::Record;
use kiebitz::skat::{
    Card, Cards, Contract, Forecast, Goal, Notation, Seat, Setup, SetupCause, Side, Solver,
};
use kiebitz::text::is_blank;
use serde::Serialize;
use ts_rs::TS;

use crate::boundary::{Named, Progress};
use crate::coaching::{GOES_ON, coach, read_cards};
use crate::problem::Checked;

fn is_record(game: &str) -> bool {
    !game.contains(['|', '\t']) || game.trim_start().starts_with("(;")
}

/// Nothing for a record in which no game was declared.
fn read(game: &str) -> Checked<Option<(Setup, Option<Record>)>> {
    if !is_record(game) {
        return Ok(Some((game.parse()?, None)));
    }
    let record: Record = game.parse()?;
    Ok(record.game().card_play().map(Setup::from).map(|setup| (setup, Some(record))))
}

fn declared(game: &str) -> Checked<(Setup, Option<Record>)> {
    Ok(read(game)?.ok_or(SetupCause::from(kiebitz::skat::IllegalMove::NotDeclared))?)
}

/// The same deal with other cards played.
fn replayed(setup: &Setup, played: &[String]) -> Checked<Setup> {
    let text = setup.to_text(Notation::Iss);
    let deal = Vec::from_iter(text.split('|').take(6).map(str::trim)).join(" | ");
    Ok(Setup::read(&format!("{deal} | {}", played.join(" ")), Some(Notation::Iss))?)
}

pub fn new_deal(contract: String, declarer: Named<Seat>, hands: [String; 3]) -> Checked<String> {
    // The text form would take shorter hands for an ending.
    for (seat, hand) in Seat::ALL.into_iter().zip(&hands) {
        let count = read_cards(hand)?.len();
        if count != 10 {
            return Err(SetupCause::UnevenHands { seat, count, due: 10 }.into());
        }
    }
    let skat = Notation::Iss.names(!read_cards(&hands.join(" "))?);
    let text = format!("{contract} | {} | {} | {skat}", declarer.0, hands.join(" | "));
    Ok(Setup::read(&text, Some(Notation::Iss))?.to_text(Notation::Iss))
}

/// The declared games of a file, and what is wrong with its bad lines.
pub fn read_games(file: String) -> Vec<Checked<String>> {
    let lines = (1..).zip(file.lines()).filter(|(_, line)| !is_blank(line));
    let checked = lines.map(|(number, line)| match declared(line) {
        Ok(_) => Ok(line.to_owned()),
        Err(mut problems) => {
            problems.0.iter_mut().for_each(|problem| problem.line = number);
            Err(problems)
        }
    });
    checked.collect()
}

#[derive(Serialize, TS)]
pub struct CardTable {
    /// The deal with these cards played, unless it comes from a record, which is never rewritten.
    text: Option<String>,
    contract: Contract,
    declarer: Seat,
    /// A record's players, from forehand on.
    names: [Option<String>; 3],
    hands: [Vec<Card>; 3],
    /// The declarer's two cards off the table, and those that were dealt there if he changed them.
    skat: Cards,
    dealt_skat: Option<Cards>,
    played: Vec<Card>,
    /// The trick that the last card belongs to.
    trick: Vec<(Seat, Card)>,
    to_move: Option<Seat>,
    legal: Cards,
    /// The declarer's, skat included, and the defenders'.
    points: [u8; 2],
}

/// The table after these cards, or else after all of the game's.
pub fn card_table(game: String, played: Option<Vec<String>>) -> Checked<CardTable> {
    let (mut setup, record) = declared(&game)?;
    if let Some(played) = played {
        setup = replayed(&setup, &played)?;
    }
    let (start, mut position, mut trick) = (setup.start(), *setup.start(), Vec::new());
    for &card in setup.played() {
        trick = position.play(card).map_err(SetupCause::from)?.plays().collect();
    }
    let name =
        |seat: Seat| Some(record.as_ref()?.property(&format!("P{}", seat as u8))?.to_owned());
    let picked_up = record.as_ref().filter(|_| !setup.contract().is_hand());
    Ok(CardTable {
        text: record.is_none().then(|| setup.to_text(Notation::Iss)),
        contract: setup.contract(),
        declarer: start.declarer(),
        names: Seat::ALL.map(name),
        hands: Seat::ALL.map(|seat| start.game().sorted(position.hand(seat))),
        skat: start.taken(Side::Declarer),
        dealt_skat: picked_up.map(|record| record.game().deal().skat()),
        played: setup.played().to_vec(),
        trick,
        to_move: (!position.is_over()).then(|| position.to_move()),
        legal: position.legal_cards(),
        points: [Side::Declarer, Side::Defenders].map(|side| position.points(side)),
    })
}

#[derive(Serialize, TS)]
pub struct GameReview {
    value: Forecast,
    was_winnable: bool,
    /// Whether an announcement or the bid asks for more than a plain win.
    needs_more: bool,
    moves: Vec<ReviewedCard>,
    turning_move: Option<usize>,
}

pub fn review(progress: Progress, game: String, judges: bool) -> Checked<GameReview> {
    let ((setup, record), mut coach) = (declared(&game)?, coach(progress));
    let mut review = match record.as_ref().and_then(|record| record.game().card_play()) {
        Some(play) => coach.review(play),
        None => coach.review_setup(&setup),
    };
    if judges {
        coach.judge(&mut review).expect(GOES_ON);
    }
    Ok(GameReview {
        value: review.value,
        was_winnable: review.was_winnable,
        needs_more: review.goal != Goal::Win,
        moves: review.moves,
        turning_move: review.turning_move,
    })
}

/// The result of best play after each legal card, the best first.
pub fn card_values(
    _: Progress,
    game: String,
    played: Vec<String>,
) -> Checked<Vec<(Card, Forecast)>> {
    let position = replayed(&declared(&game)?.0, &played)?.position();
    Ok(Solver::new().cards(&position).expect("the solver has no budget"))
}
