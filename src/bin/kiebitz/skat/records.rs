//! Goes through the lines of files of records.

use std::path::{Path, PathBuf};

use kiebitz::text;
use serde::Serialize;

use crate::input::{Archive, Lines, open_archive};
use crate::line_command::Case;
use crate::output::{Console, Done, Message, Stop};

/// A file whose bad lines outnumber the good by so many is not an archive of games. This is what
/// stops a compression bomb: good records are streamed, however well they pack.
const MOST_BAD_LINES: usize = 10_000;
const MOST_BARREN_BYTES: usize = 64 << 20;

pub trait RecordCommand {
    /// Answers one line, or gives its errors.
    fn answer(&mut self, case: &Case, console: &mut Console) -> Result<Vec<Message>, Stop>;

    /// Reports a bad line or a bad file.
    fn refuse(&mut self, errors: &[Message], console: &mut Console) -> Done {
        console.refuse(errors)
    }
}

/// A report with the place of its record.
#[derive(Serialize)]
pub struct Located<'a, R> {
    file: &'a str,
    line: usize,
    #[serde(flatten)]
    report: R,
}

impl<'a, R> Located<'a, R> {
    pub fn new(report: R, case: &Case<'a>) -> Self {
        Self { file: case.file, line: case.line, report }
    }
}

/// One bad file does not stop the others.
pub fn for_each_record(
    files: &[PathBuf],
    command: &mut impl RecordCommand,
    console: &mut Console,
) -> Done {
    for path in files {
        let done = read_file(path, command, console);
        console.end_progress();
        match done {
            Err(Stop::Refused(errors)) => command.refuse(&errors, console)?,
            done => done?,
        }
    }
    Ok(())
}

fn read_file(path: &Path, command: &mut impl RecordCommand, console: &mut Console) -> Done {
    let Archive { source, is_packed, has_garbage } = open_archive(path, console)?;
    let mut lines = Lines::new(source)?;
    let file = &lines.name().to_owned();
    let mut cases = 0u64;
    let mut bad_lines = 0usize;
    let mut barren_bytes = 0;
    loop {
        if lines.is_drained() {
            console.flush()?;
        }
        let Some((line, text)) = lines.next()? else { break };
        barren_bytes += text.as_ref().map_or(crate::input::MOST_LINE_BYTES, |text| text.len() + 1);
        let errors = match text {
            Ok(text) if text::is_blank(text) => None,
            Ok(text) => Some(command.answer(&Case { text, file, line }, console)?),
            Err(message) => Some(vec![*message]),
        };
        cases += u64::from(errors.is_some());
        match errors {
            Some(errors) if errors.is_empty() => {
                bad_lines = bad_lines.saturating_sub(1);
                barren_bytes = 0;
            }
            Some(errors) => {
                bad_lines += 1;
                command.refuse(&errors, console)?;
            }
            None => {}
        }
        if is_packed && (bad_lines >= MOST_BAD_LINES || barren_bytes > MOST_BARREN_BYTES) {
            let text = "the archive has 10,000 more bad lines than good ones, or 64 MiB without a good one, so the rest is not read";
            return Err(Message::error("barren-archive", text).at(file, line).into());
        }
    }
    if has_garbage.get() {
        let text = format!("{file}: what follows the end of the archive is passed over");
        console.tell(&[Message::error("trailing-garbage", text).into_warning()])?;
    }
    if cases == 0 {
        return Err(Message::error("no-records", format!("{file} has no game in it")).into());
    }
    Ok(())
}
