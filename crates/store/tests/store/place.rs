//! An empty database of each kind for a test.

use sqlx::{AnyConnection, Connection, Executor};
use tabiya_store::{Access, Location, NewUser, Store, UserId};
use tempfile::TempDir;

use crate::postgres;

pub const ADA: UserId = UserId(1);
pub const BO: UserId = UserId(2);

pub struct Place {
    pub location: Location,
    pub url: String,
    _folder: Option<TempDir>,
}

pub fn places() -> impl Iterator<Item = Place> {
    let folder = TempDir::new().unwrap();
    let url = format!("sqlite:{}/tabiya.db?mode=rwc", folder.path().display());
    let file = Place { location: Location::from_url(&url).unwrap(), url, _folder: Some(folder) };
    std::iter::once(file).chain(shared_place())
}

pub fn shared_place() -> Option<Place> {
    let url = postgres::new_database()?;
    Some(Place { location: Location::from_url(&url).unwrap(), url, _folder: None })
}

impl Place {
    pub async fn open(&self) -> Store {
        Store::open(&self.location, Access::Server).await.unwrap()
    }

    /// Two servers' stores, which on SQLite are one, with the accounts of Ada and Bo.
    pub async fn open_two(&self) -> [Store; 2] {
        let store = self.open().await;
        add_user(&store, ADA, "Ada").await;
        add_user(&store, BO, "Bo").await;
        let second = if store.is_shared() { self.open().await } else { store.clone() };
        [store, second]
    }

    pub async fn connect(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        AnyConnection::connect(&self.url).await.unwrap()
    }

    pub async fn tamper(&self, sql: &'static str) {
        let mut connection = self.connect().await;
        connection.execute(sql).await.unwrap();
        connection.close().await.unwrap();
    }
}

pub async fn add_user(store: &Store, id: UserId, name: &str) {
    let user = NewUser { id, name, password_hash: None, guest: false, admin: false };
    store.add_user(user).await.unwrap();
}
