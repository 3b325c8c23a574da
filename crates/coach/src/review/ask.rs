//! Questions about a position. Each answer is `None` once the work is stopped.

use tabiya_i18n::{Message, msg};
use tabiya_rules::{Color, Move, Position, Record};

use super::finding::Finding;
use super::search::{Budget, share};
use super::{Evaluation, Judgement, judge_last_move};
use crate::explain::{self, Arrow, resolve};

const NODES: u64 = 130_000;
/// With such chances a move can lose much and still not be marked.
const DECIDED: f64 = 0.9;

/// What the coach says, and a line that shows it.
#[derive(Clone, Debug)]
pub struct Answer {
    pub text: Message,
    pub judgement: Option<Judgement>,
    /// Where `line` starts and `arrows` are drawn.
    pub start: Position,
    pub line: Vec<Move>,
    pub arrows: Vec<Arrow>,
}

/// The score, and the best play.
pub fn assess<'a>(game: &Record, budget: impl Into<Budget<'a>>) -> Option<(Evaluation, Vec<Move>)> {
    let finding = share(&[()], 1, budget.into(), |it, ()| Finding::of(game, NODES, it))?.pop()?;
    Some((finding.evaluation, finding.line))
}

/// What is wrong with `mv`, if anything. It must be legal at the end of `game`.
pub fn why_not<'a>(game: &Record, mv: Move, budget: impl Into<Budget<'a>>) -> Option<Answer> {
    let (before, mut game) = (*game.position(), game.clone());
    game.play(mv).ok()?;
    let (reviewed, after) = (judge_last_move(&game, budget)?, *game.position());
    let (played, best) = (san(&before, mv), before.resolve_uci(reviewed.best)?);
    let Some(fault) = reviewed.fault else {
        let winner = Color::ALL.into_iter().find(|&it| reviewed.evaluation.chances(it) >= DECIDED);
        let text = match (best == mv, winner, san(&before, best)) {
            (true, ..) => msg!("ask-best", played),
            (_, Some(winner), best) => msg!("ask-already-decided", played, best, winner),
            (_, None, best) => msg!("ask-sound", played, best),
        };
        return Some(Answer::plain(text, after));
    };
    let (judgement, explanation) = (fault.judgement, fault.explanation);
    let (start, line) =
        if explanation.is_of_missed() { (before, fault.better) } else { (after, fault.refutation) };
    let why = explanation.statement.message();
    Some(Answer {
        text: msg!("ask-fault", judgement = judgement.name(), played, why),
        judgement: Some(judgement),
        start,
        line: resolve(&start, &line),
        arrows: explanation.arrows,
    })
}

/// What the opponent would do if the side to move did nothing.
pub fn threat<'a>(game: &Record, budget: impl Into<Budget<'a>>) -> Option<Answer> {
    let position = *game.position();
    let start = match position.after_pass() {
        _ if game.outcome().is_some() => {
            return Some(Answer::plain(msg!("ask-game-over"), position));
        }
        None => return Some(Answer::plain(msg!("ask-in-check", turn = position.turn()), position)),
        Some(passed) => passed,
    };
    let (_, line) = assess(&Record::new(start), budget)?;
    let opponent = start.turn();
    Some(match (explain::threat(&start, &line), line.first()) {
        (Some((text, line, arrows)), _) => Answer { text, judgement: None, start, line, arrows },
        (None, Some(&mv)) => {
            Answer::plain(msg!("ask-no-threat", opponent, best = san(&start, mv)), position)
        }
        (None, None) => Answer::plain(msg!("ask-no-move", opponent), position),
    })
}

impl Answer {
    fn plain(text: Message, start: Position) -> Answer {
        Answer { text, judgement: None, start, line: Vec::new(), arrows: Vec::new() }
    }
}

fn san(position: &Position, mv: Move) -> Message {
    msg!("move", san = position.san(mv).to_string())
}
