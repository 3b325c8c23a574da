//! What an administrator has switched on.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Result, Store};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct SiteSettings {
    pub registration: bool,
    pub guests: bool,
    pub chat: bool,
}

/// What is left out stays as it is.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct SiteSettingsChange {
    pub registration: Option<bool>,
    pub guests: Option<bool>,
    pub chat: Option<bool>,
}

impl SiteSettings {
    /// Nobody can let themselves in, so the site is for its accounts alone.
    pub fn is_private(self) -> bool {
        !self.registration && !self.guests
    }
}

from_row!(SiteSettings { registration, guests, chat });

impl Store {
    pub async fn settings(&self) -> Result<SiteSettings> {
        query!("SELECT registration, guests, chat FROM settings").one(&self.readers).await
    }

    pub async fn change_settings(&self, change: SiteSettingsChange) -> Result<()> {
        let sql = "UPDATE settings SET registration = COALESCE($1, registration), guests = COALESCE($2, guests),
            chat = COALESCE($3, chat)";
        query!(sql, change.registration, change.guests, change.chat).run(&self.writer).await
    }

    /// A random number that stays with the data, through backups and transfers too.
    pub async fn site_id(&self) -> Result<u32> {
        query!("SELECT site_id FROM settings").one(&self.readers).await
    }
}
