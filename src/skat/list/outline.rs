//! What a list says, however it is spelt.

use super::reader::Statement;
use super::referee::Referee;
use super::{Header, List};
use crate::text::{Field, Findings, Outline};

impl List {
    /// What it says, to be held against other lists.
    pub fn outline(&self) -> Outline {
        let referee = Referee::after(self.log.numbered());
        let header = &referee.header.header;
        let rules = Header { title: None, date: None, ..header.clone() }.to_string();
        let mut outline =
            Outline::of_header(header.title.as_deref(), header.date, &header.players, &rules);
        for (number, text) in self.log.numbered() {
            outline.add_comment_of(text);
            let said = Field::of_line(text);
            if said.is_empty() || referee.header.given.stand_on(number) {
                continue;
            }
            let mut found = Findings::new(text);
            let statement = Statement::read(text, referee.context(), &mut found);
            let line = statement.and_then(|statement| statement.to_line(&mut found));
            outline.add_entry(&line.map_or_else(|| said.text().into(), |line| line.to_string()));
        }
        let (_, faults) = referee.finish();
        faults.iter().flat_map(|all| all.iter()).for_each(|fault| outline.add_fault(fault));
        outline
    }
}
