use std::fs;

use tabiya_lab::data::{DataError, Header, Origin, Sample, SampleReader, SampleWriter};
use tabiya_rules::Position;
use tempfile::TempDir;

use super::{random_game, read_samples};

#[test]
fn a_sample_keeps_its_position_score_and_origin() {
    let origin = Origin { pass: 3, game: 70_000 };
    for position in random_game(300, &mut fastrand::Rng::with_seed(1)).positions() {
        let sample = Sample::from_bytes(*Sample::new(&position, -321, origin).as_bytes()).unwrap();
        assert_eq!((sample.board(), sample.turn()), (*position.board(), position.turn()));
        assert_eq!((sample.score(), sample.origin()), (-321, origin));
    }
}

#[test]
fn the_stored_form_never_changes() {
    let position: Position = "7k/8/8/8/8/8/8/KQ6 b - - 0 1".parse().unwrap();
    let mut expected = [0; 32];
    expected[..10].copy_from_slice(&[3, 0, 0, 0, 0, 0, 0, 0x80, 0x45, 0x0d]);
    expected[24..].copy_from_slice(&[1, 2, 0xff, 0xff, 7, 0, 0, 0]);
    assert_eq!(Sample::new(&position, -1, Origin { pass: 2, game: 7 }).as_bytes(), &expected);
}

#[test]
fn a_file_has_one_writer_and_its_faults_are_named() {
    let directory = TempDir::new().unwrap();
    let path = directory.path().join("labels");
    let header = Header { recipe: 9, teacher: "Teacher".into() };
    let samples = [Sample::new(&Position::start(), 20, Origin::default()); 3];
    let mut writer = SampleWriter::open(&path, &header).unwrap();
    writer.append(&samples).unwrap();
    assert!(matches!(SampleWriter::open(&path, &header), Err(DataError::Busy(_))));
    drop(writer);
    assert_eq!(SampleReader::open(&path).unwrap().header(), &header);
    assert_eq!(read_samples(&path), samples);

    let mut bytes = fs::read(&path).unwrap();
    bytes[96..128].fill(0);
    fs::write(&path, &bytes).unwrap();
    let second = SampleReader::open(&path).unwrap().nth(1);
    assert!(matches!(second, Some(Err(DataError::Damaged { index: 2, .. }))));
    bytes[8] = 2;
    fs::write(&path, &bytes).unwrap();
    assert!(matches!(SampleReader::open(&path), Err(DataError::Version { version: 2, .. })));
}
