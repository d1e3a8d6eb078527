//! The `Serialize` output of every public type, against what the first release gave.

use std::{fmt::Debug, str::FromStr};

use kiebitz::dm::{self, Cast, Caveat, Champion, Game, Kind, MagicCause, Measure, Row, RuneCause};
use kiebitz::molkky::coach::{Assumption, Lie, Preset, Reason, Stand};
use kiebitz::molkky::{self, Mark, Match, MatchCause, Numbers, Score, Stats, ThrowCause};
use kiebitz::skat::coach::{Blame, Coach, Hand};
use kiebitz::skat::iss::RecordCause;
use kiebitz::skat::list::{EntryKind, List, ListCause, Scoring};
use kiebitz::skat::{
    Bid, Card, CardCause, Contract, Forecast, GameType, IllegalMove, Level, Margin, Note,
    NoteCause, Rank, Seat, SetupCause, Side, Step, Suit, Tops, Unsolved,
};
use kiebitz::text::{BracketCause, EntryCause, SheetError};
use serde_json::Value;

use crate::{cards, pinned};

/// Compares `value` with the pin of that name.
#[track_caller]
fn check(name: &str, value: impl serde::Serialize) {
    let pins: Value = serde_json::from_str(include_str!("../data/json-v1/library.json")).unwrap();
    let pin = pins.get(name).unwrap_or_else(|| panic!("{name} has no pin"));
    let differences = pinned::differences(pin, &serde_json::to_value(value).unwrap());
    assert!(differences.is_empty(), "{name}:\n{}", differences.join("\n"));
}

fn parsed<T: FromStr<Err: Debug>>(text: &str) -> T {
    text.parse().unwrap()
}

fn bid() -> Bid {
    Bid::new(24).unwrap()
}

fn card() -> Card {
    parsed("ST")
}

fn contract() -> Contract {
    Contract::new(GameType::Null).hand()
}

#[test]
fn causes_of_text() {
    check(
        "text::BracketCause",
        [
            BracketCause::UnclosedBracket,
            BracketCause::UnopenedBracket,
            BracketCause::NestedTooDeep { limit: 3 },
            BracketCause::OutsideBrackets,
        ],
    );
    check(
        "text::EntryCause",
        [
            EntryCause::UnknownVersion,
            EntryCause::UnknownHeader,
            EntryCause::HeaderTwice,
            EntryCause::LateHeader,
            EntryCause::BadSetting { example: "text" },
            EntryCause::MissingName,
            EntryCause::BadName,
            EntryCause::StrayQuote,
            EntryCause::NameTwice,
        ],
    );
    check(
        "text::SheetError",
        [
            SheetError::CellTooFar { row: 3, column: 4 },
            SheetError::SheetTooLarge,
            SheetError::WorkbookTooLarge,
            SheetError::UnclosedQuote { row: 3 },
            SheetError::BadWorkbook { detail: "text".into() },
            SheetError::UnfitForWorkbook { detail: "text".into() },
        ],
    );
}

#[test]
fn causes_of_dm() {
    check(
        "dm::RuneCause",
        [
            RuneCause::UnknownRune,
            RuneCause::PowerComesFirst,
            RuneCause::WrongRow { due: Row::Form, found: Row::Class },
            RuneCause::MissingRune { due: Row::Form },
            RuneCause::TooManyRunes,
            RuneCause::RuneAfterUnusedRow,
            RuneCause::Bracket(BracketCause::NestedTooDeep { limit: 2 }),
        ],
    );
    check(
        "dm::MagicCause",
        [
            MagicCause::UnknownSpell,
            MagicCause::AmbiguousSpell { spells: vec!["Light", "Lightning"] },
            MagicCause::SpellOfAnotherGame { game: Game::Dm2, found: Game::Csb },
            MagicCause::UnknownChampion,
            MagicCause::UnknownSkill,
            MagicCause::UnknownTitle,
            MagicCause::UnknownKind,
            MagicCause::LevelOutOfRange { most: 3 },
            MagicCause::WisdomOutOfRange { most: 3 },
            MagicCause::ManaOutOfRange { most: 3 },
            MagicCause::DepthOutOfRange { most: 3 },
            MagicCause::DepthsUnknown { game: Game::Dm2 },
            MagicCause::LevelReached { skill: dm::Skill::Fire, level: 4 },
            MagicCause::NothingToPractise { skill: dm::Skill::Fire },
            MagicCause::PoolTooSmall { needed: 3 },
            MagicCause::Rune(RuneCause::MissingRune { due: Row::Form }),
        ],
    );
}

#[test]
fn causes_of_molkky() {
    check(
        "molkky::ThrowCause",
        [
            ThrowCause::UnknownThrow,
            ThrowCause::TooManyPoints,
            ThrowCause::UnknownPin,
            ThrowCause::PinTwice { pin: parsed("12") },
            ThrowCause::UnknownMask,
            ThrowCause::UnknownPinState,
            ThrowCause::WrongRowLength { entries: 3 },
            ThrowCause::FlatRow,
            ThrowCause::MixedList,
            ThrowCause::NoThrows,
            ThrowCause::ThrowAfterFifty,
            ThrowCause::Bracket(BracketCause::NestedTooDeep { limit: 2 }),
        ],
    );
    check(
        "molkky::MatchCause",
        [
            MatchCause::MissingSides,
            MatchCause::TooManyNames { limit: 3 },
            MatchCause::MatchTooLong,
            MatchCause::FallBackTooHigh,
            MatchCause::BadTeam,
            MatchCause::UnknownSide,
            MatchCause::UnknownLine,
            MatchCause::UnknownMark,
            MatchCause::ImpossibleThrow,
            MatchCause::NotDue { due: "text".into() },
            MatchCause::NotOutOfTurn,
            MatchCause::ThrowAfterEnd,
            MatchCause::SetAfterEnd,
            MatchCause::Unfinished,
            MatchCause::IncompleteOrder,
            MatchCause::NeedlessMolkkout,
            MatchCause::ImpossibleInMolkkout,
            MatchCause::MissingHeadings,
            MatchCause::SidesInRows,
            MatchCause::ColumnPassedOver,
            MatchCause::TotalDiffers { score: 3 },
            MatchCause::FormatGuessed { sets: 3 },
            MatchCause::Throw(ThrowCause::WrongRowLength { entries: 3 }),
            MatchCause::Entry(EntryCause::BadSetting { example: "text" }),
        ],
    );
}

#[test]
fn causes_of_skat() {
    check(
        "skat::CardCause",
        [
            CardCause::UnknownCard,
            CardCause::HalfACard,
            CardCause::CardTwice { card: card() },
            CardCause::AmbiguousCard,
            CardCause::NoCards,
            CardCause::NotOneCard,
            CardCause::Bracket(BracketCause::NestedTooDeep { limit: 2 }),
        ],
    );
    check(
        "skat::NoteCause",
        [
            NoteCause::UnknownWord,
            NoteCause::MissingNumber,
            NoteCause::StrayNumber,
            NoteCause::NothingAnnounced,
            NoteCause::SaidTwice,
            NoteCause::MissingGame,
            NoteCause::MissingTops,
            NoteCause::ImpossibleTops { game: GameType::Grand, most: 4 },
            NoteCause::NotTwelveCards { count: 3 },
            NoteCause::NotInNull,
            NoteCause::ImpossibleBid,
            NoteCause::ImpossiblePoints,
            NoteCause::ImpossibleTricks,
            NoteCause::PointsDoNotFitTricks { tricks: 3, least: 4, most: 5 },
            NoteCause::SchwarzUnclear,
            NoteCause::AnnouncementUnclear,
            NoteCause::TricksDoNotFit,
            NoteCause::ContradictsCount,
            NoteCause::ReWithoutKontra,
            NoteCause::NullBelowBid { contract: contract(), bid: bid() },
            NoteCause::MisplacedAs,
            NoteCause::Card(CardCause::CardTwice { card: card() }),
        ],
    );
    check(
        "skat::IllegalMove",
        [
            IllegalMove::GameOver,
            IllegalMove::OutOfTurn { seat: Seat::Rear, due: Seat::Fore },
            IllegalMove::AuctionNotOver,
            IllegalMove::AuctionOver,
            IllegalMove::NothingToHold { seat: Seat::Rear },
            IllegalMove::MustAnswer { seat: Seat::Rear, bid: bid() },
            IllegalMove::BidTooLow { highest: bid() },
            IllegalMove::SkatAlreadyTaken,
            IllegalMove::NotDeclared,
            IllegalMove::AlreadyDeclared,
            IllegalMove::HandAfterPickup { contract: contract() },
            IllegalMove::SkatNotTaken,
            IllegalMove::WrongDiscard { count: 3, due: 4 },
            IllegalMove::NullBelowBid { contract: contract(), bid: bid() },
            IllegalMove::CardNotHeld { seat: Seat::Rear, card: card() },
            IllegalMove::MustFollow { seat: Seat::Rear, card: card(), suit: Some(Suit::Hearts) },
            IllegalMove::ConcessionNeedsConsent,
        ],
    );
    check(
        "skat::SetupCause",
        [
            SetupCause::WrongFields { count: 3 },
            SetupCause::UnknownGame,
            SetupCause::UnknownSeat,
            SetupCause::UnevenHands { seat: Seat::Rear, count: 4, due: 5 },
            SetupCause::WrongSkat { count: 3 },
            SetupCause::WrongViewFields { count: 3 },
            SetupCause::Revoked { seat: Seat::Rear, card: card() },
            SetupCause::DiscardMissing,
            SetupCause::OpenCardsMissing,
            SetupCause::CannotBeSeen { seat: Seat::Rear },
            SetupCause::NoLayout,
            SetupCause::Card(CardCause::CardTwice { card: card() }),
            SetupCause::Illegal(IllegalMove::NothingToHold { seat: Seat::Rear }),
        ],
    );
    check("skat::Unsolved", [Unsolved::OutOfBudget, Unsolved::NotInNull]);
    check(
        "skat::RecordCause",
        [
            RecordCause::NotARecord,
            RecordCause::CutOff,
            RecordCause::BadProperty,
            RecordCause::PropertyTwice,
            RecordCause::TextAfterRecord,
            RecordCause::NotSkat,
            RecordCause::NoDeal,
            RecordCause::ShortDeal { count: 3 },
            RecordCause::HiddenCards,
            RecordCause::UnknownCard,
            RecordCause::CardTwice { card: card() },
            RecordCause::UnknownMover { number: 3 },
            RecordCause::UnknownMove { number: 3 },
            RecordCause::ImpossibleBid { number: 3 },
            RecordCause::WrongSkat { number: 3 },
            RecordCause::IllegalMove {
                number: 3,
                rule: IllegalMove::NothingToHold { seat: Seat::Rear },
            },
            RecordCause::Unfinished,
            RecordCause::ResultDiffers { computed: "text".into() },
        ],
    );
    check(
        "skat::ListCause",
        [
            ListCause::MissingPlayers,
            ListCause::TableSize { count: 3 },
            ListCause::TooManyPlayers { limit: 3 },
            ListCause::ListTooLong,
            ListCause::UnknownPlayer,
            ListCause::NotAtTable,
            ListCause::AlreadyAtTable,
            ListCause::UnknownLine,
            ListCause::SeveralDeclarers,
            ListCause::BadPlainEntry,
            ListCause::RamschIsOff,
            ListCause::PushingIsOff,
            ListCause::UnknownRamschWord,
            ListCause::RamschPointsMissing,
            ListCause::ImpossibleRamsch,
            ListCause::MissingHeadings,
            ListCause::ColumnTwice,
            ListCause::BadCell { heading: "text".into(), expected: "text" },
            ListCause::MissingDeclarer,
            ListCause::SittingOut { dealer: "text".into() },
            ListCause::WonButOverbid { bid: bid() },
            ListCause::GameInRamschRound,
            ListCause::ScoreDiffers { noted: 3, score: 4 },
            ListCause::PlayersGuessed,
            ListCause::NoOutcomeColumn,
            ListCause::HeaderPassedOver { meant: "text" },
            ListCause::Note(NoteCause::NotTwelveCards { count: 3 }),
            ListCause::Entry(EntryCause::BadSetting { example: "text" }),
        ],
    );
}

#[test]
fn values_of_dm() {
    check("dm::Row", Row::ALL);
    check("dm::Rune", Row::Form.runes());
    check("dm::Power", dm::Power::ALL);
    check("dm::Element", dm::Element::ALL);
    check("dm::Form", dm::Form::ALL);
    check("dm::Class", dm::Class::ALL);
    check("dm::Formula", parsed::<dm::Formula>("oh kath ra"));
    check("dm::Incantation", parsed::<dm::Incantation>("um-ful-ir"));
    check("dm::Skill", dm::Skill::ALL);
    check("dm::Title", ["novice", "lo master"].map(parsed::<dm::Title>));
    check("dm::Champion", parsed::<Champion>("halk the barbarian"));
    check("dm::Game", [Game::Dm, Game::Csb, Game::Dm2]);
    check("dm::Kind", [Kind::Potion, Kind::Projectile, Kind::Summon, Kind::Map, Kind::Other]);
    check(
        "dm::Caveat",
        [Caveat::Unverified, Caveat::TorchTicks, Caveat::InvisibilityTicks, Caveat::AtariSkill],
    );
    check(
        "dm::Measure",
        [
            Measure::Ticks,
            Measure::Light,
            Measure::Darkness,
            Measure::Defence,
            Measure::Energy,
            Measure::EnergyPerStep,
            Measure::Strength,
            Measure::Divisor,
            Measure::Gain,
        ],
    );
}

#[test]
fn results_of_dm() {
    let book = dm::Spellbook::new(Game::Dm);
    check("dm::Spell", book.spell(parsed("Ful")));

    let gothmog = parsed::<Champion>("Gothmog").caster();
    check("dm::Cast", Cast::new(Game::Dm, parsed("Um Ful Ir"), Some(&gothmog)));
    check("dm::Cast without a caster", Cast::new(Game::Dm, parsed("Lo Vi"), None));
    check("dm::Cast of no spell", Cast::new(Game::Dm, parsed("Lo Oh"), None));
    check("dm::Plan", dm::Trainer::new(book).plan(&gothmog, dm::Skill::Fire, 5).unwrap());
}

#[test]
fn values_of_molkky() {
    check("molkky::Pin", parsed::<molkky::Pin>("12"));
    check("molkky::Pins", parsed::<molkky::Pins>("9+7"));
    check("molkky::Throw", ["0", "12", "9+7"].map(parsed::<molkky::Throw>));
    check("molkky::Mark", ["x", "5", "7+9", "F", "W", "D", "A", "S", "O", "T"].map(parsed::<Mark>));
    check("molkky::Score", Score::new(38));
    check("molkky::Skill", molkky::coach::Skill::new(0.5, 0.25, 0.125, 0.0625, 0.75));
    check("molkky::Preset", [Preset::Novice, Preset::Club, Preset::Expert]);
    check(
        "molkky::Reason",
        [
            Reason::Wins { points: 3 },
            Reason::Leaves { points: 3, needed: 4 },
            Reason::StaysIn { points: 3, needed: 4 },
            Reason::GoesOver { points: 3 },
        ],
    );
    check(
        "molkky::Assumption",
        [
            Assumption::OneRival,
            Assumption::NoRival,
            Assumption::OfficialRules,
            Assumption::NoLimit,
            Assumption::NoForfeit,
        ],
    );
}

#[test]
fn results_of_molkky() {
    check("molkky::Step", Score::steps("5 x 7+9", Numbers::Guess).unwrap());

    let open = Match::from("title: Final\nsides: Red (P, Q), Blue\nset: 12 x 7+9");
    check("molkky::MatchState", open.score().unwrap());

    let level = "sides: Red, Blue\nrounds: 1\nmolkkout throws: 1\nset: 5 5\nmolkkout: 12 6";
    let settled = Match::from(level).score().unwrap();
    check("molkky::MatchState after a Mölkkout", &settled);

    let mut stats = Stats::default();
    stats.add(&Match::from(include_str!("../data/match-v1.txt")).score().unwrap());
    check("molkky::Throwing", stats.sides());
    check("molkky::Standing", stats.standings());

    let coach = molkky::coach::Coach::new([Preset::Club.into(); 2]);
    let aims =
        coach.aims(0, Stand::new(38, 1).unwrap(), Stand::new(44, 0).unwrap(), &[Lie::Usual; 12]);
    check("molkky::AimAdvice", &aims[..3]);
    check("molkky::Aim", [molkky::coach::Aim::Pin(parsed("12")), molkky::coach::Aim::Group(6)]);
}

#[test]
fn values_of_skat() {
    check("skat::Card", card());
    check("skat::Cards", cards("D7 CJ ST"));
    check("skat::Bid", bid());
    check("skat::Tops", [2, -3].map(|tops| Tops::new(GameType::Clubs, tops)));
    check("skat::Contract", [contract(), Contract::new(GameType::Hearts).ouvert()]);
    check("skat::Note", parsed::<Note>("Herz Hand mit 1 gereizt 36 Augen 75"));
    check("skat::Forecast", [Forecast::Points(61), Forecast::NullWon, Forecast::NullLost]);
    check(
        "skat::EntryKind",
        [EntryKind::Game(GameType::Grand), EntryKind::Plain, EntryKind::Ramsch, EntryKind::Passed],
    );
    check("skat::Suit", [Suit::Clubs, Suit::Spades, Suit::Hearts, Suit::Diamonds]);
    check(
        "skat::Rank",
        [
            Rank::Ace,
            Rank::Ten,
            Rank::King,
            Rank::Queen,
            Rank::Jack,
            Rank::Nine,
            Rank::Eight,
            Rank::Seven,
        ],
    );
    check(
        "skat::GameType",
        [
            GameType::Clubs,
            GameType::Spades,
            GameType::Hearts,
            GameType::Diamonds,
            GameType::Grand,
            GameType::Null,
        ],
    );
    check("skat::Seat", [Seat::Fore, Seat::Middle, Seat::Rear]);
    check("skat::Side", [Side::Declarer, Side::Defenders]);
    check("skat::Margin", [Margin::Plain, Margin::Schneider, Margin::Schwarz]);
    check(
        "skat::Level",
        [
            Level::Game,
            Level::Hand,
            Level::Schneider,
            Level::SchneiderAnnounced,
            Level::Schwarz,
            Level::SchwarzAnnounced,
            Level::Ouvert,
        ],
    );
    check(
        "skat::Step",
        [
            Step::Tops { tops: Tops::new(GameType::Grand, -2).unwrap() },
            Step::Level { level: Level::Hand, factor: 4 },
            Step::Times { game: GameType::Grand, base: 4, value: 5 },
            Step::Null { contract: contract(), value: 4 },
            Step::NullBelowBid { bid: bid(), game: GameType::Grand },
            Step::Overbid { bid: bid(), value: 4 },
            Step::AnnouncementFailed,
            Step::Won { score: 3 },
            Step::Lost { score: 3 },
            Step::Kontra { score: 3 },
            Step::Re { score: 3 },
            Step::Bock { score: 3 },
            Step::Noted { score: 3 },
            Step::Ramsch { score: 3 },
            Step::RamschAllLevel,
            Step::Durchmarsch { score: 3 },
            Step::Jungfrau { score: 3 },
            Step::Pushed { times: 3, score: 4 },
            Step::Capped { score: 3 },
        ],
    );
    check(
        "skat::Scoring",
        [Scoring::Plain, Scoring::SeegerFabian, Scoring::Bierlachs { target: 3 }],
    );
    check("skat::Blame", [Blame::Mistake, Blame::CloseCall, Blame::BadLuck]);
}

#[test]
fn results_of_skat() {
    let list =
        "title: Friday\nplayers: A, B, C\nstake: 1 cent\nfee: 0.50\nB: hearts with 2 lost\npassed";
    check("skat::Scores", List::from(list).score().unwrap());

    let mut coach = Coach::new().samples(4);
    let twelve = Hand::new(cards("CJ SJ HA HT HK H9 H7 SA S8 D7 CT DK"), Seat::Rear).unwrap();
    let mut advice = coach.advise(twelve).unwrap();
    advice.games.truncate(1); // Which of the others are worth a bid is an estimate.
    check("skat::Advice", advice);

    let view = parsed("grand | rear | C7 CT SK S9 H8 H7 HK DQ D9 DJ | CA");
    check("skat::Hint", coach.hint(&view).unwrap());

    let setup = parsed("grand | rear | ST H7 | SK H8 | SA S7 | C7 C8 | ST SK S7");
    let mut review = coach.review_setup(&setup);
    coach.judge(&mut review).unwrap();
    check("skat::ReviewedCard", review.moves);
}
