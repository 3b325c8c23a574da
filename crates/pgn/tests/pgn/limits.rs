use tabiya_pgn::ErrorKind;

use crate::{only_game, read, summary};

#[test]
fn a_game_past_a_limit_is_refused_and_the_next_is_read() {
    let tags: String = (0..501).map(|number| format!("[Tag{number} \"\"]\n")).collect();
    let cases = [
        (format!("1. e4 {{{}}} *", "x".repeat((1 << 20) + 1)), "The comment has more than"),
        (format!("1. e4 ;{}\n*", "x".repeat(7 << 20)), "The comment has more than"),
        (format!("1. e4 {} *", format!("{{{}}}", "x".repeat(1000)).repeat(4200)), "4194304 bytes"),
        (format!("[Site \"{}\"]\n[Round \"1\"]\n*", "x".repeat(70_000)), "The tag has more than"),
        (format!("{tags}*"), "500 tags"),
        (format!("{}*", "Nf3 Nf6 Ng1 Ng8 ".repeat(50_001)), "200000 half-moves"),
        (format!("1. e4 {} *", "(d4)".repeat(30_001)), "30000 variations"),
        (format!("1. e4 {} *", "(d4 ".repeat(100_000)), "255 variations within"),
    ];
    for (big, words) in cases {
        let games = read(format!("[Event \"Big\"]\n{big}\n\n[Event \"Next\"]\n1. d4 *"));
        let [Err(error), Ok(next)] = &*games else { panic!("{words}: {} items", games.len()) };
        assert_eq!((error.kind(), next.tags().get("Event")), (ErrorKind::Limit, Some("Next")));
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn the_deepest_game_can_be_written_compared_and_dropped() {
    let game = only_game(format!("1. e4 {}{} *", "(1. d4 ".repeat(255), ")".repeat(255)));
    assert!(only_game(game.to_string()).main_line() == game.clone().main_line());
}

#[test]
fn only_the_first_warnings_are_kept() {
    assert_eq!(only_game("Nf3+ Nf6+ Ng1+ Ng8+ ".repeat(50)).warnings().len(), 20);
}

#[test]
fn a_file_may_be_longer_than_any_game() {
    let game = format!("1. e4 {{{}}} 1-0 ", "x".repeat(100_000));
    assert_eq!(summary(game.repeat(130)), ["e4 1-0"; 130].join(" | "));
}
