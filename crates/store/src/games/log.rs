//! SQLite's short cut for the events of busy games.
//!
//! In `events` each game has pages of its own, so a commit of a hundred moves would write a hundred pages. Instead, for
//! a while after a game has written there, the events that follow on go to the end of `event_log`, all on one page.
//! They also wait in memory, and are filed in `events` together. Any event that does not follow on goes straight to
//! `events`, whose primary key therefore remains the arbiter.

use std::collections::{HashMap, HashSet, VecDeque};
use std::time::{Duration, Instant};

use sqlx::{AnyConnection, Executor};

use crate::database::bulk;
use crate::database::cell::Cells;
use crate::{GameId, Result};

/// How long a game writes to the log before its events are filed.
const FLUSH_AFTER: Duration = Duration::from_secs(30);
/// Rows that are no longer needed are deleted a few pages at a time.
const ROWS_A_TRIM: i64 = 256;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct EventRow {
    pub game: GameId,
    pub number: u32,
    pub json: String,
}

/// What is known of `event_log`. It changes only after a commit, so a failed one leaves it true.
#[derive(Default)]
pub(crate) struct Log {
    tails: HashMap<GameId, Tail>,
    /// Oldest first. One whose game has been filed early stays until it is due.
    flushes: VecDeque<PendingFlush>,
    first_place: i64,
    next_place: i64,
}

/// The end of a game that writes to the log.
struct Tail {
    last: u32,
    unfiled: Vec<EventRow>,
}

struct PendingFlush {
    game: GameId,
    due: Instant,
    /// None of its events is in the log before this.
    from_place: i64,
}

/// Where one commit's events go.
#[derive(Default)]
pub(super) struct Plan {
    filed: Vec<EventRow>,
    logged: Vec<EventRow>,
    logged_from: i64,
    trim_before: Option<i64>,
    flushes_due: usize,
    closed: HashSet<GameId>,
    /// With the number of the last event.
    opened: Vec<(GameId, u32)>,
}

impl Log {
    /// `events` are in order of game and number. Nothing of the games that have `ended` is left unfiled.
    pub(super) fn plan(&self, events: Vec<EventRow>, ended: HashSet<GameId>, now: Instant) -> Plan {
        // Only a few, so that games that began together do not hold up one commit.
        let due =
            self.flushes.iter().take(4 + events.len() / 8).take_while(|flush| flush.due <= now);
        let mut plan = Plan { logged_from: self.next_place, ..Plan::default() };
        plan.flushes_due = due.clone().count();
        plan.closed = due.map(|flush| flush.game).chain(ended.iter().copied()).collect();
        for rows in events.chunk_by(|one, other| one.game == other.game) {
            let (game, last) = (rows[0].game, rows[rows.len() - 1].number);
            if !plan.closed.contains(&game) && self.follow_on(rows) {
                plan.logged.extend_from_slice(rows);
            } else {
                plan.filed.extend_from_slice(rows);
                plan.closed.insert(game);
                plan.opened.extend((!ended.contains(&game)).then_some((game, last)));
            }
        }
        plan.filed.extend(plan.closed.iter().flat_map(|&game| self.unfiled(game)).cloned());
        plan.filed.sort_unstable_by_key(|row| (row.game, row.number));
        let needed = self.flushes.get(plan.flushes_due).map_or(self.next_place, |it| it.from_place);
        plan.trim_before = (needed - self.first_place >= ROWS_A_TRIM).then_some(needed);
        plan
    }

    fn follow_on(&self, rows: &[EventRow]) -> bool {
        self.tails.get(&rows[0].game).is_some_and(|tail| {
            rows.iter().zip(tail.last + 1..).all(|(row, expected)| row.number == expected)
        })
    }

    /// Takes note of a plan that has been committed.
    pub(super) fn apply(&mut self, plan: Plan, now: Instant) {
        self.flushes.drain(..plan.flushes_due);
        self.first_place = plan.trim_before.unwrap_or(self.first_place);
        self.next_place += plan.logged.len() as i64;
        for game in plan.closed {
            self.tails.remove(&game);
        }
        for row in plan.logged {
            if let Some(tail) = self.tails.get_mut(&row.game) {
                tail.last = row.number;
                tail.unfiled.push(row);
            }
        }
        for (game, last) in plan.opened {
            self.tails.insert(game, Tail { last, unfiled: Vec::new() });
            self.flushes.push_back(PendingFlush {
                game,
                due: now + FLUSH_AFTER,
                from_place: self.next_place,
            });
        }
    }

    pub(super) fn unfiled(&self, game: GameId) -> &[EventRow] {
        self.tails.get(&game).map_or(&[], |tail| &tail.unfiled)
    }
}

impl Plan {
    /// For a database that others write to as well.
    pub fn without_log(events: Vec<EventRow>) -> Self {
        Self { filed: events, ..Self::default() }
    }

    pub async fn write(&self, transaction: &mut AnyConnection) -> Result<()> {
        let filed = |row: &EventRow| cells![row.game, row.number, row.json];
        let filed: Vec<Cells> = self.filed.iter().map(filed).collect();
        bulk::execute(transaction, "INSERT INTO events VALUES", &filed).await?;
        let logged = |(place, row): (i64, &EventRow)| cells![place, row.game, row.number, row.json];
        let logged: Vec<Cells> = (self.logged_from..).zip(&self.logged).map(logged).collect();
        bulk::execute(transaction, "INSERT INTO event_log VALUES", &logged).await?;
        if let Some(place) = self.trim_before {
            query!("DELETE FROM event_log WHERE place < $1", place).run(transaction).await?;
        }
        Ok(())
    }
}

/// Files what the last server left in the log, which a backup may also have brought to PostgreSQL.
pub(crate) async fn recover(transaction: &mut AnyConnection) -> Result<()> {
    let sql =
        "INSERT INTO events SELECT game_id, number, json FROM event_log ORDER BY game_id, number
        ON CONFLICT DO NOTHING; DELETE FROM event_log";
    transaction.execute(sql).await?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    /// The two tables, as the plans' statements would leave them.
    #[derive(Default)]
    struct Tables {
        events: HashSet<(GameId, u32)>,
        log: BTreeMap<i64, (GameId, u32)>,
    }

    impl Tables {
        fn write(&mut self, plan: &Plan) {
            assert!(plan.filed.iter().all(|row| self.events.insert((row.game, row.number))));
            for (place, row) in (plan.logged_from..).zip(&plan.logged) {
                assert_eq!(self.log.insert(place, (row.game, row.number)), None);
            }
            self.log = self.log.split_off(&plan.trim_before.unwrap_or(0));
        }
    }

    fn row(game: usize, number: u32) -> EventRow {
        let game = GameId::parse(&format!("game{game:04}")).unwrap();
        EventRow { game, number, json: String::new() }
    }

    #[test]
    fn every_event_is_always_in_one_table_or_the_other_and_the_log_stays_short() {
        let (mut log, mut tables, start) = (Log::default(), Tables::default(), Instant::now());
        let (mut numbers, mut written, mut logged) = ([0; 60], Vec::new(), 0);
        for second in 0..600 {
            // Each game has its own pace, from a move a second to one a minute.
            let moving = (0..60).filter(|game| second % (game + 1) == 0);
            let next = |game: usize| {
                numbers[game] += 1;
                row(game, numbers[game])
            };
            let events: Vec<_> = moving.map(next).collect();
            let ended = events.iter().filter(|row| row.number == 40).map(|row| row.game).collect();
            written.extend(events.iter().map(|row| (row.game, row.number)));
            let now = start + Duration::from_secs(second as u64);
            let plan = log.plan(events, ended, now);
            tables.write(&plan);
            logged += plan.logged.len();
            log.apply(plan, now);

            let in_log: HashSet<_> = tables.log.values().collect();
            for key in written.iter().filter(|key| !tables.events.contains(key)) {
                assert!(in_log.contains(key), "{key:?} would not survive a crash");
                assert!(log.unfiled(key.0).iter().any(|row| row.number == key.1));
            }
            assert!(tables.log.len() < 2 * ROWS_A_TRIM as usize);
        }
        assert!(2 * logged > written.len());
    }

    #[test]
    fn a_taken_number_meets_its_twin_in_the_table_of_events() {
        let (mut log, now) = (Log::default(), Instant::now());
        for number in 1..=3 {
            log.apply(log.plan(vec![row(0, number)], HashSet::new(), now), now);
        }
        let plan = log.plan(vec![row(0, 3)], HashSet::new(), now);
        assert_eq!((plan.filed, plan.logged), (vec![row(0, 2), row(0, 3), row(0, 3)], vec![]));
    }
}
