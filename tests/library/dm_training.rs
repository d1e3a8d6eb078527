use kiebitz::dm::*;

/// A caster as the engine keeps one: whole points of experience, and real draws.
struct Simulated {
    experience: [u64; 10],
    wisdom: u32,
}

impl Simulated {
    fn level(&self, skill: Skill) -> u32 {
        let mut left =
            (self.experience[skill as usize] + self.experience[skill.class() as usize]) / 2;
        let mut level = 1;
        while left >= 500 {
            (left, level) = (left / 2, level + 1);
        }
        level
    }

    fn cast(&mut self, spell: Spell, power: u32, random: &mut fastrand::Rng) {
        let difficulty = spell.difficulty.unwrap();
        let needed = difficulty + power;
        let short = needed.saturating_sub(self.level(spell.skill));
        let earned =
            random.u32(0..8) + 16 * needed + 8 * difficulty * (power - 1) + needed * needed;
        let fails = (0..short).any(|_| random.u32(0..128) > (self.wisdom + 15).min(115));
        let earned = u64::from(if fails { earned >> short } else { earned });
        self.experience[spell.skill as usize] += earned;
        if spell.skill.is_hidden() {
            self.experience[spell.skill.class() as usize] += earned;
        }
    }
}

/// The mean mana that a beginner spends on the way to `target`, casting what `choose` picks.
fn simulate(
    skill: Skill,
    target: u32,
    wisdom: u32,
    choose: impl Fn(u32, f64) -> Incantation,
) -> f64 {
    const RUNS: u64 = 100;
    let spells: Vec<_> = Spellbook::new(Game::Dm).spells().collect();
    let run = |seed| {
        let (mut random, mut mana) = (fastrand::Rng::with_seed(seed), 0.0);
        let mut caster = Simulated { experience: [0; 10], wisdom };
        while caster.level(skill) < target {
            let runes = choose(caster.level(skill), mana);
            let spell = spells.iter().find(|spell| spell.formula == runes.formula()).unwrap();
            caster.cast(*spell, runes.power().level(), &mut random);
            mana += f64::from(runes.cost());
        }
        mana
    };
    (0..RUNS).map(run).sum::<f64>() / RUNS as f64
}

fn plan(skill: Skill, target: u32, wisdom: u32) -> Plan {
    Trainer::new(Spellbook::new(Game::Dm))
        .plan(&Caster::new(wisdom).unwrap(), skill, target)
        .unwrap()
}

#[test]
fn following_a_plan_in_a_simulation_costs_what_it_says() {
    for (skill, wisdom) in Skill::ALL.into_iter().zip([30, 45, 60, 100].into_iter().cycle()) {
        let plan = plan(skill, 8, wisdom);
        let stage_due = |level, spent| {
            let ends = plan.stages.iter().scan(0.0, |sum, stage| {
                *sum += stage.mana;
                Some((*sum, stage))
            });
            let of_level: Vec<_> = ends.filter(|(_, stage)| stage.level == level).collect();
            of_level.iter().find(|(end, _)| spent < *end).or(of_level.last()).unwrap().1.runes
        };
        let simulated = simulate(skill, 8, wisdom, stage_due);
        assert!((simulated / plan.mana - 1.0).abs() < 0.02, "{skill}: {simulated} {}", plan.mana);
    }
}

#[test]
fn no_single_incantation_beats_the_plan() {
    for skill in [Skill::Fire, Skill::Earth, Skill::Defend, Skill::Wizard] {
        let planned = plan(skill, 5, 45).mana;
        for spell in
            Spellbook::new(Game::Dm).spells().filter(|it| it.skill.class() == skill.class())
        {
            for power in [Power::Lo, Power::Um, Power::On] {
                let simulated = simulate(skill, 5, 45, |_, _| spell.at(power));
                assert!(simulated > 0.98 * planned, "{skill} by {power} {spell}");
            }
        }
    }
}

#[test]
fn a_plan_keeps_to_the_pool_the_flask_and_the_depth() {
    let book = Spellbook::new(Game::Dm);
    let poor = Caster::new(45).unwrap().with_mana(7).unwrap();
    let stages = Trainer::new(book).without_flask().plan(&poor, Skill::Priest, 9).unwrap().stages;
    assert_eq!(stages.last().unwrap().level, 8);
    for Stage { runes, needs_flask, .. } in stages {
        assert!(!needs_flask && runes.runes().all(|rune| rune.cost(runes.power()) <= 7));
    }
    let shallow = Trainer::new(book.to_depth(0).unwrap());
    let stages = shallow.plan(&poor, Skill::Water, 9).unwrap().stages;
    assert_eq!(stages.last().unwrap().level, 8);
    assert!(stages.iter().all(|stage| stage.spell == "Torch"));
    let nothing = MagicCause::NothingToPractise { skill: Skill::Heal };
    assert_eq!(shallow.plan(&poor, Skill::Heal, 2), Err(nothing));
    let halk = "Halk".parse::<Champion>().unwrap().caster();
    assert_eq!(
        Trainer::new(book).plan(&halk, Skill::Fire, 2),
        Err(MagicCause::PoolTooSmall { needed: 4 })
    );
}

#[test]
fn every_champion_with_mana_can_become_an_archmaster_priest_in_every_game() {
    for (game, hero) in Game::all().flat_map(|game| Champion::all().map(move |hero| (game, hero))) {
        let plan = Trainer::new(Spellbook::new(game)).plan(&hero.caster(), Skill::Priest, 16);
        let last_level = plan.map(|plan| plan.stages.last().unwrap().level).ok();
        assert_eq!(last_level, (hero.caster().mana() >= Some(2)).then_some(15), "{hero}");
    }
}
