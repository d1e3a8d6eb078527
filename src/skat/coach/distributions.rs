//! The ways in which the unseen cards can lie, each with a number.

use super::view::View;
use crate::skat::{Cards, Position};

/// Numbering the layouts makes a uniform draw a random number, and an enumeration a count.
pub(super) struct Distributions<'a> {
    view: &'a View,
    /// For each possible skat, the number of layouts up to and including it.
    skats: Vec<(u64, Cards)>,
}

fn choose(from: usize, count: usize) -> u64 {
    if count > from {
        0
    } else {
        (0..count as u64).fold(1, |ways, taken| ways * (from as u64 - taken) / (taken + 1))
    }
}

/// How two seats share some cards: what the first must take, what is free, and how many of those.
struct Split {
    forced: Cards,
    free: Cards,
    wanted: usize,
}

impl Split {
    fn ways(&self) -> u64 {
        choose(self.free.len(), self.wanted)
    }

    /// What the first seat gets in way number `index`.
    fn first_hand(&self, mut index: u64) -> Cards {
        let mut hand = self.forced;
        let mut wanted = self.wanted;
        for (done, card) in self.free.iter().enumerate() {
            let later_cards = self.free.len() - done - 1;
            let ways_with_it = wanted.checked_sub(1).map_or(0, |rest| choose(later_cards, rest));
            if index < ways_with_it {
                hand |= card;
                wanted -= 1;
            } else {
                index -= ways_with_it;
            }
        }
        hand
    }
}

impl<'a> Distributions<'a> {
    pub fn of(view: &'a View) -> Self {
        let knows_skat = view.declarers_pile().len() % 3 == 2;
        let skats = if knows_skat { vec![Cards::EMPTY] } else { view.unseen().pairs().collect() };
        let mut all = Self { view, skats: Vec::new() };
        for skat in skats {
            let ways = all.split(skat).map_or(0, |split| split.ways());
            all.skats.push((all.count() + ways, skat));
        }
        all
    }

    fn others(&self) -> [usize; 2] {
        [1, 2].map(|steps| self.view.seat().after(steps) as usize)
    }

    fn split(&self, skat: Cards) -> Option<Split> {
        let view = self.view;
        let [first, second] = self.others();
        let cards = view.unseen() - skat;
        let forced = cards & view.lacks[second];
        let barred = cards & view.lacks[first];
        let free = cards - forced - barred;
        let wanted = view.lengths[first].checked_sub((view.held[first] | forced).len())?;
        (forced & barred).is_empty().then_some(Split { forced, free, wanted })
    }

    pub fn count(&self) -> u64 {
        self.skats.last().map_or(0, |&(count, _)| count)
    }

    /// The position with layout number `index`, which is below the count.
    pub fn get(&self, index: u64) -> Position {
        let view = self.view;
        let [first, second] = self.others();
        let (end, skat) = self.skats[self.skats.partition_point(|&(end, _)| end <= index)];
        let split = self.split(skat).expect("this skat has layouts");
        let mut hands = view.held;
        hands[first] |= split.first_hand(end - 1 - index);
        hands[second] |= view.unseen() - skat - hands[first];
        // A position starts before a lead, so the open trick is taken back and played again.
        for (seat, card) in view.trick.plays() {
            hands[seat as usize] |= card;
        }
        let taken = view.declarers_pile() | skat;
        let start = Position::new(view.game, view.declarer, hands, taken, view.trick.leader())
            .expect("a layout has whole hands");
        view.trick.plays().fold(start, |position, (_, card)| position.after(card))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::skat::{Contract, Goal, Seat, Side};

    /// Tries every way to hand out the unseen cards, and keeps those in which the play was legal.
    fn by_trial(
        start: &Position,
        plays: &[(Seat, crate::skat::Card)],
        view: &View,
    ) -> HashSet<Position> {
        let unseen = Vec::from_iter(view.unseen());
        let layouts = (0..3usize.pow(unseen.len() as u32)).filter_map(|code| {
            let mut hands = view.held;
            let mut skat = view.declarers_pile() & start.taken(Side::Declarer);
            plays.iter().for_each(|&(seat, card)| hands[seat as usize] |= card);
            for (place, &card) in unseen.iter().enumerate() {
                match code / 3usize.pow(place as u32) % 3 {
                    0 => skat |= card,
                    steps => hands[view.seat().after(steps) as usize] |= card,
                }
            }
            let mut position =
                Position::new(start.game(), start.declarer(), hands, skat, Seat::Fore)?;
            plays.iter().all(|&(_, card)| position.play(card).is_ok()).then_some(position)
        });
        layouts.collect()
    }

    #[test]
    fn each_layout_that_fits_has_exactly_one_number() {
        let mut compared = 0;
        for index in 0..200 {
            let start = Position::random(1, index, None);
            let mut rng = fastrand::Rng::with_seed(index);
            let mut position = start;
            let mut plays = Vec::new();
            while let Some(card) =
                rng.choice(position.legal_cards()).filter(|_| plays.len() < 20 + index as usize % 6)
            {
                plays.push((position.to_move(), card));
                position = position.after(card);
            }
            if position.is_over() {
                continue;
            }
            let contract = [
                Contract::new,
                |game| Contract::new(game).hand(),
                |game| Contract::new(game).ouvert(),
            ][rng.usize(..3)](start.game());
            let view = View::after(
                &start,
                &Vec::from_iter(plays.iter().map(|play| play.1)),
                contract,
                Goal::Win,
            );
            let layouts = Distributions::of(&view);
            let numbered = HashSet::from_iter((0..layouts.count()).map(|index| layouts.get(index)));
            assert_eq!(numbered.len() as u64, layouts.count());
            assert!(numbered.contains(&position));
            assert_eq!(numbered, by_trial(&start, &plays, &view));
            compared += 1;
        }
        assert!(compared > 150, "{compared}");
    }
}
