//! Every limit that a user can meet. `docs/server.md` lists them.

use std::hash::Hash;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use tabiya_i18n::Message;
use tabiya_store::{Room, UserId};

use crate::Result;
use crate::protocol::{Problem, ProblemKind};

pub const BODY_BYTES: usize = 32 * 1024;
pub const SOCKET_MESSAGE_BYTES: usize = 2 * 1024;
/// For a request's head, for its body, and for a socket to take what is sent to it.
pub const TRANSFER_TIME: Duration = Duration::from_secs(15);
/// A connection is closed if the other host takes this long to confirm what it is sent.
#[cfg(target_os = "linux")]
pub const UNACKNOWLEDGED_TIME: Duration = Duration::from_secs(20);
/// Messages that a reader may fall behind by before it is dropped.
pub const BACKLOG: usize = 64;

/// Not counting those that have become WebSockets. Loopback and trusted proxies are exempt.
pub const CONNECTIONS_AN_ADDRESS: usize = 1024;
pub const SOCKETS: usize = 50_000;
pub const SOCKETS_A_USER: usize = 32;
pub const ANONYMOUS_SOCKETS_AN_ADDRESS: usize = 256;

pub const ACTIVE_GAMES: usize = 25_000;
pub const OPEN_GAMES_A_USER: usize = 50;
pub const OPEN_CHALLENGES_A_USER: u32 = 20;
pub const SEEKS: usize = 1000;
pub const SPECTATORS_A_GAME: usize = 1000;
/// Past this many events a game takes moves, but no more offers or takebacks.
pub const EVENTS_A_GAME: usize = 5000;
pub const CHAT_CHARACTERS: usize = 200;
pub const CHAT_LINES_A_GAME: u32 = 200;

pub const API_TOKENS_A_USER: usize = 20;
/// Names or tokens in one request to the public API.
pub const API_LIST: usize = 100;
/// Games or users in one of its exports by id.
pub const API_EXPORT_LIST: usize = 300;
/// The body that brings it one game.
pub const API_IMPORT_BYTES: usize = 256 * 1024;
pub const BULK_PAIRINGS_A_USER: u32 = 20;
pub const VALUES_A_USER: u32 = 64;
pub const VALUE_CHARACTERS_A_USER: u32 = 64_000;

/// Reviews that somebody has opened and is waiting for.
pub const AWAITED_REVIEWS: Room = Room { a_user: 3, in_all: 200 };
/// Reviews of imported games, which are done when nobody waits.
pub const BACKLOG_REVIEWS: Room = Room { a_user: 100, in_all: 5000 };
/// Days without a visit after which a guest loses their places in either lane.
pub const QUEUED_GUEST_DAYS: u32 = 2;
pub const REVIEWED_PLIES: usize = 600;
pub const REVIEWS_A_USER: u32 = 10_000;
/// An import adds no game to a user who has this many, which leaves room for those played here.
pub const IMPORTS_A_USER: u32 = 2000;

pub const OPEN_TOURNAMENTS_A_USER: usize = 50;
/// Past this many, only the server adds to a tournament.
pub const EVENTS_A_TOURNAMENT: u32 = 200_000;

pub const CLASSES_A_TEACHER: usize = 200;
pub const PUPILS_A_CLASS: usize = 500;
/// Of a class, a pupil's real name, and a title of homework.
pub const NAME_CHARACTERS: usize = 80;
pub const HOMEWORK_A_CLASS: usize = 500;
pub const TASKS_A_HOMEWORK: usize = 20;
pub const POSITIONS_A_TASK: usize = 100;
/// Those that a pupil must find in one position.
pub const HOMEWORK_MOVES: usize = 100;
/// Of all the comments on one position.
pub const HOMEWORK_CHARACTERS: usize = 20_000;

/// With the practice boards.
pub const STUDIES_A_USER: u32 = 10_000;
pub const STUDY_MEGABYTES_A_USER: usize = 32;
pub const CHAPTERS_A_STUDY: usize = 500;
pub const SHARES_A_STUDY: usize = 200;
pub const REPERTOIRE_PLIES: usize = 50_000;

pub const COLLECTIONS_A_USER: usize = 100;
/// Of a user's collections, and of their files that wait to be added. The host's reference collections have no limit.
pub const LIBRARY_MEGABYTES_A_USER: u64 = 256;
pub const LIBRARY_MEGABYTES_A_GUEST: u64 = 32;
/// The library has the latest so many of a player's games here, and of the whole site's.
pub const LIBRARY_PLAYED_GAMES: u32 = 20_000;

/// Of each kind of heavy work. Past this, whoever has most jobs waiting loses their newest.
pub const WAITING_JOBS: usize = 256;
/// However many people wait at one address, against other addresses they count as this many.
pub const SHARES_AN_ADDRESS: usize = 4;
pub const FILES_AT_ONCE: usize = 4;

/// Days without use. It is also the longest that browsers keep a cookie.
pub const SESSION_DAYS: u32 = 400;
/// Days without a visit, which outlast the summer holidays.
pub const GUEST_DAYS: u32 = 120;
pub const CHALLENGE_LIFE: Duration = Duration::from_secs(24 * 3600);

/// Whom a limit counts against. A whole class may share an address, so a known user counts alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Party {
    User(UserId),
    Address(IpAddr),
}

impl From<UserId> for Party {
    fn from(user: UserId) -> Self {
        Self::User(user)
    }
}

pub struct Rates {
    /// By route too, unless the party is a user.
    requests: Rate<(Party, Option<String>)>,
    pub new_users: Rate<IpAddr>,
    pub passwords: Rate<IpAddr>,
    pub new_games: Rate<UserId>,
    pub chat: Rate<UserId>,
    pub exports: Rate<Party>,
    pub imports: Rate<UserId>,
}

impl Rates {
    pub fn new() -> Self {
        Self {
            requests: Rate::new(600, 6000, msg!("rate-requests")),
            new_users: Rate::new(300, 60, msg!("rate-new-users")),
            passwords: Rate::new(200, 120, msg!("rate-passwords")),
            new_games: Rate::new(100, 60, msg!("rate-new-games")),
            chat: Rate::new(10, 30, msg!("rate-chat")),
            exports: Rate::new(20, 10, msg!("rate-exports")),
            imports: Rate::new(20, 10, msg!("rate-imports")),
        }
    }

    /// Visitors at one address cannot be told apart, so a flood of one route must leave them the others, to sign in by.
    pub fn check_request(&self, party: Party, route: Option<&str>) -> Result<()> {
        let route = route.filter(|_| matches!(party, Party::Address(_)));
        self.requests.check(&(party, route.map(str::to_owned)))
    }

    /// Forgets whoever has been quiet.
    pub fn prune(&self) {
        self.requests.prune();
        self.new_users.prune();
        self.passwords.prune();
        self.new_games.prune();
        self.chat.prune();
        self.exports.prune();
        self.imports.prune();
    }
}

pub struct Rate<K: Clone + Eq + Hash> {
    limiter: DefaultKeyedRateLimiter<K>,
    refusal: Message,
}

impl<K: Clone + Eq + Hash> Rate<K> {
    fn new(at_once: u32, a_minute: u32, refusal: Message) -> Self {
        Self { limiter: RateLimiter::keyed(quota(at_once, a_minute)), refusal }
    }

    pub fn check(&self, key: &K) -> Result<()> {
        self.limiter
            .check_key(key)
            .map_err(|_| Problem::new(ProblemKind::TooMany, self.refusal.clone()))
    }

    fn prune(&self) {
        self.limiter.retain_recent();
        self.limiter.shrink_to_fit();
    }
}

/// The rate of messages on one socket.
pub fn socket_rate() -> DefaultDirectRateLimiter {
    RateLimiter::direct(quota(200, 3000))
}

fn quota(at_once: u32, a_minute: u32) -> Quota {
    let positive = |count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN);
    Quota::per_minute(positive(a_minute)).allow_burst(positive(at_once))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_visitors_flood_leaves_the_address_its_other_routes() {
        let (rates, visitors) = (Rates::new(), Party::Address([192, 0, 2, 1].into()));
        while rates.check_request(visitors, Some("/app/practice/evaluation")).is_ok() {}
        assert!((0..300).all(|_| rates.check_request(visitors, Some("/app/guest")).is_ok()));
    }
}
