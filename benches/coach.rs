//! Is the coaching any good? Hints against a rule-based player, and stated chances against results.

use kiebitz::skat::coach::{Coach, Hand};
use kiebitz::skat::{Contract, GameType, Position, Seat, Side};

mod players;

use players::{Player, play};

const DEALS: u64 = 1000;
const HINTS: Player = Player::Hints(12);
const ADVISED_DEALS: u64 = 500;
const ADVICE_SAMPLES: usize = 300;

fn on_two_threads<T: Send>(count: u64, job: impl Fn(u64) -> T + Sync) -> Vec<T> {
    std::thread::scope(|scope| {
        let odd = scope.spawn(|| Vec::from_iter((1..count).step_by(2).map(&job)));
        Vec::from_iter((0..count).step_by(2).map(&job))
            .into_iter()
            .chain(odd.join().unwrap())
            .collect()
    })
}

fn is_won(end: Position) -> f64 {
    f64::from(if end.game() == GameType::Null {
        end.tricks(Side::Declarer) == 0
    } else {
        end.points(Side::Declarer) > 60
    })
}

/// The mean in percent and its 95% margin.
fn percent(values: impl Iterator<Item = f64> + Clone) -> (f64, f64) {
    let count = values.clone().count() as f64;
    let mean = values.clone().sum::<f64>() / count;
    (
        100.0 * mean,
        196.0
            * (values.map(|value| (value - mean).powi(2)).sum::<f64>() / count / (count - 1.0))
                .sqrt(),
    )
}

fn duel() {
    let games = on_two_threads(DEALS, |index| {
        let start = Position::biddable(6, index, None);
        let sides =
            [(HINTS, Player::Rules), (Player::Rules, HINTS), (Player::Rules, Player::Rules)];
        sides.map(|(declarer, defenders)| {
            is_won(play(start, Contract::new(start.game()), declarer, defenders, index))
        })
    });
    for (at, name) in
        ["hints against rules", "rules against hints", "rules against rules"].iter().enumerate()
    {
        println!("declarer wins, {name}: {:.1}%", percent(games.iter().map(|won| won[at])).0);
    }
    let (lead, margin) = percent(games.iter().map(|won| won[0] - won[1]));
    println!("lead of the hints over {DEALS} deals: {lead:.1} ± {margin:.1} points");
    assert!(lead > margin);
}

fn calibration() {
    let games = on_two_threads(ADVISED_DEALS, |index| {
        let deal = Position::biddable(7, index, None);
        let (seat, twelve) =
            (deal.declarer(), deal.hand(deal.declarer()) | deal.taken(Side::Declarer));
        let advice = Coach::new()
            .seed(index)
            .samples(ADVICE_SAMPLES)
            .advise(Hand::new(twelve, seat).unwrap())
            .unwrap();
        // Every other deal plays the second choice, so that low chances are tested too.
        let game = advice.games[index as usize / 2 % 2];
        let discard = game.discard.unwrap();
        let hands =
            Seat::ALL.map(|other| if other == seat { twelve - discard } else { deal.hand(other) });
        let start = Position::new(game.contract.game(), seat, hands, discard, Seat::Fore).unwrap();
        let won = [HINTS, Player::Rules]
            .map(|player| is_won(play(start, game.contract, player, player, index)));
        (game.win_chance.value, won)
    });
    println!("| Stated chance | Games | Mean stated | Won, all by hints | Won, all by rules |");
    let mut won_by_bin = Vec::new();
    for (from, to) in [(0.0, 0.25), (0.25, 0.5), (0.5, 0.75), (0.75, 0.9), (0.9, 1.001)] {
        let bin = games.iter().filter(|game| (from..to).contains(&game.0));
        let [hints, rules] = [0, 1].map(|at| percent(bin.clone().map(|game| game.1[at])));
        let (count, stated) = (bin.clone().count(), percent(bin.map(|game| game.0)).0);
        println!(
            "| {:.0} to {:.0}% | {count} | {stated:.0}% | {:.0}% ± {:.0} | {:.0}% ± {:.0} |",
            100.0 * from,
            100.0 * to,
            hints.0,
            hints.1,
            rules.0,
            rules.1
        );
        won_by_bin.push(hints.0);
    }
    assert!(won_by_bin[0] < won_by_bin[2] && won_by_bin[2] < won_by_bin[4], "{won_by_bin:?}");
}

fn main() {
    duel();
    calibration();
}
