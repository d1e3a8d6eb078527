//! What can be wrong with a file as a whole.

use crate::sheet::SheetError;

/// Why a file cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "code", rename_all = "kebab-case"))]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its cause")]
pub enum FileError {
    #[error("the file is past the limit of 32 MiB and 4 million lines")]
    FileTooLarge,
    #[error("this is a binary file, not text: it has NUL bytes")]
    BinaryFile,
    #[error("the line holds binary data (a NUL byte)")]
    BinaryLine { line: usize },
    #[error("the line is longer than the limit of 1 MiB")]
    LineTooLong { line: usize },
    #[error(transparent)]
    #[cfg_attr(feature = "serde", serde(untagged))]
    #[strum(transparent)]
    Sheet(#[from] SheetError),
}

impl FileError {
    /// The line that is at fault, from 1, if it is one line.
    pub fn line(&self) -> Option<usize> {
        match *self {
            Self::BinaryLine { line } | Self::LineTooLong { line } => Some(line),
            _ => None,
        }
    }
}
