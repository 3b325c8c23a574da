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

impl Store {
    pub async fn settings(&self) -> Result<SiteSettings> {
        let query =
            sqlx::query_as::<_, (i64, i64, i64)>("SELECT registration, guests, chat FROM settings");
        let (registration, guests, chat) = query.fetch_one(&self.readers).await?;
        Ok(SiteSettings { registration: registration != 0, guests: guests != 0, chat: chat != 0 })
    }

    pub async fn set_settings(&self, settings: SiteSettings) -> Result<()> {
        let query = sqlx::query("UPDATE settings SET registration = $1, guests = $2, chat = $3");
        let query = query.bind(i64::from(settings.registration)).bind(i64::from(settings.guests));
        query.bind(i64::from(settings.chat)).execute(&self.writer).await?;
        Ok(())
    }
}
