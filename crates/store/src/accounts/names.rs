//! When two names are the same, and when they only look it.

use sqlx::AnyConnection;
use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;

use crate::{Result, Store};

/// The same however a name is typed: in any letter case, with accents joined or apart, at full or half width.
///
/// Not SQL's `LOWER`, which in PostgreSQL depends on the language.
pub fn name_key(name: &str) -> String {
    // By way of capitals, ß meets ss and ς meets σ.
    let capitals = name.nfkc().flat_map(char::to_lowercase).flat_map(char::to_uppercase);
    let key: String = capitals.flat_map(char::to_lowercase).nfkc().collect();
    key.replace("i\u{307}", "i")
}

/// The same for names that a reader would confuse, such as `BOB` and the Cyrillic `ВОВ`.
pub fn name_look(name: &str) -> String {
    let lower = String::from_iter(skeleton(name)).to_lowercase();
    // A capital I is drawn like l, and is the same letter as i.
    String::from_iter(skeleton(&lower)).replace('i', "l")
}

impl Store {
    /// False if an account has the name, or one that looks like it. Two ASCII names may, as `user1` and `userl` do.
    pub async fn is_name_free(&self, name: &str) -> Result<bool> {
        let sql = "SELECT name FROM users WHERE name_key = $1 OR name_look = $2";
        let near: Vec<String> =
            query!(sql, name_key(name), name_look(name)).all(&self.readers).await?;
        let is_apart =
            |it: &String| it.is_ascii() && name.is_ascii() && !it.eq_ignore_ascii_case(name);
        Ok(near.iter().all(is_apart))
    }
}

/// For the accounts of the first release.
pub(super) async fn note_looks(transaction: &mut AnyConnection) -> Result<()> {
    let accounts = query!("SELECT id, name FROM users WHERE guest = 0");
    for (id, name) in accounts.all::<(i64, String)>(&mut *transaction).await? {
        let sql = "UPDATE users SET name_look = $2 WHERE id = $1";
        query!(sql, id, name_look(&name)).run(&mut *transaction).await?;
    }
    Ok(())
}
