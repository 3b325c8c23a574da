//! Changing a tree by paths of moves.

use tabiya_pgn::{Game, Reader, Step};

fn game(text: &str) -> Game {
    Reader::new(text.as_bytes()).next().unwrap().unwrap()
}

fn path(text: &str) -> Vec<Step> {
    text.split_whitespace().map(|step| Step::parse(step).unwrap()).collect()
}

fn moves(game: &Game) -> String {
    game.to_string().split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

#[test]
fn a_new_move_extends_its_line_or_starts_a_variation_and_a_known_one_changes_nothing() {
    let mut game = game("1. e4 e5 *");
    for added in ["e2e4 e7e5 g1f3", "e2e4 c7c5 c2c3", "e2e4 c7c5 g1f3", "e2e4 c7c5 c2c3", "d2d4"] {
        assert_eq!(game.add_path(&path(added)).unwrap(), path(added));
    }
    assert_eq!(moves(&game), "1. e4 (1. d4) 1... e5 (1... c5 2. c3 (2. Nf3)) 2. Nf3 *");
    assert!(game.add_path(&path("e2e5")).is_err());
}

#[test]
fn moves_after_a_finished_game_leave_it_as_it_was_played() {
    let before = game("[Termination \"Time forfeit\"]\n\n1. e4 e5 1-0");
    let mut game = before.clone();
    assert_eq!(game.add_path(&path("e2e4 e7e5 g1f3")).unwrap(), path("e2e4 e7e5' g1f3"));
    assert_eq!(game.add_path(&path("e2e4 e7e5 f2f4")).unwrap(), path("e2e4 e7e5' f2f4"));
    assert_eq!(moves(&game), "1. e4 e5 (1... e5 2. Nf3 (2. f4)) 1-0");
    assert_eq!(game.delete_move(&path("e2e4 e7e5' g1f3")), path("e2e4 e7e5'"));
    assert_eq!(game.delete_move(&path("e2e4 e7e5' f2f4")), path("e2e4 e7e5"));
    assert_eq!(game, before);
}

#[test]
fn deleting_a_move_lets_its_first_variation_take_its_place() {
    let mut game = game("1. e4 e5 ({ Or } 1... c5 (1... e6) 2. c3) (1... d5) 2. Nf3 1-0");
    game.delete_move(&path("e2e4 d7d5"));
    assert_eq!(moves(&game), "1. e4 e5 ({ Or } 1... c5 2. c3) (1... e6) 2. Nf3 1-0");
    for _ in 0..2 {
        assert_eq!(game.delete_move(&path("e2e4 e7e5")), path("e2e4"));
        assert_eq!(moves(&game), "1. e4 { Or } 1... c5 (1... e6) 2. c3 *");
    }
}

#[test]
fn promoting_keeps_every_line_and_comment() {
    let mut game = game("1. e4 e5 (1... c5 2. c3 (2. Nf3 d6)) { Solid } 2. f4 1-0");
    game.promote(&path("e2e4 e7e5")).unwrap();
    assert!(moves(&game).ends_with("1-0"));
    game.promote(&path("e2e4 c7c5 g1f3")).unwrap();
    assert_eq!(moves(&game), "1. e4 c5 (1... e5 { Solid } 2. f4) 2. Nf3 (2. c3) 2... d6 *");
}

#[test]
fn twins_and_passes_have_paths_of_their_own() {
    let mut game = game("1. e4 (1. e4 -- 2. d4) e5 *");
    game.notes_at(&path("e2e4' 0000")).unwrap().add_comment("Waits");
    assert!(game.notes_at(&path("e2e4 0000")).is_none());
    assert_eq!(game.promote(&path("e2e4' 0000")).unwrap(), path("e2e4 0000"));
    assert_eq!(moves(&game), "1. e4 (1. e4 e5) 1... -- { Waits } 2. d4 *");
}
