//! What money is counted in.

use std::{fmt, str::FromStr};

use crate::text::{EntryCause, phrase};

/// A currency by its three letters. It only names the unit: amounts are hundredths of any.
///
/// ```
/// use kiebitz::skat::list::Currency;
///
/// assert_eq!("chf".parse::<Currency>()?.to_string(), "CHF");
/// assert_eq!("€".parse::<Currency>(), "EUR".parse());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Currency([u8; 3]);

const SIGNS: [(&str, Currency); 3] =
    [("€", Currency(*b"EUR")), ("$", Currency(*b"USD")), ("£", Currency(*b"GBP"))];

const BAD_CURRENCY: EntryCause = EntryCause::BadSetting { example: "currency: EUR | CHF" };

impl Currency {
    /// The currency whose sign stands at an amount.
    pub(in crate::skat::list) fn of_sign_in(amount: &str) -> Option<Self> {
        SIGNS.into_iter().find(|(sign, _)| amount.contains(sign)).map(|(_, currency)| currency)
    }
}

impl fmt::Display for Currency {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_utf8_lossy(&self.0))
    }
}

impl FromStr for Currency {
    type Err = EntryCause;

    fn from_str(text: &str) -> Result<Self, EntryCause> {
        let text = phrase(text).to_ascii_uppercase();
        if let Some((_, currency)) = SIGNS.into_iter().find(|(sign, _)| *sign == text) {
            return Ok(currency);
        }
        let letters = <[u8; 3]>::try_from(text.as_bytes()).ok();
        letters.filter(|it| it.iter().all(u8::is_ascii_uppercase)).map(Self).ok_or(BAD_CURRENCY)
    }
}

crate::text::serialize_as_text!(Currency);
crate::text::deserialize_from_text!(Currency);
