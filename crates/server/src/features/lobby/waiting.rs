//! The seeks that are waiting, on this server and on the others.

use std::ops::RangeInclusive;
use std::sync::Mutex;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tabiya_store::UserId;
use tokio::time::Instant;

use crate::platform::limits;
use crate::platform::roster::Roster;
use crate::protocol::{GameId, GameSetup, Problem, Seek};
use crate::{Result, lock};

/// Long enough to reload the page.
const ABSENCE: Duration = Duration::from_secs(5);
const SHOWN: usize = 100;

/// Oldest first.
#[derive(Default)]
pub struct Seeks(Mutex<Vec<Waiting>>);

#[derive(Clone, Serialize, Deserialize)]
pub struct Posted {
    pub seek: Seek,
    pub owner: UserId,
    /// The ratings that an opponent may have.
    pub ratings: Option<RangeInclusive<i32>>,
}

impl Posted {
    /// A guest has no rating, and so is in no range.
    pub fn admits(&self, rating: Option<i32>) -> bool {
        self.ratings.as_ref().is_none_or(|range| rating.is_some_and(|it| range.contains(&it)))
    }
}

struct Waiting {
    posted: Posted,
    seen_at: Instant,
    reserved: bool,
}

/// Seeks that nobody else on this server can take while the database is asked for them.
pub struct Reservation<'a> {
    seeks: &'a Seeks,
    pub ids: Vec<GameId>,
}

impl Waiting {
    fn new(posted: Posted) -> Self {
        Self { posted, seen_at: Instant::now(), reserved: false }
    }
}

impl Seeks {
    pub fn holds(&self, id: GameId) -> bool {
        lock(&self.0).iter().any(|waiting| waiting.posted.seek.id == id)
    }

    pub fn of(&self, owners: impl Fn(UserId) -> bool) -> Vec<Posted> {
        let seeks = lock(&self.0);
        let posted = seeks.iter().map(|waiting| &waiting.posted);
        posted.filter(|posted| owners(posted.owner)).cloned().collect()
    }

    pub fn shown_to(&self, roster: &Roster, viewer: Option<UserId>) -> Vec<Seek> {
        let shown = |(place, Waiting { posted, .. }): (usize, &Waiting)| {
            (place < SHOWN || Some(posted.owner) == viewer).then(|| posted.seek.clone())
        };
        let is_open = |it: &&Waiting| match viewer {
            Some(viewer) => roster.may_meet(viewer, it.posted.owner),
            None => roster.may_see(None, it.posted.owner),
        };
        lock(&self.0).iter().filter(is_open).enumerate().filter_map(shown).collect()
    }

    /// Puts a seek in the place of its owner's last.
    pub fn replace(&self, posted: Posted) {
        self.withdraw(posted.owner);
        self.restore(posted);
    }

    /// Adds a seek unless its owner has one.
    pub fn restore(&self, posted: Posted) {
        let mut seeks = lock(&self.0);
        if seeks.iter().all(|waiting| waiting.posted.owner != posted.owner) {
            seeks.push(Waiting::new(posted));
        }
    }

    pub fn remove(&self, ids: &[GameId]) {
        lock(&self.0).retain(|waiting| !ids.contains(&waiting.posted.seek.id));
    }

    pub fn withdraw(&self, user: UserId) -> Vec<GameId> {
        self.remove_if(|waiting| waiting.posted.owner == user)
    }

    pub fn clear(&self) {
        lock(&self.0).clear();
    }

    pub fn drop_absent(&self, is_present: impl Fn(UserId) -> bool) -> Vec<GameId> {
        self.remove_if(|waiting| {
            if is_present(waiting.posted.owner) {
                waiting.seen_at = Instant::now();
            }
            waiting.seen_at.elapsed() >= ABSENCE
        })
    }

    fn remove_if(&self, goes: impl FnMut(&mut Waiting) -> bool) -> Vec<GameId> {
        lock(&self.0).extract_if(.., goes).map(|waiting| waiting.posted.seek.id).collect()
    }

    /// Reserves a seek that passes `check`, and with it any of `user`'s own.
    pub fn reserve(
        &self,
        id: GameId,
        user: UserId,
        check: impl FnOnce(&Posted) -> Result<()>,
    ) -> Result<(Posted, Reservation<'_>)> {
        let mut seeks = lock(&self.0);
        let found = seeks.iter().find(|waiting| waiting.posted.seek.id == id && !waiting.reserved);
        let posted = found.ok_or_else(taken)?.posted.clone();
        check(&posted)?;
        Ok((posted, self.reservation(&mut seeks, |it| it.seek.id == id || it.owner == user)))
    }

    /// Reserves the waiting seek that suits `new` and is nearest in rating, or else leaves `new` to wait.
    ///
    /// `announce` is called before anybody can take it.
    pub fn pair_or_wait(
        &self,
        roster: &Roster,
        new: &Posted,
        announce: impl FnOnce(),
    ) -> Result<Option<(Posted, Reservation<'_>)>> {
        let mut seeks = lock(&self.0);
        if let Some(partner) = partner(roster, &seeks, new) {
            let reservation = self.reservation(&mut seeks, |it| it.seek.id == partner.seek.id);
            return Ok(Some((partner, reservation)));
        }
        seeks.retain(|waiting| waiting.posted.owner != new.owner);
        require!(seeks.len() < limits::SEEKS, Unavailable, "seek-lobby-full");
        seeks.push(Waiting::new(new.clone()));
        announce();
        Ok(None)
    }

    /// Reserves two waiting seeks that suit each other, as two that were posted at once on different servers may.
    pub fn crossed(&self, roster: &Roster) -> Option<([Posted; 2], Reservation<'_>)> {
        let mut seeks = lock(&self.0);
        let pair = seeks.iter().enumerate().filter(|(_, later)| !later.reserved).find_map(
            |(place, Waiting { posted, .. })| {
                Some([partner(roster, &seeks[..place], posted)?, posted.clone()])
            },
        )?;
        let ids = pair.each_ref().map(|posted| posted.seek.id);
        Some((pair, self.reservation(&mut seeks, |posted| ids.contains(&posted.seek.id))))
    }

    fn reservation(
        &self,
        seeks: &mut [Waiting],
        wanted: impl Fn(&Posted) -> bool,
    ) -> Reservation<'_> {
        let mut ids = Vec::new();
        for waiting in
            seeks.iter_mut().filter(|waiting| !waiting.reserved && wanted(&waiting.posted))
        {
            waiting.reserved = true;
            ids.push(waiting.posted.seek.id);
        }
        Reservation { seeks: self, ids }
    }
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        for waiting in lock(&self.seeks.0).iter_mut() {
            waiting.reserved &= !self.ids.contains(&waiting.posted.seek.id);
        }
    }
}

fn partner(roster: &Roster, seeks: &[Waiting], of: &Posted) -> Option<Posted> {
    let rating = |posted: &Posted| posted.seek.player.rating.unwrap_or(1500);
    let free = seeks.iter().filter(|waiting| !waiting.reserved).map(|waiting| &waiting.posted);
    free.filter(|other| other.owner != of.owner && suits(&other.seek.setup, &of.seek.setup))
        .filter(|other| other.admits(of.seek.player.rating) && of.admits(other.seek.player.rating))
        .filter(|other| roster.may_meet(other.owner, of.owner))
        .min_by_key(|other| rating(other).abs_diff(rating(of)))
        .cloned()
}

fn suits(one: &GameSetup, other: &GameSetup) -> bool {
    let GameSetup { clock, rated, color, variant, fen } = one;
    (color.is_none() || *color != other.color)
        && (clock, rated, variant, fen) == (&other.clock, &other.rated, &other.variant, &other.fen)
}

pub fn taken() -> Problem {
    problem!(Conflict, "seek-taken")
}
