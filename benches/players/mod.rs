//! Two kinds of player, neither of which sees a hidden card.

use kiebitz::skat::coach::{Coach, View};
use kiebitz::skat::{Card, Cards, Contract, GameType, Position, Setup, Side};

#[derive(Clone, Copy, PartialEq)]
pub enum Player {
    /// Takes the coach's first hint, from so many samples.
    Hints(usize),
    Rules,
}

/// Plays a game out, and gives its last position.
pub fn play(
    start: Position,
    contract: Contract,
    declarer: Player,
    defenders: Player,
    seed: u64,
) -> Position {
    let (mut setup, mut coach) = (Setup::from(start), Coach::new().seed(seed));
    loop {
        let position = setup.position();
        let player = if position.to_move() == position.declarer() { declarer } else { defenders };
        let card = match (position.legal_cards().len(), player) {
            (0, _) => return position,
            (2.., Player::Hints(samples)) => {
                coach = coach.samples(samples);
                coach.hint(&View::of(&setup, contract)).unwrap().cards[0].card
            }
            _ => by_rules(&position, setup.played().iter().copied().collect()),
        };
        setup.play(card).unwrap();
    }
}

/// A club player's maxims, with a perfect memory for the cards that are gone.
fn by_rules(position: &Position, played: Cards) -> Card {
    let (game, seat, trick) = (position.game(), position.to_move(), position.trick());
    let (hand, trumps) = (position.hand(seat), game.trumps());
    let unseen = !(played | hand);
    let height = |card: Card| {
        game.followers(card).iter().filter(|&other| game.beats(card, other)).count() as i32
    };
    let length = |card: Card| (hand & game.followers(card)).len() as i32;
    let is_master =
        |card: Card| (unseen & game.followers(card)).iter().all(|other| game.beats(card, other));
    let is_declarer = position.side(seat) == Side::Declarer;
    let merit = |&card: &Card| {
        let (points, is_trump) = (i32::from(card.points()), trumps.contains(card));
        let cheap = -10 * points - height(card) - 40 * i32::from(is_trump) - length(card);
        let Some((holder, best)) = trick.best() else {
            let trumps_out = (unseen & trumps).len();
            return match () {
                () if game == GameType::Null => -10 * height(card) - length(card),
                // Draw trumps: from the top if that wins, else with a cheap one.
                () if is_declarer && is_trump && trumps_out > 0 && is_master(card) => {
                    500 + height(card)
                }
                () if is_declarer
                    && is_trump
                    && trumps_out > 0
                    && length(card) as usize * 2 > trumps_out =>
                {
                    400 + cheap
                }
                () if !is_trump
                    && is_master(card)
                    && (unseen & game.followers(card)).len() >= 3 =>
                {
                    200 + points
                }
                () if is_declarer && !is_trump && is_master(card) => 150 + points,
                // A long suit through the declarer, a short one up to him.
                () if position.declarer() == seat.next() => cheap + 4 * length(card),
                () => cheap,
            };
        };
        let (beats, is_last) = (game.beats(card, best), trick.len() == 2);
        if game == GameType::Null {
            let stays_under =
                is_declarer || holder == position.declarer() || position.declarer() == seat.next();
            return if stays_under && beats { -height(card) } else { 100 + height(card) };
        }
        let is_ours = position.side(holder) == position.side(seat);
        let safe = |top: Card| {
            is_last
                || position.side(seat.next()) == position.side(seat)
                || is_master(top)
                || (trumps.contains(top) && !trumps.contains(trick.led().unwrap()))
        };
        match () {
            // Smear on a trick that is ours, take one that can be held, and otherwise give little.
            () if is_ours && safe(best) => {
                300 + 10 * points - 150 * i32::from(is_trump) - 30 * i32::from(is_master(card))
            }
            () if beats
                && safe(card)
                && (trick.cards().points() > 0 || !is_trump || trumps.contains(best)) =>
            {
                200 + 5 * points - 3 * height(card)
            }
            () => cheap,
        }
    };
    position.legal_cards().iter().max_by_key(merit).unwrap()
}
