//! What a text is, whichever game it is of.

use crate::molkky::{Match, MatchCause};
use crate::skat::coach::GameToReview;
use crate::skat::list::{List, ListCause};
use crate::text::{EntryCause, Faults, is_blank};

/// What a file holds.
///
/// ```
/// use kiebitz::FileKind;
///
/// assert_eq!(FileKind::of("players: A, B, C\nB: null"), Some(FileKind::List));
/// assert_eq!(FileKind::of("players: A, B, C\nset: 5 7"), Some(FileKind::Match));
/// assert_eq!(FileKind::of("Dear all"), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum FileKind {
    /// A Skat list.
    List,
    /// A Mölkky match.
    Match,
    /// Games of Skat to review, one a line.
    Games,
    /// A list or a match in a format that only a later release reads.
    Newer,
}

impl FileKind {
    /// What the text is meant to be, though it may have faults.
    pub fn of(text: &str) -> Option<Self> {
        let (scores, list_faults) = List::from(text).referee();
        let (state, match_faults) = Match::from(text).referee();
        if list_faults.iter().flat_map(|faults| faults.iter()).any(|it| is_newer(it.cause())) {
            return Some(Self::Newer);
        }
        // A match may call its sides `players:` too.
        let fits_match_better = count::<MatchCause>(match_faults) < count(list_faults);
        if !state.sides.is_empty() && (scores.players.is_empty() || fits_match_better) {
            Some(Self::Match)
        } else if !scores.players.is_empty() {
            Some(Self::List)
        } else {
            let mut lines = text.lines().filter(|line| !is_blank(line));
            lines.any(GameToReview::is_meant_by).then_some(Self::Games)
        }
    }
}

fn is_newer(cause: &ListCause) -> bool {
    *cause == EntryCause::UnknownVersion.into()
}

pub(super) fn count<C>(faults: Option<Faults<C>>) -> usize {
    faults.map_or(0, |faults| faults.len())
}
