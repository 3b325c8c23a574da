//! Behind a reverse proxy: whose word counts, cookies, names and links.

use serde_json::{Value, json};
use tabiya_server::{Front, Hosting};
use tempfile::TempDir;

use crate::client::{Client, setup};
use crate::site::Site;

const PUBLIC_URL: &str = "https://chess.example.org";

async fn behind(front: Front) -> Site {
    Site::host(TempDir::new().unwrap(), Hosting { front, ..Hosting::default() }).await
}

fn trusting(proxy: &str) -> Front {
    let allowed_hosts = vec!["club".parse().unwrap()];
    Front { trusted_proxies: vec![proxy.parse().unwrap()], allowed_hosts, public_url: None }
}

async fn gets_secure_cookie(client: &Client) -> bool {
    client.poke("/guest").await.header("set-cookie").unwrap().contains("; Secure")
}

async fn invitation_link(client: &Client) -> String {
    let host = client.enter("/guest", Value::Null).await;
    let id = host.post("/challenges", json!({"setup": setup(None)})).await.field("id");
    host.get(&format!("/challenges/{id}")).await.field("url")
}

/// Guesses at Ada's password from one forwarded address until it must wait, and tells whether the other must too.
async fn counts_together(site: &Site, first: &str, second: &str) -> bool {
    let guess = async |forwarded: &str| {
        let wrong = json!({"name": "Ada", "password": "wrong horse"});
        site.with("x-forwarded-for", forwarded).post("/sign-in", wrong).await.status
    };
    while guess(first).await != 429 {}
    guess(second).await == 429
}

#[tokio::test]
async fn clients_of_a_trusted_proxy_are_limited_apart() {
    let site = behind(trusting("127.0.0.1")).await;
    site.account("Ada").await;
    assert!(!counts_together(&site, "192.0.2.1", "192.0.2.2").await);
    assert!(counts_together(&site, "192.0.2.3", "192.0.2.4, 192.0.2.3").await);
    assert!(counts_together(&site, "2001:db8:0:1::1", "2001:db8:0:1::2").await);
    assert!(!counts_together(&site, "2001:db8:0:1::1", "2001:db8:0:2::1").await);
}

#[tokio::test]
async fn nobody_else_is_believed() {
    let site = behind(trusting("127.0.0.2")).await;
    site.account("Ada").await;
    assert!(counts_together(&site, "192.0.2.1", "192.0.2.2").await);
    let boaster = site.with("x-forwarded-proto", "https").with("host", "club");
    assert!(!gets_secure_cookie(&boaster).await);
    assert!(invitation_link(&boaster).await.starts_with("http://club/"));
}

#[tokio::test]
async fn https_at_the_proxy_makes_cookies_secure_and_plain_pages_foreign() {
    let site = behind(trusting("127.0.0.0/8")).await;
    assert!(!gets_secure_cookie(&site).await);
    let browser = site.with("x-forwarded-proto", "https").with("host", "club");
    assert!(gets_secure_cookie(&browser.with("origin", "https://club")).await);
    assert!(invitation_link(&browser).await.starts_with("https://club/"));
    browser.with("origin", "http://club").poke("/guest").await.refused(403, "other sites");
}

#[tokio::test]
async fn a_public_url_begins_every_link_and_shuts_out_other_names() {
    let (public_url, allowed_hosts) = (PUBLIC_URL.parse().ok(), vec!["club".parse().unwrap()]);
    let site = behind(Front { public_url, allowed_hosts, ..Front::default() }).await;
    assert!(invitation_link(&site).await.starts_with(&format!("{PUBLIC_URL}/invite/")));
    assert!(gets_secure_cookie(&site.with("host", "chess.example.org")).await);
    // A proxy may leave its own target in `Host`.
    site.with("origin", PUBLIC_URL).poke("/guest").await.ok();
    for known in ["CLUB:8064", "club.", "localhost:8064", "[::1]"] {
        assert!(!gets_secure_cookie(&site.with("host", known)).await, "{known}");
    }
    for unknown in ["other.invalid", "chess.example.org.other.invalid", "two words"] {
        site.with("host", unknown).get("/session").await.refused(403, "by that name");
    }
}

#[tokio::test]
async fn by_default_a_page_that_rebinds_its_name_to_the_server_is_refused() {
    let site = Site::start().await;
    let own = whoami::hostname().unwrap();
    for known in ["localhost:8064", "192.168.1.20:8064", "[::1]", "Laptop.local:8064", &own] {
        site.with("host", known).get("/session").await.ok();
    }
    for name in ["rebound.example:8064", "localhost.example", &format!("{own}.example")] {
        let page = site.with("host", name).with("origin", format!("http://{name}"));
        page.poke("/guest").await.refused(403, "--allowed-hosts");
        assert!(page.try_socket("/socket").await.is_err());
        for path in ["/", "/app/leaderboard", "/api/users/status?ids=ada"] {
            page.try_send("GET", path, &Value::Null).await.unwrap().refused(403, "by that name");
        }
    }
}
