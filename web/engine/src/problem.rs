//! The library's faults in one shape, for the app to word.

use kiebitz::dm::{MagicCause, RuneCause};
use kiebitz::molkky::MatchCause;
use kiebitz::skat::{
    CardCause, Impossible, SetupCause, coach::ReviewCause, iss::RecordCause, list::ListCause,
};
use kiebitz::text::{Fault, Faults};
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
pub struct Problem {
    /// From 1, or 0 if it is about no text.
    pub line: usize,
    word: String,
    suggestion: Option<String>,
    cause: AnyCause,
    english: String,
}

#[derive(Serialize, TS, derive_more::From, derive_more::Display)]
#[serde(untagged)]
pub enum AnyCause {
    Card(CardCause),
    List(ListCause),
    Magic(MagicCause),
    Match(MatchCause),
    Record(RecordCause),
    Review(ReviewCause),
    Rune(RuneCause),
    Setup(SetupCause),
}

#[derive(Default, Serialize, TS)]
pub struct Problems(pub Vec<Problem>);

pub type Checked<T> = Result<T, Problems>;

impl Problem {
    fn of(cause: AnyCause) -> Self {
        Self { line: 0, word: String::new(), suggestion: None, english: cause.to_string(), cause }
    }

    pub fn all<C: Clone + Into<AnyCause>>(faults: &[Fault<C>]) -> Vec<Self> {
        let problem = |fault: &Fault<C>| Self {
            line: fault.line(),
            word: fault.word().to_owned(),
            suggestion: fault.suggestion().map(str::to_owned),
            ..Self::of(fault.cause().clone().into())
        };
        faults.iter().map(problem).collect()
    }
}

impl<C: Clone + Into<AnyCause>> From<Faults<C>> for Problems {
    fn from(faults: Faults<C>) -> Self {
        Self(Problem::all(&faults))
    }
}

impl From<Impossible> for Problems {
    fn from(impossible: Impossible) -> Self {
        Self(impossible.causes().iter().map(|&cause| Problem::of(cause.into())).collect())
    }
}

impl<C: Into<AnyCause>> From<C> for Problems {
    fn from(cause: C) -> Self {
        Self(vec![Problem::of(cause.into())])
    }
}

/// The problems of a check, which are none if it has passed.
pub fn problems<T>(checked: Result<T, impl Into<Problems>>) -> Vec<Problem> {
    checked.err().map(Into::into).unwrap_or_default().0
}
