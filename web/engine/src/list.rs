//! Skat lists.

use kiebitz::skat::list::{
    Edit, Fee, Header, HouseRules, Line, List, Money, MoneyCap, Preview, Ramsch, RamschRules,
    Stake, Trigger,
};
use kiebitz::skat::report::{EditableList, ListReport};
use kiebitz::skat::{Note, NoteDraft};
use kiebitz::text::Name;

use crate::documents::today;
use crate::problem::Checked;

pub fn new_list(mut header: Header) -> Checked<List> {
    header.date = header.date.or_else(today);
    Ok(List::from_header(&header)?)
}

pub fn referee_list(list: List) -> EditableList {
    EditableList::of(&list)
}

pub fn edit_list(mut list: List, edit: Edit) -> Checked<List> {
    list.apply(&edit)?;
    Ok(list)
}

pub fn preview_list(list: List, edit: Edit) -> Checked<Preview> {
    Ok(list.preview(&edit)?)
}

pub fn list_keeping(list: List, edit: Edit) -> Checked<Option<List>> {
    Ok(list.keeping_later_deals(&edit)?)
}

pub fn comment_list(mut list: List, at: usize, comment: String) -> Checked<List> {
    list.set_comment(at, &comment)?;
    Ok(list)
}

pub fn rename_player(mut list: List, from: Name, to: String) -> Checked<List> {
    list.rename(&from, &Name::new(&to)?)?;
    Ok(list)
}

/// The list as it stood before one of its lines.
pub fn list_before(list: List, at: usize) -> EditableList {
    EditableList::of(&list.lines().take(at.saturating_sub(1)).collect())
}

/// With the sum behind each entry, which a tap does not need.
pub fn explain_list(list: List) -> ListReport {
    ListReport::explained(&list.referee().0)
}

pub fn list_line(list: List, at: usize) -> Option<Line> {
    list.line(at)
}

pub fn is_same_player(one: Name, other: Name) -> bool {
    one.is_same_as(&other)
}

pub fn check_note(draft: NoteDraft) -> Checked<Note> {
    Ok(draft.check()?)
}

pub fn note_draft(note: Option<Note>) -> NoteDraft {
    note.map(Note::draft).unwrap_or_default()
}

pub fn default_rules() -> HouseRules {
    HouseRules::default()
}

pub fn default_ramsch_rules() -> RamschRules {
    RamschRules::default()
}

pub fn blank_ramsch() -> Ramsch {
    Ramsch::default()
}

pub fn usual_triggers() -> [Trigger; 4] {
    Trigger::USUAL
}

/// House rules are stored as the header of a list.
pub fn store_header(header: Header) -> String {
    header.to_string()
}

pub fn stored_header(stored: List) -> Header {
    stored.header()
}

/// A bare number is in cents here, as the field says.
pub fn read_stake(typed: String) -> Option<Stake> {
    format!("{typed} cent").parse().or_else(|_| typed.parse()).ok()
}

pub fn read_money_cap(typed: String) -> Option<MoneyCap> {
    typed.parse().ok()
}

/// One amount of a fee.
pub fn read_fee(typed: String) -> Option<Money> {
    let cents = read_money_cap(typed)?.amount().cents();
    Some(Fee::new(cents.try_into().ok()?)?.for_lost_games(1))
}
