//! Ratings, past games and their export.

use serde_json::{Value, json};
use tabiya_server::protocol::Action;

use crate::client::{setup, with};
use crate::site::{Duel, FOOLS_MATE, Site};

#[tokio::test]
async fn a_rated_game_shows_in_the_profile_the_history_the_leaderboard_and_the_pgn() {
    let site = Site::start().await;
    let (ada, bo) = (site.account("Ada").await, site.account("Bo").await);
    let rated = with(setup(Some("5+3")), "rated", true);
    Duel::between(&ada, &bo, rated.clone()).await.white.act(Action::Abort).await.unwrap();
    let mut duel = Duel::between(&ada, &bo, rated).await;
    duel.play(FOOLS_MATE).await;
    assert_eq!(
        json!(duel.white.game.state.end.unwrap().rating_change),
        json!({"white": -241, "black": 241})
    );

    let profile = site.get("/users/bo").await.ok();
    assert_eq!(
        profile["ratings"],
        json!([{"speed": "blitz", "rating": 1741, "deviation": 397, "provisional": true, "games": 1}])
    );
    assert_eq!(profile["results"]["black"], json!({"wins": 1, "draws": 0, "losses": 0}));
    assert_eq!(site.get("/users/ada/ratings").await.ok()[0]["points"][0]["rating"], 1259);
    assert_eq!(site.get("/leaderboard").await.ok()[0]["players"][0]["name"], "Bo");
    assert_eq!(site.get("/users?prefix=A").await.ok(), json!(["Ada"]));

    let text = site.get(&format!("/games/{}/pgn", duel.id)).await.body;
    let game = tabiya_pgn::Reader::new(text.as_bytes()).next().unwrap().unwrap();
    let tags = ["Event", "Black", "Result", "BlackRatingDiff", "TimeControl"]
        .map(|tag| game.tags().get(tag).unwrap());
    assert_eq!(tags, ["Rated Blitz game", "Bo", "0-1", "+241", "300+3"]);
    assert_eq!(game.main_line().plies()[0].notes().clock().unwrap().as_secs(), 300);
}

#[tokio::test]
async fn games_are_searched_paged_and_exported() {
    let site = Site::start().await;
    let (ada, bo, cy) =
        (site.account("Ada").await, site.account("Bo").await, site.account("Cy").await);
    let mut played = Vec::new();
    for round in 0..23 {
        let (white, black) = if round < 3 { (&cy, &ada) } else { (&ada, &bo) };
        let mut duel = Duel::between(white, black, setup(None)).await;
        duel.play(FOOLS_MATE).await;
        played.insert(0, duel.id);
    }
    let page = async |query: &str| site.get(&format!("/users/ada/games?{query}")).await.ok();
    let ids = |page: &Value| -> Vec<_> {
        page["games"]
            .as_array()
            .unwrap()
            .iter()
            .map(|game| game["info"]["id"].as_str().unwrap().to_owned())
            .collect()
    };
    let first = page("").await;
    let second = page(&format!("cursor={}", first["next"].as_str().unwrap())).await;
    assert_eq!(
        ([ids(&first), ids(&second)].concat(), &second["next"]),
        (played.clone(), &Value::Null)
    );
    let against_bo = page("opponent=b").await;
    assert_eq!((&ids(&against_bo)[..], &against_bo["next"]), (&played[..20], &Value::Null));
    for query in [
        "opponent=CY",
        "opponent=y",
        "result=win",
        "color=black",
        "color=black&rated=false&speed=correspondence",
    ] {
        assert_eq!(ids(&page(query).await), played[20..], "{query}");
    }
    for query in [
        "opponent=nobody",
        "opponent=computer",
        "opponent=%25",
        "rated=true",
        "speed=blitz",
        "result=draw",
    ] {
        assert_eq!(page(query).await["games"], json!([]), "{query}");
    }
    site.get("/users/ada/games?cursor=x").await.refused(400, "not a page");

    let export = site.get("/users/ada/pgn").await.body;
    let exported = tabiya_pgn::Reader::new(export.as_bytes())
        .map(|game| game.unwrap().tags().get("GameId").unwrap().to_owned());
    assert_eq!(exported.collect::<Vec<_>>(), played);
}
