//! A game's record, its end and its take-backs.

use std::time::Duration;

use tabiya_rules::Color::{Black, White};
use tabiya_rules::{Cause, Game, GameError, Move, Outcome, Position, Square};

use crate::clocks::clock;
use crate::position;

const TURN: Duration = Duration::from_secs(10);
const MINUTE: Duration = Duration::from_secs(60);
const THERE_AND_BACK: &str = "Nf3 Nf6 Ng1 Ng8 ";

fn play(game: &mut Game, moves: &str) {
    for text in moves.split_whitespace() {
        game.play(game.position().read_move(text).unwrap(), TURN).unwrap();
    }
}

fn timed(start: Position, control: &str) -> Game {
    Game::new(start).with_clock(clock(control))
}

#[test]
fn taking_back_restores_the_whole_game_with_its_clocks_and_periods() {
    let mut game = timed(Position::start(), "2/1+2,1d3:3+0");
    let mut earlier = Vec::new();
    for text in ["e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6", "Qxf7#"] {
        earlier.push(game.clone());
        play(&mut game, text);
    }
    for (kept, expected) in earlier.iter().enumerate() {
        assert_eq!(game.record().position_at(kept).as_ref(), Some(expected.position()));
        assert_eq!(game.time_left_at(kept, Black), expected.clock().map(|it| it.time_left(Black)));
        let mut undone = game.clone();
        undone.take_back(game.plies() - kept).unwrap();
        assert_eq!(&undone, expected);
    }
    assert_eq!(game.take_back(8), Err(GameError::TooFewMoves { asked: 8, played: 7 }));
}

#[test]
fn replaying_keeps_the_clocks_as_playing_does_and_goes_on_from_a_dead_position() {
    let (mut played, mut replayed) =
        (timed(Position::start(), "1+2"), timed(Position::start(), "1+2"));
    play(&mut played, "e4 e5 Nf3");
    played.record().moves().iter().for_each(|&mv| replayed.replay(mv, TURN).unwrap());
    assert_eq!(replayed, played);

    let mut dead = Game::new(position("4k3/8/8/8/8/8/8/4K3 w"));
    dead.replay(Move::plain(Square::E1, Square::E2), TURN).unwrap();
    assert_eq!((dead.plies(), dead.outcome()), (1, None));
}

#[test]
fn an_illegal_move_changes_nothing() {
    let mut game = timed(Position::start(), "1+0");
    let before = game.clone();
    assert!(matches!(
        game.play(Move::plain(Square::E2, Square::E5), TURN),
        Err(GameError::Illegal(_))
    ));
    assert_eq!(game, before);
}

#[test]
fn a_late_move_loses_even_if_it_mates() {
    let mut game = timed(position("6k1/5ppp/8/8/8/8/8/R3K3 w"), "1+5");
    assert_eq!(game.check_flag(MINUTE - Duration::from_millis(1)), None);
    assert_eq!(game.play(Move::plain(Square::A1, Square::A8), MINUTE), Err(GameError::OutOfTime));
    assert_eq!(game.outcome(), Some(Outcome::win(Black, Cause::Timeout)));
    assert_eq!((game.plies(), game.time_left_at(0, White)), (0, Some(Duration::ZERO)));
}

#[test]
fn a_flag_or_leaving_draws_if_the_opponent_cannot_mate() {
    let game = timed(position("4k3/8/8/8/8/8/P5q1/7K w"), "1+0");
    assert_eq!(game.clone().check_flag(MINUTE), Some(Outcome::draw(Cause::Timeout)));
    assert_eq!(game.clone().abandon(White), Ok(Outcome::draw(Cause::Abandonment)));
    assert_eq!(game.clone().abandon(Black), Ok(Outcome::win(White, Cause::Abandonment)));
}

#[test]
fn resigning_draws_if_the_opponent_cannot_mate() {
    let mut game = Game::new(position("4k3/8/8/8/8/8/8/3QK3 w - - 0 1"));
    play(&mut game, "Qd2 Kf7");
    assert_eq!(game.clone().resign(Black), Ok(Outcome::win(White, Cause::Resignation)));
    let draw = game.resign(White).unwrap();
    assert_eq!(draw, Outcome::draw(Cause::Resignation));
    assert_eq!(draw.to_string(), "Draw: one side resigned, but the other could not checkmate.");
}

#[test]
fn a_draw_is_claimed_automatically_while_either_player_wants_that() {
    let mut game = Game::new(Position::start());
    game.set_auto_claim(White, false);
    play(&mut game, &THERE_AND_BACK.repeat(2));
    assert_eq!(game.outcome(), Some(Outcome::draw(Cause::Threefold)));

    let mut game = Game::new(position("4k3/8/8/8/8/8/8/R3K3 w - - 99 80"));
    play(&mut game, "Ra2");
    assert_eq!(game.outcome(), Some(Outcome::draw(Cause::FiftyMoves)));
}

#[test]
fn without_automatic_claims_play_goes_on_until_fivefold() {
    let mut game = Game::new(Position::start());
    game.set_auto_claim(White, false);
    game.set_auto_claim(Black, false);
    assert_eq!(game.claim_draw(), Err(GameError::NothingToClaim));
    play(&mut game, &THERE_AND_BACK.repeat(2));
    assert_eq!(game.clone().claim_draw(), Ok(Outcome::draw(Cause::Threefold)));
    play(&mut game, &THERE_AND_BACK.repeat(2));
    assert_eq!(game.outcome(), Some(Outcome::draw(Cause::Fivefold)));
}

#[test]
fn seventy_five_moves_end_a_game_unasked() {
    let game = Game::new(position("4k3/8/8/8/8/8/8/R3K3 w - - 150 80"));
    assert_eq!(game.outcome(), Some(Outcome::draw(Cause::SeventyFiveMoves)));
}

#[test]
fn a_finished_game_keeps_its_result() {
    let mut game = timed(Position::start(), "1+0");
    let outcome = game.resign(White).unwrap();
    assert_eq!(outcome.score(), "0-1");
    assert_eq!(game.agree_draw(), Err(GameError::Over(outcome)));
    assert_eq!(game.play(Move::plain(Square::E2, Square::E4), TURN), Err(GameError::Over(outcome)));
    assert_eq!((game.check_flag(MINUTE), game.outcome()), (None, Some(outcome)));
}

#[test]
fn a_takeback_undoes_a_sides_moves_with_the_replies_whoever_began() {
    let mut game = Game::new("4k3/8/8/8/8/8/P7/4K3 b".parse().unwrap());
    let mut seen = Vec::new();
    for san in ["Kd8", "a3", "Kc8"] {
        game.play(game.position().parse_san(san).unwrap(), Duration::ZERO).unwrap();
        let undo = |color| [0, 1, 2, usize::MAX].map(|n| game.plies_to_undo(color, n).unwrap_or(0));
        seen.push((game.both_have_moved(), undo(White), undo(Black)));
    }
    assert_eq!(
        seen,
        [
            (false, [0, 0, 0, 0], [0, 1, 0, 0]),
            (true, [0, 1, 0, 0], [0, 2, 0, 0]),
            (true, [0, 2, 0, 0], [0, 1, 3, 0]),
        ]
    );
}
