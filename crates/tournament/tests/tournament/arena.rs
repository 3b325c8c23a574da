use std::collections::HashSet;

use tabiya_tournament::Decision::*;
use tabiya_tournament::{Actor, Change, Format, Score, Settings};

use crate::evening::{Evening, favourite, settings};

fn arena(players: u16) -> Evening {
    let format = Format::Arena { minutes: 60, berserk: true };
    let mut evening = Evening::new(Settings { starts_at: Some(0), ..settings(format) }, players);
    (0..2).for_each(|_| evening.wait(0));
    evening
}

/// The first player's points for games written as result, berserk and half-moves, such as `Wb14`.
fn sheet(games: &str) -> Vec<u32> {
    let mut evening = arena(2);
    for game in games.split(' ') {
        let is_white = evening.boards().last().unwrap()[0] == 1;
        let score = match (&game[..1], is_white) {
            ("D", _) => Score::Draw,
            ("W", true) | ("L", false) => Score::WhiteWins,
            _ => Score::BlackWins,
        };
        let plies = game.trim_start_matches(char::is_alphabetic).parse().unwrap_or(80);
        evening.end_game(
            1,
            score,
            plies,
            [is_white, !is_white].map(|own| own && game.contains('b')),
        );
        evening.wait(5);
    }
    let line = evening.arena_standings().into_iter().find(|line| line.player == 1).unwrap();
    line.sheet.iter().map(|game| game.points).collect()
}

#[test]
fn streaks_double_and_berserk_adds_a_point() {
    assert_eq!(sheet("W W W D W"), [2, 2, 4, 2, 2]);
    assert_eq!(sheet("W W L W W W"), [2, 2, 0, 2, 2, 4]);
    assert_eq!(sheet("Wb14 Wb13 Wb Db Lb"), [3, 2, 5, 2, 0]);
}

#[test]
fn quick_and_repeated_draws_score_nothing() {
    assert_eq!(sheet("D19 W D20 D59 L D30 D60"), [0, 2, 1, 0, 0, 0, 1]);
    assert_eq!(sheet("W W D10 W"), [2, 2, 0, 2]);
}

#[test]
fn play_starts_between_neighbours_and_nobody_meets_twice_running() {
    let mut evening = arena(6);
    assert_eq!(evening.boards(), [[2, 1], [4, 3], [6, 5]]);
    evening.end_game(1, Score::BlackWins, 30, [false; 2]);
    evening.wait(60);
    assert_eq!(evening.boards().len(), 3);
    evening.end_game(3, Score::WhiteWins, 30, [false; 2]);
    evening.wait(4);
    assert_eq!(evening.boards().len(), 3, "both rest for five seconds");
    evening.wait(1);
    assert_eq!(evening.boards()[3..], [[1, 4], [3, 2]]);
}

#[test]
fn each_pause_makes_the_way_back_longer() {
    let mut evening = arena(3);
    let mut pause = |after: i64| {
        evening.now += 1000 * after;
        evening.by(Actor::Player(3), Withdraw { player: 3 }).unwrap();
        evening.by(Actor::Player(3), Join { player: 3 }).unwrap();
        (evening.entrant(3).unwrap().rests_until - evening.now) / 1000
    };
    assert_eq!([0, 60, 60, 60, 1200].map(&mut pause), [10, 12, 24, 36, 10]);
}

#[test]
fn a_game_counts_if_it_ended_in_time_however_late_that_is_heard() {
    let mut evening = arena(4);
    evening.wait(4000);
    assert_eq!(evening.finished_at, Some(3_600_000));
    for (game, ended_at) in [("game1", 3_600_000), ("game2", 3_600_001)] {
        let (game, score) = (game.into(), Some(Score::WhiteWins));
        let ended = Change::GameEnded { game, score, plies: 50, berserk: [false; 2], ended_at };
        evening.by(Actor::Server, ended).unwrap();
    }
    let lines = evening.arena_standings();
    assert_eq!(Vec::from_iter(lines.iter().map(|it| (it.player, it.score)))[..2], [(2, 2), (1, 0)]);
    assert_eq!(lines[0].performance, Some(3000));
    assert_eq!(lines.iter().map(|it| it.sheet.len()).sum::<usize>(), 2);
}

#[test]
fn in_a_crowd_everyone_plays_and_nobody_at_two_boards() {
    let (mut evening, mut rng) = (arena(251), fastrand::Rng::with_seed(1));
    for _ in 0..40 {
        let playing = Vec::from_iter(evening.open_games().filter_map(|(_, it)| Some(it?.players)));
        assert_eq!(HashSet::<&u16>::from_iter(playing.as_flattened()).len(), 2 * playing.len());
        assert!(playing.len() >= 124);
        for players in playing.into_iter().filter(|_| rng.u8(..4) == 0) {
            evening.end_game(players[0], favourite(players), 40, [false; 2]);
        }
        evening.wait(5);
    }
    for line in evening.arena_standings() {
        assert!(line.sheet.windows(2).all(|two| two[0].opponent != two[1].opponent));
        assert!(evening.rounds[0].seats(line.player));
    }
}
