//! Tournaments from other programs' test suites, with the answers of gacrux, FIDE's checker.

use std::fs;
use std::path::Path;

use tabiya_tournament::Trf;

/// Each file that has an answer with this extension, and that answer's rows of numbers.
fn cases(extension: &str) -> Vec<(Trf, String, Vec<Vec<f64>>)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/tournaments");
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let case = |path: &Path| {
        let [text, answer] =
            ["trf", extension].map(|it| fs::read_to_string(path.with_extension(it)).unwrap());
        let trf: Trf = text.parse().unwrap_or_else(|error| panic!("{}: {error:?}", path.display()));
        assert_eq!(trf.to_string(), text.replace("\r\n", "\n").replace('\r', "\n"));
        let mut lines = answer.split(['\r', '\n']).filter(|line| !line.is_empty());
        let heading = lines.next().unwrap().to_owned();
        (
            trf,
            heading,
            lines
                .map(|row| row.split_whitespace().map(|it| it.parse().unwrap()).collect())
                .collect(),
        )
    };
    let cases: Vec<_> =
        paths.filter(|it| it.extension().unwrap() == extension).map(|it| case(&it)).collect();
    assert!(cases.len() > 2);
    cases
}

#[test]
#[ignore = "needs the tournaments in ../shared/data"]
fn the_next_round_is_the_expected_one() {
    for (trf, _, expected) in cases("pairs") {
        let round = trf.crosstable.pair_next_round().unwrap();
        let pairs =
            round.boards.iter().map(|it| [it.white, it.black]).chain(round.bye.map(|it| [it, 0]));
        assert_eq!(pairs.map(|pair| pair.map(f64::from).to_vec()).collect::<Vec<_>>(), expected);
    }
}

#[test]
#[ignore = "needs the tournaments in ../shared/data"]
fn the_standings_are_the_expected_ones() {
    for (trf, heading, expected) in cases("standings") {
        let tie_breaks: Vec<_> =
            heading.split('\t').skip(3).map(|code| code.parse().unwrap()).collect();
        let standings = trf.crosstable.standings(&tie_breaks);
        assert_eq!(standings.len(), expected.len());
        for (line, expected) in standings.into_iter().zip(expected) {
            let values = [line.points]
                .into_iter()
                .chain(line.tie_breaks)
                .map(|it| it.to_string().parse().unwrap());
            let row: Vec<f64> =
                [line.player.into(), line.rank as f64].into_iter().chain(values).collect();
            assert_eq!(row, expected, "{heading}");
        }
    }
}
