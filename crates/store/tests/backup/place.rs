//! Databases to copy from and to.

use std::path::Path;

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};
use tabiya_store::{Access, Location, Store, backup};
use tempfile::TempDir;

use crate::postgres;

/// More events than one batch, and the values that a careless copy would change.
const ROWS: &str = r#"
    INSERT INTO users (id, name, name_key, password_hash, guest, admin, created_at) VALUES
        (9223372036854775807, 'Ada', 'ada', NULL, 0, 1, -1), (2, '007', '1e3', '', 0, 0, 0);
    INSERT INTO user_values VALUES (2, 'it''s "♞"', '\n $1 ?
 ');
    INSERT INTO ratings VALUES (2, 'blitz', 1500, 0.1, 1.0000000000000002, 0, 1, 1);
    UPDATE settings SET chat = 0;
    INSERT INTO events WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 450)
        SELECT 'game0001', n, 'event' FROM up"#;

/// A place for a database, and a way to it that passes the store by.
pub struct Place {
    url: String,
    pub location: Location,
    pub folder: TempDir,
}

impl Place {
    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        let url = format!("sqlite:{}/tabiya.db", folder.path().display());
        Self { location: Location::from_url(&url).unwrap(), url, folder }
    }

    fn postgres() -> Option<Self> {
        let url = postgres::new_database()?;
        Some(Self { location: Location::from_url(&url).unwrap(), url, ..Self::sqlite() })
    }

    pub fn each() -> impl Iterator<Item = Self> {
        [Self::sqlite()].into_iter().chain(Self::postgres())
    }

    pub async fn filled(self) -> Self {
        Store::open(&self.location, Access::Tool).await.unwrap().close().await;
        self.run(ROWS).await;
        self
    }

    pub fn file(&self) -> &Path {
        self.location.file().unwrap()
    }

    pub async fn backup(&self) -> Self {
        let file = Self::sqlite();
        backup::back_up(&self.location, file.file()).await.unwrap();
        file
    }

    pub async fn connect(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        AnyConnection::connect(&self.url).await.unwrap()
    }

    pub async fn run(&self, sql: &str) {
        let mut connection = self.connect().await;
        connection.execute(AssertSqlSafe(sql)).await.unwrap();
        connection.close().await.unwrap();
    }

    pub async fn count(&self, rows: &str) -> i64 {
        let mut connection = self.connect().await;
        let query = sqlx::query_scalar(AssertSqlSafe(format!("SELECT COUNT(*) FROM {rows}")));
        let count = query.fetch_one(&mut connection).await.unwrap();
        connection.close().await.unwrap();
        count
    }

    pub async fn assert_filled(&self) {
        for (rows, count) in [
            (
                "users WHERE id = 9223372036854775807 AND password_hash IS NULL AND created_at = -1",
                1,
            ),
            ("users WHERE name = '007' AND name_key = '1e3' AND password_hash = ''", 1),
            ("user_values WHERE name = 'it''s \"♞\"' AND length(json) = 9", 1),
            ("ratings WHERE deviation = 0.1 AND volatility > 1", 1),
            ("settings WHERE chat = 0", 1),
            ("settings", 1),
            ("events", 450),
        ] {
            assert_eq!(self.count(rows).await, count, "{rows}");
        }
    }

    pub async fn assert_empty(&self) {
        match self.location {
            Location::Sqlite(_) => assert_eq!(self.folder.path().read_dir().unwrap().count(), 0),
            Location::Postgres(_) => {
                assert_eq!(self.count("pg_tables WHERE schemaname = 'public'").await, 0)
            }
        }
    }
}
