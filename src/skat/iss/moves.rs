//! Reads and writes `MV[…]`, the deal and the moves.

use std::{fmt, ops::Range};

use super::properties::{Objection, span_of, tokens};
use super::{Action, Record, RecordCause};
use crate::skat::words::spelling;
use crate::skat::{Bid, Card, Cards, Contract, Deal, GameType, Margin, Move, Notation, Seat};

const GAME_LETTERS: &[u8; 6] = b"CSHDGN";

pub(super) fn read(line: &str, moves: Range<usize>) -> Result<Record, Objection> {
    let mut tokens = tokens(line, moves.clone());
    let (Some(("w", _)), Some((deal, _))) = (tokens.next(), tokens.next()) else {
        return Err((moves, RecordCause::NoDeal));
    };
    let mut reader =
        Reader { line, record: Record::new(read_deal(line, deal)?), number: 0, declared: None };
    let mut unknown_card = None;
    while let Some((who, who_span)) = tokens.next() {
        reader.number += 1;
        let number = reader.number;
        let (what, span) =
            tokens.next().ok_or((who_span.clone(), RecordCause::UnknownMove { number }))?;
        let action = match (who, seat(who)) {
            ("w", _) => reader.server_move(what)?,
            (_, Some(seat)) => reader.action(seat, what)?.map(|action| (seat, action)),
            _ => return Err((who_span, RecordCause::UnknownMover { number })),
        };
        let Some((seat, action)) = action else { continue };
        match (action, &unknown_card) {
            (Action::UnknownCard, None) => unknown_card = Some(span.clone()),
            (Action::Move(_), Some(span)) => return Err((span.clone(), RecordCause::HiddenCards)),
            _ => {}
        }
        reader
            .record
            .apply(seat, action)
            .map_err(|rule| (span, RecordCause::IllegalMove { number, rule }))?;
    }
    Ok(reader.record)
}

fn seat(digit: &str) -> Option<Seat> {
    let &[digit] = digit.as_bytes() else { return None };
    Seat::ALL.get(usize::from(digit.wrapping_sub(b'0'))).copied()
}

/// Hands each card of a list such as `CJ.ST` to `take`.
#[inline]
fn read_cards(line: &str, list: &str, mut take: impl FnMut(Card) -> bool) -> Result<(), Objection> {
    let mut at = span_of(list, line).start;
    for word in list.as_bytes().split(|&byte| byte == b'.' || byte == b'|') {
        let cause = match spelling::iss_card(word) {
            Some(card) => (!take(card)).then_some(RecordCause::CardTwice { card }),
            None if word == b"??" => Some(RecordCause::HiddenCards),
            None => Some(RecordCause::UnknownCard),
        };
        cause.map_or(Ok(()), |cause| Err((at..at + word.len(), cause)))?;
        at += word.len() + 1;
    }
    Ok(())
}

fn read_deal(line: &str, list: &str) -> Result<Deal, Objection> {
    let (mut piles, mut seen, mut count) = ([Cards::EMPTY; 4], Cards::EMPTY, 0);
    read_cards(line, list, |card| {
        piles[count / 10] |= card;
        count += 1;
        seen.insert(card)
    })?;
    let deal = Deal::new([piles[0], piles[1], piles[2]]).filter(|_| count == 32);
    deal.ok_or((span_of(list, line), RecordCause::ShortDeal { count }))
}

fn contract(code: &str) -> Option<Contract> {
    let (letter, flags) = code.as_bytes().split_first()?;
    let game = GameType::ALL[GAME_LETTERS.iter().position(|known| known == letter)?];
    flags.iter().try_fold(Contract::new(game), |contract, flag| match flag {
        b'H' => Some(contract.hand()),
        b'O' => Some(contract.ouvert()),
        b'S' => contract.announcing(Margin::Schneider),
        b'Z' => contract.announcing(Margin::Schwarz),
        _ => None,
    })
}

struct Reader<'a> {
    line: &'a str,
    record: Record,
    /// Counts the moves after the deal.
    number: usize,
    /// A declaration whose discard comes as a move of its own.
    declared: Option<Contract>,
}

impl Reader<'_> {
    fn object(&self, token: &str, cause: fn(usize) -> RecordCause) -> Objection {
        (span_of(token, self.line), cause(self.number))
    }

    fn unknown(&self, token: &str) -> Objection {
        self.object(token, |number| RecordCause::UnknownMove { number })
    }

    fn server_move(&self, token: &str) -> Result<Option<(Seat, Action)>, Objection> {
        let quit = |digit, action| {
            seat(digit).map(|seat| Some((seat, action))).ok_or_else(|| self.unknown(token))
        };
        match token.split_once('.') {
            Some(("TI", digit)) => quit(digit, Action::TimeOut),
            Some(("LE", digit)) => quit(digit, Action::Leave),
            _ if matches!(self.record.actions.last(), Some((_, Action::Move(Move::TakeSkat)))) => {
                let mut shown = Cards::EMPTY;
                read_cards(self.line, token, |card| shown.insert(card))?;
                let is_right = shown == self.record.game.deal().skat();
                is_right
                    .then_some(None)
                    .ok_or_else(|| self.object(token, |number| RecordCause::WrongSkat { number }))
            }
            _ => Err(self.unknown(token)),
        }
    }

    /// What a token means depends on the phase: `S` is a game, `HH` hearts hand, `SC` no card.
    #[inline]
    fn action(&mut self, seat: Seat, token: &str) -> Result<Option<Action>, Objection> {
        let made = match (token, spelling::iss_card(token.as_bytes())) {
            (_, Some(card)) if self.declared.is_none() => Move::Play(card),
            ("y", _) => Move::Hold,
            ("p", _) => Move::Pass,
            ("s", _) => Move::TakeSkat,
            ("RE", _) => return Ok(Some(Action::Resign)),
            ("??", _) => return Ok(Some(Action::UnknownCard)),
            _ if token == "SC" || token.starts_with("SC.") => return Ok(Some(Action::ShowCards)),
            _ if token.bytes().all(|byte| byte.is_ascii_digit()) => {
                let bid = token.parse().ok().and_then(Bid::new);
                Move::Call(bid.ok_or_else(|| {
                    self.object(token, |number| RecordCause::ImpossibleBid { number })
                })?)
            }
            _ => return Ok(self.declaration(seat, token)?.map(Action::Move)),
        };
        Ok(Some(Action::Move(made)))
    }

    fn declaration(&mut self, seat: Seat, token: &str) -> Result<Option<Move>, Objection> {
        let (contract, list) = match (self.declared.take(), token.split_once('.')) {
            (Some(contract), _) => (Some(contract), Some(token)),
            (None, Some((code, list))) => (contract(code), Some(list)),
            (None, None) => (contract(token), None),
        };
        let contract = contract.ok_or_else(|| self.unknown(token))?;
        let to_lay_away = self.record.game.hand(seat).len().saturating_sub(10);
        if list.is_none() && to_lay_away > 0 && !contract.is_hand() {
            self.declared = Some(contract);
            return Ok(None);
        }
        // The open cards of an ouvert may follow the discard. They can be wrong, so the hand counts.
        let (mut discard, mut count) = (Cards::EMPTY, 0);
        list.map_or(Ok(()), |list| {
            read_cards(self.line, list, |card| {
                count += 1;
                (contract.is_ouvert() && count > to_lay_away) || discard.insert(card)
            })
        })?;
        Ok(Some(Move::Declare(contract, discard)))
    }
}

pub(super) fn write(f: &mut fmt::Formatter<'_>, record: &Record) -> fmt::Result {
    let dotted = |cards: Cards| Notation::Iss.names(cards).replace(' ', ".");
    let deal = record.game.deal();
    let [fore, middle, rear] = Seat::ALL.map(|seat| dotted(deal.hand(seat)));
    write!(f, "w {fore}.{middle}.{rear}.{} ", dotted(deal.skat()))?;
    for &(seat, action) in &record.actions {
        let seat = seat as usize;
        match action {
            Action::Move(Move::Call(bid)) => write!(f, "{seat} {bid} "),
            Action::Move(Move::Hold) => write!(f, "{seat} y "),
            Action::Move(Move::Pass) => write!(f, "{seat} p "),
            Action::Move(Move::TakeSkat) => write!(f, "{seat} s w {} ", dotted(deal.skat())),
            Action::Move(Move::Declare(contract, Cards::EMPTY)) => {
                write!(f, "{seat} {} ", code(contract))
            }
            Action::Move(Move::Declare(contract, discard)) => {
                write!(f, "{seat} {}.{} ", code(contract), dotted(discard))
            }
            Action::Move(Move::Play(card)) => write!(f, "{seat} {} ", Notation::Iss.name(card)),
            Action::ShowCards => write!(f, "{seat} SC "),
            Action::Resign => write!(f, "{seat} RE "),
            Action::UnknownCard => write!(f, "{seat} ?? "),
            Action::TimeOut => write!(f, "w TI.{seat} "),
            Action::Leave => write!(f, "w LE.{seat} "),
        }?;
    }
    Ok(())
}

fn code(contract: Contract) -> String {
    let flags = match (contract.announced(), contract.is_hand(), contract.is_ouvert()) {
        (Margin::Plain, true, true) => "OH",
        (_, _, true) => "O",
        (Margin::Schwarz, ..) => "HZ",
        (Margin::Schneider, ..) => "HS",
        (_, true, _) => "H",
        _ => "",
    };
    format!("{}{flags}", char::from(GAME_LETTERS[contract.game() as usize]))
}
