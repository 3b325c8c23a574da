//! Two copies of one game, each with notes that the other may lack.

use sqlx::AnyConnection;
use tabiya_pgn::{Game, Reader};

use super::{Provenance, ReviewedGame};
use crate::{Result, UserId};

/// Four times what one import may bring, so that importing again and again cannot fill the disk.
const MOST_PGN_BYTES: usize = 1 << 20;

impl ReviewedGame {
    /// Takes the comments, clock times and variations that only `other` has.
    pub(super) fn take_notes(&mut self, other: &ReviewedGame) {
        if self.moves != other.moves || self.pgn == other.pgn {
            return;
        }
        let read = |pgn: &str| Reader::new(pgn.as_bytes()).next()?.ok();
        let Some(mut theirs) = other.pgn.as_deref().and_then(read) else { return };
        // The names stay with a game that was played here.
        if matches!(self.provenance, Provenance::Played(_)) {
            theirs = Game::from(theirs.main_line().clone());
        }
        let merged = match self.pgn.as_deref().and_then(read) {
            Some(mut own) => {
                own.merge(theirs);
                own.to_string()
            }
            None => theirs.to_string(),
        };
        if merged.len() <= MOST_PGN_BYTES && read(&merged).is_some() {
            self.pgn = Some(merged);
        }
    }
}

/// Gives both copies of each game that both users have all of its notes, so that either may be dropped.
pub(crate) async fn share_notes(connection: &mut AnyConnection, users: [UserId; 2]) -> Result<()> {
    let sql = "SELECT own.id, own.game, twin.game FROM reviews AS own
        JOIN reviews AS twin ON twin.user_id = $2 AND twin.fingerprint = own.fingerprint
        WHERE own.user_id = $1 AND own.game <> twin.game";
    for [own, other] in [users, [users[1], users[0]]] {
        let twins: Vec<(String, ReviewedGame, ReviewedGame)> =
            query!(sql, own, other).all(&mut *connection).await?;
        for (id, mut game, twin) in twins {
            game.take_notes(&twin);
            let sql = "UPDATE reviews SET game = $2 WHERE id = $1";
            query!(sql, id, serde_json::to_string(&game)?).run(&mut *connection).await?;
        }
    }
    Ok(())
}
