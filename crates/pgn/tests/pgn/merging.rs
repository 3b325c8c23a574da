use crate::{move_text, only_game};

#[track_caller]
fn merged(own: &str, other: &str) -> String {
    let mut game = only_game(own);
    game.merge(only_game(other));
    let once = move_text(&game);
    game.merge(only_game(other));
    assert_eq!(move_text(&game), once);
    once
}

#[test]
fn both_copies_keep_their_notes() {
    let (mine, export) = ("1. e4! {Mine} e5 *", "1. e4 {[%clk 0:03:00]} e5? {Book [%eval 0.3]} *");
    let both = merged(mine, export);
    assert_eq!(both, "1. e4 $1 { Mine } { [%clk 0:03:00] } 1... e5 $2 { Book [%eval 0.3] } *");
    assert_eq!(merged(export, mine).len(), both.len());
}

#[test]
fn a_comment_or_command_that_is_there_is_not_repeated() {
    assert_eq!(
        merged(
            "1. e4 {Mine [%eval 0.1] [%cal Ge2e4]} *",
            "1. e4 {Mine [%eval 0.5] [%cal Rd2d4]} *"
        ),
        "1. e4 { Mine [%eval 0.1] [%cal Ge2e4] } { [%cal Rd2d4] } *"
    );
}

#[test]
fn variations_join_by_their_moves() {
    assert_eq!(
        merged(
            "1. e4 (1. d4 d5 2. c4) e5 *",
            "1. e4 (1. d4 {Solid} Nf6 (1... f5)) (1. c4) e5 2. Nf3 *"
        ),
        "1. e4 (1. d4 { Solid } 1... d5 (1... Nf6) (1... f5) 2. c4) (1. c4) 1... e5 2. Nf3 *"
    );
}

#[test]
fn only_missing_tags_are_taken() {
    let mut game = only_game("[White \"Ada\"]\n[Event \"?\"]\n\n1. e4 *");
    game.merge(only_game("[White \"A.\"]\n[Event \"Open\"]\n[ECO \"B00\"]\n\n1. e4 *"));
    let tags = ["White", "Event", "ECO"].map(|name| game.tags().get(name).unwrap());
    assert_eq!(tags, ["Ada", "Open", "B00"]);
}
