//! How a table plays Ramsch.

use std::fmt;

use crate::skat::list::setting::{Setting, setting};
use crate::skat::words::language::ListWord;

/// How a table plays Ramsch. The default is the plain game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct RamschRules {
    /// The skat may be pushed on, which doubles.
    pub schieben: bool,
    /// The most that a loser is charged.
    pub cap: Option<u32>,
    /// The skat counts against the loser. Otherwise it goes to the last trick, and is in the points
    /// that are noted.
    pub skat_to_loser: bool,
    /// A Ramsch round follows each Bock round.
    pub after_bock: bool,
    /// When all three are level, each of them loses. Otherwise nobody does.
    pub all_three_lose: bool,
}

impl RamschRules {
    /// Takes one setting of the header, and says whether it is one.
    pub(in crate::skat::list) fn set(&mut self, phrase: &str) -> bool {
        match setting(phrase) {
            Some(Setting::Word(ListWord::On)) => {}
            Some(Setting::Word(ListWord::Schieben | ListWord::Schieberamsch)) => {
                self.schieben = true;
            }
            Some(Setting::Number(ListWord::Cap, cap)) => self.cap = Some(cap),
            Some(Setting::Word(ListWord::SkatToLoser)) => self.skat_to_loser = true,
            Some(Setting::Word(ListWord::AfterBock)) => self.after_bock = true,
            Some(Setting::Word(ListWord::AllThreeLose)) => self.all_three_lose = true,
            _ => return false,
        }
        true
    }
}

impl fmt::Display for RamschRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let settings = [
            self.schieben.then(|| "schieben".to_owned()),
            self.cap.map(|cap| format!("cap {cap}")),
            self.skat_to_loser.then(|| "skat to loser".to_owned()),
            self.after_bock.then(|| "after bock".to_owned()),
            self.all_three_lose.then(|| "all three lose".to_owned()),
        ];
        let settings = Vec::from_iter(settings.into_iter().flatten()).join(", ");
        f.write_str(if settings.is_empty() { "on" } else { &settings })
    }
}
