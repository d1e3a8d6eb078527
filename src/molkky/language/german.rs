//! Mölkky in German.

use super::terms::{Key, Language};

pub(super) const WORDS: Language =
    Language { keys: &[(Key::Set, "satz")], settings: &[], calls: &[] };
