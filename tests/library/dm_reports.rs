use kiebitz::dm::report::PadReport;
use kiebitz::dm::*;

fn runes(text: &str) -> Vec<Rune> {
    text.split_whitespace().map(|rune| rune.parse().unwrap()).collect()
}

fn pad(book: Spellbook, pressed: &str) -> Result<PadReport, RuneCause> {
    PadReport::new(book, &runes(pressed), None)
}

fn tiggy() -> Hero {
    "Tiggy".parse::<Champion>().unwrap().into()
}

#[test]
fn the_keys_of_the_pad_add_up_to_every_incantation() {
    let book = Spellbook::new(Game::Dm);
    let all = Formula::all().flat_map(|it| Power::ALL.map(|power| Incantation::new(power, it)));
    let press = |incantation: Incantation| {
        let mut pad = PadReport::new(book, &[], None).unwrap();
        for rune in incantation.runes() {
            let key = pad.keys.iter().find(|key| key.rune == rune).unwrap();
            let next = PadReport::new(book, &key.leads_to, None).unwrap();
            assert_eq!(next.mana, pad.mana + key.mana);
            pad = next;
        }
        assert_eq!((pad.mana, pad.cast.unwrap().runes), (incantation.cost(), incantation));
    };
    assert_eq!(all.map(press).count(), 1548);
}

#[test]
fn a_full_pad_starts_anew() {
    let full = pad(Spellbook::new(Game::Dm), "Mon Oh Kath Ra").unwrap();
    assert_eq!(full.row, Row::Power);
    assert_eq!((full.keys[1].mana, &full.keys[1].leads_to), (2, &runes("Um")));
}

#[test]
fn the_pad_refuses_runes_out_of_order() {
    let refusal = |pressed| pad(Spellbook::new(Game::Dm), pressed).unwrap_err();
    assert_eq!(refusal("Ful"), RuneCause::PowerComesFirst);
    assert_eq!(refusal("Lo Ir"), RuneCause::WrongRow { due: Row::Element, found: Row::Form });
    assert_eq!(refusal("Lo Ful Ir Ku Ra"), RuneCause::TooManyRunes);
}

#[test]
fn the_pad_names_only_the_spells_of_its_book() {
    let names = |book| {
        let pad = pad(book, "Lo Ful Ir").unwrap();
        [pad.spell, pad.nearest].map(|spell| spell.map(|spell| spell.name))
    };
    let book = Spellbook::new(Game::Dm);
    assert_eq!(names(book), [Some("Fireball"), None]);
    assert_eq!(names(book.to_depth(0).unwrap()), [None, Some("Torch")]);
}

#[test]
fn a_hero_keeps_the_experience_of_the_champion_whose_name_they_have() {
    let unchanged = |&champion: &Champion| Hero::from(champion).caster() == Ok(champion.caster());
    assert_eq!(Champion::all().filter(unchanged).count(), 24);

    let mut renamed = tiggy();
    renamed.name = "Somebody".into();
    assert_ne!(renamed.caster(), tiggy().caster());
    assert_eq!(renamed.caster().unwrap().level(Skill::Fire), 3);
    renamed.wisdom = 256;
    assert_eq!(renamed.caster(), Err(MagicCause::WisdomOutOfRange { most: 255 }));
}

#[test]
fn a_new_name_changes_no_value() {
    for champion in Champion::all() {
        let mut hero = Hero::from(champion);
        for name in ["Somebody", "Gothmog", "tiggy", champion.name()] {
            hero.rename(name);
            assert_eq!((hero.name.as_str(), hero.caster()), (name, Ok(champion.caster())));
        }
        assert_eq!(hero, Hero::from(champion));
    }
}

#[test]
fn a_hero_of_ones_own_gains_nothing_by_a_champions_name() {
    let mut own = tiggy();
    own.name = "Somebody".into();
    let before = own.caster();
    own.rename("Tiggy");
    assert_eq!(own.caster(), before);
}

#[test]
fn hidden_skills_follow_the_title_of_their_own_class() {
    let fire_and_heal = |wizard| {
        let mut hero = tiggy();
        hero.levels.extend([(Skill::Wizard, wizard), (Skill::Fire, 5), (Skill::Heal, 12)]);
        hero.follow_title(Skill::Wizard);
        (hero.levels[&Skill::Fire], hero.levels[&Skill::Heal])
    };
    assert_eq!([1, 4, 5, 6, 9].map(fire_and_heal), [1, 4, 5, 5, 8].map(|fire| (fire, 12)));
}

#[test]
fn every_skill_and_kind_is_read_as_it_prints() {
    for skill in Skill::ALL {
        assert_eq!(skill.to_string().parse(), Ok(skill));
    }
    for kind in [Kind::Potion, Kind::Projectile, Kind::Summon, Kind::Map, Kind::Other] {
        assert_eq!(kind.to_string().parse(), Ok(kind));
    }
}

#[cfg(feature = "serde")]
mod values {
    use kiebitz::molkky::Score;
    use serde::{Serialize, de::DeserializeOwned};
    use serde_json::{from_value, json};

    use super::*;

    fn round_trip<T>(values: impl IntoIterator<Item = T>)
    where
        T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug,
    {
        let values = Vec::from_iter(values);
        assert!(!values.is_empty());
        assert_eq!(from_value::<Vec<T>>(json!(values)).unwrap(), values);
    }

    #[test]
    fn what_is_serialized_comes_back() {
        round_trip(Row::ALL);
        round_trip(Rune::all());
        round_trip(Power::ALL);
        round_trip(Element::ALL);
        round_trip(Form::ALL);
        round_trip(Class::ALL);
        round_trip(Formula::all());
        round_trip(Formula::all().map(|formula| Incantation::new(Power::Pal, formula)));
        round_trip(Skill::ALL);
        round_trip(Title::all());
        round_trip(Champion::all());
        round_trip(Champion::all().map(Hero::from));
        round_trip(Game::all());
        round_trip(Spellbook::new(Game::Dm2).spells().map(|spell| spell.kind));
        round_trip([Spellbook::new(Game::Csb), Spellbook::new(Game::Dm).to_depth(3).unwrap()]);
        round_trip((0..=50).map(|points| Score::new(points).unwrap()));
    }

    #[test]
    fn what_cannot_be_built_is_not_deserialized() {
        assert!(from_value::<Incantation>(json!("Ful Lo")).is_err());
        assert!(from_value::<Spellbook>(json!({ "game": "dm", "depth": 14 })).is_err());
        assert!(from_value::<Spellbook>(json!({ "game": "dm2", "depth": 1 })).is_err());
        assert!(from_value::<Score>(json!(51)).is_err());
    }

    #[test]
    fn a_hero_is_stored_as_in_the_first_release() {
        let levels = json!({ "fire": 5, "wizard": 6 });
        let stored = json!({ "name": "Tiggy", "wisdom": 61, "mana": 44, "levels": levels });
        let hero: Hero = from_value(stored.clone()).unwrap();
        assert_eq!(hero.caster().unwrap().level(Skill::Fire), 5);
        assert_eq!(json!(hero), stored);
    }
}
