//! Classes, their teachers and their pupils.

mod homework;
mod lesson;
mod pupils;
mod together;
mod walk;

use serde_json::{Value, json};
use tabiya_server::Operator;
use tokio::time::{sleep, timeout};

use crate::client::{Client, PATIENCE, Reply};
use crate::site::{PASSWORD, Site, credentials};

/// A class whose teacher and pupils are signed in. The lists are in the order of the real names that were given.
pub struct Classroom {
    pub id: String,
    pub teacher: Client,
    pub pupils: Vec<Client>,
    /// Usernames.
    pub names: Vec<String>,
    pub codes: Vec<String>,
}

impl Site {
    /// As the command line makes one, beside the running server. The teacher's account is new, and no administrator's.
    pub async fn class(&self, teacher: &str, pupils: &[&str]) -> Classroom {
        let operator = Operator::open(&self.location).await.unwrap();
        operator.add_user(teacher, Some(PASSWORD), false).await.unwrap();
        let list = format!("Name\n{}", pupils.join("\n"));
        let (cards, _) = operator.add_class("Kestrels", teacher, &list).await.unwrap();
        operator.close().await;
        let teacher = self.enter("/sign-in", credentials(teacher)).await;
        let id = teacher.get("/classes").await.ok()[0]["id"].as_str().unwrap().to_owned();
        let (names, codes): (Vec<_>, Vec<_>) =
            cards.into_iter().map(|it| (it.name, it.code)).unzip();
        let mut pupils = Vec::new();
        for code in &codes {
            pupils.push(self.enter("/sign-in", by_code(code)).await);
        }
        Classroom { id, teacher, pupils, names, codes }
    }
}

impl Classroom {
    /// The teacher's request to a path under the class's own.
    pub async fn ask(&self, method: &str, path: &str, body: Value) -> Reply {
        self.teacher.send(method, &format!("/classes/{}{}", self.id, in_url(path)), body).await
    }
}

async fn until(client: &Client, path: &str, holds: fn(&Value) -> bool) -> Value {
    let poll = async {
        loop {
            match client.get(path).await.ok() {
                answer if holds(&answer) => return answer,
                _ => sleep(PATIENCE / 2000).await,
            }
        }
    };
    timeout(PATIENCE, poll).await.unwrap()
}

fn by_code(code: &str) -> Value {
    json!({"name": "", "password": code})
}

/// Escapes what is not ASCII.
pub fn in_url(path: &str) -> String {
    let escape =
        |byte: u8| if byte.is_ascii() { char::from(byte).into() } else { format!("%{byte:02X}") };
    path.bytes().map::<String, _>(escape).collect()
}
