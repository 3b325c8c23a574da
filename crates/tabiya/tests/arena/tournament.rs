use std::fs;

use tempfile::TempDir;

use crate::{Run, tabiya};

#[test]
fn a_file_is_paired_and_ranked_and_its_faults_are_placed() {
    let folder = TempDir::new().expect("a temporary directory");
    let run = |last_result: &str, words: &str| {
        let rounds = ["2 w =", "1 b =", last_result].into_iter().zip(1..);
        let lines: String =
            rounds.map(|(round, number)| format!("001 {number:4}{round:>91}\r\n")).collect();
        fs::write(folder.path().join("club.trf"), format!("012 Club\r\nXXR 3\r\n{lines}")).unwrap();
        Run::of(&mut tabiya(folder.path(), words))
    };
    assert_eq!(run("U", "tournament pair club.trf").out, "2\n3 1\n2 0\n");
    assert_eq!(
        run("U", "tournament standings --tiebreaks pts,sb,WIN club.trf").out,
        "StartNo\tRank\tPTS\tSB\tWIN\n1\t2\t0.5\t0.25\t0\n2\t2\t0.5\t0.25\t0\n3\t1\t1.0\t0.50\t1\n"
    );
    run("U", "tournament standings --tiebreaks XY club.trf").assert_refused(1, "not one of BH, ");
    run("?", "tournament pair club.trf").assert_refused(1, "club.trf: line 5, column 99");
}
