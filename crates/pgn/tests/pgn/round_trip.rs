//! Seeded random games and seeded damage to them. A failure names its seed.

use std::time::Duration;

use fastrand::Rng;
use tabiya_pgn::{Eval, Game, GameResult, Glyph, Line, Notes};
use tabiya_rules::Position;

use crate::{only_game, read};

/// Text that means something somewhere in PGN.
const AWKWARD: &[&str] = &[
    " ",
    " ",
    " ",
    "\n",
    "\n\n",
    "word",
    "é♞",
    "{",
    "}",
    "(",
    ")",
    "[",
    "]",
    "\"",
    "\\",
    ";",
    "%",
    "[Event \"x\"]",
    "[%x y]",
    "1-0",
    "*",
    "1. e4",
    "$1",
    "½",
    "<br>",
    "\u{a0}",
    "--",
];

fn text(random: &mut Rng) -> String {
    (0..random.usize(..60)).map(|_| *random.choice(AWKWARD).unwrap()).collect()
}

fn annotate(random: &mut Rng, notes: &mut Notes) {
    match random.u8(..12) {
        0 | 1 => notes.add_comment(text(random)),
        2 => notes.add_glyph(Glyph(random.u8(..))),
        3 => notes.set_clock(Duration::from_millis(random.u64(..10_000_000))),
        4 => notes.set_eval(Eval::Centipawns(random.i32(-3000..3000))),
        _ => {}
    }
}

fn line(random: &mut Rng, start: Position, depth: usize) -> Line {
    let mut line = Line::new(start);
    if random.bool() {
        line.intro_mut().add_comment(text(random));
    }
    for index in 0..random.usize(..80 >> (2 * depth)) {
        let before = *line.end();
        let Some(mv) = random.choice(before.legal_moves()) else { break };
        if random.u8(..40) > 0 || line.push_pass().is_err() {
            line.push(mv).unwrap();
        }
        annotate(random, line.last_notes_mut());
        while depth < 3 && random.u8(..8) == 0 {
            let variation = self::line(random, before, depth + 1);
            if !variation.plies().is_empty() {
                line.add_variation(index, variation).unwrap();
            }
        }
    }
    line
}

fn game(random: &mut Rng) -> Game {
    let start = Position::chess960(random.u16(..2000)).unwrap_or_else(Position::start);
    let mut game = Game::from(line(random, start, 0));
    game.tags_mut().set("White", text(random));
    game.tags_mut().set("Annotator", text(random));
    game.set_result(
        random.choice([GameResult::Draw, GameResult::BlackWins, GameResult::Unknown]).unwrap(),
    );
    game
}

#[test]
fn what_is_written_reads_back_whole() {
    for seed in 0..300 {
        let game = game(&mut Rng::with_seed(seed));
        let written = game.to_string();
        let again = only_game(&written);
        assert!(again.main_line() == game.main_line(), "seed {seed}:\n{written}\n{again}");
        assert!(game.tags().iter().all(|(name, value)| again.tags().get(name) == Some(value)));
        assert_eq!(again.to_string(), written, "seed {seed}");
    }
}

#[test]
fn lines_of_moves_are_shorter_than_80_characters() {
    let prose = "A long comment about the opening. ".repeat(9);
    let moves = format!("Nf3 {{{prose}}} Nf6 (Nc6 (Nh6 {{[%clk 0:01:00]}})) Ng1 Ng8 ");
    let written = only_game(moves.repeat(40)).to_string();
    assert_eq!(written.lines().map(str::len).max(), Some(79));
}

#[test]
fn what_is_read_from_a_damaged_file_can_be_written_for_good() {
    for seed in 0..600 {
        let random = &mut Rng::with_seed(seed);
        let mut bytes = game(random).to_string().into_bytes();
        for _ in 0..random.u8(1..4) {
            let start = random.usize(..bytes.len());
            let end = bytes.len().min(start + random.usize(..4));
            bytes.splice(start..end, random.choice(AWKWARD).unwrap().bytes());
        }
        for written in read(bytes).iter().flatten().map(Game::to_string) {
            assert_eq!(only_game(&written).to_string(), written, "seed {seed}");
        }
    }
}
