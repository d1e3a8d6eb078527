//! Reviews of games, hints for the next card, and advice on the bid and the discard.
//!
//! Chances come from dealing the unseen cards at random and solving each deal with open cards. That
//! errs in known ways. Everybody plays as if they saw all cards, so a guess always seems to come off
//! and a trap never does; and all layouts that fit count alike, whatever the bidding has revealed.
//! Real defenders lose more by their blindness than a declarer does, so his chances are mostly too
//! low in advice. In hints for a defender they are far too low, since most random hands would never
//! have been declared.
//!
//! ```
//! use kiebitz::skat::coach::{Coach, Hand};
//! use kiebitz::skat::{GameType, Seat};
//!
//! let hand = Hand::new("CJ SJ HJ DJ CA CT SA ST HA HT".parse()?, Seat::Fore).unwrap();
//! let advice = Coach::new().samples(200).advise(hand)?;
//! assert_eq!(advice.games[0].contract.game(), GameType::Grand);
//! assert_eq!(advice.games[0].win_chance.value, 1.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod candidate;
mod distributions;
mod estimate;
mod game_to_review;
mod hand;
mod hindsight;
mod hint;
mod outline;
mod refit;
mod review;
pub(super) mod seen;
mod seen_draft;
mod shortlist;
mod trials;
mod view;
mod view_text;
mod work;

pub use advice::{Advice, Prospect};
pub use estimate::Estimate;
pub use game_to_review::{GameToReview, ReviewCause};
pub use hand::{Decision, Hand};
pub use hindsight::{Blame, Hindsight};
pub use hint::{CardHint, Hint};
pub(super) use refit::refit;
pub use review::{Review, ReviewedCard};
pub use seen::{Seen, Shown};
pub use seen_draft::SeenDraft;
pub use view::View;
pub use work::{Cancelled, Coach};
