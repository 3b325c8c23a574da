//! What a player can do at a local table.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use tabiya_rules::{Color, GameError, Move, Outcome};

use super::{Advice, Job, LocalTable, Wishes, computer};
use crate::language::describe;
use crate::terminal::saving::Saved;
use crate::terminal::table::{Action, News, Table, Tone};

impl LocalTable {
    pub(super) fn perform(&mut self, action: Action) -> Result<()> {
        match action {
            Action::Play(mv) => self.play_own(mv),
            Action::Undo(moves) => self.undo(moves),
            Action::Rewind(plies) => self.rewind(plies),
            Action::Hint => self.ask(|table| computer::hint(table.game.record())),
            Action::Ask(question, plies) => self.ask_coach(question, plies),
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
                self.news.push(Tone::Event.news(tr!("terminal-new-game")));
                Ok(())
            }
            Action::Say(_) | Action::Abort | Action::Claim => bail!(tr!("terminal-online-only")),
        }
    }

    /// The person at the keyboard: the one to move, if there are two.
    fn person(&self) -> Result<Color> {
        let mut sides = [self.turn(), !self.turn()].into_iter();
        sides.find(|&color| self.controls(color)).with_context(|| tr!("terminal-no-person"))
    }

    fn ensure_running(&self) -> Result<()> {
        self.game.outcome().map_or(Ok(()), |outcome| Err(GameError::Over(outcome).into()))
    }

    fn play_own(&mut self, mv: Move) -> Result<()> {
        ensure!(self.controls(self.turn()), tr!("terminal-computers-move"));
        self.play(mv)?;
        if self.game.outcome().is_none() && self.game.record().claim().is_some() {
            self.tell(tr!("terminal-can-claim"));
        }
        Ok(())
    }

    /// Against the computer, its replies go back too.
    fn undo(&mut self, moves: usize) -> Result<()> {
        let (count, plies) = match self.person() {
            Ok(person) if !self.controls(!person) => {
                (self.game.moves_by(person), self.game.plies_to_undo(person, moves))
            }
            _ => (self.game.plies(), Some(moves)),
        };
        ensure!(count > 0, tr!("terminal-nothing-to-undo"));
        let kept = plies.and_then(|plies| self.game.plies().checked_sub(plies));
        self.rewind(kept.with_context(|| tr!("terminal-undo-limit", count))?)
    }

    fn rewind(&mut self, plies: usize) -> Result<()> {
        let taken = self.game.plies().saturating_sub(plies);
        ensure!(taken > 0, tr!("terminal-look-back-first"));
        self.game.take_back(taken)?;
        self.begin_turn();
        self.tell(tr!("terminal-took-back", count = taken, turn = self.turn()));
        Ok(())
    }

    fn ask(&mut self, job: impl FnOnce(&LocalTable) -> Job<Advice>) -> Result<()> {
        self.ensure_running()?;
        ensure!(self.controls(self.turn()), tr!("terminal-wait-for-computer"));
        self.advice = Some(job(self));
        Ok(())
    }

    pub(super) fn hear_advice(&mut self) {
        let Some(answer) = self.advice.as_ref().and_then(Job::answer) else { return };
        self.advice = None;
        match answer {
            Err(error) => self.news.push(Tone::Warning.news(describe(&error))),
            Ok(Advice::Hint(best)) => self.news.push(News::Hint(best)),
            Ok(Advice::Draw { by, accepts }) => {
                let name = self.name(by);
                if accepts {
                    self.tell(tr!("terminal-accepts-draw", name));
                    self.finish(|game| game.agree_draw()).ok();
                } else {
                    self.tell(tr!("terminal-declines-draw", name));
                }
            }
        }
    }

    fn draw(&mut self) -> Result<()> {
        self.ensure_running()?;
        let person = self.person()?;
        if self.game.record().claim().is_some() {
            self.finish(|game| game.claim_draw())
        } else if !self.game.both_have_moved() {
            bail!(tr!("draw-before-moves"))
        } else if !self.controls(!person) {
            self.ask(|table| {
                computer::offer_draw(table.game.record(), &table.plan.seats[!person], !person)
            })
        } else if self.draw_offer.is_some() {
            self.answer_offer(true)
        } else {
            self.draw_offer = Some(person);
            self.tell(tr!("terminal-offers-draw", offerer = person, other = !person));
            Ok(())
        }
    }

    fn answer_offer(&mut self, accepts: bool) -> Result<()> {
        self.ensure_running()?;
        let offerer = self.draw_offer.take().with_context(|| tr!("terminal-no-offer"))?;
        if accepts {
            return self.finish(|game| game.agree_draw());
        }
        self.tell(tr!("terminal-side-declines-draw", color = !offerer));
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
        ensure!(wants_pause || self.stopwatch.is_paused(), tr!("terminal-not-paused"));
        let paused = !self.stopwatch.is_paused();
        self.set_paused(paused);
        self.tell(if paused { tr!("terminal-pausing") } else { tr!("terminal-goes-on") });
        Ok(())
    }

    fn set_auto_claim(&mut self, on: bool) {
        self.plan.auto_claim = on;
        Color::ALL.into_iter().for_each(|color| self.game.set_auto_claim(color, on));
        self.tell(if on { tr!("terminal-autoclaim-on") } else { tr!("terminal-autoclaim-off") });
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
