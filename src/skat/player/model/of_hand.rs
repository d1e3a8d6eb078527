//! Describes a hand before the play: as it was dealt, or as a declarer keeps it.

use super::features::{Answer, Features, call, call_for, has, jacks, jointly, range, yes_or_no};
use super::of_null::risk;
use crate::skat::{Calls, Cards, Contract, GameType, Rank, Seat, Suit};

/// A way to play a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::skat) struct Declaration {
    pub contract: Contract,
    pub kept: Cards,
    /// Empty in a hand game.
    pub discard: Cards,
}

/// A suit without its jack, in which nine, eight and seven count alike.
fn shape(holding: Cards) -> Answer {
    let plain = holding - Cards::of_rank(Rank::Jack);
    let honours = [Rank::Ace, Rank::Ten, Rank::King, Rank::Queen].map(|rank| has(plain, rank));
    let low = plain.len() - honours.iter().map(|(is_held, _)| is_held).sum::<usize>();
    jointly([jointly(honours), (low, 4)])
}

fn count_of(cards: Cards, rank: Rank) -> usize {
    (cards & Cards::of_rank(rank)).len()
}

/// What an auction is like from the declarer's seat, whichever way he plays.
pub(in crate::skat) fn auction(declarer: Seat, calls: Calls) -> Features {
    let mut features = seat(declarer);
    for defender in [declarer.after(1), declarer.after(2)] {
        features.ask([call(calls.highest(defender))]);
        features.ask([yes_or_no(calls.passed_at(defender).is_some())]);
    }
    features
}

pub(in crate::skat) fn declaration(
    auction: &Features,
    (declarer, calls): (Seat, Calls),
    Declaration { contract, kept, discard }: Declaration,
) -> Features {
    let game = contract.game();
    let kind = (usize::from(game == GameType::Grand) + 2 * usize::from(game == GameType::Null), 3);
    let mut features = auction.following();
    features.ask([kind, yes_or_no(contract.is_hand()), yes_or_no(contract.is_ouvert())]);
    features.ask([kind, (declarer as usize, 3)]);
    for defender in [declarer.after(1), declarer.after(2)] {
        features.ask([kind, call_for(game, calls.highest(defender))]);
    }
    // Each kind of game has features of its own, and none of the other's.
    features.only_if(game == GameType::Null, |features| describe_null(kept, discard, features));
    features
        .only_if(game != GameType::Null, |features| describe_trumps(game, kept, discard, features));
    features
}

fn describe_trumps(game: GameType, kept: Cards, discard: Cards, features: &mut Features) {
    let is_grand = yes_or_no(game == GameType::Grand);
    let trumps = kept & game.trumps();
    let plain = kept - trumps;
    features.ask([is_grand, jacks(kept)]);
    features.ask([shape(trumps)]);
    features.ask([(trumps.len(), 9), (count_of(plain, Rank::Ace), 5)]);
    features.ask([((discard & game.trumps()).len(), 3)]);
    features.ask([is_grand, range(discard.points().into(), [0, 3, 4, 8, 10, 11, 15, 20])]);
    features.of_plain_suits(game, |features, suit| {
        let away = discard & suit;
        features.ask([is_grand, shape(kept & suit)]);
        let honours = jointly([has(away, Rank::Ace), has(away, Rank::Ten)]);
        features.ask([
            (away.len(), 3),
            honours,
            ((kept & suit).len(), 3),
            has(kept & suit, Rank::Ace),
        ]);
    });
}

fn describe_null(kept: Cards, discard: Cards, features: &mut Features) {
    features.of_plain_suits(GameType::Null, |features, suit| {
        let holding = kept & suit;
        let others = suit - kept - discard;
        let low = [Rank::Seven, Rank::Eight, Rank::Nine, Rank::Ten].map(|rank| has(holding, rank));
        features.ask([jointly(low), (holding.len(), 6)]);
        features.ask([(risk(holding, others), 5), (holding.len(), 5), ((discard & suit).len(), 3)]);
    });
}

/// What a declaration adds to `features` for one who asks whether it is likely at that bid.
pub(in crate::skat) fn add_bid(features: &mut Features, calls: Calls, declaration: Declaration) {
    let Declaration { contract, kept, discard } = declaration;
    let game = contract.game();
    let factor = calls.bid().map_or(0, |bid| bid.value().div_ceil(game.base()));
    features.ask([(usize::from(factor.saturating_sub(2)), 4), jacks(kept | discard)]);
    features.ask([call_for(game, calls.bid()), yes_or_no(game == GameType::Grand)]);
}

pub(in crate::skat) fn seat(seat: Seat) -> Features {
    let mut features = Features::NONE;
    features.ask([(seat as usize, 3)]);
    features
}

/// Ten cards before the auction. Here suits differ, since their games are worth more or less.
pub(in crate::skat) fn dealt(hand: Cards, seat: Seat) -> Features {
    let mut features = self::seat(seat).following();
    let jack_count = (count_of(hand, Rank::Jack), 5);
    features.ask([(seat as usize, 3), jack_count]);
    features.ask([jacks(hand)]);
    features.ask([jack_count, (count_of(hand, Rank::Ace), 5)]);
    for suit in Suit::ALL {
        let trumps = hand & GameType::from(suit).trumps();
        features.ask([(trumps.len(), 8), has(hand & Cards::of_suit(suit), Rank::Ace)]);
    }
    features.of_plain_suits(GameType::Grand, |features, suit| features.ask([shape(hand & suit)]));
    features.of_plain_suits(GameType::Null, |features, suit| {
        features.ask([(risk(hand & suit, suit - hand), 5), ((hand & suit).len(), 5)]);
    });
    features
}
