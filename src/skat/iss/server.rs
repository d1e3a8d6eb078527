//! The five habits in which the server differs from a real table.

use super::{Action, Record, Scored, Verdict};
use crate::skat::table::outcome::OUT_OF_SCHNEIDER;
use crate::skat::{GameType, Margin, Outcome, Play, Seat, Side};

#[inline]
pub(super) fn is_over(record: &Record) -> bool {
    record.quit.is_some()
        || record
            .game
            .card_play()
            .map_or(record.game.to_move().is_none(), |play| play.is_over() || has_failed(play))
}

/// 1. Play stops as soon as an announcement has failed.
#[inline]
fn has_failed(play: &Play) -> bool {
    match play.contract().announced() {
        Margin::Plain => false,
        Margin::Schneider => play.position().points(Side::Defenders) >= OUT_OF_SCHNEIDER,
        Margin::Schwarz => play.position().tricks(Side::Defenders) > 0,
    }
}

pub(super) fn quitter(record: &Record) -> Option<(Seat, Action)> {
    // 5. On ISS2 the resignation of one defender is enough.
    let lone_resignation = || {
        let last = record.actions.last().copied().filter(|&(_, action)| action == Action::Resign);
        last.filter(|_| !is_over(record) && record.property("PC") == Some("ISS2"))
    };
    record.quit.or_else(lone_resignation)
}

pub(super) fn verdict(record: &Record) -> Option<Verdict> {
    let quitter = quitter(record).map(|(seat, _)| seat);
    if quitter.is_none() && !is_over(record) {
        return None;
    }
    Some(match (record.game.card_play(), quitter) {
        (Some(play), _) => {
            Verdict::Played(score(play, quitter.map(|seat| play.position().side(seat))))
        }
        // 4. An abort before the declaration is a penalty, and scores nothing.
        (None, Some(seat)) => Verdict::Penalty(seat),
        (None, None) => Verdict::PassedIn,
    })
}

fn score(play: &Play, quitters: Option<Side>) -> Scored {
    let (position, contract) = (play.position(), play.contract());
    // 2. Defenders who quit give the declarer all that is open, though in null nothing is added.
    // 3. A declarer who quits keeps what he has.
    let rest = quitters.map_or(Side::Defenders, Side::other);
    let (points, tricks) = position.count_with_rest_to(if contract.game() == GameType::Null {
        Side::Defenders
    } else {
        rest
    });
    let outcome = play.outcome_with_rest_to(rest);
    // His own schneider and schwarz count only once he has played two cards, and never on top of a
    // failed announcement.
    let quit_early = quitters == Some(Side::Declarer) && position.hand(play.declarer()).len() > 8;
    let has_failed = contract.announced() > Margin::Plain && !outcome.makes(contract.announced());
    let outcome =
        if quit_early || has_failed { Outcome::Defenders(Margin::Plain) } else { outcome };
    Scored { declarer: play.declarer(), value: play.value_for(outcome), points, tricks }
}
