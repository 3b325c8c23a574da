use tabiya_tournament::Decision::*;
use tabiya_tournament::{
    Absence, Actor, Admission, Change, Event, Format, Obstacle, Refusal, Score, Settings,
    Tournament,
};

use crate::evening::{Evening, favourite, settings};

fn on_screens(rounds: usize) -> Settings {
    Settings { on_screens: true, ..settings(Format::Swiss { rounds }) }
}

#[test]
fn a_round_cannot_start_while_a_player_is_forgotten() {
    let mut evening = Evening::swiss(5, 3);
    evening.pair(&[]).unwrap();
    assert_eq!(evening.boards(), [[1, 3], [4, 2]]);
    evening.enter(2600).unwrap();
    evening.decide(Withdraw { player: 4 }).unwrap();
    assert!(evening.draft().unwrap().is_outdated);
    assert_eq!((evening.unseated(), evening.start()), (vec![6, 2], Err(Refusal::Unseated(2))));
    assert_eq!(evening.decide(Match { white: 6, black: Some(4) }), Err(Refusal::NotPresent));
    evening.decide(Match { white: 6, black: Some(2) }).unwrap();
    evening.decide(Swap { one: 3, other: 5 }).unwrap();
    evening.decide(Swap { one: 6, other: 2 }).unwrap();
    evening.start().unwrap();
    assert_eq!((evening.boards(), &evening.rounds[0].byes), (vec![[1, 5], [2, 6]], &vec![3]));
    assert_eq!(evening.decide(Swap { one: 1, other: 2 }), Err(Refusal::NoDraft));
    assert_eq!(evening.pair(&[]), Err(Refusal::ResultsMissing(2)));
}

#[test]
fn a_rematch_by_hand_is_named() {
    let mut evening = Evening::swiss(4, 3);
    evening.play_round(favourite);
    evening.pair(&[]).unwrap();
    assert_eq!(evening.breaches(), []);
    evening.decide(Swap { one: 2, other: 3 }).unwrap();
    let obstacles: Vec<_> = evening.breaches().iter().map(|it| it.obstacle).collect();
    assert_eq!(obstacles, [Obstacle::Rematch { round: 1 }; 2]);
}

#[test]
fn a_wooden_result_counts_once_both_players_give_it() {
    let mut evening = Evening::swiss(4, 3);
    evening.pair(&[]).and_then(|()| evening.start()).unwrap();
    let mut report = |player, score| {
        evening.by(Actor::Player(player), Report { pairing: 1, score })?;
        Ok(evening.pairing(1).unwrap().1.score)
    };
    assert_eq!(report(2, Score::Draw), Err(Refusal::NotAllowed));
    assert_eq!(report(1, Score::WhiteWins), Ok(None));
    assert_eq!(report(1, Score::WhiteWins), Ok(None));
    assert_eq!(report(3, Score::Draw), Ok(None));
    assert_eq!(report(1, Score::Draw), Ok(Some(Score::Draw)));
    assert_eq!(report(1, Score::WhiteWins), Err(Refusal::HasResult));
}

#[test]
fn players_decide_only_about_themselves() {
    let mut evening = Evening::new(Settings { half_point_byes: true, ..on_screens(4) }, 4);
    let off = |round, absence| Excuse { player: 1, round, absence: Some(absence) };
    for (decision, verdict) in [
        (Withdraw { player: 2 }, Err(Refusal::NotAllowed)),
        (Finish, Err(Refusal::NotAllowed)),
        (SetScore { pairing: 1, score: None }, Err(Refusal::NotAllowed)),
        (off(2, Absence::Full), Err(Refusal::NotAllowed)),
        (off(4, Absence::Half), Err(Refusal::NoHalfPoint)),
        (off(2, Absence::Half), Ok(())),
        (off(3, Absence::Half), Err(Refusal::NoHalfPoint)),
        (off(3, Absence::Zero), Ok(())),
    ] {
        assert_eq!(evening.by(Actor::Player(1), decision.clone()), verdict, "{decision:?}");
    }
    evening.decide(Withdraw { player: 1 }).unwrap();
    evening.by(Actor::Player(1), Withdraw { player: 1 }).unwrap();
    assert_eq!(evening.by(Actor::Player(1), Join { player: 1 }), Err(Refusal::Removed));
    let invited = Settings { admission: Admission::Invited, ..on_screens(4) };
    assert_eq!(Evening::new(invited, 0).enter(1500), Err(Refusal::NotAllowed));
}

#[test]
fn nobody_is_taken_to_a_game_before_they_have_agreed() {
    let mut evening = Evening::new(on_screens(3), 1);
    evening.decide(Change::Entered { name: None, rating: None, has_account: true }).unwrap();
    evening.decide(Join { player: 2 }).and_then(|()| evening.pair(&[])).unwrap();
    assert_eq!(evening.rounds[0].pairings[0].game, None);
    let to_screens = Change::Placed { pairing: 1, game: Some("new".into()) };
    assert_eq!(evening.decide(to_screens.clone()), Err(Refusal::NeedsScreens));
    evening.by(Actor::Player(2), Join { player: 2 }).unwrap();
    evening.decide(to_screens).unwrap();
    assert!(!evening.awaits("new"));
    evening.start().unwrap();
    assert!(evening.awaits("new"));
}

#[test]
fn a_latecomer_is_slotted_in_with_half_a_point_until_half_time() {
    let half = Settings { half_point_byes: true, ..settings(Format::Swiss { rounds: 5 }) };
    let mut evening = Evening::new(half, 12);
    (0..2).for_each(|_| evening.play_round(favourite));
    evening.enter(2499).unwrap();
    assert_eq!((evening.ranking()[1].id, evening.points(13)), (13, 0.5));
    evening.play_round(favourite);
    assert_eq!(evening.enter(1000), Err(Refusal::EntryClosed));
}

#[test]
fn an_overruled_or_undone_game_is_called_off_and_never_counted() {
    let mut evening = Evening::new(on_screens(3), 4);
    evening.pair(&[]).and_then(|()| evening.start()).unwrap();
    let wanted = |it: &Evening| Vec::from_iter(it.open_games().map(|(_, board)| board.is_some()));
    evening.decide(SetScore { pairing: 1, score: Some(Score::Draw) }).unwrap();
    assert_eq!(wanted(&evening), [false, true]);
    evening.end_game(1, Score::WhiteWins, 40, [false; 2]);
    assert_eq!(evening.pairing(1).unwrap().1.score, Some(Score::Draw));
    evening.decide(Undo { round: 1 }).unwrap();
    evening.pair(&[]).and_then(|()| evening.start()).unwrap();
    assert_eq!(wanted(&evening), [false, true, true]);
    let (game, score) = ("game2".to_owned(), Some(Score::Draw));
    let ended = Change::GameEnded { game, score, plies: 9, berserk: [false; 2], ended_at: 0 };
    evening.by(Actor::Server, ended.clone()).unwrap();
    assert_eq!(evening.results_missing(), 2);
    assert_eq!(evening.by(Actor::Server, ended), Err(Refusal::NoSuchPairing));
}

#[test]
fn ending_early_keeps_a_result_that_was_on_its_way() {
    let mut evening = Evening::new(on_screens(3), 4);
    evening.pair(&[]).and_then(|()| evening.start()).unwrap();
    evening.decide(Finish).unwrap();
    evening.end_game(1, Score::Draw, 40, [false; 2]);
    evening.wait(1);
    evening.end_game(2, Score::Draw, 40, [false; 2]);
    assert_eq!([1, 2].map(|player| evening.points(player)), [0.5, 0.0]);
}

#[test]
fn rounds_follow_by_themselves_and_a_no_show_is_withdrawn() {
    let timed = Settings { starts_at: Some(60_000), pause_seconds: Some(30), ..on_screens(2) };
    let mut evening = Evening::new(timed, 4);
    evening.wait(59);
    assert_eq!(evening.rounds.len(), 0);
    evening.wait(1);
    evening.end_game(1, Score::WhiteByForfeit, 1, [false; 2]);
    evening.wait(100);
    evening.end_game(2, Score::Draw, 80, [false; 2]);
    evening.wait(29);
    assert_eq!(evening.rounds.len(), 1);
    evening.wait(1);
    assert!(!evening.rounds[1].seats(3));
    evening.decide(Undo { round: 2 }).unwrap();
    evening.wait(1000);
    assert_eq!(evening.rounds.len(), 1, "an undone round waits for the organiser");
    evening.play_round(favourite);
    evening.wait(0);
    assert_eq!(evening.finished_at, Some(evening.now));
}

#[test]
fn a_round_robin_keeps_its_table_when_a_player_leaves() {
    let mut evening = Evening::new(settings(Format::RoundRobin { double: true }), 5);
    evening.play_round(favourite);
    assert_eq!(evening.enter(1500), Err(Refusal::EntryClosed));
    evening.decide(Withdraw { player: 2 }).unwrap();
    evening.decide(Rename { player: 5, name: None, rating: Some(2900) }).unwrap();
    (1..10).for_each(|_| evening.play_round(favourite));
    assert_eq!([1, 2, 3, 4, 5].map(|player| evening.points(player)), [8.0, 1.0, 6.0, 4.0, 1.0]);
}

#[test]
fn events_are_read_as_they_were_first_stored() {
    let stored = r#"[
        {"at":1,"by":"organiser","change":{"type":"created","settings":{"name":"Club","format":{"type":"swiss","rounds":3},
            "clock":null,"rated":false,"chess960":false,"admission":"everyone","code":null,"onScreens":true,
            "halfPointByes":false,"startsAt":null,"pauseSeconds":null,"roundMinutes":null,"tieBreaks":["BH/C1"]}}},
        {"at":2,"by":{"player":1},"change":{"type":"entered","name":null,"rating":1500,"hasAccount":true}},
        {"at":3,"by":{"player":2},"change":{"type":"entered","name":"Zoë","rating":null,"hasAccount":true}},
        {"at":4,"by":"organiser","change":{"type":"paired","boards":[{"white":1,"black":2,"game":"abcdefgh"}],"bye":null,"waived":[]}},
        {"at":5,"by":"organiser","change":{"type":"decided","decision":{"type":"start","round":1}}},
        {"at":6,"by":"server","change":{"type":"gameEnded","game":"abcdefgh","score":"blackWins","plies":4,"berserk":[false,false],"endedAt":6}}
    ]"#;
    let tournament = Tournament::fold(serde_json::from_str::<Vec<Event>>(stored).unwrap()).unwrap();
    assert_eq!((tournament.standings()[0].player, tournament.rounds_complete()), (2, 1));
}
