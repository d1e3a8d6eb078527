//! Corrections of a list that change only what they name.

use kiebitz::skat::list::{Edit, Effect, EntryKind, Line, List, Round, Scores, Seating};
use kiebitz::skat::report::EditableList;
use kiebitz::text::{Cause, Name};

use crate::faults;

fn list(text: &str) -> List {
    List::from(&*text.replace("; ", "\n"))
}

fn name(name: &str) -> Name {
    name.parse().unwrap()
}

/// The lines below the players, with the edit made and the rest kept.
fn kept(text: &str, edit: Edit) -> Option<String> {
    let kept = list(text).keeping_later_deals(&edit).unwrap()?;
    Some(Vec::from_iter(kept.lines().skip(1)).join("; "))
}

const NAMES: [&str; 6] = ["A", "B", "C", "D", "E", "F"];

/// Makes up evenings, the same ones for the same seed.
struct Evenings(fastrand::Rng);

impl Evenings {
    fn pick<'a>(&mut self, options: &[&'a str]) -> &'a str {
        options[self.0.usize(..options.len())]
    }

    fn rules(&mut self) -> String {
        let scoring = self.pick(&["seeger-fabian", "plain", "bierlachs 301"]);
        let bock = self.pick(&["off", "on", "on, schneider", "hundreds, triple, value 48"]);
        let ramsch = self.pick(&["on", "cap 100", "after bock", "after bock, cap 150"]);
        format!("scoring: {scoring}; bock: {bock}; ramsch: {ramsch}")
    }

    fn deal(&mut self) -> String {
        let played = self.pick(&[
            "null",
            "hearts with 1 points 60",
            "hearts with 4  # a comment",
            "grand hand with 1",
            "clubs without 2 lost kontra",
            "-100",
            "ramsch 70",
            "ramsch 80 jungfrau",
        ]);
        match self.0.u8(..10) {
            0 => "passed".into(),
            1 => "A, B, C: ramsch 10 50 60".into(),
            _ => format!("{}: {played}", self.pick(&NAMES)),
        }
    }

    fn event(&mut self) -> String {
        let (player, other) = (self.pick(&NAMES), self.pick(&NAMES));
        match self.0.u8(..8) {
            0 | 1 => format!("join: {player}"),
            2 => format!("join: {player} after {other}"),
            3 | 4 => format!("leave: {player}"),
            5 => format!("dealer: {player}"),
            _ => self.pick(&["round: bock", "round: ramsch", "still due: bock 2", "# a"]).into(),
        }
    }

    fn list(&mut self) -> List {
        let players = NAMES[..self.0.usize(3..=5)].join(", ");
        let mut list = list(&format!("players: {players}; {}", self.rules()));
        for _ in 0..24 {
            let text = if self.0.u8(..4) == 0 { self.event() } else { self.deal() };
            let mut longer = list.clone();
            longer.push(&text);
            if longer.score().is_ok_and(|scores| scores.next.is_some()) {
                list = longer;
            }
        }
        list
    }

    /// An edit at or before the last deal, and whether it touches only deals or rules.
    fn edit(&mut self, list: &List, scores: &Scores) -> (Edit, bool) {
        let deal = scores.games[self.0.usize(..scores.games.len())].line;
        let is_header = |&at: &usize| list.line(at).is_none();
        let last_header = (1..deal).rfind(is_header).unwrap();
        let anywhere = self.0.usize(last_header + 1..=deal);
        let line = self.deal().parse().unwrap();
        match self.0.u8(..6) {
            0 => (Edit::Remove { at: deal }, true),
            1 => (Edit::Replace { at: deal, line }, true),
            2 => (Edit::Insert { at: anywhere, line }, true),
            3 => (Edit::Remove { at: anywhere }, false),
            4 => (Edit::Insert { at: anywhere, line: self.event().parse().unwrap() }, false),
            _ => {
                let mut header = list.header();
                header.rules = self::list(&self.rules()).header().rules;
                (Edit::Header { header }, true)
            }
        }
    }
}

/// All that a player would say of each deal and of the next one, the last first.
fn story(scores: &Scores) -> Vec<String> {
    let names = |players: &[usize]| {
        Vec::from_iter(players.iter().map(|&player| &*scores.players[player].name)).join(" ")
    };
    let seating = |deal: Seating| {
        format!("{}, {}, {:?}", names(&[deal.dealer]), names(&deal.active), deal.round())
    };
    let deals = scores.games.iter().rev().map(|entry| {
        let warnings = scores.warnings.iter().filter(|warning| warning.line() == entry.line);
        // A Ramsch that gains its value names only its losers, so it may lose a warning.
        let codes =
            warnings.filter(|_| entry.kind != EntryKind::Ramsch).map(|it| it.cause().code());
        let (deal, players) = (seating(entry.deal), names(&entry.players));
        format!("{deal}: {players} {} {} {:?}", entry.kind, entry.score, Vec::from_iter(codes))
    });
    let due = (scores.bock_games_left, scores.ramsch_games_left);
    [format!("{:?} {due:?}", scores.next.map(seating))].into_iter().chain(deals).collect()
}

fn later_deals(scores: &Scores, edit: &Edit) -> usize {
    let first = match *edit {
        Edit::Insert { at, .. } => at,
        Edit::Replace { at, .. } | Edit::Remove { at } => at + 1,
        _ => 1,
    };
    scores.games.iter().filter(|entry| entry.line >= first).count()
}

#[test]
fn any_correction_can_keep_the_later_deals_and_its_preview_tells_when_it_has_to() {
    let mut evenings = Evenings(fastrand::Rng::with_seed(1));
    let (mut shifting, mut impossible) = (0, 0);
    for _ in 0..120 {
        let mut list = evenings.list();
        for _ in 0..8 {
            let before = list.score().unwrap();
            let (edit, is_always_possible) = evenings.edit(&list, &before);
            let Ok(preview) = list.preview(&edit) else { continue };
            let case = format!("{edit:?} in\n{list}");
            let later = later_deals(&before, &edit);
            let is_as_before =
                |it: &Scores| story(it).get(..=later) == story(&before).get(..=later);

            let mut plain = list.clone();
            plain.apply(&edit).unwrap();
            let is_harmless = preview.changes.is_empty() && preview.next.is_empty();
            if is_harmless {
                assert!(is_as_before(&plain.score().unwrap()), "{case}");
            }
            let Some(kept) = list.keeping_later_deals(&edit).unwrap() else {
                assert!(!is_always_possible && !is_harmless, "{case}");
                impossible += 1;
                continue;
            };
            let after = kept.score().unwrap();
            assert!(is_as_before(&after), "{case}\n{kept}");
            assert_eq!(kept == plain, is_harmless, "{case}\n{kept}");
            assert_eq!(kept.header(), plain.header(), "{case}");
            let (plain_scores, _) = plain.referee();
            let up_to_edit = after.games.len() - later;
            assert_eq!(after.games[..up_to_edit], plain_scores.games[..up_to_edit], "{case}");
            let comments = |list: &List| list.to_string().matches('#').count();
            assert_eq!(comments(&kept), comments(&plain), "{case}");
            #[cfg(feature = "csv")]
            comes_back_from_a_sheet(&kept, &after);

            shifting += usize::from(!is_harmless);
            if !after.games.is_empty() {
                list = kept;
            }
        }
    }
    assert!(shifting > 300 && impossible > 30, "{shifting} kept, {impossible} impossible");
}

#[cfg(feature = "csv")]
fn comes_back_from_a_sheet(list: &List, scores: &Scores) {
    let sheet = list.to_sheet(scores).unwrap();
    let read = List::referee_sheet(&sheet, &[], &Default::default());
    assert_eq!(read.faults, None, "{list}");
    assert_eq!(story(&read.result), story(scores), "{list}");
    assert_eq!(read.result.players, scores.players, "{list}");
}

#[test]
fn a_newcomer_keeps_the_seat_beside_the_dealer_of_then() {
    let text = "players: A, B, C; A: null; join: D; C: null";
    assert_eq!(kept(text, Edit::Remove { at: 2 }).unwrap(), "dealer: B; join: D; C: null");
    assert_eq!(kept(text, Edit::Remove { at: 3 }), None);
}

#[test]
fn kept_dealers_do_not_pile_up() {
    let text = "players: A, B, C; dealer: B # why; A: null; C: null";
    assert_eq!(kept(text, Edit::Remove { at: 3 }).unwrap(), "dealer: C # why; C: null");
}

#[test]
fn keeping_is_not_offered_where_it_would_take_the_edit_back() {
    assert_eq!(kept("players: A, B, C; round: bock; A: null", Edit::Remove { at: 2 }), None);
    let line = Line::Dealer { player: name("C") };
    assert_eq!(kept("players: A, B, C; A: null", Edit::Insert { at: 2, line }), None);
}

#[test]
fn a_ramsch_keeps_its_entry_under_a_new_cap() {
    let text = "players: A, B, C; ramsch: on; A, B, C: ramsch 0 30 90 jungfrau # ouch";
    let header = list("players: A, B, C; ramsch: cap 100").header();
    assert_eq!(
        kept(text, Edit::Header { header }).unwrap(),
        "ramsch: cap 100; C: ramsch 90 jungfrau value -180 # ouch"
    );
    assert_eq!(kept(text, Edit::Header { header: list("players: A, B, C").header() }), None);
}

#[test]
fn a_preview_names_what_would_become_of_the_next_deal() {
    let list = list("players: A, B, C; bock: on; B: grand hand with 1; dealer: B");
    let next = |edit| list.preview(&edit).unwrap().next;
    let no_bock = Effect::StillDue { from: vec![(Round::Bock, 3)], to: vec![] };
    assert_eq!(next(Edit::Remove { at: 3 }), [no_bock]);
    assert_eq!(next(Edit::Replace { at: 4, line: Line::Dealer { player: name("C") } }), []);
    assert_eq!(next(Edit::Add { line: Line::Passed }), []);
}

#[test]
fn a_preview_names_other_defenders_who_would_be_charged() {
    let charged = |header| {
        let list = list(&format!("{header}; B: null; C: null"));
        let changes = list.preview(&Edit::Remove { at: 3 }).unwrap().changes.into_iter();
        changes.map(|change| change.effect).find(|it| matches!(it, Effect::Charged { .. }))
    };
    let expected =
        Effect::Charged { from: vec![name("D"), name("A")], to: vec![name("B"), name("D")] };
    assert_eq!(charged("players: A, B, C, D; scoring: bierlachs"), Some(expected));
    assert_eq!(charged("players: A, B, C; scoring: bierlachs"), None);
    assert_eq!(charged("players: A, B, C, D; scoring: plain"), None);
}

#[test]
fn still_due_replaces_the_queue() {
    let text = "players: A, B, C; ramsch: on; round: bock; Noch offen: Ramsch 1, Bock 1; passed";
    let scores = list(&format!("{text}; A: null; A: null")).score().unwrap();
    let rounds = Vec::from_iter(scores.games.iter().map(|entry| entry.deal.round()));
    assert_eq!(rounds, [Some(Round::Ramsch), Some(Round::Bock), None]);
    let refusal = |due| faults(list(&format!("players: A, B, C; still due: {due}")).score());
    assert_eq!(refusal("ramsch 2"), ["ramsch-is-off ramsch 2"]);
    assert_eq!(refusal("bock"), ["bad-setting bock"]);
}

#[test]
fn players_who_have_the_names_of_newer_keys_keep_their_games() {
    let players = "players: Still due, Currency, C; ramsch: on";
    let text = format!("{players}; Currency: 1; Still due: ramsch 70; Still due: -1");
    let scores = list(&text).score().unwrap();
    assert_eq!(Vec::from_iter(scores.games.iter().map(|entry| entry.score)), [1, -70, -1]);
}

#[test]
fn the_currency_is_named_or_else_told_by_its_sign() {
    let currency = |text| list(text).header().rules.currency.map(|it| it.to_string());
    assert_eq!(currency("stake: 0.05"), None);
    assert_eq!(currency("fee: £0.50").unwrap(), "GBP");
    assert_eq!(currency("Währung: cad; stake: $0.05").unwrap(), "CAD");
    assert_eq!(faults(list("players: A, B, C; currency: beer").score()), ["bad-setting beer"]);
}

#[test]
fn a_renamed_player_has_the_same_evening() {
    let mut evenings = Evenings(fastrand::Rng::with_seed(2));
    for to in ["Müller, H.", "Bock", "Dealer", "Null", "a nach b", "48", "b", "x # \"y\""].repeat(8)
    {
        let old = evenings.list();
        let mut new = old.clone();
        new.rename(&name("b"), &name(to)).unwrap();
        let mut expected = old.score().unwrap();
        expected.players[1].name = to.into();
        assert_eq!(story(&new.score().unwrap()), story(&expected), "{new}");
        new.rename(&name(to), &name("B")).unwrap();
        assert_eq!(new, old);
    }
}

#[test]
fn a_name_that_is_taken_or_mistakable_is_refused() {
    let before = list("players: A, B, C; title: Grand Prix; join: D; leave: D");
    for (from, to, expected) in
        [("A", "d", "name-twice"), ("Z", "Y", "unknown-player"), ("A", "Title", "mistakable-name")]
    {
        let mut list = before.clone();
        assert_eq!(faults(list.rename(&name(from), &name(to))), [expected]);
        assert_eq!(list, before);
    }
}

#[test]
fn comments_are_set_changed_and_removed() {
    let mut list = list("players: A, B, C # us; # one; #two; A: null");
    for (at, comment) in [(4, "a \"close\n# one"), (3, "three"), (2, ""), (1, " ")] {
        list.set_comment(at, comment).unwrap();
    }
    assert_eq!(list.to_string(), "players: A, B, C\n# three\nA: null  # a \"close # one\n");
    assert_eq!(faults(list.set_comment(4, "late")), ["no-such-entry"]);
}

#[test]
fn an_editor_gets_every_line_that_is_no_deal_and_no_header() {
    let asides = |text| {
        let asides = EditableList::of(&list(text)).asides.into_iter();
        Vec::from_iter(asides.map(|it| (it.line, it.says.map_or("?".into(), |it| it.to_string()))))
    };
    let text = "Spieler: A, B, C # wir; ; Geber: B # Los; A: null # knapp; geht: Z; bock: on";
    let expected =
        [(1, "# wir"), (3, "dealer: B"), (3, "# Los"), (4, "# knapp"), (5, "?"), (6, "?")];
    assert_eq!(asides(text), expected.map(|(line, says)| (line, says.to_owned())));
    // The referee stops at bad players, and the lines below are still there.
    assert_eq!(asides("players: A; A: null"), [(1, "?".into()), (2, "?".into())]);
}
