//! What an opponent does besides choosing moves: taking time, resigning, and answering a draw offer.

use std::time::Duration;

use fastrand::Rng;
use tabiya_rules::{Color, Position, Record};

use super::{Opponent, Rating};
use crate::{Engine, Limits, Score, Stop, TimeLeft};

/// In seconds: an ordinary move without a clock, and the most for one with a clock. People with
/// much time take longer, but nobody wants to wait for a computer that does.
const USUAL_THOUGHT: f32 = 3.0;
const SHORTEST_THOUGHT: f32 = 0.4;
const LONGEST_THOUGHT: f32 = 12.0;
/// The clock is spread over this many moves, and no move takes more than the other share of it.
const MOVES_AHEAD: f32 = 40.0;
const GREATEST_SHARE: f32 = 0.08;
/// The opening is played from memory, less and less so up to this move.
const OUT_OF_BOOK: f32 = 10.0;

/// How long a person would take over a move that they play with this `probability`.
pub(super) fn think_time(
    position: &Position,
    probability: f32,
    clock: Option<TimeLeft>,
    random: &mut Rng,
) -> Duration {
    let affordable = |clock: TimeLeft| {
        clock.time.as_secs_f32() / MOVES_AHEAD + 0.7 * clock.increment.as_secs_f32()
    };
    let usual = clock.map_or(USUAL_THOUGHT, affordable).min(USUAL_THOUGHT);
    let doubt = 0.25 + 1.1 * (1.0 - probability);
    let novelty = (position.move_number() as f32 / OUT_OF_BOOK).clamp(0.3, 1.0);
    // Most moves come quickly, and a few take several times as long.
    let whim = libm::expf(1.3 * (random.f32() + random.f32() + random.f32() - 1.5));
    let most = clock.map_or(f32::MAX, |clock| GREATEST_SHARE * clock.time.as_secs_f32());
    let seconds = (usual * doubt * novelty * whim).clamp(SHORTEST_THOUGHT, LONGEST_THOUGHT);
    Duration::from_secs_f32(seconds.min(most))
}

/// Beginners play on to the mate, and their opponents need the practice.
const RESIGNS_FROM: u16 = 800;
const HOPELESS: Score = Score::Centipawns(-600);
/// An opponent with less time than this may yet lose by the clock.
const SCRAMBLE: Duration = Duration::from_secs(20);

/// Whether a person would give up now, if the best that they can find is `best`.
pub(super) fn resigns(
    position: &Position,
    best: Score,
    rating: Rating,
    opponent_time: Option<Duration>,
    random: &mut Rng,
) -> bool {
    let (board, us) = (position.board(), position.turn());
    let deficit = board.points(!us) - board.points(us);
    // A lost game is given up for what the other player can see too, and a mate in one is allowed.
    let is_plainly_lost = best <= HOPELESS && best != Score::Mate(-1) && deficit >= 3;
    let readiness = f32::from(rating.get().saturating_sub(RESIGNS_FROM)) / 1600.0;
    let chance = readiness * (0.1 + 0.02 * deficit.min(12) as f32);
    is_plainly_lost && opponent_time.is_none_or(|time| time >= SCRAMBLE) && random.f32() < chance
}

/// A draw is taken when standing this many centipawns worse, or level with little left to play for.
const WORSE: i32 = -100;
/// Nobody gives up a game that has hardly begun, over a gambit or a slip.
const PIECE_DOWN: i32 = -300;
const OPENING_MOVES: u32 = 10;
const OPENING_MEN: usize = 28;
const LEVEL: i32 = 40;
const LONG_GAME: u32 = 30;
/// Half-moves without a capture or a pawn move after which even an edge has come to nothing.
const NO_PROGRESS: u32 = 40;
const EDGE: i32 = 150;
const DRAW_NODES: u64 = 20_000;

impl Opponent {
    /// Whether it agrees to a draw as the side `color`, whoever is to move.
    pub fn accepts_draw(self, record: &Record, color: Color, stop: &Stop) -> bool {
        // It judges by what it can see: a beginner counts the pieces.
        let depth = self.rating().map(|rating| (rating.get() / 400) as u8);
        let limits =
            Limits { depth, nodes: Some(DRAW_NODES), small_tables_only: true, ..Limits::default() };
        let position = record.position();
        let most = match (position.halfmove_clock(), position.move_number()) {
            (NO_PROGRESS.., _) => EDGE,
            (_, number) if number > LONG_GAME => LEVEL,
            (_, ..=OPENING_MOVES) if position.board().occupied().count() >= OPENING_MEN => {
                PIECE_DOWN
            }
            _ => WORSE,
        };
        let analysis = Engine::new(1, 1).search(record, &limits, stop, |_| {});
        analysis.lines.first().is_some_and(|line| {
            let score = if position.turn() == color { line.score } else { -line.score };
            score.centipawns() <= most || !position.can_mate(color)
        })
    }
}
