//! One agent's connection: a line out, and sometimes a line back in time.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::mpsc::{Receiver, TryRecvError, sync_channel};
use std::thread;
use std::time::Duration;

use serde_json::Value;

/// With its line end. The sample agents' longest sentence has under 200 bytes.
pub const MAX_LINE_BYTES: u64 = 8 * 1024;
/// How many lines that nobody asked for are thrown away before a question.
const BACKLOG: usize = 64;

pub struct Link {
    stream: TcpStream,
    lines: Receiver<String>,
    patience: Duration,
    /// An answer is overdue. When it comes, it must not be taken for that to a later question.
    is_behind: bool,
    is_gone: bool,
}

impl Link {
    pub fn new(stream: TcpStream, patience: Duration) -> io::Result<Self> {
        stream.set_nodelay(true)?;
        stream.set_write_timeout(Some(patience))?;
        let mut reader = BufReader::new(stream.try_clone()?);
        let (sender, lines) = sync_channel(BACKLOG);
        thread::spawn(move || {
            while let Some(line) = read_line(&mut reader)
                && sender.send(line).is_ok()
            {}
        });
        Ok(Self {
            stream,
            lines,
            patience,
            is_behind: false,
            is_gone: false,
        })
    }

    pub fn patience(&self) -> Duration {
        self.patience
    }

    pub fn tell(&mut self, packet: &Value) {
        self.is_gone = self.is_gone
            || self
                .stream
                .write_all(format!("{packet}\n").as_bytes())
                .is_err();
    }

    /// Whether it can be asked something. One that still owes an answer is not waited for again.
    pub fn is_listening(&mut self) -> bool {
        !self.is_gone() && !self.is_behind
    }

    pub fn is_gone(&mut self) -> bool {
        for _ in 0..BACKLOG {
            match self.lines.try_recv() {
                Ok(_) => self.is_behind = false,
                Err(cause) => {
                    self.is_gone |= cause == TryRecvError::Disconnected;
                    break;
                }
            }
        }
        self.is_gone
    }

    pub fn ask(&mut self, packet: &Value) -> Option<String> {
        self.tell(packet);
        let answer = self.lines.recv_timeout(self.patience).ok();
        self.is_behind = answer.is_none();
        answer
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.stream.shutdown(Shutdown::Both).ok();
    }
}

/// A line that is too long reads as an empty one. `None` at the end of the stream.
fn read_line(reader: &mut impl BufRead) -> Option<String> {
    let mut line = Vec::new();
    reader
        .take(MAX_LINE_BYTES)
        .read_until(b'\n', &mut line)
        .ok()?;
    if line.ends_with(b"\n") {
        return Some(String::from_utf8_lossy(&line).trim().to_owned());
    }
    (reader.skip_until(b'\n').ok()? > 0).then(String::new)
}
