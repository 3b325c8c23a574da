//! Who may see a tournament, and who may run it. What a player may do is among the tournament's own rules.

use tabiya_store::{TournamentId, User};
use tabiya_tournament::{Admission, EntrantId};

use super::{Current, Tournaments, refusals};
use crate::Result;
use crate::protocol::Problem;

/// One for invited players holds names that they have not published, so for others it does not exist.
/// Nor does that of a class outside it.
pub async fn visible(
    tournaments: &Tournaments,
    id: TournamentId,
    viewer: Option<&User>,
) -> Result<Current> {
    let current = tournaments.current(id).await?;
    let is_involved =
        |user: &User| current.is_run_by(user) || current.entrant_of(user.id).is_some();
    let may_see =
        current.settings.admission == Admission::Everyone || viewer.is_some_and(is_involved);
    let viewer = viewer.map(|user| user.id);
    let may_see = may_see && tournaments.roster.admits(viewer, current.class);
    may_see.then(|| current.named_for(tournaments, viewer)).ok_or_else(refusals::missing)
}

pub async fn run_by(tournaments: &Tournaments, id: TournamentId, user: &User) -> Result<Current> {
    let current = visible(tournaments, id, Some(user)).await?;
    current.is_run_by(user).then_some(current).ok_or_else(not_organiser)
}

pub fn not_organiser() -> Problem {
    problem!(Forbidden, "tournament-not-organiser")
}

impl Current {
    pub fn is_run_by(&self, user: &User) -> bool {
        let is_in_charge =
            if self.class.is_some() { self.teachers.contains(&user.id) } else { user.admin };
        is_in_charge || self.organiser().is_some_and(|organiser| organiser.id == user.id)
    }

    pub(super) fn own_entry(&self, user: &User) -> Result<EntrantId> {
        self.entrant_of(user.id).ok_or_else(|| problem!(Forbidden, "tournament-not-entered"))
    }
}
