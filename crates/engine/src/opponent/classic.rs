//! The classic opponent: minimax over two half-moves, with a small network as its judge.

use tabiya_nnue::ClassicNetwork;
use tabiya_rules::{Color, Move, Position, Record};

use crate::search::exchange;
use crate::{Line, Score};

/// A move is played at once if even the best reply leaves it this many centipawns better off.
const CRUSHING_GAIN: i32 = 500;
/// Giving up this many pawns' worth of material, or more, is a clear loss.
const CLEAR_LOSS: i32 = 2;

struct Candidate {
    mv: Move,
    score: Score,
    pawns_lost: i32,
}

pub fn choose(network: &ClassicNetwork, record: &Record, moves: &[Move]) -> Option<Line> {
    let position = record.position();
    if let Some(&mate) = moves.iter().find(|&&mv| position.after_unchecked(mv).is_checkmate()) {
        return Some(Line { score: Score::Mate(1), moves: vec![mate] });
    }
    let crushing = Score::Centipawns(judge(network, position, position.turn()) + CRUSHING_GAIN);
    let mut candidates = Vec::new();
    for &mv in moves {
        let (score, pawns_lost) = (after_best_reply(network, record, mv), pawns_lost(position, mv));
        if score >= crushing && pawns_lost == 0 {
            return Some(Line { score, moves: vec![mv] });
        }
        candidates.push(Candidate { mv, score, pawns_lost });
    }
    // Avoiding mate comes first, then keeping material, and only then the network's taste.
    let merit = |it: &Candidate| (it.score != Score::Mate(-1), -it.pawns_lost, it.score);
    let best = candidates.into_iter().max_by_key(merit)?;
    Some(Line { score: best.score, moves: vec![best.mv] })
}

/// The minimising half of minimax.
fn after_best_reply(network: &ClassicNetwork, record: &Record, mv: Move) -> Score {
    let (us, next) = (record.position().turn(), record.position().after_unchecked(mv));
    let after = |reply: Move| match next.after_unchecked(reply) {
        end if end.is_checkmate() => Score::Mate(-1),
        end if is_drawn(record, &end) => Score::Centipawns(0),
        end => Score::Centipawns(judge(network, &end, us)),
    };
    let worst = next.legal_moves().into_iter().map(after).min();
    worst.filter(|_| !is_drawn(record, &next)).unwrap_or(Score::Centipawns(0))
}

/// Returning to an earlier position counts too, or a won game could go round in circles.
fn is_drawn(record: &Record, position: &Position) -> bool {
    position.is_stalemate()
        || position.is_insufficient_material()
        || record.earlier_keys().contains(&position.key())
}

fn judge(network: &ClassicNetwork, position: &Position, side: Color) -> i32 {
    side.pick(1, -1) * network.evaluate(position.board()).round() as i32
}

/// What the opponent's best exchange wins beyond what `mv` took, if that is a clear loss.
fn pawns_lost(position: &Position, mv: Move) -> i32 {
    let (next, taken) = (position.after_unchecked(mv), exchange::gain(position, mv));
    let replies = next.legal_moves();
    let loses = |pawns: i32| {
        replies.iter().any(|&reply| exchange::wins_at_least(&next, reply, taken + 100 * pawns))
    };
    (CLEAR_LOSS..).take_while(|&pawns| loses(pawns)).last().unwrap_or(0)
}
