//! The log in one SQLite file, for a server on its own.

mod erase;
mod open;

use std::fs::File;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use async_trait::async_trait;
use futures_util::stream::BoxStream;
use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};
use tokio::sync::Mutex;

pub use open::OpenError;

use super::{Log, LogError, PROBE_BYTES, Page, Result, Series, failed};
use erase::Erasure;

/// Whether room `?1` is stored, and not being erased.
const IS_STORED: &str = "
    EXISTS (SELECT 1 FROM entries WHERE room = ?1) AND ?1 NOT IN deletions";

pub struct Sqlite {
    /// Reading a long history or a photo never holds up a move.
    reader: Shared,
    writer: Shared,
    /// Keeps a second server out of the folder. The system releases it however this one ends.
    _lock: File,
}

/// A connection that its users get in the order in which they asked.
struct Shared(Arc<Mutex<Connection>>);

impl Shared {
    fn new(connection: Connection) -> Self {
        Self(Arc::new(Mutex::new(connection)))
    }

    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T> {
        let mut connection = self.0.clone().lock_owned().await;
        let done = tokio::task::spawn_blocking(move || work(&mut connection)).await;
        done.map_err(failed)?.map_err(failed)
    }
}

impl Sqlite {
    pub fn open(folder: &Path) -> std::result::Result<Self, OpenError> {
        let lock = open::lock(folder)?;
        let (writer, reader) = open::connect(&folder.join("enkai.db"))?;
        Ok(Self {
            reader: Shared::new(reader),
            writer: Shared::new(writer),
            _lock: lock,
        })
    }
}

fn table(series: Series) -> &'static str {
    match series {
        Series::Entries => "entries",
        Series::Outline => "outlines",
    }
}

#[async_trait]
impl Log for Sqlite {
    async fn append(&self, room: &str, to: Series, position: u64, entry: Vec<u8>) -> Result<()> {
        const STAMP: &str = "
            INSERT INTO last_writes VALUES (?, unixepoch('subsec'))
            ON CONFLICT DO UPDATE SET at = excluded.at";
        let may_write = match to {
            Series::Entries => "?1 NOT IN deletions",
            Series::Outline => IS_STORED,
        };
        let table = table(to);
        let is_next = format!(
            "SELECT 1 WHERE {may_write}
             AND ?2 = (SELECT coalesce(max(position) + 1, 0) FROM {table} WHERE room = ?1)"
        );
        // An insert that read its own table would first copy the entry into a temporary one.
        let insert = format!("INSERT INTO {table} VALUES (?, ?, ?)");
        let (room, position) = (room.to_owned(), position as i64);
        let appended = self.writer.run(move |db| {
            let both = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let is_new = both.prepare_cached(&is_next)?.exists((&room, position))?;
            if is_new {
                both.prepare_cached(&insert)?
                    .execute((&room, position, entry))?;
            }
            if is_new && to == Series::Entries {
                both.prepare_cached(STAMP)?.execute([&room])?;
            }
            both.commit().map(|()| is_new)
        });
        appended.await?.then_some(()).ok_or(LogError::Conflict)
    }

    async fn read(&self, room: &str, series: Series, position: u64) -> Result<Page> {
        let read = format!(
            "SELECT position, CAST(entry AS BLOB) FROM {}
             WHERE room = ? AND position >= ? ORDER BY position",
            table(series)
        );
        let room = room.to_owned();
        let found = self.reader.run(move |db| {
            let both = db.transaction()?;
            let is_stored = format!("SELECT 1 WHERE {IS_STORED}");
            if !both.prepare_cached(&is_stored)?.exists([&room])? {
                return Ok(None);
            }
            let mut read = both.prepare_cached(&read)?;
            let mut rows = read.query(params![room, position as i64])?;
            let mut page = Page::starting_at(position);
            while !page.is_full()
                && let Some(row) = rows.next()?
            {
                page.push(row.get::<_, i64>(0)? as u64, row.get(1)?);
            }
            Ok(Some(page))
        });
        found.await?.ok_or(LogError::NoRoom)
    }

    async fn rooms(&self) -> Result<Vec<String>> {
        const ROOMS: &str = "SELECT DISTINCT room FROM entries EXCEPT SELECT room FROM deletions";
        let rooms = |db: &mut Connection| {
            db.prepare(ROOMS)?
                .query_map([], |row| row.get(0))?
                .collect()
        };
        self.reader.run(rooms).await
    }

    /// Format 1 kept no such time, so its rooms count from when they are first asked about.
    async fn written_at(&self, room: &str) -> Result<SystemTime> {
        const GET: &str = "SELECT at FROM last_writes WHERE room = ?";
        let stamp = format!(
            "INSERT OR IGNORE INTO last_writes SELECT ?1, unixepoch('subsec') WHERE {IS_STORED}"
        );
        let room = room.to_owned();
        let seconds = self.writer.run(move |db| {
            db.execute(&stamp, [&room])?;
            db.query_row(GET, [&room], |row| row.get(0)).optional()
        });
        let seconds = seconds.await?.ok_or(LogError::NoRoom)?;
        Ok(SystemTime::UNIX_EPOCH + Duration::try_from_secs_f64(seconds).map_err(failed)?)
    }

    async fn delete(&self, room: &str) -> Result<()> {
        let room = room.to_owned();
        self.writer.run(move |db| erase::mark(db, &room)).await
    }

    /// Moves get their turn between two steps.
    async fn tidy(&self) -> Result<()> {
        loop {
            // A reader of our own would keep the write-ahead log from being emptied.
            let _no_reading = self.reader.0.lock().await;
            if self.writer.run(erase::step).await? != Erasure::Unfinished {
                return Ok(());
            }
        }
    }

    async fn put_blob(&self, room: &str, id: &str, blob: Vec<u8>) -> Result<()> {
        let put = format!("INSERT OR IGNORE INTO photos SELECT ?1, ?2, ?3 WHERE {IS_STORED}");
        let row = (room.to_owned(), id.to_owned(), blob);
        self.writer
            .run(move |db| db.execute(&put, row).map(drop))
            .await
    }

    async fn blob(&self, room: &str, id: &str) -> Result<Option<Vec<u8>>> {
        const GET: &str = "SELECT photo FROM photos WHERE room = ? AND id = ?";
        let key = (room.to_owned(), id.to_owned());
        let blob = |db: &mut Connection| db.query_row(GET, key, |row| row.get(0)).optional();
        self.reader.run(blob).await
    }

    async fn delete_blob(&self, room: &str, id: &str) -> Result<()> {
        const DELETE: &str = "DELETE FROM photos WHERE room = ? AND id = ?";
        let key = (room.to_owned(), id.to_owned());
        let delete = |db: &mut Connection| db.execute(DELETE, key).map(drop);
        self.writer.run(delete).await
    }

    async fn probe(&self) -> Result<()> {
        const PROBE: &str = "INSERT OR REPLACE INTO probe (rowid, bytes) VALUES (1, randomblob(?))";
        let probe = |db: &mut Connection| db.execute(PROBE, [PROBE_BYTES as i64]).map(drop);
        self.writer.run(probe).await
    }

    async fn bytes(&self) -> Result<u64> {
        const USED: &str = "
            SELECT (page_count - freelist_count) * page_size
            FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
        let used = |db: &mut Connection| db.query_row(USED, [], |row| row.get::<_, i64>(0));
        Ok(self.reader.run(used).await? as u64)
    }

    fn follow(&self, _room: &str) -> Option<BoxStream<'static, ()>> {
        None
    }
}
