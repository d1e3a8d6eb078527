use crate::kiebitz;

#[test]
fn a_fitted_skill_goes_to_the_side_that_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let history = folder.path().join("history.txt");
    let sets = "set: 12 12 12 12 2\n".repeat(8);
    std::fs::write(&history, format!("sides: Blue\nformat: 8 sets by total\n{sets}")).unwrap();
    let flags = format!("--like Ｂlue --history {} --against-skill novice", history.display());
    let run =
        kiebitz(&format!("molkky coach --json --match - {flags}"), "sides: Red, Blue\nset: 5");
    assert!(run.json()[0]["win_chance"].as_f64().unwrap() > 0.9, "{}", run.out);
}

#[test]
fn a_rule_without_a_match_is_wrong_usage() {
    assert_eq!(kiebitz("molkky coach --score 20 --rule target:30", "").status, 2);
}

#[test]
fn a_forgotten_set_key_is_named() {
    assert!(kiebitz("molkky match -", "sides: A, B\n12 5\n3 4\n").err.contains("follow `set:`"));
}

#[test]
fn equalling_is_shown_under_the_sheet_and_reads_back() {
    let game = "sides: A, B\nequalling: on\nset: 7 3 x 4 5";
    let out = kiebitz("molkky match -", game).out;
    assert!(out.contains("Round 2: B equals 7 and sends A to 0."), "{out}");
    let back = kiebitz("molkky match --json -", kiebitz("molkky match --csv -", game).out);
    assert_eq!(back.json()[0]["sets"][0]["sides"][0]["score"], 5);
}
