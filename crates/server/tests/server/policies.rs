//! What a game's stored policy allows, and how it treats a player who does not come.

use serde_json::json;
use tabiya_server::protocol::Action::*;
use tabiya_server::protocol::{Color, EndCause, GameRequest};
use tabiya_store::*;

use crate::client::{Client, setup};
use crate::site::{Duel, FOOLS_MATE, Site, ending};

const GAME: &str = "official";

/// A server that has found a game with this policy in its database, and the game's two players.
async fn site_with(rated: bool, policy: Policy) -> (Site, [Client; 2]) {
    let site = Site::start().await;
    let players = [site.account("Ada").await, site.account("Bo").await];
    let (location, folder) = (site.location.clone(), site.stop().await);
    let store = Store::open(&location, Access::Tool).await.unwrap();
    let person = async |name| {
        let user = store.user_named(name).await.unwrap()?;
        Some(Person { id: user.id, name: user.name, guest: false })
    };
    let terms = Terms {
        variant: Variant::Standard,
        fen: None,
        clock: None,
        speed: Speed::Correspondence,
        rated,
        seats: ByColor::default(),
        source: Source::Lobby,
        policy,
        computer_options: Default::default(),
    };
    let people = ByColor { white: person("Ada").await, black: person("Bo").await };
    let id = GameId::parse(GAME).unwrap();
    let game = GameRecord {
        id,
        people,
        departed: ByColor::default(),
        terms,
        created_at: now(),
        summary: None,
    };
    store.start_game(&game, &[], None, Vec::new()).await.unwrap();
    store.close().await;
    let site = Site::start_in(folder).await;
    let players = players.map(|player| site.welcome_back(&player));
    (site, players)
}

#[tokio::test]
async fn a_strict_policy_refuses_each_thing_that_it_leaves_out() {
    let (site, [ada, bo]) = site_with(false, Policy::default()).await;
    let mut duel = Duel::at(GAME.into(), &ada, &bo).await;
    assert_eq!(duel.white.game.state.can, [Resign]);
    assert!(
        duel.white.act(Abort).await.unwrap_err().message.to_string().contains("cannot be aborted")
    );
    duel.play("f3 e5").await;
    assert_eq!(duel.white.game.state.can, [Resign]);
    assert!(duel.white.ask(&GameRequest::Chat { id: 1, text: "Hello".into() }).await.is_err());
    let from_a_position = crate::client::with(setup(None), "fen", "4k3/8/8/8/8/8/8/3QK3 w - - 0 1");
    let request = json!({"computer": {"type": "level", "level": 1}, "setup": from_a_position});
    ada.post("/computer", request).await.refused(403, "engine");

    let paths = [
        format!("/app/games/{GAME}"),
        format!("/app/games/{GAME}/pgn"),
        format!("/game/export/{GAME}"),
    ];
    for path in &paths {
        let status = if path.starts_with("/app") { 403 } else { 400 };
        site.try_send("GET", path, &json!(null)).await.unwrap().refused(status, "Only its players");
    }
    site.socket(&format!("/games/{GAME}/socket")).await.next_of("refused").await;
    assert_eq!(site.get("/games").await.ok(), json!([]));

    duel.play("g4 Qh4").await;
    assert_eq!(duel.white.game.state.can, []);
    assert_eq!(site.sit(GAME).await.sans(), FOOLS_MATE);
}

#[tokio::test]
async fn a_draw_can_be_offered_from_the_ply_that_the_policy_names() {
    let (_site, [ada, bo]) =
        site_with(false, Policy { draw_from_ply: Some(4), ..Policy::default() }).await;
    let mut duel = Duel::at(GAME.into(), &ada, &bo).await;
    duel.play("e4 e5 Nf3").await;
    assert!(duel.white.act(OfferDraw).await.unwrap_err().message.to_string().contains("too early"));
    duel.play("Nc6").await;
    duel.white.act(OfferDraw).await.unwrap();
}

#[tokio::test]
async fn a_player_who_does_not_begin_forfeits_or_aborts_as_the_policy_says_and_no_rating_changes() {
    let forfeit = (Some(Color::Black), EndCause::Forfeit);
    for (no_show, expected) in [
        (NoShow::Forfeit { seconds: 0 }, forfeit),
        (NoShow::Abort { seconds: 0 }, (None, EndCause::Aborted)),
        (NoShow::Wait, forfeit),
    ] {
        let (site, [ada, _]) = site_with(true, Policy { no_show, ..Policy::default() }).await;
        let mut tab = ada.sit(GAME).await;
        if no_show == NoShow::Wait {
            tab.act(Resign).await.unwrap();
        }
        tab.until(|game| game.state.end.is_some()).await;
        assert_eq!(ending(&tab.game), Some(expected));
        assert_eq!(site.get("/users/Ada").await.ok()["ratings"], json!([]));
    }
}
