use tabiya_store::Color::{Black, White};
use tabiya_store::{EventKind, GameId, Person, Policy, Source, Terms, UserId, Variant};

use super::ClockInput::*;
use super::*;

const SECOND: Duration = Duration::from_secs(1);

/// A game from the lobby between two accounts, and its clock. Times are seconds from its start.
struct Timed {
    record: GameRecord,
    play: Play,
    clock: TurnClock,
    start: Instant,
}

impl Timed {
    /// At 3+0, after `moves` that took no time. A flag waits 2 s for a move that may be on its way.
    fn after(moves: &str) -> Self {
        let mut terms = Terms {
            variant: Variant::Standard,
            fen: None,
            clock: Some("3+0".into()),
            speed: Speed::Blitz,
            rated: false,
            seats: ByColor::default(),
            source: Source::Lobby,
            policy: Policy::default(),
            computer_options: Default::default(),
        };
        terms.policy = terms.usual_policy();
        let person = |color| Person { id: UserId(color as i64), name: String::new(), guest: false };
        let record = GameRecord {
            departed: ByColor::default(),
            id: GameId::parse("abcdefgh").unwrap(),
            people: ByColor::from_fn(|color| Some(person(color))),
            terms,
            created_at: 0,
            summary: None,
        };
        let moves = moves.split_whitespace().map(|uci| EventKind::Move { uci: uci.into(), ms: 0 });
        let play = Play::fold(&record, moves.map(Into::into).collect()).unwrap();
        let start = Instant::now();
        Self { clock: TurnClock::new(&play, start), record, play, start }
    }

    fn opened() -> Self {
        Self::after("e2e4 e7e5")
    }

    fn at(&self, seconds: u32) -> Instant {
        self.start + seconds * SECOND
    }

    fn apply(&mut self, seconds: u32, input: ClockInput) {
        self.clock.apply(input, self.at(seconds));
    }

    fn spent(&self, seconds: u32) -> u64 {
        self.clock.spent(self.at(seconds)).as_secs()
    }

    fn deadline(&self) -> Option<u64> {
        self.clock.deadline(&self.record, &self.play).map(|at| (at - self.start).as_secs())
    }

    fn gone_at(&self, color: Color, since: u32) -> Option<u64> {
        let at = self.clock.gone_at(color, self.at(since), &self.record, &self.play);
        at.map(|at| (at - self.start).as_secs())
    }
}

fn pause(counted: u32, length: u32) -> ClockInput {
    ServerPaused(Downtime { counted: counted * SECOND, length: length * SECOND })
}

#[test]
fn a_stopped_process_costs_no_time_and_brings_no_flag_abort_or_claim() {
    let mut game = Timed::opened();
    assert_eq!((game.deadline(), game.gone_at(Black, 0)), (Some(182), Some(40)));
    game.apply(1030, pause(1000, 1000));
    assert_eq!([1030, 1050, 1051].map(|now| game.spent(now)), [30, 30, 31]);
    assert_eq!((game.deadline(), game.gone_at(Black, 0)), (Some(1202), Some(1090)));

    let mut unopened = Timed::after("");
    unopened.apply(1005, pause(1000, 1000));
    assert_eq!(unopened.deadline(), Some(1045));
}

#[test]
fn after_a_sleep_that_no_timer_saw_each_clock_waits_until_its_player_is_back() {
    let mut game = Timed::opened();
    game.apply(30, pause(0, 3600));
    game.apply(34, PlayerReturned(White));
    assert_eq!(game.spent(35), 31);
    game.apply(35, TurnBegan { mover: Black, at: game.at(35) });
    assert_eq!(game.spent(40), 0);
    game.apply(40, PlayerReturned(Black));
    assert_eq!(game.spent(43), 3);
}

#[test]
fn a_short_pause_holds_the_clock_briefly_and_shortens_no_other_wait() {
    let mut game = Timed::opened();
    game.apply(12, pause(2, 2));
    assert_eq!([14, 15].map(|now| game.spent(now)), [10, 11]);
    game.apply(15, WriteFailed { at: game.at(15) });
    game.apply(18, pause(2, 2));
    assert_eq!([35, 36].map(|now| game.spent(now)), [11, 12]);
}

#[test]
fn a_turn_that_began_at_another_server_during_a_pause_starts_when_its_player_is_back() {
    let mut game = Timed::opened();
    game.apply(14, pause(4, 4));
    game.apply(15, PlayerReturned(Black));
    game.apply(15, TurnBegan { mover: Black, at: game.at(11) });
    assert_eq!(game.spent(16), 1);
}

#[test]
fn a_restart_or_a_lost_server_gives_time_to_reconnect() {
    let mut game = Timed::opened();
    game.apply(0, Restarted);
    assert_eq!((game.spent(20), game.spent(25), game.gone_at(White, 0)), (0, 5, Some(60)));
    game.apply(30, PlayerCutOff { color: Black, since: game.at(25) });
    assert_eq!((game.spent(30), game.gone_at(Black, 30)), (10, Some(90)));
    game.apply(30, PlayerCutOff { color: White, since: game.at(25) });
    assert_eq!(game.spent(50), 5);
}

#[test]
fn without_the_database_the_clock_stands_as_at_the_last_contact() {
    let mut game = Timed::opened();
    let since = game.at(10);
    game.apply(15, DatabaseLost { since });
    game.apply(16, PlayerReturned(White));
    assert_eq!(game.spent(30), 10);
    game.apply(100, DatabaseBack { since });
    assert_eq!([120, 121].map(|now| game.spent(now)), [10, 11]);
}

#[test]
fn a_server_that_knows_the_turn_beats_one_that_guesses_and_then_the_movers_has_the_say() {
    let adopts = |guessing: bool, guessed, has_mover| {
        let mut game = Timed::opened();
        guessing.then(|| game.apply(0, Guessed));
        let reading = Reading { spent: 60 * SECOND, held: Duration::ZERO, guessed };
        game.apply(2, PeerReported { reading, at: game.at(1), has_mover });
        game.spent(2) == 61
    };
    assert!(adopts(true, false, false) && !adopts(false, true, true));
    for both in [false, true] {
        assert!(adopts(both, both, true) && !adopts(both, both, false));
    }
}

#[test]
fn each_first_move_has_the_time_that_the_policy_gives() {
    let mut game = Timed::after("e2e4");
    assert_eq!((game.deadline(), game.gone_at(Black, 0)), (Some(25), None));
    game.record.terms.policy.no_show = NoShow::Forfeit { seconds: 600 };
    assert_eq!(game.deadline(), Some(600));
    game.record.terms.policy.no_show = NoShow::Wait;
    assert_eq!(game.deadline(), None);
    game.play.had_takeback = true;
    assert_eq!(game.deadline(), Some(25));
}

#[test]
fn a_guest_or_a_player_who_is_losing_may_stay_away_less_long() {
    let mut game = Timed::after("e2e4 e7e5 d1h5 g8f6 a2a3 f6h5");
    assert_eq!([White, Black].map(|color| game.gone_at(color, 100)), [Some(113), Some(140)]);
    for color in Color::ALL {
        game.record.people[color].as_mut().unwrap().guest = true;
    }
    assert_eq!([White, Black].map(|color| game.gone_at(color, 100)), [Some(110), Some(120)]);
}

#[test]
fn a_paused_game_has_no_deadline_and_goes_on_from_where_its_turn_stood() {
    let mut timed = Timed::opened();
    for (second, event) in [(50, EventKind::Paused { ms: 50_000 }), (1000, EventKind::Resumed)] {
        timed.play.advance(event.into()).unwrap();
        timed.apply(second, TurnBegan { mover: White, at: timed.at(second) });
        timed.apply(second, Carried(timed.play.pause));
        if timed.play.pause.is_on {
            assert_eq!(
                (timed.spent(999), timed.deadline(), timed.gone_at(Black, 60)),
                (50, None, None)
            );
            assert_eq!(
                TurnClock::new(&timed.play, timed.at(500)).spent(timed.at(999)),
                50 * SECOND
            );
        }
    }
    assert_eq!((timed.spent(1010), timed.deadline()), (60, Some(1132)));
    assert_eq!(timed.gone_at(Black, 60), Some(1040));
}
