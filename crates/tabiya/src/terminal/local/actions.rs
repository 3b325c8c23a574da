//! What a player can do at a local table.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use tabiya_rules::{Color, GameError, Move, Outcome};

use super::{Advice, Job, LocalTable, Wishes, computer};
use crate::terminal::saving::Saved;
use crate::terminal::table::{Action, News, Table, Tone};
use crate::terminal::text::counted;

impl LocalTable {
    pub(super) fn perform(&mut self, action: Action) -> Result<()> {
        match action {
            Action::Play(mv) => self.play_own(mv),
            Action::Undo(moves) => self.undo(moves),
            Action::Rewind(plies) => self.rewind(plies),
            Action::Hint => self.ask(|table| computer::hint(table.game.record())),
            Action::Draw => self.draw(),
            Action::Answer(accepts) => self.answer_offer(accepts),
            Action::Resign => self.resign(),
            Action::Pause(paused) => self.pause(paused),
            Action::Hold(held) => {
                self.set_paused(held);
                Ok(())
            }
            Action::AutoClaim(on) => {
                self.set_auto_claim(on);
                Ok(())
            }
            Action::Save(file) => self.save_to(file.as_deref()),
            Action::Load(saved) => self.load_instead(*saved),
            Action::New(plan) => {
                self.replace(|wishes| LocalTable::new(wishes, plan))?;
                self.news.push(Tone::Event.news("New game."));
                Ok(())
            }
            Action::Say(_) | Action::Abort | Action::Claim => bail!("That is for online games."),
        }
    }

    /// The person at the keyboard: the one to move, if there are two.
    fn person(&self) -> Result<Color> {
        let mut sides = [self.turn(), !self.turn()].into_iter();
        sides.find(|&color| self.controls(color)).context("The computer plays both sides.")
    }

    fn ensure_running(&self) -> Result<()> {
        self.game.outcome().map_or(Ok(()), |outcome| Err(GameError::Over(outcome).into()))
    }

    fn play_own(&mut self, mv: Move) -> Result<()> {
        ensure!(
            self.controls(self.turn()),
            "It is the computer's move. Type resume to let it play."
        );
        self.play(mv)?;
        if self.game.outcome().is_none() && self.game.record().claim().is_some() {
            self.tell("A draw can be claimed now: type draw.");
        }
        Ok(())
    }

    /// Against the computer, its replies go back too.
    fn undo(&mut self, moves: usize) -> Result<()> {
        let (record, played) = (self.game.record(), self.game.plies());
        let counts = |color| self.controls(color) || !self.controls(!color);
        let turns = record.positions().take(played).enumerate();
        let own: Vec<usize> =
            turns.filter(|(_, at)| counts(at.turn())).map(|(ply, _)| ply).collect();
        ensure!(!own.is_empty(), "There is no move to take back.");
        let index = own.len().checked_sub(moves);
        let too_many = || format!("Only {} can be taken back.", counted(own.len(), "move"));
        self.rewind(own[index.with_context(too_many)?])
    }

    fn rewind(&mut self, plies: usize) -> Result<()> {
        let taken = self.game.plies().saturating_sub(plies);
        ensure!(taken > 0, "This is the current position. Look back first, with back or goto.");
        self.game.take_back(taken)?;
        self.begin_turn();
        self.tell(format!("Took back {}. {} to move.", counted(taken, "half-move"), self.turn()));
        Ok(())
    }

    fn ask(&mut self, job: impl FnOnce(&LocalTable) -> Job<Advice>) -> Result<()> {
        self.ensure_running()?;
        ensure!(self.controls(self.turn()), "Wait for the computer's move first.");
        self.advice = Some(job(self));
        Ok(())
    }

    pub(super) fn hear_advice(&mut self) {
        let Some(answer) = self.advice.as_ref().and_then(Job::answer) else { return };
        self.advice = None;
        match answer {
            Err(error) => self.news.push(Tone::Warning.news(format!("{error:#}"))),
            Ok(Advice::Hint(best)) => self.news.push(News::Hint(best)),
            Ok(Advice::Draw { by, accepts }) => {
                let verb = if accepts { "accepts" } else { "declines" };
                self.tell(format!("{} {verb} the draw.", self.names[by]));
                if accepts {
                    self.finish(|game| game.agree_draw()).ok();
                }
            }
        }
    }

    fn draw(&mut self) -> Result<()> {
        self.ensure_running()?;
        let person = self.person()?;
        if self.game.record().claim().is_some() {
            self.finish(|game| game.claim_draw())
        } else if self.game.plies() < 2 {
            bail!("A draw can be offered once both sides have moved.")
        } else if !self.controls(!person) {
            self.ask(|table| {
                computer::offer_draw(table.game.record(), &table.plan.seats[!person], !person)
            })
        } else if self.draw_offer.is_some() {
            self.answer_offer(true)
        } else {
            self.draw_offer = Some(person);
            self.tell(format!("{person} offers a draw. {}: type accept or decline.", !person));
            Ok(())
        }
    }

    fn answer_offer(&mut self, accepts: bool) -> Result<()> {
        self.ensure_running()?;
        let offerer = self.draw_offer.take().context("Nothing has been offered.")?;
        if accepts {
            return self.finish(|game| game.agree_draw());
        }
        self.tell(format!("{} declines the draw.", !offerer));
        Ok(())
    }

    fn resign(&mut self) -> Result<()> {
        let loser = self.person()?;
        self.finish(|game| game.resign(loser))
    }

    /// Ends the game between moves, with the clock showing the time spent so far.
    pub(super) fn finish(
        &mut self,
        end: impl FnOnce(&mut tabiya_rules::Game) -> Result<Outcome, GameError>,
    ) -> Result<()> {
        end(&mut self.game)?;
        let (turn, spent) = (self.turn(), self.stopwatch.elapsed());
        if let Some(clock) = self.game.clock_mut() {
            clock.stop(turn, spent);
        }
        self.begin_turn();
        Ok(())
    }

    /// `pause` in a pause ends it too.
    fn pause(&mut self, wants_pause: bool) -> Result<()> {
        self.ensure_running()?;
        ensure!(wants_pause || self.stopwatch.is_paused(), "The game is not paused.");
        let paused = !self.stopwatch.is_paused();
        self.set_paused(paused);
        self.tell(if paused {
            "Paused. Move, or type resume, to go on."
        } else {
            "The game goes on."
        });
        Ok(())
    }

    fn set_auto_claim(&mut self, on: bool) {
        self.plan.auto_claim = on;
        Color::ALL.into_iter().for_each(|color| self.game.set_auto_claim(color, on));
        let how = if on { "are claimed automatically" } else { "must be claimed with draw" };
        self.tell(format!("Draws by repetition and the fifty-move rule {how}."));
    }

    fn save_to(&mut self, file: Option<&Path>) -> Result<()> {
        let pgn = self.pgn()?;
        let said = self.shelf.save_as(file, &pgn)?;
        (self.is_kept, self.last_save_failed) = (true, false);
        self.tell(said);
        Ok(())
    }

    /// The flags were meant for the first game played; later ones come back as they were saved.
    fn load_instead(&mut self, saved: Saved) -> Result<()> {
        let flags = self.wishes.clone();
        let only_output = Wishes {
            save: flags.save.clone(),
            pace: flags.pace,
            takes_time: flags.takes_time,
            ..Wishes::default()
        };
        let wishes = if saved.is_ours() && self.has_changed { only_output } else { flags.clone() };
        let mut next = LocalTable::load(wishes, saved)?;
        next.wishes = flags;
        self.replace(|_| Ok(next))
    }
}
