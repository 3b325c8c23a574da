use std::collections::HashSet;

use tabiya_engine::{Level, Limits, Opponent, Player, Stop};
use tabiya_rules::{Cause, Color, Move, Outcome, Record};

use crate::{MATE_IN_ONE, START, record};

fn level(number: u8) -> Opponent {
    Opponent::Level(Level::new(number).unwrap())
}

fn choose(player: &mut Player, game: &Record) -> Move {
    let limits = Limits { nodes: Some(30_000), ..Limits::default() };
    player.choose(game, &limits, &Stop::default()).unwrap()
}

/// What `opponent` plays with each of twenty seeds.
fn choices(opponent: Opponent, game: &Record) -> HashSet<String> {
    let san =
        |seed| game.position().san(choose(&mut Player::new(opponent, seed), game)).to_string();
    (0..20).map(san).collect()
}

fn play_out(mut game: Record, white: Opponent, black: Opponent) -> (Outcome, Vec<Move>) {
    let mut players = [Player::new(white, 1), Player::new(black, 2)];
    loop {
        if let Some(outcome) = game.outcome().or(game.claim().map(Outcome::draw)) {
            return (outcome, game.moves().to_vec());
        }
        let mv = choose(&mut players[game.position().turn().index()], &game);
        game.play(mv).unwrap();
    }
}

#[test]
fn from_level_six_rook_or_queen_mates_the_best_defence() {
    for attacker in [6, 9, 12] {
        for fen in ["8/8/8/4k3/8/8/8/R3K3 w - - 0 1", "8/8/8/4k3/8/8/8/3QK3 w - - 0 1"] {
            let (outcome, _) = play_out(record(fen, ""), level(attacker), level(12));
            assert_eq!(outcome, Outcome::win(Color::White, Cause::Checkmate), "{attacker}: {fen}");
        }
    }
}

#[test]
fn from_level_eight_a_taken_piece_is_taken_back() {
    let game = record(START, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6");
    for number in 8..=11 {
        assert!(
            choices(level(number), &game).iter().all(|san| san.ends_with("xc6")),
            "level {number}"
        );
    }
}

#[test]
fn levels_below_the_top_vary_their_openings() {
    for number in [1, 5, 8, 11] {
        assert!(choices(level(number), &record(START, "")).len() >= 3, "level {number}");
    }
}

#[test]
fn the_same_seeds_give_the_same_game() {
    let [first, second] = [(); 2].map(|()| play_out(record(START, ""), level(2), level(9)));
    assert_eq!(first, second);
    assert_eq!(first.0.winner, Some(Color::Black));
}

#[test]
fn classic_gives_mate_and_parries_it() {
    assert_eq!(choices(Opponent::Classic, &record(MATE_IN_ONE, "")), ["Ra8#".into()].into());
    let mut game = record(START, "e4 e5 Bc4 Nc6 Qh5");
    game.play(choose(&mut Player::new(Opponent::Classic, 0), &game)).unwrap();
    let position = game.position();
    assert!(position.legal_moves().iter().all(|&mv| !position.after_unchecked(mv).is_checkmate()));
}

#[test]
fn classic_saves_its_queen_and_does_not_stalemate() {
    let attacked = choices(Opponent::Classic, &record(START, "e4 d5 exd5 Qxd5 Nc3"));
    assert!(attacked.iter().all(|san| san.starts_with('Q') && !san.contains('x')), "{attacked:?}");
    let mut game = record("7k/8/8/6Q1/8/8/8/K7 w - - 0 1", "");
    game.play(choose(&mut Player::new(Opponent::Classic, 0), &game)).unwrap();
    assert_eq!(game.outcome(), None);
}
