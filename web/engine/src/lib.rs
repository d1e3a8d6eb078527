//! The library as the app sees it: one table of calls, with JSON in and out.
//!
//! The engine keeps no state. Lists and matches come in as their text and go out as their text.
//!
//! The table has three parts, which the app loads separately: `quick` answers a tap, `slow` runs in a
//! worker, and `files`, in a worker too, opens and writes files.

mod boundary;
mod choices;
mod coaching;
mod documents;
mod files;
mod kin;
mod list;
mod magic;
mod molkky;
mod problem;
mod review;
mod text;

use kiebitz::dm::report::{ChoicesReport, PadReport, SpellsReport, TrainReport};
use kiebitz::dm::{Hero, Rune, Skill, Spellbook, Title};
use kiebitz::molkky::coach::Preset;
use kiebitz::molkky::report::{
    ChartReport, CoachReport, EditableMatch, EditableSheet, StatsReport,
};
use kiebitz::molkky::{Mark, Match, Person, Pin, Rule, Team};
use kiebitz::skat::coach::{Decision, SeenDraft};
use kiebitz::skat::list::{
    Edit, Header, HouseRules, Line, List, Money, MoneyCap, Preview, Ramsch, RamschRules, Stake,
    Trigger,
};
use kiebitz::skat::{Bid, Card, Cards, Contract, GameType, Note, NoteDraft, Seat, Suit, report};

use documents::{Caption, Document};
use problem::{Checked, Problem};

boundary::calls! {
    quick {
        text::check_names(names: Vec<String>) -> Vec<Problem>;
        documents::caption(document: Document) -> Caption;
        documents::with_caption(document: Document, caption: Caption) -> Checked<String>;

        molkky::new_match(header: kiebitz::molkky::Header) -> Checked<Match>;
        molkky::referee_match(game: Match) -> EditableMatch;
        molkky::edit_match(game: Match, edit: kiebitz::molkky::Edit) -> Checked<Match>;
        molkky::preview_match(game: Match, edit: kiebitz::molkky::Edit) -> Checked<kiebitz::molkky::Preview>;
        molkky::match_sheet(game: Match) -> EditableSheet;
        molkky::match_header(game: Match) -> kiebitz::molkky::Header;
        molkky::announced(game: Match, before: Option<usize>) -> Vec<Team>;
        molkky::rules_in_full(rules: Vec<Rule>) -> Vec<Rule>;
        molkky::rule_range(rule: Rule, others: Vec<Rule>) -> Option<(u32, u32)>;
        molkky::name_problems(names: Vec<String>) -> Vec<Option<Problem>>;
        molkky::rematch(game: Match) -> Match;
        molkky::point_marks() -> Vec<Mark>;
        molkky::mark_for_pins(fallen: Vec<Pin>) -> (Mark, u8);
        molkky::formation() -> [Vec<Pin>; 4];
        molkky::molkkout_pins() -> Vec<Pin>;
        molkky::molkkout_allows(mark: Mark) -> bool;
        molkky::people(game: Match) -> Vec<Vec<Person>>;
        molkky::duellists(game: Match) -> [Option<Person>; 2];
        molkky::statistics(matches: Vec<Match>) -> StatsReport;

        list::new_list(header: Header) -> Checked<List>;
        list::referee_list(list: List) -> report::EditableList;
        list::edit_list(list: List, edit: Edit) -> Checked<List>;
        list::preview_list(list: List, edit: Edit) -> Checked<Preview>;
        list::list_keeping(list: List, edit: Edit) -> Checked<Option<List>>;
        list::comment_list(list: List, at: usize, comment: String) -> Checked<List>;
        list::rename_player(list: List, from: kiebitz::text::Name, to: String) -> Checked<List>;
        list::list_before(list: List, at: usize) -> report::EditableList;
        list::explain_list(list: List) -> report::ListReport;
        list::list_line(list: List, at: usize) -> Option<Line>;
        list::is_same_player(one: kiebitz::text::Name, other: kiebitz::text::Name) -> bool;
        list::check_note(draft: NoteDraft) -> Checked<Note>;
        list::note_draft(note: Option<Note>) -> NoteDraft;
        list::default_rules() -> HouseRules;
        list::default_ramsch_rules() -> RamschRules;
        list::blank_ramsch() -> Ramsch;
        list::usual_triggers() -> [Trigger; 4];
        list::store_header(header: Header) -> String;
        list::stored_header(stored: List) -> Header;
        list::read_stake(typed: String) -> Option<Stake>;
        list::read_fee(typed: String) -> Option<Money>;
        list::read_money_cap(typed: String) -> Option<MoneyCap>;

        choices::games() -> [(GameType, usize); 6];
        choices::contracts() -> Vec<(String, Contract)>;
        choices::bids() -> Vec<Bid>;
        choices::pack() -> [(Suit, Cards); 4];

        coaching::count_cards(cards: Cards) -> report::PointsReport;
        coaching::decision_with(cards: Cards) -> Option<Decision>;
        coaching::check_seen(draft: SeenDraft) -> report::SeenReport;
        coaching::replace_seen(draft: SeenDraft, at: usize, card: Card) -> Option<report::ReplacementReport>;
        review::hand_size() -> usize;
        review::new_deal(contract: Contract, declarer: Seat, hands: [Cards; 3]) -> Checked<String>;
        review::new_ending(contract: Contract, declarer: Seat, hands: [Cards; 3], taken: Cards, leader: Seat) -> Checked<String>;
        review::correct_deal(game: String, corrected: String) -> Checked<report::CorrectionReport>;
        review::correct_play(game: String, first_cards: Vec<Card>) -> Checked<report::CorrectionReport>;
        review::cut_play(game: String, count: usize) -> Checked<report::CorrectionReport>;
        review::game_result(game: String) -> Option<report::ResultReport>;
        review::card_table(game: String, played: Option<Vec<Card>>) -> Checked<report::TableReport>;

        magic::magic_choices() -> ChoicesReport;
        magic::check_hero(hero: Hero) -> Vec<Problem>;
        magic::rename_hero(hero: Hero, name: String) -> Hero;
        magic::title_of(level: u32) -> Option<Title>;
        magic::follow_title(hero: Hero, of_class: Skill) -> Hero;
        magic::spellbook(book: Spellbook, hero: Option<Hero>) -> Checked<SpellsReport>;
        magic::speak(book: Spellbook, hero: Option<Hero>, runes: Vec<Rune>) -> Checked<PadReport>;
        magic::train(book: Spellbook, hero: Hero, skill: Skill, to: u32, has_flask: bool) -> Checked<TrainReport>;
    }
    slow {
        molkky::coach_match(game: Match, skills: [Preset; 2], covered: Vec<Pin>, charted: usize) -> (Option<CoachReport>, Option<ChartReport>);
        coaching::advise(cards: Cards, seat: Seat, bid: Bid) -> Option<report::AdviceReport>;
        coaching::hint(draft: SeenDraft) -> Option<report::HintReport>;
        review::review(game: String, judges: bool) -> Checked<report::ReviewReport>;
        review::card_values(game: String, played: Vec<Card>) -> Checked<report::SolveReport>;
    }
    files {
        files::open_file(bytes: boundary::Bytes, source: files::Source) -> Checked<files::Opened>;
        files::read_sheets(bytes: boundary::Bytes, source: files::Source, game: files::Game, choices: Vec<files::Choices>) -> Checked<files::Sheets>;
        files::spreadsheet(document: Document, format: files::Format) -> Checked<Vec<u8>>;
        kin::find_kin(arrivals: Vec<kin::Kept>, stored: Vec<kin::Kept>) -> Vec<Option<kin::Kin>>;
    }
}
