//! A fixed piece of work. Its node count is the search's signature, and its speed the engine's.

use std::time::Instant;

use tabiya_rules::Record;

use crate::{Analysis, Engine, Limits, Stop};

const POSITIONS: [&str; 12] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "r1bq1rk1/2p1bppp/p1np1n2/1p2p3/4P3/1BP2N1P/PP1P1PP1/RNBQR1K1 b - - 0 9",
    "rn1q1rk1/1p2bppp/p2pbn2/4p3/4P1P1/1NN1BP2/PPPQ3P/2KR1B1R b - - 0 11",
    "r1bq1rk1/pppnn1bp/3p2p1/3Ppp2/2P1P3/2N1BP2/PP2B1PP/R2QNRK1 b - - 0 11",
    "r1bqrnk1/pp2bppp/2p2n2/3p2B1/3P4/2NBPN2/PPQ2PPP/R4RK1 w - - 0 11",
    "2r2rk1/1b2qpp1/p3pn1p/1p6/3P4/1B3N2/PP2QPPP/2RR2K1 w - - 0 20",
    "4r1k1/1p3pp1/p1q4p/3p4/3Qn3/1P2B2P/P4PP1/3R2K1 b - - 0 27",
    "8/5pk1/6p1/R6p/P6P/6P1/r4PK1/8 w - - 0 41",
    "8/2k2p2/1pb3p1/p2p3p/P2N1P1P/1PP1K1P1/8/8 w - - 0 38",
    "8/5pk1/4q1p1/7p/1P1Q3P/6P1/5PK1/8 b - - 0 48",
    "8/pp3k2/2p3p1/5p1p/2PK1P1P/1P4P1/P7/8 w - - 0 35",
];

/// Searches each position to `depth` on one thread, and gives the total nodes and time.
pub fn bench(depth: u8) -> Analysis {
    let mut engine = Engine::new(16, 1);
    let limits = Limits { depth: Some(depth), ..Limits::default() };
    let start = Instant::now();
    let records = POSITIONS.iter().flat_map(|fen| fen.parse().map(Record::new));
    let nodes = records.map(|it| engine.search(&it, &limits, &Stop::default(), |_| {}).nodes).sum();
    Analysis { nodes, time: start.elapsed(), depth, ..Analysis::default() }
}
