use serde_json::{Value, json};

use crate::kiebitz;

fn answer(arguments: &str) -> Value {
    kiebitz(&format!("dm {arguments} --json"), "").json().remove(0)
}

#[test]
fn flags_override_a_champions_values() {
    let cast = answer("cast um fireball --champion gothmog --level 3 --wisdom 50 --mana 9");
    assert_eq!((&cast["chance"], &cast["payable"]), (&json!(0.265869140625), &json!(false)));
    let best = answer("champions mon fireball --champion halk --level 9 --mana 99");
    assert_eq!(best["champions"][0]["name"], "Halk");
}

#[test]
fn a_title_gives_both_ends_of_its_range() {
    let cast = answer("cast um fireball --title journeyman --wisdom 48");
    assert_eq!((&cast["chance"], &cast["at_best"]["chance"]), (&json!(0.5), &json!(1.0)));
    assert_eq!(cast["highest_safe"], "Lo");
    let by_class = answer("cast um zokathra --title novice --wisdom 48");
    assert_eq!((&by_class["level"], by_class.get("at_best")), (&json!(3), None));
}

#[test]
fn values_out_of_range_and_half_a_caster_are_refused() {
    for (arguments, code) in [
        ("cast lo ful --level 0 --wisdom 40", "level-out-of-range"),
        ("cast lo ful --level 3 --wisdom -1", "wisdom-out-of-range"),
        ("cast lo ful --champion zed --mana 901", "mana-out-of-range"),
        ("cast lo ful --level 3", "caster-missing"),
        ("spells --depth 1 --game dm2", "depths-unknown"),
        ("champions fireball --level 3", "champion-missing"),
        ("train fire --champion tiggy --to 3", "level-reached"),
        ("train fire --champion tiggy --to 17", "level-out-of-range"),
    ] {
        assert_eq!(answer(arguments)["errors"][0]["code"], code, "{arguments}");
    }
}

#[test]
fn every_value_out_of_range_is_reported() {
    let errors = &answer("cast lo ful --level 0 --wisdom 300")["errors"];
    assert_eq!(errors.as_array().unwrap().len(), 2);
}
