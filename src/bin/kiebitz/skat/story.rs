//! A game told trick by trick.

use kiebitz::skat::iss::{Action, Record, Verdict};
use kiebitz::skat::{Card, GameType, Play, Position, Seat, Side};

use super::notation::NotationFlag;
use crate::line_command::Case;
use crate::output::{Out, Table, printable};

pub fn tell(record: &Record, verdict: Verdict, case: &Case, notation: NotationFlag, out: &mut Out) {
    let game = record.game();
    out.line(title(record, case));
    let mut table = Table::new("<<<");
    let order = game.card_play().map_or(GameType::Grand, |play| play.contract().game());
    for seat in Seat::ALL {
        let name = record.property(&format!("P{}", seat as usize)).unwrap_or_default();
        table.add(&[&seat, &notation.names(order.sorted(game.deal().hand(seat))), &name]);
    }
    table.add(&[&"skat", &notation.names(game.deal().skat())]);
    out.line(table);
    if let Some(play) = game.card_play() {
        out.line(declaration(play, game.bid().map_or(0, |bid| bid.value()), notation));
        if play.cards().next().is_some() {
            out.line(tricks(*play.start(), play.cards(), notation));
        }
    }
    for &(seat, action) in record.actions() {
        match action {
            Action::Resign => out.line(format_args!("{seat} resigns")),
            Action::Leave => out.line(format_args!("{seat} leaves")),
            Action::TimeOut => out.line(format_args!("{seat} runs out of time")),
            Action::ShowCards => out.line(format_args!("{seat} shows his cards")),
            _ => {}
        }
    }
    match verdict {
        Verdict::PassedIn => out.line("passed in\n"),
        Verdict::Penalty(_) => out.line("penalty: the game ended before the declaration\n"),
        Verdict::Played(scored) => {
            let (points, tricks) = (scored.points, scored.tricks);
            if game.card_play().is_some_and(|play| tricks > play.position().tricks(Side::Declarer))
            {
                out.line("the open tricks go to the declarer");
            }
            let plural = if tricks == 1 { "" } else { "s" };
            out.line(format_args!(
                "{points} card points in {tricks} trick{plural}: {}\n",
                scored.value
            ));
        }
    }
}

pub fn hands(position: &Position, skat: &str, notation: NotationFlag) -> Table {
    let mut table = Table::new("<<");
    for seat in Seat::ALL {
        table.add(&[&seat, &notation.names(position.game().sorted(position.hand(seat)))]);
    }
    let taken = position.taken(Side::Declarer);
    table.add(&[&if taken.len() == 2 { skat } else { "taken" }, &notation.names(taken)]);
    table
}

pub fn title(record: &Record, case: &Case) -> String {
    let id = record.property("ID").map(|id| format!("game {id}, ")).unwrap_or_default();
    printable(&format!("{id}{}:{}", case.file, case.line))
}

pub fn declaration(play: &Play, bid: u16, notation: NotationFlag) -> String {
    let declared = format!("{} plays {} at {bid}", play.declarer(), play.contract());
    match play.contract().is_hand() {
        true => declared,
        false => format!(
            "{declared} and lays away {}",
            notation.names(play.start().taken(Side::Declarer))
        ),
    }
}

/// A row for each trick, with the lead marked, and the running count of both sides.
pub fn tricks(
    mut position: Position,
    cards: impl Iterator<Item = Card>,
    notation: NotationFlag,
) -> Table {
    let mut table = Table::new("><<<<>>");
    table.row(["trick", "  fore", "  middle", "  rear", "taken by", "declarer", "defenders"]);
    let mut cards = cards.peekable();
    while let Some(Ok(trick)) = cards.next().map(|card| position.play(card)) {
        if trick.winner().is_none() && cards.peek().is_some() {
            continue;
        }
        let done = position.tricks(Side::Declarer) + position.tricks(Side::Defenders);
        let mut row = vec![(done + u8::from(trick.winner().is_none())).to_string(); 4];
        row[1..].fill(String::new());
        for (seat, card) in trick.plays() {
            let mark = if seat == trick.leader() { '>' } else { ' ' };
            row[1 + seat as usize] = format!("{mark} {}", notation.name(card));
        }
        if let Some(winner) = trick.winner() {
            row.push(winner.to_string());
            row.extend(
                [Side::Declarer, Side::Defenders].map(|side| position.points(side).to_string()),
            );
        }
        table.row(row);
    }
    table
}
