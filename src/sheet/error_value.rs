//! What a spreadsheet shows in place of a result that it cannot compute, such as `#N/A`.

use super::cells::{Flaw, Kind};

/// In English, German, Finnish, French and their neighbours, without the `#` and a closing mark.
const NAMES: [&str; 19] = [
    "N/A",
    "REF",
    "VALUE",
    "DIV/0",
    "NAME",
    "NUM",
    "NULL",
    "GETTING_DATA",
    "NV",
    "N/V",
    "BEZUG",
    "WERT",
    "ZAHL",
    "DATEN_ABRUFEN",
    "PUUTTUU",
    "VALEUR",
    "N/B",
    "N/D",
    "I/T",
];

/// The text and the kind of a cell that a file gives as text.
#[inline]
pub(super) fn read_text(cell: &str) -> (&str, Kind) {
    let cell = cell.trim();
    if is_error_value(cell) {
        return (cell, Kind::Flawed(Flaw::Error));
    }
    let guarded = cell.strip_prefix('\'').filter(|rest| needs_apostrophe(rest));
    (guarded.unwrap_or(cell), Kind::Text)
}

/// Whether text has to be written behind an apostrophe for [`read_text`] to give it back.
pub(super) fn needs_apostrophe(text: &str) -> bool {
    is_error_value(text.trim_start_matches('\''))
}

#[inline]
fn is_error_value(text: &str) -> bool {
    if let Some(name) = text.strip_prefix('#') {
        return is_name_of_error(name);
    }
    // LibreOffice numbers the errors that have no name.
    let number = text.strip_prefix("Err:").or_else(|| text.strip_prefix("Fehler:"));
    number.is_some_and(|number| matches!(number.trim_start().parse(), Ok(500..600u16)))
}

fn is_name_of_error(text: &str) -> bool {
    let name = text.trim_end_matches(['!', '?']);
    // In any language the others are capitals with a closing mark, as in `#ÜBERLAUF!`.
    let has_the_shape = name != text
        && name.starts_with(char::is_uppercase)
        && name.chars().all(|it| it.is_uppercase() || "/0_.".contains(it));
    has_the_shape || NAMES.iter().any(|known| name.eq_ignore_ascii_case(known))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn error_values_are_told_from_text() {
        let errors =
            "#N/A #n/a #REF! #DIV/0! #NAME? #NV #BEZUG! #WERT! #ÜBERLAUF! #JAKO/0! Err:502";
        for error in errors.split(' ').chain(["Fehler:522", "Fehler: 511"]) {
            assert_eq!(read_text(error), (error, Kind::Flawed(Flaw::Error)));
            assert_eq!(read_text(&format!("'{error}")), (error, Kind::Text));
        }
        for text in ["#", "#1", "#1!", "# note!", "#Blue", "#WIN", "N/A", "Fehler: 2", "'t Hart"] {
            assert_eq!(read_text(text), (text, Kind::Text));
        }
    }
}
