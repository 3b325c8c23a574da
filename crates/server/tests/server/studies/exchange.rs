//! PGN into a study and out again.

use std::path::Path;

use tabiya_pgn::{Game, GameResult, Reader};

use super::{Study, column};
use crate::client::Client;
use crate::site::Site;

/// Returns how many games there were to compare.
async fn assert_comes_back(client: &Client, file: &[u8], name: &str) -> usize {
    let (given, bad): (Vec<_>, Vec<_>) = Reader::new(file).partition(Result::is_ok);
    let study = Study::new(client).await;
    let report = study.import(file).await.ok();
    let counts = ["added", "failures"].map(|list| report[list].as_array().unwrap().len());
    assert_eq!(counts, [given.len(), bad.len()], "{name}");
    let pgn = study.get("/pgn").await.body;
    let exported: Vec<Game> = Reader::new(pgn.as_bytes()).map(Result::unwrap).collect();
    assert_eq!(exported.len(), given.len().max(1), "{name}");
    for (given, exported) in given.iter().flatten().zip(&exported) {
        assert_eq!(given.main_line(), exported.main_line(), "{name}");
        // A mate on the board gives an unfinished game its result.
        assert!([exported.result(), GameResult::Unknown].contains(&given.result()), "{name}");
        for (tag, value) in given.tags().iter().filter(|(tag, _)| *tag != "Result") {
            // The writer spells these its own way, and the lines have been compared with their starts.
            let is_position = ["FEN", "SetUp", "Variant"].contains(&tag);
            assert!(
                is_position || exported.tags().get(tag) == Some(value),
                "{name}: {tag} {value}"
            );
        }
    }
    given.len()
}

#[tokio::test]
#[ignore = "needs ../shared/data"]
async fn every_readable_odd_game_comes_back_alike_on_shared_data() {
    let site = Site::start().await;
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/pgn-odd");
    let within =
        |folder: &Path| folder.read_dir().unwrap().map(|it| it.unwrap().path()).collect::<Vec<_>>();
    let (guest, mut games) = (site.guest().await, 0);
    for path in within(&folder).iter().flat_map(|source| within(source)) {
        if path.extension().is_some_and(|it| it == "pgn") {
            let file = std::fs::read(&path).unwrap();
            games += assert_comes_back(&guest, &file, &path.display().to_string()).await;
        }
    }
    println!("{games} games");
    assert!(games >= 250);
}

#[tokio::test]
async fn notes_survive_and_a_bad_game_costs_no_other() {
    let site = Site::start().await;
    let guest = site.guest().await;
    let file = "[Annotator \"Zoë\"]\n[Orientation \"black\"]\n\n{ Before } 1. e4! $140 { [%clk 0:01:00] [%own x] } \
        ({ Or } 1. d4 (1. c4 { Ünd }) -- 2. c4) e5 { One } { Two [%csl Ge4] } 1-0\n\n\
        [Event \"Bad\"]\n\n1. e5 *\n\n[FEN \"4k3/8/8/8/8/8/8/R3K3 b - - 3 40\"]\n\n40... Kd7 *";
    assert_eq!(assert_comes_back(&guest, file.as_bytes(), "notes").await, 2);

    let study = Study::new(&guest).await;
    let report = study.import(file).await.ok();
    assert_eq!(report["failures"][0]["number"], 2);
    assert_eq!(study.board(&column(&report["added"], "id")[0]).await["orientation"], "black");
    study.import("").await.refused(400, "no");

    let (path, western) = (study.path("/import"), b"1. e4 { Sch\xf6ner Zug f\xfcr Wei\xdf } *");
    assert_eq!(guest.upload(&path, western).await.ok()["sample"], "Schöner für Weiß");
    assert_eq!(study.names("chapters").await.len(), 2);
    study.import(western).await.ok();
    assert_eq!(study.moves().await, "1. e4 { Schöner Zug für Weiß } *");
}
