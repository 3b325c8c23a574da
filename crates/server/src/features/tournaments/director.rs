//! Does what is due, and brings the games into line with the events.
//!
//! Every server does this for every tournament. The number of an event and the id of a game can each be taken only once,
//! so neither a second server nor a restart does anything twice.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use futures_util::future::join_all;
use tabiya_store::{GameId, NoShow, Policy, Source, TournamentId, User, Watchers, now};
use tabiya_tournament::{Actor, Change, Decision, EntrantId, Pairing, Score, Settings};
use tokio::task::{AbortHandle, JoinSet};
use tokio::time::{sleep, timeout};

use super::actions::new_game;
use super::current::game_setup;
use super::edit::{Edit, change};
use super::{Current, Tournaments};
use crate::Result;
use crate::games::{self, Entrant, GameHandle, setup};
use crate::protocol::ProblemKind;

/// How often to look for tournaments that another server has left behind, or whose time has nearly come.
const BETWEEN_LOOKS: Duration = Duration::from_secs(5);
/// Also the time between an arena's waves of pairings.
const TICK: Duration = Duration::from_secs(1);
const STARTS_AT_ONCE: usize = 32;

pub async fn run(tournaments: &Tournaments) {
    let (mut tasks, mut directed) = (JoinSet::new(), HashMap::<TournamentId, AbortHandle>::new());
    loop {
        let due = tournaments.store.tournaments_due(soon()).await.unwrap_or_default();
        directed.retain(|_, task| !task.is_finished());
        for id in due {
            directed.entry(id).or_insert_with(|| tasks.spawn(direct(tournaments.clone(), id)));
        }
        tokio::select! {
            _ = timeout(BETWEEN_LOOKS, tournaments.bell.notified()) => {}
            Some(_) = tasks.join_next() => {}
        }
    }
}

fn soon() -> i64 {
    now() + BETWEEN_LOOKS.as_millis() as i64
}

/// Returns once nothing is going on or about to.
async fn direct(tournaments: Tournaments, id: TournamentId) {
    let (desk, mut started) = (tournaments.desk(id), HashSet::new());
    loop {
        let current = match step(&tournaments, id, &mut started).await {
            Ok(current) => current,
            Err(problem) if problem.kind == ProblemKind::NotFound => return sleep(TICK).await,
            Err(problem) => {
                tracing::warn!("tournament {id} will try again: {problem}");
                return sleep(TICK).await;
            }
        };
        if current.open_games().next().is_none() && current.due_at().is_none_or(|due| due > soon())
        {
            return;
        } else if current.settings.is_arena() {
            sleep(TICK).await;
        } else {
            let _ = timeout(TICK, desk.changed.notified()).await;
        }
    }
}

/// `started` are the games that are known to exist.
async fn step(
    tournaments: &Tournaments,
    id: TournamentId,
    started: &mut HashSet<GameId>,
) -> Result<Current> {
    let mut current = tournaments.current(id).await?;
    if current.due_at().is_some_and(|due| due <= now()) {
        current = do_duties(tournaments, id).await?;
    }
    started.retain(|game| current.awaits(game.as_str()));
    let is_settled = |game, is_wanted| is_wanted && started.contains(&game);
    if open_games(&current).all(|(game, pairing)| is_settled(game, pairing.is_some())) {
        return Ok(current);
    }
    let current = tournaments.with_fresh_people(id).await?;
    let unsettled =
        Vec::from_iter(open_games(&current).filter(|&(game, it)| !is_settled(game, it.is_some())));
    let mut outcome = Ok(());
    for some in unsettled.chunks(STARTS_AT_ONCE) {
        let settling =
            Vec::from_iter(some.iter().map(|&(game, it)| settle(tournaments, &current, game, it)));
        for (&(game, _), settled) in some.iter().zip(join_all(settling).await) {
            started.extend(settled.is_ok().then_some(game));
            outcome = outcome.and(settled);
        }
    }
    outcome.map(|()| current.clone())
}

fn open_games(current: &Current) -> impl Iterator<Item = (GameId, Option<&Pairing>)> {
    current.open_games().filter_map(|(game, pairing)| Some((GameId::parse(game)?, pairing)))
}

async fn do_duties(tournaments: &Tournaments, id: TournamentId) -> Result<Current> {
    let mut edit = Edit::begin(tournaments, id).await?;
    loop {
        let duties = |current: &Current| current.duties(now(), &mut new_game);
        for change in edit.current.work_out(tournaments, duties).await? {
            edit.batch.record(Actor::Server, change)?;
        }
        if edit.commit().await? {
            return Ok(edit.current);
        }
    }
}

/// Starts the game of a `pairing`, or calls off one that has none.
async fn settle(
    tournaments: &Tournaments,
    current: &Current,
    game: GameId,
    pairing: Option<&Pairing>,
) -> Result<()> {
    match (tournaments.store.game(game).await?, pairing) {
        (None, Some(pairing)) => start(tournaments, current, game, pairing).await,
        (Some(record), None) if record.summary.is_none() => call_off(tournaments, game).await,
        (Some(_), _) => Ok(()),
        (None, None) => {
            let (berserk, ended_at) = ([false; 2], now());
            let never_began =
                Change::GameEnded { game: game.into(), score: None, plies: 0, berserk, ended_at };
            let recorded = change(tournaments, current.id, |current, batch| {
                match current.awaits(game.as_str()) {
                    true => batch.record(Actor::Server, never_began.clone()),
                    false => Ok(()),
                }
            });
            recorded.await.map(drop)
        }
    }
}

async fn call_off(tournaments: &Tournaments, game: GameId) -> Result<()> {
    GameHandle::open(&tournaments.games, game).call_off().await
}

async fn start(
    tournaments: &Tournaments,
    current: &Current,
    game: GameId,
    pairing: &Pairing,
) -> Result<()> {
    let [white, black] = pairing.players.map(|player| able_user(tournaments, current, player));
    let entrants = match (white.await?, black.await?) {
        (Some(white), Some(black)) => [white, black].map(Entrant::Person),
        (white, black) => {
            return forfeit(tournaments, current.id, pairing, [white.is_none(), black.is_none()])
                .await;
        }
    };
    let (settings, id) = (&current.settings, current.id);
    let source = if settings.is_arena() { Source::Arena(id) } else { Source::Swiss(id) };
    let setup = game_setup(settings);
    match games::start_with_policy(
        &tournaments.games,
        game,
        entrants,
        &setup,
        source,
        policy(settings),
    )
    .await
    {
        // Another server was quicker.
        Err(problem) if problem.is_conflict() => Ok(()),
        Err(problem) => Err(problem),
        // Another server has found meanwhile that it was neither wanted nor there.
        Ok(()) if !tournaments.current(id).await?.awaits(game.as_str()) => {
            call_off(tournaments, game).await
        }
        Ok(()) => Ok(()),
    }
}

/// None if the player has been deleted or suspended, or may not begin a game for another reason.
async fn able_user(
    tournaments: &Tournaments,
    current: &Current,
    player: EntrantId,
) -> Result<Option<User>> {
    let Some(person) = current.person(player) else { return Ok(None) };
    let may_play = |user: &User| {
        tournaments.roster.admits(Some(user.id), current.class)
            && games::ensure_may_play(&tournaments.games, user, current.settings.rated).is_ok()
    };
    Ok(tournaments.store.user(person.id).await?.filter(may_play))
}

async fn forfeit(
    tournaments: &Tournaments,
    id: TournamentId,
    pairing: &Pairing,
    unable: [bool; 2],
) -> Result<()> {
    let recorded = change(tournaments, id, |current, batch| {
        if current.pairing(pairing.id).is_none_or(|(_, now)| now != pairing) {
            return Ok(());
        }
        let score = Score::by_absence(unable);
        batch.record(Actor::Server, Decision::SetScore { pairing: pairing.id, score })?;
        let mut leavers =
            pairing.players.into_iter().zip(unable).filter(|&(_, is_unable)| is_unable);
        match current.finished_at {
            None => leavers.try_for_each(|(player, _)| {
                batch.record(Actor::Server, Decision::Withdraw { player })
            }),
            Some(_) => Ok(()),
        }
    });
    recorded.await.map(drop)
}

fn policy(settings: &Settings) -> Policy {
    let usual =
        NoShow::usual(setup::speed(&game_setup(settings))).limit().unwrap_or_default().as_secs()
            as u32;
    let seconds = match settings.pause_seconds {
        _ if settings.is_arena() => usual - 4,
        Some(_) => 60,
        // People are walking to their seats, and the organiser can enter a forfeit sooner.
        None => 600,
    };
    Policy {
        draw_from_ply: Some(2),
        chat: true,
        watch: Watchers::Anyone,
        no_show: if settings.clock.is_some() { NoShow::Forfeit { seconds } } else { NoShow::Wait },
        berserk: settings.allows_berserk(),
        ..Policy::default()
    }
}
