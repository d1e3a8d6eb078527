//! gzip and bzip2 files of several members, and what may follow the last.

use std::cell::Cell;
use std::io::{self, BufRead, Read};
use std::rc::Rc;

use bzip2::bufread::BzDecoder;
use flate2::bufread::GzDecoder;

/// Tapes and disks fill up a block with zeros, and no block is this large.
const MOST_PADDING_BYTES: u64 = 64 << 20;

type Packed = Box<dyn BufRead>;

/// The decoder of one member.
pub trait Member: Read {
    /// The first byte of a member.
    const MARK: u8;
    /// Whether the format's own tool succeeds on a file with other data after its last member.
    const MAY_HAVE_GARBAGE: bool;

    fn start(packed: Packed) -> Self;
    fn rest(self) -> Packed;
}

impl Member for GzDecoder<Packed> {
    const MARK: u8 = 0x1f;
    const MAY_HAVE_GARBAGE: bool = false;

    fn start(packed: Packed) -> Self {
        Self::new(packed)
    }

    fn rest(self) -> Packed {
        self.into_inner()
    }
}

impl Member for BzDecoder<Packed> {
    const MARK: u8 = b'B';
    const MAY_HAVE_GARBAGE: bool = true;

    fn start(packed: Packed) -> Self {
        Self::new(packed)
    }

    fn rest(self) -> Packed {
        self.into_inner()
    }
}

/// Reads on through all members. The libraries' own such readers take padding for damage.
pub struct Members<M> {
    current: Option<M>,
    has_garbage: Rc<Cell<bool>>,
}

impl<M: Member> Members<M> {
    /// `has_garbage` is set if data after the last member is passed over.
    pub fn new(packed: Packed, has_garbage: Rc<Cell<bool>>) -> Self {
        Self { current: Some(M::start(packed)), has_garbage }
    }

    fn next_member(&self, mut rest: Packed) -> io::Result<Option<M>> {
        if rest.fill_buf()?.first() == Some(&M::MARK) {
            return Ok(Some(M::start(rest)));
        }
        if !is_padding(rest)? {
            if !M::MAY_HAVE_GARBAGE {
                return Err(io::Error::other("other data follows its end"));
            }
            self.has_garbage.set(true);
        }
        Ok(None)
    }
}

impl<M: Member> Read for Members<M> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.current {
            let count = member.read(buffer)?;
            if count > 0 || buffer.is_empty() {
                return Ok(count);
            }
            if let Some(ended) = self.current.take() {
                self.current = self.next_member(ended.rest())?;
            }
        }
        Ok(0)
    }
}

fn is_padding(rest: Packed) -> io::Result<bool> {
    let mut rest = rest.take(MOST_PADDING_BYTES);
    loop {
        let block = rest.fill_buf()?;
        let length = block.len();
        if block.iter().any(|&byte| byte != 0) {
            return Ok(false);
        } else if length == 0 {
            return Ok(rest.limit() > 0);
        }
        rest.consume(length);
    }
}
