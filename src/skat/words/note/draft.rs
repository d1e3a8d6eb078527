//! What a note says, before it is checked.

use crate::skat::{Cards, Doubles, GameType, Margin};

/// A game as a form or a line has it, which need not be a possible one. [`check`](Self::check) turns
/// it into a [`Note`](super::Note).
///
/// ```
/// use kiebitz::skat::{GameType, NoteCause, NoteDraft};
///
/// let mut draft = NoteDraft::default();
/// draft.game = Some(GameType::Grand);
/// draft.tops = Some(-2);
/// assert_eq!(draft.check()?.value().score(), 72);
///
/// draft.doubles.re = true;
/// assert_eq!(*draft.check().unwrap_err()[0].cause(), NoteCause::ReWithoutKontra);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct NoteDraft {
    /// The suit, grand or null.
    pub game: Option<GameType>,
    /// Whether the skat stayed unseen.
    pub hand: bool,
    /// Whether the declarer's cards lay open.
    pub ouvert: bool,
    /// The margin that was announced.
    pub announced: Margin,
    /// The game that a null below the bid is lost as.
    pub written_as: Option<GameType>,
    /// The tops, negative for "without".
    pub tops: Option<i32>,
    /// In place of the tops, the declarer's twelve cards.
    pub cards: Option<Cards>,
    /// The bid.
    pub bid: Option<u32>,
    /// The declarer's card points, skat included.
    pub points: Option<u32>,
    /// The declarer's tricks.
    pub tricks: Option<u32>,
    /// Whether the play succeeded. Unless this or the count says otherwise, it did.
    pub won: Option<bool>,
    /// The margin that either side made, where the count does not say it.
    pub margin: Margin,
    /// Kontra, Re and Bock.
    pub doubles: Doubles,
}

impl Default for NoteDraft {
    fn default() -> Self {
        Self {
            game: None,
            hand: false,
            ouvert: false,
            announced: Margin::Plain,
            written_as: None,
            tops: None,
            cards: None,
            bid: None,
            points: None,
            tricks: None,
            won: None,
            margin: Margin::Plain,
            doubles: Doubles::default(),
        }
    }
}

/// One thing that a note says.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::skat) enum Part {
    Game(GameType),
    As(GameType),
    Hand,
    Ouvert,
    Announced(Margin),
    Tops(i32),
    Cards(Cards),
    Bid(u32),
    Points(u32),
    Tricks(u32),
    Won(bool),
    Margin(Margin),
    Kontra,
    Re,
    Bock,
}

/// What a part is about. A note speaks of each once, but `schneider schwarz` is how players say it.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::skat) enum Topic {
    Game,
    As,
    Hand,
    Ouvert,
    Announced(Margin),
    Tops,
    Bid,
    Points,
    Tricks,
    Won,
    Margin(Margin),
    Kontra,
    Re,
    Bock,
}

impl Part {
    pub fn topic(self) -> Topic {
        match self {
            Self::Game(_) => Topic::Game,
            Self::As(_) => Topic::As,
            Self::Hand => Topic::Hand,
            Self::Ouvert => Topic::Ouvert,
            Self::Announced(margin) => Topic::Announced(margin),
            Self::Tops(_) | Self::Cards(_) => Topic::Tops,
            Self::Bid(_) => Topic::Bid,
            Self::Points(_) => Topic::Points,
            Self::Tricks(_) => Topic::Tricks,
            Self::Won(_) => Topic::Won,
            Self::Margin(margin) => Topic::Margin(margin),
            Self::Kontra => Topic::Kontra,
            Self::Re => Topic::Re,
            Self::Bock => Topic::Bock,
        }
    }
}

impl NoteDraft {
    pub(in crate::skat) fn add(&mut self, part: Part) {
        match part {
            Part::Game(game) => self.game = Some(game),
            Part::As(game) => self.written_as = Some(game),
            Part::Hand => self.hand = true,
            Part::Ouvert => self.ouvert = true,
            Part::Announced(margin) => self.announced = self.announced.max(margin),
            Part::Tops(tops) => self.tops = Some(tops),
            Part::Cards(cards) => self.cards = Some(cards),
            Part::Bid(bid) => self.bid = Some(bid),
            Part::Points(points) => self.points = Some(points),
            Part::Tricks(tricks) => self.tricks = Some(tricks),
            Part::Won(won) => self.won = Some(won),
            Part::Margin(margin) => self.margin = self.margin.max(margin),
            Part::Kontra => self.doubles.kontra = true,
            Part::Re => self.doubles.re = true,
            Part::Bock => self.doubles.bock = true,
        }
    }
}
