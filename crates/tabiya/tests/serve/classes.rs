//! `tabiya class add`, beside a running server.

use serde_json::json;
use tempfile::tempdir;

use crate::commands::run;
use crate::program::Program;

#[tokio::test]
async fn a_list_becomes_accounts_once_and_a_bad_row_costs_only_itself() {
    let data = tempdir().unwrap();
    let (server, file) = (Program::serve(data.path()), data.path().join("5b.csv"));
    assert!(run(data.path(), &["user", "add", "miller"], "").status.success());
    let add = |list: &str| {
        std::fs::write(&file, list).unwrap();
        let arguments = ["class", "add", "5b", "--teacher", "Miller", file.to_str().unwrap()];
        let output = run(data.path(), &arguments, "");
        let [out, said] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        (output.status.code(), out, said)
    };

    let (status, out, said) = add("Last name;First name\nBerg;Zoë\n?;?\n;李明\n");
    assert!(status == Some(1) && said.contains("5b.csv:3: left out"), "{said}");
    let rows = Vec::from_iter(out.lines().map(|line| Vec::from_iter(line.split('\t'))));
    assert_eq!(rows[0], ["Name", "Username", "Password"]);
    assert_eq!(Vec::from_iter(rows[1..].iter().map(|row| row[0])), ["Zoë Berg", "李明"]);
    for row in &rows[1..] {
        let card = json!({"name": row[1], "password": row[2]});
        let pupil = server.visitor.enter("/sign-in", card).await;
        assert_eq!(pupil.get("/classes").await.ok()[0]["name"], "5b");
    }

    let (status, out, _) = add("Zoë Berg\nTom Lund\n");
    assert!(status == Some(0) && out.lines().count() == 2 && out.contains("\nTom Lund\t"), "{out}");
}
