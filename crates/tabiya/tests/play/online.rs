//! `tabiya play --server`, against our own server.

use serde_json::json;

use crate::network::{Club, Loss, Talker, Wire, canned_server};
use crate::sandbox::{Sandbox, assert_says, sans};

/// Ada with White, and Bob through `address`.
fn begin(club: &Club, address: &str) -> (Talker, Talker) {
    let terms = ["--challenge", "bob", "--color", "white", "--clock", "60+5", "--save", "g.pgn"];
    let mut players =
        (club.player("Ada", &terms), club.player_at(address, "Bob", &["--accept", "Ada"]));
    players.0.hear("You play White against Bob");
    players.1.hear("You play Black against Ada");
    players
}

#[test]
fn two_scripts_play_a_challenge_to_mate() {
    let club = Club::open();
    let (mut ada, mut bob) = begin(&club, &club.address);
    ada.say("e5;f3;g4");
    bob.say("e5;Qh4");
    for player in [&mut ada, &mut bob] {
        player.hear("Black wins by checkmate. 0-1");
        assert_says(&player.heard, &["1. f3\n1... e5\n2. g4\n2... Qh4#"]);
        assert_eq!(player.finish(), Some(0));
    }
    let game = &club.sandbox.games("g.pgn")[0];
    assert_eq!((sans(game).as_str(), game.tags().get("Black")), ("f3 e5 g4 Qh4#", Some("Bob")));
}

#[test]
fn players_chat_take_back_and_agree_a_draw() {
    let club = Club::open();
    let (mut ada, mut bob) = begin(&club, &club.address);
    ada.say("hint;say good luck;e4;Qh5;undo");
    bob.say("e5");
    bob.hear("Ada proposes a takeback");
    assert_says(&bob.heard, &["<Ada> good luck"]);
    bob.say("accept");
    ada.hear("The takeback is agreed");
    assert_says(&ada.heard, &["no hints"]);
    ada.say("Nf3;draw");
    bob.hear("Ada proposes a draw");
    bob.say("accept");
    ada.hear("Draw by agreement");
    assert_eq!(sans(&club.sandbox.games("g.pgn")[0]), "e4 e5 Nf3");
}

#[test]
fn a_cut_connection_and_lost_moves_do_no_harm() {
    let club = Club::open();
    let wire = Wire::to(&club.address);
    let (mut ada, mut bob) = begin(&club, &wire.address);
    ada.say("e4;Nf3;Bb5;Ba4");
    for (loss, reply, next) in [(Loss::Request, "e5", "2. Nf3"), (Loss::Answer, "Nc6", "3. Bb5")] {
        wire.lose(loss);
        bob.say(reply);
        bob.hear(next);
    }
    wire.set_down(true);
    bob.hear("Reconnecting");
    // The game goes on from another terminal meanwhile.
    let elsewhere = club.player("Bob", &["--resume"]);
    elsewhere.say("a6");
    ada.hear("4. Ba4");
    bob.say("Nf6;resign");
    wire.set_down(false);
    bob.hear("White wins by resignation");
    assert_says(&bob.heard, &["3... a6\n4. Ba4\n", "4... Nf6"]);
    ada.hear("White wins by resignation");
    assert_eq!(sans(&club.sandbox.games("g.pgn")[0]), "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6");
}

#[test]
fn the_servers_computer_is_played_left_and_rejoined() {
    let club = Club::open();
    let mut ada = club.player("Ada", &["--white", "computer:1", "--chess960"]);
    ada.say("a6;quit");
    let game = ada.hear("--join ");
    let mut ada = club.player("Ada", &["--join", &game]);
    ada.say("resign");
    ada.hear("White wins by resignation");
    assert_says(&ada.heard, &["You play Black", "1... a6"]);
}

#[test]
fn a_script_waits_for_the_servers_computer() {
    let club = Club::open();
    for who in ["computer:12", "classic"] {
        let mut ada = club.player("Ada", &["--black", who]);
        ada.say("e4;fen;resign");
        ada.hear("Black wins by resignation");
        assert_says(&ada.heard, &["1. e4", "1... ", " w KQkq "]);
    }
}

#[test]
fn resigning_against_a_bare_king_is_a_draw() {
    let club = Club::open();
    let fen = "4k3/8/8/8/8/8/8/3QK3 w - - 0 1";
    let mut ada = club.player("Ada", &["--black", "computer:1", "--fen", fen]);
    ada.say("Qd2;resign");
    ada.hear("resigned, but the other could not checkmate. 1/2-1/2");
}

#[test]
fn seekers_are_paired_and_a_game_is_called_off() {
    let club = Club::open();
    let seek = ["--seek", "--clock", "30d5", "--rated"];
    let (ada, mut bob) = (club.player("Ada", &seek), club.player("Bob", &seek));
    bob.hear("against Ada");
    ada.say("abort");
    bob.hear("The game was called off.");
}

#[test]
fn a_challenge_is_shown_and_declined() {
    let club = Club::open();
    let mut bob = club.player("Bob", &[]);
    let mut ada = club.player("Ada", &["--challenge", "Bob", "--clock", "5+3"]);
    bob.hear("challenges you (casual, 5+3)");
    bob.say("decline");
    ada.hear("Bob did not take up the challenge.");
    assert_eq!(ada.finish(), Some(1));
}

#[test]
fn what_keeps_a_game_from_starting_is_named() {
    let club = Club::open();
    let (token, wire) = (club.token("Ada"), Wire::to(&club.address));
    wire.set_down(true);
    let cases: [(&str, &[&str], &str); 6] = [
        (&club.address, &[], "needs an API token"),
        (&club.address, &["--token", "wrong"], "does not accept this token"),
        (&club.address, &["--token", &token, "--challenge", "no body"], "no player of that name"),
        (&club.address, &["--token", &token, "--resume"], "no game in progress"),
        (
            &club.address,
            &["--token", &token, "--join", "nosuchgame"],
            "Cannot join game nosuchgame",
        ),
        (&wire.address, &["--token", &token], "Cannot reach"),
    ];
    for (address, args, cause) in cases {
        let run = club.sandbox.run(&[&["--server", address], args].concat(), "");
        assert_eq!(run.status, Some(1), "{args:?}");
        assert_says(&run.err, &[cause]);
    }
}

/// A game whose opponent's name and chat try to retitle and clear the window.
fn server_with_escapes() -> String {
    let sly = "\x1b]0;pwned\x07\u{9b}2J\x1b[?1049lEve";
    let game = json!({
        "type": "gameFull", "id": "g", "variant": {"key": "standard"}, "initialFen": "startpos",
        "white": {"id": "me", "name": "Me"}, "black": {"id": "eve", "name": sly},
        "state": {"moves": "", "status": "started"},
    });
    let chat = json!({"type": "chatLine", "username": sly, "text": format!("{sly}\nhello")});
    let end = json!({"type": "gameState", "moves": "", "status": "aborted"});
    canned_server(vec![
        ("/api/account/playing", json!({"nowPlaying": [{"gameId": "g"}]}).to_string()),
        ("/api/account", json!({"id": "me", "username": "Me"}).to_string()),
        ("/stream/g", format!("{game}\n{chat}\n{end}\n")),
    ])
}

#[test]
fn names_and_chat_cannot_steer_the_terminal() {
    let (sandbox, address) = (Sandbox::new(), server_with_escapes());
    let args = ["--server", &address, "--token", "t"];
    let out = sandbox.play(&args, "e4;board");
    assert_says(&out, &["Eve hello", "Black: ]0;pwned2J[?1049lEve"]);
    assert!(!out.contains(|c: char| c.is_control() && c != '\n'));
    #[cfg(unix)]
    {
        let window = crate::window::Window::open(&sandbox, &args, &[]);
        window.wait_for("called off");
        assert!(window.wait_for("Eve hello").alternate_screen());
    }
}
