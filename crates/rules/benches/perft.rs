//! Perft beside cozy-chess and shakmaty: one thread, no hash table, leaves counted in bulk.
//! The three take turns, and each one's best round counts.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use tabiya_rules::Position;

const ROUNDS: usize = 5;
const CASES: [(&str, &str, u8, u64); 3] = [
    ("start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6, 119_060_324),
    (
        "Kiwipete",
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
        5,
        193_690_690,
    ),
    (
        "middlegame",
        "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
        5,
        164_075_551,
    ),
];

fn cozy_perft(board: &cozy_chess::Board, depth: u8) -> u64 {
    let mut nodes = 0;
    board.generate_moves(|moves| {
        if depth == 1 {
            nodes += moves.len() as u64;
            return false;
        }
        for mv in moves {
            let mut next = board.clone();
            next.play_unchecked(mv);
            nodes += cozy_perft(&next, depth - 1);
        }
        false
    });
    nodes
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("million nodes a second   tabiya  cozy-chess  shakmaty  tabiya/cozy-chess");
    for (name, fen, depth, nodes) in CASES {
        let ours: Position = fen.parse()?;
        let cozy: cozy_chess::Board = fen.parse().map_err(|error| format!("{error:?}"))?;
        let shak: shakmaty::Chess =
            fen.parse::<shakmaty::fen::Fen>()?.into_position(shakmaty::CastlingMode::Standard)?;
        let runners: [&dyn Fn() -> u64; 3] =
            [&|| black_box(&ours).perft(depth), &|| cozy_perft(black_box(&cozy), depth), &|| {
                shakmaty::perft(black_box(&shak), depth.into())
            }];
        let mut best = [0.0_f64; 3];
        for _ in 0..ROUNDS {
            for (run, best) in runners.iter().zip(&mut best) {
                let began = Instant::now();
                assert_eq!(run(), nodes);
                *best = best.max(nodes as f64 / began.elapsed().as_secs_f64() / 1e6);
            }
        }
        let [ours, cozy, shak] = best;
        println!("{name:<14} depth {depth} {ours:8.0} {cozy:11.0} {shak:9.0} {:18.2}", ours / cozy);
    }
    Ok(())
}
