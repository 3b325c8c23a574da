//! Asking the computer what it does, and doing it.

use tabiya_rules::{Cause, Outcome};
use tabiya_store::{EventKind, Offer};
use tokio::time::Instant;

use super::handle::Command;
use super::{GameActor, GameHandle, RETRY};
use crate::Result;
use crate::games::computer::{Answer, Question, sides};
use crate::games::play::ending;

impl GameActor {
    /// Starts and stops the computer's thinking as the game changes.
    pub(super) fn ask_computer(&mut self, handle: &GameHandle) {
        let number = self.play.events().len();
        if let Some((_, search)) = self.thinking.take_if(|(from, _)| *from != number) {
            search.abort();
        }
        let Some(question) = self.open_question() else { return };
        // A held clock means that the last write failed or that the server has only just started.
        let pause = self.clock.reading(Instant::now()).held.min(RETRY) + self.failover_delay();
        let (games, handle) = (self.games.clone(), handle.clone());
        let search = tokio::spawn(async move {
            tokio::time::sleep(pause).await;
            while !games.is_halted() {
                match question.clone().answer(&games).await {
                    Ok(answer) => return handle.post(Command::Computer { number, answer }, None),
                    Err(_) => tokio::time::sleep(RETRY).await,
                }
            }
        });
        self.thinking = Some((number, search.abort_handle()));
    }

    fn open_question(&self) -> Option<Question> {
        let (user, color) = sides(&self.record)?;
        let is_offered_draw = self.play.offer(Offer::Draw) == Some(!color);
        let is_due = (is_offered_draw || self.play.turn() == color) && !self.play.pause.is_on;
        let computer = self.record.terms.seats[color].computer?;
        (is_due && self.thinking.is_none() && self.play.end.is_none()).then(|| Question {
            computer,
            color,
            user,
            game: self.play.game.clone(),
            is_offered_draw,
            takes_time: self.record.terms.computer_options.takes_time,
        })
    }

    pub(super) async fn obey_computer(&mut self, answer: Answer, at: Instant) -> Result<()> {
        self.thinking = None;
        let Some((_, by)) = sides(&self.record) else { return Ok(()) };
        let spent = self.clock.spent(at);
        let what = match answer {
            Answer::Move { mv, spent } => return self.commit_move(None, mv, spent, at).await,
            Answer::Resign => self.play.loss(by, Cause::Resignation, spent),
            Answer::AcceptDraw => ending(Outcome::draw(Cause::Agreement), spent),
            Answer::DeclineDraw => EventKind::Declined { offer: Offer::Draw, by },
        };
        self.commit(what.into(), at).await
    }
}
