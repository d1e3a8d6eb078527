//! The house rules of a list, and their header lines.

use super::{Currency, Fee, MoneyCap, RamschRules, Scoring, Stake, Trigger};
use crate::log::HeaderLine;
use crate::skat::words::language::{KEYS, Key, LIST, ListWord};
use crate::text::{EntryCause, Field, joined};

/// The house rules of one list. All are off by default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct HouseRules {
    /// What decides the ranking and the money.
    pub scoring: Scoring,
    /// What starts a Bock round.
    pub bock: Vec<Trigger>,
    /// Whether Ramsch is played, and how.
    pub ramsch: Option<RamschRules>,
    /// What a point is worth.
    pub stake: Option<Stake>,
    /// What a lost game costs.
    pub fee: Option<Fee>,
    /// The most that one player pays in stakes.
    #[cfg_attr(feature = "serde", serde(rename = "money_cap_cents"))]
    pub money_cap: Option<MoneyCap>,
    /// What the money is counted in, if the list names it or has its sign at an amount.
    pub currency: Option<Currency>,
}

/// Each is looked at after every game.
const MOST_TRIGGERS: usize = 32;

const SCORINGS: &str = "scoring: plain | seeger-fabian | bierlachs 501";
const TRIGGERS: &str =
    "bock: on | 60:60, grand hand, kontra, re, schneider, value 96, triple, hundreds";
const RAMSCH_SETTINGS: &str =
    "ramsch: on | schieben, cap 250, skat to loser, after bock, all three lose";

impl HouseRules {
    /// Takes what a header line says, and gives the parts of it that are no settings.
    pub(super) fn set<'a>(&mut self, key: Key, value: Field<'a>) -> Vec<(Field<'a>, EntryCause)> {
        if key != Key::Scoring && LIST.get(&value.phrase()) == Some(ListWord::Off) {
            return Vec::new();
        }
        let items = match key {
            Key::Bock | Key::Ramsch => value.items().collect(),
            _ => vec![value],
        };
        let refused = |item: Field<'a>| Some((item, self.set_one(key, &item.phrase()).err()?));
        items.into_iter().filter_map(refused).collect()
    }

    fn set_one(&mut self, key: Key, phrase: &str) -> Result<(), EntryCause> {
        let bad = |example| EntryCause::BadSetting { example };
        match key {
            Key::Scoring => self.scoring = Scoring::read(phrase).ok_or(bad(SCORINGS))?,
            Key::Bock if self.bock.len() >= MOST_TRIGGERS => return Err(bad(TRIGGERS)),
            Key::Bock if LIST.get(phrase) == Some(ListWord::On) => self.bock.extend(Trigger::USUAL),
            Key::Bock => self.bock.push(Trigger::read(phrase).ok_or(bad(TRIGGERS))?),
            Key::Ramsch => {
                if !self.ramsch.get_or_insert_default().set(phrase) {
                    return Err(bad(RAMSCH_SETTINGS));
                }
            }
            Key::Stake => self.stake = Some(phrase.parse()?),
            Key::Fee => self.fee = Some(phrase.parse()?),
            Key::MoneyCap => self.money_cap = Some(phrase.parse()?),
            Key::Currency => self.currency = Some(phrase.parse()?),
            _ => return Err(EntryCause::UnknownHeader),
        }
        self.currency = self.currency.or_else(|| Currency::of_sign_in(phrase));
        Ok(())
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = HeaderLine<Key>> {
        let values = [
            (Key::Scoring, (self.scoring != Scoring::default()).then(|| self.scoring.to_string())),
            (Key::Bock, (!self.bock.is_empty()).then(|| joined(&self.bock, ", "))),
            (Key::Ramsch, self.ramsch.map(|ramsch| ramsch.to_string())),
            (Key::Stake, self.stake.map(|stake| stake.to_string())),
            (Key::Fee, self.fee.map(|fee| fee.to_string())),
            (Key::MoneyCap, self.money_cap.map(|cap| cap.to_string())),
            (Key::Currency, self.currency.map(|currency| currency.to_string())),
        ];
        values.into_iter().filter_map(|(key, value)| {
            let word = KEYS.words_for(key).next().unwrap_or_default();
            Some((key, format!("{word}: {}", value?)))
        })
    }
}

/// Through the header lines, so that nothing gets in that could not be written and read again.
#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for HouseRules {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(serde::Deserialize)]
        #[serde(remote = "HouseRules", default = "HouseRules::default", deny_unknown_fields)]
        struct Unchecked {
            scoring: Scoring,
            bock: Vec<Trigger>,
            ramsch: Option<RamschRules>,
            stake: Option<Stake>,
            fee: Option<Fee>,
            #[serde(rename = "money_cap_cents")]
            money_cap: Option<MoneyCap>,
            currency: Option<Currency>,
        }
        let mut rules = Self::default();
        for (key, line) in Unchecked::deserialize(deserializer)?.lines() {
            let Some((_, value)) = Field::of_line(&line).split_once(b':') else { continue };
            if let Some((_, cause)) = rules.set(key, value).pop() {
                return Err(serde::de::Error::custom(cause));
            }
        }
        Ok(rules)
    }
}
