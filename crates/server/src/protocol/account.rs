//! Sessions, settings and administration.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tabiya_store::ClassId;
use ts_rs::TS;

use super::{Belongings, Preferences, SiteSettings};

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Session {
    pub user: Option<Me>,
    /// Of the pupils whom the user teaches, by username.
    pub real_names: BTreeMap<String, String>,
    pub settings: SiteSettings,
    /// Where others on the network reach this server, such as `http://192.168.1.5:8064`. None on loopback.
    pub lan_url: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Me {
    /// Stays the same when a guest signs up, and is never anybody else's.
    pub id: String,
    /// A guest has a name too, such as `Guest-k3x9ab`, which the routes under `/users` accept.
    pub name: String,
    pub guest: bool,
    pub admin: bool,
    /// Teaches a class, or may make one.
    pub teacher: bool,
    /// Only a pupil has one.
    pub class: Option<ClassId>,
    /// What a pupil's teacher has chosen for the class.
    pub class_language: Option<String>,
    pub preferences: Preferences,
}

/// A name is 2 to 20 letters of any one script, digits, `-` or `_`. A password is 8 to 128 characters.
#[derive(Clone, Serialize, Deserialize, TS)]
pub struct Credentials {
    pub name: String,
    pub password: String,
}

#[derive(Clone, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct SignIn {
    /// Empty if the password is the code from a pupil's card.
    pub name: String,
    pub password: String,
    /// A guest's answer to the offer. What is not taken along is deleted.
    pub take_along: Option<bool>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum SignInAnswer {
    SignedIn(Session),
    /// The password is right, but nothing has changed: ask the guest whether this comes along.
    Offer(Belongings),
}

#[derive(Clone, Serialize, Deserialize, TS)]
pub struct Password {
    pub password: String,
}

#[derive(Clone, Serialize, Deserialize, TS)]
pub struct PasswordChange {
    pub current: String,
    pub new: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct TokenRequest {
    pub label: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ApiToken {
    pub id: String,
    pub label: String,
    pub created_at: i64,
}

#[derive(Clone, Serialize, Deserialize, TS)]
pub struct NewApiToken {
    pub token: ApiToken,
    /// Shown this once; the server keeps only its hash.
    pub secret: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct UserQuery {
    pub prefix: Option<String>,
    /// The `next` of the page before.
    pub cursor: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct UserPage {
    pub users: Vec<ManagedUser>,
    pub next: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ManagedUser {
    pub name: String,
    pub admin: bool,
    pub teacher: bool,
    pub suspended: bool,
    pub created_at: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Suspension {
    pub suspended: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
pub struct TeacherRole {
    pub teacher: bool,
}
