//! What a player has noted for a hint: the tricks, and what is missing or wrong.

use crate::skat::coach::{SeenDraft, Shown, seen, view};
use crate::skat::{Card, CardCause, Cards, GameType, IllegalMove, Seat, SetupCause, Trick};
use crate::text::Problem;

/// A draft, laid out for the one who fills it in.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct SeenReport {
    /// A place for each card and each gap of the play, trick by trick.
    pub tricks: Vec<Vec<PlaceReport>>,
    /// The first gap, or else the place after the last card. None once the play is over.
    pub next: Option<PlaceReport>,
    /// What the seat has seen besides its own cards and the play.
    pub shown: Option<Shown>,
    /// What is wrong. It is looked for once the seat is known and no gap is left.
    pub errors: Vec<Problem<SetupCause>>,
    /// Whether the draft gives a [view](SeenDraft::view).
    pub is_ready: bool,
}

/// One place in the play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct PlaceReport {
    /// Its index among the cards played.
    pub at: usize,
    /// Its trick, from 1.
    pub trick: usize,
    /// Whose it is, unless a gap in an earlier trick leaves open who leads.
    pub seat: Option<Seat>,
    /// None in a gap.
    pub card: Option<Card>,
    /// Whether one of the errors is about this card.
    pub is_suspect: bool,
}

impl SeenReport {
    /// Lays out and checks `draft`.
    pub fn of(draft: &SeenDraft) -> Self {
        let tricks = draft.tricks();
        let causes = causes(draft, &tricks);
        let game = draft.contract.game();
        let suspects: Cards =
            causes.iter().flat_map(|&cause| suspects(cause, game, &tricks)).collect();
        let place = |at: usize| {
            let card = draft.played.get(at).copied().flatten();
            PlaceReport {
                at,
                trick: at / 3 + 1,
                seat: tricks.get(at / 3).map(|trick| trick.leader().after(at % 3)),
                card,
                is_suspect: card.is_some_and(|card| suspects.contains(card)),
            }
        };
        let places: Vec<_> = (0..draft.played.len()).map(place).collect();
        let gap = places.iter().find(|place| place.card.is_none()).copied();
        let is_over = draft.without_gaps().is_some_and(|seen| seen::is_over(&seen));
        Self {
            tricks: places.chunks(3).map(<[_]>::to_vec).collect(),
            next: gap.or_else(|| (!is_over).then(|| place(places.len()))),
            shown: draft.seat.and_then(|seat| Shown::to(seat, draft.contract, draft.declarer)),
            errors: causes.into_iter().map(Problem::new).collect(),
            is_ready: draft.view().is_some(),
        }
    }
}

fn causes(draft: &SeenDraft, tricks: &[Trick]) -> Vec<SetupCause> {
    let Some((seen, seat)) = draft.without_gaps().zip(draft.seat) else { return Vec::new() };
    let player_of = |card| plays(tricks).find(|&(_, played)| played == card).map(|(seat, _)| seat);
    // A card that lies in a hand and in another seat's play is better told by that seat.
    let plainer = |cause| match cause {
        SetupCause::Card(CardCause::CardTwice { card }) => {
            player_of(card).map_or(cause, |seat| IllegalMove::CardNotHeld { seat, card }.into())
        }
        _ => cause,
    };
    let of_bids =
        draft.bids.and_then(|bids| view::calls(bids, draft.contract, draft.declarer).err());
    seen::causes(&seen, seat).into_iter().map(plainer).chain(of_bids).collect()
}

fn plays(tricks: &[Trick]) -> impl Iterator<Item = (Seat, Card)> {
    tricks.iter().flat_map(|trick| trick.plays())
}

/// The cards of which one has to be wrong.
fn suspects(cause: SetupCause, game: GameType, tricks: &[Trick]) -> Cards {
    match cause {
        SetupCause::Illegal(IllegalMove::CardNotHeld { card, .. }) => card.into(),
        SetupCause::Revoked { seat, card } => {
            let suit = game.followers(card);
            let is_led = |trick: &&Trick| trick.led().is_some_and(|led| suit.contains(led));
            let until_it = tricks.iter().take_while(|trick| !trick.cards().contains(card));
            let answers = until_it.filter(is_led).flat_map(|trick| trick.plays());
            let own = answers.filter(|&(player, _)| player == seat).map(|(_, card)| card);
            (Cards::from_iter(own) - suit) | card
        }
        _ => Cards::EMPTY,
    }
}
