//! The ways in which the unseen cards can lie, each with a number.

use super::{Cards, Sight};

/// Where the cards are that have not been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::skat) struct Layout {
    pub hands: [Cards; 3],
    pub skat: Cards,
}

/// Numbering the layouts makes a uniform draw a random number, and an enumeration a count.
pub(in crate::skat) struct Layouts<'a> {
    sight: &'a Sight,
    /// For each possible skat, the number of layouts up to and including it.
    skats: Vec<(u64, Cards)>,
}

fn choose(from: usize, count: usize) -> u64 {
    const PASCAL: [[u32; 33]; 33] = {
        let mut rows = [[0; 33]; 33];
        let mut cell = 0;
        while cell < 33 * 33 {
            let (from, count) = (cell / 33, cell % 33);
            rows[from][count] = match (from, count) {
                (_, 0) => 1,
                (0, _) => 0,
                _ => rows[from - 1][count - 1] + rows[from - 1][count],
            };
            cell += 1;
        }
        rows
    };
    PASCAL[from][count].into()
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
        for (card, later_cards) in self.free.iter().zip((0..self.free.len()).rev()) {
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

impl<'a> Layouts<'a> {
    pub fn of(sight: &'a Sight) -> Self {
        let is_unseen = sight.skat.is_empty();
        let skats = if is_unseen { sight.unseen().pairs().collect() } else { vec![sight.skat] };
        let mut all = Self { sight, skats: Vec::new() };
        for skat in skats {
            let ways = all.split(skat).map_or(0, |split| split.ways());
            all.skats.push((all.count() + ways, skat));
        }
        all
    }

    fn others(&self) -> [usize; 2] {
        [1, 2].map(|steps| self.sight.seat.after(steps) as usize)
    }

    fn split(&self, skat: Cards) -> Option<Split> {
        let Sight { table, held, .. } = self.sight;
        let [first, second] = self.others();
        let cards = self.sight.unseen() - skat;
        let forced = cards & table.lacks[second];
        let barred = cards & table.lacks[first];
        let free = cards - forced - barred;
        let wanted = usize::from(table.lengths[first]).checked_sub((held[first] | forced).len())?;
        (forced & barred).is_empty().then_some(Split { forced, free, wanted })
    }

    pub fn count(&self) -> u64 {
        self.skats.last().map_or(0, |&(count, _)| count)
    }

    /// Layout number `index`, which is below the count.
    pub fn get(&self, index: u64) -> Layout {
        let [first, second] = self.others();
        let (end, skat) = self.skats[self.skats.partition_point(|&(end, _)| end <= index)];
        let split = self.split(skat).expect("this skat has layouts");
        let mut hands = self.sight.held;
        hands[first] |= split.first_hand(end - 1 - index);
        hands[second] |= self.sight.unseen() - skat - hands[first];
        Layout { hands, skat }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::skat::table::{Onlooker, Recollection};
    use crate::skat::{Calls, Contract, Position, Seat, Side};

    /// Tries every way to hand out the unseen cards, and keeps those in which the play was legal.
    fn by_trial(Recollection { played, now, .. }: &Recollection) -> HashSet<Layout> {
        let unseen = Vec::from_iter(now.unseen());
        let layouts = (0..3usize.pow(unseen.len() as u32)).filter_map(|code| {
            let mut layout = Layout { hands: now.held, skat: now.skat };
            for (place, &card) in unseen.iter().enumerate() {
                match code / 3usize.pow(place as u32) % 3 {
                    0 => layout.skat |= card,
                    steps => layout.hands[now.seat.after(steps) as usize] |= card,
                }
            }
            let dealt = [0, 1, 2].map(|seat| layout.hands[seat] | now.table.played[seat]);
            let (game, declarer) = (now.table.game(), now.table.declarer);
            let mut position = Position::new(game, declarer, dealt, layout.skat, Seat::Fore)?;
            played.iter().all(|&card| position.play(card).is_ok()).then_some(layout)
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
            let mut played = Vec::new();
            while played.len() < 20 + index as usize % 6 && !position.is_over() {
                played.extend(rng.choice(position.legal_cards()));
                position = position.after(played[played.len() - 1]);
            }
            if position.is_over() {
                continue;
            }
            let plain = Contract::new(start.game());
            let contract = [plain, plain.hand(), plain.ouvert()][rng.usize(..3)];
            let table = Onlooker::new(contract, start.declarer(), Calls::default());
            let hands = Seat::ALL.map(|seat| position.hand(seat));
            let skat = start.taken(Side::Declarer);
            let seen = Recollection::of(table, played, position.to_move(), hands, skat);
            let layouts = Layouts::of(&seen.now);
            let numbered = HashSet::from_iter((0..layouts.count()).map(|index| layouts.get(index)));
            assert_eq!(numbered.len() as u64, layouts.count());
            assert!(numbered.contains(&Layout { hands, skat }));
            assert_eq!(numbered, by_trial(&seen));
            compared += 1;
        }
        assert!(compared > 150, "{compared}");
    }
}
