//! Seating two players and starting their game.

use std::sync::Arc;

use tabiya_rules::Position;
use tabiya_store::{
    self as store, Event, GameRecord, Person, Policy, Preferences, Seat, Source, Terms, User,
};

use super::{AboutGame, GameHandle, GameNews, Games, Play, Seated, computer, setup};
use crate::Result;
use crate::games::fair_play;
use crate::platform::{limits, random};
use crate::protocol::{
    ByColor, Color, Computer, ComputerOptions, GameId, GameSetup, OwnGame, PlayerView, SiteMessage,
    Speed, Variant,
};

#[derive(Clone)]
pub enum Entrant {
    Person(User),
    Computer(Computer),
}

/// Refuses a user who may not begin a game now. The refusal also makes sense to their opponent.
pub fn ensure_may_play(games: &Games, user: &User, rated: bool) -> Result<()> {
    let (name, limit) = (&user.name, limits::OPEN_GAMES_A_USER);
    require!(!user.suspended, Forbidden, "start-suspended", name);
    require!(!user.guest || games.settings().guests, Forbidden, "start-no-guests");
    require!(!user.guest || !rated, Forbidden, "start-rated-needs-accounts");
    require!(games.of(user.id).len() < limit, TooMany, "start-too-many-games", name, limit);
    Ok(())
}

pub async fn start_against_computer(
    games: &Games,
    user: User,
    computer: Computer,
    setup: GameSetup,
    options: ComputerOptions,
) -> Result<GameId> {
    computer::opponent(computer)?;
    require!(!setup.rated, Invalid, "start-computer-unrated");
    games.rates.new_games.check(&user.id)?;
    let (id, entrants) = (random::game_id()?, [Entrant::Person(user), Entrant::Computer(computer)]);
    let mut record = prepare(games, id, entrants, &setup::check(setup)?, Source::Computer).await?;
    computer::arrange(games, &mut record, options)?;
    begin(games, record, None).await?;
    Ok(id)
}

/// `setup` has been [checked](setup::check), and its colour is that of the first entrant. Do not cancel this.
pub async fn start(
    games: &Games,
    id: GameId,
    entrants: [Entrant; 2],
    setup: &GameSetup,
    source: Source,
) -> Result<()> {
    begin(games, prepare(games, id, entrants, setup, source).await?, None).await
}

/// As [`start`], for a game whose `policy` its players have not chosen. A second game of one id is a conflict.
pub async fn start_with_policy(
    games: &Games,
    id: GameId,
    entrants: [Entrant; 2],
    setup: &GameSetup,
    source: Source,
    policy: Policy,
) -> Result<()> {
    let mut record = prepare(games, id, entrants, setup, source).await?;
    record.terms.policy = policy;
    begin(games, record, None).await
}

/// The game with the usual policy, which may still be changed.
pub(super) async fn prepare(
    games: &Games,
    id: GameId,
    entrants: [Entrant; 2],
    setup: &GameSetup,
    source: Source,
) -> Result<GameRecord> {
    let has_room = games.active() < limits::ACTIVE_GAMES * games.cluster.servers();
    require!(has_room, Unavailable, "start-no-room");
    if let [Entrant::Person(user), Entrant::Computer(_)]
    | [Entrant::Computer(_), Entrant::Person(user)] = &entrants
        && let Some(fen) = &setup.fen
        && !source.is_set_by_teacher()
    {
        // The computer's move in a position of one's choosing is as good as a hint.
        let position = setup::start_position(setup.variant, Some(fen))?;
        fair_play::allow_analysis(games, Some(user.id), &position)?;
    }
    if let [Entrant::Person(one), Entrant::Person(other)] = &entrants {
        require!(games.roster.may_meet(one.id, other.id), Forbidden, "class-plays-apart");
    }
    let [first, second] = entrants;
    let (white, black) = match setup.color.unwrap_or(Color::ALL[fastrand::usize(..2)]) {
        Color::White => (first, second),
        Color::Black => (second, first),
    };
    let speed = setup::speed(setup);
    let (white, white_seat) = seat(games, white, setup.rated, speed).await?;
    let (black, black_seat) = seat(games, black, setup.rated, speed).await?;
    let shuffled = || Position::chess960(fastrand::u16(..960)).map(|position| position.fen());
    let mut terms = Terms {
        variant: setup.variant,
        fen: if setup.variant == Variant::Chess960 {
            setup.fen.clone().or_else(shuffled)
        } else {
            setup.fen.clone()
        },
        clock: setup.clock.clone(),
        speed,
        rated: setup.rated,
        source,
        policy: Policy::default(),
        computer_options: ComputerOptions::default(),
        seats: ByColor { white: white_seat, black: black_seat },
    };
    terms.policy = terms.usual_policy();
    let people = ByColor { white, black };
    let departed = ByColor::default();
    Ok(GameRecord { id, people, departed, terms, created_at: store::now(), summary: None })
}

/// With a rematch, `link` is the number and the event by which the earlier game points to it.
pub(super) async fn begin(
    games: &Games,
    record: GameRecord,
    link: Option<(u32, Event)>,
) -> Result<()> {
    let play = Play::fold(&record, computer::first_events(&record.terms)?)?;
    let mut news = Vec::from_iter(games.bus.for_commit(|| AboutGame(record.id, GameNews::Begun)));
    if let (Source::Rematch(earlier), Some((first, event))) = (record.terms.source, link.clone()) {
        let events = GameNews::Events { first, events: vec![event], lag_ms: None };
        news.extend(games.bus.for_commit(|| AboutGame(earlier, events)));
    }
    games.store.start_game(&record, play.events(), link, news).await?;
    GameHandle::begin(games, enter(games, record), play);
    Ok(())
}

async fn seat(
    games: &Games,
    entrant: Entrant,
    rated: bool,
    speed: Speed,
) -> Result<(Option<Person>, Seat)> {
    let user = match entrant {
        Entrant::Computer(computer) => {
            return Ok((None, Seat { computer: Some(computer), ..Seat::default() }));
        }
        Entrant::Person(user) => user,
    };
    ensure_may_play(games, &user, rated)?;
    let PlayerView { rating, provisional, .. } = PlayerView::of(games, &user, speed).await?;
    let Preferences { auto_claim, auto_review, .. } = user.preferences;
    // Their teacher learns from these reviews what the class is getting wrong.
    let auto_review = auto_review || user.class.is_some();
    let seat = Seat { computer: None, rating, provisional, auto_claim, auto_review };
    Ok((Some(Person { id: user.id, name: user.name, guest: user.guest }), seat))
}

/// Notes that a game is going on and, if this server did not know, tells the players who are connected to it.
pub(super) fn enter(games: &Games, record: GameRecord) -> Arc<GameRecord> {
    let (record, is_new) = games.register(record);
    for user in Color::ALL.into_iter().filter_map(|color| record.user(color)).filter(|_| is_new) {
        games.bus.announce(Seated(user));
        if let Some(game) = OwnGame::of(&record, user) {
            games.feeds.tell(user, || SiteMessage::GameStarted { game: Box::new(game.clone()) });
        }
    }
    record
}
