//! The session's cookie, and how long sessions and guests last.

use std::time::Duration;

use serde_json::Value;
use tabiya_store::{Access, Store, now};
use tokio::time::{sleep, timeout};

use crate::client::{Client, PATIENCE, setup};
use crate::site::{Duel, FOOLS_MATE, Site, name_of};

const DAY: i64 = 24 * 3600 * 1000;

fn cookie_of(client: &Client) -> &str {
    &client.headers.iter().find(|(name, _)| *name == "cookie").unwrap().1
}

/// Has the server run on so many dates, each `step` days after the last.
async fn run_on(site: &Site, dates: i64, step: i64) {
    let store = Store::open(&site.location, Access::Tool).await.unwrap();
    for date in 1..=dates {
        store.count_day(now() + date * step * DAY).await.unwrap();
    }
    store.close().await;
}

/// A server sweeps as it starts. This waits until that has removed `name`, which is the last thing it does.
async fn sweep_away(site: Site, name: &Value) -> Site {
    let site = Site::start_in(site.stop().await).await;
    let gone = async {
        while site.get(&format!("/users/{}", name.as_str().unwrap())).await.status != 404 {
            sleep(Duration::from_millis(20)).await;
        }
    };
    timeout(PATIENCE, gone).await.unwrap();
    site
}

#[tokio::test]
async fn two_servers_on_one_host_keep_their_own_cookies() {
    let (east, west) = (Site::start().await, Site::start().await);
    let (ada, bo) = (east.account("Ada").await, west.account("Bo").await);
    let jar = format!("other=Grüße; {}; {}", cookie_of(&ada), cookie_of(&bo));
    assert_eq!(name_of(&east.with("cookie", &jar)).await, "Ada");
    assert_eq!(name_of(&west.with("cookie", &jar)).await, "Bo");
}

#[tokio::test]
async fn a_cookie_of_the_first_release_works_and_is_renewed_under_its_new_name() {
    let site = Site::start().await;
    let ada = site.account("Ada").await;
    let secret = cookie_of(&ada).split_once('=').unwrap().1;
    run_on(&site, 1, 1).await;
    let reply = site.with("cookie", format!("tabiya_session={secret}")).get("/session").await;
    let renewed = reply.header("set-cookie").unwrap();
    assert!(renewed.starts_with(cookie_of(&ada)) && renewed.contains("Max-Age=34560000"));
    assert_eq!(reply.ok()["user"]["name"], "Ada");
}

#[tokio::test]
async fn sessions_and_guests_last_while_they_are_used() {
    let site = Site::start().await;
    let (busy, idle) = (site.account("Busy").await, site.account("Idle").await);
    let (regular, passer_by) = (site.guest().await, site.guest().await);
    Duel::between(&busy, &passer_by, setup(None)).await.play(FOOLS_MATE).await;
    let (regular_name, gone) = (name_of(&regular).await, name_of(&passer_by).await);
    run_on(&site, 300, 1).await;
    name_of(&busy).await;
    name_of(&regular).await;
    run_on(&site, 110, 1).await;

    let site = sweep_away(site, &gone).await;
    for (client, name) in [(busy, "Busy".into()), (idle, Value::Null), (regular, regular_name)] {
        assert_eq!(name_of(&site.welcome_back(&client)).await, name);
    }
    assert_eq!(site.get("/users/Busy/games").await.ok()["games"].as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn a_clock_that_jumps_by_years_ends_no_session() {
    let site = Site::start().await;
    let abandoned = name_of(&site.guest().await).await;
    run_on(&site, 121, 1).await;
    let (ada, guest) = (site.account("Ada").await, site.guest().await);
    run_on(&site, 3, 5000).await;
    let site = sweep_away(site, &abandoned).await;
    assert_eq!(name_of(&site.welcome_back(&ada)).await, "Ada");
    assert_ne!(name_of(&site.welcome_back(&guest)).await, Value::Null);
}
