//! A sheet, turned into a list.
//!
//! First its layout is decided: the headings, and a role for each column and row. Then its rows become
//! lines, the referee scores them, and the sheet's own totals are held against the result.

mod assembly;
mod cells;
mod columns;
mod deal;
mod draft;
mod game;
mod games;
mod layout;
mod players;
mod ramsch;
mod recount;
mod role;
mod rows;
mod titles;
mod totals;

use assembly::Import;
use layout::{Kind, Layout};
use strum::VariantNames;

use super::{List, ListCause, Scores};
use crate::log::Names;
use crate::skat::words::language::Heading;
use crate::text::{Faults, Imported, RefereedSheet, Sheet, SheetOptions};

impl List {
    /// Whether the sheet has the headings of a list.
    pub fn fits_sheet(sheet: &Sheet) -> bool {
        Self::sheet_fit(sheet).is_some()
    }

    /// The higher, the more the sheet says. Beside a better one in a workbook, it is likely a summary.
    pub(crate) fn sheet_fit(sheet: &Sheet) -> Option<u8> {
        let kind: Kind = Layout::of(sheet, &SheetOptions::default(), &Names::default())?.kind;
        Some(kind as u8)
    }

    /// Each role that a user can give a column, under the name that a reading has for it.
    pub(crate) fn column_roles() -> Vec<&'static str> {
        [Heading::VARIANTS, &["entries", "running", "not-read"]].concat()
    }

    /// Turns a sheet into a list and scores it. `players` names the seats; if it is empty and the
    /// sheet does not, they are guessed.
    ///
    /// ```
    /// # #[cfg(feature = "csv")] {
    /// use kiebitz::{skat::list::List, text::Sheet};
    ///
    /// let sheet = Sheet::from_csv("Nr;Anna;Ben;Cleo\n1;;48;\n2;;78;\n").unwrap();
    /// let read = List::referee_sheet(&sheet, &[], &Default::default());
    /// assert_eq!((read.faults, read.result.games[1].score), (None, 30));
    /// assert_eq!(read.imported.reading.unwrap().columns[2].role, "running");
    /// # }
    /// ```
    pub fn referee_sheet(
        sheet: &Sheet,
        players: &[String],
        options: &SheetOptions,
    ) -> RefereedSheet<Self, Scores, ListCause> {
        let Import { imported, scores, mut bad_cells, impossible } =
            Import::of(sheet, players, options);
        bad_cells.extend(impossible);
        RefereedSheet { imported, result: scores, faults: bad_cells.finish(Some(())).err() }
    }

    /// The same without options, and without refusing a game that cannot have happened.
    ///
    /// # Errors
    /// There are no headings, or a cell does not fit its column. Whether the games are possible is
    /// for [`score`](Self::score) to say.
    pub fn from_sheet(
        sheet: &Sheet,
        players: &[String],
    ) -> Result<Imported<Self, ListCause>, Faults<ListCause>> {
        let import = Import::of(sheet, players, &SheetOptions::default());
        import.bad_cells.finish(Some(import.imported))
    }
}
