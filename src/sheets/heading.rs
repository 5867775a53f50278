//! Recognises the headings of columns, and the row that holds them.

use enkai_games::party::fold;

use super::sheet::Row;

/// How many rows of titles and notes may stand above a header.
pub const HEADER_WITHIN_ROWS: usize = 50;

/// What a column holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Name,
    /// Serves as the name where no column is headed as one: "Guest", ニックネーム.
    Alias,
    /// The part of a split name that is written first: 姓, but also "First name".
    Front,
    Back,
    Reading,
    FrontReading,
    BackReading,
    Group,
    Quantity,
    Rank,
    /// Of no use, except as a sign that its row is a header.
    Other,
}

/// The headings of one kind of list. Where two columns hold one field, the earlier word wins.
pub struct Vocabulary(Vec<(Field, String)>);

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Heading {
    pub field: Field,
    /// Its place in the vocabulary.
    word: usize,
}

pub struct Header {
    /// Its index among the rows.
    pub index: usize,
    headings: Vec<Option<Heading>>,
}

impl Vocabulary {
    /// Takes each field with its headings, parted by commas.
    pub fn new(fields: &[(Field, &str)]) -> Self {
        let words = fields
            .iter()
            .flat_map(|&(field, words)| words.split(',').map(move |word| (field, key(word))));
        Self(words.collect())
    }

    /// Knows "氏名（カナ）" as a whole, and "Name (required)" by what precedes the remark.
    pub fn heading(&self, cell: &str) -> Option<Heading> {
        const LONGEST_BYTES: usize = 120;
        let known = |text| {
            let key = key(text);
            let word = self.0.iter().position(|(_, word)| *word == key)?;
            let field = self.0[word].0;
            Some(Heading { field, word })
        };
        let cell = Some(cell).filter(|cell| cell.len() <= LONGEST_BYTES)?;
        known(cell).or_else(|| {
            let open = cell
                .trim_end_matches([' ', '*'])
                .strip_suffix([')', '）', ']', '】'])?;
            known(open.rsplit_once(['(', '（', '[', '【'])?.0)
        })
    }

    /// The row that reads best as a header. Of two that read alike the first wins, unless the
    /// second follows at once, as it does under a title such as "Names".
    pub fn header(&self, rows: &[Row]) -> Option<Header> {
        let mut best: Option<Header> = None;
        let mut widest = 0;
        for (index, row) in rows.iter().enumerate().take(HEADER_WITHIN_ROWS) {
            let headings = row.cells.iter().map(|cell| self.heading(cell)).collect();
            let header = Header { index, headings };
            let width = row.filled().count();
            let better = best.as_ref().is_none_or(|best| {
                (header.merit(), index == best.index + 1) > (best.merit(), false)
            });
            if better && header.is_credible(width > widest) {
                best = Some(header);
            }
            widest = widest.max(width);
        }
        best
    }
}

impl Header {
    /// The columns that hold `field`, best first.
    pub fn columns(&self, field: Field) -> Vec<usize> {
        let holds = |&column: &usize| self.headings[column].is_some_and(|h| h.field == field);
        let mut columns: Vec<_> = (0..self.headings.len()).filter(holds).collect();
        columns.sort_by_key(|&column| self.headings[column].map(|heading| heading.word));
        columns
    }

    /// The best column for `field`. Where lists stand side by side, it is the one in the same
    /// list as the names.
    pub fn column_beside(&self, field: Field, names: usize) -> Option<usize> {
        let heading = |column| self.headings.get(column).copied().flatten();
        let alike = |other| move |&column: &usize| heading(column) == heading(other);
        let list = heading(names).map_or(0, |_| (0..names).filter(alike(names)).count());
        let columns = self.columns(field);
        let best = *columns.first()?;
        Some(
            columns
                .into_iter()
                .filter(alike(best))
                .nth(list)
                .unwrap_or(best),
        )
    }

    pub fn has_names(&self) -> bool {
        self.has(Field::Name) || self.has(Field::Front) && self.has(Field::Back)
    }

    /// Greater is better.
    pub fn merit(&self) -> (bool, usize) {
        let known = self.headings.iter().flatten().count();
        (self.has_names(), known)
    }

    fn has(&self, field: Field) -> bool {
        self.headings.iter().flatten().any(|h| h.field == field)
    }

    /// One stray word proves little: a list may hold a "Guest", or somebody called かな or めい.
    fn is_credible(&self, starts_table: bool) -> bool {
        use Field::{BackReading, FrontReading, Reading};
        let fields = self.headings.iter().flatten().map(|heading| heading.field);
        let telling = fields.filter(|field| !matches!(field, Reading | FrontReading | BackReading));
        self.has_names() || telling.count() >= if starts_table { 1 } else { 2 }
    }
}

/// A heading without its width, case, spaces and ornaments.
fn key(heading: &str) -> String {
    fold(heading).replace(|letter| "()[]【】_-.*?'・■●".contains(letter), "")
}
