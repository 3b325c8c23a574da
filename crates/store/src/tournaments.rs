//! Tournaments: their numbered events, which are JSON that the store does not read, and their people.

use std::collections::HashMap;

use sqlx::AnyConnection;

use crate::classes::{class_list, in_classes};
use crate::database::bulk;
use crate::{ClassId, GameId, PendingResult, Person, Result, Store, UserId, now};

/// Eight letters and digits, like a game's.
pub type TournamentId = GameId;

/// Stands for the organiser among a tournament's entrants, who count from 1.
pub const ORGANISER: u16 = 0;

/// Events with all that is written in their transaction.
#[derive(Default)]
pub struct TournamentWrite {
    /// The number of the first of `events`. With 1, the tournament is new.
    pub first: u32,
    pub events: Vec<String>,
    /// The class that a new one belongs to.
    pub class: Option<ClassId>,
    /// Who brought them about as the organiser.
    pub author: Option<UserId>,
    /// The users behind new entrants.
    pub people: Vec<(u16, UserId)>,
    /// The result that they take in.
    pub result: Option<PendingResult>,
    pub is_public: bool,
    pub is_finished: bool,
    pub due_at: Option<i64>,
    /// The server's JSON for lists.
    pub summary: String,
}

pub struct ListedTournament {
    pub id: TournamentId,
    pub summary: String,
    /// The user runs it, or is one of its entrants.
    pub is_own: bool,
}

from_row!(ListedTournament { id, summary, is_own: roles });

impl Store {
    /// A number that is taken is a conflict, as is a result that has been taken in.
    pub async fn write_tournament(&self, id: TournamentId, write: TournamentWrite) -> Result<()> {
        let mut transaction = self.begin().await?;
        if write.first == 1 {
            let sql = "INSERT INTO tournaments VALUES ($1, $2, 0, 0, NULL, '', $3)";
            query!(sql, id, now(), write.class).run(&mut *transaction).await?;
        }
        if !write.events.is_empty() {
            append(&mut transaction, id, &write).await?;
        }
        if let Some(result) = write.result {
            result.take(&mut transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// The events after the first `known`, or none if there is no such tournament.
    pub async fn tournament_events(
        &self,
        id: TournamentId,
        known: u32,
    ) -> Result<Option<Vec<String>>> {
        let sql = "SELECT json FROM tournaments LEFT JOIN tournament_events ON tournament_id = id AND number > $2
            WHERE id = $1 ORDER BY number";
        let rows: Vec<Option<String>> = query!(sql, id, known).all(&self.readers).await?;
        Ok((!rows.is_empty()).then(|| rows.into_iter().flatten().collect()))
    }

    /// Up to `most` events before the number `before`, the newest first, each with its number and author.
    pub async fn tournament_history(
        &self,
        id: TournamentId,
        before: u32,
        most: u32,
    ) -> Result<Vec<(i64, String, Option<String>)>> {
        let sql = "SELECT number, json, name FROM tournament_events LEFT JOIN tournament_authors USING (tournament_id, number)
            LEFT JOIN users ON users.id = user_id WHERE tournament_id = $1 AND number < $2 ORDER BY number DESC LIMIT $3";
        query!(sql, id, before, most).all(&self.readers).await
    }

    pub async fn tournament_class(&self, id: TournamentId) -> Result<Option<ClassId>> {
        let sql = "SELECT class_id FROM tournaments WHERE id = $1";
        Ok(query!(sql, id).first(&self.readers).await?.flatten())
    }

    /// By entrant, with the [`ORGANISER`].
    pub async fn tournament_people(&self, id: TournamentId) -> Result<HashMap<u16, Person>> {
        let sql =
            "SELECT entrant, id, name, guest FROM tournament_people JOIN users ON id = user_id
            WHERE tournament_id = $1";
        query!(sql, id).all(&self.readers).await.map(HashMap::from_iter)
    }

    /// The newest `most` of the public ones and the newest `most` of the user's own, the newest first. Those of a class
    /// count only if it is among `classes`.
    pub async fn tournaments(
        &self,
        user: Option<UserId>,
        classes: &[ClassId],
        finished: bool,
        most: u32,
    ) -> Result<Vec<ListedTournament>> {
        let sql = concat!(
            "WITH own AS (SELECT tournament_id FROM tournament_people WHERE user_id = $1),
            newest_own AS (SELECT id FROM tournaments WHERE id IN (SELECT * FROM own) AND finished = $2 AND ",
            in_classes!("$4"),
            " ORDER BY created_at DESC LIMIT $3),
            newest_public AS (SELECT id FROM tournaments WHERE public = 1 AND finished = $2 AND ",
            in_classes!("$4"),
            " ORDER BY created_at DESC LIMIT $3)
            SELECT id, summary, (SELECT COUNT(*) FROM own WHERE tournament_id = id) AS roles FROM tournaments
            WHERE id IN (SELECT id FROM newest_own UNION SELECT id FROM newest_public) ORDER BY created_at DESC"
        );
        query!(sql, user, finished, most, class_list(classes)).all(&self.readers).await
    }

    /// Each unfinished tournament of the user's, with their place in it: an entrant or the [`ORGANISER`].
    pub async fn tournament_roles(&self, user: UserId) -> Result<Vec<(TournamentId, u16)>> {
        let sql = "SELECT id, entrant FROM tournament_people JOIN tournaments ON id = tournament_id
            WHERE user_id = $1 AND finished = 0";
        query!(sql, user).all(&self.readers).await
    }

    pub async fn tournaments_due(&self, by: i64) -> Result<Vec<TournamentId>> {
        query!("SELECT id FROM tournaments WHERE due_at <= $1", by).all(&self.readers).await
    }

    /// Its games stay with their players.
    pub async fn delete_tournament(&self, id: TournamentId) -> Result<()> {
        query!("DELETE FROM tournaments WHERE id = $1", id).run(&self.writer).await
    }
}

async fn append(
    transaction: &mut AnyConnection,
    id: TournamentId,
    write: &TournamentWrite,
) -> Result<()> {
    // First, so that two servers queue up for this row and hold nothing else meanwhile.
    let sql = "UPDATE tournaments SET public = $2, finished = $3, due_at = $4, summary = $5 WHERE id = $1";
    let query = query!(sql, id, write.is_public, write.is_finished, write.due_at, write.summary);
    query.must_change(&mut *transaction).await?;
    let numbered = || (write.first..).zip(&write.events);
    let events = Vec::from_iter(numbered().map(|(number, json)| cells![id, number, json]));
    let authors = numbered().filter_map(|(number, _)| Some(cells![id, number, write.author?]));
    let people = write.people.iter().map(|&(entrant, user)| cells![id, entrant, user]);
    for (sql, rows) in [
        ("INSERT INTO tournament_events VALUES", events),
        ("INSERT INTO tournament_authors VALUES", authors.collect()),
        ("INSERT INTO tournament_people VALUES", people.collect()),
    ] {
        bulk::execute(transaction, sql, &rows).await?;
    }
    Ok(())
}
