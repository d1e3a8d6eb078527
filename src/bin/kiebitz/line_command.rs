//! Commands that answer one case from their arguments, or a stream of cases, one a line.

use std::path::PathBuf;

use clap::Args;
use kiebitz::text::{self, Cause, Faults};

use crate::input::{Lines, Source};
use crate::output::{Console, Done, Message, Out, Reportable, Stop};

/// The flags that all line commands share.
#[derive(Args)]
pub struct LineFlags {
    /// Read one case a line from FILE [default without arguments: standard input]
    #[arg(short, long, conflicts_with = "case", display_order = 800)]
    file: Option<PathBuf>,

    /// Show the sum step by step
    #[arg(short, long, display_order = 801)]
    explain: bool,
}

/// What an answer should look like.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Bare,
    Explained,
    Json { explain: bool },
}

/// One case, with its place.
pub struct Case<'a> {
    pub text: &'a str,
    pub file: &'a str,
    pub line: usize,
}

impl Case<'_> {
    pub fn messages<C: Reportable>(&self, faults: &Faults<C>) -> Vec<Message> {
        Message::all_of(faults, self.text, self.file, self.line)
    }
}

pub trait LineCommand {
    type Cause: Reportable;

    /// Writes the answer to one case, or nothing if it is bad.
    fn answer(
        &mut self,
        case: &str,
        style: Style,
        out: &mut Out,
    ) -> Result<(), Faults<Self::Cause>>;

    /// A warning about the case that was just answered.
    fn warning(&mut self) -> Option<Message> {
        None
    }

    #[inline]
    fn is_blank(line: &str) -> bool {
        text::is_blank(line)
    }

    /// The whole of a bad case that turns out to go on in the next lines.
    fn gather(_first: &str, _rest: &mut Lines) -> Result<Option<String>, Stop> {
        Ok(None)
    }
}

impl LineFlags {
    pub fn style(&self, console: &Console) -> Style {
        if console.json {
            Style::Json { explain: self.explain }
        } else if self.explain {
            Style::Explained
        } else {
            Style::Bare
        }
    }

    /// The stream to read, unless the arguments are the case.
    pub fn stream(&self, arguments: &[String]) -> Result<Option<Lines>, Stop> {
        if !arguments.is_empty() && arguments != ["-"] {
            return Ok(None);
        }
        Lines::new(Source::open(self.file.as_deref().unwrap_or("-".as_ref()))?).map(Some)
    }

    pub fn run(
        &self,
        mut command: impl LineCommand,
        arguments: &[String],
        console: &mut Console,
    ) -> Done {
        let style = self.style(console);
        if let Some(lines) = self.stream(arguments)? {
            return stream(command, lines, style, console);
        }
        let case = Case { text: &arguments.join(" "), file: ARGUMENTS, line: 1 };
        match command.answer(case.text, style, &mut console.out) {
            Ok(()) => warn(&mut command, &case, console),
            Err(faults) => console.refuse(&case.messages(&faults)),
        }
    }
}

/// The name of the command line as the place of a fault.
pub const ARGUMENTS: &str = "<arguments>";

#[inline]
fn warn(command: &mut impl LineCommand, case: &Case, console: &mut Console) -> Done {
    match command.warning() {
        Some(warning) => console.tell(&[warning.at(case.file, case.line)]),
        None => Ok(()),
    }
}

fn stream<C: LineCommand>(
    mut command: C,
    mut lines: Lines,
    style: Style,
    console: &mut Console,
) -> Done {
    let file = &lines.name().to_owned();
    loop {
        // Flushing before each wait answers a terminal at once and a file in large writes.
        if lines.is_drained() {
            console.flush()?;
        }
        let Some((line, text)) = lines.next()? else { return Ok(()) };
        let errors = match text {
            Ok(text) if C::is_blank(text) => continue,
            Ok(text) => match command.answer(text, style, &mut console.out) {
                Ok(()) => None,
                Err(faults) => {
                    let first = text.to_owned();
                    let (faults, text) = match C::gather(&first, &mut lines)? {
                        Some(whole) => {
                            (command.answer(&whole, style, &mut console.out).err(), whole)
                        }
                        None => (Some(faults), first),
                    };
                    faults.map(|faults| Case { text: &text, file, line }.messages(&faults))
                }
            },
            Err(message) => Some(vec![*message]),
        };
        match errors {
            None => warn(&mut command, &Case { text: "", file, line }, console)?,
            Some(errors) => refuse_line(&errors, console)?,
        }
        if style == Style::Explained {
            console.out.line("");
        }
    }
}

/// Reports a bad line of a stream, and keeps its place among the answers.
pub fn refuse_line(errors: &[Message], console: &mut Console) -> Done {
    console.refuse(errors)?;
    if !console.json {
        console.out.line("error");
    }
    Ok(())
}

/// Reads the value of a flag as the library does, with its first fault as the message.
pub fn flag<T: std::str::FromStr<Err = Faults<C>>, C: Cause>(text: &str) -> Result<T, String> {
    text.parse().map_err(|faults: Faults<C>| {
        let suggestion = faults[0].suggestion().map(|word| format!(" (did you mean `{word}`?)"));
        format!("{}{}", faults[0].cause(), suggestion.unwrap_or_default())
    })
}
