//! The web app's page and files.

use serde_json::Value;

use crate::client::{Client, Reply};
use crate::site::Site;

async fn fetch(client: &Client, path: &str) -> Reply {
    client.try_send("GET", path, &Value::Null).await.unwrap()
}

#[tokio::test]
async fn a_browser_gets_the_page_for_any_link_and_a_program_does_not() {
    let site = Site::start().await;
    let browser = site.with("accept", "text/html,application/xhtml+xml,*/*;q=0.8");
    let page = fetch(&site, "/").await.body;
    for path in ["/game/abcd1234", "/player/a.b", "/apple", "/study/abcd1234.pgn", "/openings.tsv"]
    {
        let reply = fetch(&browser, path).await;
        assert_eq!(reply.header("content-type"), Some("text/html"), "{path}");
        assert_eq!((reply.header("cache-control"), &reply.body), (Some("no-cache"), &page));
        assert_eq!(fetch(&site.with("accept", "*/*"), path).await.status, 404, "{path}");
    }
    for path in ["/assets/old-1234.js", "/assets/", "/assets/../index.html", "/app/no", "/api/no"] {
        let reply = fetch(&browser, path).await;
        assert_eq!(
            (reply.status, reply.header("cache-control")),
            (404, Some("no-store")),
            "{path}"
        );
    }
}

#[tokio::test]
async fn files_are_cached_for_good_and_compressed_for_those_who_accept_it() {
    let site = Site::start().await;
    let page = fetch(&site, "/").await.body;
    for (ending, kind) in [(".js", "text/javascript"), (".css", "text/css")] {
        let path = page.split('"').find(|it| it.starts_with("/assets/") && it.ends_with(ending));
        for (encodings, expected) in [
            ("br, gzip", Some("gzip")),
            ("gzip;q=0.5", Some("gzip")),
            ("gzip; q=0", None),
            ("", None),
        ] {
            let client = site.with("accept-encoding", encodings);
            let file = fetch(&client, path.unwrap()).await;
            assert_eq!(file.header("content-type"), Some(kind));
            assert_eq!(file.header("cache-control"), Some("public, max-age=31536000, immutable"));
            assert_eq!(file.header("content-encoding"), expected, "{encodings}");
            assert_eq!(fetch(&client, "/").await.header("content-encoding"), expected);
        }
    }
}
