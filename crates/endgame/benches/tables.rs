//! The time and memory that each ending of four men needs from a cold start, with all that it can
//! turn into. Each runs in a process of its own, on one thread.

use std::error::Error;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use tabiya_rules::{Board, Color, Piece, Role, Setup, Square, Variant};

fn main() -> Result<(), Box<dyn Error>> {
    if let Ok(men) = env::var("ENDING") {
        return build(&men);
    }
    for (index, first) in Role::ALL[..5].iter().enumerate() {
        for second in &Role::ALL[..=index] {
            for color in Color::ALL {
                let men = format!("{}{}", first.letter(), second.of(color).letter());
                Command::new(env::current_exe()?).env("ENDING", men).status()?;
            }
        }
    }
    Ok(())
}

/// Asks about the men on every pair of squares, since each square of a pawn has its own table.
fn build(men: &str) -> Result<(), Box<dyn Error>> {
    let pieces: Vec<Piece> =
        "Kk".chars().chain(men.chars()).filter_map(Piece::from_letter).collect();
    let began = Instant::now();
    for number in 0..2 * 64 * 64 {
        let kings = [[Square::A1, Square::C8], [Square::G1, Square::H8]][number / 4096];
        let others = [number % 64, number / 64 % 64].into_iter().filter_map(Square::from_index);
        let board: Board = kings.into_iter().chain(others).zip(pieces.iter().copied()).collect();
        if let Ok(position) = Setup::new(board, Color::White).into_position(Variant::Standard) {
            tabiya_endgame::probe(&position);
        }
    }
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown");
    println!("{men}: {:.2} s, {}", began.elapsed().as_secs_f64(), peak.trim());
    Ok(())
}
