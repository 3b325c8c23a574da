use std::collections::HashSet;

use tabiya_i18n::Language;
use tabiya_rules::Square;

use super::course::stages;
use super::*;

fn exercise(id: &str, number: usize) -> &'static Exercise {
    &stage(id).unwrap().exercises[number - 1]
}

/// What comes of the last of the learner's moves.
fn play(id: &str, number: usize, moves: &[&str]) -> Turn {
    let mut attempt = Attempt::new(exercise(id, number));
    moves.iter().map(|text| attempt.play(text).unwrap()).collect::<Vec<_>>().pop().unwrap()
}

fn refusal(id: &str, number: usize, text: &str) -> tabiya_rules::Refusal {
    Attempt::new(exercise(id, number)).play(text).err().unwrap()
}

/// The first moves that the judge lets pass.
fn accepted(id: &str, number: usize) -> Vec<String> {
    let moves = exercise(id, number).start.steps().into_iter().map(|step| step.san.to_string());
    let mut passed: Vec<_> =
        moves.filter(|san| play(id, number, &[san]).verdict != Verdict::Failed).collect();
    passed.sort();
    passed
}

/// Follows the hints to the end, replaying from the start each time as the server does, and counts the moves.
fn solve(name: &str, exercise: &Exercise) -> usize {
    let mut moves = Vec::new();
    for made in 1.. {
        let mut attempt = Attempt::replay(exercise, &moves).unwrap();
        let step = attempt.suggest().unwrap_or_else(|| panic!("{name} has no hint"));
        let turn = attempt.play(&step.uci.to_string()).unwrap();
        moves.extend([Some(turn.step), turn.reply].iter().flatten().map(|it| it.uci.to_string()));
        match turn.verdict {
            Verdict::Continue => {}
            Verdict::Solved => return made,
            Verdict::Failed => panic!("{name} fails after {moves:?}: {:?}", turn.message),
        }
    }
    unreachable!()
}

#[test]
fn the_course_is_whole() {
    assert!(stages().count() >= 18);
    assert!(stages().map(|stage| stage.exercises.len()).sum::<usize>() >= 100);
    assert_eq!(stages().map(|stage| stage.id).collect::<HashSet<_>>().len(), stages().count());
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/src/lessons/stages");
    assert_eq!(std::fs::read_dir(folder).unwrap().count(), stages().count(), "a file is unused");
    for stage in stages() {
        assert!(stage.frames.len() >= 2 && stage.exercises.len() >= 4, "{}", stage.id);
    }
}

#[test]
fn the_catalogue_has_the_words_of_every_stage_and_no_others() {
    let mut needed = Vec::new();
    for stage in stages() {
        needed.extend([&stage.title, &stage.summary, &stage.remember]);
        needed.extend(stage.frames.iter().map(|frame| &frame.caption));
        needed.extend(stage.exercises.iter().flat_map(|it| [&it.task, &it.hint]));
    }
    for message in &needed {
        assert!(Language::ENGLISH.try_word(message).is_some(), "{} is missing", message.id());
    }
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../locales/en"));
    for text in files.unwrap().filter_map(|file| std::fs::read_to_string(file.ok()?.path()).ok()) {
        let ids = text.lines().filter_map(|line| line.split(' ').next());
        for id in ids.filter(|id| id.starts_with("stage-")) {
            assert!(needed.iter().any(|message| message.id() == id), "{id} is unused");
        }
    }
}

#[test]
fn the_hints_solve_every_exercise_in_par() {
    let mut off_par = Vec::new();
    for stage in stages() {
        for (exercise, number) in stage.exercises.iter().zip(1..) {
            let name = format!("{} {number}", stage.id);
            if !exercise.needs_computer() && solve(&name, exercise) != exercise.par {
                off_par.push((solve(&name, exercise), name));
            }
        }
    }
    assert_eq!(off_par, []);
}

/// Here par leaves room for a method, where the computer takes the shortest way.
#[test]
fn the_hints_finish_every_ending_within_par() {
    let exercises = stages().flat_map(|stage| &stage.exercises).filter(|it| it.needs_computer());
    let lengths = exercises.map(|it| (it.task.id(), solve(it.task.id(), it), it.par));
    let lengths = Vec::from_iter(lengths);
    assert!(lengths.len() >= 30 && lengths.iter().all(|it| it.1 <= it.2), "{lengths:?}");
}

#[test]
fn an_ending_is_failed_by_the_move_that_changes_its_result() {
    assert_eq!(accepted("king-and-pawn", 1), ["b5"]);
    assert_eq!(accepted("king-and-pawn", 5), ["Kc2"]);
    assert_eq!(accepted("pawn-defence", 2), ["Ke8"]);
    assert_eq!(accepted("pawn-defence", 3), ["Ke6"]);
    assert_eq!(play("lucena", 3, &["Rc4"]).verdict, Verdict::Continue);
    assert_eq!(play("lucena", 3, &["Rc2"]).verdict, Verdict::Failed);
    assert_eq!(play("philidor", 1, &["Rxe6"]).verdict, Verdict::Failed);
    assert_eq!(play("philidor", 1, &["Rb2"]).verdict, Verdict::Continue);
}

#[test]
fn any_move_that_follows_a_principle_of_the_opening_is_right() {
    assert_eq!(accepted("centre", 1), ["d4", "e4"]);
    assert_eq!(accepted("centre", 2), ["d5"]);
    assert_eq!(accepted("development", 1), ["Bb5", "Bc4", "Be2", "Nc3", "Ne2", "Nf3"]);
    assert_eq!(accepted("development", 4), ["Nc3"]);
}

#[test]
fn whatever_first_move_is_accepted_can_be_finished_with_hints() {
    for stage in stages() {
        let exercises = stage.exercises.iter().zip(1..).filter(|(it, _)| it.answer.is_some());
        for (exercise, number) in exercises.filter(|(it, _)| !it.needs_computer()) {
            for first in accepted(stage.id, number) {
                let mut attempt = Attempt::new(exercise);
                let mut turn = attempt.play(&first).unwrap();
                for _ in 0..5 {
                    if turn.verdict == Verdict::Continue {
                        let step = attempt.suggest().unwrap();
                        turn = attempt.play(&step.uci.to_string()).unwrap();
                    }
                }
                assert_eq!(turn.verdict, Verdict::Solved, "{} {number} after {first}", stage.id);
            }
        }
    }
}

#[test]
fn every_correct_answer_is_accepted_and_no_other() {
    assert_eq!(accepted("checkmate", 2), ["Qa8#", "Qb8#", "Qe7#"]);
    assert_eq!(accepted("mate-in-two", 2), ["Kf7", "Kg6"]);
    assert_eq!(accepted("promotion", 3), ["c8=Q#", "c8=R#"]);
    assert_eq!(accepted("promotion", 4), ["e8=N+"]);
    assert_eq!(accepted("protection", 2), ["Nc3", "Nd2"]);
    assert_eq!(accepted("castling", 5), ["Nb5", "Ne2"]);
    assert_eq!(accepted("check", 5), ["Qb3+"]);
    assert_eq!(accepted("values", 5), ["Bxe5"]);
    assert_eq!(accepted("en-passant", 4), ["exd6"]);
    assert_eq!(accepted("stalemate", 4), ["a4"]);
    assert_eq!(play("rook", 3, &["Ra8", "Rf8", "Rf5"]).verdict, Verdict::Solved);
}

#[test]
fn a_wrong_move_is_explained_and_refuted() {
    let cases = [
        ("capture", 3, &["Rxa5"], "The pawn captures your rook on a5.", Some("bxa5")),
        ("pawn", 4, &["e3"], "From here there is no way to finish.", None),
        ("squares", 1, &["Ra6"], "That square is a6. Look for a5.", None),
        ("setup", 2, &["Rab1"], "That piece was at home already.", None),
        ("values", 1, &["exf5"], "That wins 2 points, but you can win more.", Some("Rxf5")),
        ("protection", 1, &["Bxb5"], "Black captures your bishop and comes", Some("axb5")),
        ("back-rank-mate", 3, &["a5"], "That lets Black force checkmate.", Some("Rd1#")),
        ("checkmate", 4, &["Qxf7+"], "Check, but not mate: your piece can be", Some("Rxf7")),
        ("promotion", 5, &["c8=Q"], "Stalemate!", None),
        ("development", 1, &["Bd3"], "There your piece stands in the way", None),
        ("castling", 1, &["Kf1"], "A king or a rook that has moved", None),
    ];
    for (id, number, moves, message, reply) in cases {
        let turn = play(id, number, moves);
        assert_eq!(turn.verdict, Verdict::Failed, "{id}");
        let said = Language::ENGLISH.word(&turn.message.unwrap());
        assert!(said.starts_with(message), "{id}: {said}");
        assert_eq!(turn.reply.map(|step| step.san.to_string()).as_deref(), reply, "{id}");
    }
}

#[test]
fn a_game_against_the_computer_is_lost_with_the_piece() {
    let turn = play("basic-mates", 3, &["Qd4+"]);
    assert_eq!(turn.verdict, Verdict::Failed);
    assert_eq!(Language::ENGLISH.word(&turn.message.unwrap()), "The king captures your queen.");
}

#[test]
fn an_open_board_reads_moves_as_children_type_them() {
    for text in ["c2c7", "c2-c7", "Rc7", "rc7", "RC7", "c7", "rook c7", "Rook to c7", "Rcc7"] {
        assert_eq!(play("rook", 1, &[text]).verdict, Verdict::Solved, "{text}");
    }
    assert_eq!(play("pawn", 5, &["b4", "bxc5"]).step.san.to_string(), "bxc5");
    assert_eq!(play("pawn", 6, &["g7", "g8=N"]).step.uci.to_string(), "g7g8n");
    assert_eq!(play("pawn", 6, &["g7", "g8"]).step.uci.to_string(), "g7g8q");
    assert_eq!(play("knight", 3, &["c3"]).step.uci.to_string(), "c2c3");
    assert_eq!(refusal("setup", 1, "Rh1").readings().len(), 2);
    for text in ["", "é", "R", "Rz9", "Rc77", "♜é7", "hello c7"] {
        assert!(matches!(refusal("rook", 1, text), tabiya_rules::Refusal::NotAMove(_)), "{text}");
    }
}

#[test]
fn an_illegal_move_gets_the_reason_of_the_rules() {
    assert!(refusal("rook", 5, "Rd8").squares().contains(Square::D3));
    assert!(refusal("castling", 4, "O-O").squares().contains(Square::A6));
    assert!(refusal("en-passant", 2, "bxc6").squares().contains(Square::C5));
    let beside_the_pawns = ["e2e3".to_owned()];
    let mut attempt = Attempt::replay(exercise("king", 4), &beside_the_pawns).unwrap();
    assert!(attempt.play("Ke4").err().unwrap().squares().contains(Square::D5));
}

#[test]
fn a_replay_refuses_moves_that_are_no_attempt() {
    let replay = |moves: &[String]| Attempt::replay(exercise("fork", 1), moves).err().unwrap();
    assert_eq!(replay(&["d5c7".to_owned()]), ReplayError::OutOfTurn);
    assert!(matches!(replay(&["a1a8".to_owned()]), ReplayError::Illegal(_)));
    assert_eq!(replay(&vec![String::new(); 401]), ReplayError::TooLong);
}
