//! The words that all score sheets share, whatever the game.

use std::sync::LazyLock;

use super::number::whole_number;
use crate::text::{Glossary, Terms, fold};

/// What a cell says in place of a value.
#[derive(Clone, Copy, PartialEq)]
enum Answer {
    /// What programs write into a cell that has nothing.
    Blank,
    No,
}

/// What a heading or the label of a row says.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Label {
    Number,
    Total,
    Remark,
}

/// Labels are [`bare`].
struct Language {
    answers: Terms<Answer>,
    labels: Terms<Label>,
    /// A column with such a heading is one of remarks.
    dates: &'static [&'static str],
}

const LANGUAGES: [Language; 5] = [
    Language {
        answers: &[
            (Answer::Blank, "na, n/a, n.a., <na>, nan, none, null, nil, (blank), (empty), (null)"),
            (Answer::No, "no, n, false, -, --, ☐"),
        ],
        labels: &[
            (Label::Number, "no, nr, number, #, n"),
            (Label::Total, "total, totals, sum, sums, σ, subtotal, grandtotal, finalscore"),
            (Label::Total, "running, runningtotal, cumulative, carryover, carriedover"),
            (Label::Remark, "remark, remarks, note, notes, comment, comments"),
        ],
        dates: &["date"],
    },
    Language {
        answers: &[(Answer::Blank, "(leer), k.a., n.v."), (Answer::No, "nein, falsch")],
        labels: &[
            (Label::Number, "nummer, lfdnr, lfd"),
            (Label::Total, "summe, summen, gesamt, gesamtsumme, gesamtpunkte, insgesamt, stand"),
            (Label::Total, "endstand, endsumme, endergebnis, gesamtergebnis, punktestand"),
            (Label::Total, "zwischensumme, zwischenstand, zwischenergebnis, übertrag, uebertrag"),
            (Label::Total, "seitensumme, listensumme, tagessumme, abendsumme"),
            (Label::Remark, "notiz, notizen, bemerkung, bemerkungen, anmerkung, anmerkungen"),
            (Label::Remark, "kommentar, kommentare"),
        ],
        dates: &["datum"],
    },
    Language {
        answers: &[(Answer::Blank, "(tyhjä)"), (Answer::No, "ei, epätosi")],
        labels: &[
            (Label::Number, "nro"),
            (Label::Total, "yht, yhteensä, summa, välisumma"),
            (Label::Remark, "huom, huomautus"),
        ],
        dates: &["päivämäärä", "pvm"],
    },
    Language {
        answers: &[(Answer::Blank, "(vide)"), (Answer::No, "non, faux")],
        labels: &[
            (Label::Number, "numéro"),
            (Label::Total, "cumul, somme, totaux, soustotal"),
            (Label::Remark, "remarque, remarques, commentaire, commentaires"),
        ],
        dates: &[],
    },
    Language {
        answers: &[(Answer::Blank, "(空白)"), (Answer::No, "いいえ")],
        labels: &[
            (Label::Number, "番号"),
            (Label::Total, "計, 合計, 累計, 小計, 総計, 合計点, 累計点"),
            (Label::Remark, "備考, メモ"),
        ],
        dates: &["日付"],
    },
];

static ANSWERS: LazyLock<Glossary<Answer>> =
    LazyLock::new(|| Glossary::new(LANGUAGES.map(|words| words.answers)));
static LABELS: LazyLock<Glossary<Label>> =
    LazyLock::new(|| Glossary::new(LANGUAGES.map(|words| words.labels)));

const TICKS: [char; 6] = ['✓', '✔', '✅', '☑', '√', '🗸'];
const CROSSES: [char; 8] = ['✗', '✘', '❌', '✕', '✖', '×', '☒', '❎'];

/// A heading in lower case, without spaces and punctuation. A sign at its end becomes a word.
pub(crate) fn bare(heading: &str) -> String {
    let folded = fold(heading);
    let letters = String::from_iter(folded.chars().filter(|c| c.is_alphanumeric()));
    match folded.trim_end_matches([' ', ')']) {
        "#" => "#".into(),
        signed if signed.ends_with("+/-") || signed.ends_with('±') => letters + "plusminus",
        signed if signed.ends_with('+') => letters + "plus",
        signed if signed.ends_with('-') => letters + "minus",
        _ => letters,
    }
}

pub(crate) fn label(heading: &str) -> Option<Label> {
    let bare = bare(heading);
    LABELS.get(&bare).or_else(|| is_word_for_date(&bare).then_some(Label::Remark))
}

pub(super) fn says_date(heading: &str) -> bool {
    is_word_for_date(&bare(heading))
}

fn is_word_for_date(bare: &str) -> bool {
    LANGUAGES.iter().any(|words| words.dates.contains(&bare))
}

/// What a total is of, if the cell starts or ends with a word for one: nothing for `Summe:` and
/// `Summe 2`, and `Anna` for `Anna total`.
pub(crate) fn total_of(cell: &str) -> Option<&str> {
    if cell.len() > 120 || !cell.contains(char::is_alphabetic) {
        return None;
    }
    let is_total = |words: &str| {
        label(words.trim_end_matches(|c: char| !c.is_alphabetic())) == Some(Label::Total)
    };
    if is_total(cell) {
        return Some("");
    }
    let is_gap = |c: char| c.is_whitespace() || c == '_';
    let first = cell.split_once(is_gap).filter(|(word, _)| is_total(word)).map(|(_, rest)| rest);
    let last = || cell.rsplit_once(is_gap).filter(|(_, word)| is_total(word)).map(|(rest, _)| rest);
    first.or_else(last).map(str::trim)
}

/// Whether a cell of marks, numbers or results has nothing, though it may say so in a word.
pub(crate) fn is_blank(cell: &str) -> bool {
    cell.is_empty() || ANSWERS.get(&fold(cell)) == Some(Answer::Blank)
}

/// Whether it is blank, or says no: a dash, a zero or a word.
pub(crate) fn says_nothing(cell: &str) -> bool {
    cell.is_empty() || whole_number(cell) == Some(0) || ANSWERS.get(&fold(cell)).is_some()
}

/// How a sheet says yes and no. Beside ticks a cross means no; otherwise it is a mark like any other.
#[derive(Clone, Copy, Default)]
pub(crate) struct Marks {
    has_ticks: bool,
}

impl Marks {
    /// For a sheet that has these cells in its columns of marks.
    pub fn of<'a>(mut cells: impl Iterator<Item = &'a str>) -> Self {
        Self { has_ticks: cells.any(|cell| cell.starts_with(TICKS)) }
    }

    /// Yes for a tick, and no for a cross beside ticks.
    pub fn sign(self, cell: &str) -> Option<bool> {
        let is_sign = cell.starts_with(TICKS) || cell.starts_with(CROSSES);
        (self.has_ticks && is_sign).then(|| cell.starts_with(TICKS))
    }

    /// `None` for a blank cell.
    pub fn answer(self, cell: &str) -> Option<bool> {
        (!is_blank(cell)).then(|| self.sign(cell).unwrap_or_else(|| !says_nothing(cell)))
    }

    pub fn is_yes(self, cell: &str) -> bool {
        self.answer(cell) == Some(true)
    }
}
