use std::cmp::Ordering;
use std::fs;
use std::path::{Path, PathBuf};

use fastrand::Rng;
use tabiya_endgame::{Syzygy, SyzygyError, Verdict, probe};
use tabiya_rules::Record;
use tempfile::TempDir;

use crate::{position, random};

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/syzygy")
}

#[test]
#[ignore = "needs the Syzygy files in ../shared/data"]
fn our_tables_agree_with_syzygy_in_a_million_positions_on_shared_data() {
    let syzygy = Syzygy::open(folder().as_os_str()).unwrap();
    let mut rng = Rng::with_seed(4);
    for _ in 0..1_000_000 {
        let position = random::ending(&mut rng);
        let ours = probe(&position).map(|verdict| verdict.cmp(&Verdict::Draw));
        assert_eq!(ours, syzygy.result_after_zeroing(&position), "{position}");
    }
}

#[test]
#[ignore = "needs the Syzygy files in ../shared/data"]
fn any_of_the_best_moves_wins_within_the_fifty_on_shared_data() {
    let syzygy = Syzygy::open(folder().as_os_str()).unwrap();
    let mut rng = Rng::with_seed(5);
    for fen in ["8/8/8/4k3/8/8/8/KBN5 w - - 0 1", "8/8/3k4/8/8/2r5/8/Q3K3 b - - 0 1"] {
        let mut record = Record::new(position(fen));
        while record.outcome().is_none() && record.claim().is_none() {
            let (result, moves) =
                syzygy.best_moves(&record, &record.position().legal_moves()).unwrap();
            assert_eq!(result, record.position().turn().pick(Ordering::Greater, Ordering::Less));
            record.play(rng.choice(moves).unwrap()).unwrap();
        }
        assert!(record.position().is_checkmate(), "{}", record.position());
    }
}

#[test]
fn missing_and_damaged_tables_are_named() {
    let folder = TempDir::new().unwrap();
    let open = || Syzygy::open(folder.path().as_os_str());
    assert!(matches!(open(), Err(SyzygyError::Empty(_))));
    assert!(matches!(
        Syzygy::open(folder.path().join("no").as_os_str()),
        Err(SyzygyError::Io { .. })
    ));

    let file = folder.path().join("KRvK.rtbw");
    fs::write(&file, [0; 100]).unwrap();
    assert!(open().err().unwrap().to_string().ends_with("KRvK.rtbw is damaged or cut short"));

    fs::write(&file, [0; 80]).unwrap();
    let syzygy = open().unwrap();
    assert_eq!(syzygy.result_after_zeroing(&position("4k3/8/8/8/8/8/8/R3K3 w - - 0 1")), None);
    assert_eq!(
        syzygy.take_damage().unwrap().to_string(),
        "the Syzygy table KRvK is damaged or cut short"
    );
}
