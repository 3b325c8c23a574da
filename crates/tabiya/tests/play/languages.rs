//! The game in the pseudo-language, whose letters are all accented. A plain word in it was left in the code.

use crate::network::Club;
use crate::sandbox::{Sandbox, assert_says};

const PSEUDO: [&str; 2] = ["--lang", "en-XA"];
/// Names and typed text, which no language changes.
const NOT_OURS: &str = "Tabiya tabiya play pgn Ada Bo xyzzy txt soon";

#[track_caller]
fn assert_translated(shown: &str, also: &str) {
    let is_known = |word: &str| NOT_OURS.split(' ').chain(also.split(' ')).any(|it| it == word);
    // Moves hold a digit, and pieces and files are single letters.
    let is_plain = |word: &&str| word.len() > 1 && word.bytes().all(|it| it.is_ascii_alphabetic());
    let words = shown.split(|it: char| !it.is_alphanumeric());
    let left = Vec::from_iter(words.filter(is_plain).filter(|word| !is_known(word)));
    assert!(left.is_empty() && !shown.is_ascii(), "{left:?} in:\n{shown}");
}

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("g2.pgn", "[White \"Ada\"]\n\n1. e4 *\n\n1. d4 Nf6 1-0\n\n1. Ke2 *\n");
    sandbox.write("xyzzy.txt", "xyzzy");
    sandbox
}

#[test]
fn line_mode_has_no_text_of_its_own() {
    for (flags, script) in [
        ("", "help;board;moves;moves e2;moves e4;moves e7;moves a1;moves xyzzy;undo;undo xyzzy"),
        ("", "xyzzy;e5;Ke2;e4;draw;back;forward;goto 9;goto xyzzy;here;hint;flip xyzzy;accept"),
        ("", "1. e4 e5;undo 9;undo;e5;draw;decline;draw;accept;d4;resign;board;new;new soon"),
        (
            "--clock 5+3",
            "pause;board;resume;resume;autoclaim off;autoclaim on;autoclaim;say Bo;say",
        ),
        ("--no-auto-claim", "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8;draw"),
        ("--black computer:1", "e3;a3;draw;board;undo;resign"),
        ("--white classic --black computer:1500 --fen 7k/8/6K1/8/8/8/8/8", "board"),
        ("", "load g2.pgn;load g2.pgn 2;load g2.pgn 3;load g2.pgn 9;load xyzzy.txt;load -"),
        ("", "1. f3 e5 2. g4 Qh4;save xyzzy.txt;save xyzzy/g.pgn;save .;save"),
        ("--fen xyzzy", ""),
        ("--opening e5", ""),
        ("--server 127.0.0.1:0", ""),
    ] {
        let flags = flags.split_whitespace().chain(PSEUDO).chain(["--save", "g.pgn"]);
        let run = sandbox().run(&Vec::from_iter(flags), script.replace(';', "\n"));
        assert_translated(&(run.out + &run.err), "flip");
    }
}

#[test]
fn an_online_game_has_no_text_of_its_own() {
    let club = Club::open();
    let mut bob = club.player("Bob", &PSEUDO);
    let terms = ["--challenge", "Bob", "--color", "white", "--clock", "60+5"];
    let mut ada = club.player("Ada", &[&terms[..], &PSEUDO].concat());
    bob.hear("çĥáĺĺéñĝéš ýóú");
    bob.say("accept;e5");
    ada.say("help;hint;new;save;pause;accept;undo 2;e4;Qh5;board;undo");
    bob.hear("þŕóþóšéš á ţáķéƀáçķ");
    bob.say("accept");
    ada.hear("áĝŕééð");
    ada.say("Nf3;draw");
    bob.hear("þŕóþóšéš á ðŕáŵ");
    bob.say("decline;resign");
    for player in [&mut ada, &mut bob] {
        player.hear("1-0");
        assert_translated(&player.heard, "Bob");
    }
}

#[test]
fn a_command_is_typed_in_the_language_or_in_english_and_the_file_stays_english() {
    let sandbox = sandbox();
    let args = [&PSEUDO[..], &["--black", "computer:1", "--save", "g.pgn"]].concat();
    assert_says(
        &sandbox.play(&args, "e4;úñðó;d4;undo;c4;ŔÉŠÍĜÑ"),
        &["1. e4", "1. d4", "1. c4", "0-1"],
    );
    assert_says(&sandbox.read("g.pgn"), &["Casual game", "Player", "Tabiya level 1"]);
}

#[test]
fn a_script_hears_english_whatever_the_systems_language() {
    let mut command = Sandbox::new().command();
    command.current_dir(".").env("LC_ALL", "en_XA.UTF-8").args(["position", "e5"]);
    assert!(command.output().unwrap().stdout.is_ascii());
}

#[test]
fn an_unknown_language_is_bad_usage_and_the_known_ones_are_named() {
    let run = Sandbox::new().run(&["--lang", "tlh"], "");
    assert_eq!(run.status, Some(2));
    assert_says(&run.err, &["tlh", "the languages are", "en"]);
}

#[test]
fn the_other_commands_for_people_have_no_text_of_their_own() {
    let sandbox = sandbox();
    sandbox.write("g3.pgn", "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. a3 *");
    sandbox.write("g4.txt", "FEN,Moves\n8/8/8/8/8/8/8/8 w,e2e4 e7e5\nk7/8/8/8/8/8/8/K7 w,a1a8\n");
    for command in [
        "review g3.pgn g2.pgn",
        "pgn --check g2.pgn",
        "endgame --fen 7k/8/6K1/8/8/8/8/1R6",
        "endgame xyzzy.txt",
        "user token Bo --data .",
        "user add Ada --data .",
        "user add Ada --data .",
        "puzzles import g4.txt --data .",
        "backup xyzzy --data .",
        "restore --check xyzzy",
    ] {
        let output = sandbox.command().args(PSEUDO).args(command.split(' ')).output().unwrap();
        assert_translated(
            &String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
            "db",
        );
    }
}

#[cfg(unix)]
#[test]
fn the_screen_follows_the_systems_language_and_has_no_text_of_its_own() {
    let sandbox = sandbox();
    let args = ["--fen", "7k/1P6/8/8/8/8/8/R3K3", "--save", "g.pgn"];
    let window = crate::window::Window::open(&sandbox, &args, &[("LANG", "en_XA.UTF-8")]);
    let see = |keys: &str, awaited: &str| {
        window.send(keys);
        let screen = window.wait_for(awaited);
        assert_translated(&screen.contents(), "");
        screen
    };
    see("", "[ Þĺáý ]");
    see("soon\r", "\"soon\"");
    see("30\r5\r", "ɋúíţ");
    see("Ke3\r", "ķíñĝ");
    see("help\r", "çĺóšéš");
    see("\r", "ɋúíţ");
    window.drag(window.square("b7"), window.square("b8"));
    see("", "çáñçéĺš");
    see("q", "çĥéçķ");
    let screen = see("pause\r", "Þáúšéð");
    window.click(crate::window::find(&screen, "ŕéšúɱé  ").unwrap());
    see("", "ĝóéš óñ");
    see("back\r", "Ĺóóķíñĝ");
    see("resign\r", "1 - 0");
    see("load g2.pgn\r", "çĺóšéš");
    see("ada\r", "Ĺóáðéð");
    window.resize(50, 6);
    see("", "šɱáĺĺ");
}
