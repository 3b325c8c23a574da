use std::sync::mpsc;

use futures_util::FutureExt;
use tabiya_engine::Limits;
use tabiya_rules::{Position, Record};

use super::queue::{JobId, Queue};
use super::*;
use crate::platform::limits::WAITING_JOBS;

const SCHOOL: u8 = 1;
const ELSEWHERE: u8 = 2;
const JOB: Duration = Duration::from_millis(50);

fn user(work: Work, host: u8, id: i64) -> Job {
    Job { party: Party::User(UserId(id)), ..visitor(work, host) }
}

fn visitor(work: Work, host: u8) -> Job {
    let address = IpAddr::from([192, 0, 2, host]);
    Job { work, address: Some(address), party: Party::Address(address) }
}

/// Two cores on which every job takes [`JOB`], in made-up time.
struct Machine {
    queue: Queue,
    now: Instant,
    jobs: HashMap<JobId, Job>,
}

impl Machine {
    fn with(jobs: impl IntoIterator<Item = Job>) -> Self {
        let now = Instant::now();
        let queue = Queue::new(Lane::Searches.slots(2), now);
        let mut machine = Self { queue, now, jobs: HashMap::new() };
        jobs.into_iter().for_each(|job| machine.add(job));
        machine
    }

    fn add(&mut self, job: Job) {
        self.jobs.insert(self.queue.add(job), job);
    }

    /// The jobs that run in so many rounds. Those that are `endless` are asked for again at once.
    fn run(&mut self, rounds: usize, endless: impl Fn(&Job) -> bool) -> Vec<Job> {
        let mut done = Vec::new();
        for _ in 0..rounds {
            let started: Vec<_> = std::iter::from_fn(|| self.queue.start_next(self.now)).collect();
            self.now += JOB;
            for id in started {
                self.queue.remove(id, self.now);
                let job = self.jobs.remove(&id).unwrap();
                done.push(job);
                if endless(&job) {
                    self.add(job);
                }
            }
        }
        done
    }

    /// The percentage of the machine that the `chosen` get while everybody keeps asking.
    fn share(mut self, chosen: impl Fn(&Job) -> bool) -> usize {
        self.run(200, |_| true).into_iter().filter(chosen).count() / 4
    }
}

#[test]
fn a_class_is_served_within_a_second_whatever_the_flood() {
    let anonymous = |work, host| vec![visitor(work, host); 48];
    let minted = |work, host| (100..400).map(|id| user(work, host, id)).collect();
    for flood in [
        anonymous(Work::Analysis, SCHOOL),
        anonymous(Work::Advice, SCHOOL),
        anonymous(Work::Analysis, ELSEWHERE),
        minted(Work::Analysis, SCHOOL),
    ] {
        let is_pupil = |job: &Job| matches!(job.party, Party::User(UserId(0..30)));
        let mut machine = Machine::with(flood);
        machine.run(100, |_| true);
        (0..30).for_each(|id| machine.add(user(Work::Advice, SCHOOL, id)));
        let done = machine.run(20, |job| !is_pupil(job));
        assert_eq!(done.into_iter().filter(is_pupil).count(), 30);
    }
}

#[test]
fn more_requests_gain_nothing_and_more_guests_little() {
    let ada = user(Work::Analysis, SCHOOL, 1);
    let beside =
        |flood: Vec<Job>| Machine::with(flood.into_iter().chain([ada; 2])).share(|&job| job == ada);
    for host in [SCHOOL, ELSEWHERE] {
        let share = beside(vec![visitor(Work::Analysis, host); 48]);
        assert!((48..=52).contains(&share), "{share}");
    }
    let share = beside((100..300).map(|id| user(Work::Analysis, ELSEWHERE, id)).collect());
    assert!((18..=22).contains(&share), "{share}");
}

#[test]
fn no_kind_of_work_starves() {
    let jobs = [Work::Computer, Work::Backlog].map(|work| [user(work, SCHOOL, work as i64); 2]);
    let share = Machine::with(jobs.concat()).share(|job| job.work == Work::Backlog);
    assert!((4..=8).contains(&share), "{share}");
}

#[test]
fn others_count_once_in_a_crowd_and_ones_own_jobs_all() {
    let (flood, ada) = (visitor(Work::Analysis, SCHOOL), user(Work::Advice, SCHOOL, 1));
    let minted = (100..200).map(|id| user(Work::Analysis, ELSEWHERE, id));
    let machine = Machine::with(minted.chain([flood; 48]).chain([user(Work::Backlog, SCHOOL, 2)]));
    assert_eq!([ada, flood].map(|job| machine.queue.crowd(job)), [1 + 4, 48 + 4]);
}

#[tokio::test]
async fn a_full_queue_refuses_whoever_has_most_in_it() {
    let (scheduler, flooder) = (Scheduler::new(1), visitor(Work::Analysis, SCHOOL));
    let lane = scheduler.lane(Work::Analysis);
    let running = lane.enter(flooder).wait().await.unwrap();
    let mut flood: Vec<_> = (0..WAITING_JOBS).map(|_| lane.enter(flooder)).collect();
    let is_refused =
        |result: Result<Slot>| result.is_err_and(|it| it.message.to_string().contains("too busy"));
    assert!(is_refused(lane.enter(flooder).wait().await));

    let ada = lane.enter(user(Work::Analysis, SCHOOL, 1));
    assert!(is_refused(flood.pop().unwrap().wait().await));
    drop(running);
    assert!(ada.wait().now_or_never().unwrap().is_ok());
}

#[tokio::test]
async fn one_person_cannot_hold_every_slot_for_files() {
    let scheduler = Scheduler::new(2);
    let take = |id| scheduler.slot(Work::Upload, UserId(id)).now_or_never();
    let slots = [1, 1, 1, 2].map(take);
    assert_eq!(slots.each_ref().map(Option::is_some), [true, true, false, true]);
}

#[tokio::test]
async fn a_dropped_job_is_stopped() {
    let scheduler = Scheduler::new(1);
    let endless = scheduler.run(Work::Advice, UserId(1), |turn| {
        while !turn.stop.is_stopped() {
            std::thread::sleep(Duration::from_millis(1));
        }
    });
    assert!(endless.now_or_never().is_none());
    assert_eq!(scheduler.run(Work::Advice, UserId(2), |_| 7).await.unwrap(), 7);
}

#[tokio::test]
async fn a_search_without_end_gives_its_answer_once_somebody_waits() {
    let scheduler = Scheduler::new(1);
    let endless = scheduler.run(Work::Analysis, UserId(1), |turn| {
        turn.search(&Record::new(Position::start()), &Limits::default())
    });
    let (analysis, other) = tokio::join!(endless, scheduler.run(Work::Advice, UserId(2), |_| 7));
    assert!(analysis.unwrap().depth > 4 && other.is_ok());
}

#[tokio::test]
async fn a_long_job_lets_others_in_between_its_searches() {
    let scheduler = Scheduler::new(1);
    let ((began, has_begun), (served, is_served)) = (oneshot::channel(), mpsc::channel());
    let review = scheduler.run_long(Work::Review, UserId(1), move |budget| {
        let mut wait_for_turn = budget.turns.unwrap()();
        wait_for_turn();
        began.send(()).unwrap();
        while is_served.recv_timeout(Duration::from_millis(1)).is_err() {
            wait_for_turn();
        }
    });
    let advice = async {
        has_begun.await.unwrap();
        scheduler.run(Work::Advice, UserId(2), move |_| served.send(())).await
    };
    assert!(matches!(tokio::join!(review, advice), (Ok(()), Ok(Ok(())))));
}

#[test]
fn the_coach_thinks_less_the_more_people_wait_and_the_longer() {
    let haste = |crowd, millis| Turn::new(crowd, Duration::from_millis(millis)).budget().haste;
    assert_eq!([haste(0, 0), haste(1, 0), haste(0, 160), haste(30, 0)], [1, 2, 4, 10]);
}
