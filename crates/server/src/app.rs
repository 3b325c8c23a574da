//! What every request shares.

use std::ops::Deref;
use std::sync::{Arc, Mutex};
use std::thread::available_parallelism;

use tabiya_store::{SiteSettings, SiteSettingsChange, Store};

use crate::features::accounts::Guesses;
use crate::features::coach::{PLAYED_GAMES, Workers};
use crate::features::lobby::Seeks;
use crate::features::puzzles::Shipped;
use crate::games::Games;
use crate::games::fair_play::FairPlay;
use crate::platform::cluster::{Cluster, News};
use crate::platform::connections::Connections;
use crate::platform::feeds::Feeds;
use crate::platform::limits::Rates;
use crate::platform::metrics::Metrics;
use crate::platform::pauses::Pauses;
use crate::platform::scheduler::Scheduler;
use crate::{Result, lock};

#[derive(Clone)]
pub struct App(Arc<Shared>);

pub struct Shared {
    pub store: Store,
    pub cluster: Cluster,
    pub games: Games,
    pub seeks: Seeks,
    pub feeds: Feeds,
    pub connections: Connections,
    pub rates: Rates,
    pub guesses: Guesses,
    pub metrics: Metrics,
    pub pauses: Pauses,
    pub scheduler: Scheduler,
    pub fair_play: FairPlay,
    pub reviewers: Workers,
    pub shipped_puzzles: Shipped,
    /// Where others reach this server: its public URL, or its address on the network. None on loopback.
    pub lan_url: Option<String>,
    pub site_id: u32,
    settings: Mutex<SiteSettings>,
}

impl App {
    pub async fn new(store: Store, lan_url: Option<String>) -> tabiya_store::Result<Self> {
        let cores = available_parallelism().map_or(1, usize::from);
        Ok(Self(Arc::new(Shared {
            // First, so that whatever is read from here on is kept up to date.
            cluster: Cluster::join(&store).await?,
            settings: Mutex::new(store.settings().await?),
            site_id: store.site_id().await?,
            store,
            games: Games::new(|app, user| _ = app.seeks.withdraw(user), &[PLAYED_GAMES]),
            seeks: Seeks::default(),
            feeds: Feeds::default(),
            connections: Connections::new(),
            rates: Rates::new(),
            guesses: Guesses::default(),
            metrics: Metrics::new(),
            pauses: Pauses::new(),
            scheduler: Scheduler::new(cores),
            fair_play: FairPlay::default(),
            reviewers: Workers::default(),
            shipped_puzzles: Shipped::default(),
            lan_url,
        })))
    }

    pub fn settings(&self) -> SiteSettings {
        *lock(&self.settings)
    }

    pub async fn change_settings(&self, change: SiteSettingsChange) -> Result<()> {
        self.store.change_settings(change).await?;
        self.publish(|| News::Settings);
        self.read_settings().await
    }

    pub async fn read_settings(&self) -> Result<()> {
        let settings = self.store.settings().await?;
        *lock(&self.settings) = settings;
        if settings.is_private() {
            self.connections.cut_without_account();
        }
        Ok(())
    }
}

impl Deref for App {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}
