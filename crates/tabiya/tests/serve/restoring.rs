//! Backups as the administrator's page handles them.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::client::{Client, setup, try_pair};
use crate::double_click::{set_up, until};

async fn back_up(admin: &Client, data: &Path) -> Vec<u8> {
    let name = admin.poke("/admin/backups").await.ok();
    fs::read(data.join("tabiya.db.backups").join(name.as_str().unwrap())).unwrap()
}

/// Returns the administrator's browser and its list of backups, once the server is back.
async fn restore(admin: &Client, name: &Value) -> (Client, Value) {
    let path = format!("/admin/backups/{}/restore", name.as_str().unwrap());
    let admin = admin.enter(&path, Value::Null).await;
    let ask = async || admin.try_send("GET", "/app/admin/backups", &Value::Null).await.ok();
    let list = until(async || ask().await.filter(|reply| reply.status != 503)).await.ok();
    assert_eq!(list["restored"], json!({"failure": null}));
    (admin, list)
}

#[tokio::test]
async fn a_bad_file_changes_nothing_and_the_wrong_backup_can_be_undone() {
    let (ours, theirs) = (tempdir().unwrap(), tempdir().unwrap());
    let (_other, stranger) = set_up(theirs.path(), &[], "Bo").await;
    let foreign = back_up(&stranger, theirs.path()).await;
    let (server, admin) = set_up(ours.path(), &[], "Ada").await;
    let guest = server.visitor.enter("/guest", Value::Null).await;
    let game = try_pair(&admin, &guest, setup(None)).await.unwrap();
    admin.sit(&game).await.play("e4").await.unwrap();

    let whole = back_up(&admin, ours.path()).await;
    let mut altered = whole.clone();
    let at = altered.windows(9).position(|bytes| bytes == b"$argon2id").unwrap();
    altered[at] = b'!';
    let database = fs::read(theirs.path().join("tabiya.db")).unwrap();
    for file in [&b""[..], b"Name,Class\n", &whole[..whole.len() / 2], &altered, &database] {
        admin.upload("/admin/uploaded-backups", file).await.refused(400, "Nothing has changed");
    }
    assert_eq!(ours.path().join("tabiya.db.backups").read_dir().unwrap().count(), 1);
    admin.get("/admin/backups/..%2Ftabiya.db/file").await.refused(404, "no longer there");

    let name = admin.upload("/admin/uploaded-backups", foreign).await.ok();
    guest.sit(&game).await.play("e5").await.unwrap();
    let (admin, list) = restore(&admin, &name).await;
    admin.get(&format!("/games/{game}")).await.refused(404, "");
    let again = json!({"name": "Ada", "password": "correct horse"});
    server.visitor.enter("/sign-in", again).await.get("/users/Bo").await.ok();

    assert_eq!(list["files"][0]["kind"], "replaced");
    let (admin, _) = restore(&admin, &list["files"][0]["name"]).await;
    admin.sit(&game).await.play("Nf3").await.unwrap();
    assert_eq!(guest.sit(&game).await.sans(), "e4 e5 Nf3");
}

#[tokio::test]
async fn a_backup_that_has_decayed_in_the_folder_is_refused_while_the_server_runs_on() {
    let data = tempdir().unwrap();
    let (_server, admin) = set_up(data.path(), &[], "Ada").await;
    let name = admin.poke("/admin/backups").await.ok();
    let name = name.as_str().unwrap();
    fs::write(data.path().join("tabiya.db.backups").join(name), [0; 8192]).unwrap();
    admin.poke(&format!("/admin/backups/{name}/restore")).await.refused(400, "damaged");
    admin.send("DELETE", &format!("/admin/backups/{name}/file"), Value::Null).await.ok();
    assert_eq!(admin.get("/admin/backups").await.ok()["files"], json!([]));
}
