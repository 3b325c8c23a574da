//! Who asks. A secret is long and random, so a fast hash is enough to keep a stolen database from signing in.

use std::net::IpAddr;

use sha2::{Digest, Sha256};
use tabiya_store::{Store, TokenHolder, User, UserId};

use super::limits::Party;
use super::random;
use crate::Result;

/// Stands for the computer in a search for games, and so is nobody's name.
pub const COMPUTER: &str = "computer";
const SESSION_PREFIX: &str = "tbs_";
const API_PREFIX: &str = "tba_";

#[derive(Clone)]
pub struct Caller {
    pub address: IpAddr,
    pub login: Option<Login>,
}

#[derive(Clone)]
pub struct Login {
    pub user: User,
    pub token_hash: String,
    pub is_api_token: bool,
    /// This is the secret's first use today, which has put off its end.
    pub renewed: bool,
    /// How many changes to classes the database had counted.
    pub class_changes: i64,
}

impl Caller {
    pub fn user_id(&self) -> Option<UserId> {
        self.login.as_ref().map(|login| login.user.id)
    }

    pub fn guest(&self) -> Option<&User> {
        self.login.as_ref().map(|login| &login.user).filter(|user| user.guest)
    }

    pub fn party(&self) -> Party {
        self.user_id().map_or(Party::Address(self.address), Party::User)
    }
}

impl Login {
    /// The secrets of a suspended account count for nothing while the suspension lasts.
    pub async fn find(store: &Store, secret: &str) -> Result<Option<Self>> {
        let token_hash = hash(secret);
        let holder = store.token_holder(&token_hash).await?.filter(|it| !it.user.suspended);
        let Some(TokenHolder { user, used_today, class_changes }) = holder else { return Ok(None) };
        // A full disk must not lock anybody out. The next request tries again.
        let renewed = !used_today && store.renew_token(&token_hash).await.is_ok();
        Ok(Some(Self {
            user,
            token_hash,
            is_api_token: secret.starts_with(API_PREFIX),
            renewed,
            class_changes,
        }))
    }
}

/// Returns a new secret: an API token if it has a label, or else a session.
pub async fn issue(store: &Store, user: UserId, label: Option<&str>) -> Result<String> {
    let secret = format!(
        "{}{}",
        if label.is_some() { API_PREFIX } else { SESSION_PREFIX },
        random::text(32)?
    );
    store.add_token(user, &hash(&secret), label).await?;
    Ok(secret)
}

pub fn hash(secret: &str) -> String {
    Sha256::digest(secret).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The user is about to be deleted or has been suspended, so nobody should be left waiting for them.
pub struct Departing(pub UserId);

/// The guest's work is about to pass to an account.
pub struct HandingOver(pub UserId);
