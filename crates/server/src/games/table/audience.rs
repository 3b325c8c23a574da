//! Who is at a table, and what each of them is told.

use tabiya_store::{Offer, ServerId, UserId};
use tokio::sync::mpsc;
use tokio::time::Instant;

use super::host::Host;
use crate::games::actions::Standpoint;
use crate::games::play::has_computer;
use crate::games::view::millis;
use crate::protocol::{
    ByColor, Color, GameInfo, GameMessage, GameState, GameView, LegalMove, PositionView, Problem,
};
use crate::{Result, limits};

const SMALL_AUDIENCE: usize = 12;

const INTERRUPTION: &str =
    "The server cannot reach its database. The clocks stand still until it can.";

/// How many are at a table on one server: as White, as Black, and watching.
pub type Heads = [u32; 3];

pub struct Audience {
    viewers: Vec<Viewer>,
    elsewhere: Vec<(ServerId, Heads)>,
    pub absent_since: ByColor<Option<Instant>>,
    /// Whether the opponent has been told that they may claim.
    pub announced_gone: ByColor<bool>,
    /// The store may hold chat that the table has not read.
    pub chat_unread: bool,
}

struct Viewer {
    /// None for a spectator.
    color: Option<Color>,
    reader: mpsc::Sender<GameMessage>,
}

impl Audience {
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

    pub fn heads_here(&self) -> Heads {
        SEATS.map(|seat| self.count(seat) as u32)
    }

    pub fn is_here(&self, color: Color) -> bool {
        self.count(Some(color)) > 0
    }

    /// On any server.
    pub fn is_present(&self, color: Color) -> bool {
        self.is_here(color) || self.elsewhere.iter().any(|(_, heads)| heads[color as usize] > 0)
    }

    pub fn has_any_elsewhere(&self) -> bool {
        !self.elsewhere.is_empty()
    }

    /// True if that server had anybody before.
    pub fn seat_elsewhere(&mut self, server: ServerId, heads: Heads) -> bool {
        let had_any = self.elsewhere.extract_if(.., |(other, _)| *other == server).count() > 0;
        self.elsewhere.extend((heads != Heads::default()).then_some((server, heads)));
        had_any
    }

    fn spectators(&self) -> u32 {
        self.count(None) as u32 + self.elsewhere.iter().map(|(_, heads)| heads[2]).sum::<u32>()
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

impl Host {
    pub async fn join(
        &mut self,
        user: Option<UserId>,
        reader: mpsc::Sender<GameMessage>,
    ) -> Result<()> {
        let color = user.and_then(|user| self.record.color_of(user));
        if color.is_none() && self.audience.count(None) >= limits::SPECTATORS_A_GAME {
            return Err(Problem::too_many("This game has no room for more spectators."));
        }
        self.read_chat().await?;
        if color == Some(self.play.turn()) && !self.sharing.paused {
            self.turn.release(Instant::now());
        }
        // The newcomer is counted in what the others are told, but gets a snapshot instead.
        let (unheard, _sink) = mpsc::channel(1);
        self.audience.viewers.push(Viewer { color, reader: unheard });
        self.count_heads();
        drop(reader.try_send(self.snapshot(color)));
        if let Some(newcomer) = self.audience.viewers.last_mut() {
            newcomer.reader = reader;
        }
        Ok(())
    }

    pub fn count_heads(&mut self) {
        let audience = &mut self.audience;
        let was_absent = audience.absent_since;
        audience.viewers.retain(|viewer| !viewer.reader.is_closed());
        for color in Color::ALL {
            if audience.is_present(color) {
                (audience.absent_since[color], audience.announced_gone[color]) = (None, false);
            } else {
                audience.absent_since[color].get_or_insert_with(Instant::now);
            }
        }
        // A crowd's coming and going must not flood anyone, so its size can wait for the next move.
        let keeps_up =
            |viewer: &Viewer| 2 * viewer.reader.capacity() > viewer.reader.max_capacity();
        let quiet =
            audience.viewers.len() <= SMALL_AUDIENCE && audience.viewers.iter().all(keeps_up);
        if quiet || audience.absent_since != was_absent {
            self.tell_all(self.play.game.plies());
        }
        self.report(false);
    }

    /// Sends the moves after the first `keep`, and the state.
    pub fn tell_all(&mut self, keep: usize) {
        let moves = self.play.moves_from(keep);
        self.send(|host, color| {
            Some(GameMessage::Update {
                keep: keep as u32,
                moves: moves.clone(),
                state: Box::new(host.state(color)),
            })
        });
    }

    pub fn start_afresh(&mut self) {
        self.send(|host, color| Some(host.snapshot(color)));
    }

    pub fn send(&mut self, message: impl Fn(&Self, Option<Color>) -> Option<GameMessage>) {
        let messages = SEATS
            .map(|seat| if self.audience.count(seat) > 0 { message(self, seat) } else { None });
        self.audience.send(messages);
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

    pub fn standpoint(&self, color: Color, now: Instant) -> Standpoint<'_> {
        let (spent, opponent_gone) = (self.turn.read(now), self.is_gone(!color, now));
        Standpoint { record: &self.record, play: &self.play, color, spent, opponent_gone }
    }

    fn state(&self, viewer: Option<Color>) -> GameState {
        let (play, now) = (&self.play, Instant::now());
        let to_move = viewer == Some(play.turn()) && play.end.is_none();
        let time_until = |at: Instant| millis(at.saturating_duration_since(now));
        let is_computer = |color| self.record.terms.seats[color].computer.is_some();
        GameState {
            number: play.events().len() as u32,
            clock: self.clock_view(viewer, now),
            legal: if to_move { LegalMove::all(play.game.position()) } else { Vec::new() },
            can: viewer.map(|color| self.standpoint(color, now).actions()).unwrap_or_default(),
            can_hint: to_move && has_computer(&self.record),
            draw_offer: play.offer(Offer::Draw),
            takeback_offer: play.offer(Offer::Takeback),
            rematch_offer: play.offer(Offer::Rematch),
            rematch: play.rematch,
            first_move_ms: self
                .first_move_limit()
                .map(|limit| time_until(self.turn.reaches(limit))),
            present: ByColor::from_fn(|color| {
                is_computer(color) || self.audience.absent_since[color].is_none()
            }),
            claim_in_ms: viewer.and_then(|color| self.gone_at(!color)).map(time_until),
            spectators: self.audience.spectators(),
            end: play.end,
            interruption: (self.sharing.paused && play.end.is_none()).then(|| INTERRUPTION.into()),
        }
    }
}

#[test]
fn a_viewer_who_falls_behind_is_dropped_and_holds_up_nobody() {
    let mut audience = Audience::absent_since(Instant::now());
    let [mut keen, slow] = [(); 2].map(|()| {
        let (reader, messages) = mpsc::channel(limits::BACKLOG);
        audience.viewers.push(Viewer { color: None, reader });
        messages
    });
    for _ in 0..2 * limits::BACKLOG {
        audience.send([None, None, Some(GameMessage::Pong)]);
        assert!(keen.try_recv().is_ok());
    }
    assert_eq!((slow.is_closed(), slow.len(), audience.count(None)), (true, limits::BACKLOG, 1));
}
