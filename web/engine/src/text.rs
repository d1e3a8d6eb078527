//! What people type, whichever game it is for.

use kiebitz::text::Name;

use crate::problem::{Problem, problems};

pub fn check_names(names: Vec<String>) -> Vec<Problem> {
    names.iter().flat_map(|name| problems(Name::new(name))).collect()
}
