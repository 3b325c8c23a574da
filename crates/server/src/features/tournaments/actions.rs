//! What organisers and players ask for.

use tabiya_pgn::Game;
use tabiya_store::{ClassId, ORGANISER, TournamentId, User, UserId};
use tabiya_tournament::{Actor, Change, Decision, PairingId, Rule, Settings};

use super::access::{not_organiser, run_by, visible};
use super::current::game_setup;
use super::edit::{Batch, Edit, change};
use super::newcomers::Newcomer;
use super::{Current, JoinRequest, Tournaments};
use crate::Result;
use crate::games::setup;
use crate::platform::{limits, random};
use crate::protocol::read_games;

/// `players` is a list as [`Newcomer::listed`] reads it. Of a `class`, those who are present are entered too.
pub async fn create(
    tournaments: &Tournaments,
    user: &User,
    settings: Settings,
    class: Option<ClassId>,
    players: &str,
) -> Result<Current> {
    require!(user.class.is_none(), Forbidden, "class-ask-teacher");
    let teaches = class.is_none_or(|class| tournaments.roster.teaches(user.id, class));
    require!(teaches, NotFound, "class-unknown");
    require!(!user.guest, Forbidden, "tournament-needs-account");
    let (roles, limit) =
        (tournaments.store.tournament_roles(user.id).await?, limits::OPEN_TOURNAMENTS_A_USER);
    let organised = roles.iter().filter(|&&(_, entrant)| entrant == ORGANISER).count();
    require!(organised < limit, TooMany, "tournament-too-many-open", limit);
    tournaments.rates.new_games.check(&user.id)?;
    let settings = tidy(settings)?;
    let mut batch = Batch::creating(settings.clone(), user.id, class)?;
    let mut listed = Newcomer::listed(tournaments, &settings, class, user.id, players).await?;
    if let Some(class) = class {
        for pupil in Newcomer::present(tournaments, &settings, class).await? {
            listed.retain(|newcomer| newcomer.user != pupil.user);
            batch.seat(user.id, &pupil)?;
        }
    }
    listed.iter().try_for_each(|newcomer| batch.enter(Some(user.id), newcomer))?;
    let id = random::game_id()?;
    batch.write(tournaments, id).await?;
    tournaments.current(id).await
}

fn tidy(settings: Settings) -> Result<Settings> {
    let clock = setup::check(game_setup(&settings))?.clock;
    let code = typed(settings.code.as_deref());
    Ok(Settings { name: settings.name.trim().to_owned(), clock, code, ..settings })
}

fn typed(text: Option<&str>) -> Option<String> {
    text.map(str::trim).filter(|text| !text.is_empty()).map(str::to_owned)
}

pub async fn add_players(
    tournaments: &Tournaments,
    id: TournamentId,
    user: &User,
    players: &str,
) -> Result<Current> {
    let before = run_by(tournaments, id, user).await?;
    let newcomers =
        Newcomer::listed(tournaments, &before.settings, before.class, user.id, players).await?;
    change(tournaments, id, |current, batch| {
        newcomers.iter().try_for_each(|newcomer| match &newcomer.user {
            Some(known) if current.entrant_of(known.id).is_some() => {
                Err(problem!(Conflict, "tournament-name-taken", name = &known.name))
            }
            _ => batch.enter(Some(user.id), newcomer),
        })
    })
    .await
}

/// Enters the user, takes up their invitation or brings them back. Asking twice changes nothing.
pub async fn join(
    tournaments: &Tournaments,
    id: TournamentId,
    user: &User,
    request: JoinRequest,
) -> Result<Current> {
    tournaments.with_fresh_people(id).await?;
    let before = visible(tournaments, id, Some(user)).await?;
    let settings = &before.settings;
    let newcomer = Newcomer::of(tournaments, settings, before.class, user.clone()).await?;
    let newcomer = Newcomer { name: typed(request.name.as_deref()), ..newcomer };
    let lower = |code: Option<&str>| typed(code).map(|code| code.to_lowercase());
    let has_code = settings.code.is_none()
        || lower(settings.code.as_deref()) == lower(request.code.as_deref());
    change(tournaments, id, |current, batch| {
        match current.entrant_of(user.id).and_then(|entrant| current.entrant(entrant)) {
            Some(known) if known.has_joined && known.withdrawn_by.is_none() => Ok(()),
            Some(known) => {
                batch.record(Actor::Player(known.id), Decision::Join { player: known.id })
            }
            None if current.is_run_by(user) => batch.seat(user.id, &newcomer),
            None if has_code => batch.enter(None, &newcomer),
            None => Err(problem!(Forbidden, "tournament-wrong-code")),
        }
    })
    .await
}

pub async fn withdraw(tournaments: &Tournaments, id: TournamentId, user: &User) -> Result<Current> {
    let player = visible(tournaments, id, Some(user)).await?.own_entry(user)?;
    decide(tournaments, id, user, Decision::Withdraw { player }).await
}

pub async fn decide(
    tournaments: &Tournaments,
    id: TournamentId,
    user: &User,
    decision: Decision,
) -> Result<Current> {
    let current = visible(tournaments, id, Some(user)).await?;
    let own = current.entrant_of(user.id);
    let decision = match decision {
        Decision::Revise { settings } => Decision::Revise { settings: tidy(settings)? },
        Decision::Rename { player, name, rating } => {
            // An account's own name stays out of the record, and so does any name for a pupil.
            let is_new = |name: &String| {
                let is_pupil = |user| tournaments.roster.class_of(user).is_some();
                current.person(player).is_none_or(|it| it.name != *name && !is_pupil(it.id))
            };
            Decision::Rename { player, name: typed(name.as_deref()).filter(is_new), rating }
        }
        decision => decision,
    };
    // An organiser who plays too leaves and reports as a player.
    let is_personal = matches!(decision, Decision::Report { .. })
        || own.is_some_and(|player| decision == Decision::Withdraw { player });
    change(tournaments, id, |_, batch| match current.is_run_by(user) && !is_personal {
        true => batch.record_as_organiser(user.id, decision.clone()),
        false => batch.record(Actor::Player(own.ok_or_else(not_organiser)?), decision.clone()),
    })
    .await
}

/// Without a list of `waived` rules, the round is left empty for the organiser to fill.
pub async fn pair(
    tournaments: &Tournaments,
    id: TournamentId,
    user: &User,
    waived: Option<Vec<Rule>>,
) -> Result<Current> {
    run_by(tournaments, id, user).await?;
    let mut edit = Edit::begin(tournaments, id).await?;
    loop {
        let waived = waived.clone();
        let pair = move |current: &Current| match waived {
            Some(waived) => current.pair(&waived, &mut new_game),
            None => current.pair_by_hand(),
        };
        let paired = edit.current.work_out(tournaments, pair).await??;
        edit.batch.record_as_organiser(user.id, paired)?;
        if edit.commit().await? {
            return Ok(edit.current);
        }
    }
}

pub(super) fn new_game() -> Option<String> {
    random::game_id().ok().map(Into::into)
}

/// Moves a board to the screens or to wood.
pub async fn place(
    tournaments: &Tournaments,
    id: TournamentId,
    user: &User,
    pairing: PairingId,
    on_screens: bool,
) -> Result<Current> {
    run_by(tournaments, id, user).await?;
    change(tournaments, id, |current, batch| match current.pairing(pairing) {
        Some((_, board)) if board.game.is_some() == on_screens => Ok(()),
        _ => batch.record_as_organiser(
            user.id,
            Change::Placed { pairing, game: on_screens.then(new_game).flatten() },
        ),
    })
    .await
}

/// Keeps the main line of `text`, which is PGN or bare moves.
pub async fn add_moves(
    tournaments: &Tournaments,
    id: TournamentId,
    user: &User,
    pairing: PairingId,
    text: String,
) -> Result<Current> {
    let current = visible(tournaments, id, Some(user)).await?;
    let moves = current.work_out(tournaments, move |_| read_moves(&text)).await??;
    let added = Change::MovesAdded { pairing, moves };
    change(tournaments, id, |_, batch| match current.is_run_by(user) {
        true => batch.record_as_organiser(user.id, added.clone()),
        false => batch.record(Actor::Player(current.own_entry(user)?), added.clone()),
    })
    .await
}

fn read_moves(text: &str) -> Result<String> {
    let unreadable = |cause| problem!(Invalid, "tournament-moves-unreadable", cause);
    let games: Result<Vec<Game>, _> = read_games(text).take(2).collect();
    let record = match &games.map_err(|error| unreadable(error.remark().placed_reason()))?[..] {
        [game] => game.record().map_err(|error| unreadable(error.message()))?,
        _ => return Err(problem!(Invalid, "tournament-moves-of-one-game")),
    };
    match record.moves().len() {
        1..=limits::REVIEWED_PLIES => Ok(Game::from(&record).to_string()),
        _ => Err(problem!(Invalid, "tournament-moves-count", limit = limits::REVIEWED_PLIES / 2)),
    }
}

pub async fn delete(tournaments: &Tournaments, id: TournamentId, user: &User) -> Result<()> {
    if run_by(tournaments, id, user).await?.open_games().any(|(_, pairing)| pairing.is_some()) {
        return Err(problem!(Conflict, "tournament-games-running"));
    }
    Ok(tournaments.store.delete_tournament(id).await?)
}

pub(super) async fn withdraw_everywhere(tournaments: Tournaments, user: UserId) -> Result<()> {
    for (id, player) in tournaments.store.tournament_roles(user).await? {
        change(&tournaments, id, |current, batch| match current.finished_at {
            None if player != ORGANISER => {
                batch.record(Actor::Server, Decision::Withdraw { player })
            }
            _ => Ok(()),
        })
        .await?;
    }
    Ok(())
}
