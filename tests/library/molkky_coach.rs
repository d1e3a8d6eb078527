use fastrand::Rng;
use kiebitz::molkky::coach::{Aim, Assumption, Coach, Lie, Preset, Stand};
use kiebitz::molkky::{Match, Stats};

const USUAL: &[Lie; 12] = &[Lie::Usual; 12];
/// hit, miss, wrong, group miss, spread
const SKILLS: [[f64; 5]; 3] =
    [[0.25, 0.45, 0.5, 0.15, 0.65], [0.55, 0.30, 0.3, 0.04, 0.45], [0.80, 0.14, 0.2, 0.01, 0.30]];

/// One throw, drawn step by step as the model describes it, with no code of the coach's.
fn throw(aim: Aim, [hit, miss, wrong, group_miss, spread]: [f64; 5], rng: &mut Rng) -> u8 {
    match (aim, rng.f64()) {
        (Aim::Pin(pin), draw) if draw < hit => pin.number(),
        (Aim::Pin(_), draw) if draw < hit + miss => 0,
        (Aim::Pin(pin), _) if rng.f64() < wrong => (pin.number() + rng.u8(..11)) % 12 + 1,
        (Aim::Pin(_), _) => 2 + u8::from(rng.u8(..4) == 0),
        (Aim::Group(_), draw) if draw < group_miss => 0,
        (Aim::Group(count), _) => loop {
            let fallen = rng.u8(1..=12);
            if rng.f64() < spread.powi(fallen.abs_diff(count).into()) {
                break if fallen == 1 { rng.u8(1..=12) } else { fallen };
            }
        },
    }
}

/// The throws of one set, and whether side 0 wins it.
fn simulate(coach: &Coach, skills: [usize; 2], rng: &mut Rng) -> (Vec<u8>, bool) {
    let (mut sides, mut throws) = ([(0, 0); 2], Vec::new());
    loop {
        let side = throws.len() % 2;
        let [own, other] = [side, 1 - side].map(|at| Stand::new(sides[at].0, sides[at].1).unwrap());
        let points = throw(coach.aims(side, own, other, USUAL)[0].aim, SKILLS[skills[side]], rng);
        throws.push(points);
        sides[side] = match sides[side] {
            (_, 2) if points == 0 => return (throws, side == 1),
            (score, misses) if points == 0 => (score, misses + 1),
            (score, _) if score + points == 50 => return (throws, side == 0),
            (score, _) => (if score + points > 50 { 25 } else { score + points }, 0),
        };
    }
}

#[test]
fn the_solution_agrees_with_a_simulation_and_the_preset_is_recognised() {
    const SETS: usize = 10_000;
    for skills in [[0, 1], [1, 1], [2, 1]] {
        let (coach, rng) =
            (Coach::new(skills.map(|at| Preset::ALL[at].into())), &mut Rng::with_seed(1));
        let sets = Vec::from_iter((0..SETS).map(|_| simulate(&coach, skills, rng)));
        let (won, chance) = (
            sets.iter().filter(|set| set.1).count() as f64 / SETS as f64,
            coach.win_chance(0, Stand::default(), Stand::default()),
        );
        assert!(
            (won - chance).abs() < 3.5 * (chance * (1.0 - chance) / SETS as f64).sqrt(),
            "{won} against {chance}"
        );

        let mut stats = Stats::default();
        for (throws, _) in &sets[..50] {
            stats.add(
                &Match::from(&*format!("sides: A, B\nset: {throws:?}").replace(['[', ']'], ""))
                    .score()
                    .unwrap(),
            );
        }
        assert_eq!(stats.sides()[0].preset(), Some(Preset::ALL[skills[0]]));
    }
}

#[test]
fn every_position_is_worth_its_best_aim() {
    for (preset, first_thrower_wins) in
        Preset::ALL.into_iter().zip([0.533_789_085, 0.570_445_006, 0.675_757_733])
    {
        let coach = Coach::new([preset.into(); 2]);
        assert!(
            (coach.win_chance(0, Stand::default(), Stand::default()) - first_thrower_wins).abs()
                < 1e-8
        );
        let stands = || (0..150).map(|at| Stand::new(at / 3, at % 3).unwrap());
        for (own, other) in stands().flat_map(|own| stands().map(move |other| (own, other))) {
            assert!(
                (coach.aims(1, own, other, USUAL)[0].win_chance - coach.win_chance(1, own, other))
                    .abs()
                    < 1e-9
            );
        }
    }
}

#[test]
fn the_lie_of_a_pin_changes_only_its_own_aim() {
    let (coach, own, other) = (
        Coach::new([Preset::Club.into(); 2]),
        Stand::new(38, 0).unwrap(),
        Stand::new(44, 0).unwrap(),
    );
    let twelve = |lie| {
        let aims = coach.aims(
            0,
            own,
            other,
            &std::array::from_fn(|at| if at == 11 { lie } else { Lie::Usual }),
        );
        aims.iter()
            .find(|advice| advice.aim.to_string() == "pin 12")
            .map(|advice| advice.win_chance)
    };
    let [free, usual, far] = [Lie::Free, Lie::Usual, Lie::Far].map(|lie| twelve(lie).unwrap());
    assert!(free > usual && usual > far);
    assert_eq!(twelve(Lie::Covered), None);
}

#[test]
fn a_chart_runs_to_the_result_and_states_its_assumptions() {
    let (coach, state) = (
        Coach::new([Preset::Club.into(); 2]),
        Match::from("sides: A, B\nset: 12 x 12 x 12 x").score().unwrap(),
    );
    let chart = coach.chart(&state, &state.sets[0], 0);
    assert!(chart.is_sorted() && chart[5] == 1.0 && state.assumptions().is_empty());
    assert!(
        (chart[0] + coach.win_chance(1, Stand::default(), Stand::new(12, 0).unwrap()) - 1.0).abs()
            < 1e-12
    );
    let state = Match::from("sides: A, B, C\ntarget: 40").score().unwrap();
    assert_eq!(state.assumptions(), [Assumption::OneRival, Assumption::OfficialRules]);
}
