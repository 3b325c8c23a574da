//! Runs one game.

use tabiya_pgn::Eval;
use tabiya_rules::{ByColor, Color, Game, Record};

use super::played::Thought;
use super::seat::{Failure, Seat};
use super::{Ending, Fault, Fixture, Match, PlayedGame};
use crate::uci::Score;

/// How much of an illegal move's text is kept.
const LONGEST_MOVE_TEXT: usize = 20;

pub(super) struct Referee<'a, 'seat> {
    rules: &'a Match,
    seats: ByColor<&'a mut Seat<'seat>>,
    game: Game,
    thoughts: Vec<Thought>,
}

impl<'a, 'seat> Referee<'a, 'seat> {
    pub(super) fn new(
        rules: &'a Match,
        opening: Record,
        seats: ByColor<&'a mut Seat<'seat>>,
    ) -> Self {
        let mut game = Game::from_record(opening);
        if let Some(clock) = rules.limits.clock() {
            game = game.with_clock(clock);
        }
        Referee { rules, seats, game, thoughts: Vec::new() }
    }

    /// The finished game, or nothing if the match was called off.
    pub(super) fn play(mut self, fixture: Fixture) -> Option<PlayedGame> {
        let ending = match self.play_to_the_end() {
            Ok(ending) => ending,
            Err((_, Failure::Halted)) => return None,
            Err((offender, Failure::Fault(fault))) => {
                self.seats[offender].dismiss();
                let is_draw = fault == Fault::Late && !self.game.position().can_mate(!offender);
                Ending::Forfeit { offender, fault, is_draw }
            }
        };
        let record = self.game.record().clone();
        Some(PlayedGame { fixture, ending, record, thoughts: self.thoughts })
    }

    fn play_to_the_end(&mut self) -> Result<Ending, (Color, Failure)> {
        for color in Color::ALL {
            self.seats[color].new_game().map_err(|failure| (color, failure))?;
        }
        loop {
            if let Some(ending) = self.ending() {
                return Ok(ending);
            }
            let mover = self.game.position().turn();
            self.take_turn(mover).map_err(|failure| (mover, failure))?;
        }
    }

    fn ending(&self) -> Option<Ending> {
        self.game.outcome().map(Ending::OnTheBoard).or_else(|| {
            let evals: Vec<_> = self.thoughts.iter().map(|thought| thought.eval).collect();
            self.rules.adjudication.judge(&evals, self.game.position().move_number())
        })
    }

    fn take_turn(&mut self, mover: Color) -> Result<(), Failure> {
        let (limits, clock) = (&self.rules.limits, self.game.clock());
        let (go, allowance) = (limits.go_command(clock, mover), limits.allowance(clock, mover));
        let answer = self.seats[mover].search(self.game.record(), &go, allowance)?;

        let mv = self.game.position().parse_uci(&answer.best_move);
        if !mv.is_ok_and(|mv| self.game.play(mv, answer.spent).is_ok()) {
            let text = answer.best_move.chars().take(LONGEST_MOVE_TEXT).collect();
            return Err(Failure::Fault(Fault::IllegalMove(text)));
        }
        self.thoughts.push(Thought {
            eval: answer.score.map(|score| for_white(score, mover)),
            depth: answer.depth,
            spent: answer.spent,
            time_left: self.game.clock().map(|clock| limits.time_shown(clock, mover)),
        });
        Ok(())
    }
}

fn for_white(score: Score, mover: Color) -> Eval {
    let sign = mover.pick(1, -1);
    match score {
        Score::Centipawns(centipawns) => Eval::Centipawns(centipawns.saturating_mul(sign)),
        Score::Mate(moves) => Eval::Mate(moves.saturating_mul(sign)),
    }
}
