//! `live.sqlite`, with a row for each game, and one for the event.

use std::fs::{self, File, TryLockError};
use std::path::Path;

use anyhow::{Context, anyhow, bail, ensure};
use rusqlite::{Connection, OpenFlags, OptionalExtension, params};
use serde::de::DeserializeOwned;

use super::event::Event;
use super::game::LiveGame;
use super::room::Time;
use crate::files::text_file::plain_cause;
use crate::live::GameId;

const FILE_NAME: &str = "live.sqlite";
const LOCK_NAME: &str = ".live-lock";
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"Laml");
const VERSION: i32 = 1;
const SCHEMA: &str = "CREATE TABLE games (
    id TEXT PRIMARY KEY,
    changed INTEGER NOT NULL, -- seconds since 1970
    is_over INTEGER NOT NULL,
    game TEXT NOT NULL, -- JSON
    in_event INTEGER NOT NULL
) STRICT;
CREATE TABLE event (event TEXT NOT NULL) STRICT -- JSON, in at most one row";

pub enum Write<'a> {
    Put(&'a LiveGame),
    Delete(&'a GameId),
    Event(&'a Event),
}

pub struct Database {
    connection: Connection,
    /// Two servers would each announce games that the other overwrites.
    _lock: Option<File>,
}

impl Database {
    /// Makes the folder and the database if need be. One that is not sound is left alone.
    pub fn open(folder: &Path) -> anyhow::Result<Self> {
        let (file, way_out) = (
            folder.join(FILE_NAME),
            "choose another folder with --data-dir",
        );
        let lock = fs::create_dir_all(folder).and_then(|()| File::create(folder.join(LOCK_NAME)));
        let lock = lock.map_err(|error| {
            let (folder, cause) = (folder.display(), plain_cause(&error));
            anyhow!("cannot write in {folder} ({cause}); {way_out}")
        })?;
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            bail!(
                "another server is using {}; stop it, or {way_out}",
                file.display()
            );
        }
        if file.exists() {
            check(&file)
                .map_err(|cause| anyhow!("{} is left as it is: {cause}", file.display()))?;
        }
        let opened = Connection::open(&file).and_then(|it| Self::on(it, Some(lock)));
        opened.map_err(|cause| anyhow!("cannot open {} ({cause}); {way_out}", file.display()))
    }

    pub(super) fn on(mut connection: Connection, lock: Option<File>) -> rusqlite::Result<Self> {
        // With FULL, a commit outlasts a power cut. macOS also needs fullfsync for that.
        let settings =
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON";
        connection.execute_batch(settings)?;
        // Or a deleted name would stay in the file's free space.
        connection.pragma_update(None, "secure_delete", true)?;
        if number(&connection, "user_version")? == 0 {
            let transaction = connection.transaction()?;
            transaction.execute_batch(SCHEMA)?;
            transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
            transaction.pragma_update(None, "user_version", VERSION)?;
            transaction.commit()?;
        }
        Ok(Self {
            connection,
            _lock: lock,
        })
    }

    /// With the time of its last change.
    pub fn load(&self, id: &GameId) -> anyhow::Result<Option<(LiveGame, Time)>> {
        let query = "SELECT game, changed FROM games WHERE id = ?";
        let mut statement = self.connection.prepare_cached(query)?;
        let row = statement.query_row([id.as_str()], |row| <(String, i64)>::try_from(row));
        let Some((json, changed)) = row.optional()? else {
            return Ok(None);
        };
        let game = serde_json::from_str(&json).context("the game's row is damaged")?;
        Ok(Some((game, Time::from_secs(changed.unsigned_abs()))))
    }

    /// With its games, the oldest first.
    pub fn load_event(&self) -> anyhow::Result<Option<(Event, Vec<LiveGame>)>> {
        let mut parsed = (self.rows("SELECT event FROM event")?).into_iter();
        let games = "SELECT game FROM games WHERE in_event ORDER BY rowid";
        (parsed.next().map(|event| Ok((event, self.rows(games)?)))).transpose()
    }

    fn rows<T: DeserializeOwned>(&self, query: &str) -> anyhow::Result<Vec<T>> {
        let mut statement = self.connection.prepare(query)?;
        let rows = statement.query_map([], |row| row.get::<_, String>(0))?;
        rows.map(|json| serde_json::from_str(&json?).context("a row is damaged"))
            .collect()
    }

    /// The log of recent writes still holds what they replaced.
    pub fn empty_the_log(&self) -> rusqlite::Result<()> {
        (self.connection).query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()))
    }

    /// All of them or none, in one transaction, as the disk takes as long for one as for many.
    pub fn commit<'a>(
        &mut self,
        writes: impl Iterator<Item = Write<'a>>,
        now: Time,
    ) -> anyhow::Result<()> {
        let put = "INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5)
            ON CONFLICT DO UPDATE SET changed = ?2, is_over = ?3, game = ?4";
        let transaction = self.connection.transaction()?;
        for write in writes {
            match write {
                Write::Put(game) => {
                    let (id, json) = (game.id().as_str(), serde_json::to_string(game)?);
                    let (changed, in_event) = (now.as_secs() as i64, game.players().is_some());
                    let row = params![id, changed, game.is_over(), json, in_event];
                    transaction.prepare_cached(put)?.execute(row)?
                }
                Write::Delete(id) => {
                    transaction.execute("DELETE FROM games WHERE id = ?", [id.as_str()])?
                }
                Write::Event(event) => {
                    let put = "REPLACE INTO event (rowid, event) VALUES (1, ?)";
                    transaction.execute(put, [serde_json::to_string(event)?])?
                }
            };
        }
        Ok(transaction.commit()?)
    }

    pub fn delete_unchanged_since(&self, time: Time) -> rusqlite::Result<usize> {
        let query = "DELETE FROM games WHERE changed < ? AND NOT in_event";
        self.connection.execute(query, [time.as_secs() as i64])
    }

    pub fn count_open_games(&self) -> rusqlite::Result<usize> {
        let query = "SELECT count(*) FROM games WHERE NOT is_over";
        let count: u32 = self.connection.query_row(query, [], |row| row.get(0))?;
        Ok(count as usize)
    }
}

fn number(connection: &Connection, pragma: &str) -> rusqlite::Result<i32> {
    connection.pragma_query_value(None, pragma, |row| row.get(0))
}

fn check(file: &Path) -> anyhow::Result<()> {
    let damaged = |cause: &dyn ToString| {
        let cause = cause.to_string().replace('\n', " ");
        anyhow!("it is damaged ({cause:.200}); restore a backup, or move it away to begin anew")
    };
    let read = || -> rusqlite::Result<(i32, i32, i32, String)> {
        let it = Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        Ok((
            number(&it, "application_id")?,
            number(&it, "user_version")?,
            number(&it, "schema_version")?,
            it.pragma_query_value(None, "quick_check", |row| row.get(0))?,
        ))
    };
    let (application, version, schema_changes, verdict) = read().map_err(|it| damaged(&it))?;
    ensure!(
        version <= VERSION,
        "it is of version {version}, which is newer than this program's {VERSION}; update Lamlameta"
    );
    ensure!(
        application == APPLICATION_ID || (version, schema_changes) == (0, 0),
        "it is another program's database; move it away"
    );
    ensure!(verdict == "ok", damaged(&verdict));
    Ok(())
}
