//! Files that are named twice.

use std::collections::hash_map::{Entry, HashMap};
use std::path::{Path, PathBuf};

use crate::output::{Console, Message, Stop};

/// Each file once, by whichever names or links, with a warning for the others.
pub fn distinct(files: &[impl AsRef<Path>], console: &mut Console) -> Result<Vec<PathBuf>, Stop> {
    let mut first_names = HashMap::new();
    let mut kept = Vec::new();
    for path in files.iter().map(AsRef::as_ref) {
        match first_names.entry(Identity::of(path)) {
            Entry::Vacant(unseen) => kept.push(unseen.insert(path).to_path_buf()),
            Entry::Occupied(first) => console.tell(&[warning(first.get(), path)])?,
        }
    }
    Ok(kept)
}

fn warning(first: &Path, again: &Path) -> Message {
    let (first, again) = (first.display(), again.display());
    let text = format!("the same file is named twice, as {first} and as {again}; it counts once");
    Message::error("file-twice", text).into_warning()
}

/// It is told without opening the file, which could use up a pipe.
#[derive(PartialEq, Eq, Hash)]
enum Identity {
    #[cfg(unix)]
    Node {
        device: u64,
        inode: u64,
    },
    Path(PathBuf),
}

impl Identity {
    fn of(path: &Path) -> Self {
        if path == Path::new("-") {
            return Self::Path(path.into());
        }
        #[cfg(unix)]
        if let Ok(file) = path.metadata() {
            use std::os::unix::fs::MetadataExt;
            return Self::Node { device: file.dev(), inode: file.ino() };
        }
        Self::Path(path.canonicalize().unwrap_or_else(|_| path.into()))
    }
}
