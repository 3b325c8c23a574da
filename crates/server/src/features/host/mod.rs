//! Running a server without a command line: its first administrator, opening it to the room, and backups.

pub mod backups;
mod local_name;
pub mod owner;
pub mod room;

use std::net::{IpAddr, SocketAddr};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tabiya_store::Location;

use self::backups::{Backups, Restored};
use self::owner::Owner;
use self::room::Room;
use crate::Result;
use crate::platform::http::{Front, Routes};
use crate::platform::{Platform, builds_on_platform};

/// What a server needs to know when it is run for others.
#[derive(Clone, Default)]
pub struct Hosting {
    pub front: Front,
    /// Metrics have an address of their own, so that no proxy passes them on by mistake.
    pub metrics: Option<SocketAddr>,
    /// The one address that the switch opens. Otherwise it opens all that the computer has.
    pub room_address: Option<IpAddr>,
    /// How many daily backups are kept. With 0 none is made.
    pub daily_backups: usize,
    /// How it went, if this start follows a restore.
    pub restored: Option<Restored>,
}

#[derive(Clone)]
pub struct Host {
    platform: Platform,
    pub owner: Arc<Owner>,
    room: Arc<Room>,
    /// PostgreSQL has no folder to keep them in.
    backups: Option<Arc<Backups>>,
}

builds_on_platform!(Host);

impl Host {
    pub fn new(
        platform: Platform,
        address: SocketAddr,
        database: &Location,
        hosting: &Hosting,
    ) -> Result<Self> {
        Ok(Self {
            owner: Arc::new(Owner::new()?),
            room: Arc::new(Room::new(&platform, address, database.file(), hosting)),
            backups: database.file().map(|file| Arc::new(Backups::new(file, hosting))),
            platform,
        })
    }
}

pub fn routes() -> Routes<Host> {
    owner::routes().merge(room::routes()).merge(backups::routes()).run_to_end()
}

/// What belongs to this computer and not to the data lies in files such as `tabiya.db.room`.
fn beside(database: &Path, ending: &str) -> PathBuf {
    database.with_added_extension(ending)
}
