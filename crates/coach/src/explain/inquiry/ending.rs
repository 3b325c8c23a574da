//! Endings that the tables know exactly, and the rules by which people play those of pawns.

use tabiya_endgame::{Verdict, probe, rank_moves};
use tabiya_rules::{Color, Move, PieceAt, Position, Role, Square};

use crate::explain::statement::{Change, Moves, Rule};
use crate::explain::{Case, Claim, Explanation, Kind, Statement, arrows, telling};
use crate::motifs::Motif;
use crate::positional::pawn_endings::{catches, has_opposition, key_squares};

/// More moves than this are counted, and not named.
const MOST_NAMED: usize = 3;
/// A longer mate is no reason that anybody can use.
const PLAIN_MATE: usize = 3;

/// None unless the move changes the result. A plain tactic of `first` is told with it.
pub fn explain(case: &Case, first: &Explanation) -> Option<Explanation> {
    let (before, moves) = (case.before(), rank_moves(case.before())?);
    let result_of = |mv| result(&before.after_unchecked(mv)).map(|theirs| -theirs);
    let results: Vec<i32> = moves.iter().map(|&(mv, _)| result_of(mv)).collect::<Option<_>>()?;
    let (was, now) = (*results.first()?, result_of(case.played)?);
    let (change, motif) = match (was, now) {
        (1, 0) => (Change::WinToDraw, Motif::LostWin),
        (1, -1) => (Change::WinToLoss, Motif::LostWin),
        (0, -1) => (Change::DrawToLoss, Motif::LostDraw),
        _ => return None,
    };
    let holding = moves.iter().zip(&results).filter(|&(_, &result)| result == was);
    let holding = Vec::from_iter(holding.map(|(&(mv, _), _)| mv));
    let best = case.better.mv(0).filter(|best| holding.contains(best))?;

    let is_plain = |claim: &Claim| first.is_named() && claim.mate.is_none_or(|it| it <= PLAIN_MATE);
    let tactic = first.claims.first().is_some_and(is_plain).then(|| first.clone());
    let why =
        tactic.or_else(|| by_rule(case, Kind::Missed)).or_else(|| by_rule(case, Kind::Allowed));
    let (why, arrows, mut claims) = match why {
        Some(why) => (Some(Box::new(why.statement)), why.arrows, why.claims),
        None => (None, Vec::from_iter(arrows::of_first(Kind::Missed, &case.better)), Vec::new()),
    };
    let claim = Claim::new(motif, Kind::Missed, &case.better, 1, vec![best.landing()]);
    claims.push(Claim { moves: case.uci(&holding), ..claim });
    let named = if holding.len() <= MOST_NAMED { &holding[..] } else { &[best] };
    let named = named.iter().map(|&mv| Moves(before.san(mv).to_string())).collect();
    let statement = Statement::Table { change, holding: named, count: holding.len(), why };
    Some(Explanation { statement, arrows, claims })
}

/// 1, 0 or -1 for the side to move. None where the fifty-move rule might come first.
fn result(position: &Position) -> Option<i32> {
    let is_in_time = |plies: u8| position.halfmove_clock() + u32::from(plies) <= 100;
    match probe(position)? {
        Verdict::Win(plies) => is_in_time(plies).then_some(1),
        Verdict::Draw => Some(0),
        Verdict::Loss(plies) => is_in_time(plies).then_some(-1),
    }
}

/// The rule that the first move of a line uses, if that move keeps its side's result.
fn by_rule(case: &Case, kind: Kind) -> Option<Explanation> {
    let play = case.line(kind);
    let (before, mv, after) = (play.position(0), play.mv(0)?, play.position(1));
    let pawns = after.board().by_role(Role::Pawn);
    if pawns.count() + 2 != before.board().occupied().count() || result(after)? != -result(before)?
    {
        return None;
    }
    let (rule, pawn) = pawns.into_iter().find_map(|pawn| Some((rule(before, mv, pawn)?, pawn)))?;
    // What the played move does too is not what it missed.
    if kind == Kind::Missed && self::rule(before, case.played, pawn) == Some(rule) {
        return None;
    }
    let [own, other] = [before.turn(), !before.turn()].map(|side| after.king(side));
    let (motif, squares) = match rule {
        Rule::OutrunsKing => (Motif::PawnSquare, vec![pawn, other]),
        Rule::EntersSquare => (Motif::PawnSquare, vec![pawn, own]),
        Rule::KeySquare => (Motif::KeySquare, vec![pawn, own]),
        Rule::Opposition => (Motif::Opposition, vec![own, other]),
    };
    let (line, pawn) = (telling::moves(play, 1), PieceAt { role: Role::Pawn, square: pawn });
    Some(Explanation {
        statement: Statement::Rule { kind, rule, line, pawn },
        arrows: Vec::from_iter(arrows::of_first(kind, play)),
        claims: vec![Claim::new(motif, kind, play, 1, squares)],
    })
}

/// `pawn` is where one stands after `mv`.
fn rule(before: &Position, mv: Move, pawn: Square) -> Option<Rule> {
    let (mover, after) = (before.turn(), before.after_unchecked(mv));
    let owner: Color = after.board().piece_at(pawn).filter(|it| it.role == Role::Pawn)?.color;
    let (is_king, is_alone) = (mv.to() == after.king(mover), after.board().occupied().count() == 3);
    let is_won = result(&after)? != 0;
    let is_caught = catches(&after, owner, pawn);
    if is_alone && owner == mover && mv.to() == pawn && is_won && !is_caught {
        Some(Rule::OutrunsKing)
    } else if is_alone
        && owner != mover
        && is_caught
        && !is_won
        && !catches(&before.after_pass()?, owner, pawn)
    {
        Some(Rule::EntersSquare)
    } else if is_alone && owner == mover && is_king && is_won && enters(mv, owner, pawn) {
        Some(Rule::KeySquare)
    } else {
        (is_king && has_opposition(&after)).then_some(Rule::Opposition)
    }
}

fn enters(mv: Move, owner: Color, pawn: Square) -> bool {
    let keys = key_squares(owner, pawn);
    keys.contains(mv.to()) && !keys.contains(mv.from())
}
