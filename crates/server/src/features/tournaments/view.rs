//! A tournament as the pages show it.

use std::collections::HashMap;

use futures_util::future::join_all;
use tabiya_store::{self as store, GameId, User, now};
use tabiya_tournament::{
    ArenaLine, Change, Decision, Entrant, EntrantId, Event, Pairing, Settings, Tournament,
};

use super::protocol::{
    EntrantView, ListedTournament, LiveBoard, PairingView, PlayerCard, RecordedEvent, RoundView,
    Stage, StandingView, TournamentSummary, TournamentView,
};
use super::{Current, Tournaments};
use crate::Result;
use crate::games::GameHandle;

const LISTED: u32 = 30;
const LIVE_BOARDS: usize = 6;
const EVENTS_A_PAGE: u32 = 100;
const ARENA_LEADERS: usize = 30;
/// On a sheet, and among the games that have ended.
const ARENA_GAMES: usize = 12;

impl Stage {
    pub fn of(tournament: &Tournament) -> Self {
        match tournament.finished_at {
            Some(_) => Self::Finished,
            None if tournament.rounds_started() > 0 => Self::Running,
            None => Self::Upcoming,
        }
    }
}

impl TournamentSummary {
    pub fn of(tournament: &Tournament) -> Self {
        let Settings { name, format, clock, starts_at, .. } = tournament.settings.clone();
        let starts_at = tournament.rounds.first().and_then(|round| round.started_at).or(starts_at);
        let players = tournament.ranking().len();
        Self { name, format, clock, stage: Stage::of(tournament), players, starts_at }
    }
}

/// The unfinished first.
pub async fn list(
    tournaments: &Tournaments,
    viewer: Option<&User>,
) -> Result<Vec<ListedTournament>> {
    let viewer = viewer.map(|user| user.id);
    let (mut all, classes) = (Vec::new(), tournaments.roster.classes_of(viewer));
    for finished in [false, true] {
        for listed in tournaments.store.tournaments(viewer, &classes, finished, LISTED).await? {
            let summary = serde_json::from_str(&listed.summary).map_err(store::Error::from)?;
            all.push(ListedTournament { id: listed.id, summary, is_own: listed.is_own });
        }
    }
    Ok(all)
}

pub(super) fn view(current: &Current, viewer: Option<&User>) -> TournamentView {
    let is_organiser = viewer.is_some_and(|user| current.is_run_by(user));
    let you = viewer.and_then(|user| current.entrant_of(user.id));
    let numbers: HashMap<EntrantId, usize> =
        current.ranking().iter().map(|it| it.id).zip(1..).collect();
    let player = |entrant: &Entrant| EntrantView {
        id: entrant.id,
        name: current.name(entrant.id),
        rating: entrant.rating,
        start_number: numbers.get(&entrant.id).copied(),
        has_account: entrant.has_account,
        has_joined: entrant.has_joined,
        is_withdrawn: entrant.withdrawn_by.is_some(),
        absences: entrant.absences.clone().into_iter().collect(),
    };
    let standings = current.table().iter().cloned().map(|line| StandingView {
        player: line.player,
        rank: line.rank,
        points: line.points,
        tie_breaks: line.tie_breaks,
    });
    let arena_line = |line: &ArenaLine| {
        let shown =
            if line.rank <= ARENA_LEADERS || you == Some(line.player) { ARENA_GAMES } else { 0 };
        ArenaLine { sheet: line.sheet[line.sheet.len().saturating_sub(shown)..].to_vec(), ..*line }
    };
    let settings = &current.settings;
    TournamentView {
        id: current.id,
        number: current.events,
        now: now(),
        settings: Settings {
            code: settings.code.clone().filter(|_| is_organiser),
            ..settings.clone()
        },
        needs_code: settings.code.is_some() && !is_organiser,
        stage: Stage::of(current),
        organiser: current.organiser().map(|person| person.name.clone()),
        is_organiser,
        you,
        is_entry_open: current.is_entry_open(),
        players: current.entrants.iter().map(player).collect(),
        kept_apart: if is_organiser { current.kept_apart.clone() } else { Vec::new() },
        rounds_planned: current.rounds_planned(),
        rounds_complete: current.rounds_complete(),
        round: (!current.rounds.is_empty()).then(|| round(current, current.rounds.len())),
        is_deadlocked: current.is_deadlocked,
        due_at: current.ends_at().or_else(|| current.due_at()),
        tie_breaks: settings.tie_breaks().to_vec(),
        standings: standings.collect(),
        arena: current.arena_table().iter().map(arena_line).collect(),
    }
}

pub(super) fn round(current: &Current, number: usize) -> RoundView {
    let round = &current.rounds[number - 1];
    let is_draft = round.started_at.is_none();
    let mut boards: Vec<(&Pairing, usize)> = round.pairings.iter().zip(1..).collect();
    if current.settings.is_arena() {
        let (mut open, ended): (Vec<_>, Vec<_>) =
            boards.into_iter().partition(|(it, _)| it.score.is_none());
        let ranks: HashMap<_, _> =
            current.arena_table().iter().map(|it| (it.player, it.rank)).collect();
        open.sort_by_key(|(it, _)| {
            it.players.iter().filter_map(|player| ranks.get(player)).min().copied()
        });
        boards = open.into_iter().chain(ended.into_iter().rev().take(ARENA_GAMES)).collect();
    }
    RoundView {
        number,
        started_at: round.started_at,
        boards: boards.into_iter().map(|(it, board)| pairing(current, number, board, it)).collect(),
        byes: round.byes.clone(),
        is_outdated: round.is_outdated,
        unseated: if is_draft { current.unseated() } else { Vec::new() },
        breaches: if is_draft { current.breaches() } else { Vec::new() },
    }
}

fn pairing(current: &Current, round: usize, board: usize, pairing: &Pairing) -> PairingView {
    PairingView {
        id: pairing.id,
        round,
        board,
        players: pairing.players,
        on_screens: pairing.game.is_some(),
        game: pairing.game.clone().filter(|_| round <= current.rounds_started()),
        score: pairing.score,
        reports: pairing.reports,
        has_moves: pairing.moves.is_some(),
    }
}

/// Each pairing with its round and board.
pub(super) fn boards(current: &Current) -> impl Iterator<Item = (usize, usize, &Pairing)> {
    let rounds = current.rounds.iter().zip(1..);
    rounds.flat_map(|(it, round)| {
        it.pairings.iter().zip(1..).map(move |(it, board)| (round, board, it))
    })
}

pub(super) fn card(current: &Current, player: EntrantId) -> PlayerCard {
    let own = boards(current).filter(|(.., it)| it.players.contains(&player));
    let byes = current.rounds.iter().zip(1..).filter(|(round, _)| round.byes.contains(&player));
    let line = current.arena_table().iter().find(|line| line.player == player);
    PlayerCard {
        boards: own.map(|(round, board, it)| pairing(current, round, board, it)).collect(),
        byes: byes.map(|(_, number)| number).collect(),
        terms: current.crosstable().tie_break_terms(current.settings.tie_breaks(), player),
        sheet: line.map(|line| line.sheet.clone()).unwrap_or_default(),
    }
}

/// The top games that are going on.
pub(super) async fn live(tournaments: &Tournaments, current: &Current) -> Vec<LiveBoard> {
    let latest = Some(current.rounds.len()).filter(|&number| number > 0);
    let boards = latest.map_or(Vec::new(), |number| round(current, number).boards);
    let playing = boards.iter().filter(|board| board.score.is_none());
    let games = playing.filter_map(|board| Some((board.id, GameId::parse(board.game.as_ref()?)?)));
    let look = async |(pairing, game)| {
        let handle = GameHandle::open(&tournaments.games, game);
        handle.read(move |_, play| LiveBoard { pairing, position: play.position_view() }).await
    };
    let looks = Vec::from_iter(games.take(LIVE_BOARDS).map(look));
    join_all(looks).await.into_iter().flatten().collect()
}

/// The newest first.
pub(super) async fn history(
    tournaments: &Tournaments,
    current: &Current,
    before: Option<u32>,
) -> Result<Vec<RecordedEvent>> {
    let before = before.unwrap_or(u32::MAX).min(current.events + 1);
    let rows = tournaments.store.tournament_history(current.id, before, EVENTS_A_PAGE).await?;
    let recorded = |(number, json, author): (i64, String, _)| {
        let mut event: Event = serde_json::from_str(&json).map_err(store::Error::from)?;
        if let Change::Entered { name: name @ None, .. } = &mut event.change {
            let entrant = current.entrants.iter().find(|it| i64::from(it.entered_by) == number);
            *name = entrant.map(|it| current.name(it.id));
        }
        let board = boards(current).find(|(.., it)| is_about(&event.change, it));
        let board = board.map(|(round, board, it)| pairing(current, round, board, it));
        Ok(RecordedEvent { number: number as u32, event, author, board })
    };
    rows.into_iter().map(recorded).collect()
}

fn is_about(change: &Change, board: &Pairing) -> bool {
    match change {
        Change::GameEnded { game, .. } => board.game.as_ref() == Some(game),
        Change::Placed { pairing, .. }
        | Change::MovesAdded { pairing, .. }
        | Change::Decided {
            decision: Decision::Report { pairing, .. } | Decision::SetScore { pairing, .. },
        } => *pairing == board.id,
        _ => false,
    }
}
