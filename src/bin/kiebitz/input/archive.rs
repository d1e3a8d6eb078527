//! Compressed input, and how far it has been read.

use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use indicatif::ProgressBar;

use super::{Source, unreadable};
use crate::output::{Console, Stop};

/// A larger zstd window would take the memory of a stream past 64 MB.
const MOST_WINDOW_LOG: u32 = 25;

/// Opens a file that may be plain, gzip, bzip2 or zstd, by its content. Says whether it is packed.
pub fn open_archive(path: &Path, console: &mut Console) -> Result<(Source, bool), Stop> {
    let Source { name, reader } = Source::open(path)?;
    let size = std::fs::metadata(path).ok().filter(|file| file.is_file()).map(|file| file.len());
    let progress = console.start_progress(size, "{bytes}");
    match unpacking(reader, &progress) {
        Ok((reader, is_packed)) => Ok((Source { name, reader }, is_packed)),
        Err(error) => Err(unreadable(&name, &error)),
    }
}

fn unpacking(reader: Box<dyn Read>, progress: &ProgressBar) -> io::Result<(Box<dyn Read>, bool)> {
    let (mut reader, mut magic) = (progress.wrap_read(reader), Vec::new());
    reader.by_ref().take(4).read_to_end(&mut magic)?;
    let whole = BufReader::with_capacity(64 << 10, Cursor::new(magic.clone()).chain(reader));
    // Each decoder reads on through concatenated frames, as parallel compressors write them.
    let decoder: Box<dyn Read> = match magic[..] {
        [0x1f, 0x8b, ..] => Box::new(flate2::bufread::MultiGzDecoder::new(whole)),
        [b'B', b'Z', b'h', b'1'..=b'9'] => Box::new(bzip2::bufread::MultiBzDecoder::new(whole)),
        [0x28, 0xb5, 0x2f, 0xfd] | [0x50..=0x5f, 0x2a, 0x4d, 0x18] => zstd_decoder(whole)?,
        [0xfd, b'7', b'z', b'X'] | [b'P', b'K', 3, 4] => {
            return Err(io::Error::other(
                "only gzip, bzip2 and zstd are unpacked; pipe other archives in",
            ));
        }
        _ => return Ok((Box::new(whole), false)),
    };
    Ok((Box::new(Unpacked(decoder)), true))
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
