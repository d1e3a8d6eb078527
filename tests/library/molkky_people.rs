//! Who is who, in statistics and for the coach.

use kiebitz::molkky::Stats;

use crate::molkky_entries::game;

fn stats(matches: &[&str]) -> Stats {
    let mut stats = Stats::default();
    matches.iter().for_each(|text| stats.add(&game(text).score().unwrap()));
    stats
}

fn points(stats: &Stats) -> Vec<(&str, u64)> {
    stats.people().iter().map(|person| (&*person.name, person.points)).collect()
}

#[test]
fn a_person_has_one_record_alone_and_in_teams() {
    let stats = stats(&[
        "sides: Anna, Ben; rounds: 1; set: 5 2",
        "sides: Red (Cem, ANNA), Ben; rounds: 2; set: 1 1 7 1",
    ]);
    assert_eq!(points(&stats), [("Anna", 12), ("Ben", 4), ("Cem", 1)]);
    let table = stats.people_standings();
    let results = Vec::from_iter(table.iter().map(|row| (&*row.name, row.won, row.lost)));
    assert_eq!(results, [("Anna", 2, 0), ("Cem", 1, 0), ("Ben", 0, 2)]);
    assert_eq!(stats.person("anna").unwrap().throws, 2);
    assert_eq!(stats.find("anna").unwrap().throws, 1);
}

#[test]
fn the_team_tells_two_of_a_name_apart() {
    let stats =
        stats(&["sides: Red (Anna), Blue (Anna); set: 5 2", "sides: Red (Anna), Anna; set: 1 9"]);
    assert_eq!(points(&stats), [("Anna (Red)", 6), ("Anna (Blue)", 2), ("Anna", 9)]);
}

#[test]
fn the_duel_is_of_the_next_throwers_of_the_side_that_is_due_and_of_its_closest_rival() {
    for (text, expected) in [
        ("sides: A (P, Q), B (R, S); set: 5", ["Q", "R"]),
        ("sides: A, B, C; set: 1 9 2", ["A", "B"]),
        ("sides: A, B, C; set: 1 9", ["B", "C"]),
        ("sides: A", ["A", "nobody"]),
    ] {
        let duellists = game(text).score().unwrap().duellists();
        assert_eq!(
            duellists.map(|it| it.map_or("nobody".into(), |it| it.name)),
            expected,
            "{text}"
        );
    }
}
