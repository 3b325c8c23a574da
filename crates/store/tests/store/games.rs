//! Events and results, written by one server or by two.

use futures_util::future::join_all;
use tabiya_store::*;

use crate::place::{ADA, BO, Place, places};

async fn with_games(place: &Place, ids: &[GameId]) -> [Store; 2] {
    let stores = place.open_two().await;
    let seats = ByColor::default();
    let terms = Terms {
        variant: Variant::Standard,
        fen: None,
        clock: None,
        speed: Speed::Blitz,
        rated: true,
        seats,
        source: Source::Lobby,
        policy: Policy::default(),
        computer_options: Default::default(),
    };
    for &id in ids {
        let game = GameRecord {
            departed: ByColor::default(),
            id,
            people: ByColor::default(),
            terms: terms.clone(),
            created_at: 0,
            summary: None,
        };
        stores[0].start_game(&game, &[], None, Vec::new()).await.unwrap();
    }
    stores
}

fn ids<const N: usize>() -> [GameId; N] {
    std::array::from_fn(|number| GameId::parse(&format!("game{number:04}")).unwrap())
}

async fn white_wins(store: &Store, game: GameId, number: u32) -> Result<Option<ByColor<i32>>> {
    let ten_points: Rate = |before, _, _| {
        ByColor::from_fn(|color| {
            let old = before[color].unwrap_or(Rating::NEW);
            Rating {
                rating: old.rating + if color == Color::White { 10.0 } else { -10.0 },
                games: old.games + 1,
                ..old
            }
        })
    };
    let (winner, cause) = (Some(Color::White), EndCause::Resignation);
    let summary = Summary {
        end: GameEnd::unrated(winner, cause),
        plies: 0,
        fen: String::new(),
        ended_at: now(),
    };
    let users = ByColor { white: Some(ADA), black: Some(BO) };
    let finish = Finish {
        game,
        users,
        speed: Speed::Blitz,
        summary,
        rate: Some(ten_points),
        consumers: vec!["one", "other"],
    };
    store
        .append(
            game,
            number,
            &[EventKind::Ended { winner, cause, ms: 0 }.into()],
            Some(Box::new(finish)),
            Vec::new(),
        )
        .await
        .map(|end| end.unwrap().rating_change)
}

#[tokio::test]
async fn a_taken_number_fails_its_own_write_and_no_other() {
    for place in places() {
        let [one, other] = ids();
        let [store, second] = with_games(&place, &[one, other]).await;
        let events = [EventKind::Move { uci: "e2e4".into(), ms: 0 }.into()];
        let append = |game| store.append(game, 1, &events, None, Vec::new());
        assert!(matches!(
            tokio::join!(append(one), append(one), append(other)),
            (Ok(_), Err(Error::Conflict), Ok(_))
        ));
        assert!(matches!(
            second.append(one, 1, &events, None, Vec::new()).await,
            Err(Error::Conflict)
        ));
        assert_eq!(store.events(one).await.unwrap(), events);
        assert_eq!(store.unfinished_numbers().await.unwrap(), [(one, 1), (other, 1)].into());
    }
}

#[tokio::test]
async fn a_game_in_full_swing_reads_whole_and_keeps_its_numbers_after_a_restart() {
    for place in places() {
        let [game] = ids();
        let [mut store, _] = with_games(&place, &[game]).await;
        let events: Vec<Event> =
            (1..=8).map(|plies| EventKind::TakenBack { plies }.into()).collect();
        for (number, event) in (1..).zip(events.chunks(1)) {
            store.append(game, number, event, None, Vec::new()).await.unwrap();
            if number % 4 == 0 {
                store.close().await;
                store = place.open().await;
            }
            let again = store.append(game, number, event, None, Vec::new()).await;
            assert!(matches!(again, Err(Error::Conflict)));
            assert_eq!(store.events(game).await.unwrap(), events[..number as usize]);
        }
    }
}

#[tokio::test]
async fn results_that_commit_together_all_count_and_none_counts_twice() {
    for place in places() {
        let games = ids::<20>();
        let stores = with_games(&place, &games).await;
        let end = |(number, game): (usize, GameId)| white_wins(&stores[number % 2], game, 1);
        for change in join_all(games.into_iter().enumerate().map(end)).await {
            assert_eq!(change.unwrap(), Some(ByColor { white: 10, black: -10 }));
        }
        let [store, _] = stores;
        assert!(matches!(white_wins(&store, games[1], 2).await, Err(Error::Conflict)));
        assert_eq!(store.rating(ADA, Speed::Blitz).await.unwrap().unwrap().points(), 1700);
        let history = store.rating_history(ADA, Speed::Blitz, 100).await.unwrap();
        assert!(history.iter().map(|&(_, rating)| rating).eq((1510..=1700).step_by(10)));
        assert_eq!(store.results(BO).await.unwrap().black.losses, 20);
        assert_eq!(store.events(games[1]).await.unwrap().len(), 1);
    }
}

#[tokio::test]
async fn a_result_outlasts_a_restart_until_each_consumer_has_taken_it_once() {
    for place in places() {
        let [game] = ids();
        let [store, _] = with_games(&place, &[game]).await;
        white_wins(&store, game, 1).await.unwrap();
        store.close().await;
        let (store, result) = (place.open().await, PendingResult { consumer: "one", game });
        assert_eq!(store.pending_results("one").await.unwrap(), [result]);
        let taken = join_all((0..4).map(|_| store.add_played_reviews(result, &[], 1))).await;
        assert_eq!(taken.iter().filter(|taken| taken.is_ok()).count(), 1);
        assert_eq!(store.pending_results("one").await.unwrap(), []);
        assert_eq!(store.pending_results("other").await.unwrap().len(), 1);
    }
}

#[tokio::test]
async fn a_game_against_a_deleted_account_still_ends() {
    for place in places() {
        let [game] = ids();
        let [store, _] = with_games(&place, &[game]).await;
        store.delete_user(BO).await.unwrap();
        assert_eq!(white_wins(&store, game, 1).await.unwrap(), None);
        assert_eq!(store.unfinished_games().await.unwrap(), []);
    }
}

#[tokio::test]
async fn lines_of_chat_that_come_together_are_all_kept() {
    for place in places() {
        let [game] = ids();
        let stores = with_games(&place, &[game]).await;
        let say = |number: usize| stores[number % 2].add_chat(game, ADA, None, "Hello", 15);
        let kept = join_all((0..20).map(say)).await.into_iter().map(Result::unwrap);
        assert_eq!(kept.filter(|&kept| kept).count(), 15);
        assert_eq!(stores[0].chat(game).await.unwrap().len(), 15);
    }
}

#[tokio::test]
async fn a_challenge_expires_only_when_both_the_sweeps_and_the_date_say_so() {
    for place in places() {
        let ([store, _], [old, new]) = (place.open_two().await, ids());
        for (id, created_at) in [(old, 0), (new, now())] {
            let setup = GameSetup {
                clock: None,
                rated: false,
                color: None,
                variant: Variant::Standard,
                fen: None,
            };
            let challenge = ChallengeRecord {
                id,
                from: ADA,
                to: None,
                setup,
                status: ChallengeStatus::Open,
                created_at,
            };
            store.add_challenge(&challenge, 2).await.unwrap();
        }
        for left in [2, 2, 2, 1, 1] {
            store.expire_challenges(std::time::Duration::from_secs(3 * 3600)).await.unwrap();
            assert_eq!(store.open_challenges(ADA, 2).await.unwrap().len(), left);
        }
    }
}
