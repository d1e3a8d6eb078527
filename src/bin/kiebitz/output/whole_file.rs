//! Writes a file whole or not at all.

use std::fs::{File, Metadata};
use std::io::{self, Write};
use std::path::Path;

use super::signals::HeldSignals;

/// Between two blocks of this size, a signal is heeded.
const BLOCK_BYTES: usize = 1 << 20;

pub fn write_whole(path: &Path, bytes: &[u8], may_replace: bool) -> io::Result<()> {
    // Through a link, it is the file behind it that is replaced.
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    let old = path.metadata().ok();
    if let Some(old) = &old {
        check_replaceable(&path, old, may_replace)?;
    }
    let folder = path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(".".as_ref());
    // It is dropped after the temporary file, so a signal finds nothing to leave behind.
    let signals = HeldSignals::hold()?;
    // Opened like any other file, so that it gets the usual permissions and not a temporary one's.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    for block in bytes.chunks(BLOCK_BYTES) {
        file.write_all(block)?;
        signals.check()?;
    }
    file.as_file().sync_all()?;
    signals.check()?;
    if may_replace { file.persist(&path) } else { file.persist_noclobber(&path) }?;
    Ok(())
}

/// Renaming asks only the folder for permission, so the file has to be asked here.
fn check_replaceable(path: &Path, old: &Metadata, may_replace: bool) -> io::Result<()> {
    if !may_replace {
        Err(io::ErrorKind::AlreadyExists.into())
    } else if !old.is_file() {
        Err(io::Error::other("it is not a plain file"))
    } else if old.permissions().readonly() {
        Err(io::Error::other("it is read-only"))
    } else {
        File::options().write(true).open(path).map(drop)
    }
}
