//! Describes a position in null, and each card that can be played in it.

use super::features::{Answer, Features, jointly, yes_or_no};
use super::of_play::Survey;
use crate::skat::{Card, Cards, GameType, Side};

/// How many of the `others` a holding has to get under, at worst, for want of low cards.
pub(in crate::skat) fn risk(holding: Cards, others: Cards) -> usize {
    let excess = |card| {
        let below = GameType::Null.followers(card) - GameType::Null.above(card) - card;
        (others & below).len().saturating_sub((holding & below).len())
    };
    holding.iter().map(excess).max().unwrap_or(0)
}

/// The declarer, the defender after him, or the one before him.
fn role(survey: &Survey) -> Answer {
    let is_declarer = survey.sight.side() == Side::Declarer;
    (if is_declarer { 2 } else { survey.is_before_declarer().0 }, 3)
}

/// The declarer's cards, or all that may be his.
fn declarers(survey: &Survey) -> Cards {
    match survey.sight.side() {
        Side::Declarer => survey.hand,
        Side::Defenders => survey.sight.may_hold(survey.sight.table.declarer),
    }
}

/// Whether the seat sees the declarer's cards, and if so how risky they are in this suit.
fn danger(survey: &Survey, suit: Cards) -> Answer {
    let open = survey.sight.held[survey.sight.table.declarer as usize];
    let defenders = (survey.hand | survey.out) - open;
    (if open.is_empty() { 0 } else { 1 + risk(open & suit, defenders & suit) }, 5)
}

pub(in crate::skat) fn position(survey: &Survey) -> Features {
    let table = &survey.sight.table;
    let mut features = Features::NONE;
    features.ask([role(survey), survey.turn(), yes_or_no(table.contract.is_ouvert())]);
    features.ask([(survey.hand.len(), 11)]);
    features.of_plain_suits(GameType::Null, |features, suit| {
        features.ask([role(survey), danger(survey, suit), ((survey.hand & suit).len(), 4)]);
    });
    features
}

pub(in crate::skat) fn card(survey: &Survey, position: &Features, card: Card) -> Features {
    let table = &survey.sight.table;
    let suit = GameType::Null.followers(card);
    let above = GameType::Null.above(card);
    let below = suit - above - card;
    let count = |cards: Cards, most| (cards.len(), most);
    let role = role(survey);
    let mut features = position.following();

    features.ask([role, (GameType::Null.height(card).into(), 8)]);
    features.ask([role, count(survey.out & above, 5), count(survey.out & below, 5)]);
    features.ask([role, count(survey.hand & above, 4), count(survey.hand & below, 4)]);
    features.ask([role, count(survey.hand & suit, 5), count(survey.out & suit, 6)]);
    features.ask([role, survey.voids(suit), danger(survey, suit)]);
    let declarers = declarers(survey);
    let is_open = yes_or_no(table.contract.is_ouvert());
    features.ask([is_open, count(declarers & above, 4), count(declarers & below, 4)]);
    let shown = table.played[table.declarer as usize] & suit;
    let has_led = count(table.led[table.declarer as usize] & suit, 2);
    features.ask([count(shown, 3), has_led, count(table.lacks[table.declarer as usize], 2)]);

    let rest = (survey.hand - card) & suit;
    let risks = [rest | card, rest].map(|holding| (risk(holding, survey.out & suit), 4));
    features.ask([yes_or_no(survey.sight.side() == Side::Declarer), jointly(risks)]);

    let takes = survey.best.is_none_or(|(_, best)| GameType::Null.beats(card, best));
    let is_declarers = survey.best.is_some_and(|(seat, _)| seat == table.declarer);
    let follows = table.trick.led().is_none_or(|led| led.suit() == card.suit());
    features.ask([role, survey.turn(), jointly([takes, is_declarers, follows].map(yes_or_no))]);
    features
}
