//! The services that every request may use.

use std::ops::Deref;
use std::sync::{Arc, Mutex};
use std::thread::available_parallelism;

use serde::{Deserialize, Serialize};
use tabiya_store::{SiteSettings, SiteSettingsChange, Store, User, UserId};

use super::bus::{self, Bus, Receipt, Subscribers, Topic};
use super::cluster::{Cluster, Resync};
use super::connections::Connections;
use super::feeds::Feeds;
use super::limits::{Party, Rates};
use super::metrics::Metrics;
use super::pauses::Pauses;
use super::roster::Roster;
use super::scheduler::{Scheduler, Work};
use crate::protocol::SiteMessage;
use crate::{Result, lock};

#[derive(Clone)]
pub struct Platform(Arc<Services>);

pub struct Services {
    pub store: Store,
    pub bus: Arc<Bus>,
    pub cluster: Cluster,
    pub feeds: Feeds,
    pub connections: Arc<Connections>,
    pub roster: Roster,
    pub rates: Rates,
    pub metrics: Metrics,
    pub pauses: Pauses,
    pub scheduler: Scheduler,
    /// Where others reach this server: its public URL, or its address on the network. None on loopback.
    pub lan_url: Mutex<Option<String>>,
    pub site_id: u32,
    settings: Mutex<SiteSettings>,
}

/// Nobody can reach this server any more.
pub struct Halted;

#[derive(Serialize, Deserialize)]
struct SettingsChanged;

impl Topic for SettingsChanged {
    const NAME: &str = "settings";
}

#[derive(Serialize, Deserialize)]
pub struct ClassesChanged;

impl Topic for ClassesChanged {
    const NAME: &str = "classes";
}

#[derive(Serialize, Deserialize)]
struct ToUser(UserId, SiteMessage);

impl Topic for ToUser {
    const NAME: &str = "feed";
}

impl Platform {
    pub async fn new(store: Store) -> tabiya_store::Result<Self> {
        let bus = Arc::new(Bus::new(store.clone()));
        Ok(Self(Arc::new(Services {
            // First, so that whatever is read from here on is kept up to date.
            cluster: Cluster::join(&store).await?,
            settings: Mutex::new(store.settings().await?),
            roster: Roster::read(&store).await?,
            site_id: store.site_id().await?,
            connections: Arc::new(Connections::new(store.clone(), Arc::clone(&bus))),
            store,
            bus,
            feeds: Feeds::default(),
            rates: Rates::new(),
            metrics: Metrics::new(),
            pauses: Pauses::new(),
            scheduler: Scheduler::new(available_parallelism().map_or(1, usize::from)),
            lan_url: Mutex::default(),
        })))
    }

    pub fn subscribe(&self, to: &mut Subscribers) {
        to.add(self, |this, ToUser(user, message)| this.feeds.tell(*user, || message.clone()));
        to.add(self, |this, SettingsChanged| this.read_settings());
        to.add_local(self, |this, Resync| this.read_settings());
        to.add(self, |this, ClassesChanged| this.read_roster());
        to.add_local(self, |this, Resync| this.read_roster());
        self.connections.subscribe(to);
    }

    /// Tells a user, on whichever servers they are.
    pub fn tell(&self, user: UserId, message: SiteMessage) {
        self.bus.publish(ToUser(user, message));
    }

    /// For a short job that would still hold up the async runtime, such as reading a large game.
    pub async fn compute<T: Send + 'static>(
        &self,
        who: impl Into<Party>,
        job: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.scheduler.run(Work::ShortJob, who, |_| job()).await?
    }

    /// A pupil whom the viewer may not see is answered like a name that nobody has.
    pub async fn user_named(&self, viewer: Option<UserId>, name: &str) -> Result<User> {
        self.find_user(viewer, name).await?.ok_or(problem!(NotFound, "player-unknown"))
    }

    pub async fn find_user(&self, viewer: Option<UserId>, name: &str) -> Result<Option<User>> {
        let user = self.store.user_named(name).await?;
        Ok(user.filter(|user| self.roster.admits(viewer, user.class)))
    }

    /// Call this after any change to a class, its teachers or its pupils.
    pub async fn classes_changed(&self) -> Result<()> {
        self.bus.publish(ClassesChanged).done().await
    }

    fn read_roster(&self) -> Receipt {
        bus::spawn(self, |this| async move {
            let read = this.roster.refresh(&this.store).await;
            Ok(read.inspect_err(|_| this.cluster.request_resync())?)
        })
    }

    pub fn lan_url(&self) -> Option<String> {
        lock(&self.lan_url).clone()
    }

    pub fn settings(&self) -> SiteSettings {
        *lock(&self.settings)
    }

    pub async fn change_settings(&self, change: SiteSettingsChange) -> Result<()> {
        self.store.change_settings(change).await?;
        self.bus.publish(SettingsChanged).done().await
    }

    fn read_settings(&self) -> Receipt {
        bus::spawn(self, |this| async move {
            let settings = this.store.settings().await;
            let settings = settings.inspect_err(|_| this.cluster.request_resync())?;
            *lock(&this.settings) = settings;
            if settings.is_private() {
                this.connections.cut_without_account();
            }
            Ok(())
        })
    }

    pub fn halt(&self) {
        self.bus.announce(Halted);
        self.connections.cut_all();
    }
}

impl Deref for Platform {
    type Target = Services;

    fn deref(&self) -> &Services {
        &self.0
    }
}
