//! The zip archive around an xlsx or ods workbook.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use crate::sheet::error::damaged;
use crate::sheet::{SheetError, WorkbookReason};

const MOST_UNPACKED_BYTES: u64 = 128 << 20;

/// An archive that unpacks within the limit.
pub struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// Of each part, unpacked.
    sizes: Vec<u64>,
}

impl<'a> Package<'a> {
    /// Unpacks everything once into nothing, since the sizes that an archive states can lie.
    pub fn open(bytes: &'a [u8]) -> Result<Self, SheetError> {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let mut sizes = Vec::new();
        let mut room = MOST_UNPACKED_BYTES;
        for index in 0..archive.len() {
            if archive.by_index_raw(index).map_err(damaged)?.encrypted() {
                return Err(WorkbookReason::Locked.unreadable());
            }
            let mut part = archive.by_index(index).map_err(damaged)?.take(room + 1);
            let size = io::copy(&mut part, &mut io::sink()).map_err(damaged)?;
            room = room.checked_sub(size).ok_or(SheetError::WorkbookTooLarge)?;
            sizes.push(size);
        }
        Ok(Self { archive, sizes })
    }

    pub fn has(&self, name: &str) -> bool {
        self.archive.index_for_name(name).is_some()
    }

    pub fn part(&mut self, name: &str) -> Result<impl Read, SheetError> {
        self.archive.by_name(name).map_err(damaged)
    }

    /// Hands each part of at least so many bytes to `check`.
    pub fn check_parts(
        &mut self,
        least_bytes: u64,
        check: impl Fn(&mut dyn Read) -> Result<(), SheetError>,
    ) -> Result<(), SheetError> {
        for (index, _) in self.sizes.iter().enumerate().filter(|(_, size)| **size >= least_bytes) {
            check(&mut self.archive.by_index(index).map_err(damaged)?)?;
        }
        Ok(())
    }

    pub fn into_bytes(self) -> &'a [u8] {
        self.archive.into_inner().into_inner()
    }
}
