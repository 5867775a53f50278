//! What guest and prize lists share: the header, the column of names, and what is left out.

use enkai_games::party::fold;
use schemars::JsonSchema;
use serde::Serialize;

use super::heading::{Field, Header, Vocabulary};
use super::refusal::{ColumnSample, SheetRefused, excerpt};
use super::sheet::{MAX_FILE_BYTES, Row, Sheet, must_fit};
use super::{chat, text, workbook};

/// What a file holds beside the list, so that the host can see that nothing was lost.
#[derive(Debug, Default, PartialEq, Serialize, JsonSchema)]
pub struct LeftOut {
    /// The columns that were not read, by heading or else by letter.
    pub ignored: Vec<String>,
    /// The start of each row that is no entry, such as a title or a total, and in brackets the
    /// names of a workbook's other sheets.
    pub skipped: Vec<String>,
}

/// A sheet whose entries have been told from its titles, headers and totals.
pub struct List {
    sheet: Sheet,
    header: Option<Header>,
    /// The indices of the rows that may be entries.
    body: Vec<usize>,
}

impl List {
    pub fn read(bytes: &[u8], vocabulary: &Vocabulary) -> Result<Self, SheetRefused> {
        must_fit(bytes.len(), MAX_FILE_BYTES)?;
        let mut sheet = match bytes {
            [b'P', b'K', 3, 4, ..] => workbook::read(bytes, vocabulary)?,
            [0xd0, 0xcf, 0x11, 0xe0, ..] => {
                let detail = "it is an old .xls file, or has a password";
                return Err(SheetRefused::unreadable(detail));
            }
            _ => text::read(bytes, vocabulary)?,
        };
        let header = vocabulary.header(&sheet.rows);
        let mut start = header.as_ref().map_or(0, |header| header.index + 1);
        start += chat::strip_bullets(&mut sheet.rows[start..], 0);

        let header_row = header.as_ref().map(|header| &sheet.rows[header.index]);
        let is_entry = |&index: &usize| {
            let row = &sheet.rows[index];
            let first = row.filled().next().unwrap_or_default();
            let is_aside = match row.filled().count() {
                1 => chat::is_aside(first),
                _ => chat::is_total(&fold(&excerpt(first))),
            };
            !is_aside && header_row.is_none_or(|header| header.cells != row.cells)
        };
        let body: Vec<_> = (start..sheet.rows.len()).filter(is_entry).collect();
        if body.is_empty() {
            return Err(SheetRefused::SheetEmpty);
        }
        Ok(Self {
            sheet,
            header,
            body,
        })
    }

    pub fn header(&self) -> Option<&Header> {
        self.header.as_ref()
    }

    /// The column that the host chose, counting from 1, or else the only one that can be meant.
    /// Without a header, that is the only one whose cells `look_like_names`.
    pub fn name_column(
        &self,
        chosen: Option<usize>,
        look_like_names: impl Fn(&str) -> bool,
    ) -> Result<usize, SheetRefused> {
        let columns = self.width();
        let candidates = match (chosen, &self.header) {
            (Some(column @ 1..), _) if column <= columns => vec![column - 1],
            (Some(column), _) => return Err(SheetRefused::NoSuchColumn { column, columns }),
            (None, Some(header)) if header.has_names() => header.columns(Field::Name),
            (None, Some(header)) => header.columns(Field::Alias),
            (None, None) if self.used_columns().count() == 1 => self.used_columns().collect(),
            (None, None) => self.columns_of(look_like_names),
        };
        match candidates[..] {
            [column] => Ok(column),
            _ => Err(self.unclear()),
        }
    }

    /// The columns in which most values pass the test.
    pub fn columns_of(&self, test: impl Fn(&str) -> bool) -> Vec<usize> {
        let passes = |&column: &usize| {
            2 * self.values(column).filter(|cell| test(cell)).count() > self.values(column).count()
        };
        (0..self.width()).filter(passes).collect()
    }

    /// Like [`Sheet::spanning`], and empty where the list has no such column.
    pub fn spanning<'a>(&'a self, row: &'a Row, column: Option<usize>) -> &'a str {
        column.map_or("", |column| self.sheet.spanning(row, column))
    }

    /// Makes an entry of each row for which `entry` gives one, from the columns in `read`.
    pub fn entries<T>(
        &self,
        read: &[usize],
        entry: impl Fn(&Row) -> Result<Option<T>, SheetRefused>,
    ) -> Result<(Vec<T>, LeftOut), SheetRefused> {
        let (mut entries, mut skipped) = (Vec::new(), self.sheet.skipped.clone());
        for (index, row) in self.sheet.rows.iter().enumerate() {
            if self.body.binary_search(&index).is_ok()
                && let Some(entry) = entry(row)?
            {
                entries.push(entry);
            } else if self.header().is_none_or(|header| header.index != index) {
                skipped.push(row.excerpt());
            }
        }
        if entries.is_empty() {
            return Err(SheetRefused::SheetEmpty);
        }
        let label = |column| {
            let letter = || rust_xlsxwriter::utility::column_number_to_name(column as u16);
            self.heading(column).unwrap_or_else(letter)
        };
        let unread = self.used_columns().filter(|column| !read.contains(column));
        let ignored = unread.map(label).collect();
        Ok((entries, LeftOut { ignored, skipped }))
    }

    fn unclear(&self) -> SheetRefused {
        let sample = |column| ColumnSample {
            column: column + 1,
            heading: self.heading(column),
            samples: self.values(column).take(3).map(excerpt).collect(),
        };
        let columns = self.used_columns().map(sample).collect();
        SheetRefused::NameColumnUnclear { columns }
    }

    fn heading(&self, column: usize) -> Option<String> {
        let heading = self.sheet.rows[self.header()?.index].cell(column);
        (!heading.is_empty()).then(|| excerpt(heading))
    }

    fn values(&self, column: usize) -> impl Iterator<Item = &str> {
        let cells = self.rows().map(move |row| row.cell(column));
        cells.filter(|cell| !cell.is_empty())
    }

    fn used_columns(&self) -> impl Iterator<Item = usize> {
        (0..self.width()).filter(|&column| self.values(column).next().is_some())
    }

    fn width(&self) -> usize {
        self.rows().map(|row| row.cells.len()).max().unwrap_or(0)
    }

    fn rows(&self) -> impl Iterator<Item = &Row> {
        self.body.iter().map(|&index| &self.sheet.rows[index])
    }
}
