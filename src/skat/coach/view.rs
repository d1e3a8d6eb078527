//! What one seat knows.

use std::str::FromStr;

use super::layouts::Layouts;
use crate::skat::words::notation::CardReader;
use crate::skat::words::setup;
use crate::skat::{
    Card, Cards, Contract, GameType, Goal, IllegalMove, Notation, Position, Seat, Setup,
    SetupCause, Side, Trick,
};
use crate::text::{Faults, Field, Findings};

/// The play as the seat to move sees it. There is no way to put a hidden card into it.
///
/// Its text is `contract | declarer | own cards | cards played`, and a fifth field for what else the
/// seat has seen: the declarer's discard if it is the declarer's turn, or else his open cards in an
/// ouvert. Cards that have been played may be left in a hand or out of it.
///
/// ```
/// use kiebitz::skat::{Seat, coach::View};
///
/// let view: View = "grand | fore | SJ CA CT C7 SK S9 H8 H7 DQ D9 | CJ".parse()?;
/// assert_eq!(view.seat(), Seat::Middle);
/// assert_eq!(view.legal_cards().to_string(), "J♠");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(super) game: GameType,
    pub(super) goal: Goal,
    pub(super) declarer: Seat,
    pub(super) trick: Trick,
    /// By side. The skat is among the declarer's only if the seat has seen it.
    pub(super) taken: [Cards; 2],
    /// By seat: the cards that it is known to hold, how many it holds, and what it has shown to lack.
    pub(super) held: [Cards; 3],
    pub(super) lengths: [usize; 3],
    pub(super) lacks: [Cards; 3],
}

impl View {
    /// What the seat to move knows at the end of `setup`, if the declarer has declared `contract`.
    /// That adds hand, ouvert and the announcement; the game is the setup's.
    /// In an ending, all that was taken before it counts as seen.
    pub fn of(setup: &Setup, contract: Contract) -> Self {
        Self::after(setup.start(), setup.played(), contract, Goal::of(contract.announced()))
    }

    pub(super) fn after(start: &Position, played: &[Card], contract: Contract, goal: Goal) -> Self {
        let position = played.iter().fold(*start, |position, &card| position.after(card));
        let (seat, declarer) = (position.to_move(), start.declarer());
        let has_seen_skat =
            (seat == declarer && !contract.is_hand()) || start.hand(seat).len() < 10;
        let skat = if has_seen_skat { start.taken(Side::Declarer) } else { Cards::EMPTY };
        let mut view = Self::before_play(
            start.game(),
            goal,
            declarer,
            start.to_move(),
            start.hand(seat).len(),
        );
        view.taken = [skat, start.taken(Side::Defenders)];
        played.iter().for_each(|&card| view.watch(card));
        let is_seen = |other| other == seat || (other == declarer && contract.is_ouvert());
        view.held =
            Seat::ALL.map(|other| if is_seen(other) { position.hand(other) } else { Cards::EMPTY });
        view
    }

    fn before_play(
        game: GameType,
        goal: Goal,
        declarer: Seat,
        leader: Seat,
        length: usize,
    ) -> Self {
        let none = [Cards::EMPTY; 3];
        Self {
            game,
            goal,
            declarer,
            trick: Trick::new(game, leader),
            taken: [Cards::EMPTY; 2],
            held: none,
            lengths: [length; 3],
            lacks: none,
        }
    }

    fn watch(&mut self, card: Card) {
        let (seat, due) =
            (self.seat() as usize, self.game.followers(self.trick.led().unwrap_or(card)));
        if !due.contains(card) {
            self.lacks[seat] |= due;
        }
        self.lengths[seat] -= 1;
        self.trick = self.trick.with(card);
        if let Some(winner) = self.trick.winner() {
            self.taken[usize::from(winner != self.declarer)] |= self.trick.cards();
            self.trick = Trick::new(self.game, winner);
        }
    }

    /// The seat whose view it is, and whose turn.
    pub fn seat(&self) -> Seat {
        self.trick.to_move()
    }

    /// The side that the seat plays for.
    pub fn side(&self) -> Side {
        if self.seat() == self.declarer { Side::Declarer } else { Side::Defenders }
    }

    /// The cards that the seat may play.
    pub fn legal_cards(&self) -> Cards {
        let hand = if self.is_over() { Cards::EMPTY } else { self.held[self.seat() as usize] };
        self.game.legal_cards(hand, self.trick.led())
    }

    fn is_over(&self) -> bool {
        self.lengths[self.seat() as usize] == 0
            || (self.game == GameType::Null && self.taken[0].len() > 2)
    }

    /// Reads a view. `notation` settles how `DA` is read; without it, the other cards do.
    ///
    /// # Errors
    /// The position cannot arise: a card twice, a revoke, or the wrong number of cards.
    pub fn read(text: &str, notation: Option<Notation>) -> Result<Self, Faults<SetupCause>> {
        let mut found = Findings::new(text);
        let view = Self::read_fields(&setup::fields(text), notation, &mut found);
        found.finish(view)
    }

    fn read_fields(
        fields: &[Field],
        notation: Option<Notation>,
        found: &mut Findings<SetupCause>,
    ) -> Option<Self> {
        let (&[contract, declarer, _, ..], ..=5) = (fields, fields.len()) else {
            found.add(0..found.text.len(), SetupCause::WrongViewFields { count: fields.len() });
            return None;
        };
        let (contract, declarer) =
            (setup::read_contract(contract, found), setup::read_seat(declarer, found));
        let span = |at: usize| fields.get(at).map_or(fields[2].span(), |field| field.span());
        let [own, played, shown] = [2, 3, 4].map(|at| {
            let (mut cards, field) =
                (Vec::new(), fields.get(at).map_or(0..0, |field| field.span()));
            CardReader::new(found.text, notation)
                .read(field, found, |card, span| cards.push((card, span)));
            cards
        });
        let (contract, declarer) = contract.zip(declarer).filter(|_| found.is_clean())?;
        let mut view = Self::before_play(
            contract.game(),
            Goal::of(contract.announced()),
            declarer,
            Seat::Fore,
            10,
        );
        let mut played_by = [Cards::EMPTY; 3];
        for (card, span) in played {
            let seat = view.seat();
            if view.is_over() {
                found.add(span, IllegalMove::GameOver);
                return None;
            } else if view.lacks[seat as usize].contains(card) {
                found.add(span, SetupCause::Revoked { seat, card });
            }
            played_by[seat as usize] |= card;
            view.watch(card);
        }
        if view.is_over() {
            found.add(span(3), IllegalMove::GameOver);
            return None;
        }
        let seat = view.seat();
        view.add_hand(seat, &own, played_by[seat as usize], span(2), found);
        match (shown.is_empty(), seat == declarer) {
            (true, false) if contract.is_ouvert() => {
                found.add_missing(SetupCause::OpenCardsMissing)
            }
            (true, true) if !contract.is_hand() => found.add_missing(SetupCause::DiscardMissing),
            (true, _) => {}
            (false, false) if contract.is_ouvert() => {
                view.add_hand(declarer, &shown, played_by[declarer as usize], span(4), found)
            }
            (false, true) if contract.is_hand() => {
                found.add(span(4), SetupCause::CannotBeSeen { seat })
            }
            (false, true) if shown.len() == 2 => {
                shown.iter().for_each(|(card, span)| match view.unseen().contains(*card) {
                    true => view.taken[0] |= *card,
                    false => {
                        found.add(span.clone(), crate::skat::CardCause::CardTwice { card: *card })
                    }
                })
            }
            (false, true) => {
                found.add(span(4), IllegalMove::WrongDiscard { count: shown.len(), due: 2 })
            }
            (false, false) => found.add(span(4), SetupCause::CannotBeSeen { seat }),
        }
        if found.is_clean() && Layouts::of(&view).count() == 0 {
            found.add(span(3), SetupCause::NoLayout);
        }
        Some(view)
    }

    fn add_hand(
        &mut self,
        seat: Seat,
        cards: &[(Card, std::ops::Range<usize>)],
        played: Cards,
        field: std::ops::Range<usize>,
        found: &mut Findings<SetupCause>,
    ) {
        let (unseen, at) = (self.unseen(), seat as usize);
        for (card, span) in cards.iter().filter(|(card, _)| !played.contains(*card)).cloned() {
            if !unseen.contains(card) {
                found.add(span, crate::skat::CardCause::CardTwice { card });
            } else if self.lacks[at].contains(card) {
                found.add(span, SetupCause::Revoked { seat, card });
            }
            self.held[at] |= card;
        }
        if self.held[at].len() != self.lengths[at] {
            found.add(
                field,
                SetupCause::UnevenHands { seat, count: self.held[at].len(), due: self.lengths[at] },
            );
        }
    }

    pub(super) fn unseen(&self) -> Cards {
        !self.held.iter().chain(&self.taken).fold(self.trick.cards(), |seen, &cards| seen | cards)
    }
}

impl FromStr for View {
    type Err = Faults<SetupCause>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::read(text, None)
    }
}
