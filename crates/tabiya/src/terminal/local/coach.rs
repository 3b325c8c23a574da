//! The coach at a local table.

use anyhow::{Context, Result, ensure};
use tabiya_coach::explain::numbered;
use tabiya_coach::review::{self, Answer};
use tabiya_engine::Stop;
use tabiya_pgn::Game as Pgn;
use tabiya_rules::{ByColor, Color, Record};

use super::LocalTable;
use super::computer::Job;
use crate::language::{describe, show, word};
use crate::review_text;
use crate::terminal::table::{News, Question, Table, Tone};

/// As many half-moves as fit beside a score.
const SHOWN_PLIES: usize = 6;

impl LocalTable {
    /// About the position after `plies` half-moves.
    pub(super) fn ask_coach(&mut self, question: Question, plies: usize) -> Result<()> {
        let mut game = self.game.record().clone();
        game.truncate(plies);
        self.coaching = Some(match question {
            Question::Review => self.review()?,
            Question::Eval => Job::start(move |stop| Ok(Vec::from_iter(evaluate(&game, stop)))),
            Question::Threat => answer(move |stop| review::threat(&game, stop)),
            Question::WhyNot(mv) => answer(move |stop| review::why_not(&game, mv, stop)),
            Question::Why => {
                // In play, the last move that is worth asking about is not the computer's reply.
                let is_reply = plies == self.game.plies() && !self.controls(!self.turn());
                let back = if is_reply && self.controls(self.turn()) { 2 } else { 1 };
                let ply = plies.checked_sub(back).with_context(|| tr!("terminal-why-no-move"))?;
                let mv = game.moves()[ply];
                game.truncate(ply);
                answer(move |stop| review::why_not(&game, mv, stop))
            }
        });
        Ok(())
    }

    fn review(&mut self) -> Result<Job<Vec<News>>> {
        ensure!(self.game.plies() > 0, tr!("terminal-why-no-move"));
        let (game, record): (Pgn, _) = (self.pgn()?, self.game.record().clone());
        let ratings = ByColor::from_fn(|side: Color| {
            self.controls(side).then(|| review_text::rating(&game, side, None))
        });
        self.tell(tr!("terminal-reviewing"));
        Ok(Job::start(move |stop| {
            let threads = std::thread::available_parallelism().map_or(1, usize::from);
            let Some(review) = review::review(&record, threads, stop, |_| {}) else {
                return Ok(Vec::new());
            };
            let levels = review_text::levels(&game, &record, &review, ratings);
            let text = review_text::render(&game, &record, &review, &levels);
            Ok(text.lines().map(|line| Tone::Report.news(line)).collect())
        }))
    }

    pub(super) fn hear_coach(&mut self) {
        let Some(answer) = self.coaching.as_ref().and_then(Job::answer) else { return };
        self.coaching = None;
        self.news.extend(answer.unwrap_or_else(|error| vec![Tone::Warning.news(describe(&error))]));
    }
}

fn answer(ask: impl FnOnce(&Stop) -> Option<Answer> + Send + 'static) -> Job<Vec<News>> {
    Job::start(|stop| Ok(Vec::from_iter(ask(stop).map(|it| Tone::Plain.news(word(&it.text))))))
}

fn evaluate(game: &Record, stop: &Stop) -> Option<News> {
    if let Some(outcome) = game.outcome() {
        return Some(Tone::Plain.news(word(&outcome.message())));
    }
    let (evaluation, line) = review::assess(game, stop)?;
    let (score, percent) = (evaluation.to_string(), 100.0 * evaluation.chances(Color::White));
    let line = show(numbered(game.position(), line.into_iter().take(SHOWN_PLIES)));
    Some(Tone::Plain.news(tr!("terminal-eval", score, percent = percent.round() as u8, line)))
}
