//! What an answer does to a card, whether it comes of a mistake or of a repertoire.

use tabiya_coach::drills::{self, Strength};
use tabiya_store::Memory;

pub fn remember(memory: Memory, right: bool, now: i64) -> Memory {
    let Memory { stability, difficulty, repetitions, answered_at, .. } = memory;
    let last = (repetitions > 0).then_some((Strength { stability, difficulty }, now - answered_at));
    let next = drills::schedule(last, right);
    Memory {
        due_at: now + next.wait_ms,
        answered_at: now,
        repetitions: repetitions + 1,
        stability: next.strength.stability,
        difficulty: next.strength.difficulty,
    }
}
