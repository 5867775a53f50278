//! Results on standard output: for people, or as JSON.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use serde::Serialize;

#[derive(Clone, Copy, clap::Args)]
pub struct Report {
    /// Print results, or the server's log, as JSON
    #[arg(long, global = true)]
    json: bool,
}

impl Report {
    pub fn is_json(self) -> bool {
        self.json
    }

    /// Prints one result and a line end. A reader that has seen enough, such as `head`, is no error.
    pub fn print(self, result: &(impl Serialize + Display)) -> anyhow::Result<()> {
        let text = if self.json {
            serde_json::to_string(result)?
        } else {
            result.to_string()
        };
        match writeln!(io::stdout(), "{}", text.trim_end()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            written => Ok(written?),
        }
    }
}
