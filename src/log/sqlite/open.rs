//! Opens the database, once it is known to be whole, ours and not in use.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use rusqlite::config::DbConfig;

use crate::log::FORMAT;

/// "Enka", which marks the file as ours.
const APPLICATION_ID: i32 = 0x456e_6b61;

/// Format 1 had only the first two tables. `photos` holds every blob.
const SCHEMA: &str = "
    CREATE TABLE IF NOT EXISTS entries (
        room TEXT NOT NULL, position INTEGER NOT NULL, entry BLOB NOT NULL,
        PRIMARY KEY (room, position)
    );
    CREATE TABLE IF NOT EXISTS photos (
        room TEXT NOT NULL, id TEXT NOT NULL, photo BLOB NOT NULL,
        PRIMARY KEY (room, id)
    );
    CREATE TABLE IF NOT EXISTS outlines (
        room TEXT NOT NULL, position INTEGER NOT NULL, entry BLOB NOT NULL,
        PRIMARY KEY (room, position)
    );
    CREATE TABLE IF NOT EXISTS last_writes (room TEXT PRIMARY KEY, at REAL NOT NULL);
    CREATE TABLE IF NOT EXISTS deletions (room TEXT PRIMARY KEY NOT NULL);
    CREATE TABLE IF NOT EXISTS probe (bytes BLOB NOT NULL);";

/// A commit reaches the platter, on macOS too, and what is deleted is overwritten. The writer reads
/// little of what it has written, so it keeps 256 KiB of that and not 2 MB.
const SETTINGS: &str = "
    PRAGMA cache_size = -256;
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA secure_delete = ON;";

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("cannot write to the data folder {0}: {1}; choose another with --data")]
    Unwritable(PathBuf, std::io::Error),
    #[error(
        "another Enkai is already running on {0}; use that one, or choose another folder with --data"
    )]
    InUse(PathBuf),
    #[error("{0} has format {1}, and this release opens up to {FORMAT}; use a newer Enkai")]
    Newer(PathBuf, u32),
    #[error("{0} is not Enkai's database; move it away, or choose another folder with --data")]
    Foreign(PathBuf),
    #[error(
        "{0} is damaged or cannot be opened ({1}); restore a backup, or choose another folder with --data"
    )]
    Damaged(PathBuf, String),
}

pub fn lock(folder: &Path) -> Result<File, OpenError> {
    let unwritable = |error| OpenError::Unwritable(folder.to_owned(), error);
    fs::create_dir_all(folder).map_err(unwritable)?;
    let lock = File::create(folder.join("enkai.lock")).map_err(unwritable)?;
    lock.try_lock().map_err(|error| match error {
        TryLockError::WouldBlock => OpenError::InUse(folder.to_owned()),
        TryLockError::Error(error) => unwritable(error),
    })?;
    Ok(lock)
}

/// A connection to write with and one to read with. It writes nothing to a file that it refuses.
pub fn connect(path: &Path) -> Result<(Connection, Connection), OpenError> {
    const LEAVE_UNTOUCHED: DbConfig = DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
    const INSPECT: &str = "
        SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema), quick_check
        FROM pragma_application_id, pragma_user_version, pragma_quick_check(1)";

    let damaged = |error: rusqlite::Error| OpenError::Damaged(path.to_owned(), error.to_string());
    let connection = Connection::open(path).map_err(damaged)?;
    connection
        .set_db_config(LEAVE_UNTOUCHED, true)
        .map_err(damaged)?;
    let (application, format, tables, health): (i32, u32, u32, String) = connection
        .query_row(INSPECT, [], |row| row.try_into())
        .map_err(damaged)?;
    if format > FORMAT {
        return Err(OpenError::Newer(path.to_owned(), format));
    }
    if health != "ok" {
        return Err(OpenError::Damaged(
            path.to_owned(),
            health.replace('\n', " "),
        ));
    }
    if tables > 0 && application != APPLICATION_ID {
        return Err(OpenError::Foreign(path.to_owned()));
    }
    connection
        .set_db_config(LEAVE_UNTOUCHED, false)
        .map_err(damaged)?;
    connection.execute_batch(SETTINGS).map_err(damaged)?;
    if format < FORMAT {
        let create = format!(
            "BEGIN; {SCHEMA}
             PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT}; COMMIT;"
        );
        connection.execute_batch(&create).map_err(damaged)?;
    }
    Ok((connection, Connection::open(path).map_err(damaged)?))
}
