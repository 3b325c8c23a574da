//! Following what the server says.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tabiya_i18n::Language;
use tabiya_rules::{ByColor, Color, Game};

use super::client::Failure;
use super::link::Message;
use super::wire::{GameEvent, GameFull, GameState, Offer};
use super::{OnlineTable, Seated};
use crate::language::describe;
use crate::terminal::saving::Scoresheet;
use crate::terminal::table::{News, Tone};

const RESEND_AFTER: Duration = Duration::from_secs(1);

impl OnlineTable {
    pub(super) fn tell(&mut self, text: impl AsRef<str>) {
        self.news.push(Tone::Plain.news(text));
    }

    pub(super) fn hear(&mut self, message: Message) {
        match message {
            Message::Connected(is_connected) => self.is_connected = is_connected,
            Message::Failed(failure) => self.failure = Some(failure),
            Message::Answer(answer, is_move) => self.hear_answer(answer, is_move),
            Message::Withdrawn(id) => self.lobby.challenges.retain(|challenge| challenge.id != id),
            Message::Challenged(challenge) => {
                let (name, clock) = (challenge.challenger.label(), challenge.clock());
                self.tell(tr!("terminal-challenged", name, rated = challenge.rated, clock));
                self.lobby.challenges.retain(|known| known.id != challenge.id);
                self.lobby.challenges.push(challenge);
            }
            Message::Game(event) => {
                (self.is_connected, self.awaits_echo) = (true, None);
                if let Err(error) = self.hear_game(event) {
                    self.failure = Some(tr!("terminal-cannot-show", cause = describe(&error)));
                }
            }
        }
    }

    fn hear_answer(&mut self, answer: Result<(), Failure>, is_move: bool) {
        self.unanswered = self.unanswered.saturating_sub(1);
        let Err(failure) = answer else { return };
        self.awaits_echo = None;
        match (&failure, &mut self.sent_move) {
            (Failure::Unreachable(_), Some(sent)) if is_move => {
                sent.send_again_at = Some(Instant::now() + RESEND_AFTER);
                self.tell(format!("{failure} {}", tr!("terminal-sending-again")));
            }
            // The game has gone on, so an earlier sending of the move did arrive.
            (_, None) if is_move => {}
            _ => {
                self.sent_move.take_if(|_| is_move);
                self.news.push(Tone::Refusal.news(failure.to_string()));
            }
        }
    }

    fn hear_game(&mut self, event: GameEvent) -> Result<()> {
        match event {
            GameEvent::GameFull(full) => {
                if self.seated.is_none() {
                    self.sit_down(&full)?;
                }
                self.update(full.state)?;
            }
            GameEvent::GameState(state) => self.update(state)?,
            GameEvent::ChatLine { username, text } => self.tell(format!("<{username}> {text}")),
            GameEvent::OpponentGone { gone: false, .. } => {
                self.tell(tr!("terminal-opponent-connected"))
            }
            GameEvent::OpponentGone { claim_win_in_seconds: wait, .. } => self.tell(match wait {
                None => tr!("terminal-opponent-away"),
                Some(0) => tr!("terminal-opponent-left"),
                Some(seconds) => tr!("terminal-claim-in", seconds),
            }),
        }
        Ok(())
    }

    fn sit_down(&mut self, full: &GameFull) -> Result<()> {
        let players = ByColor::new(full.white.clone(), full.black.clone());
        let color = Color::ALL.into_iter().find(|&color| players[color].id == self.me.id);
        let color = color.with_context(|| tr!("terminal-not-your-game"))?;
        self.game = Game::new(full.start()?);
        let control = full.control();
        let names = players.clone().map(|player| Language::ENGLISH.word(&player.plain_name()));
        let event = if full.rated { "Rated game" } else { "Casual game" };
        let sheet = Scoresheet::new(self.game.record(), event, &names, control.as_ref());
        self.news.push(News::Fresh { known_plies: 0 });
        self.tell(tr!("terminal-you-play", color, name = players[!color].label()));
        let (id, state, heard_at) = (full.id.clone(), GameState::default(), Instant::now());
        self.seated = Some(Seated {
            id,
            color,
            players,
            control,
            is_rated: full.rated,
            state,
            heard_at,
            sheet,
        });
        Ok(())
    }

    fn update(&mut self, state: GameState) -> Result<()> {
        let Some(seated) = &mut self.seated else { return Ok(()) };
        let game = state.game(*self.game.record().start())?;
        let (before, us) = (std::mem::replace(&mut seated.state, state.clone()), seated.color);
        seated.heard_at = Instant::now();
        let name = seated.players[!us].plain_name();
        let (plies, earlier_plies) =
            (game.plies(), std::mem::replace(&mut self.game, game).plies());
        self.sent_move.take_if(|sent| sent.after_plies != plies || state.is_over());

        self.news.push(News::Moved);
        if plies < earlier_plies {
            self.tell(tr!("terminal-takeback-agreed"));
        }
        for offer in Offer::ALL {
            let change = |color| (before.offers(color, offer), state.offers(color, offer));
            let offer = offer.name();
            match (change(us), change(!us)) {
                _ if state.is_over() => {}
                (_, (false, true)) => self.tell(tr!("terminal-they-propose", name, offer)),
                ((false, true), _) => self.tell(tr!("terminal-you-propose", offer)),
                ((true, false), _) if plies == earlier_plies => {
                    self.tell(tr!("terminal-they-decline", name, offer))
                }
                _ => {}
            }
        }
        if let Err(error) = self.save() {
            self.news.push(Tone::Warning.news(describe(&error)));
        }
        Ok(())
    }
}
