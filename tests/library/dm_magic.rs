use kiebitz::dm::*;

use crate::faults;

fn caster(skill: Skill, level: u32, wisdom: u32) -> Caster {
    Caster::new(wisdom).unwrap().with_level(skill, level).unwrap()
}

fn cast(game: Game, text: &str, caster: Option<&Caster>) -> Cast {
    let (power, formula) = Spellbook::new(game).read(text).unwrap();
    Cast::new(game, Incantation::new(power.unwrap(), formula), caster)
}

fn names(spells: impl IntoIterator<Item = Spell>) -> Vec<&'static str> {
    spells.into_iter().map(|spell| spell.name).collect()
}

#[test]
fn each_game_has_its_spells_and_finds_them_by_name_and_by_runes() {
    for (game, count) in Game::all().zip([25, 29, 34]) {
        let book = Spellbook::new(game);
        assert_eq!(Formula::all().filter_map(|formula| book.spell(formula)).count(), count);
        for spell in book.spells() {
            for text in [spell.name.to_uppercase(), spell.formula.to_string()] {
                assert_eq!(book.read(&text), Ok((None, spell.formula)), "{text}");
                assert_eq!(
                    book.read(&format!("mon {text}")),
                    Ok((Some(Power::Mon), spell.formula))
                );
                assert!(book.search(&text).unwrap().contains(&spell), "{text}");
            }
        }
    }
}

#[test]
fn a_name_that_does_not_tell_one_spell_is_refused() {
    let book = Spellbook::new(Game::Dm);
    assert_eq!(book.read("lightning").unwrap().1.to_string(), "Oh Kath Ra");
    assert_eq!(faults(book.read("lo poison")), ["ambiguous-spell poison"]);
    assert_eq!(faults(book.read("lo push")), ["spell-of-another-game push"]);
    assert_eq!(faults(book.read("lo ful kaht")), ["unknown-rune kaht"]);
    assert_eq!(faults(book.read("lo")), ["missing-rune"]);
    assert_eq!(book.read("um firebell").unwrap_err()[0].suggestion(), Some("Fireball"));
    assert_eq!(book.read("helth").unwrap_err()[0].suggestion(), Some("Health Potion"));
    assert_eq!("Tigy".parse::<Champion>().unwrap_err()[0].suggestion(), Some("Tiggy"));
}

#[test]
fn the_spoiler_guard_lets_no_deeper_spell_out() {
    let book = Spellbook::new(Game::Dm).to_depth(0).unwrap();
    assert_eq!(names(book.spells()), ["Torch"]);
    assert_eq!(book.read("firebell").unwrap_err()[0].suggestion(), None);
    assert_eq!(faults(book.read("fireball")), ["unknown-spell fireball"]);
    assert_eq!(names(book.search("ful").unwrap()), ["Torch"]);
    assert_eq!(book.nearest("Ful Ir Ku".parse().unwrap()).unwrap().name, "Torch");
    let deepest = Spellbook::new(Game::Dm).to_depth(13).unwrap();
    assert_eq!(deepest.spells().count(), 24);
    assert!(!names(deepest.spells()).contains(&"Poison Potion"), "it has no scroll");
    assert!(book.to_depth(14).is_err() && Spellbook::new(Game::Csb).to_depth(1).is_err());
}

#[test]
fn the_champions_levels_follow_from_their_experience() {
    let rows =
        include_str!("../data/champion-levels.tsv").lines().filter(|it| !it.starts_with('#'));
    let derived = Champion::all().map(|hero| {
        let levels = Skill::ALL.map(|skill| hero.caster().level(skill).to_string());
        format!("{hero}\t{}", levels.join("\t"))
    });
    assert_eq!(derived.collect::<Vec<_>>(), rows.collect::<Vec<_>>());
}

#[test]
fn every_champions_hidden_levels_fit_their_titles() {
    for (hero, skill) in Champion::all().flat_map(|hero| Skill::ALL.map(|skill| (hero, skill))) {
        let title = Title::of(hero.caster().level(skill.class()));
        let allowed = title.map_or(1..=1, |title| title.levels(skill));
        assert!(allowed.contains(&hero.caster().level(skill)), "{hero} {skill}");
    }
    assert_eq!(Title::all().filter(|&title| title.to_string().parse() == Ok(title)).count(), 15);
}

#[test]
fn the_chance_is_the_share_of_all_draws_that_pass() {
    for wisdom in 0..=255 {
        let passes = |draw: u32| draw <= wisdom + 15 && draw <= 115;
        let both = (0..128 * 128).filter(|draws| passes(draws / 128) && passes(draws % 128));
        let two_short = cast(Game::Dm, "um fireball", Some(&caster(Skill::Fire, 3, wisdom)));
        assert_eq!(two_short.chance, Some(both.count() as f64 / 16384.0));
    }
    let enough = cast(Game::Dm, "um fireball", Some(&caster(Skill::Fire, 5, 0)));
    assert_eq!((enough.chance, enough.expected_mana, enough.safe), (Some(1.0), Some(19.0), true));
    assert_eq!(cast(Game::Dm, "lo ya gor", None).chance, Some(0.0));
    assert_eq!(cast(Game::Csb, "lo oh gor ku", Some(&caster(Skill::Identify, 9, 99))).chance, None);
}

#[test]
fn the_pool_has_to_pay_only_the_dearest_rune() {
    let with_pool = |mana| {
        let caster = caster(Skill::Air, 9, 50).with_mana(mana).unwrap();
        let cast = cast(Game::Dm, "um oh kath ra", Some(&caster));
        let mark = |it: &Payment| {
            if it.beyond_pool {
                '!'
            } else if it.rest_first {
                'z'
            } else {
                '.'
            }
        };
        (cast.payments.iter().map(mark).collect::<String>(), cast.safe)
    };
    // The runes cost 2, 6, 9 and 9.
    assert_eq!(with_pool(26), ("....".into(), true));
    assert_eq!(with_pool(25), ("...z".into(), true));
    assert_eq!(with_pool(9), ("..zz".into(), true));
    assert_eq!(with_pool(8), ("..!!".into(), false));
}

#[test]
fn effects_match_the_tables_worked_out_from_the_engine() {
    let row = |spell: &str, measure| {
        let figure = |power| {
            let effects = cast(Game::Dm, &format!("{power} {spell}"), None).effects;
            let effect = effects.into_iter().find(|effect| effect.measure == measure).unwrap();
            let is_fixed = effect.least == effect.most;
            if is_fixed {
                effect.least.to_string()
            } else {
                format!("{}-{}", effect.least, effect.most)
            }
        };
        Power::ALL.map(figure).join(" ")
    };
    assert_eq!(row("torch", Measure::Ticks), "2640 3152 3664 4176 4688 5200");
    assert_eq!(row("torch", Measure::Light), "24 33 40 46 51 59");
    assert_eq!(row("light", Measure::Ticks), "10000 12048 14096 16144 18192 20240");
    assert_eq!(row("light", Measure::Light), "24 40 51 68 82 94");
    assert_eq!(row("darkness", Measure::Darkness), "12 24 33 40 46 51");
    assert_eq!(row("see through", Measure::Ticks), "16 36 64 100 144 196");
    assert_eq!(row("invisibility", Measure::Ticks), "64 96 128 160 192 224");
    assert_eq!(row("party shield", Measure::Ticks), "64 144 256 400 576 784");
    assert_eq!(row("fire shield", Measure::Defence), "5 7 11 15 21 27");
    assert_eq!(row("health", Measure::Divisor), "5-6 4-5 3-4 3 2 2");
    assert_eq!(row("wisdom", Measure::Gain), "9-10 11 12-13 14-15 16 17-18");
    assert_eq!(cast(Game::Dm2, "lo torch", None).effects, [], "the sequel's scale is unknown");
}

#[test]
fn a_feeble_projectile_gets_a_push() {
    let weak = caster(Skill::Fire, 1, 40).with_mana(7).unwrap();
    let effects = cast(Game::Dm, "lo fireball", Some(&weak)).effects;
    assert_eq!(Vec::from_iter(effects.iter().map(|effect| effect.least)), [21 + 3, 10 - 1]);
}

#[test]
fn the_sequels_marker_teaches_nothing_below_mon() {
    let success = |text| cast(Game::Dm2, text, None).experience.unwrap().success;
    assert_eq!((success("pal marker"), success("mon marker")), ([0, 0], [132, 139]));
}
