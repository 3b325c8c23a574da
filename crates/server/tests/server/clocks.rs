//! Clocks, flags and lag. A test may wait for time to pass, but never counts on the machine being quick.

use std::time::Duration;

use futures_util::future::join_all;
use tabiya_server::protocol::Action::*;
use tabiya_server::protocol::{ClockView, Color, EndCause, GameRequest};
use tokio::time::sleep;

use crate::client::{Tab, setup, with};
use crate::site::{Duel, Site, ending};

const WHITE_MS: u64 = 600_000;
const BLACK_MS: u64 = 1_800_000;

fn clock(tab: &Tab) -> ClockView {
    tab.game.state.clock.unwrap()
}

async fn take_back(duel: &mut Duel, asker: Color) {
    let Duel { white, black, .. } = duel;
    let (asker, other) = if asker == Color::White { (white, black) } else { (black, white) };
    asker.act(OfferTakeback).await.unwrap();
    other.act(AcceptTakeback).await.unwrap();
    duel.catch_up().await;
}

#[tokio::test]
async fn after_a_takeback_of_one_ply_or_two_the_right_clock_runs_from_where_it_was() {
    let site = Site::start().await;
    let mut duel = site.duel(setup(Some("10+200:30+200"))).await;
    duel.play("e4 e5 Nf3 Nc6").await;
    let [white_ms, black_ms] = [2, 3].map(|ply| duel.white.game.moves[ply].clock_ms.unwrap());
    for moves in ["Bb5", "Bc4 Bc5"] {
        duel.play(moves).await;
        take_back(&mut duel, Color::White).await;
        for tab in [&duel.white, &duel.black, &site.sit(&duel.id).await] {
            assert_eq!(tab.sans(), "e4 e5 Nf3 Nc6");
            assert_eq!((clock(tab).running, clock(tab).black_ms), (Some(Color::White), black_ms));
            assert!((white_ms - 100_000..=white_ms).contains(&clock(tab).white_ms));
        }
    }
}

#[tokio::test]
async fn a_takeback_to_move_one_restores_both_clocks_in_full() {
    let site = Site::start().await;
    let mut duel = site.duel(setup(Some("10+5:30+5"))).await;
    duel.play("e4 e5 Nf3 Nc6").await;
    take_back(&mut duel, Color::White).await;
    take_back(&mut duel, Color::White).await;
    for tab in [&duel.white, &duel.black] {
        assert_eq!(
            (tab.sans().len(), clock(tab).white_ms, clock(tab).black_ms, clock(tab).running),
            (0, WHITE_MS, BLACK_MS, None)
        );
    }
}

#[tokio::test]
async fn a_flag_falls_with_nobody_connected_and_is_a_draw_against_a_bare_king() {
    let site = Site::start().await;
    let flag = async |setup, moves| {
        let mut duel = site.duel(setup).await;
        duel.play(moves).await;
        let mut feed = duel.clients[0].socket("/socket").await;
        let id = duel.id.clone();
        drop(duel);
        if feed.next_of("hello").await["games"][0].is_object() {
            feed.next_of("gameEnded").await;
        }
        site.sit(&id).await
    };
    let bare_king = with(setup(Some("1s+0")), "fen", "7k/8/8/8/8/8/8/KQ6 w - - 0 1");
    let (lost, drawn) =
        tokio::join!(flag(setup(Some("1s+0")), "e4 e5"), flag(bare_king, "Qb2 Kg8"));
    assert_eq!(ending(&lost.game), Some((Some(Color::Black), EndCause::Timeout)));
    assert_eq!(
        (clock(&lost).white_ms, clock(&lost).black_ms, clock(&lost).running),
        (0, 1000, None)
    );
    assert_eq!(ending(&drawn.game), Some((None, EndCause::Timeout)));
}

#[tokio::test]
async fn a_move_that_races_the_flag_either_counts_or_loses_and_all_agree() {
    let site = Site::start().await;
    let race = async |step: u64| {
        // Mate, so that a move in time ends the game too. The flag falls 500 ms in, and its grace ends before 1,000.
        let mut duel = site.duel(setup(Some("0.5s+0"))).await;
        duel.play("f3 e5").await;
        if duel.white.play("g4").await.is_err() {
            return;
        }
        sleep(Duration::from_millis(350 + 50 * step)).await;
        let answer = duel
            .black
            .ask(&GameRequest::Move { id: 1, ply: 3, text: "Qh4".into(), think_ms: Some(100) })
            .await;
        let expected = if answer.is_ok() {
            (4, Color::Black, EndCause::Checkmate)
        } else {
            (3, Color::White, EndCause::Timeout)
        };
        duel.catch_up().await;
        for game in [&duel.white.game, &duel.black.game, &site.sit(&duel.id).await.game] {
            assert_eq!(
                (game.moves.len(), ending(game)),
                (expected.0, Some((Some(expected.1), expected.2)))
            );
            assert_eq!(game.state.number as usize, expected.0 + 1, "one result, written once");
        }
    };
    join_all((0..16).map(race)).await;
}

#[tokio::test]
async fn a_game_can_be_claimed_from_a_player_who_has_left_until_they_are_back() {
    let site = Site::start().await;
    let mut duel = site.duel(with(setup(Some("7+0")), "fen", "7k/8/8/8/8/8/8/KQ6 w - - 0 1")).await;
    duel.play("Qb2 Kg8 Qb3").await;
    let mut white = duel.white;
    drop(duel.black);
    white.until(|game| game.state.claim_in_ms.is_some()).await;
    let back = duel.clients[1].sit(&duel.id).await;
    white.until(|game| game.state.claim_in_ms.is_none()).await;
    assert!(white.act(ClaimWin).await.is_err());
    drop(back);
    white.until(|game| game.state.can.contains(&ClaimWin)).await;
    white.act(ClaimWin).await.unwrap();
    assert_eq!(ending(&white.game), Some((Some(Color::White), EndCause::Abandoned)));
}
