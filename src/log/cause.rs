//! What can be wrong with a line, whatever the game.

/// The version of the text forms that this release writes, and the newest that it reads.
pub(super) const VERSION: u32 = 1;
pub(super) const MOST_NAME_CHARS: usize = 100;

/// What can be wrong with a line of a list or a match, whatever the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "code", rename_all = "kebab-case"))]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its cause")]
pub enum EntryCause {
    #[error(
        "this release reads version {VERSION} of the format; a newer version needs a newer release"
    )]
    UnknownVersion,
    #[error("not a known header")]
    UnknownHeader,
    #[error("this header has already been given")]
    HeaderTwice,
    #[error("headers stand before the play begins")]
    LateHeader,
    #[error("not a setting of this header; write for example `{example}`")]
    BadSetting { example: &'static str },
    #[error("a name is missing")]
    MissingName,
    #[error("a name has at most {MOST_NAME_CHARS} characters, and no control characters")]
    BadName,
    #[error("a quote has to enclose a whole name; double one that is part of it")]
    StrayQuote,
    #[error("this name appears twice")]
    NameTwice,
}
