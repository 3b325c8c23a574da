//! A PostgreSQL database, which several servers may share.

use std::fmt;
use std::time::{Duration, Instant};

use sqlx::any::AnyConnectOptions;
use sqlx::postgres::PgConnectOptions;
use sqlx::{AnyConnection, AnyPool, Connection};
use tokio::time::timeout;

use super::{Access, Location, Store, clock, migrations, pool};
use crate::games::{self, Journal, Role};
use crate::servers::Outbox;
use crate::{Error, Result};

const READERS: u32 = 6;
const WRITERS: u32 = 3;
/// One writes while the other is checked and put back.
const JOURNAL_CONNECTIONS: u32 = 2;
const FIRST_CONNECTION_TIME: Duration = Duration::from_secs(10);
const CONNECTION_TIME: Duration = Duration::from_secs(4);
/// A connection that has rested for this long is tried before it is used.
const TRUSTED_REST: Duration = Duration::from_millis(500);

const PGBOUNCER_ADVICE: &str =
    "give PgBouncer `ignore_startup_parameters = extra_float_digits` and `pool_mode = session`";

/// What we rely on, whatever the database's defaults are.
macro_rules! setup {
    ($more:literal) => {
        concat!(
            "SET default_transaction_isolation = 'read committed'; SET client_min_messages = warning;
            SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';",
            $more
        )
    };
}
const PATIENT_SETUP: &str = setup!("");
/// A server that stalls in a transaction loses it, and with it the locks that the others are waiting for.
const SERVER_SETUP: &str =
    setup!("SET idle_in_transaction_session_timeout = '3s'; SET lock_timeout = '10s'");

const PARAMETERS: &[&str] = &[
    "host",
    "hostaddr",
    "port",
    "dbname",
    "user",
    "password",
    "sslmode",
    "sslrootcert",
    "sslcert",
    "sslkey",
    "application_name",
    "options",
];

/// Shown without its password and parameters.
#[derive(Clone)]
pub struct PostgresUrl(pub(super) Box<AnyConnectOptions>);

impl PostgresUrl {
    /// No error repeats any of `text`, because a password that is not escaped may end up in any part of it.
    pub(super) fn parse(text: &str) -> Result<Self> {
        let unreadable = || {
            Error::BadUrl(
                "it is not like postgres://USER:PASSWORD@HOST:PORT/NAME, with any of / ? # % in the password escaped"
                    .into(),
            )
        };
        let options: AnyConnectOptions = text.parse().map_err(|_| unreadable())?;
        let url = &options.database_url;
        if url.path().contains('@') || url.fragment().is_some() {
            return Err(unreadable());
        }
        // A misspelt `sslmode` must not pass for no wish at all.
        if url.query_pairs().any(|(name, _)| !PARAMETERS.contains(&name.as_ref())) {
            return Err(Error::BadUrl(format!("its parameters may be {}", PARAMETERS.join(", "))));
        }
        let url = Self(Box::new(options));
        url.native().map(|_| url)
    }

    pub(crate) fn native(&self) -> Result<PgConnectOptions> {
        PgConnectOptions::try_from(&*self.0).map_err(|_| {
            Error::BadUrl("its port, hostaddr or sslmode has an impossible value".into())
        })
    }
}

impl fmt::Display for PostgresUrl {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut url = self.0.database_url.clone();
        // This fails only for a URL that cannot have one.
        let _ = url.set_password(None);
        url.set_query(None);
        formatter.write_str(url.as_str())
    }
}

impl fmt::Debug for PostgresUrl {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

pub(super) async fn open(location: &Location, url: &PostgresUrl, access: Access) -> Result<Store> {
    let mut connection = connect(location).await?;
    let prepared = prepare(&mut connection, location).await;
    drop(connection.close().await);
    prepared?;

    let options = location.options()?;
    let connections = |count, setup| {
        pool(count, setup)
            .idle_timeout(None)
            .acquire_timeout(CONNECTION_TIME)
            .acquire_slow_threshold(Duration::MAX)
            .before_acquire(|connection, rest| {
                Box::pin(async move {
                    Ok(rest.idle_for < TRUSTED_REST
                        || matches!(
                            timeout(CONNECTION_TIME / 2, connection.ping()).await,
                            Ok(Ok(()))
                        ))
                })
            })
            .connect_lazy_with(options.clone())
    };
    let serves = access == Access::Server;
    let setup = if serves { SERVER_SETUP } else { PATIENT_SETUP };
    let role = if serves { Role::Peer(Outbox::new(url.clone())) } else { Role::Tool };
    let (readers, writer) = (connections(READERS, PATIENT_SETUP), connections(WRITERS, setup));
    if serves {
        tokio::join!(fill(&readers), fill(&writer));
    }
    let journal = Journal::start(connections(JOURNAL_CONNECTIONS, setup), role)?;
    Ok(Store { readers, writer, journal, lock: None, watch: None })
}

/// Logging in takes some 800 turns of the scheduler, which on a busy server is longer than a request may wait.
/// The pool's own minimum would not do: after an outage, it holds places while it waits ever longer to try again.
async fn fill(pool: &AnyPool) {
    let mut opened = Vec::new();
    while pool.size() < pool.options().get_max_connections() {
        let Ok(connection) = pool.acquire().await else { return };
        opened.push(connection);
    }
}

/// Not through a pool, which would keep trying and then say only that it had timed out.
pub(crate) async fn connect(location: &Location) -> Result<AnyConnection> {
    let refused = |cause: String| Error::NoConnection { to: location.to_string(), cause };
    match timeout(FIRST_CONNECTION_TIME, AnyConnection::connect_with(&location.options()?)).await {
        Ok(Ok(connection)) => Ok(connection),
        // The driver always sends it, and cannot be told otherwise through a URL.
        Ok(Err(sqlx::Error::Database(cause))) if cause.message().contains("extra_float_digits") => {
            Err(refused(format!("{}; {PGBOUNCER_ADVICE}", cause.message())))
        }
        Ok(Err(sqlx::Error::Database(cause))) => Err(refused(cause.message().to_owned())),
        Ok(Err(sqlx::Error::Io(cause))) => Err(refused(cause.to_string())),
        Ok(Err(cause)) => Err(refused(cause.to_string())),
        Err(_) => Err(refused("there was no answer".into())),
    }
}

pub(crate) async fn check_encoding(connection: &mut AnyConnection) -> Result<()> {
    let query = sqlx::query_scalar("SELECT current_setting('server_encoding')");
    let encoding: String = query.fetch_one(connection).await?;
    if encoding == "UTF8" { Ok(()) } else { Err(Error::Encoding(encoding)) }
}

async fn prepare(connection: &mut AnyConnection, location: &Location) -> Result<()> {
    check_encoding(connection).await?;
    let (sql, asked) = (concat!("SELECT ", clock::database_time!()), Instant::now());
    let time = sqlx::query_scalar(sql).fetch_one(&mut *connection).await?;
    clock::set(time, asked.elapsed());
    let begin = "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL client_min_messages = warning;
        SET LOCAL idle_in_transaction_session_timeout = '10s'";
    let mut transaction = connection.begin_with(begin).await?;
    migrations::check(&mut transaction, location).await?;
    migrations::apply_those(&mut transaction, |_| true).await?;
    games::recover(&mut transaction).await?;
    Ok(transaction.commit().await?)
}

#[cfg(test)]
#[allow(dead_code)]
#[path = "../../tests/postgres/mod.rs"]
mod scratch;

#[cfg(test)]
#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_server_that_stalls_in_a_transaction_loses_its_locks() -> Result<()> {
    let url = scratch::new_database().expect("PostgreSQL is running");
    let location = Location::from_url(&url)?;
    let stalled = Store::open(&location, Access::Server).await?;
    let other = Store::open(&location, Access::Tool).await?;
    let id = crate::UserId(1);
    let user = crate::NewUser { id, name: "Ada", password_hash: None, guest: false, admin: false };
    other.add_user(user).await?;
    let mut transaction = stalled.begin().await?;
    super::lock_users(&mut transaction, &[id]).await?;
    timeout(Duration::from_secs(120), other.set_admin(id, true)).await??;
    assert!(matches!(transaction.commit().await.map_err(Error::from), Err(Error::Unreachable(_))));
    Ok(())
}

#[cfg(test)]
#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_server_logs_in_before_it_gets_busy() -> Result<()> {
    let url = scratch::new_database().expect("PostgreSQL is running");
    let store = Store::open(&Location::from_url(&url)?, Access::Server).await?;
    assert_eq!((store.readers.size(), store.writer.size()), (READERS, WRITERS));
    Ok(())
}
