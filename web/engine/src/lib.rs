//! The library as the app sees it: one table of calls, with JSON in and out.
//!
//! The engine keeps no state. Lists and matches come in as their text and go out as their text.
//!
//! The table has three parts, which the app loads separately: `quick` answers a tap, `slow` runs in a
//! worker, and `files` is needed only where a file is opened.

mod boundary;
mod coaching;
mod files;
mod list;
mod magic;
mod molkky;
mod problem;
mod review;

use kiebitz::dm::report::{ChoicesReport, PadReport, SpellsReport, TrainReport};
use kiebitz::dm::{Hero, Rune, Skill, Spellbook, Title};
use kiebitz::molkky::coach::Preset;
use kiebitz::skat::coach::{Decision, Seen};
use kiebitz::skat::{Bid, Card, Cards, Contract, Seat, list::Entry, report};

use boundary::Named;
use problem::{Checked, Problem};

boundary::calls! {
    quick {
        molkky::new_match(sides: Vec<molkky::Team>, headers: Vec<String>) -> Checked<String>;
        molkky::referee_match(text: String) -> molkky::MatchView;
        molkky::add_mark(text: String, mark: String, side: Option<usize>) -> Checked<String>;
        molkky::edit_mark(text: String, at: molkky::Place, mark: Option<String>) -> Checked<String>;
        molkky::insert_mark(text: String, at: molkky::Place, mark: String) -> Checked<String>;
        molkky::reassign_marks(text: String, from: molkky::Place) -> String;
        molkky::undo_mark(text: String) -> String;
        molkky::start_molkkout(text: String) -> Checked<String>;
        molkky::change_lineup(text: String, side: molkky::Team) -> Checked<String>;
        molkky::rematch(text: String) -> String;
        molkky::points_of(mark: String) -> Checked<u8>;
        molkky::formation() -> Vec<Vec<u8>>;
        molkky::statistics(matches: Vec<String>) -> molkky::Statistics;

        list::new_list(players: Vec<String>, headers: Vec<String>) -> Checked<String>;
        list::referee_list(text: String) -> list::ListView;
        list::write_line(line: list::Line) -> String;
        list::try_line(text: String, at: Option<usize>, line: String) -> Checked<Option<Entry>>;
        list::put_line(text: String, at: Option<usize>, line: Option<String>) -> Checked<String>;
        list::game_form(note: String) -> Option<list::GameForm>;
        list::skat_choices() -> list::SkatChoices;

        coaching::count_cards(cards: Cards) -> report::PointsReport;
        coaching::decision_with(cards: Cards) -> Option<Decision>;
        coaching::check_view(seen: Seen) -> Vec<Problem>;
        review::hand_size() -> usize;
        review::new_deal(contract: Contract, declarer: Seat, hands: [Cards; 3]) -> Checked<String>;
        review::read_games(file: String) -> Vec<Checked<String>>;
        review::card_table(game: String, played: Option<Vec<Card>>) -> Checked<report::TableReport>;

        magic::magic_choices() -> ChoicesReport;
        magic::check_hero(hero: Hero) -> Vec<Problem>;
        magic::title_of(level: u32) -> Option<Title>;
        magic::follow_title(hero: Hero, of_class: Skill) -> Hero;
        magic::spellbook(book: Spellbook, hero: Option<Hero>) -> Checked<SpellsReport>;
        magic::speak(book: Spellbook, hero: Option<Hero>, runes: Vec<Rune>) -> Checked<PadReport>;
        magic::train(book: Spellbook, hero: Hero, skill: Skill, to: u32, has_flask: bool) -> Checked<TrainReport>;
    }
    slow {
        molkky::coach_match(text: String, skills: [Named<Preset>; 2], covered: Vec<u8>) -> molkky::Coaching;
        coaching::advise(cards: Cards, seat: Seat, bid: Option<Bid>) -> Option<report::AdviceReport>;
        coaching::hint(seen: Seen) -> Checked<Option<report::HintReport>>;
        review::review(game: String, judges: bool) -> Checked<report::ReviewReport>;
        review::card_values(game: String, played: Vec<Card>) -> Checked<report::SolveReport>;
    }
    files {
        files::decode(file: boundary::Bytes, language: String) -> Option<String>;
    }
}
