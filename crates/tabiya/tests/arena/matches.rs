use std::fs;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tabiya_pgn::{Eval, Game, Reader};
use tabiya_rules::Position;
use tempfile::TempDir;

use crate::{Run, tabiya};

/// A directory with the mock engine, and a book of the one position that it can play from.
struct Hall(TempDir);

impl Hall {
    fn new() -> Hall {
        let hall = Hall(TempDir::new().expect("a temporary directory"));
        let book = Position::start().fen();
        for (name, text) in [("mock.sh", include_str!("mock.sh")), ("book.epd", &book)] {
            fs::write(hall.0.path().join(name), text).expect("the file is written");
        }
        hall
    }

    /// Each engine is the mock's fault, followed by any options.
    fn command(&self, engines: &[&str], flags: &str) -> Command {
        let mut command = tabiya(self.0.path(), "match --book book.epd --pgn games.pgn --to json");
        command.args(flags.split_whitespace()).args(engines.iter().map(|engine| {
            let (fault, options) = engine.split_at(engine.find('|').unwrap_or(engine.len()));
            format!("sh mock.sh {fault} .{options}")
        }));
        command
    }

    fn play(&self, engines: &[&str], flags: &str) -> Vec<Value> {
        let run = Run::of(&mut self.command(engines, flags));
        assert_eq!(run.status, Some(0), "{}", run.log);
        self.assert_no_engine_is_left();
        run.objects()
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).expect("the file exists")
    }

    fn games(&self) -> Vec<Game> {
        let text = self.read("games.pgn");
        Reader::new(text.as_bytes()).collect::<Result<_, _>>().expect("the PGN is whole")
    }

    fn tags(&self, name: &str) -> Vec<String> {
        self.games().iter().map(|game| game.tags().get(name).unwrap_or_default().into()).collect()
    }

    fn assert_no_engine_is_left(&self) {
        for pid in self.read("pids").lines() {
            assert!(!signal("0", pid), "process {pid} is still there");
        }
    }
}

fn signal(name: &str, target: &str) -> bool {
    let script = format!("kill -s {name} -- {target}");
    Run::of(Command::new("sh").args(["-c", &script])).status == Some(0)
}

fn games_of(result: &Value) -> Value {
    json!([result["wins"], result["draws"], result["losses"]])
}

#[test]
fn each_opening_is_played_with_both_colours() {
    let hall = Hall::new();
    let result = &hall.play(&["none", "other|hash=5"], "--games 3 --tc 40/600+1 --nodes 9")[0];
    assert_eq!((games_of(result), &result["pairs"]), (json!([0, 4, 0]), &json!([0, 0, 2, 0, 0])));
    assert_eq!(hall.tags("Round"), ["1.1", "1.2", "2.1", "2.2"]);
    assert_eq!(hall.tags("White"), ["Mock none", "Mock other hash=5"].repeat(2));
    assert_eq!(hall.tags("TimeControl")[0], "40/600+1");

    let game = &hall.games()[0];
    let notes = game.main_line().plies()[1].notes();
    assert_eq!(notes.eval(), Some(Eval::Centipawns(700)));
    assert!(notes.clock().is_some() && notes.text().starts_with("d3 "));

    let go = "go wtime 600000 btime 600000 winc 1000 binc 1000 movestogo 40 nodes 9\n";
    assert!(hall.read("heard-none").contains(go));
    assert!(hall.read("heard-other").contains("Hash value 16\nsetoption name hash value 5\n"));
}

#[test]
fn a_fault_loses_one_game_and_the_match_goes_on() {
    let cases = [
        ("crash", "--depth 1", "abandoned", "White crashed."),
        ("illegal", "--depth 1", "rules infraction", "White played the illegal move \"e1e8\"."),
        ("pass", "--depth 1", "rules infraction", "White played the illegal move \"0000\"."),
        ("hang", "--depth 1 --timeout 8", "abandoned", "White stopped answering."),
        ("deaf", "--depth 1 --timeout 8", "abandoned", "White stopped answering."),
        ("hang", "--tc 8+8", "time forfeit", "White ran out of time."),
        ("babble", "--move-time 8", "time forfeit", "White ran out of time."),
    ];
    let check = |(fault, limits, termination, reason): (&str, &str, &str, &str)| {
        let hall = Hall::new();
        let result = &hall.play(&[fault, "none"], &format!("--games 2 {limits}"))[0];
        assert_eq!((games_of(result), &result["faults"]), (json!([0, 1, 1]), &json!([1, 0])));
        assert_eq!(hall.tags("Termination"), [termination, "normal"]);
        assert_eq!(hall.games()[0].main_line().intro().text(), format!("Black wins: {reason}"));
    };
    thread::scope(|scope| {
        for case in cases {
            scope.spawn(move || check(case));
        }
    });
}

#[test]
fn a_book_that_is_used_up_is_mentioned_once() {
    let hall = Hall::new();
    for (games, warnings) in [(2, 0), (6, 1)] {
        let flags = format!("--depth 1 --games {games}");
        let run = Run::of(&mut hall.command(&["none", "none"], &flags));
        assert_eq!(run.log.matches("the book is used up").count(), warnings, "{}", run.log);
    }
}

#[test]
fn a_flag_draws_when_the_other_side_cannot_mate() {
    let hall = Hall::new();
    fs::write(hall.0.path().join("book.epd"), "4k3/8/8/8/8/8/8/Q3K3 w - -").unwrap();
    hall.play(&["hang", "none"], "--games 2 --tc 1");
    assert_eq!(hall.tags("Termination")[0], "time forfeit");
    assert_eq!(hall.tags("Result")[0], "1/2-1/2");
}

#[test]
fn a_move_out_of_turn_is_not_taken_for_the_next_one() {
    let result = &Hall::new().play(&["twice", "none"], "--games 2 --depth 1")[0];
    assert_eq!(games_of(result), json!([0, 2, 0]));
}

#[test]
fn the_first_engine_meets_each_of_the_others() {
    let results = Hall::new().play(&["none", "hopeless", "none"], "--games 4 --depth 1 --jobs 3");
    assert_eq!(results.iter().map(games_of).collect::<Value>(), json!([[4, 0, 0], [0, 4, 0]]));
    assert_eq!(results[0]["faults"], json!([0, 4]));
    assert_eq!(results[1]["opponent"], "Mock none #3");
}

#[test]
fn the_sequential_test_ends_the_match() {
    for (engines, accepted) in [(["none", "hopeless"], "H1"), (["hopeless", "none"], "H0")] {
        let result = &Hall::new().play(&engines, "--depth 1 --sprt -100,100")[0];
        assert_eq!(result["sprt"]["accepted"], accepted);
        // Each pair adds 100 ln(10) / 400 to the ratio, so the sixth takes it past 2.94.
        assert_eq!(result["faults"].as_array().unwrap().iter().filter(|&n| n == 12).count(), 1);
    }
}

#[test]
fn games_are_adjudicated_and_added_to_the_file() {
    let hall = Hall::new();
    for rule in ["--resign 700,2", "--draw 700,1,3", "--max-moves 3"] {
        hall.play(&["none", "none"], &format!("--games 2 --depth 1 {rule}"));
    }
    let lengths: Vec<_> = hall.games().iter().map(|game| game.main_line().plies().len()).collect();
    assert_eq!(lengths, [4, 4, 4, 4, 6, 6]);
    assert_eq!(hall.tags("Result")[..3], ["1-0", "1-0", "1/2-1/2"]);
    assert_eq!(hall.tags("Termination"), ["adjudication"; 6]);
}

#[test]
fn an_interrupt_keeps_finished_games_and_ends_the_engines() {
    // A terminal signals the whole group of processes, and `kill` only the one.
    for (name, group) in [("INT", "-"), ("INT", ""), ("TERM", "")] {
        let hall = Hall::new();
        let mut command = hall.command(&["stall", "none"], "--depth 1 --timeout 500");
        command.process_group(0).stdout(Stdio::piped()).stderr(Stdio::piped());
        let child = command.spawn().unwrap();
        let deadline = Instant::now() + Duration::from_secs(120);
        let has_stalled = || {
            hall.0.path().join("stalled").exists()
                && hall.read("games.pgn").matches("1/2-1/2\n").count() == 2
        };
        while !has_stalled() && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(20));
        }
        assert!(signal(name, &format!("{group}{}", child.id())));

        let run = Run::from(child.wait_with_output().unwrap());
        assert_eq!((run.status, games_of(&run.objects()[0])), (Some(1), json!([0, 2, 0])));
        assert_eq!(hall.games().len(), 2);
        hall.assert_no_engine_is_left();
    }
}

#[test]
fn a_match_that_cannot_be_fair_does_not_begin() {
    let hall = Hall::new();
    let run = |engines: &[&str], flags| Run::of(&mut hall.command(engines, flags));
    run(&["none|Hsah=1", "none"], "").assert_refused(1, "has no option named Hsah");
    run(&["none", "none"], "--chess960").assert_refused(1, "has no option named UCI_Chess960");
    run(&["none"], "./absent").assert_refused(1, "cannot start the engine ./absent");
    run(&["none", "none"], "--sprt 5,0").assert_refused(2, "ELO0 must be below ELO1");
    run(&["none", "none", "none"], "--sprt 0,5").assert_refused(2, "compares two engines");
    run(&["none", "none"], "--tc 1:30").assert_refused(2, "seconds+increment");
    assert!(!hall.0.path().join("games.pgn").exists());
}

#[test]
fn games_are_added_to_no_file_but_plain_pgn() {
    let hall = Hall::new();
    for other in ["Dear diary", "\x1f\u{8b}\x08\0"] {
        fs::write(hall.0.path().join("games.pgn"), other).unwrap();
        Run::of(&mut hall.command(&["none", "none"], "")).assert_refused(1, "left as it is");
        assert_eq!(hall.read("games.pgn"), other);
    }
    for command in ["match a b --pgn -", "train --out - a", "label --out - a"] {
        Run::of(&mut tabiya(hall.0.path(), command)).assert_refused(2, "name a file");
    }
}
