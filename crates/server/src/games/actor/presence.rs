//! Who is connected to a game, and what each of them is told.

use tabiya_store::{Offer, ServerId, UserId};
use tokio::sync::mpsc;
use tokio::time::Instant;

use super::GameActor;
use crate::Result;
use crate::games::actions::ActionContext;
use crate::games::ensure_may_watch;
use crate::games::turn_clock::ClockInput;
use crate::games::view::millis;
use crate::platform::limits;
use crate::protocol::{
    ByColor, Color, GameInfo, GameMessage, GameState, GameView, LegalMove, PositionView,
};

const FEW_VIEWERS: usize = 12;

/// How many are connected to a game on one server: as White, as Black, and watching.
pub type ViewerCounts = [u32; 3];

pub struct Presence {
    viewers: Vec<Viewer>,
    elsewhere: Vec<(ServerId, ViewerCounts)>,
    pub absent_since: ByColor<Option<Instant>>,
    /// Whether the opponent has been told that they may claim.
    pub announced_gone: ByColor<bool>,
    /// The store may hold chat that the actor has not read.
    pub chat_unread: bool,
}

struct Viewer {
    /// None for a spectator.
    color: Option<Color>,
    reader: mpsc::Sender<GameMessage>,
}

impl Presence {
    pub fn absent_since(since: Instant) -> Self {
        let absent_since = ByColor::from_fn(|_| Some(since));
        Self {
            viewers: Vec::new(),
            elsewhere: Vec::new(),
            absent_since,
            announced_gone: ByColor::default(),
            chat_unread: false,
        }
    }

    /// A player who moves is there, with or without a socket.
    pub fn saw(&mut self, color: Color, at: Instant) {
        self.absent_since[color] = self.absent_since[color].map(|since| since.max(at));
        self.announced_gone[color] = false;
    }

    pub fn counts_here(&self) -> ViewerCounts {
        SEATS.map(|seat| self.count(seat) as u32)
    }

    pub fn is_here(&self, color: Color) -> bool {
        self.count(Some(color)) > 0
    }

    /// On any server.
    pub fn is_present(&self, color: Color) -> bool {
        self.is_here(color) || self.elsewhere.iter().any(|(_, counts)| counts[color as usize] > 0)
    }

    pub fn has_any_elsewhere(&self) -> bool {
        !self.elsewhere.is_empty()
    }

    /// True if that server had anybody before.
    pub fn set_elsewhere(&mut self, server: ServerId, counts: ViewerCounts) -> bool {
        let had_any = self.elsewhere.extract_if(.., |(other, _)| *other == server).count() > 0;
        self.elsewhere.extend((counts != ViewerCounts::default()).then_some((server, counts)));
        had_any
    }

    fn spectators(&self) -> u32 {
        self.count(None) as u32 + self.elsewhere.iter().map(|(_, counts)| counts[2]).sum::<u32>()
    }

    fn count(&self, color: Option<Color>) -> usize {
        self.viewers.iter().filter(|viewer| viewer.color == color).count()
    }

    /// Sends each viewer the message for their colour, if there is one. Whoever has fallen behind is dropped.
    fn send(&mut self, mut messages: [Option<GameMessage>; 3]) {
        let mut waiting = SEATS.map(|seat| self.count(seat));
        self.viewers.retain(|viewer| {
            let seat = viewer.color.map_or(2, |color| color as usize);
            waiting[seat] -= 1;
            let message =
                if waiting[seat] == 0 { messages[seat].take() } else { messages[seat].clone() };
            message.is_none_or(|message| viewer.reader.try_send(message).is_ok())
        });
    }
}

const SEATS: [Option<Color>; 3] = [Some(Color::White), Some(Color::Black), None];

impl GameActor {
    pub async fn join(
        &mut self,
        user: Option<UserId>,
        reader: mpsc::Sender<GameMessage>,
    ) -> Result<()> {
        let color = user.and_then(|user| self.record.color_of(user));
        ensure_may_watch(&self.games, &self.record, &self.play, user)?;
        if color.is_none() && self.presence.count(None) >= limits::SPECTATORS_A_GAME {
            return Err(problem!(TooMany, "game-no-room-to-watch"));
        }
        self.read_chat().await?;
        if let Some(color) = color {
            self.time(ClockInput::PlayerReturned(color));
        }
        // The newcomer is counted in what the others are told, but gets a snapshot instead.
        let (unheard, _sink) = mpsc::channel(1);
        self.presence.viewers.push(Viewer { color, reader: unheard });
        self.count_viewers();
        drop(reader.try_send(self.snapshot(color)));
        if let Some(newcomer) = self.presence.viewers.last_mut() {
            newcomer.reader = reader;
        }
        Ok(())
    }

    pub fn count_viewers(&mut self) {
        let presence = &mut self.presence;
        let was_absent = presence.absent_since;
        presence.viewers.retain(|viewer| !viewer.reader.is_closed());
        for color in Color::ALL {
            if presence.is_present(color) {
                (presence.absent_since[color], presence.announced_gone[color]) = (None, false);
            } else {
                presence.absent_since[color].get_or_insert_with(Instant::now);
            }
        }
        // A crowd's coming and going must not flood anyone, so its size can wait for the next move.
        let keeps_up =
            |viewer: &Viewer| 2 * viewer.reader.capacity() > viewer.reader.max_capacity();
        let quiet = presence.viewers.len() <= FEW_VIEWERS && presence.viewers.iter().all(keeps_up);
        if quiet || presence.absent_since != was_absent {
            self.tell_all(self.play.game.plies());
        }
        self.report(false);
    }

    /// Sends the moves after the first `keep`, and the state.
    pub fn tell_all(&mut self, keep: usize) {
        if self.presence.viewers.is_empty() {
            return;
        }
        let moves = self.play.moves_from(keep);
        self.send(|actor, color| {
            Some(GameMessage::Update {
                keep: keep as u32,
                moves: moves.clone(),
                state: Box::new(actor.state(color)),
            })
        });
    }

    pub fn start_afresh(&mut self) {
        self.send(|actor, color| Some(actor.snapshot(color)));
    }

    pub fn send(&mut self, message: impl Fn(&Self, Option<Color>) -> Option<GameMessage>) {
        let messages = SEATS
            .map(|seat| if self.presence.count(seat) > 0 { message(self, seat) } else { None });
        self.presence.send(messages);
    }

    fn snapshot(&self, color: Option<Color>) -> GameMessage {
        GameMessage::Snapshot {
            game: Box::new(self.view(color.and_then(|color| self.record.user(color)))),
        }
    }

    pub fn view(&self, user: Option<UserId>) -> GameView {
        let you = user.and_then(|user| self.record.color_of(user));
        let lines = || {
            self.chat.iter().filter_map(|(author, text)| self.chat_line(*author, text)).collect()
        };
        GameView {
            info: GameInfo::of(&self.record),
            you,
            start: PositionView::of(self.play.game.record().start(), None),
            moves: self.play.moves_from(0),
            state: self.state(you),
            chat: (you.is_some() && self.has_chat()).then(lines),
        }
    }

    pub fn action_context(&self, color: Color, now: Instant) -> ActionContext<'_> {
        let (spent, opponent_gone) = (self.clock.spent(now), self.is_gone(!color, now));
        ActionContext { record: &self.record, play: &self.play, color, spent, opponent_gone }
    }

    fn state(&self, viewer: Option<Color>) -> GameState {
        let (play, now) = (&self.play, Instant::now());
        let to_move = viewer == Some(play.turn()) && play.end.is_none() && !play.pause.is_on;
        let time_until = |at: Instant| millis(at.saturating_duration_since(now));
        let is_computer = |color| self.record.terms.seats[color].computer.is_some();
        GameState {
            number: play.events().len() as u32,
            clock: self.clock_view(viewer, now),
            legal: if to_move { LegalMove::all(play.game.position()) } else { Vec::new() },
            can: viewer.map(|color| self.action_context(color, now).actions()).unwrap_or_default(),
            can_hint: to_move
                && self.record.terms.has_computer()
                && self.record.terms.policy.engine_help,
            draw_offer: play.offer(Offer::Draw),
            takeback_offer: play.offer(Offer::Takeback),
            rematch_offer: play.offer(Offer::Rematch),
            declined: viewer.and_then(|color| play.declined[color]),
            rematch: play.rematch,
            first_move_ms: self.clock.first_move_by(&self.record, play).map(time_until),
            present: ByColor::from_fn(|color| {
                is_computer(color) || self.presence.absent_since[color].is_none()
            }),
            berserk: play.berserk,
            claim_in_ms: viewer.and_then(|color| self.gone_at(!color)).map(time_until),
            spectators: self.presence.spectators(),
            end: play.end,
            interruption: (self.clock.is_paused() && play.end.is_none())
                .then(|| msg!("database-interruption").into())
                .or_else(|| play.pause.is_on.then(|| msg!("game-paused").into())),
        }
    }
}

#[test]
fn a_viewer_who_falls_behind_is_dropped_and_holds_up_nobody() {
    let mut presence = Presence::absent_since(Instant::now());
    let [mut keen, slow] = [(); 2].map(|()| {
        let (reader, messages) = mpsc::channel(limits::BACKLOG);
        presence.viewers.push(Viewer { color: None, reader });
        messages
    });
    for _ in 0..2 * limits::BACKLOG {
        presence.send([None, None, Some(GameMessage::Pong)]);
        assert!(keen.try_recv().is_ok());
    }
    assert_eq!((slow.is_closed(), slow.len(), presence.count(None)), (true, limits::BACKLOG, 1));
}
