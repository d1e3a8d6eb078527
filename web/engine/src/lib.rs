//! The library as the app sees it: one table of calls, with JSON in and out.
//!
//! The engine keeps no state. Lists and matches come in as their text and go out as their text.
//!
//! The table has three parts, which the app loads separately: `quick` answers a tap, `slow` runs in a
//! worker, and `files` opens and writes files in a worker too. The tournament desk needs most of what
//! that holds, so its calls are there, and it loads that part on the page as well.

mod boundary;
mod choices;
mod coaching;
mod documents;
mod export;
mod files;
mod kin;
mod list;
mod magic;
mod molkky;
mod molkky_desk;
mod practice;
mod problem;
mod review;
mod skat_desk;
mod text;

use kiebitz::dm::report::{ChoicesReport, PadReport, SpellsReport, TrainReport};
use kiebitz::dm::{Hero, Rune, Skill, Spellbook, Title};
use kiebitz::molkky::coach::Preset;
use kiebitz::molkky::report::{
    ChartReport, CoachReport, EditableMatch, EditableSheet, StatsReport,
};
use kiebitz::molkky::{Mark, Match, Person, Pin, Rule, Team};
use kiebitz::skat::coach::{Counsel, Decision, Judgement, SeenDraft};
use kiebitz::skat::list::{
    Edit, Header, HouseRules, Line, List, Money, MoneyCap, Preview, Ramsch, RamschRules, Stake,
    Trigger,
};
use kiebitz::skat::player::Level;
use kiebitz::skat::practice::{Act, Debrief, Exercise, Series};
use kiebitz::skat::{
    Bid, Card, Cards, Contract, GameType, Move, Note, NoteDraft, Seat, Suit, report,
};

use kiebitz::molkky::tournament as of_molkky;
use kiebitz::skat::{season, tournament as of_skat};
use kiebitz::text::Entrant;

use documents::{Caption, Document};
use problem::{Checked, Problem};

boundary::calls! {
    quick {
        text::name_problems(names: Vec<String>) -> Vec<Option<Problem>>;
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
        molkky::most_sets(format: kiebitz::molkky::Format) -> u32;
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

        practice::new_series(level: Level, seed: u32, seat: Seat) -> Series;
        practice::read_series(text: String) -> Checked<(report::PlayReport, report::SeriesReport)>;
        practice::table_of(series: Series, game: usize, before: Option<usize>) -> Checked<report::PlayReport>;
        practice::record_of(series: Series, game: usize) -> Checked<String>;
        practice::act_at_table(series: Series, act: Act) -> Checked<Series>;
        practice::sorted_for(game: GameType, cards: Cards) -> Vec<Card>;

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
        practice::answer(series: Series) -> Series;
        practice::claim(series: Series) -> (Series, Vec<Problem>);
        practice::counsel(series: Series) -> Option<Counsel>;
        practice::debrief(series: Series, game: usize) -> (Series, Option<Debrief>);
        practice::attempt(series: Series, exercise: Exercise, made: Move) -> Checked<(Series, Judgement)>;
    }
    files {
        files::open_file(bytes: boundary::Bytes, source: files::Source) -> Checked<files::Opened>;
        files::read_sheets(bytes: boundary::Bytes, source: files::Source, game: files::Game, choices: Vec<files::Choices>) -> Checked<files::Sheets>;
        files::read_entrants(bytes: boundary::Bytes, source: files::Source) -> Checked<Vec<Entrant>>;
        export::spreadsheet(exported: export::Exported, format: export::Format) -> Checked<Vec<u8>>;
        kin::find_kin(arrivals: Vec<kin::Kept>, stored: Vec<kin::Kept>) -> Vec<Option<kin::Kin>>;

        skat_desk::enter_players(header: Option<of_skat::Header>, entrants: Vec<Entrant>) -> of_skat::Header;
        skat_desk::skat_forecast(header: of_skat::Header) -> Checked<Vec<(usize, u32)>>;
        skat_desk::new_skat_day(header: of_skat::Header) -> Checked<of_skat::Tournament>;
        skat_desk::skat_day_header(day: of_skat::Tournament) -> of_skat::Header;
        skat_desk::skat_standings(day: of_skat::Tournament) -> Checked<(of_skat::Standings, Vec<Problem>)>;
        skat_desk::skat_draw(day: of_skat::Tournament) -> Checked<of_skat::Draw>;
        skat_desk::edit_skat_day(day: of_skat::Tournament, edits: Vec<of_skat::Edit>) -> Checked<of_skat::Tournament>;
        skat_desk::list_for(day: of_skat::Tournament, series: usize, table: usize, title: String) -> Option<List>;
        skat_desk::take_list(day: of_skat::Tournament, list: List) -> Checked<of_skat::Handover>;
        skat_desk::are_handed_out(lists: Vec<List>, days: Vec<of_skat::Tournament>) -> Vec<bool>;
        skat_desk::copies(sources: Vec<skat_desk::Source>) -> Vec<usize>;
        skat_desk::season(sources: Vec<skat_desk::Source>, counting: season::Counting) -> (season::Table, Vec<usize>);

        molkky_desk::enter_sides(header: Option<of_molkky::Header>, entrants: Vec<Entrant>) -> of_molkky::Header;
        molkky_desk::molkky_forecast(header: of_molkky::Header) -> Checked<of_molkky::Forecast>;
        molkky_desk::new_molkky_day(header: of_molkky::Header) -> Checked<of_molkky::Tournament>;
        molkky_desk::molkky_day_header(day: of_molkky::Tournament) -> of_molkky::Header;
        molkky_desk::molkky_standings(day: of_molkky::Tournament) -> Checked<(of_molkky::Standings, Vec<Problem>)>;
        molkky_desk::edit_molkky_day(day: of_molkky::Tournament, edits: Vec<of_molkky::Edit>) -> Checked<(of_molkky::Tournament, Vec<of_molkky::Effect>)>;
        molkky_desk::match_for(day: of_molkky::Tournament, slot: usize, lane: usize, title: String) -> Option<Match>;
        molkky_desk::take_match(day: of_molkky::Tournament, game: Match) -> Checked<of_molkky::Handover>;
    }
}
