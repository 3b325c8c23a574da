//! What a move costs the opponents that play like people, beside the engine at 50,000 nodes.
//!
//! Each move is made by a new `Player`, as on a server. Run it with
//! `cargo bench -p tabiya-engine --bench opponents`.

use std::time::{Duration, Instant};

use tabiya_engine::{Limits, Opponent, Player, Rating, Stop};
use tabiya_rules::{Position, Record};

const MOVES: usize = 500;
const PEER_NODES: u64 = 50_000;
/// The peer is slow, so it gets only one position in so many.
const PEER_EVERY: usize = 10;

fn main() {
    println!("rating\tmedian\tmean\t99%\tmean over the engine's");
    for points in [400, 1200, 2000, 2400] {
        let opponent = Opponent::Rated(Rating::nearest(points));
        let (mut own, mut peer) = (Vec::new(), Vec::new());
        let mut game = Record::new(Position::start());
        for number in 0..MOVES {
            if number % PEER_EVERY == 0 {
                peer.push(timed_move(Opponent::STRONGEST, &mut game.clone(), 0));
            }
            own.push(timed_move(opponent, &mut game, number as u64));
            if game.outcome().is_some() || game.claim().is_some() {
                game = Record::new(Position::start());
            }
        }
        own.sort();
        let (median, slow) = (own[MOVES / 2], own[MOVES * 99 / 100]);
        let ratio = mean(&own).div_duration_f64(mean(&peer));
        println!("{points}\t{median:.1?}\t{:.1?}\t{slow:.1?}\t{ratio:.2}", mean(&own));
    }
}

fn timed_move(opponent: Opponent, game: &mut Record, seed: u64) -> Duration {
    let (limits, began) = (Limits { nodes: Some(PEER_NODES), ..Limits::default() }, Instant::now());
    let mv = Player::new(opponent, seed).choose(game, &limits, &Stop::default());
    let took = began.elapsed();
    game.play(mv.expect("the game is not over")).expect("the move is legal");
    took
}

fn mean(times: &[Duration]) -> Duration {
    times.iter().sum::<Duration>() / times.len() as u32
}
