//! Endings that are played out against the computer. Each record ends with the learner's move.

use tabiya_endgame::{Verdict, probe};
use tabiya_engine::Line;
use tabiya_i18n::msg;
use tabiya_rules::{Cause, Position, Record, Role};

use super::{Judgement, mate, material};
use crate::lessons::{Step, computer};

/// Beyond the tables, the engine's centipawns under which a win has gone and over which a draw has.
/// They lie far apart, so that a sound move is not refused.
const LEVEL: i32 = 40;
const DECISIVE: i32 = 500;

pub(super) fn judge_mating(record: &Record) -> Judgement {
    let after = record.position();
    match after.legal_moves().into_iter().find_map(|mv| Some((mv, after.captured(mv)?))) {
        Some((mv, piece)) => Judgement::failed(msg!("lesson-king-captures", piece))
            .with_reply(Some(Step::of(after, mv)))
            .marking(mv.to()),
        None => judge_conversion(record, false),
    }
}

/// If the move `gains` material, it may bring the learner to a basic mate, which ends the exercise.
pub(super) fn judge_conversion(record: &Record, gains: bool) -> Judgement {
    let after = record.position();
    if let Some(end) = mate::judge_end(after) {
        return end;
    }
    let line = computer::best_line(record);
    let reply = line.as_ref().map(|line| Step::of(after, line.moves[0]));
    let is_ahead = || !has_pawns(after) && material::kept(after, 1) >= Role::Rook.points();
    match (record.claim(), probe(after)) {
        (Some(Cause::Threefold), _) => Judgement::failed(msg!("lesson-repetition")),
        (Some(_), _) => Judgement::failed(msg!("lesson-fifty-moves")),
        (_, Some(Verdict::Draw | Verdict::Win(_))) => {
            Judgement::failed(msg!("lesson-win-gone")).with_reply(reply)
        }
        (_, None) if centipawns(line.as_ref()) > -LEVEL => {
            Judgement::failed(msg!("lesson-no-win-in-sight")).with_reply(reply)
        }
        _ if gains && is_ahead() => Judgement::solved(msg!("lesson-converted")),
        _ => Judgement::CONTINUE.with_reply(reply),
    }
}

/// The learner must hold out for `left` more moves.
pub(super) fn judge_defence(mut record: Record, left: usize) -> Judgement {
    let after = *record.position();
    if let Some(end) = judge_draw(&record) {
        return end;
    }
    let Some(line) = computer::best_line(&record) else {
        return Judgement::solved(msg!("lesson-checkmate"));
    };
    let judgement = match probe(&after) {
        Some(Verdict::Win(_)) => Judgement::failed(msg!("lesson-draw-gone")),
        None if centipawns(Some(&line)) > DECISIVE => {
            Judgement::failed(msg!("lesson-no-draw-in-sight"))
        }
        Some(_) if after.board().by_role(Role::Pawn).is_empty() => {
            return Judgement::solved(msg!("lesson-nothing-to-win-with"));
        }
        _ if left == 0 => return Judgement::solved(msg!("lesson-held")),
        _ => {
            let end = record.play(line.moves[0]).ok().and_then(|_| judge_draw(&record));
            end.unwrap_or(Judgement::CONTINUE)
        }
    };
    judgement.with_reply(Some(Step::of(&after, line.moves[0])))
}

fn judge_draw(record: &Record) -> Option<Judgement> {
    if record.position().is_stalemate() {
        Some(Judgement::solved(msg!("lesson-stalemate")))
    } else if record.position().board().occupied().count() == 2 {
        Some(Judgement::solved(msg!("lesson-nothing-to-win-with")))
    } else {
        (record.claim() == Some(Cause::Threefold))
            .then(|| Judgement::solved(msg!("lesson-repetition")))
    }
}

fn has_pawns(position: &Position) -> bool {
    position.board().pieces(position.turn(), Role::Pawn).any()
}

/// For the computer.
fn centipawns(line: Option<&Line>) -> i32 {
    line.map_or(0, |line| line.score.centipawns())
}
