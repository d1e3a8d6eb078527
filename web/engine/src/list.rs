//! Skat lists.

use kiebitz::skat::list::{
    Edit, Fee, Header, HouseRules, Line, List, MoneyCap, Preview, Ramsch, RamschRules, Trigger,
};
use kiebitz::skat::report::EditableList;
use kiebitz::skat::{Note, NoteDraft};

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

pub fn list_line(list: List, at: usize) -> Option<Line> {
    list.line(at)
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

pub fn read_fee(typed: String) -> Option<Fee> {
    typed.parse().ok()
}

pub fn fee_as_typed(fee: Fee) -> String {
    fee.to_string()
}

pub fn read_money_cap(typed: String) -> Option<MoneyCap> {
    typed.parse().ok()
}

pub fn money_cap_as_typed(cap: MoneyCap) -> String {
    cap.to_string()
}
