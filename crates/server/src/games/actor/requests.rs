//! What players ask of a game: moves and actions.

use std::time::Duration;

use tabiya_rules::Move;
use tabiya_store::{Color, Event, EventKind, GameSetup, Offer, Policy, Source, UserId};
use tokio::time::Instant;

use super::{ActionRequest, GameActor, MoveRequest};
use crate::Result;
use crate::games::actions::Effect;
use crate::games::computer::arrange_rematch;
use crate::games::ensure_not_busy;
use crate::games::start::{Entrant, begin, prepare};
use crate::games::view::millis;
use crate::platform::random;
use crate::protocol::{Action, Problem, ProblemKind};

/// Makes a player wait longer after each offer of a takeback or rematch that came to nothing.
#[derive(Default)]
pub struct OfferCooldown {
    refusals: u64,
    quiet_until: Option<Instant>,
}

impl GameActor {
    pub async fn make_move(
        &mut self,
        user: UserId,
        request: &MoveRequest,
        at: Instant,
    ) -> Result<()> {
        let color = self.seat_of(user)?;
        if request.id.is_some_and(|id| self.play.has_answered(color, id)) {
            return Ok(());
        }
        self.enforce_deadline(at).await?;
        require!(self.play.end.is_none(), Conflict, "game-over");
        require!(!self.play.pause.is_on, Conflict, "game-paused");
        self.ensure_current(request.ply)?;
        require!(self.play.turn() == color, Conflict, "game-not-your-turn");
        let mv = self.play.game.position().read_move_in(&request.text, request.letters)?;
        // What was spent before a pause was no lag.
        let carried = self.play.pause.spent;
        let elapsed = self.clock.spent(at).saturating_sub(carried);
        let (charged, quota) =
            self.clock.lag[color].charge(elapsed, request.think, request.round_trip);
        self.presence.saw(color, at);
        let (before, timed) = (self.clock.lag[color], self.play.allowance().is_some());
        // A free first move neither earns quota nor uses it up. The other servers are told with the move.
        self.clock.lag[color] = if timed { quota } else { before };
        let played =
            self.commit_move(request.id.map(|id| (color, id)), mv, carried + charged, at).await;
        played.inspect_err(|_| self.clock.lag[color] = before)
    }

    pub async fn commit_move(
        &mut self,
        request: Option<(Color, u32)>,
        mv: Move,
        spent: Duration,
        at: Instant,
    ) -> Result<()> {
        if let Some(flag) = self.flag(spent) {
            self.commit(flag.into(), at).await?;
            return Err(problem!(Conflict, "game-out-of-time"));
        }
        let what = EventKind::Move {
            uci: self.play.game.position().uci(mv).to_string(),
            ms: millis(spent),
        };
        self.commit(Event { request, what }, at).await
    }

    pub async fn act(
        &mut self,
        user: UserId,
        ActionRequest { id, ply, action }: ActionRequest,
        at: Instant,
    ) -> Result<()> {
        let color = self.seat_of(user)?;
        if id.is_some_and(|id| self.play.has_answered(color, id)) {
            return Ok(());
        }
        self.enforce_deadline(at).await?;
        // The move that this asks back has gone already, and the one before it was not meant.
        if action == Action::OfferTakeback && ply > Some(self.play.game.plies() as u32) {
            return Ok(());
        }
        // Consent is given to a position. To resign or to offer means the same a move later.
        if matches!(action, Action::AcceptDraw | Action::AcceptTakeback) {
            self.ensure_current(ply)?;
        }
        let request = id.map(|id| (color, id));
        let effect = self.action_context(color, at).decide(action);
        match effect.map_err(|reason| Problem::new(ProblemKind::Conflict, reason))? {
            Effect::Rematch => self.rematch(user, request).await,
            Effect::Loss(loser, cause) => {
                let what = self.play.loss(loser, cause, self.clock.spent(at));
                self.commit(Event { request, what }, at).await
            }
            Effect::Event(what) => {
                self.enforce_cooldown(&what, at)?;
                self.count_refusal(&what, at);
                self.commit(Event { request, what }, at).await
            }
        }
    }

    fn enforce_cooldown(&self, what: &EventKind, now: Instant) -> Result<()> {
        if let EventKind::Offered { offer: Offer::Takeback | Offer::Rematch, by } = *what
            && let Some(until) = self.cooldown[by].quiet_until.filter(|&until| until > now)
        {
            let seconds = (until - now).as_secs_f64().ceil();
            return Err(problem!(TooMany, "offer-cooldown", seconds));
        }
        Ok(())
    }

    pub fn count_refusal(&mut self, what: &EventKind, now: Instant) {
        if let EventKind::Declined { offer: offer @ (Offer::Takeback | Offer::Rematch), .. } = *what
            && let Some(asker) = self.play.offer(offer)
        {
            let refusals = (self.cooldown[asker].refusals + 1).min(10);
            let quiet_until = Some(now + Duration::from_secs(10 * refusals * refusals));
            self.cooldown[asker] = OfferCooldown { refusals, quiet_until };
        }
    }

    /// The same game again with the colours swapped.
    async fn rematch(&mut self, asker: UserId, request: Option<(Color, u32)>) -> Result<()> {
        self.games.rates.new_games.check(&asker)?;
        if let Some(maker) = self.play.offer(Offer::Rematch).and_then(|by| self.record.user(by)) {
            ensure_not_busy(&self.games, maker, self.record.created_at, self.record.terms.speed)
                .await?;
        }
        let entrants = [self.entrant(Color::White).await?, self.entrant(Color::Black).await?];
        let terms = self.record.terms.clone();
        let setup = GameSetup {
            clock: terms.clock,
            rated: terms.rated,
            color: Some(Color::Black),
            variant: terms.variant,
            fen: terms.fen,
        };
        let game = random::game_id()?;
        let event = Event { request, what: EventKind::Rematch { game } };
        let mut next =
            prepare(&self.games, game, entrants, &setup, Source::Rematch(self.record.id)).await?;
        next.terms.policy = Policy { no_show: next.terms.policy.no_show, ..terms.policy };
        arrange_rematch(&self.games, &mut next, terms.computer_options).await?;
        let link = (self.play.events().len() as u32 + 1, event.clone());
        if let Err(problem) = begin(&self.games, next, Some(link)).await {
            if problem.is_conflict() {
                self.catch_up().await?;
            }
            return Err(problem);
        }
        self.play.advance(event)?;
        self.tell_all(self.play.game.plies());
        Ok(())
    }

    async fn entrant(&self, color: Color) -> Result<Entrant> {
        let user = match self.record.user(color) {
            Some(user) => self.games.store.user(user).await?,
            None => None,
        };
        let entrant = user
            .map(Entrant::Person)
            .or(self.record.terms.seats[color].computer.map(Entrant::Computer));
        entrant.ok_or(problem!(Conflict, "game-opponent-gone"))
    }

    pub fn seat_of(&self, user: UserId) -> Result<Color> {
        self.record.color_of(user).ok_or(problem!(Forbidden, "game-not-playing"))
    }

    fn ensure_current(&self, ply: Option<u32>) -> Result<()> {
        let is_current = ply.is_none_or(|ply| ply as usize == self.play.game.plies());
        require!(is_current, Conflict, "game-moved-on");
        Ok(())
    }
}
