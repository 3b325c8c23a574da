//! A finished game, and its PGN.

use std::time::Duration;

use tabiya_pgn::{Eval, Game, GameResult, Notes};
use tabiya_rules::{Color, Record};

use super::{Ending, Fixture, Limits};

/// A game that has ended.
#[derive(Clone, Debug)]
pub struct PlayedGame {
    pub fixture: Fixture,
    pub ending: Ending,
    /// The opening's moves, and then the engines'.
    pub record: Record,
    /// One for each of the engines' moves.
    pub(super) thoughts: Vec<Thought>,
}

/// What is known about the search behind a move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Thought {
    pub eval: Option<Eval>,
    pub depth: Option<u32>,
    pub spent: Duration,
    pub time_left: Option<Duration>,
}

impl PlayedGame {
    pub fn result(&self) -> GameResult {
        let win = |winner: Color| winner.pick(GameResult::WhiteWins, GameResult::BlackWins);
        self.ending.winner().map_or(GameResult::Draw, win)
    }

    /// `3.1` and `3.2` are the games of the third pair.
    pub fn round(&self) -> String {
        format!("{}.{}", self.fixture.pair + 1, self.fixture.color.index() + 1)
    }

    /// The game with the engines' scores and times. `names` has one name for each entrant.
    pub fn to_pgn(&self, names: &[String], limits: &Limits) -> Game {
        let mut game = Game::from(&self.record);
        game.set_result(self.result());
        let tags = game.tags_mut();
        tags.set("Event", format!("Engine match, {limits}"));
        tags.set("Round", self.round());
        for color in Color::ALL {
            tags.set(color.pick("White", "Black"), &names[self.fixture.entrants()[color]]);
        }
        tags.set("TimeControl", limits.control.as_ref().map_or("-".into(), ToString::to_string));
        tags.set("Termination", self.ending.termination());

        let line = game.main_line_mut();
        let opening_plies = self.record.moves().len() - self.thoughts.len();
        for (index, thought) in (opening_plies..).zip(&self.thoughts) {
            if let Some(notes) = line.notes_mut(index) {
                notes.add_comment(thought.comment());
            }
        }
        line.last_notes_mut().add_comment(self.ending.to_string());
        game
    }
}

impl Thought {
    /// Such as `[%eval 0.35] [%clk 0:00:03.9] d12 0.140s`.
    fn comment(&self) -> String {
        let mut commands = Notes::default();
        self.eval.into_iter().for_each(|eval| commands.set_eval(eval));
        self.time_left.into_iter().for_each(|time_left| commands.set_clock(time_left));
        let mut comment: String = commands.comments().flat_map(|text| [text, " "]).collect();
        comment.extend(self.depth.map(|depth| format!("d{depth} ")));
        format!("{comment}{:.3}s", self.spent.as_secs_f64())
    }
}
