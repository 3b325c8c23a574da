//! Flags and variables, the log, and metrics.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::client::{Client, setup, try_pair};
use crate::program::{Program, TABIYA};

fn serve(variables: &[(&str, &str)]) -> Command {
    let mut command = Command::new(TABIYA);
    command.arg("serve").env_clear().envs(variables.iter().copied());
    command
}

#[test]
fn a_flag_beats_a_variable() {
    let data = tempdir().unwrap();
    let mut command = serve(&[
        ("TABIYA_LAN", "true"),
        ("TABIYA_LISTEN", "nowhere"),
        ("TABIYA_DATABASE", "nothing"),
    ]);
    let server =
        Program::spawn(command.args(["--listen", "127.0.0.1:0", "--data"]).arg(data.path()));
    assert!(server.visitor.address.ip().is_loopback() && data.path().join("tabiya.db").exists());
}

#[test]
fn a_wrong_variable_is_quoted_with_what_would_be_right() {
    let data = tempdir().unwrap();
    for (name, value, advice) in [
        ("TABIYA_LISTEN", "8064", "an address and a port"),
        ("TABIYA_LAN", "perhaps", "true or false"),
        ("TABIYA_PUBLIC_URL", "https://example.org/chess", "under a path"),
        ("TABIYA_ALLOWED_HOSTS", "club:8064", "a name alone"),
        ("TABIYA_TRUSTED_PROXIES", "10.0.0.0/33", "an address or a network"),
        ("TABIYA_LOG_LEVEL", "loud", "debug"),
    ] {
        let mut command = serve(&[("TABIYA_LISTEN", "127.0.0.1:0"), (name, value)]);
        let output = command.env("TABIYA_DATA", data.path()).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(
            !output.status.success() && said.contains(value) && said.contains(advice),
            "{said}"
        );
    }
}

#[test]
fn a_failed_start_is_logged_as_json_without_the_password() {
    let data = tempdir().unwrap();
    let url = format!(
        "postgres://ada:secret@localhost/chess?host={}&password=secret",
        data.path().display()
    );
    let variables = [
        ("TABIYA_LISTEN", "127.0.0.1:0"),
        ("TABIYA_LOG_FORMAT", "json"),
        ("TABIYA_DATABASE", &url),
    ];
    let output = serve(&variables).output().unwrap();
    let entry: Value = serde_json::from_slice(&output.stderr).unwrap();
    assert!(output.status.code() == Some(1) && entry["level"] == "ERROR");
    assert!(!entry.to_string().contains("secret"), "{entry}");
}

#[tokio::test]
async fn a_game_shows_in_the_log_and_the_metrics_without_its_secrets() {
    let data = tempdir().unwrap();
    let mut command = serve(&[
        ("TABIYA_LISTEN", "127.0.0.1:0"),
        ("TABIYA_METRICS_LISTEN", "127.0.0.1:0"),
        ("TABIYA_LOG_FORMAT", "json"),
        ("TABIYA_LOG_LEVEL", "debug"),
    ]);
    let mut server = Program::spawn(command.env("TABIYA_DATA", data.path()).stderr(Stdio::piped()));
    let lines = BufReader::new(server.child.stderr.take().unwrap()).lines();
    let mut log = lines.map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
    let start = log.find(|entry| entry["message"] == "serving").unwrap();
    let address = start["metrics"].as_str().unwrap().split('/').nth(2).unwrap();
    let scrape = async |client: &Client| {
        client.try_send("GET", "/metrics", &Value::Null).await.unwrap().body
    };

    let visitor = server.visitor.clone();
    let (white, black) =
        (visitor.enter("/guest", Value::Null).await, visitor.enter("/guest", Value::Null).await);
    let game = try_pair(&white, &black, setup(None)).await.unwrap();
    let (mut white, mut black) = (white.sit(&game).await, black.sit(&game).await);
    white.play("e4").await.unwrap();
    black.play("e4").await.unwrap_err();
    black.play("e5").await.unwrap();
    visitor.send("INVENTED", "/invented", Value::Null).await;

    let page = scrape(&Client::new(address.parse().unwrap())).await;
    for line in [
        "tabiya_moves_total 2",
        "tabiya_live_games 1",
        "tabiya_users_online 2",
        r#"tabiya_requests_total{method="POST",route="/app/guest",status="200"} 2"#,
        r#"tabiya_waiting_jobs{queue="computer"} 0"#,
        "# EOF",
    ] {
        assert!(page.lines().any(|found| found == line), "{line} is not in\n{page}");
    }
    assert!(!page.contains(&game) && !page.to_lowercase().contains("invented"), "{page}");
    let manual = include_str!("../../../../docs/hosting.md");
    for name in page.lines().filter_map(|line| line.strip_prefix("# TYPE ")?.split(' ').next()) {
        assert!(manual.contains(name), "{name} is not in the manual");
    }
    assert!(!scrape(&visitor).await.contains("tabiya_moves"), "metrics are public");

    drop(server);
    let accepted = log.find(|entry| entry["route"] == "/app/challenges/{id}/accept").unwrap();
    assert_eq!([&accepted["client"], &accepted["status"]], [&json!("127.0.0.1"), &json!(200)]);
}
