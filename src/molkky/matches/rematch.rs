//! The next match between the same sides.

use super::referee::Referee;
use super::{Header, Line, Match};

impl Match {
    /// A new match with the same title and rules, and with the throwers that the sides have now. The
    /// order changes as it does from one set to the next, as if this match had been one set. It has no date.
    ///
    /// ```
    /// use kiebitz::molkky::Match;
    ///
    /// let rematch = Match::from("sides: A, B\nset: x 1 x 1 x").rematch();
    /// assert_eq!(rematch.score()?.next.unwrap().side, 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rematch(&self) -> Self {
        let referee = Referee::after(self.log.numbered());
        let header = Header { date: None, ..referee.present_header() };
        let (state, _) = referee.finish();
        let mut rematch = Self::unchecked(&header);
        let mut order = state.sets.first().map(|set| set.order.clone()).unwrap_or_default();
        state.rules.starts.turn(&mut order, |side| state.sides[side].total);
        if !order.is_sorted() {
            let sides = order.into_iter().map(|side| header.sides[side].name.clone()).collect();
            rematch.log.push(&Line::Order { sides }.to_string());
        }
        rematch
    }
}
