use std::collections::HashSet;
use std::fs;
use std::num::NonZeroUsize;
use std::path::Path;

use tabiya_lab::data::Sample;
use tabiya_lab::label::{Labelling, Route, take_played_scores};
use tabiya_rules::{Setup, Variant};
use tempfile::TempDir;

use super::{random_game, read_samples, stockfish};

/// Few enough games that the positions take several passes, each of one batch.
fn labelling(directory: &Path) -> Labelling {
    let mut rng = fastrand::Rng::with_seed(1);
    let games = (0..20).map(|_| tabiya_pgn::Game::from(&random_game(60, &mut rng)).to_string());
    let pgn = directory.join("games.pgn");
    fs::write(&pgn, games.collect::<Vec<_>>().join("\n")).unwrap();
    Labelling {
        games: vec![pgn],
        teacher: stockfish(),
        out: directory.join("labels"),
        positions: 4000,
        route: Route::Lines(10),
        explore: 0,
        focus: false,
        seed: 1,
        threads: NonZeroUsize::MIN,
    }
}

fn samples(labelling: &Labelling) -> Vec<Sample> {
    assert_eq!(labelling.run(drop).unwrap(), labelling.positions);
    read_samples(&labelling.out)
}

#[test]
fn samples_are_distinct_quiet_and_scored_for_the_side_to_move() {
    for (route, positions) in [(Route::Lines(10), 4000), (Route::Search(300), 200)] {
        let directory = TempDir::new().unwrap();
        let samples = samples(&Labelling { route, positions, ..labelling(directory.path()) });
        let distinct: HashSet<_> = samples.iter().map(|one| (one.board(), one.turn())).collect();
        assert_eq!(distinct.len() as u64, positions);

        let (mut lopsided, mut agreeing) = (0, 0);
        for sample in samples {
            let (board, turn) = (sample.board(), sample.turn());
            assert!(!Setup::new(board, turn).into_position(Variant::Standard).unwrap().is_check());
            let lead = board.points(turn) - board.points(!turn);
            if lead.abs() >= 5 {
                lopsided += 1;
                agreeing += usize::from(lead * i32::from(sample.score()) > 0);
            }
        }
        assert!(agreeing * 10 > lopsided * 9, "{route:?}: {agreeing} of {lopsided}");
    }
}

#[test]
fn with_focus_far_more_positions_are_level() {
    let [without, with] = [false, true].map(|focus| {
        let directory = TempDir::new().unwrap();
        let samples = samples(&Labelling { focus, ..labelling(directory.path()) });
        samples.iter().filter(|sample| sample.score().abs() < 200).count()
    });
    assert!(2 * with > 3 * without, "{with} against {without}");
}

#[test]
fn a_run_that_was_cut_off_resumes_to_the_same_file_with_any_number_of_threads() {
    check_resuming(false);
    check_resuming(true);
}

fn check_resuming(focus: bool) {
    let directory = TempDir::new().unwrap();
    let labelling =
        Labelling { explore: 200, focus, positions: 12_000, ..labelling(directory.path()) };
    let whole = samples(&labelling);
    assert!(whole[whole.len() / 2].origin().pass > 0);

    let bytes = fs::read(&labelling.out).unwrap();
    fs::write(&labelling.out, &bytes[..bytes.len() / 2 + 5]).unwrap();
    let labelling = Labelling { threads: NonZeroUsize::new(2).unwrap(), ..labelling };
    assert!(samples(&labelling) == whole);
    // Asking for fewer takes nothing away.
    assert_eq!(Labelling { positions: 10, ..labelling }.run(drop).unwrap(), 12_000);
}

#[cfg(unix)]
#[test]
fn a_teacher_that_dies_is_replaced_and_one_that_keeps_dying_is_reported() {
    use std::os::unix::fs::symlink;

    let directory = TempDir::new().unwrap();
    let sound = labelling(directory.path());
    let teacher = directory.path().join("teacher");
    symlink(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/lab/frail-teacher"), &teacher).unwrap();
    let frail = Labelling { teacher, out: directory.path().join("frail"), ..sound.clone() };

    let error = frail.run(drop).unwrap_err().to_string();
    assert!(error.contains("stopped running"), "{error}");
    fs::write(directory.path().join("teacher.recovers"), "").unwrap();
    assert!(samples(&frail) == samples(&sound));
    assert!(directory.path().join("teacher.recovered").exists());
}

#[test]
fn played_games_give_their_quiet_positions_with_scores_and_results() {
    let directory = TempDir::new().unwrap();
    let (pgn, out) = (directory.path().join("games.pgn"), directory.path().join("labels"));
    let text = "1. e4 {[%eval 0.3]} d5 {[%eval 0.5]} 2. exd5 {[%eval 0.6]} Nf6 0-1\n\n\
                1. d4 Nf6 {[%eval 0.2]} *\n\n1. c4 c5 {[%eval 0.1]} 1/2-1/2\n";
    fs::write(&pgn, text).unwrap();
    assert_eq!(take_played_scores(&[pgn], &out, 100, drop).unwrap(), 3);
    let labels: Vec<_> = read_samples(&out).iter().map(|it| (it.score(), it.result())).collect();
    assert_eq!(labels, [(30, Some(0.0)), (-50, Some(1.0)), (-10, Some(0.5))]);
}
