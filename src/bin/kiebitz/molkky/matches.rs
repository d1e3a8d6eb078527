//! Reads matches from files.

use std::path::Path;

use kiebitz::FileKind;
use kiebitz::molkky::{Match, MatchState};

use crate::input::{Content, Document, Origin, cell_messages, distinct, read_documents};
use crate::output::{Console, Message, Stop};

#[derive(clap::Args)]
pub struct RuleFlag {
    /// A further header line, such as 'format: first to 2'; may be repeated
    #[arg(short, long, value_name = "LINE")]
    rule: Vec<String>,
}

/// A match as far as it stands, and what is wrong with the rest.
pub struct Refereed {
    pub log: Match,
    pub state: MatchState,
    pub errors: Vec<Message>,
}

impl RuleFlag {
    /// The matches in a file: one, or a workbook's sheets.
    pub fn read(&self, path: &Path, console: &mut Console) -> Result<Vec<Refereed>, Stop> {
        let documents = read_documents(path, FileKind::Match)?;
        documents.into_iter().map(|document| self.referee(document, console)).collect()
    }

    fn referee(&self, document: Document, console: &mut Console) -> Result<Refereed, Stop> {
        let Document { name, content, mut warnings } = document;
        let (log, places, errors) = match content {
            Content::Text(text) => {
                let places = self.rule.iter().map(|_| 0).chain(1..=text.lines().count());
                (
                    self.rule.iter().map(String::as_str).chain(text.lines()).collect(),
                    places.collect(),
                    None,
                )
            }
            Content::Sheet(sheet) => {
                let (imported, faults) = Match::from_sheet(&sheet, &self.rule);
                warnings.extend(
                    cell_messages(&imported.warnings, &name).into_iter().map(Message::into_warning),
                );
                (imported.value, imported.rows, faults.map(|faults| cell_messages(&faults, &name)))
            }
        };
        let (state, faults) = log.referee();
        let errors =
            errors.or(faults.map(|faults| Origin { name, places }.messages(&faults, log.lines())));
        console.tell(&warnings)?;
        Ok(Refereed { log, state, errors: errors.unwrap_or_default() })
    }

    /// Hands each good match of the files to `take`, and gives the errors of the others.
    pub fn read_all(
        &self,
        files: &[impl AsRef<Path>],
        console: &mut Console,
        mut take: impl FnMut(MatchState),
    ) -> Result<Vec<Message>, Stop> {
        let mut errors = Vec::new();
        for path in distinct(files, console)? {
            match self.read(&path, console) {
                Err(Stop::Refused(messages)) => errors.extend(messages),
                matches => matches?.into_iter().for_each(|found| {
                    if found.errors.is_empty() {
                        take(found.state)
                    } else {
                        errors.extend(found.errors)
                    }
                }),
            }
        }
        Ok(errors)
    }
}
