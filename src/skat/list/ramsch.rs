//! Ramsch: each for himself, and the most card points lose.

use super::ListCause;
use super::rules::number_after;
use crate::skat::table::outcome::ALL_POINTS;
use crate::skat::table::value::Doubles;
use crate::skat::words::note;
use crate::skat::{Rank, Step};
use crate::text::{Field, Findings, Syntax, fold, joined, nearest};

#[derive(Clone, Copy, Default)]
pub(super) struct RamschRules {
    schieben: bool,
    cap: Option<u32>,
    /// Otherwise the skat goes to the last trick, and is in the points that are noted.
    skat_to_loser: bool,
    pub follows_bock: bool,
}

impl RamschRules {
    pub fn set(&mut self, text: &str) -> Option<()> {
        match text {
            "schieben" | "schieberamsch" => self.schieben = true,
            "skat to loser" | "skat an verlierer" => self.skat_to_loser = true,
            "after bock" | "nach bock" => self.follows_bock = true,
            _ => self.cap = Some(number_after(text, &["cap", "limit"])?),
        }
        Some(())
    }
}

/// A Ramsch as it is noted, after the names: `ramsch 0 60 60 jungfrau pushed 2`.
#[derive(Default)]
pub(super) struct Ramsch {
    points: Vec<u32>,
    jungfrau: bool,
    durchmarsch: bool,
    pushes: u32,
    pub doubles: Doubles,
}

static SYNTAX: Syntax = Syntax::new(",;:", "");
const WORDS: [&str; 7] =
    ["ramsch", "schieberamsch", "durchmarsch", "jungfrau", "pushed", "geschoben", "points"];

pub(super) fn is_ramsch(value: Field) -> bool {
    SYNTAX
        .words(value.text())
        .next()
        .is_some_and(|word| WORDS[..3].contains(&&*word.folded(value.text())))
}

/// The words of a Ramsch in a sheet's column of levels, which may also say `Einfach`.
pub(super) fn levels_in(cell: &str) -> String {
    let cell = fold(cell);
    joined(["durchmarsch", "jungfrau"].into_iter().filter(|level| cell.contains(level)), " ")
}

impl Ramsch {
    pub fn read(value: Field, rules: RamschRules, found: &mut Findings<ListCause>) -> Option<Self> {
        let (mut ramsch, before, text) = (Self::default(), found.count(), found.text);
        let mut words = SYNTAX.words_in(text, value.span());
        while let Some(word) = words.next() {
            match (&*word.folded(text), word.number()) {
                ("ramsch" | "schieberamsch" | "points" | "augen", _) => {}
                ("durchmarsch", _) => ramsch.durchmarsch = true,
                ("jungfrau", _) => ramsch.jungfrau = true,
                ("pushed" | "geschoben", _) if !rules.schieben => {
                    words.next_if(|word| word.number().is_some());
                    found.add(word, ListCause::PushingIsOff);
                }
                ("pushed" | "geschoben", _) => {
                    let times = words.next_if(|word| word.number().is_some_and(|times| times <= 3));
                    ramsch.pushes += times.and_then(|word| word.number()).unwrap_or(1);
                }
                (_, Some(points)) => ramsch.points.push(points),
                (folded, _) if note::add_double(&mut ramsch.doubles, folded) => {}
                _ => found
                    .add_with(word, ListCause::UnknownRamschWord, |typed| nearest(typed, WORDS)),
            }
        }
        (found.count() == before).then_some(ramsch)
    }

    /// Which of the `named` players get an entry, the entry, and the sum behind it.
    pub fn score(
        &self,
        named: usize,
        rules: RamschRules,
    ) -> Result<(Vec<usize>, i32, Vec<Step>), ListCause> {
        if self.pushes > 3 || (self.doubles.re && !self.doubles.kontra) {
            return Err(ListCause::UnknownRamschWord);
        }
        let (scorers, mut score, first) = if self.durchmarsch {
            if named != 1
                || self.points.iter().any(|&points| {
                    points < u32::from(ALL_POINTS) - 2 * u32::from(Rank::Ace.points())
                })
            {
                return Err(ListCause::ImpossibleRamsch);
            }
            (vec![0], ALL_POINTS.into(), Step::Durchmarsch { score: ALL_POINTS.into() })
        } else {
            let (losers, points) = self.losers(named, rules)?;
            if losers.len() == 3 {
                return Ok((Vec::new(), 0, vec![Step::RamschAllLevel]));
            }
            (losers, -points, Step::Ramsch { score: -points })
        };
        let mut steps = vec![first];
        if self.jungfrau && !self.durchmarsch {
            score *= 2;
            steps.push(Step::Jungfrau { score });
        }
        if self.pushes > 0 {
            score <<= self.pushes;
            steps.push(Step::Pushed { times: self.pushes, score });
        }
        score = self.doubles.apply(score, &mut steps);
        if let Some(cap) = rules.cap.filter(|&cap| score < -(cap as i32)) {
            score = -(cap as i32);
            steps.push(Step::Capped { score });
        }
        Ok((scorers, score, steps))
    }

    fn losers(&self, named: usize, rules: RamschRules) -> Result<(Vec<usize>, i32), ListCause> {
        let (all, most_in_skat) = (u32::from(ALL_POINTS), 2 * u32::from(Rank::Ace.points()));
        let is_possible;
        let loss = match self.points[..] {
            [points] if named <= 3 => {
                let is_tie_with_skat = rules.skat_to_loser && named > 1;
                // At exactly a third all three are level.
                let least = if self.jungfrau { all / 2 } else { all / 3 + u32::from(named < 3) };
                let most = if is_tie_with_skat {
                    all / named as u32 + most_in_skat
                } else {
                    all / named as u32
                };
                is_possible = (least..=most).contains(&points);
                ((0..named).collect(), points)
            }
            [a, b, c] if named == 3 => {
                let (most, skat) = (a.max(b).max(c), all.checked_sub(a + b + c));
                let fits = |&skat: &u32| skat <= if rules.skat_to_loser { most_in_skat } else { 0 };
                is_possible =
                    skat.as_ref().is_some_and(fits) && (!self.jungfrau || a.min(b).min(c) == 0);
                ((0..3).filter(|&at| self.points[at] == most).collect(), most + skat.unwrap_or(0))
            }
            _ => return Err(ListCause::RamschPointsMissing),
        };
        if is_possible { Ok((loss.0, loss.1 as i32)) } else { Err(ListCause::ImpossibleRamsch) }
    }
}
