//! `enkai bingo roster`: shows a guest list as a party would read it.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use enkai_games::party::Entry;
use serde::Serialize;

use super::report::Report;
use crate::sheets::{MAX_FILE_BYTES, SheetRefused, read_guests};

#[derive(clap::Args)]
pub struct Roster {
    /// An .xlsx, .csv, .tsv or text file, or - for standard input
    file: PathBuf,
    /// The column that holds the names, counting from 1 [default: by its heading]
    #[arg(long, value_name = "N")]
    column: Option<usize>,
}

impl Roster {
    pub fn run(self, report: Report) -> anyhow::Result<()> {
        let file = || self.file.display().to_string();
        let bytes = contents(&self.file).with_context(file)?;
        let list = read_guests(&bytes, self.column).map_err(|refused| match refused {
            SheetRefused::NameColumnUnclear { .. } => {
                anyhow!("{refused}\nChoose one with --column N, or head the names with \"Name\".")
            }
            _ => refused.into(),
        });
        let list = list.with_context(file)?;
        if !list.left_out.ignored.is_empty() {
            eprintln!("Ignored columns: {:?}", list.left_out.ignored);
        }
        if !list.left_out.skipped.is_empty() {
            eprintln!("Left out: {:?}", list.left_out.skipped);
        }
        report.print(&Guests(list.guests))
    }
}

/// Reads just enough to know that a file is too large.
fn contents(path: &Path) -> io::Result<Vec<u8>> {
    let file: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(path)?),
    };
    let mut bytes = Vec::new();
    file.take(MAX_FILE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[derive(Serialize)]
struct Guests(Vec<Entry>);

impl fmt::Display for Guests {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (number, guest) in (1..).zip(&self.0) {
            write!(out, "{number:>4}  {}", guest.name)?;
            if let Some(reading) = &guest.reading {
                write!(out, " ({reading})")?;
            }
            if let Some(group) = &guest.group {
                write!(out, "  [{group}]")?;
            }
            writeln!(out)?;
        }
        Ok(())
    }
}
