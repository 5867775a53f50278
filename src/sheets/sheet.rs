//! Rows of tidy cells, whatever file they came from, and the limits on their size.

use std::collections::BTreeMap;

use enkai_games::party::{MAX_GUESTS, MAX_NAME_CHARS, Name, tidy};

use super::refusal::{SheetRefused, excerpt};

pub const MAX_FILE_BYTES: usize = 4 << 20;
/// Bounds a workbook once unpacked, and the cells of a sheet in memory.
pub const MAX_UNPACKED_BYTES: usize = 32 << 20;
/// Leaves room for titles, headers and totals round the longest guest list.
const MAX_ROWS: usize = MAX_GUESTS + 1_000;
const MAX_COLUMNS: usize = 256;

pub fn must_fit(bytes: usize, max: usize) -> Result<(), SheetRefused> {
    if bytes > max {
        return Err(SheetRefused::SheetTooLarge { max_mib: max >> 20 });
    }
    Ok(())
}

/// The rows that are not empty, in order.
#[derive(Default)]
pub struct Sheet {
    pub rows: Vec<Row>,
    /// The last row of each cell that is merged downwards, by its column and first row.
    pub merges: BTreeMap<(usize, usize), usize>,
    /// What the reader has already set aside, such as a workbook's other sheets.
    pub skipped: Vec<String>,
    bytes: usize,
}

pub struct Row {
    /// From 1, counting empty rows too.
    pub number: usize,
    pub cells: Vec<String>,
}

impl Sheet {
    /// Sets a cell of the last row, or of a new one.
    pub fn put(&mut self, number: usize, column: usize, typed: &str) -> Result<(), SheetRefused> {
        self.bytes += typed.len();
        must_fit(self.bytes, MAX_UNPACKED_BYTES)?;
        let text = clean(typed);
        if text.is_empty() {
            return Ok(());
        }
        if column >= MAX_COLUMNS {
            return Err(SheetRefused::SheetTooWide { max: MAX_COLUMNS });
        }
        let same_row = self.rows.pop_if(|row| row.number == number);
        let mut cells = same_row.map(|row| row.cells).unwrap_or_default();
        while cells.len() <= column {
            cells.push(String::new());
            self.bytes += size_of::<String>();
        }
        cells[column] = text;
        self.rows.push(Row { number, cells });
        if self.rows.len() > MAX_ROWS {
            return Err(SheetRefused::SheetTooLong { max: MAX_ROWS });
        }
        Ok(())
    }

    /// The cell as the host sees it: one that is merged down several rows belongs to each.
    pub fn spanning<'a>(&'a self, row: &'a Row, column: usize) -> &'a str {
        let mut above = self.merges.range((column, 0)..(column, row.number));
        let merge = above.next_back().filter(|&(_, &last)| row.number <= last);
        let first = merge.and_then(|(&(_, first), _)| {
            let found = self.rows.binary_search_by_key(&first, |row| row.number);
            found.ok().map(|index| &self.rows[index])
        });
        first.unwrap_or(row).cell(column)
    }
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        let cells = self.cells.iter().map(String::as_str);
        cells.filter(|cell| !cell.is_empty())
    }

    pub fn excerpt(&self) -> String {
        excerpt(&self.filled().collect::<Vec<_>>().join(" "))
    }

    /// Holds text from this row to the rules for names, so that a fault is reported with its row.
    pub fn checked(&self, text: &str) -> Result<Option<String>, SheetRefused> {
        let name = Name::optional(Some(text)).map_err(|_| SheetRefused::BadCell {
            row: self.number,
            start: excerpt(text),
            max: MAX_NAME_CHARS,
        })?;
        Ok(name.map(|name| name.to_string()))
    }
}

/// Tidies, and trims the invisible marks that chat apps and web pages put round copied text.
pub fn clean(typed: &str) -> String {
    tidy(typed.trim_matches(|letter: char| {
        letter.is_whitespace()
            || matches!(letter, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
            || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    }))
}
