//! Slows the guessing of passwords and of pupils' codes without slowing a class that shares an address.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Mutex;
use std::time::Duration;

use tabiya_store::UserId;
use tokio::time::Instant;

use crate::{Result, lock};

const FREE_FROM_ONE_ADDRESS: u32 = 5;
/// Higher, so that one stranger cannot lock the owner out.
const FREE_FROM_ANYWHERE: u32 = 50;
const FIRST_WAIT: Duration = Duration::from_secs(5);
const LONGEST_WAIT: Duration = Duration::from_secs(300);
const MEMORY: Duration = Duration::from_secs(3600);
/// Room for the slips of a whole school, and for its right codes while they are being checked.
const FREE_CODES: u32 = 300;
const WAIT_A_CODE: Duration = Duration::from_secs(6);

#[derive(Default)]
pub struct Guesses {
    tallies: Mutex<HashMap<(UserId, Option<IpAddr>), Tally>>,
    /// When each address will have waited off its wrong codes.
    codes: Mutex<HashMap<IpAddr, Instant>>,
}

#[derive(Clone, Copy)]
struct Tally {
    tries: u32,
    next_at: Instant,
}

impl Guesses {
    /// Counts a try before it is checked, so that many at once gain nothing.
    pub fn count(&self, user: UserId, address: IpAddr, now: Instant) -> Result<()> {
        let mut tallies = lock(&self.tallies);
        let keys =
            [((user, Some(address)), FREE_FROM_ONE_ADDRESS), ((user, None), FREE_FROM_ANYWHERE)];
        let next_at =
            keys.iter().filter_map(|(key, _)| tallies.get(key)).map(|tally| tally.next_at).max();
        if let Some(next_at) = next_at.filter(|&next_at| next_at > now) {
            let seconds = (next_at - now).as_secs_f64().ceil();
            return Err(problem!(TooMany, "account-guessing", seconds));
        }
        for (key, free) in keys {
            let tries = tallies.get(&key).map_or(1, |tally| tally.tries + 1);
            let wait = tries
                .checked_sub(free)
                .map_or(Duration::ZERO, |over| FIRST_WAIT * 2u32.pow(over.min(10)));
            tallies.insert(key, Tally { tries, next_at: now + wait.min(LONGEST_WAIT) });
            // An address that is already slowed adds nothing to the count from anywhere.
            if tries > free {
                break;
            }
        }
        Ok(())
    }

    /// Forgets the tries from one address, or from all.
    pub fn forgive(&self, user: UserId, address: Option<IpAddr>) {
        let kept = |from: Option<IpAddr>| {
            from.zip(address).is_some_and(|(from, forgiven)| from != forgiven)
        };
        lock(&self.tallies).retain(|&(guessed, from), _| guessed != user || kept(from));
    }

    /// A code without a name may be any pupil's, so it counts against the address until it proves right.
    pub fn count_code(&self, address: IpAddr, now: Instant) -> Result<()> {
        let mut codes = lock(&self.codes);
        let clear_at = codes.get(&address).map_or(now, |&at| at.max(now)) + WAIT_A_CODE;
        require!(clear_at - now <= WAIT_A_CODE * FREE_CODES, TooMany, "class-guessing-codes");
        codes.insert(address, clear_at);
        Ok(())
    }

    pub fn forgive_code(&self, address: IpAddr) {
        lock(&self.codes).entry(address).and_modify(|clear_at| *clear_at -= WAIT_A_CODE);
    }

    pub fn prune(&self) {
        lock(&self.codes).retain(|_, clear_at| clear_at.elapsed().is_zero());
        lock(&self.tallies).retain(|_, tally| tally.next_at.elapsed() < MEMORY);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_wrong_codes_count_against_an_address() {
        let (guesses, start) = (Guesses::default(), Instant::now());
        let (school, home) = (IpAddr::from([127, 0, 0, 2]), IpAddr::from([127, 0, 0, 3]));
        for _ in 0..1000 {
            guesses.count_code(school, start).unwrap();
            guesses.forgive_code(school);
        }
        let tries = |at| (0..1000).filter(|_| guesses.count_code(school, at).is_ok()).count();
        assert_eq!([tries(start), tries(start + Duration::from_secs(60))], [300, 10]);
        assert!(guesses.count_code(home, start).is_ok());
    }

    #[test]
    fn guessing_gets_few_tries_and_locks_out_nobody_else() {
        let (guesses, start) = (Guesses::default(), Instant::now());
        let (stranger, owner) = (IpAddr::from([127, 0, 0, 2]), IpAddr::from([127, 0, 0, 3]));
        let at = |second| start + Duration::from_secs(second);
        assert_eq!(
            (0..3600)
                .filter(|&second| guesses.count(UserId(1), stranger, at(second)).is_ok())
                .count(),
            21
        );
        (3600..=86_400).for_each(|second| drop(guesses.count(UserId(1), stranger, at(second))));
        assert!(guesses.count(UserId(1), owner, at(86_400)).is_ok());
        assert!(guesses.count(UserId(2), stranger, at(3600)).is_ok());
    }
}
