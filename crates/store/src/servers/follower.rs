//! Reading the other servers' news.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use sqlx::postgres::{PgConnectOptions, PgListener, PgPoolOptions};
use sqlx::{ConnectOptions, Connection, Executor, PgConnection};
use tokio::sync::Notify;
use tokio::task::AbortHandle;
use tokio::time::{sleep, timeout};

use super::{CHANNEL, NEWS_LIFE, ServerId};
use crate::database::clock::{self, database_time};
use crate::games::COMMIT_TIME;
use crate::{Error, Result, Store};

const READ_TIME: Duration = Duration::from_secs(4);
/// A listener that hears nothing, not even its own server's beat, has lost its connection.
const LISTENER_SILENCE: Duration = Duration::from_secs(5);
const LISTENER_RETRY: Duration = Duration::from_millis(250);

/// The rows after the given places. A server that has none still gets one, as does the end of the list: a null id.
///
/// A server's rows are committed in order, but not all rows, so there is a place for each server. The recursion finds
/// the servers by one step in the index for each.
const READ: &str = concat!(
    "WITH RECURSIVE servers (id) AS (
        SELECT MAX(server) FROM live_news
        UNION ALL SELECT (SELECT MAX(server) FROM live_news WHERE server < id) FROM servers WHERE id IS NOT NULL)
    SELECT ",
    database_time!(),
    ", id, place, written_at, lines FROM servers LEFT JOIN LATERAL (
        SELECT * FROM live_news WHERE server = id AND id <> $1 AND place > COALESCE($3[array_position($2, id)], 0)
        ORDER BY place OFFSET 0) AS news ON true
    ORDER BY place"
);

/// However small the table was when the plan was made, it will grow.
const SETUP: &str = "SET enable_seqscan = off; SET enable_bitmapscan = off; SET jit = off;
    SET plan_cache_mode = force_generic_plan";

type Row = (i64, Option<i64>, Option<i64>, Option<i64>, Option<String>);

/// The news of one commit.
pub struct MessageBatch {
    pub from: ServerId,
    /// By the database's clock, but never from before the last read, in case that clock has jumped.
    pub age: Duration,
    lines: String,
}

pub struct Follower {
    own: ServerId,
    options: PgConnectOptions,
    connection: Option<PgConnection>,
    /// Each server's last row that has been read.
    places: HashMap<i64, i64>,
    /// The database's time at the last read.
    read_at: i64,
    read_began: Instant,
    /// Where a pause between two reads began that was long enough for news to be deleted.
    gap: Option<i64>,
    listener: AbortHandle,
}

impl MessageBatch {
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.lines.lines().filter(|line| !line.is_empty())
    }
}

impl Store {
    /// Follows the news from now on, and rings `bell` when there may be some. None if there can be no other server.
    pub async fn follow_servers(&self, bell: Arc<Notify>) -> Result<Option<Follower>> {
        let Some(outbox) = self.journal.outbox() else { return Ok(None) };
        let options = outbox.url.native()?.disable_statement_logging();
        let sql = "SELECT server, MAX(place) FROM live_news GROUP BY server";
        let last: Vec<(i64, i64)> = sqlx::query_as(sql).fetch_all(&self.readers).await?;
        Ok(Some(Follower {
            own: outbox.server,
            listener: tokio::spawn(listen(options.clone(), outbox.server, bell)).abort_handle(),
            options,
            connection: None,
            places: last.into_iter().collect(),
            read_at: clock::now(),
            read_began: Instant::now(),
            gap: None,
        }))
    }
}

impl Follower {
    /// What has been committed since the last read, causes before effects. A failed or cancelled read loses nothing.
    pub async fn read(&mut self) -> Result<Vec<MessageBatch>> {
        let began = Instant::now();
        // A connection that the database has dropped is no outage if a new one works.
        let fetch = async {
            match self.fetch().await {
                Err(Error::Unreachable(_)) => self.fetch().await,
                fetched => fetched,
            }
        };
        let rows = timeout(READ_TIME, fetch).await??;
        let oldest = std::mem::replace(&mut self.read_began, began).elapsed();
        self.places.retain(|&known, _| rows.iter().any(|row| row.1 == Some(known)));
        let mut batches = Vec::new();
        for (now, server, place, written_at, lines) in rows {
            // A row is stamped before its commit, so an unread one may be older than the last read.
            let unread_from =
                std::mem::replace(&mut self.read_at, now) - COMMIT_TIME.as_millis() as i64;
            if now - unread_from > NEWS_LIFE.as_millis() as i64 {
                self.gap.get_or_insert(unread_from);
            }
            if let (Some(server), Some(place), Some(at), Some(lines)) =
                (server, place, written_at, lines)
            {
                self.places.insert(server, place);
                let age = Duration::from_millis((now - at).max(0) as u64).min(oldest);
                batches.push(MessageBatch { from: ServerId(server), age, lines });
            }
        }
        Ok(batches)
    }

    /// Whether the reads since the last call may have come too late for some news.
    pub async fn has_missed_news(&mut self) -> Result<bool> {
        let Some(gap) = self.gap else { return Ok(false) };
        let mut connection = timeout(READ_TIME, self.take_connection()).await??;
        let oldest = sqlx::query_scalar("SELECT MIN(written_at) FROM live_news");
        let oldest: Option<i64> = timeout(READ_TIME, oldest.fetch_one(&mut connection)).await??;
        (self.connection, self.gap) = (Some(connection), None);
        Ok(oldest.is_none_or(|oldest| oldest > gap))
    }

    async fn fetch(&mut self) -> Result<Vec<Row>> {
        let mut connection = self.take_connection().await?;
        let (servers, places): (Vec<i64>, Vec<i64>) = self.places.iter().unzip();
        let query = sqlx::query_as(READ).bind(self.own.0).bind(servers).bind(places);
        let asked = Instant::now();
        let rows: Vec<Row> = query.fetch_all(&mut connection).await?;
        if let Some((time, ..)) = rows.first() {
            clock::set(*time, asked.elapsed());
        }
        self.connection = Some(connection);
        Ok(rows)
    }

    /// It is put back only after it has worked.
    async fn take_connection(&mut self) -> Result<PgConnection> {
        if let Some(connection) = self.connection.take() {
            return Ok(connection);
        }
        let mut connection = PgConnection::connect_with(&self.options).await?;
        connection.execute(SETUP).await?;
        Ok(connection)
    }
}

impl Drop for Follower {
    fn drop(&mut self) {
        self.listener.abort();
    }
}

async fn listen(options: PgConnectOptions, own: ServerId, bell: Arc<Notify>) {
    let own = own.0.to_string();
    loop {
        relay(options.clone(), &own, &bell).await;
        sleep(LISTENER_RETRY).await;
    }
}

/// Returns when the connection fails.
async fn relay(options: PgConnectOptions, own: &str, bell: &Notify) -> Option<()> {
    let pool = PgPoolOptions::new().max_connections(1).acquire_timeout(READ_TIME);
    let mut listener = PgListener::connect_with(&pool.connect_lazy_with(options)).await.ok()?;
    listener.eager_reconnect(false);
    timeout(READ_TIME, listener.listen(CHANNEL)).await.ok()?.ok()?;
    loop {
        let notification = timeout(LISTENER_SILENCE, listener.try_recv()).await.ok()?.ok()??;
        if notification.payload() != own {
            bell.notify_one();
        }
    }
}
