//! What people type, whichever game it is for.

use kiebitz::text::{EntryCause, Name};

use crate::problem::{Problem, problems};

/// For each of some names that have to differ, what is wrong with it.
pub fn name_problems(names: Vec<String>) -> Vec<Option<Problem>> {
    let check = |(at, name): (usize, &String)| {
        let name = Name::new(name)?;
        let is_taken = names[..at].iter().any(|earlier| name.is_same_as(earlier));
        if is_taken { Err(EntryCause::NameTwice) } else { Ok(()) }
    };
    names.iter().enumerate().map(|name| problems(check(name)).pop()).collect()
}
