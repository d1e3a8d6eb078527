//! A record: who played, the deal, and what happened.

use std::{fmt, str::FromStr};

use super::{RecordCause, Verdict, moves, properties, result, server};
use crate::skat::{Deal, Game, IllegalMove, Move, Seat};
use crate::text::{Fault, Faults};

/// What a seat can do on the server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// A move by the table rules.
    Move(Move),
    /// `SC`: the declarer shows his cards. Play goes on.
    ShowCards,
    /// `RE`: ends the game if it comes from the declarer or from both defenders.
    Resign,
    /// `??`: a card that the record does not show. It is left out of the play.
    UnknownCard,
    /// `TI`: the seat's time runs out, which ends the game.
    TimeOut,
    /// `LE`: the seat leaves, which ends the game.
    Leave,
}

/// A game on the server, finished or not. All its moves are legal.
///
/// `Display` writes the record with the result that its moves give, and `FromStr` reads one without
/// a look at its result. [`Record::referee`] reads and checks both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// `NAME[value]` one after the other, without the game, the moves and the result.
    pub(super) properties: String,
    pub(super) actions: Vec<(Seat, Action)>,
    pub(super) game: Game,
    pub(super) resigned: [bool; 3],
    /// The seat that has ended the game by resigning, leaving or running out of time.
    pub(super) quit: Option<(Seat, Action)>,
}

impl Record {
    /// The record of a game that has just been dealt.
    pub fn new(deal: Deal) -> Self {
        let actions = Vec::with_capacity(64);
        Self {
            properties: String::new(),
            actions,
            game: Game::new(deal),
            resigned: [false; 3],
            quit: None,
        }
    }

    /// Reads a finished game, referees every move, and checks the recorded result if there is one.
    ///
    /// # Errors
    /// The line is damaged, a move is illegal, the game is unfinished, or the result differs.
    pub fn referee(line: &str) -> Result<(Self, Verdict), Faults<RecordCause>> {
        let (record, parts) = Self::read(line)?;
        let end = parts.moves.end;
        let verdict = record
            .verdict()
            .ok_or_else(|| Fault::new(line, 1, end..end, RecordCause::Unfinished))?;
        parts.result.map_or(Ok(()), |recorded| result::check(line, recorded, verdict))?;
        Ok((record, verdict))
    }

    fn read(line: &str) -> Result<(Self, properties::Parts), Faults<RecordCause>> {
        let fault = |(span, cause)| Fault::new(line, 1, span, cause);
        let mut parts = properties::split(line).map_err(fault)?;
        let mut record = moves::read(line, parts.moves.clone()).map_err(fault)?;
        record.properties = std::mem::take(&mut parts.others);
        Ok((record, parts))
    }

    /// The value of a property such as `ID`, `DT`, or `P0` for forehand's name.
    pub fn property(&self, name: &str) -> Option<&str> {
        properties::value(&self.properties, name)
    }

    /// The name of the player in `seat`.
    pub fn player(&self, seat: Seat) -> Option<&str> {
        self.property(["P0", "P1", "P2"][seat as usize])
    }

    /// The record with a further property. `None` if the name is taken or is not capitals and digits,
    /// or if the value has a bracket or a control character.
    pub fn with_property(mut self, name: &str, value: &str) -> Option<Self> {
        let is_new = !["GM", "MV", "R"].contains(&name) && self.property(name).is_none();
        let fits = properties::is_name(name)
            && !value.contains(|c: char| matches!(c, '[' | ']') || c.is_control());
        self.properties.extend([name, "[", value, "]"]);
        (is_new && fits).then_some(self)
    }

    /// The game by the table rules, as far as it was played.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Everything that the seats have done, in order.
    pub fn actions(&self) -> &[(Seat, Action)] {
        &self.actions
    }

    /// Adds an action.
    ///
    /// # Errors
    /// The rule that the action breaks. The record is then as it was.
    #[inline]
    pub fn apply(&mut self, seat: Seat, action: Action) -> Result<(), IllegalMove> {
        let is_over = server::is_over(self);
        match action {
            Action::Move(_) | Action::UnknownCard if is_over => return Err(IllegalMove::GameOver),
            Action::Move(made) => self.game.apply(seat, made)?,
            // A player's last click can reach the server after the game's end. It is no part of it.
            _ if is_over => return Ok(()),
            Action::TimeOut | Action::Leave => self.quit = Some((seat, action)),
            _ if self.game.card_play().is_none() => return Err(IllegalMove::NotDeclared),
            Action::Resign => {
                self.resigned[seat as usize] = true;
                let resigners = self.resigned.into_iter().filter(|&has| has).count();
                self.quit = (self.game.declarer() == Some(seat) || resigners == 2)
                    .then_some((seat, action));
            }
            Action::ShowCards | Action::UnknownCard => {
                let due = if action == Action::ShowCards {
                    self.game.declarer()
                } else {
                    self.game.to_move()
                };
                due.filter(|&due| due != seat)
                    .map_or(Ok(()), |due| Err(IllegalMove::OutOfTurn { seat, due }))?;
            }
        }
        self.actions.push((seat, action));
        Ok(())
    }

    /// The result as the server gives it, once the game is over.
    pub fn verdict(&self) -> Option<Verdict> {
        server::verdict(self)
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "(;GM[Skat]{}MV[", self.properties)?;
        moves::write(f, self)?;
        if let Some(verdict) = self.verdict() {
            f.write_str("]R[")?;
            result::write(f, self, verdict)?;
        }
        f.write_str("] ;)")
    }
}

impl FromStr for Record {
    type Err = Faults<RecordCause>;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        Self::read(line).map(|(record, _)| record)
    }
}
