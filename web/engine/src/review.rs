//! A Skat game on a table of open cards. The app stores each game as its line of text.

use kiebitz::skat::coach::GameToReview;
use kiebitz::skat::report::{
    CorrectionReport, Question, ResultReport, ReviewReport, SolveReport, TableReport,
};
use kiebitz::skat::{Card, Cards, Contract, Deal, Notation, Seat, Setup, Solver};

use crate::boundary::Progress;
use crate::coaching::{GOES_ON, coach};
use crate::problem::Checked;

fn setup(game: &str) -> Checked<Setup> {
    Ok(game.parse::<GameToReview>()?.setup()?)
}

pub fn hand_size() -> usize {
    Deal::HAND_SIZE
}

pub fn new_deal(contract: Contract, declarer: Seat, hands: [Cards; 3]) -> Checked<String> {
    Ok(Setup::dealt(contract, declarer, hands)?.to_text(Notation::Iss))
}

pub fn new_ending(
    contract: Contract,
    declarer: Seat,
    hands: [Cards; 3],
    taken: Cards,
    leader: Seat,
) -> Checked<String> {
    Ok(Setup::new(contract, declarer, hands, taken, leader)?.to_text(Notation::Iss))
}

pub fn correct_deal(game: String, corrected: String) -> Checked<CorrectionReport> {
    Ok(CorrectionReport::of(&game, &corrected.parse()?)?)
}

pub fn correct_play(game: String, first_cards: Vec<Card>) -> Checked<CorrectionReport> {
    Ok(CorrectionReport::of(&game, &setup(&game)?.with_played(&first_cards)?)?)
}

pub fn cut_play(game: String, count: usize) -> Checked<CorrectionReport> {
    Ok(CorrectionReport::cut(&game, count)?)
}

pub fn game_result(game: String) -> Option<ResultReport> {
    ResultReport::of(&game.parse().ok()?)
}

pub fn card_table(game: String, played: Option<Vec<Card>>) -> Checked<TableReport> {
    Ok(TableReport::of(&game.parse()?, played.as_deref())?)
}

pub fn review(progress: Progress, game: String, judges: bool) -> Checked<ReviewReport> {
    let game = game.parse()?;
    let mut coach = coach(progress);
    let mut review = coach.review_game(&game)?;
    if judges {
        coach.judge(&mut review).expect(GOES_ON);
    }
    Ok(ReviewReport::of(&game, &review))
}

/// The result of best play after each card that may follow those `played`.
pub fn card_values(_: Progress, game: String, played: Vec<Card>) -> Checked<SolveReport> {
    let position = setup(&game)?.with_played(&played)?.position();
    let mut question = Question::default();
    question.cards = true;
    Ok(SolveReport::of(&position, question, &mut Solver::new()).expect("the solver has no budget"))
}
