//! Games that cannot be lost, however the other cards lie.

use super::model::of_hand::Declaration;
use super::model::risk;
use crate::skat::table::outcome::ALL_POINTS;
use crate::skat::{Card, Cards, GameType, Margin, Outcome, Seat, Suit};

/// The margin that the declarer can force in every deal. It errs on the safe side: `None` says nothing.
pub(in crate::skat) fn sure_margin(declaration: Declaration, seat: Seat) -> Option<Margin> {
    let outcome = match declaration.contract.game() {
        GameType::Null => Outcome::of_null(u8::from(!is_safe_null(declaration, seat))),
        _ => worst_outcome(declaration, seat)?,
    };
    if let Outcome::Declarer(margin) = outcome { Some(margin) } else { None }
}

/// He can duck every lead, and has a card to get off lead with.
fn is_safe_null(Declaration { kept, discard, .. }: Declaration, seat: Seat) -> bool {
    let suits = Suit::ALL.map(Cards::of_suit).map(|suit| (kept & suit, suit - kept - discard));
    let unseen_skat = 2 - discard.len();
    let can_lead = |(holding, others): (Cards, Cards)| {
        let is_lowest = |&card: &Card| (others - GameType::Null.above(card)).is_empty();
        let mut leads = holding.iter().filter(is_lowest);
        others.len() > unseen_skat && leads.any(|card| risk(holding - card, others) == 0)
    };
    suits.iter().all(|&(holding, others)| risk(holding, others) == 0)
        && (seat != Seat::Fore || suits.into_iter().any(can_lead))
}

/// He draws trumps from the top and cashes what is high. `None` if his top trumps are too few for that.
fn worst_outcome(declaration: Declaration, seat: Seat) -> Option<Outcome> {
    let Declaration { contract, kept, discard } = declaration;
    let game = contract.game();
    let out = !(kept | discard);
    let high: Cards = kept.iter().filter(|&card| (game.above(card) & out).is_empty()).collect();
    let trumps_out = (out & game.trumps()).len();
    // To gain the lead he may have to trump, and until then each trump that is out may take a trick.
    let (to_gain_lead, ruffs) = if seat == Seat::Fore { (0, 0) } else { (1, trumps_out) };
    if (high & game.trumps()).len() < trumps_out + to_gain_lead {
        return None;
    }
    let plain = kept - game.trumps();
    let losers = plain - high;
    let ruffed = richest(plain & high, ruffs);
    let lost_tricks = (losers | ruffed).len();
    let lost = losers | ruffed | richest(out, 2 * lost_tricks);
    Some(Outcome::from_count(ALL_POINTS - lost.points(), (kept.len() - lost_tricks) as u8))
}

/// As many of the cards as `count`, those with the most points.
fn richest(cards: Cards, count: usize) -> Cards {
    let mut sorted = Vec::from_iter(cards);
    sorted.sort_by_key(|card| card.points());
    sorted.into_iter().rev().take(count).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::skat::table::shuffle;
    use crate::skat::{Contract, Goal, Position, Rank, Solver};

    /// Ten cards that are mostly of these ranks, since a proof is rare among others.
    fn hand_of(ranks: &[Rank], rng: &mut fastrand::Rng) -> Cards {
        let mut liked: Cards = ranks.iter().flat_map(|&rank| Cards::of_rank(rank)).collect();
        let some = shuffle::draw(&mut liked, rng.usize(7..=10), rng);
        some | shuffle::draw(&mut !some, 10 - some.len(), rng)
    }

    #[test]
    fn the_solver_makes_what_is_proved_in_any_deal() {
        let (mut solver, mut rng) = (Solver::new(), fastrand::Rng::with_seed(1));
        let mut proved = [0; 3];
        for round in 0..6000 {
            let kind = round % 3;
            let game = [GameType::Null, GameType::Grand, GameType::Clubs][kind];
            let kept = match game {
                GameType::Null => hand_of(&[Rank::Seven, Rank::Eight, Rank::Nine], &mut rng),
                GameType::Grand => hand_of(&[Rank::Jack, Rank::Ace, Rank::Ten], &mut rng),
                _ => {
                    let trumps = shuffle::draw(&mut game.trumps(), rng.usize(7..=9), &mut rng);
                    trumps | shuffle::draw(&mut !game.trumps(), 10 - trumps.len(), &mut rng)
                }
            };
            let discard = shuffle::draw(&mut !kept, 2 * rng.usize(..2), &mut rng);
            let seat = Seat::ALL[rng.usize(..3)];
            let declaration = Declaration { contract: Contract::new(game), kept, discard };
            let Some(margin) = sure_margin(declaration, seat) else { continue };
            proved[kind] += 1;
            for _ in 0..6 {
                let mut rest = !(kept | discard);
                let mut hands = [kept; 3];
                // A bad split is what a proof has to stand, so one defender gets a whole suit.
                let bunched = rest & game.followers(rng.choice(rest).unwrap());
                rest -= bunched;
                let steps = rng.usize(1..=2);
                hands[seat.after(steps) as usize] =
                    bunched | shuffle::draw(&mut rest, 10 - bunched.len(), &mut rng);
                hands[seat.after(3 - steps) as usize] = shuffle::draw(&mut rest, 10, &mut rng);
                let position =
                    Position::new(game, seat, hands, rest | discard, Seat::Fore).unwrap();
                assert_eq!(solver.reaches(&position, Goal::of(margin)), Ok(true), "{position:?}");
            }
        }
        assert!(proved.iter().all(|&count| count > 50), "{proved:?}");
    }
}
