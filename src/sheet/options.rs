//! What the user settles about a sheet.

use super::{Headings, SheetCause};
use crate::text::{Fault, nearest};

/// What a sheet does not say, or says unclearly.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SheetOptions {
    /// Header lines, such as `stake: 1 cent`. They go before what the sheet only implies.
    pub rules: Vec<String>,
    /// A column's heading or letter, each with the role that it is to have. A role is written as a
    /// [reading](super::SheetReading) names it, or as a heading that is known. `$B` is the column B
    /// even beside a player called B.
    pub columns: Vec<(String, String)>,
}

impl SheetOptions {
    /// For each column, the role that the user has given it.
    pub(crate) fn roles<R: Copy>(
        &self,
        headings: &Headings,
        role_named: impl Fn(&str) -> Option<R>,
    ) -> Vec<Option<R>> {
        let mut roles = vec![None; headings.columns.len()];
        for (heading, role) in &self.columns {
            headings.called(heading).into_iter().for_each(|at| roles[at] = role_named(role));
        }
        roles
    }

    /// A fault for each role that is none. `names` are those to suggest.
    pub(crate) fn unknown_roles<C: From<SheetCause>>(
        &self,
        is_role: impl Fn(&str) -> bool,
        names: &[&str],
    ) -> Vec<Fault<C>> {
        let unknown = self.columns.iter().map(|(_, role)| role).filter(|role| !is_role(role));
        let fault = |role: &String| {
            let mut fault = of_option(role, SheetCause::UnknownRole);
            fault.suggest(nearest(role, names));
            fault
        };
        unknown.map(fault).collect()
    }

    /// A warning for each heading that the sheet lacks. Another sheet of the same run may have it.
    pub(crate) fn unknown_columns<C: From<SheetCause>>(
        &self,
        headings: &Headings,
    ) -> Vec<Fault<C>> {
        let asked = self.columns.iter().map(|(heading, _)| heading);
        let warning = |heading: &String| {
            let mut warning = of_option(heading, SheetCause::UnknownColumn);
            warning.suggest(nearest(heading, headings.columns.iter().map(|it| it.heading())));
            warning
        };
        asked.filter(|heading| headings.called(heading).is_empty()).map(warning).collect()
    }
}

fn of_option<C: From<SheetCause>>(word: &str, cause: SheetCause) -> Fault<C> {
    Fault::new(word, NO_ROW, 0..word.len(), cause.into())
}

/// The row of what comes from the options and not from the sheet.
pub(crate) const NO_ROW: usize = 0;
