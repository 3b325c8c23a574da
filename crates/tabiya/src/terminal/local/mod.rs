//! A game on this machine, between any two of a person, our engine and an outside one.

mod actions;
mod coach;
mod computer;
mod plan;
mod seating;
mod stopwatch;

use std::time::Duration;

use anyhow::{Result, anyhow};
use tabiya_engine::Decision;
use tabiya_pgn::Game as Pgn;
use tabiya_rules::{ByColor, Color, Game, GameError, Move, TimeControl};

pub use plan::{ClockChoice, Plan, Seat, Start, Wishes};

use super::saving::{Scoresheet, Shelf};
use super::table::{Action, News, Phase, Table, Tone};
use super::text::{game_title, shell_word};
use crate::language::describe;
use computer::{Advice, Computer, Job};
use stopwatch::Stopwatch;

pub struct LocalTable {
    wishes: Wishes,
    plan: Plan,
    game: Game,
    names: ByColor<String>,
    computers: ByColor<Option<Computer>>,
    stopwatch: Stopwatch,
    /// The computer's search for its move.
    thinking: Option<Job<Decision>>,
    /// A search for a hint, or for the computer's answer to a draw offer.
    advice: Option<Job<Advice>>,
    /// A question to the coach, which later moves do not call off.
    coaching: Option<Job<Vec<News>>>,
    draw_offer: Option<Color>,
    sheet: Scoresheet,
    shelf: Shelf,
    /// Whether the game is worth a place in a file: it has been played in, or asked for.
    is_kept: bool,
    has_changed: bool,
    last_save_failed: bool,
    news: Vec<News>,
}

impl LocalTable {
    fn turn(&self) -> Color {
        self.game.position().turn()
    }

    fn tell(&mut self, text: impl AsRef<str>) {
        self.news.push(Tone::Plain.news(text));
    }

    fn play(&mut self, mv: Move) -> Result<(), GameError> {
        let mover = self.turn();
        let result = self.game.play(mv, self.stopwatch.elapsed());
        if matches!(result, Ok(()) | Err(GameError::OutOfTime)) {
            // An offer stands until the other side has moved.
            let offer = self.draw_offer.filter(|&offerer| offerer == mover);
            self.begin_turn();
            self.draw_offer = offer;
        }
        result
    }

    /// Follows every change of the game.
    fn begin_turn(&mut self) {
        self.stopwatch = Stopwatch::start();
        (self.thinking, self.advice, self.draw_offer) = (None, None, None);
        (self.is_kept, self.has_changed) = (true, true);
        self.news.push(News::Moved);
        let failure = self.save().err();
        if let Some(error) = failure.as_ref().filter(|_| !self.last_save_failed) {
            self.news.push(Tone::Warning.news(format!(
                "{} {}",
                describe(error),
                tr!("terminal-try-save")
            )));
        }
        self.last_save_failed = failure.is_some();
    }

    fn pgn(&mut self) -> Result<Pgn> {
        let time_left = ByColor::from_fn(|color| self.time_left(color));
        self.sheet.resumable(&self.game, &self.plan.seats, time_left)
    }

    fn save(&mut self) -> Result<()> {
        let pgn = self.pgn()?;
        self.shelf.write(&pgn)
    }

    fn let_computer_move(&mut self) {
        let (turn, spent) = (self.turn(), self.stopwatch.elapsed());
        let Some(computer) = &self.computers[turn] else { return };
        let think = || computer.think(&self.game, spent, self.wishes.takes_time);
        let job = self.thinking.get_or_insert_with(think);
        let can_afford_pace = |left: Duration| left > 100 * self.wishes.pace;
        let has_time = self.game.clock().is_none_or(|clock| can_afford_pace(clock.time_left(turn)));
        if spent < self.wishes.pace && has_time {
            return;
        }
        let failure = match job.answer() {
            None => return,
            // Two computers play their game out.
            Some(Ok(decision)) if decision.resigns && self.controls(!turn) => {
                return drop(self.finish(|game| game.resign(turn)));
            }
            Some(Ok(decision)) => match self.play(decision.mv) {
                Ok(()) | Err(GameError::OutOfTime) => return,
                Err(error) => error.into(),
            },
            Some(Err(error)) => error,
        };
        self.set_paused(true);
        let text = tr!("terminal-cannot-move", turn, cause = describe(&failure));
        self.news.push(Tone::Warning.news(text));
    }

    fn set_paused(&mut self, paused: bool) {
        self.stopwatch.set_paused(paused);
        self.thinking.take_if(|_| paused);
    }

    fn resume_command(&self) -> Option<String> {
        let file = shell_word(&self.shelf.path()?.to_string_lossy());
        let engines = Color::ALL.map(|color| match &self.plan.seats[color] {
            Seat::Outside(program) => {
                format!(" --{} {}", color.name(), shell_word(&format!("uci:{}", program.display())))
            }
            _ => String::new(),
        });
        Some(format!("tabiya play --pgn {file}{}", engines.concat()))
    }
}

impl Table for LocalTable {
    fn game(&self) -> &Game {
        &self.game
    }

    fn title(&self) -> String {
        game_title(&self.game, self.control())
    }

    fn name(&self, color: Color) -> String {
        self.names[color].clone()
    }

    fn controls(&self, color: Color) -> bool {
        self.computers[color].is_none()
    }

    fn control(&self) -> Option<&TimeControl> {
        self.plan.control.as_ref()
    }

    fn time_left(&self, color: Color) -> Option<Duration> {
        let is_running = color == self.turn() && self.game.outcome().is_none();
        let spent = if is_running { self.stopwatch.elapsed() } else { Duration::ZERO };
        Some(self.game.clock()?.time_left_after(color, spent))
    }

    fn phase(&self) -> Phase {
        match self.game.outcome() {
            Some(outcome) => Phase::Over(outcome.into()),
            None if self.stopwatch.is_paused() => Phase::Paused,
            None => Phase::Playing,
        }
    }

    fn act(&mut self, action: Action) -> Result<()> {
        self.perform(action)
    }

    fn poll(&mut self) -> Vec<News> {
        if self.game.check_flag(self.stopwatch.elapsed()).is_some() {
            self.begin_turn();
        }
        self.hear_advice();
        self.hear_coach();
        if self.phase() == Phase::Playing {
            self.let_computer_move();
        }
        std::mem::take(&mut self.news)
    }

    fn is_busy(&self) -> bool {
        self.advice.is_some()
            || self.coaching.is_some()
            || (self.phase() == Phase::Playing && !self.controls(self.turn()))
    }

    fn plan(&self) -> Option<Plan> {
        Some(self.plan.clone())
    }

    fn leave(&mut self) -> Result<Option<String>> {
        self.set_paused(true);
        if !self.is_kept && self.wishes.save.is_none() {
            return Ok(None);
        }
        let pgn = self.pgn()?;
        if self.shelf.is_output() {
            return Ok(Some(pgn.to_string()));
        }
        let rescue = |error| anyhow!("{}\n{}\n\n{pgn}", describe(&error), tr!("terminal-rescue"));
        self.shelf.write(&pgn).map_err(rescue)?;
        Ok(match (self.game.outcome(), self.shelf.path()) {
            (Some(_), Some(path)) => {
                Some(tr!("terminal-saved", file = path.to_string_lossy()) + "\n")
            }
            _ => self
                .resume_command()
                .map(|command| tr!("terminal-saved-unfinished", command) + "\n"),
        })
    }
}
