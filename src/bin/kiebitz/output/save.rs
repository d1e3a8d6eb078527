//! Writes a result to a file, whole or not at all.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use kiebitz::text::{Problem, Sheet, SheetError};

use super::{Console, Done, Message, Stop};

/// The flags of a command that can export.
#[derive(clap::Args)]
pub struct SaveFlags {
    /// Print CSV
    #[arg(long, conflicts_with_all = ["json", "output"], display_order = 850)]
    csv: bool,

    /// Also write FILE, by its ending: .txt (the text form), .csv, .xlsx or .json
    #[arg(short, long, value_name = "FILE", value_parser = with_known_ending, display_order = 851)]
    output: Option<PathBuf>,

    /// Replace FILE if it exists
    #[arg(long, requires = "output", display_order = 852)]
    force: bool,
}

/// A result in every form that it can be saved in.
pub trait Export {
    /// The stored text form, if it has one.
    fn text(&self) -> Option<String>;
    /// The first sheet is the CSV.
    fn sheets(&self) -> Result<Vec<Sheet>, SheetError>;
    fn json(&self, out: &mut super::Out);
    fn print(&self, out: &mut super::Out);
}

fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn with_known_ending(path: &str) -> Result<PathBuf, &'static str> {
    let is_known = ["txt", "csv", "xlsx", "json"].contains(&&*ending(path.as_ref()));
    is_known.then(|| path.into()).ok_or("the name has to end in .txt, .csv, .xlsx or .json")
}

impl SaveFlags {
    /// For input with a fault, if a file was asked for.
    pub fn not_written(&self) -> Option<Message> {
        let text = format!(
            "{} is not written, since it would not be whole",
            self.output.as_ref()?.display()
        );
        Some(Message::error("not-written", text).into_warning())
    }

    /// Prints the result, and saves it if that was asked for.
    pub fn deliver(&self, result: &impl Export, console: &mut Console) -> Done {
        let too_large = |error: SheetError| Stop::from(Message::from(Problem::new(error)));
        let csv = || result.sheets().map(|sheets| sheets[0].to_csv()).map_err(too_large);
        if let Some(path) = &self.output {
            let bytes = match &*ending(path) {
                // Without the mark, Excel reads UTF-8 as Windows-1252.
                "csv" => format!("\u{feff}{}", csv()?).into_bytes(),
                "xlsx" => {
                    result.sheets().and_then(|sheets| Sheet::to_xlsx(&sheets)).map_err(too_large)?
                }
                "json" => {
                    let mut out = super::Out::default();
                    result.json(&mut out);
                    out.0
                }
                _ => {
                    let missing = || {
                        Message::error(
                            "no-text-form",
                            "a table over several files has no text form; write .csv, .xlsx or .json",
                        )
                    };
                    result.text().ok_or_else(missing)?.into_bytes()
                }
            };
            save(path, &bytes, self.force).map_err(|error| match error.kind() {
                io::ErrorKind::AlreadyExists => Message::error(
                    "file-exists",
                    format!("{} exists; pass --force to replace it", path.display()),
                ),
                _ => Message::error(
                    "unwritable-file",
                    format!("cannot write {}: {error}", path.display()),
                ),
            })?;
        }
        match (self.csv, console.json) {
            (true, _) => console.out.line(csv()?.trim_end()),
            (_, true) => result.json(&mut console.out),
            _ => result.print(&mut console.out),
        }
        Ok(())
    }
}

fn save(path: &Path, bytes: &[u8], may_replace: bool) -> io::Result<()> {
    // Through a link, it is the file behind it that is replaced.
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(".".as_ref());
    // Opened like any other file, so that it gets the usual permissions and not a temporary one's.
    let mut file =
        tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
    if let Ok(old) = path.metadata() {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    if may_replace { file.persist(&path) } else { file.persist_noclobber(&path) }?;
    Ok(())
}
