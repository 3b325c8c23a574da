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

impl Store {
    pub async fn settings(&self) -> Result<SiteSettings> {
        let query =
            sqlx::query_as::<_, (i64, i64, i64)>("SELECT registration, guests, chat FROM settings");
        let (registration, guests, chat) = query.fetch_one(&self.readers).await?;
        Ok(SiteSettings { registration: registration != 0, guests: guests != 0, chat: chat != 0 })
    }

    pub async fn change_settings(&self, change: SiteSettingsChange) -> Result<()> {
        let sql = "UPDATE settings SET registration = COALESCE($1, registration), guests = COALESCE($2, guests),
            chat = COALESCE($3, chat)";
        let query = sqlx::query(sql).bind(change.registration.map(i64::from));
        let query = query.bind(change.guests.map(i64::from)).bind(change.chat.map(i64::from));
        query.execute(&self.writer).await?;
        Ok(())
    }

    /// A random number that stays with the data, through backups and transfers too.
    pub async fn site_id(&self) -> Result<u32> {
        let query = sqlx::query_scalar::<_, i64>("SELECT site_id FROM settings");
        Ok(query.fetch_one(&self.readers).await? as u32)
    }
}
