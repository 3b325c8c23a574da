//! What each action of a player comes to. The buttons that a client shows and the checks are this one function.

use std::time::Duration;

use tabiya_i18n::Message;
use tabiya_rules::{Cause, Outcome};
use tabiya_store::{Color, EndCause, EventKind, GameRecord, Offer};

use super::play::{Play, ending};
use crate::platform::limits;
use crate::protocol::Action;

const PLIES_BETWEEN_DRAW_OFFERS: usize = 20;

pub enum Effect {
    Event(EventKind),
    /// Whether that player loses or draws takes a proof, which showing the buttons should not.
    Loss(Color, Cause),
    /// The players agree to a new game.
    Rematch,
}

/// One player's place in a game, at one moment.
pub struct ActionContext<'a> {
    pub record: &'a GameRecord,
    pub play: &'a Play,
    pub color: Color,
    /// How long the current turn has lasted.
    pub spent: Duration,
    pub opponent_gone: bool,
}

/// Or why not.
type Verdict<T = Effect> = Result<T, Message>;

impl ActionContext<'_> {
    /// Leaves out those that would only do the same as another.
    pub fn actions(&self) -> Vec<Action> {
        use Action::*;
        let all = [
            Abort,
            Resign,
            OfferDraw,
            AcceptDraw,
            DeclineDraw,
            ClaimDraw,
            OfferTakeback,
            AcceptTakeback,
            DeclineTakeback,
            ClaimWin,
            CallDraw,
            OfferRematch,
            AcceptRematch,
            DeclineRematch,
            Berserk,
        ];
        let is_distinct = |action| match action {
            Resign => self.both_have_moved() || !self.record.terms.policy.abort,
            OfferDraw => !self.is_offered(Offer::Draw),
            OfferTakeback => !self.is_offered(Offer::Takeback),
            OfferRematch => !self.is_offered(Offer::Rematch),
            _ => true,
        };
        all.into_iter()
            .filter(|&action| is_distinct(action) && self.decide(action).is_ok())
            .collect()
    }

    pub fn decide(&self, action: Action) -> Verdict {
        let is_rematch =
            matches!(action, Action::OfferRematch | Action::AcceptRematch | Action::DeclineRematch);
        match self.play.end {
            None if is_rematch => return Err(msg!("game-not-over")),
            Some(_) if !is_rematch => return Err(msg!("game-over")),
            None if self.play.pause.is_on && action != Action::Resign => {
                return Err(msg!("game-paused"));
            }
            _ => {}
        }
        let may_abort = self.record.terms.policy.abort;
        match action {
            Action::Abort if !may_abort => Err(msg!("game-no-abort")),
            Action::Abort if self.both_have_moved() => Err(msg!("game-too-late-to-abort")),
            Action::Resign if self.both_have_moved() => {
                Ok(Effect::Loss(self.color, Cause::Resignation))
            }
            Action::Resign if !may_abort => Ok(Effect::Event(forfeited_by(self.color))),
            Action::Abort | Action::Resign => Ok(Effect::Event(ABORTED)),
            Action::OfferDraw => self.offer(Offer::Draw),
            Action::AcceptDraw => self.accept(Offer::Draw),
            Action::DeclineDraw => self.decline(Offer::Draw),
            Action::ClaimDraw => self.end(Outcome::draw(
                self.play.game.record().claim().ok_or(msg!("game-nothing-to-claim"))?,
            )),
            Action::OfferTakeback => self.offer(Offer::Takeback),
            Action::AcceptTakeback => self.accept(Offer::Takeback),
            Action::DeclineTakeback => self.decline(Offer::Takeback),
            Action::ClaimWin | Action::CallDraw if !self.opponent_gone => {
                Err(msg!("game-opponent-here"))
            }
            Action::ClaimWin => Ok(Effect::Loss(!self.color, Cause::Abandonment)),
            Action::CallDraw => self.end(Outcome::draw(Cause::Abandonment)),
            Action::OfferRematch => self.offer(Offer::Rematch),
            Action::AcceptRematch => self.accept(Offer::Rematch),
            Action::DeclineRematch => self.decline(Offer::Rematch),
            Action::Berserk if self.may_go_berserk() => {
                Ok(Effect::Event(EventKind::Berserk { by: self.color }))
            }
            Action::Berserk => Err(msg!("tournament-no-berserk")),
        }
    }

    /// Two offers that cross are an agreement.
    fn offer(&self, offer: Offer) -> Verdict {
        if self.is_offered(offer) {
            return self.accept(offer);
        }
        self.ensure_may_offer(offer)?;
        // The computer grants all but a draw, which it thinks about.
        if self.record.terms.has_computer() && offer != Offer::Draw {
            return self.grant(offer, self.color);
        }
        Ok(Effect::Event(EventKind::Offered { offer, by: self.color }))
    }

    fn ensure_may_offer(&self, offer: Offer) -> Verdict<()> {
        let (plies, computer) = (self.play.game.plies(), self.record.terms.has_computer());
        let policy = self.record.terms.policy;
        let offered_lately = self.play.draw_offered_at[self.color]
            .is_some_and(|at| plies < at + PLIES_BETWEEN_DRAW_OFFERS);
        match offer {
            _ if self.play.offer(offer).is_some() => Err(msg!("offer-stands")),
            _ if self.play.events().len() >= limits::EVENTS_A_GAME => Err(msg!("offer-too-many")),
            Offer::Draw if !self.both_have_moved() => Err(msg!("draw-before-moves")),
            Offer::Draw if policy.draw_from_ply.is_none() => Err(msg!("draw-not-allowed")),
            Offer::Draw if policy.draw_from_ply.is_some_and(|first| plies < first.into()) => {
                Err(msg!("draw-too-early"))
            }
            Offer::Takeback if !policy.takeback => Err(msg!("takeback-not-allowed")),
            Offer::Rematch if !policy.rematch => Err(msg!("rematch-not-allowed")),
            Offer::Draw if offered_lately => Err(msg!("draw-offered-lately")),
            Offer::Takeback if self.play.game.moves_by(self.color.into()) == 0 => {
                Err(msg!("takeback-no-move"))
            }
            Offer::Takeback if !computer && !self.both_have_moved() => {
                Err(msg!("takeback-before-moves"))
            }
            Offer::Rematch if self.play.rematch.is_some() => Err(msg!("rematch-begun")),
            Offer::Rematch if !computer && self.record.user(!self.color).is_none() => {
                Err(msg!("game-opponent-gone"))
            }
            _ => Ok(()),
        }
    }

    fn accept(&self, offer: Offer) -> Verdict {
        if self.is_offered(offer) {
            self.grant(offer, !self.color)
        } else {
            Err(msg!("offer-none-to-accept"))
        }
    }

    fn decline(&self, offer: Offer) -> Verdict {
        self.play.offer(offer).ok_or(msg!("offer-none-to-decline"))?;
        Ok(Effect::Event(EventKind::Declined { offer, by: self.color }))
    }

    fn grant(&self, offer: Offer, asker: Color) -> Verdict {
        match offer {
            Offer::Draw => self.end(Outcome::draw(Cause::Agreement)),
            Offer::Takeback => {
                let plies = self.play.game.plies_to_undo(asker.into(), 1).unwrap_or(0) as u32;
                Ok(Effect::Event(EventKind::TakenBack { plies }))
            }
            Offer::Rematch => Ok(Effect::Rematch),
        }
    }

    fn end(&self, outcome: Outcome) -> Verdict {
        Ok(Effect::Event(ending(outcome, self.spent)))
    }

    fn is_offered(&self, offer: Offer) -> bool {
        self.play.offer(offer) == Some(!self.color)
    }

    fn may_go_berserk(&self) -> bool {
        let is_before_first_move =
            self.play.game.plies() <= usize::from(self.play.turn() == self.color);
        self.record.terms.policy.berserk && is_before_first_move && !self.play.berserk[self.color]
    }

    fn both_have_moved(&self) -> bool {
        self.play.game.both_have_moved()
    }
}

pub const ABORTED: EventKind = EventKind::Ended { winner: None, cause: EndCause::Aborted, ms: 0 };

pub fn forfeited_by(loser: Color) -> EventKind {
    EventKind::Ended { winner: Some(!loser), cause: EndCause::Forfeit, ms: 0 }
}
