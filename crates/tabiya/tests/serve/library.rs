//! `tabiya library`, beside real servers.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::tempdir;
use tokio::time::{sleep, timeout};

use crate::client::{Client, PATIENCE};
use crate::program::{Program, TABIYA};

/// The exit status, standard output and standard error.
fn tabiya(folder: &Path, arguments: &str) -> (i32, String, String) {
    let output =
        Command::new(TABIYA).current_dir(folder).args(arguments.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[tokio::test]
async fn reference_games_are_added_once_reach_a_running_server_and_are_in_its_backup() {
    let folder = tempdir().unwrap();
    let run = |arguments| tabiya(folder.path(), arguments);
    let server = Program::serve(&folder.path().join("old"));
    let games = "1. e4 {Best by test} e5 1-0\n\n1. e4 e4 0-1\n\n1. e4 c5 0-1\n\n1. d4 *\n";
    fs::write(folder.path().join("a.pgn"), games).unwrap();
    let (status, _, said) = run("library add --collection Club --data old a.pgn");
    assert!(status == 1 && said.starts_with("error: a.pgn: game 2: Line 3, column 7: "), "{said}");
    assert!(said.ends_with("Added 3 games to Club; 0 known already; 1 error.\n"), "{said}");
    let said = run("library add --collection Club --data old a.pgn").2;
    assert!(said.ends_with("Added 0 games to Club; 3 known already; 1 error.\n"), "{said}");
    assert_eq!(server.visitor.get("/library/games").await.ok()["total"], 3);

    assert_eq!([run("backup --data old copy").0, run("restore --data new copy").0], [0, 0]);
    let counts = |uci, san| json!([{"uci": uci, "san": san, "white": 1, "draws": 0, "black": 1, "averageRating": 0}]);
    let answer: Value = serde_json::from_str(&run("library explore --json --data new").1).unwrap();
    assert_eq!(answer, json!({"white": 1, "draws": 0, "black": 1, "moves": counts("e2e4", "e4")}));
    assert_eq!(run("library list --data new").1, "Club\t3\n");
    assert_eq!(run("library remove Club --data new").0, 0);
    let (status, _, said) = run("library explore --collection Club --data new");
    assert!(status == 1 && said.contains("No reference collection"), "{said}");
}

async fn import_once(client: &Client, holds: impl Fn(&Value) -> bool) -> Value {
    let wait = async {
        loop {
            let import = client.get("/library").await.ok()["imports"][0].take();
            if holds(&import) {
                return import;
            }
            sleep(Duration::from_millis(5)).await;
        }
    };
    timeout(PATIENCE, wait).await.unwrap()
}

#[tokio::test]
async fn a_server_that_is_killed_during_an_import_finishes_it_by_itself() {
    const GAMES: usize = 20_000;
    let folder = tempdir().unwrap();
    let server = Program::serve(folder.path());
    let guest = server.visitor.enter("/guest", Value::Null).await;
    let file =
        String::from_iter((0..GAMES).map(|round| format!("[Round \"{round}\"] 1. e4 1-0\n")));
    let offer = json!({"collection": "A", "reference": false, "file": "a", "stamp": "", "size": file.len()});
    let import = guest.post("/library/imports", offer).await.ok();
    let (id, size) = (import["id"].as_str().unwrap(), import["chunk"].as_u64().unwrap() as usize);
    for (number, chunk) in file.as_bytes().chunks(size).enumerate() {
        let path = format!("/app/library/imports/{id}/{}", number * size);
        guest.try_send_bytes("PUT", &path, chunk).await.unwrap().ok();
    }
    import_once(&guest, |import| import["added"] != 0).await;
    drop(server);

    let server = Program::serve(folder.path());
    let guest = Client { address: server.visitor.address, ..guest };
    let done = import_once(&guest, |import| import["state"] == "done").await;
    assert_eq!(["added", "known", "failed"].map(|count| &done[count]), [GAMES, 0, 0]);
    assert_eq!(guest.get("/library/games").await.ok()["total"], GAMES);
}
