//! Skat sheets as people keep them. In a sample, ` / ` ends a row.

use kiebitz::skat::list::{List, ListCause, Scores};
use kiebitz::text::{Cause, Fault, RefereedSheet, Sheet, SheetOptions};

type Read = RefereedSheet<List, Scores, ListCause>;

fn read_with(rows: &str, players: &[&str], options: &SheetOptions) -> Read {
    let sheet = Sheet::from_csv(&rows.replace(" / ", "\n")).unwrap();
    List::referee_sheet(&sheet, &Vec::from_iter(players.iter().map(|&it| it.into())), options)
}

/// For a sheet that names its declarers.
fn at_table(rows: &str) -> Read {
    read_with(rows, &["A", "B", "C"], &SheetOptions::default())
}

/// For a sheet that names all its players.
fn read(rows: &str) -> Read {
    read_with(rows, &[], &SheetOptions::default())
}

fn with_columns(columns: &[(&str, &str)]) -> SheetOptions {
    let mut options = SheetOptions::default();
    options.columns =
        columns.iter().map(|&(heading, role)| (heading.into(), role.into())).collect();
    options
}

/// Each as its code and its cell or row.
fn placed(faults: &[Fault<ListCause>]) -> Vec<String> {
    let place = |fault: &Fault<_>| fault.cell().unwrap_or(fault.line().to_string());
    faults.iter().map(|fault| format!("{} {}", fault.cause().code(), place(fault))).collect()
}

#[track_caller]
fn scores_and_warns(read: &Read, entries: &[i32], warnings: &[&str]) {
    assert_eq!(read.faults, None);
    assert_eq!(Vec::from_iter(read.result.games.iter().map(|game| game.score)), entries);
    assert_eq!(placed(&read.imported.warnings), warnings);
}

#[track_caller]
fn scores(read: Read, entries: &[i32]) {
    scores_and_warns(&read, entries, &[]);
}

#[track_caller]
fn is_refused(read: Read, faults: &[&str]) {
    assert_eq!(placed(read.faults.as_deref().unwrap_or_default()), faults);
}

fn totals(read: &Read) -> Vec<i64> {
    read.result.players.iter().map(|player| player.total).collect()
}

#[test]
fn spiel_may_number_the_games() {
    scores(at_table("Spiel;Spieler;Wert / 1;B;48 / 2;C;-40 / 1;A;20"), &[48, -40, 20]);
    scores(at_table("Spiel;Spieler;Wert / 9;B;48 / 10;C;-40 / 11;A;20"), &[48, -40, 20]);
    scores(at_table("Game,Player,Score / 37.,B,48"), &[48]);
    scores(at_table("Spiel;Spieler / 48;B / -40;C"), &[48, -40]);
}

#[test]
fn a_loss_without_its_minus_is_refused_in_any_column() {
    is_refused(at_table("Spieler;Spiel;Wert;Status / A;Ramsch;70;V"), &["bad-cell C2"]);
    is_refused(at_table("Spieler;Spiel;Status / A;48;V / B;30;G / C;96;G"), &["bad-cell B2"]);
    is_refused(at_table("Spieler;Wert / A;(4294967248)"), &["bad-cell B2"]);
}

#[test]
fn with_and_without_may_be_one_letter() {
    scores(at_table("Spieler;Spiel / A;Herz o. 1 / B;Kreuz m. 2"), &[20, 36]);
}

#[test]
fn game_30_is_not_the_foot_of_a_form() {
    scores(read("Runde;A;B;C / Spiel 29;48;; / Spiel 30;;20; / Spiel 31;;;18"), &[48, 20, 18]);
}

#[test]
fn a_ramsch_with_two_entries_keeps_the_dealers_of_the_seats() {
    let read = at_table("Spiel;C;A;B / Ramsch;-20;-30; / Herz;;;20");
    let dealers = read.result.games.iter().map(|game| game.deal.dealer);
    assert_eq!((read.faults, Vec::from_iter(dealers)), (None, vec![0, 0, 1]));
}

#[test]
fn a_word_for_nothing_is_an_empty_cell_but_may_be_a_game_or_a_name() {
    let sheet = "Spieler;Spiel;Spitzen;Hand;Augen;Status / A;Herz;1;None;NaN;G / \
        B;NULL;NULL;NULL;N/A;V / C;Pik;1;(Leer);na;G";
    scores(at_table(sheet), &[20, -46, 22]);
    let options = SheetOptions::default();
    scores(read_with("Spieler;Wert / Na;48", &["Na", "B", "C"], &options), &[48]);
}

#[test]
fn a_cross_means_no_only_beside_ticks() {
    let headings = "Spieler;Spiel;Spitzen;Hand;gewonnen";
    scores(at_table(&format!("{headings} / A;Herz;1;❌;✅ / B;Herz;1;✔️;✘")), &[20, -60]);
    scores(at_table(&format!("{headings} / A;Herz;1;x;✓")), &[30]);
    scores(at_table(&format!("{headings} / A;Herz;1;✗;✗")), &[30]);
}

#[test]
fn a_column_with_data_is_read_or_known_or_named() {
    let marks = "Spieler;Spiel;Spitzen;Status;Kontra;Rekontra;Bock-Spiel;HANDSPIEL";
    scores(at_table(&format!("{marks} / A;Herz;1;G;x;x;x;x")), &[240]);
    scores(at_table("Datum;Geber;Spieler;Wert;Bemerkung;Wetter / 1.2.2020;A;B;48;gut;"), &[48]);
    let unread = at_table("Spieler;Wert;Wetter / B;48;Regen;windig");
    scores_and_warns(&unread, &[48], &["column-passed-over C1", "column-passed-over D1"]);
}

const FORM: &str = "Nr;Grundwert;Spitzen;;Hand;Spielwert;;A;;;B;;;C;;;eingepasst / \
    ;;mit;ohne;;+;−;Punkte;gew.;verl.;Punkte;gew.;verl.;Punkte;gew.;verl.; / \
    1;10;2;;;30;;;;;30;1;;;;; / 2;24;;1;x;;144;;;;;;;-144;;1; / 3;;;;;;;;;;;;;;;;x";

#[test]
fn the_official_form_is_read_with_both_rows_of_headings() {
    let foot = "4;35;;;;35;;;;;65;2;;;;; / 5 / 6 / Endstand;;;;;;;40;;;205;;;-194;;;";
    let form = read(&format!("{FORM} / {foot}"));
    scores_and_warns(&form, &[30, -144, 0, 35], &[]);
    assert_eq!(totals(&form), [40, 205, -194]);

    let reading = form.imported.reading.unwrap();
    assert_eq!(reading.layout, "column-for-each-player");
    assert_eq!((reading.heading_rows, reading.total_rows), (vec![1, 2], vec![9]));
    let roles = Vec::from_iter(reading.columns.iter().map(|column| column.role));
    assert_eq!(roles[..7], ["number", "base-value", "with", "without", "hand", "plus", "minus"]);
    assert_eq!(roles[7..10], ["running", "won", "lost"]);
    assert_eq!(reading.columns[12].name.as_deref(), Some("B"));
}

#[test]
fn two_rows_of_headings_may_lie_apart() {
    let form = include_str!("../../docs/samples/form.csv");
    for extra in ["", ";;;", ";-", "Tisch 3"] {
        scores(read(&form.replacen('\n', &format!("\n{extra}\n"), 1)), &[30, -144, 0]);
    }
}

#[test]
fn a_declarer_in_two_spellings_gets_a_warning() {
    let sheet = "Spieler;Wert / Ben;30 / Groß;48 / GROSS;20";
    scores_and_warns(&read(sheet), &[30, 48, 20], &["players-guessed 1", "name-like-another A4"]);
    scores(read_with(sheet, &["Ben", "Groß", "GROSS"], &SheetOptions::default()), &[30, 48, 20]);
}

#[test]
fn only_the_first_slip_in_running_totals_is_told() {
    let slip = "4;10;1;;;20;;;;;51;2;;;;; / 5;10;1;;;20;;;;;71;3;;;;;";
    let form = read(&format!("{FORM} / {slip}"));
    scores_and_warns(&form, &[30, -144, 0, 20, 20], &["sum-differs K6"]);
    let sheet = at_table("Spieler;Wert;Summe / B;48;48 / C;-40;9");
    scores_and_warns(&sheet, &[48, -40], &["sum-differs C3"]);
}

#[test]
fn plus_and_minus_are_one_entry() {
    let sheet = "Spieler;Spielwert +;Spielwert − / A;48; / B;;40 / C;0;-44 / Summe;48;84";
    scores(at_table(sheet), &[48, -40, -44]);
    scores(at_table("Spieler;Grundwert;Plus;Minus / A;59;;118 / B;46;46;"), &[-118, 46]);
    is_refused(at_table("Spieler;Plus;Minus / A;48;40"), &["bad-cell C2"]);
    is_refused(at_table("Spieler;Grundwert;mit;Plus / A;13;1;26"), &["bad-cell B2"]);
}

#[test]
fn an_entry_beside_a_game_without_tops_counts_as_written() {
    scores(at_table("Spieler;Spiel;Wert / B;Herz;30 / C;Grand;-96 / A;Null;46"), &[30, -96, 46]);
    scores(at_table("Spieler;Spiel;Hand;Bock;Wert / B;Herz;;x;60 / A;Null;x;;59"), &[60, 59]);
}

#[test]
fn a_null_in_a_bock_round_reads_back_as_a_null() {
    for rounds in ["bock: on\nA: grand hand with 1", "round: bock"] {
        let list = List::from(&*format!("players: A, B, C\n{rounds}\nB: null"));
        let scores = list.score().unwrap();
        let back = read(&list.to_sheet(&scores).unwrap().to_csv());
        assert_eq!(back.result.players, scores.players);
        assert_eq!(back.imported.warnings, []);
    }
}

#[test]
fn a_player_called_total_declares_and_deals() {
    let rows = "Geber;Spieler;Wert / A;Total;48 / Total;B;20 / ;Summe;68";
    scores(read_with(rows, &["A", "Total", "B"], &SheetOptions::default()), &[48, 20]);
}

#[test]
fn the_bonus_rows_of_a_form_are_no_games() {
    let sheet = "Nr;A;B;C / 1;48;; / 2;;20; / (gew. - verl.) x 50;50;50;0 / Endergebnis;98;70;0";
    scores_and_warns(&read(sheet), &[48, 20], &["row-passed-over A4"]);
}

#[test]
fn rows_of_sums_are_compared_and_never_scored() {
    for (subtotal, last) in [
        ("Zwischensumme;;8;", "GESAMT:;;28;"),
        (";Seitensumme;8;", ";Ergebnis;28;"),
        (";Übertrag;8;", ";Sub-Total;20;"),
        (";Summe Seite 1;8;", ";;28;Endstand"),
    ] {
        let games = format!("1;B;48; / 2;C;-40;total / {subtotal} / 3;A;20; / {last}");
        scores(at_table(&format!("Nr;Spieler;Wert;Bemerkung / {games}")), &[48, -40, 20]);
    }
    let wrong = at_table("Spieler;Spiel;Wert / B;Grand;72 / C;Karo;-36 / Summe;-;46");
    scores_and_warns(&wrong, &[72, -36], &["sum-differs C4"]);
    let cause = ListCause::SumDiffers { written: 46, counted: 36 };
    assert_eq!(wrong.imported.warnings[0].cause(), &cause);
}

#[test]
fn the_cells_under_the_players_are_what_fits() {
    scores(read("Nr;A;B;C / 1;48;0;0 / 2;0;-40;0 / 3;0;0;0 / 4;30;0;0"), &[48, -40, 0, 30]);
    scores(read("Nr;A;B;C / 1;48;0;0 / 2;48;-40;0 / 3;48;-40;0 / 4;72;-40;0"), &[48, -40, 0, 24]);
    scores(read("A;B;C;D;E / ;48;;; / ;;;;-40 / ;78;;;"), &[48, -40, 30]);
    scores(read("Nr;A;B;C;Wert / 1;48;;;48 / 2;72;;;24"), &[48, 24]);
    scores(read("A;B;C;Spiel / 48;;;Grand / 72;;;Karo"), &[48, 72]);
    scores(read("A;B;C;Spiel / 48;0;0;Grand / -2;-50;0;Ramsch / -2;-30;0;Herz"), &[48, -50, 20]);
    scores(read("Nr;A;B;C / ;-;-;- / 1;48;; / 2;;20; / Schluss;48;20;0"), &[48, 20]);
    let unclear = "Nr;A;B;C / 1;48;; / 2;72;;";
    scores(read(&format!("{unclear} / Summe;72;0;0")), &[48, 24]);
    scores(read(&format!("{unclear} / Summe;220;0;0")), &[48, 72]);
}

#[test]
fn cells_that_fit_both_readings_or_none_are_refused() {
    is_refused(read("Nr;A;B;C / 1;48;; / 2;72;;"), &["entries-or-totals B3"]);
    is_refused(read("Nr;A;B;C / 1;48;; / 2;;-17;"), &["neither-entries-nor-totals C3"]);
    is_refused(read("Nr;A;B;C / 1;48;20; / 2;;;30"), &["neither-entries-nor-totals C2"]);
}

#[test]
fn the_user_settles_a_column_by_its_heading_or_its_letter() {
    let unclear = "Nr;A;B;C / 1;48;; / 2;72;;";
    scores(read_with(unclear, &[], &with_columns(&[("A", "running")])), &[48, 24]);
    scores(read_with(unclear, &[], &with_columns(&[("b", "entries")])), &[48, 72]);

    let foreign = "Wer;Wieviel;Bock / Y;48;x";
    let given = |columns| read_with(foreign, &["X", "Y", "Z"], &with_columns(columns));
    scores(given(&[("wer", "declarer"), ("B", "Wert")]), &[96]);
    scores(given(&[("Wer", "declarer"), ("B", "entry"), ("Bock", "ignore")]), &[48]);
    is_refused(given(&[("Wer", "declarant")]), &["unknown-role 0"]);
    let lacking = given(&[("Wer", "declarer"), ("B", "entry"), ("Wann", "ignore")]);
    scores_and_warns(&lacking, &[96], &["unknown-column 0"]);
}

#[test]
fn a_cell_that_is_read_has_no_error_value_and_no_fraction() {
    is_refused(at_table("Spieler;Wert;Bock / B;48;#N/A"), &["error-value C2"]);
    is_refused(read("Nr;A;B;C / 1;#REF!;; / 2;;20;"), &["error-value B2"]);
    is_refused(at_table("Spieler;Wert / B;25.96"), &["bad-cell B2"]);
    scores(at_table("Spieler;Wert / B;4.8E+01 / C;-4,0E+01"), &[48, -40]);
    scores(at_table("Spieler;Wert;Bemerkung / B;48.00000000000001;#REF!"), &[48]);
}

#[test]
fn a_sheet_of_totals_gives_the_standings_and_no_games() {
    let three = "Spieler;Wert;gewonnen;verloren / A;512;10;0 / B;230;7;2 / C;96;3;0";
    assert_eq!(totals(&read(three)), [1092, 480, 326]);
    let four = read(&format!("{three} / D;-20;1;1 / Summe;818;21;3"));
    scores_and_warns(&four, &[], &[]);
    assert_eq!(totals(&four), [1102, 510, 336, 40]);
    assert_eq!(totals(&four)[0], four.imported.value.score().unwrap().players[0].total);
    is_refused(read(&format!("{three} / bis nächste Woche")), &["bad-cell B5"]);
    let six = format!("{three} / D;20;1;0 / E;20;1;0 / F;20;1;0");
    is_refused(read(&six), &["totals-of-no-table 1"]);
    scores(at_table("Spieler;Wert;gewonnen;verloren / B;48;1;0 / C;-40;0;1"), &[48, -40]);
}

#[test]
fn a_stated_rule_goes_before_the_one_that_a_ramsch_implies() {
    let sheet = "Spieler;Spiel;Augen;geschoben;Jungfrau;Durchmarsch / A;Ramsch;74;1;x; / \
        C;Ramsch;;2;;x";
    scores(at_table(sheet), &[-296, 480]);
    let under = |rule: &str| {
        let mut options = SheetOptions::default();
        options.rules.push(rule.into());
        read_with(sheet, &["A", "B", "C"], &options)
    };
    let capped = under("ramsch: schieben, cap 250");
    scores_and_warns(&capped, &[-250, 480], &[]);
    assert_eq!(totals(&capped), [-250, 0, 480]);
    is_refused(under("best: 10"), &["unknown-header 0"]);
}

#[test]
fn a_row_with_only_a_forms_defaults_is_a_passed_deal() {
    let with = |row| {
        at_table(&format!("Spieler;Spiel;Spitzen;Stufe;Hand;Augen;Wert / A;Herz;1;;;;20 / {row}"))
    };
    scores(with(";;0;Einfach;nein;0;0"), &[20, 0]);
    is_refused(with(";;0;Einfach;nein;0;20"), &["missing-declarer C3"]);
    is_refused(with(";;0;Einfach;nein;70;0"), &["missing-declarer C3"]);
}

#[test]
fn the_text_form_has_sums_and_the_entry_of_a_ramsch() {
    let score = |lines: &str| List::from(&*format!("players: A, B, C\n{lines}")).score();
    let scores = score("ramsch: on\nA: sum 512 won 10 lost 1\nB, C: ramsch value -140").unwrap();
    assert_eq!(Vec::from_iter(scores.players.iter().map(|it| it.total)), [962, -100, -100]);
    assert_eq!(placed(&score("A: sum 512 won 10").unwrap_err()), ["bad-sum 2"]);
    let bierlachs = score("scoring: bierlachs\nA: sum 48 won 1 lost 0");
    assert_eq!(placed(&bierlachs.unwrap_err()), ["sum-in-bierlachs 3"]);
}
