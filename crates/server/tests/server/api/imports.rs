//! Games from elsewhere.

use super::program::{Program, programs};
use crate::client::Reply;
use crate::site::Site;

async fn import(program: &Program, pgn: &str) -> Reply {
    program.post("/api/import", &serde_urlencoded::to_string([("pgn", pgn)]).unwrap()).await
}

#[tokio::test]
async fn an_imported_game_comes_back_whole_and_only_to_its_owner() {
    let site = Site::start().await;
    let [ann, bob] = programs(&site, ["ann", "bob"]).await;
    let pgn = format!(
        "[White \"Réti\"]\n\n1. Nf3 {{Ход конём}} (1. e4) d5 {{{}}} 1-0",
        "so ".repeat(12_000)
    );
    let id = import(&ann, &pgn).await.field("id");
    assert_eq!(
        import(&ann, &pgn).await.field("url"),
        format!("http://{}/review/{id}", site.address)
    );
    for (text, words) in
        [("1. e4 e4 1-0", "e4"), ("1. e4 1-0\n\n1. d4 0-1", "several"), ("", "pgn")]
    {
        import(&ann, text).await.refused(400, words);
    }
    import(&ann, &"x".repeat(270_000)).await.refused(413, "import");

    // A game of this server that has been reviewed is no import, even when its export is brought back.
    let played = ann.pair(&bob, "").await;
    ann.play(&bob, &played, "f3 e5 g4 Qh4").await;
    let review = ann.client.poke(&format!("/games/{played}/review")).await.ok();
    let export = ann.get(&format!("/game/export/{played}")).await.body;
    assert_eq!(import(&ann, &export).await.ok()["id"], review["about"]["id"]);

    let file = ann.get("/api/games/export/imports").await.body;
    assert_eq!(file.matches("[Event ").count(), 1);
    assert!(["Réti", "Ход конём", "1. e4"].iter().all(|part| file.contains(part)), "{file}");
    assert_eq!(bob.get("/api/games/export/imports").await.body, "");
    assert_eq!(ann.get("/api/account").await.ok()["count"]["import"], 1);
}
