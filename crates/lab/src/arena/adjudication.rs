//! Ending a game early when both engines agree on its result.

use std::num::NonZeroUsize;
use std::str::FromStr;

use tabiya_pgn::Eval;
use tabiya_rules::Color;

use super::Ending;

const WIN_MOVES: u32 = 4;
const DRAW_MOVES: u32 = 8;
const DRAW_FROM_MOVE: u32 = 40;

/// The rules in force; by default none.
#[derive(Clone, Copy, Debug, Default)]
pub struct Adjudication {
    pub win: Option<WinRule>,
    pub draw: Option<DrawRule>,
    /// A game is drawn when each engine has made this many moves.
    pub max_moves: Option<NonZeroUsize>,
}

/// Both engines see one side ahead by `centipawns` or more, for `moves` moves each.
#[derive(Clone, Copy, Debug)]
pub struct WinRule {
    centipawns: u32,
    moves: u32,
}

/// Both engines see no lead above `centipawns` for `moves` moves each, at `from_move` or later.
#[derive(Clone, Copy, Debug)]
pub struct DrawRule {
    centipawns: u32,
    moves: u32,
    from_move: u32,
}

impl Adjudication {
    /// `evals` has White's view of each move that the engines have made.
    pub(super) fn judge(&self, evals: &[Option<Eval>], move_number: u32) -> Option<Ending> {
        let have_held = |moves: u32, holds: &dyn Fn(i64) -> bool| {
            let held = evals.iter().rev().take_while(|eval| eval.map(lead).is_some_and(holds));
            held.count() / 2 >= moves as usize
        };
        let winner = self.win.and_then(|rule| {
            Color::ALL.into_iter().find(|color| {
                have_held(rule.moves, &|lead| lead * color.pick(1, -1) >= rule.centipawns.into())
            })
        });
        let is_level = self.draw.is_some_and(|rule| {
            move_number >= rule.from_move
                && have_held(rule.moves, &|lead| lead.abs() <= rule.centipawns.into())
        });
        let is_too_long = self.max_moves.is_some_and(|moves| evals.len() / 2 >= moves.get());
        (winner.is_some() || is_level || is_too_long).then_some(Ending::Adjudicated(winner))
    }
}

fn lead(eval: Eval) -> i64 {
    match eval {
        Eval::Centipawns(centipawns) => centipawns.into(),
        Eval::Mate(moves) => i64::from(moves.signum()) * i64::MAX,
    }
}

impl FromStr for WinRule {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<WinRule, Self::Err> {
        match numbers(text, [0, WIN_MOVES]) {
            Some([centipawns @ (1..), moves @ (1..)]) => Ok(WinRule { centipawns, moves }),
            _ => Err("write centipawns, and moves if you like, such as 600 or 600,4"),
        }
    }
}

impl FromStr for DrawRule {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<DrawRule, Self::Err> {
        match numbers(text, [0, DRAW_MOVES, DRAW_FROM_MOVE]) {
            Some([centipawns, moves @ (1..), from_move]) => {
                Ok(DrawRule { centipawns, moves, from_move })
            }
            _ => Err("write centipawns, and moves and a first move if you like, such as 10,8,40"),
        }
    }
}

/// Replaces the first of `values` with the numbers between the commas.
fn numbers<const N: usize>(text: &str, mut values: [u32; N]) -> Option<[u32; N]> {
    for (index, number) in text.split(',').enumerate() {
        *values.get_mut(index)? = number.trim().parse().ok()?;
    }
    Some(values)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn judge(centipawns: &[i32], move_number: u32) -> Option<Option<Color>> {
        let (win, draw) = ("500,2".parse().ok(), "10,2,30".parse().ok());
        let evals: Vec<_> = centipawns.iter().map(|&lead| Some(Eval::Centipawns(lead))).collect();
        let ending = Adjudication { win, draw, max_moves: None }.judge(&evals, move_number);
        ending.map(|ending| ending.winner())
    }

    #[test]
    fn a_win_needs_both_engines_to_agree_for_long_enough() {
        assert_eq!(judge(&[0, -500, -600, -700, -800], 9), Some(Some(Color::Black)));
        assert_eq!(judge(&[0, 0, 600, 700, 800], 9), None);
        assert_eq!(judge(&[900, -900, 900, -900], 9), None);
    }

    #[test]
    fn a_draw_waits_for_its_move_number() {
        assert_eq!(judge(&[10, -10, 0, 3], 29), None);
        assert_eq!(judge(&[10, -10, 0, 3], 30), Some(None));
        assert_eq!(judge(&[11, -10, 0, 3], 30), None);
    }

    #[test]
    fn a_silent_engine_agrees_to_nothing() {
        let rules = Adjudication { win: "1,1".parse().ok(), ..Adjudication::default() };
        assert_eq!(rules.judge(&[None, Some(Eval::Mate(3))], 9), None);
        assert!(rules.judge(&[Some(Eval::Mate(4)), Some(Eval::Mate(3))], 9).is_some());
    }
}
