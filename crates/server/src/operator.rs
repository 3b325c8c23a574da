//! What whoever runs the program may do from the command line, also beside a running server.

use tabiya_coach::puzzles::Entry;
use tabiya_store::{Access, Location, Store, User};

use crate::Result;
use crate::features::accounts::{add_account, names, passwords, tokens};
use crate::features::classes::{self, Card, ClassList};
use crate::features::puzzles;

pub struct Operator(Store);

impl Operator {
    pub async fn open(database: &Location) -> tabiya_store::Result<Self> {
        Store::open(database, Access::Tool).await.map(Self)
    }

    /// An account without a password can be used only through API tokens.
    pub async fn add_user(&self, name: &str, password: Option<&str>, admin: bool) -> Result<()> {
        names::check(name)?;
        let hash = password.map(passwords::hash).transpose()?;
        add_account(&self.0, name, hash.as_deref(), admin).await.map(drop)
    }

    pub async fn new_token(&self, name: &str) -> Result<String> {
        Ok(tokens::create(&self.0, self.account(name).await?.id, "Command line").await?.secret)
    }

    pub async fn set_password(&self, name: &str, password: &str) -> Result<()> {
        let user = self.account(name).await?.id;
        self.0.set_password(user, &passwords::hash(password)?, None).await?;
        Ok(self.0.note_password_reset(user).await?)
    }

    pub async fn set_admin(&self, name: &str, admin: bool) -> Result<()> {
        let user = self.account(name).await?;
        require!(user.class.is_none(), Invalid, "class-teacher-needs-account");
        Ok(self.0.set_admin(user.id, admin).await?)
    }

    /// Makes the class unless the teacher has one of that name, and enrols those in `list` who are not in it yet.
    pub async fn add_class(
        &self,
        name: &str,
        teacher: &str,
        list: &str,
    ) -> Result<(Vec<Card>, ClassList)> {
        classes::import(&self.0, name, &self.account(teacher).await?, list).await
    }

    /// Tells how many were new. A puzzle whose id is taken is left out.
    pub async fn add_puzzles(&self, entries: &[Entry]) -> Result<u64> {
        puzzles::add(&self.0, entries).await
    }

    pub async fn close(self) {
        self.0.close().await;
    }

    async fn account(&self, name: &str) -> Result<User> {
        let account = self.0.user_named(name).await?.filter(|user| !user.guest);
        account.ok_or_else(|| problem!(NotFound, "account-unknown", name = format!("{name:?}")))
    }
}
