//! Pupils who move at random, which gives the coach more to explain than any class would, and the flooder.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use fastrand::Rng;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use crate::Options;
use crate::client::{Client, Reply, setup};

const FLOODED: &str = "r1bq1rk1/pp2bppp/2n1pn2/2pp4/3P1B2/2P1PN2/PP1NBPPP/R2Q1RK1 w - - 0 9";
/// Before asking again after a refusal.
const PAUSE: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Tally {
    pub advice: Requests,
    pub replies: Requests,
    pub entries: Requests,
    pub flood: Requests,
    pub stopped: Cell<usize>,
}

#[derive(Default)]
pub struct Requests {
    pub times: RefCell<Vec<Duration>>,
    pub refused: Cell<usize>,
}

impl Requests {
    /// None if it is refused.
    async fn post(&self, client: &Client, path: &str, body: Value) -> Option<Reply> {
        let sent = Instant::now();
        let reply = client.post(path, body).await;
        if reply.status >= 300 {
            self.refused.update(|count| count + 1);
            sleep(PAUSE).await;
            return None;
        }
        self.times.borrow_mut().push(sent.elapsed());
        Some(reply)
    }
}

/// Everybody's first move comes at once, as after "go!". A blunder is taken back once, and then any move is played.
pub async fn pupil(visitor: &Client, options: &Options, seed: u64, end: Instant, tally: &Tally) {
    let (mut random, mut pupil) = (Rng::with_seed(seed), None);
    while pupil.is_none() && Instant::now() < end {
        pupil = tally.entries.post(visitor, "/guest", Value::Null).await;
    }
    let Some(pupil) = pupil.map(|reply| visitor.with_cookie_of(&reply)) else { return };
    let start =
        json!({"computer": {"type": "level", "level": options.level}, "setup": setup(None)});
    while Instant::now() < end {
        let Some(reply) = tally.entries.post(&pupil, "/computer", start.clone()).await else {
            continue;
        };
        let game = reply.field("game");
        let (mut tab, path) = (pupil.sit(&game).await, format!("/games/{game}/advice"));
        let mut took_back = false;
        while let Some(mv) = random.choice(&tab.game.state.legal).filter(|_| Instant::now() < end) {
            let (ply, text) = (tab.game.moves.len(), mv.uci);
            let advice = tally.advice.post(&pupil, &path, json!({"ply": ply, "text": text})).await;
            let is_stopped = advice.is_some_and(|reply| !reply.ok().is_null());
            tally.stopped.update(|count| count + usize::from(is_stopped));
            took_back = is_stopped && !took_back;
            if !took_back {
                let sent = Instant::now();
                tab.ask(&tab.move_request(&text)).await.unwrap();
                tab.until(|game| game.state.end.is_some() || game.moves.len() > ply + 1).await;
                tally.replies.times.borrow_mut().push(sent.elapsed());
            }
            sleep(Duration::from_secs_f64(2.0 * options.think * random.f64())).await;
        }
    }
}

/// Keeps one request for the longest analysis open.
pub async fn flooder(visitor: &Client, options: &Options, tally: &Tally) {
    let client =
        if options.guests { visitor.enter("/guest", Value::Null).await } else { visitor.clone() };
    let line = json!({"fen": FLOODED, "variant": "standard", "moves": []});
    loop {
        let request = json!({"line": line, "effort": "ponder"});
        tally.flood.post(&client, "/practice/evaluation", request).await;
    }
}
