//! A tournament as TRF, CSV and PGN.

use chrono::DateTime;
use tabiya_pgn::{Game, GameResult, Reader};
use tabiya_rules::{Position, Record};
use tabiya_store::GameId;
use tabiya_tournament::{EntrantId, Pairing, Report, Score};

use super::{Current, Tournaments, refusals, view};
use crate::Result;
use crate::games;
use crate::platform::spreadsheet::inert;
use crate::protocol::{ProblemKind, language};

fn date(at: i64, format: &str) -> String {
    DateTime::from_timestamp_millis(at).unwrap_or_default().format(format).to_string()
}

/// The rounds that are complete, so that another program can pair the next.
pub fn trf(current: &Current) -> Result<String> {
    if current.settings.is_arena() {
        return Err(problem!(Conflict, "tournament-wrong-format"));
    }
    let began =
        current.rounds.first().and_then(|round| round.started_at).unwrap_or(current.changed_at);
    let days = [began, current.finished_at.unwrap_or(current.changed_at)];
    let report = Report {
        name: &current.settings.name,
        dates: Some(days.map(|at| date(at, "%Y/%m/%d"))),
        clock: current.settings.clock.as_deref(),
        crosstable: &current.crosstable(),
        tie_breaks: current.settings.tie_breaks(),
        describe: &|player| {
            (current.name(player), current.entrant(player).and_then(|it| it.rating))
        },
    };
    Ok(report.to_string())
}

/// The standings, for a spreadsheet.
pub(super) fn rows(current: &Current) -> Vec<Vec<String>> {
    let titles = [
        msg!("tournament-csv-rank"),
        msg!("tournament-csv-name"),
        msg!("tournament-csv-rating"),
        msg!("tournament-csv-points"),
    ];
    let arena_titles = [msg!("tournament-csv-performance"), msg!("tournament-csv-games")];
    let titles =
        titles.into_iter().chain(arena_titles.into_iter().filter(|_| current.settings.is_arena()));
    let codes = current.settings.tie_breaks().iter().map(ToString::to_string);
    let mut rows: Vec<Vec<String>> =
        vec![titles.map(|it| language().word(&it)).chain(codes).collect()];
    let start = |rank: usize, player: EntrantId| {
        let rating = current.entrant(player).and_then(|it| it.rating);
        [
            rank.to_string(),
            inert(current.name(player)),
            rating.map(|it| it.to_string()).unwrap_or_default(),
        ]
    };
    for line in current.table() {
        let values = [&line.points].into_iter().chain(&line.tie_breaks).map(ToString::to_string);
        rows.push(start(line.rank, line.player).into_iter().chain(values).collect());
    }
    for line in current.arena_table() {
        let performance = line.performance.map(|it| it.to_string()).unwrap_or_default();
        let values = [line.score.to_string(), performance, line.sheet.len().to_string()];
        rows.push([start(line.rank, line.player), values].concat());
    }
    rows
}

/// The games on screens, in the order of pairing.
pub fn game_ids(current: &Current, player: Option<EntrantId>) -> Vec<GameId> {
    let started = view::boards(current).filter(|&(round, ..)| round <= current.rounds_started());
    let wanted =
        started.filter(|(.., it)| player.is_none_or(|player| it.players.contains(&player)));
    wanted.filter_map(|(.., it)| GameId::parse(it.game.as_ref()?)).collect()
}

/// A board with the tournament's names and result. One whose moves are not known has only those.
pub(super) async fn pgn(
    tournaments: &Tournaments,
    current: &Current,
    (round, board, pairing): (usize, usize, &Pairing),
) -> Result<String> {
    let mut game = moves(tournaments, pairing).await?;
    game.set_result(match pairing.score {
        Some(Score::WhiteWins | Score::WhiteByForfeit) => GameResult::WhiteWins,
        Some(Score::BlackWins | Score::BlackByForfeit) => GameResult::BlackWins,
        Some(Score::Draw) => GameResult::Draw,
        Some(Score::BothAbsent) | None => GameResult::Unknown,
    });
    let tags = game.tags_mut();
    tags.set("Event", &current.settings.name);
    if !current.settings.is_arena() {
        tags.set("Round", format!("{round}.{board}"));
    }
    if pairing.game.is_none() {
        let began = current.rounds[round - 1].started_at.ok_or_else(refusals::missing)?;
        tags.set("Date", date(began, "%Y.%m.%d"));
    }
    for (side, player) in ["White", "Black"].into_iter().zip(pairing.players) {
        tags.set(side, current.name(player));
    }
    if pairing.score.is_some_and(|score| !score.is_played()) {
        tags.set("Termination", "Abandoned");
    }
    Ok(game.to_string())
}

async fn moves(tournaments: &Tournaments, pairing: &Pairing) -> Result<Game> {
    if let Some(id) = pairing.game.as_deref().and_then(GameId::parse) {
        match games::load(&tournaments.games, id).await {
            Ok((record, play)) => return Ok(play.write_out(|| games::pgn(&record, &play))),
            Err(problem) if problem.kind != ProblemKind::NotFound => return Err(problem),
            Err(_) => {}
        }
    }
    let typed = pairing.moves.as_ref().and_then(|text| Reader::new(text.as_bytes()).next()?.ok());
    Ok(typed.unwrap_or_else(|| Game::from(&Record::new(Position::start()))))
}
