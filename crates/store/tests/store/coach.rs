//! The coach's tables: the queue of reviews, cards and puzzles.

use std::time::Duration;

use futures_util::future::join_all;
use tabiya_store::*;

use crate::place::{ADA, BO, places};

const ROOM: Room = Room { a_user: 2, in_all: 3 };
const LONG: Duration = Duration::from_secs(3600);

fn id(user: UserId, number: usize) -> ReviewId {
    ReviewId::parse(&format!("{}{number:07}", user.0)).unwrap()
}

async fn add(store: &Store, user: UserId, games: usize, most: u32) -> Added {
    let review = |number: usize| NewReview {
        id: id(user, number),
        fingerprint: number.to_string(),
        moves_hash: number.to_string(),
        game: ReviewedGame {
            version: ReviewedGame::VERSION,
            variant: Variant::Standard,
            fen: String::new(),
            moves: String::new(),
            result: "*".to_owned(),
            date: None,
            side: Some(Color::White),
            provenance: Provenance::Imported(Vec::new()),
            pgn: None,
        },
        corrects_side: false,
    };
    store.add_reviews(user, &Vec::from_iter((0..games).map(review)), now(), most).await.unwrap()
}

fn mistake(ply: u32, motif: Option<&str>, cost: u8, answers: &str) -> Mistake {
    let answers = answers.split_whitespace().map(str::to_owned).collect();
    Mistake {
        ply,
        motif: motif.map(str::to_owned),
        missed: false,
        cost,
        position: tabiya_rules::Position::chess960(ply as _).unwrap(),
        answers,
    }
}

#[tokio::test]
async fn the_queue_is_bounded_and_players_take_turns() {
    for place in places() {
        let [store, _] = &place.open_two().await;
        assert_eq!(add(store, ADA, 2, 9).await, Added { new: 2, known: 0, without_room: 0 });
        assert_eq!(add(store, ADA, 5, 4).await, Added { new: 2, known: 2, without_room: 1 });
        add(store, BO, 2, 9).await;
        let mut answers = Vec::new();
        for (user, number) in [(ADA, 0), (ADA, 1), (ADA, 1), (ADA, 2), (BO, 0), (BO, 1)] {
            answers.push(store.await_review(user, id(user, number), ROOM, &[]).await.unwrap());
        }
        use Queued::*;
        assert_eq!(answers, [Yes, Yes, Yes, UserIsFull, Yes, LaneIsFull]);
        assert_eq!(store.waiting(id(ADA, 1)).await.unwrap(), Some(Waiting::Behind(2)));

        let room = Room { a_user: 1, ..ROOM };
        for queued in [1, 0] {
            assert_eq!(store.fill_backlog(ADA, room, &[]).await.unwrap(), queued);
        }
        assert_eq!(
            store.review_counts(ADA).await.unwrap(),
            ReviewTally { all: 4, reviewed: 0, queued: 3 }
        );
        let newest = store.reviews(ADA, None, 1).await.unwrap().remove(0);
        assert_eq!(
            store.reviews(ADA, Some((newest.added_at, newest.id)), 9).await.unwrap().len(),
            3
        );
    }
}

#[tokio::test]
async fn each_review_has_one_holder_at_a_time() {
    for place in places() {
        let [store, second] = &place.open_two().await;
        add(store, ADA, 2, 9).await;
        store.fill_backlog(ADA, ROOM, &[]).await.unwrap();
        assert!(store.claim_review(Lane::Awaited, "other lane", LONG).await.unwrap().is_none());
        let claims = [(store, "a"), (second, "b"), (store, "c"), (second, "d")]
            .map(|(server, name)| server.claim_review(Lane::Backlog, name, LONG));
        let leases = join_all(claims).await.into_iter().filter_map(Result::unwrap);
        let mut claimed: Vec<_> = leases.map(|lease| lease.review).collect();
        claimed.sort();
        assert_eq!(claimed, [id(ADA, 0), id(ADA, 1)]);
    }
}

#[tokio::test]
async fn a_lapsed_lease_is_taken_over_and_the_review_is_written_once() {
    for place in places() {
        let [store, _] = &place.open_two().await;
        add(store, ADA, 1, 9).await;
        add(store, BO, 1, 9).await;
        store.await_review(ADA, id(ADA, 0), ROOM, &[]).await.unwrap();
        let dead =
            store.claim_review(Lane::Awaited, "dead", Duration::ZERO).await.unwrap().unwrap();
        let heir = store.claim_review(Lane::Awaited, "heir", LONG).await.unwrap().unwrap();
        store.renew(&heir, 40).await.unwrap();
        assert!(matches!(store.renew(&dead, 90).await, Err(Error::Conflict)));
        assert_eq!(
            store.waiting(heir.review).await.unwrap(),
            Some(Waiting::Running { percent: 40 })
        );

        let mistakes = [mistake(2, None, 12, ""), mistake(4, Some("fork"), 30, "e2e4 d2d4")];
        assert!(matches!(
            store.finish_review(&dead, "late", &mistakes).await,
            Err(Error::Conflict)
        ));
        store.finish_review(&heir, "report", &mistakes).await.unwrap();
        assert!(matches!(
            store.finish_review(&heir, "again", &mistakes).await,
            Err(Error::Conflict)
        ));
        assert_eq!(store.twin_report(id(BO, 0)).await.unwrap().as_deref(), Some("report"));
        let totals = store.mistake_totals(ADA).await.unwrap();
        assert_eq!(
            Vec::from_iter(totals.iter().map(|it| (it.motif.as_deref(), it.cost))),
            [(Some("fork"), 30), (None, 12)]
        );

        let card = store.due_card(ADA, None).await.unwrap().unwrap();
        let later =
            Memory { due_at: now() + 3_600_000, repetitions: 1, stability: 3.1, ..card.memory };
        for memory in [later, Memory { stability: 0.4, ..later }] {
            store.reschedule(&card, memory).await.unwrap();
        }
        assert_eq!(store.card(ADA, card.mistake).await.unwrap().unwrap().memory, later);
        assert_eq!(
            store.card_counts(ADA).await.unwrap(),
            CardCounts { all: 1, due: 0, next_at: Some(later.due_at) }
        );

        store.delete_user(ADA).await.unwrap();
        assert!(store.mistake_totals(ADA).await.unwrap().is_empty());
        assert_eq!(store.card_counts(ADA).await.unwrap().all, 0);
    }
}

#[tokio::test]
async fn a_card_lasts_as_long_as_any_game_with_its_mistake() {
    for place in places() {
        let [store, _] = &place.open_two().await;
        add(store, ADA, 2, 9).await;
        store.fill_backlog(ADA, ROOM, &[]).await.unwrap();
        let mut reviews = Vec::new();
        for (holder, own) in [("first", 6), ("second", 8)] {
            let lease = store.claim_review(Lane::Backlog, holder, LONG).await.unwrap().unwrap();
            let mistakes = [4, own].map(|ply| mistake(ply, None, 30, "e2e4"));
            store.finish_review(&lease, "report", &mistakes).await.unwrap();
            reviews.push(lease.review);
        }
        let shared = async |review| store.card(ADA, MistakeId { review, ply: 4 }).await.unwrap();
        let card = shared(reviews[0]).await.unwrap();
        let learnt = Memory { repetitions: 1, stability: 3.1, ..card.memory };
        store.reschedule(&card, learnt).await.unwrap();
        assert_eq!(store.card_counts(ADA).await.unwrap().all, 3);

        store.delete_review(ADA, reviews[0]).await.unwrap();
        assert_eq!(store.card_plies(reviews[1]).await.unwrap(), [4, 8]);
        assert_eq!(shared(reviews[1]).await.unwrap().memory, learnt);
        assert_eq!(store.card_counts(ADA).await.unwrap().all, 2);
        store.set_side(ADA, reviews[1], Some(Color::Black)).await.unwrap();
        assert_eq!(store.card_counts(ADA).await.unwrap().all, 0);
    }
}

fn puzzle((id, rating, theme): (&str, i32, &str)) -> PuzzleRecord {
    PuzzleRecord {
        id: id.to_owned(),
        fen: String::new(),
        moves: String::new(),
        rating,
        deviation: 80,
        themes: vec![theme.to_owned()],
        game_url: (rating > 2000).then(|| "https://example.org".to_owned()),
    }
}

#[tokio::test]
async fn a_later_stock_corrects_the_themes_of_an_earlier_one() {
    for place in places() {
        let [store, _] = &place.open_two().await;
        let earlier = [("trade", 900, "sacrifice"), ("kept", 1500, "fork")].map(puzzle);
        store.stock_puzzles(&earlier).await.unwrap();
        store.attempt_puzzle(ADA, "trade", PuzzleOutcome::Solved, |_| Rating::NEW).await.unwrap();
        let later = [("trade", 900, "fork"), ("kept", 1500, "fork"), ("new", 700, "pin")];
        store.stock_puzzles(&later.map(puzzle)).await.unwrap();

        let counts = vec![("fork".into(), 2), ("pin".into(), 1)];
        assert_eq!(store.puzzle_counts().await.unwrap(), (3, counts));
        assert_eq!(store.next_puzzle(None, Some("sacrifice"), 900).await.unwrap(), None);
        let fork = store.next_puzzle(None, Some("fork"), 900).await.unwrap();
        assert_eq!(fork, Some(puzzle(later[0])));
        assert!(store.has_tried(ADA, "trade").await.unwrap());
    }
}

#[tokio::test]
async fn puzzles_come_nearest_first_and_return_when_all_are_tried() {
    for place in places() {
        let [store, _] = &place.open_two().await;
        let all = [
            ("hard", 2400, "fork"),
            ("near", 1400, "fork"),
            ("pin", 1500, "pin"),
            ("pin", 900, "fork"),
        ];
        assert_eq!(store.add_puzzles(&all.map(puzzle)).await.unwrap(), 3);
        assert_eq!(store.add_puzzles(&all.map(puzzle)).await.unwrap(), 0);
        assert_eq!(
            store.puzzle_counts().await.unwrap(),
            (3, vec![("fork".into(), 2), ("pin".into(), 1)])
        );
        assert_eq!(store.next_puzzle(None, None, 1500).await.unwrap(), Some(puzzle(all[2])));

        for (expected, is_rated) in
            [("near", true), ("hard", true), ("near", false), ("hard", false)]
        {
            let next = store.next_puzzle(Some(ADA), Some("fork"), 1500).await.unwrap().unwrap();
            let rate = |old: Option<Rating>| Rating {
                games: old.map_or(1, |it| it.games + 1),
                ..Rating::NEW
            };
            let change =
                store.attempt_puzzle(ADA, &next.id, PuzzleOutcome::Solved, rate).await.unwrap();
            assert_eq!((next.id.as_str(), change.is_some()), (expected, is_rated));
            // Attempts are told apart by their millisecond.
            tokio::time::sleep(Duration::from_millis(2)).await;
        }
        assert_eq!(store.puzzle_rating(ADA).await.unwrap().unwrap().games, 2);
        store.delete_user(ADA).await.unwrap();
        assert!(
            store.puzzle_rating(ADA).await.unwrap().is_none()
                && !store.has_tried(ADA, "near").await.unwrap()
        );
    }
}

#[tokio::test]
async fn those_who_filled_the_queue_and_left_keep_nobody_out_or_waiting() {
    for place in places() {
        let [store, _] = &place.open_two().await;
        let room = Room { a_user: 5, in_all: 5 };
        add(store, ADA, 5, 9).await;
        add(store, BO, 5, 9).await;
        assert_eq!(store.fill_backlog(ADA, room, &[]).await.unwrap(), 5);
        assert_eq!(store.fill_backlog(BO, room, &[]).await.unwrap(), 2);
        let mut order = Vec::new();
        for holder in ["a", "b", "c", "d", "e", "f"] {
            let lease = store.claim_review(Lane::Backlog, holder, LONG).await.unwrap();
            order.extend(lease.map(|lease| lease.user));
        }
        assert_eq!(order, [ADA, BO, ADA, BO, ADA]);
        assert_eq!(store.review_counts(ADA).await.unwrap().all, 5);
    }
}

#[tokio::test]
async fn a_guest_who_stays_away_loses_their_places_but_not_their_games() {
    for place in places() {
        let [store, _] = &place.open_two().await;
        place.tamper("UPDATE users SET guest = 1 WHERE name = 'Bo'").await;
        for user in [ADA, BO] {
            add(store, user, 1, 9).await;
            store.fill_backlog(user, ROOM, &[]).await.unwrap();
        }
        for bos in [1, 1, 0] {
            place.tamper("UPDATE settings SET days_run = days_run + 1").await;
            store.unqueue_absent_guests(2).await.unwrap();
            for (user, queued) in [(ADA, 1), (BO, bos)] {
                let counts = store.review_counts(user).await.unwrap();
                assert_eq!(counts, ReviewTally { all: 1, reviewed: 0, queued });
            }
        }
    }
}
