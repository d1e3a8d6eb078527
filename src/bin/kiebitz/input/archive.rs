//! Compressed input, and how far it has been read.

use std::cell::Cell;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;
use std::rc::Rc;

use bzip2::bufread::BzDecoder;
use flate2::bufread::GzDecoder;

use super::members::Members;
use super::{Source, unreadable};
use crate::output::{Console, Stop};

/// A larger zstd window would take the memory of a stream past 64 MB.
const MOST_WINDOW_LOG: u32 = 25;

/// A file of records, unpacked as it is read.
pub struct Archive {
    pub source: Source,
    pub is_packed: bool,
    /// Once all is read: whether data after the end of the archive was passed over.
    pub has_garbage: Rc<Cell<bool>>,
}

/// Opens a file that may be plain, gzip, bzip2 or zstd, by its content.
pub fn open_archive(path: &Path, console: &mut Console) -> Result<Archive, Stop> {
    let Source { name, reader } = Source::open(path)?;
    let size = std::fs::metadata(path).ok().filter(|file| file.is_file()).map(|file| file.len());
    let progress = console.start_progress(size, "{bytes}");
    unpacking(&name, progress.wrap_read(reader)).map_err(|error| unreadable(&name, &error))
}

fn unpacking(name: &str, mut reader: impl Read + 'static) -> io::Result<Archive> {
    let mut magic = Vec::new();
    reader.by_ref().take(4).read_to_end(&mut magic)?;
    let whole = Cursor::new(magic.clone()).chain(reader);
    let whole = Box::new(BufReader::with_capacity(64 << 10, whole));
    let has_garbage = Rc::<Cell<bool>>::default();
    let archive = |reader, is_packed| Archive {
        source: Source { name: name.to_owned(), reader },
        is_packed,
        has_garbage: has_garbage.clone(),
    };
    // Each decoder reads on through concatenated frames, as parallel compressors write them.
    let decoder: Box<dyn Read> = match magic[..] {
        [0x1f, 0x8b, ..] => Box::new(Members::<GzDecoder<_>>::new(whole, has_garbage.clone())),
        [b'B', b'Z', b'h', b'1'..=b'9'] => {
            Box::new(Members::<BzDecoder<_>>::new(whole, has_garbage.clone()))
        }
        [0x28, 0xb5, 0x2f, 0xfd] | [0x50..=0x5f, 0x2a, 0x4d, 0x18] => zstd_decoder(whole)?,
        [0xfd, b'7', b'z', b'X'] | [b'P', b'K', 3, 4] => {
            return Err(io::Error::other(
                "only gzip, bzip2 and zstd are unpacked; pipe other archives in",
            ));
        }
        _ => return Ok(archive(whole, false)),
    };
    Ok(archive(Box::new(Unpacked(decoder)), true))
}

fn zstd_decoder(packed: impl BufRead + 'static) -> io::Result<Box<dyn Read>> {
    let mut decoder = zstd::Decoder::with_buffer(packed)?;
    decoder.window_log_max(MOST_WINDOW_LOG)?;
    Ok(Box::new(decoder))
}

/// Words a decoder's errors for someone who has a broken download.
struct Unpacked(Box<dyn Read>);

impl Read for Unpacked {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|error| match error.kind() {
            io::ErrorKind::Interrupted => error,
            io::ErrorKind::UnexpectedEof => io::Error::other("the archive is cut off"),
            _ if error.to_string().contains("too much memory") => io::Error::other(
                "its zstd window is past the limit of 32 MiB; pipe it in with `zstd -dc --long=31`",
            ),
            _ => io::Error::other(format!("the archive cannot be unpacked ({error})")),
        })
    }
}
