//! What every parser has to keep to, besides never panicking or hanging.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use kiebitz::molkky::Match;
use kiebitz::skat::list::List;
use kiebitz::text::{Cause, Fault, Faults, Sheet, SheetOptions};

/// Each fault points at a real place in the text, and can be worded.
pub fn faults_point_into<C: Cause>(faults: &[Fault<C>], text: &str) {
    for fault in faults {
        let line = text.split('\n').nth(fault.line() - 1).expect("the line exists");
        assert!(line.get(fault.span()).is_some(), "{fault} at {:?}", fault.span());
        assert!(!fault.to_string().is_empty());
    }
}

/// Whatever is read prints as a text that reads back equal.
pub fn round_trips<T, C>(text: &str) -> Option<T>
where
    T: FromStr<Err = Faults<C>> + Display + Debug + PartialEq,
    C: Cause,
{
    let value = text.parse::<T>().map_err(|faults| faults_point_into(&faults, text)).ok()?;
    let printed = value.to_string();
    assert_eq!(printed.parse::<T>().ok().as_ref(), Some(&value), "{printed}");
    Some(value)
}

/// Reads a sheet as a list and as a match.
pub fn import(sheet: &Sheet) {
    let _ = (List::fits_sheet(sheet), Match::fits_sheet(sheet));
    import_list(sheet);
    import_match(sheet);
}

/// However the columns are settled, a match that comes without a fault has the state of its text.
pub fn import_match(sheet: &Sheet) {
    for role in [None, Some("side"), Some("points"), Some("set")] {
        let mut options = SheetOptions::default();
        options.columns.extend(role.map(|role| ("B".into(), role.into())));
        let read = Match::referee_sheet(sheet, &options);
        let game = &read.imported.value;
        assert_eq!(read.imported.rows.len(), game.lines().count(), "{game}");
        match read.faults {
            Some(faults) => assert!(!faults.to_string().is_empty()),
            None => assert_eq!(game.score().as_ref(), Ok(&read.result), "{game}"),
        }
    }
}

/// However the columns are settled, a list that comes without a fault has the scores of its text.
pub fn import_list(sheet: &Sheet) {
    if let Ok(imported) = List::from_sheet(sheet, &[]) {
        let faults = imported.value.referee().1;
        faults_point_into(faults.as_deref().unwrap_or_default(), &imported.value.to_string());
    }
    for role in [None, Some("entries"), Some("running"), Some("declarer")] {
        let mut options = SheetOptions::default();
        options.columns.extend(role.map(|role| ("B".into(), role.into())));
        let read = List::referee_sheet(sheet, &[], &options);
        let list = &read.imported.value;
        assert_eq!(read.imported.rows.len(), list.lines().count(), "{list}");
        match read.faults {
            Some(faults) => assert!(!faults.to_string().is_empty()),
            None => assert_eq!(list.score().as_ref(), Ok(&read.result), "{list}"),
        }
    }
}
