//! Published counts of move sequences.

use std::path::Path;

use tabiya_rules::{Position, Variant};

use crate::position;

/// Each position is counted to its deepest listed depth within this, or else to its shallowest.
const AFFORDABLE_NODES: u64 = 100_000;

struct Entry {
    fen: String,
    counts: Vec<(u8, u64)>,
}

fn read(file: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/perft").join(file);
    String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned()
}

fn count(text: &str) -> (u8, u64) {
    let mut numbers = text.split(|char: char| !char.is_ascii_digit()).filter(|it| !it.is_empty());
    (numbers.next().unwrap().parse().unwrap(), numbers.next().unwrap().parse().unwrap())
}

/// Returns the positions that are refused as impossible.
fn check(entries: Vec<Entry>, variant: Variant) -> Vec<String> {
    let mut refused = Vec::new();
    for Entry { fen, counts } in entries {
        let affordable = counts.iter().rfind(|(_, nodes)| *nodes <= AFFORDABLE_NODES);
        let &(depth, nodes) = affordable.unwrap_or(&counts[0]);
        match Position::from_fen(&fen, variant) {
            Ok(position) => assert_eq!(position.perft(depth), nodes, "{fen} to depth {depth}"),
            Err(_) => refused.push(fen),
        }
    }
    refused
}

fn check_epd(file: &str, variant: Variant, positions: usize) {
    let text = read(file);
    let entry = |(fen, counts): (&str, &str)| Entry {
        fen: fen.into(),
        counts: counts.split(';').filter(|it| it.contains('D')).map(count).collect(),
    };
    let entries: Vec<_> = text.lines().filter_map(|line| line.split_once(';')).map(entry).collect();
    assert_eq!(entries.len(), positions);
    assert_eq!(check(entries, variant), [""; 0]);
}

#[test]
fn well_known_positions() {
    for (fen, depth, nodes) in [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", 5, 4_865_609),
        ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 4, 4_085_603),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 6, 11_030_083),
        ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", 5, 15_833_292),
        ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -", 4, 2_103_487),
    ] {
        assert_eq!(position(fen).perft(depth), nodes, "{fen}");
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn standard_and_mixed_files_in_shared_data() {
    check_epd("standard.epd", Variant::Standard, 128);
    check_epd("mixed.epd", Variant::Standard, 174);
}

#[test]
#[ignore = "needs ../shared/data"]
fn double_check_file_in_shared_data() {
    check_epd("double-check.epd", Variant::Standard, 184);
}

#[test]
#[ignore = "needs ../shared/data"]
fn en_passant_file_in_shared_data() {
    check_epd("en-passant.epd", Variant::Standard, 3760);
}

#[test]
#[ignore = "needs ../shared/data"]
fn random_file_in_shared_data() {
    check_epd("random-marcel.epd", Variant::Standard, 6838);
}

#[test]
#[ignore = "needs ../shared/data"]
fn chess960_file_in_shared_data() {
    check_epd("fischer.epd", Variant::Chess960, 960);
}

#[test]
#[ignore = "needs ../shared/data"]
fn tricky_file_in_shared_data() {
    let text = read("tricky.perft");
    let mut entries: Vec<Entry> = Vec::new();
    for line in text.lines() {
        if let Some(fen) = line.strip_prefix("epd ") {
            entries.push(Entry { fen: fen.into(), counts: Vec::new() });
        } else if line.starts_with("perft ") {
            entries.last_mut().unwrap().counts.push(count(line));
        }
    }
    assert_eq!(entries.len(), 26);
    let impossible = ["kBQQQQQQ/BR5Q/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - -"];
    assert_eq!(check(entries, Variant::Chess960), impossible);
}
