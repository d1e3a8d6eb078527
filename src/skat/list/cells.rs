//! What one cell of a sheet says, in the words of the text form.

use super::columns::Column;
use crate::sheet::whole_number;
use crate::skat::words::note;
use crate::text::fold;

const NO: [&str; 9] = ["", "0", "-", "no", "n", "nein", "false", "falsch", "0.0"];

pub(super) fn is_no(cell: &str) -> bool {
    NO.contains(&&*fold(cell))
}

pub(super) fn status(cell: &str) -> Option<&'static str> {
    match &*fold(cell) {
        "g" | "gewonnen" | "w" | "won" | "win" | "+" => Some("won"),
        "v" | "verloren" | "l" | "lost" | "loss" => Some("lost"),
        _ => None,
    }
}

/// The words for one cell, or what the column takes.
pub(super) fn words(column: Column, cell: &str) -> Result<String, &'static str> {
    let counted = |word: &str| {
        whole_number(cell)
            .filter(|&count| count >= 0)
            .map(|count| format!("{word} {count}"))
            .ok_or("a whole number from 0 up")
    };
    match column {
        Column::Tricks if cell == "0" => counted("tricks"),
        Column::Status if !cell.is_empty() => {
            status(cell).map(String::from).ok_or("G or V, or won or lost")
        }
        // Sheets note 0 for the tops of a null, and for a bid or a count that nobody wrote down.
        _ if is_no(cell) || whole_number(cell) == Some(0) => Ok(String::new()),
        Column::Game | Column::Level if cell.contains('#') => Err("the words of a game"),
        Column::Tops => match whole_number(cell) {
            Some(tops) => {
                Ok(format!("{} {}", if tops < 0 { "without" } else { "with" }, tops.unsigned_abs()))
            }
            None if note::starts_with_tops(cell) && !cell.contains('#') => Ok(cell.into()),
            None => Err("a whole number, negative for without"),
        },
        Column::With => counted("with"),
        Column::Without => counted("without"),
        Column::Bid => counted("bid"),
        Column::Points => counted("points"),
        Column::Tricks => counted("tricks"),
        Column::Pushed if whole_number(cell).is_some() => counted("pushed"),
        Column::Pushed => Ok("pushed".into()),
        Column::Mark(word) => Ok(word.into()),
        _ => Ok(cell.into()),
    }
}
