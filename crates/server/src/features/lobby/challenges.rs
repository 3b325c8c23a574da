//! Challenges to one player, and invitations to whoever has the link.

use tabiya_store::{self as store, ChallengeRecord, Source, User, UserId};

use super::Lobby;
use crate::Result;
use crate::games::{self, Entrant, setup};
use crate::platform::{limits, random};
use crate::protocol::{
    Challenge, ChallengeStatus, Color, GameId, GameSetup, PlayerView, Problem, SiteMessage,
};

const LISTED: u32 = 100;

pub async fn create(
    lobby: &Lobby,
    from: &User,
    opponent: Option<&str>,
    setup: GameSetup,
) -> Result<Challenge> {
    let setup = setup::check(setup)?;
    games::ensure_may_play(&lobby.games, from, setup.rated)?;
    lobby.rates.new_games.check(&from.id)?;
    let to = match opponent {
        Some(name) => Some(willing_opponent(lobby, from, name, setup.rated).await?),
        None => None,
    };
    let (id, status) = (random::game_id()?, ChallengeStatus::Open);
    let record = ChallengeRecord { id, from: from.id, to, setup, status, created_at: store::now() };
    let limit = limits::OPEN_CHALLENGES_A_USER;
    let added = lobby.store.add_challenge(&record, limit).await?;
    require!(added, TooMany, "challenge-too-many", limit);
    announce(lobby, record).await
}

/// Withdraws what `from` had asked the same player before `new`, so that asking again never piles up.
pub async fn withdraw_earlier(lobby: &Lobby, from: UserId, new: GameId) -> Result<()> {
    let open = lobby.store.open_challenges(from, u32::MAX).await?;
    let Some(new) = open.iter().find(|record| record.id == new && record.to.is_some()) else {
        return Ok(());
    };
    let age = |record: &ChallengeRecord| (record.created_at, record.id);
    for old in open.iter().filter(|old| old.to == new.to && age(old) < age(new)) {
        close_if_open(lobby, old.clone(), ChallengeStatus::Cancelled).await?;
    }
    Ok(())
}

async fn willing_opponent(lobby: &Lobby, from: &User, name: &str, rated: bool) -> Result<UserId> {
    let opponent = lobby.user_named(Some(from.id), name.trim()).await?;
    require!(lobby.roster.may_meet(from.id, opponent.id), Forbidden, "class-plays-apart");
    require!(opponent.id != from.id, Invalid, "challenge-self");
    let is_willing = opponent.preferences.accept_challenges;
    require!(is_willing, Forbidden, "challenge-not-accepted-by", name = opponent.name);
    games::ensure_may_play(&lobby.games, &opponent, rated).map(|()| opponent.id)
}

pub async fn get(lobby: &Lobby, viewer: Option<UserId>, id: GameId) -> Result<Challenge> {
    view(lobby, find(lobby, viewer, id).await?).await
}

/// Those that the user has sent or received, newest first.
pub async fn open(lobby: &Lobby, user: UserId) -> Result<Vec<Challenge>> {
    let mut challenges = Vec::new();
    for record in lobby.store.open_challenges(user, LISTED).await? {
        challenges.push(view(lobby, record).await?);
    }
    Ok(challenges)
}

/// Starts the game, which has the challenge's id.
pub async fn accept(lobby: &Lobby, user: User, id: GameId) -> Result<()> {
    let viewer = Some(user.id);
    let record = find(lobby, viewer, id).await?;
    let is_theirs = record.from != user.id && record.to.is_none_or(|to| to == user.id);
    require!(is_theirs, Forbidden, "challenge-for-another");
    ensure_open(&record)?;
    let entrants = [person(lobby, record.from).await?, user].map(Entrant::Person);
    let setup =
        GameSetup { color: Some(challenger_color(id, &record.setup)), ..record.setup.clone() };
    if let Err(problem) = games::start(&lobby.games, id, entrants, &setup, Source::Challenge).await
    {
        // If somebody was quicker, say what they did.
        return ensure_open(&find(lobby, viewer, id).await?).and(Err(problem));
    }
    announce(lobby, ChallengeRecord { status: ChallengeStatus::Accepted, ..record }).await.map(drop)
}

/// For the browser only: programs accept several challenges in order to play them at once.
pub async fn ensure_maker_is_free(lobby: &Lobby, user: UserId, id: GameId) -> Result<()> {
    let record = find(lobby, Some(user), id).await?;
    ensure_open(&record)?;
    let speed = setup::speed(&record.setup);
    games::ensure_not_busy(&lobby.games, record.from, record.created_at, speed).await
}

/// The random id is the lot, so that a program can be told its colour before it accepts.
pub fn challenger_color(id: GameId, setup: &GameSetup) -> Color {
    let lot = id.as_str().bytes().map(usize::from).sum::<usize>() % 2;
    setup.color.unwrap_or(Color::ALL[lot])
}

pub async fn decline(lobby: &Lobby, user: UserId, id: GameId) -> Result<()> {
    let record = find(lobby, Some(user), id).await?;
    require!(record.to == Some(user), Forbidden, "challenge-not-to-you");
    close(lobby, record, ChallengeStatus::Declined).await
}

pub async fn cancel(lobby: &Lobby, user: UserId, id: GameId) -> Result<()> {
    let record = find(lobby, Some(user), id).await?;
    require!(record.from == user, Forbidden, "challenge-not-yours");
    close(lobby, record, ChallengeStatus::Cancelled).await
}

pub async fn close_all(lobby: &Lobby, user: UserId) -> Result<()> {
    for record in lobby.store.open_challenges(user, u32::MAX).await? {
        let status = if record.from == user {
            ChallengeStatus::Cancelled
        } else {
            ChallengeStatus::Declined
        };
        close_if_open(lobby, record, status).await?;
    }
    Ok(())
}

async fn close_if_open(
    lobby: &Lobby,
    record: ChallengeRecord,
    status: ChallengeStatus,
) -> Result<()> {
    match close(lobby, record, status).await {
        Err(problem) if !problem.is_conflict() => Err(problem),
        _ => Ok(()),
    }
}

async fn close(lobby: &Lobby, record: ChallengeRecord, status: ChallengeStatus) -> Result<()> {
    ensure_open(&record)?;
    lobby.store.close_challenge(record.id, status).await?;
    announce(lobby, ChallengeRecord { status, ..record }).await.map(drop)
}

fn ensure_open(record: &ChallengeRecord) -> Result<()> {
    match record.status {
        ChallengeStatus::Open => Ok(()),
        ChallengeStatus::Accepted => Err(problem!(Conflict, "challenge-accepted")),
        ChallengeStatus::Declined => Err(problem!(Conflict, "challenge-declined")),
        ChallengeStatus::Cancelled => Err(problem!(Conflict, "challenge-cancelled")),
    }
}

async fn find(lobby: &Lobby, viewer: Option<UserId>, id: GameId) -> Result<ChallengeRecord> {
    let is_shown = |it: &ChallengeRecord| lobby.roster.may_see_pair(viewer, [Some(it.from), it.to]);
    lobby.store.challenge(id).await?.filter(is_shown).ok_or_else(missing)
}

async fn person(lobby: &Lobby, id: UserId) -> Result<User> {
    lobby.store.user(id).await?.ok_or_else(missing)
}

fn missing() -> Problem {
    problem!(NotFound, "challenge-unknown")
}

async fn announce(lobby: &Lobby, record: ChallengeRecord) -> Result<Challenge> {
    let parties = [Some(record.from), record.to];
    let challenge = view(lobby, record).await?;
    for user in parties.into_iter().flatten() {
        lobby.tell(user, SiteMessage::Challenge { challenge: Box::new(challenge.clone()) });
    }
    Ok(challenge)
}

async fn view(
    lobby: &Lobby,
    ChallengeRecord { id, from, to, setup, status, created_at }: ChallengeRecord,
) -> Result<Challenge> {
    let speed = setup::speed(&setup);
    let from = PlayerView::of(lobby, &person(lobby, from).await?, speed).await?;
    let to = match to {
        Some(to) => Some(PlayerView::of(lobby, &person(lobby, to).await?, speed).await?),
        None => None,
    };
    let store::ChallengeDetails { name, expires_at, decline_reason } =
        lobby.store.challenge_details(id).await?;
    Ok(Challenge {
        id,
        from,
        to,
        setup,
        speed,
        status,
        created_at,
        name,
        expires_at,
        decline_reason,
    })
}
