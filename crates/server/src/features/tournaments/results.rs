//! A game's end becomes an event of its tournament, exactly once.

use tabiya_store::{Color, EndCause, GameEnd, PendingResult, TournamentWrite};
use tabiya_tournament::{Actor, Change, Score};

use super::edit::change;
use super::{Tournaments, refusals};
use crate::Result;
use crate::games::{self, Consumer};
use crate::protocol::ProblemKind;

pub const TOURNAMENT_GAMES: Consumer =
    Consumer { name: "tournaments", wants: |game| game.terms.source.tournament().is_some() };

pub async fn run(tournaments: &Tournaments) {
    TOURNAMENT_GAMES.run(&tournaments.games, |result| take_in(tournaments, result)).await;
}

async fn take_in(tournaments: &Tournaments, result: PendingResult) -> Result<()> {
    let (record, play) = games::load(&tournaments.games, result.game).await?;
    let (id, summary) =
        record.terms.source.tournament().zip(record.summary).ok_or_else(refusals::missing)?;
    let ended = Change::GameEnded {
        game: record.id.into(),
        score: score(summary.end),
        plies: summary.plies,
        berserk: Color::ALL.map(|color| play.berserk[color]),
        ended_at: summary.ended_at,
    };
    let recorded = change(tournaments, id, |current, batch| {
        batch.take_in(result);
        if current.awaits(record.id.as_str()) {
            batch.record(Actor::Server, ended.clone())
        } else {
            Ok(())
        }
    });
    match recorded.await {
        // The tournament has been deleted.
        Err(problem) if problem.kind == ProblemKind::NotFound => {
            let write = TournamentWrite { result: Some(result), ..TournamentWrite::default() };
            Ok(tournaments.store.write_tournament(id, write).await?)
        }
        recorded => recorded.map(drop),
    }
}

fn score(end: GameEnd) -> Option<Score> {
    Some(match (end.cause, end.winner) {
        (EndCause::Aborted, _) => return None,
        (EndCause::Forfeit, Some(Color::White)) => Score::WhiteByForfeit,
        (EndCause::Forfeit, Some(Color::Black)) => Score::BlackByForfeit,
        (_, Some(Color::White)) => Score::WhiteWins,
        (_, Some(Color::Black)) => Score::BlackWins,
        (_, None) => Score::Draw,
    })
}
