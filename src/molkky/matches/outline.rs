//! What a match says, however it is spelt.

use super::{Header, Line, Mark, Match, NotedMark};
use crate::text::{Field, Outline};

impl Match {
    /// What it says, to be held against other matches.
    pub fn outline(&self) -> Outline {
        let referee = self.before_play();
        let header = referee.present_header();
        let rules = Header { title: None, date: None, ..header.clone() }.to_string();
        let sides = header.sides.iter().map(|side| &side.name);
        let mut outline = Outline::of_header(header.title.as_deref(), header.date, sides, &rules);
        for (number, text) in self.log.numbered() {
            outline.add_comment_of(text);
            let said = Field::of_line(text);
            if said.is_empty() || referee.headers.stand_on(number) {
                continue;
            }
            match text.parse() {
                Ok(Line::Set { marks }) => add_marks(&mut outline, "set", &marks),
                Ok(Line::Molkkout { marks }) => add_marks(&mut outline, "molkkout", &marks),
                Ok(line) => outline.add_entry(&line.to_string()),
                Err(_) => outline.add_entry(said.text()),
            }
        }
        let (_, faults) = self.referee();
        faults.iter().flat_map(|all| all.iter()).for_each(|fault| outline.add_fault(fault));
        outline
    }
}

/// A line says nothing before its first mark, and a mark's side says nothing if that side is due.
fn add_marks(outline: &mut Outline, key: &str, marks: &[NotedMark]) {
    for (index, noted) in marks.iter().enumerate() {
        let key = if index == 0 { key } else { "" };
        match noted.mark {
            Mark::OutOfTurn => outline.add_entry(&format!("{key} {noted}")),
            mark => outline.add_entry(&format!("{key} {mark}")),
        }
    }
}
