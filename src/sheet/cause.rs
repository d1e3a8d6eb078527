//! What can be wrong with a cell or a column, whatever the game.

use super::Flaw;

/// Why a cell is refused, or a column deserves a second look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "code", rename_all = "kebab-case"))]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its cause")]
pub enum SheetCause {
    #[error("the cell holds an error value")]
    ErrorValue,
    #[error(
        "the cell holds a formula without a stored result; open the workbook and save it again"
    )]
    FormulaWithoutResult,
    #[error("the cell holds a date where a number belongs")]
    DateForNumber,
    #[error("a role is given for this heading, but the sheet has no such column")]
    UnknownColumn,
    #[error("not a role that a column can have")]
    UnknownRole,
    #[error("this row is no part of the play and no total that is known, so it is not read")]
    RowPassedOver,
    #[error("this name is spelt almost as in row {row}, but counts as another")]
    NameLikeAnother { row: usize },
}

impl From<Flaw> for SheetCause {
    fn from(flaw: Flaw) -> Self {
        match flaw {
            Flaw::Error => Self::ErrorValue,
            Flaw::Formula => Self::FormulaWithoutResult,
            Flaw::Date => Self::DateForNumber,
        }
    }
}
