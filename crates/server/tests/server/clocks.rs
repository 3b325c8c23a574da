//! Clocks, flags and lag. A test may wait for time to pass, but never counts on the machine being quick.

use std::time::{Duration, Instant};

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
async fn a_client_that_claims_no_thinking_time_is_refunded_only_its_quota() {
    let site = Site::start().await;
    // White's 1+0 gives a quota of 1,170 ms, which grows by at most 390 ms a move.
    let mut duel = site.duel(setup(Some("1+0"))).await;
    duel.play("e4 e5").await;
    let mut thought = Duration::ZERO;
    for (white, black) in [("Nf3", "Nc6"), ("Bb5", "a6"), ("Ba4", "Nf6")] {
        let began = Instant::now();
        sleep(Duration::from_secs(1)).await;
        thought += began.elapsed();
        let ply = duel.white.game.moves.len() as u32;
        duel.white
            .ask(&GameRequest::Move { id: ply, ply, text: white.into(), think_ms: Some(0) })
            .await
            .unwrap();
        duel.play(black).await;
    }
    let charged = 60_000 - duel.white.game.moves[6].clock_ms.unwrap();
    assert!(
        charged + 1170 + 2 * 390 + 3 >= thought.as_millis() as u64,
        "charged {charged} ms of {thought:?}"
    );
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

/// Two waits in one test, so that they pass together.
#[tokio::test]
async fn nobody_is_kept_waiting_by_an_opponent_who_never_starts_or_has_left() {
    let site = Site::start().await;
    let never_starts = async {
        let (one, other) = (site.guest().await, site.guest().await);
        let _present = one.socket("/socket").await;
        one.post("/seeks", setup(Some("20s+0"))).await.ok();
        let id =
            other.post("/seeks", with(setup(Some("20s+0")), "color", "black")).await.field("game");
        other.sit(&id).await.until(|game| ending(game) == Some((None, EndCause::Aborted))).await;
    };
    let leaves = async {
        let mut duel =
            site.duel(with(setup(Some("7+0")), "fen", "7k/8/8/8/8/8/8/KQ6 w - - 0 1")).await;
        duel.play("Qb2 Kg8 Qb3").await;
        let (mut white, left) = (duel.white, Instant::now());
        drop(duel.black);
        white.until(|game| !game.state.present.black && game.state.claim_in_ms.is_some()).await;
        white.until(|game| game.state.can.contains(&ClaimWin)).await;
        assert!(left.elapsed() >= Duration::from_secs(10));
        let back = duel.clients[1].sit(&duel.id).await;
        assert!(white.act(ClaimWin).await.is_err(), "the opponent is back");
        drop(back);
        white.until(|game| game.state.can.contains(&ClaimWin)).await;
        white.act(ClaimWin).await.unwrap();
        assert_eq!(ending(&white.game), Some((Some(Color::White), EndCause::Abandoned)));
    };
    tokio::join!(never_starts, leaves);
}
