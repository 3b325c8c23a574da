//! What a player can do at an online table.

use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use tabiya_rules::Move;

use super::client::{Form, segment};
use super::link::Request;
use super::wire::Offer;
use super::{OnlineTable, Seated, SentMove};
use crate::terminal::saving::Shelf;
use crate::terminal::table::Action;

impl OnlineTable {
    pub(super) fn perform(&mut self, action: Action) -> Result<()> {
        match action {
            Action::Play(mv) => self.send_move(mv),
            Action::Undo(1) => self.ask("takeback/yes"),
            Action::Undo(_) | Action::Rewind(_) => {
                bail!(tr!("terminal-undo-one"))
            }
            Action::Draw => self.ask("draw/yes"),
            Action::Answer(accepts) if self.seated.is_none() => self.answer_challenge(accepts),
            Action::Answer(accepts) => self.answer_offer(accepts),
            Action::Resign => self.ask("resign"),
            Action::Abort => self.ask("abort"),
            Action::Claim => self.ask("claim-victory"),
            Action::Say(text) => {
                self.post_to_game("chat", vec![("room", "player".into()), ("text", text)], false)
            }
            Action::Save(file) => self.save_to(file.as_deref()),
            Action::Hint | Action::Ask(..) => bail!(tr!("terminal-no-hints")),
            Action::Pause(_)
            | Action::Hold(_)
            | Action::AutoClaim(_)
            | Action::Load(_)
            | Action::New(_) => {
                bail!(tr!("terminal-local-only"))
            }
        }
    }

    fn seated(&self) -> Result<&Seated> {
        self.seated.as_ref().with_context(|| tr!("terminal-not-begun"))
    }

    fn ask(&mut self, what: &str) -> Result<()> {
        ensure!(!self.is_over(), tr!("game-over"));
        self.post_to_game(what, Form::new(), false)
    }

    fn post_to_game(&mut self, what: &str, form: Form, is_move: bool) -> Result<()> {
        let path = format!("/api/board/game/{}/{what}", segment(&self.seated()?.id));
        self.awaits_echo = Some(Instant::now());
        self.post(Request { path, form, is_move })
    }

    fn post(&mut self, request: Request) -> Result<()> {
        self.link.requests.send(request).ok().with_context(|| tr!("terminal-connection-closed"))?;
        self.unanswered += 1;
        Ok(())
    }

    fn send_move(&mut self, mv: Move) -> Result<()> {
        let (uci, after_plies) = (self.game.position().uci(mv), self.game.plies());
        self.post_to_game(&format!("move/{uci}?ply={after_plies}"), Form::new(), true)?;
        self.sent_move = Some(SentMove { mv, after_plies, send_again_at: None });
        Ok(())
    }

    /// A move that did arrive is not played twice, since it names the ply that it is for.
    pub(super) fn send_lost_move_again(&mut self) {
        let is_due =
            |sent: &mut SentMove| sent.send_again_at.is_some_and(|due| due <= Instant::now());
        if self.is_connected
            && let Some(sent) = self.sent_move.take_if(is_due)
        {
            self.send_move(sent.mv).ok();
        }
    }

    fn answer_challenge(&mut self, accepts: bool) -> Result<()> {
        let challenge =
            self.lobby.challenges.pop().with_context(|| tr!("terminal-no-challenge"))?;
        let verb = if accepts { "accept" } else { "decline" };
        let path = format!("/api/challenge/{}/{verb}", segment(&challenge.id));
        self.post(Request { path, form: Form::new(), is_move: false })
    }

    fn answer_offer(&mut self, accepts: bool) -> Result<()> {
        let seated = self.seated()?;
        let offer = Offer::ALL.into_iter().find(|&offer| seated.state.offers(!seated.color, offer));
        let what = offer.with_context(|| tr!("terminal-no-offer"))?.name();
        self.ask(&format!("{what}/{}", if accepts { "yes" } else { "no" }))
    }

    fn save_to(&mut self, file: Option<&Path>) -> Result<()> {
        let seated = self.seated.as_mut().with_context(|| tr!("terminal-not-begun"))?;
        let pgn = seated.sheet.write(&self.game)?;
        let shelf = match self.shelf.take() {
            Some(shelf) => shelf,
            None => Shelf::new(Some(file.with_context(|| tr!("terminal-server-keeps"))?), None)?,
        };
        let said = self.shelf.insert(shelf).save_as(file, &pgn)?;
        self.tell(said);
        Ok(())
    }
}
