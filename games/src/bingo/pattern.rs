//! What a card must complete to win.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::grid::{Cells, Grid, Line};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Pattern {
    Line,
    TwoLines,
    Corners,
    /// Both diagonals.
    X,
    Frame,
    Full,
    /// The cells that the host drew, counted row by row from 0.
    Custom {
        cells: Vec<u8>,
    },
}

/// A pattern laid on a grid: a card wins by completing any one of its shapes.
#[derive(Debug, Clone)]
pub struct Goal {
    shapes: Vec<Cells>,
    lines: Vec<Cells>,
    /// Whether the shapes are made of lines, so that a call names them.
    by_lines: bool,
}

impl Goal {
    pub fn new(pattern: &Pattern, grid: Grid) -> Self {
        let (lines, last) = (grid.lines(), grid.size - 1);
        let is_edge = |index| index == 0 || index == last;
        let pairs = |(index, &first): (usize, &Cells)| {
            let earlier = lines[..index].iter();
            earlier.map(move |&second| first.union(second))
        };
        let shapes = match pattern {
            Pattern::Line => lines.clone(),
            Pattern::TwoLines => lines.iter().enumerate().flat_map(pairs).collect(),
            Pattern::Corners => vec![grid.select(|row, column| is_edge(row) && is_edge(column))],
            Pattern::X => vec![grid.select(|row, column| row == column || row + column == last)],
            Pattern::Frame => vec![grid.select(|row, column| is_edge(row) || is_edge(column))],
            Pattern::Full => vec![grid.select(|_, _| true)],
            Pattern::Custom { cells } => {
                vec![grid.select(|row, column| cells.contains(&(row * grid.size + column)))]
            }
        };
        Self {
            by_lines: matches!(pattern, Pattern::Line | Pattern::TwoLines),
            shapes,
            lines,
        }
    }

    pub fn shapes(&self) -> &[Cells] {
        &self.shapes
    }

    /// Every cell that the pattern can use.
    pub fn usable(&self) -> Cells {
        union(self.shapes.iter().copied())
    }

    /// The fewest cells that a card with these marks still needs.
    pub fn missing(&self, marks: Cells) -> u8 {
        self.gaps(marks).map(Cells::len).min().unwrap_or_default()
    }

    pub fn is_met(&self, marks: Cells) -> bool {
        self.gaps(marks).any(Cells::is_empty)
    }

    /// The cells of which any one would complete a shape.
    pub fn awaited(&self, marks: Cells) -> Cells {
        union(self.gaps(marks).filter(|gap| gap.len() == 1))
    }

    /// The cells of the shapes that are complete.
    pub fn completed(&self, marks: Cells) -> Cells {
        let shapes = self.shapes.iter().copied();
        union(shapes.filter(|shape| shape.without(marks).is_empty()))
    }

    /// How many cells of each line are marked, leaving `blanks` out.
    pub fn hits(&self, marks: Cells, blanks: Cells) -> Vec<u8> {
        let hits = |line: &Cells| line.without(blanks).len() - line.without(marks).len();
        self.lines.iter().map(hits).collect()
    }

    /// The lines that pass through `through` and lack exactly `missing` cells.
    pub fn lines(&self, marks: Cells, through: u8, missing: u8) -> Vec<Line> {
        let named = |line: &Cells| {
            self.by_lines && line.has(through) && line.without(marks).len() == missing
        };
        let lines = (0..).zip(&self.lines).filter(|(_, line)| named(line));
        lines.map(|(index, _)| Line(index)).collect()
    }

    /// Whether marking `cell` brought some shape to one cell short, or completed it.
    pub fn is_news(&self, marks: Cells, cell: u8) -> bool {
        let mut shapes = self.shapes.iter();
        shapes.any(|shape| shape.has(cell) && shape.without(marks).len() <= 1)
    }

    /// Whether marking `cell` has changed the cells that are awaited. A new line may lack the same one as an old.
    pub fn awaits_anew(&self, marks: Cells, cell: u8) -> bool {
        self.awaited(marks) != self.awaited(marks.without(Cells::default().with(cell)))
    }

    fn gaps(&self, marks: Cells) -> impl Iterator<Item = Cells> {
        self.shapes.iter().map(move |shape| shape.without(marks))
    }
}

fn union(sets: impl Iterator<Item = Cells>) -> Cells {
    sets.fold(Cells::default(), Cells::union)
}

/// A single scores 1, a double 2, a triple 4 and a quadruple 8.
pub fn score(lines: &[Line]) -> u8 {
    1 << lines.len().saturating_sub(1)
}
