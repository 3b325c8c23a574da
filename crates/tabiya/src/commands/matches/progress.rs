//! What is shown while a match runs: a bar in a terminal, and a line for each game in a log.

use std::io::Write;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tabiya_lab::arena::{Ending, PlayedGame};
use tabiya_rules::Color;

use super::scoreboard::Scoreboard;
use crate::output;

const WITH_END: &str = "{bar:30} {pos}/{len} games, {elapsed} gone, {eta} left\n{msg}";
const WITHOUT_END: &str = "{spinner} {pos} games, {elapsed} gone\n{msg}";

pub struct Progress(ProgressBar);

impl Progress {
    pub fn start(board: &Scoreboard, games: Option<usize>) -> Progress {
        let (bar, template) = match games {
            Some(games) => (ProgressBar::new(games as u64), WITH_END),
            None => (ProgressBar::no_length(), WITHOUT_END),
        };
        if let Ok(style) = ProgressStyle::with_template(template) {
            bar.set_style(style);
        }
        let progress = Progress(bar.with_finish(ProgressFinish::AndClear));
        progress.say(&board.title());
        progress.0.enable_steady_tick(Duration::from_millis(500));
        progress
    }

    pub fn show(&self, board: &Scoreboard, game: &PlayedGame) {
        self.0.inc(1);
        self.0.set_message(output::escaped(&board.all_in_brief()).into_owned());
        let [white, black] = Color::ALL.map(|color| &board.names[game.fixture.entrants()[color]]);
        let (round, result, ending) = (game.round(), game.result(), &game.ending);
        let line = format!("Game {round}: {white} - {black} {result}. {ending}");
        if self.0.is_hidden() {
            self.say(&format!("{line} | {}", board.in_brief(game.fixture.opponent)));
        } else if matches!(ending, Ending::Forfeit { .. }) {
            self.say(&line);
        }
    }

    pub fn say(&self, line: &str) {
        // A log that nobody reads any more is no reason to give up the match.
        let _ = self.0.suspend(|| writeln!(output::stderr(), "{line}"));
    }
}
