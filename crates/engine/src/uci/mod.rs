//! The UCI adapter.
//!
//! The calling thread reads commands and stays responsive. All that needs the engine goes, in order,
//! to a worker thread, so every `go` gets exactly one `bestmove`, for the position it was given in.

mod command;
mod options;
mod output;
mod worker;

use std::io::{self, BufRead, Read, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, Thread};

use tabiya_rules::{Position, Record, Variant};

use crate::engine::STACK_BYTES;
use command::{Command, Go, Problem};
use options::Setting;
use output::Output;
use worker::{Job, Ticket, Worker};

/// Far more than the longest possible game needs.
const LONGEST_LINE: u64 = 1 << 20;

/// Answers the commands of `input` until `quit` or its end.
pub fn serve(mut input: impl BufRead, output: impl Write + Send + 'static) -> io::Result<()> {
    let output = &Output::new(output);
    let (jobs, queue) = mpsc::channel();
    thread::scope(|scope| {
        let builder = thread::Builder::new().stack_size(STACK_BYTES);
        let worker = builder.spawn_scoped(scope, || Worker::new(output).run(queue))?;
        let mut session = Session {
            output,
            jobs,
            worker: worker.thread().clone(),
            searches: Vec::new(),
            variant: Variant::Standard,
            record: Some(Record::new(Position::start())),
        };
        let result = session.read_all(&mut input);
        session.stop_searches(Ticket::is_open_ended);
        result
    })
}

struct Session<'a> {
    output: &'a Output,
    jobs: Sender<Job>,
    worker: Thread,
    /// Every search that may not have answered yet.
    searches: Vec<Arc<Ticket>>,
    variant: Variant,
    /// `None` after a bad `position`: a move for the board before it could lose a game.
    record: Option<Record>,
}

impl Session<'_> {
    fn read_all(&mut self, input: &mut impl BufRead) -> io::Result<()> {
        let mut line = Vec::new();
        while input.take(LONGEST_LINE).read_until(b'\n', &mut line)? > 0 {
            let command = if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
                self.record.take_if(|_| line.trim_ascii_start().starts_with(b"position"));
                Err(Problem::TooLong)
            } else {
                let position =
                    self.record.as_ref().map_or_else(Position::start, |it| *it.position());
                Command::parse(&String::from_utf8_lossy(&line), self.variant, &position)
            };
            self.searches.retain(|search| !search.is_answered());
            match command {
                Ok(Some(Command::Quit)) => {
                    self.stop_searches(|_| true);
                    break;
                }
                Ok(Some(command)) => self.obey(command),
                Ok(None) => {}
                Err(problem) => self.output.problem(&problem),
            }
            line.clear();
        }
        Ok(())
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Uci => self.output.line(&options::introduction()),
            Command::IsReady if self.searches.is_empty() => self.queue(Job::SayReady),
            Command::IsReady => self.output.line("readyok"),
            Command::Set(Setting::Variant(variant)) => self.variant = variant,
            Command::Set(setting) => self.queue(Job::Set(setting)),
            Command::Position(record) => {
                self.record = record.map(|it| *it).inspect_err(|it| self.output.problem(it)).ok();
            }
            Command::NewGame => {
                self.stop_searches(Ticket::is_open_ended);
                self.queue(Job::Set(Setting::ClearHash));
            }
            Command::Go(go) => self.go(*go),
            Command::Stop | Command::Quit => self.stop_searches(|_| true),
            Command::PonderHit => {
                self.searches.iter().for_each(|search| search.stop.set_pondering(false));
                self.worker.unpark();
            }
            Command::Bench(depth) => self.queue(Job::Bench(depth)),
        }
    }

    fn go(&mut self, go: Go) {
        go.problems.iter().for_each(|problem| self.output.problem(problem));
        self.stop_searches(Ticket::is_open_ended);
        let ticket = Arc::new(Ticket::new(&go));
        self.searches.push(Arc::clone(&ticket));
        self.queue(Job::Search(Box::new((self.record.clone(), go.limits)), ticket));
    }

    fn stop_searches(&self, which: impl Fn(&Ticket) -> bool) {
        self.searches.iter().filter(|search| which(search)).for_each(|search| search.stop.stop());
        self.worker.unpark();
    }

    fn queue(&self, job: Job) {
        // The worker outlives the session, so this cannot fail.
        let _ = self.jobs.send(job);
    }
}
