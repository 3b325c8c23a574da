//! One person's view of a table: what they look at, what they type, and what they are told.

mod command;
mod moves;
mod view;

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use tabiya_pgn::Encoding;
use tabiya_rules::{Bitboard, Color, Move};

pub use command::{command_word, help};

use super::local::{ClockChoice, Plan};
use super::saving::Catalog;
use super::table::{Action, Ending, News, Notice, Phase, Question, Table, Tone};
use super::text::numbered_move;
use crate::language::{describe, read_move, word};
use command::Command;

pub struct Session {
    table: Box<dyn Table>,
    /// The half-moves before the position shown, while that is not the current one.
    viewing: Option<usize>,
    /// The side at the bottom of the board.
    pub bottom: Color,
    pub marks: Marks,
    /// That of the files to `load`, if the player has named it.
    pub encoding: Option<Encoding>,
    /// Moves given ahead of their turn.
    queued: VecDeque<String>,
    notices: Vec<Notice>,
    told_moves: Vec<Move>,
    told_phase: Phase,
}

/// Squares that the last answer was about.
#[derive(Clone, Copy, Default)]
pub struct Marks {
    /// A piece whose moves are listed or suggested.
    pub origin: Bitboard,
    pub targets: Bitboard,
    /// What made a move illegal.
    pub blamed: Bitboard,
}

/// What a command asks of the front end.
pub enum Request {
    Help,
    Board,
    /// Start a game with these settings, or let the player change them first.
    SetUp(Plan),
    /// Let the player choose one of these games.
    Choose(Catalog),
    Quit,
}

impl Session {
    pub fn new(table: impl Table + 'static) -> Session {
        let mut session = Session {
            table: Box::new(table),
            viewing: None,
            bottom: Color::White,
            marks: Marks::default(),
            encoding: None,
            queued: VecDeque::new(),
            notices: Vec::new(),
            told_moves: Vec::new(),
            told_phase: Phase::Playing,
        };
        session.sit_down(session.table.game().plies());
        session
    }

    pub fn table(&self) -> &dyn Table {
        &*self.table
    }

    /// Obeys one line: a command or a move.
    pub fn enter(&mut self, line: &str) -> Option<Request> {
        self.marks = Marks::default();
        let result = match Command::parse(line.trim()) {
            Ok(Some(command)) => self.obey(command),
            Ok(None) => {
                self.queue_moves(line);
                Ok(None)
            }
            Err(error) => Err(error),
        };
        self.or_refuse(result).flatten()
    }

    /// Asks the table, and tells the player if it refuses.
    pub fn act(&mut self, action: Action) -> bool {
        let result = self.table.act(action);
        self.or_refuse(result).is_some()
    }

    /// Catches up with the table, and returns what there is to tell.
    pub fn poll(&mut self) -> Vec<Notice> {
        self.hear_table();
        while self.play_queued() {
            self.hear_table();
        }
        std::mem::take(&mut self.notices)
    }

    pub fn leave(&mut self) -> Result<Option<String>> {
        self.table.leave()
    }

    /// Whose turn it is, or why it is nobody's.
    pub fn status(&self) -> String {
        let position = self.table.game().position();
        let turn = position.turn();
        match self.table.phase() {
            Phase::Over(_) => tr!("terminal-over"),
            Phase::Paused => tr!("terminal-paused"),
            Phase::Waiting(reason) => reason,
            Phase::Playing if !self.table.controls(turn) => tr!("terminal-thinking", turn),
            Phase::Playing if position.is_check() => tr!("terminal-in-check", turn),
            Phase::Playing => tr!("terminal-to-move", turn),
        }
    }

    fn obey(&mut self, command: Command) -> Result<Option<Request>> {
        match command {
            Command::Help => return Ok(Some(Request::Help)),
            Command::Board => return Ok(Some(Request::Board)),
            Command::Quit => return Ok(Some(Request::Quit)),
            Command::New(clock) => return self.set_up(clock),
            Command::Load(file, number) => return self.load(file, number),
            Command::Flip => {
                self.bottom = !self.bottom;
                return Ok(Some(Request::Board));
            }
            Command::Moves(square) => self.list_moves(square),
            Command::Back(plies) => self.step_to(self.shown_plies().saturating_sub(plies)),
            Command::Forward(plies) => self.step_to(self.shown_plies().saturating_add(plies)),
            Command::Goto(number, color) => self.step_to(self.plies_after(number, color)?),
            Command::Here => self.table.act(Action::Rewind(self.shown_plies()))?,
            Command::Fen => self.say(Tone::Plain, self.shown_position().fen()),
            Command::Ask(question) => self.table.act(Action::Ask(question, self.shown_plies()))?,
            Command::WhyNot(text) => {
                let mv = read_move(&self.shown_position(), &text);
                let mv = mv.map_err(|refusal| anyhow!(word(&refusal.message())))?;
                return self.obey(Command::Ask(Question::WhyNot(mv)));
            }
            Command::Table(action) => self.table.act(action)?,
        }
        Ok(None)
    }

    fn plan(&self) -> Result<Plan> {
        self.table.plan().with_context(|| tr!("terminal-no-new-game"))
    }

    fn set_up(&mut self, clock: Option<ClockChoice>) -> Result<Option<Request>> {
        let plan = self.plan()?;
        let Some(ClockChoice(control)) = clock else { return Ok(Some(Request::SetUp(plan))) };
        self.table.act(Action::New(Plan { control, ..plan }))?;
        Ok(None)
    }

    fn load(&mut self, file: Option<PathBuf>, number: Option<usize>) -> Result<Option<Request>> {
        self.plan()?;
        ensure!(file.as_deref() != Some(Path::new("-")), tr!("terminal-input-in-use"));
        let catalog = file
            .map_or_else(Catalog::of_saved_games, |file| Catalog::of_file(&file, self.encoding))?;
        if number.is_none() && catalog.entries().len() > 1 {
            return Ok(Some(Request::Choose(catalog)));
        }
        self.table.act(Action::Load(Box::new(catalog.open(number.unwrap_or(1))?)))?;
        Ok(None)
    }

    fn hear_table(&mut self) {
        for news in self.table.poll() {
            match news {
                News::Notice(notice) => self.notices.push(notice),
                News::Hint(mv) => self.show_hint(mv),
                News::Moved => self.tell_moves(),
                News::Fresh { known_plies } => self.sit_down(known_plies),
            }
        }
        self.tell_phase();
    }

    fn sit_down(&mut self, known_plies: usize) {
        let plays_black = self.table.controls(Color::Black) && !self.table.controls(Color::White);
        self.bottom = if plays_black { Color::Black } else { Color::White };
        (self.viewing, self.marks) = (None, Marks::default());
        self.told_moves =
            self.table.game().record().moves().iter().copied().take(known_plies).collect();
        self.told_phase = Phase::Playing;
    }

    fn tell_moves(&mut self) {
        let record = self.table.game().record();
        if record.moves() == self.told_moves {
            return;
        }
        let known = record.moves().iter().zip(&self.told_moves).take_while(|(a, b)| a == b).count();
        if known < self.told_moves.len() {
            self.viewing = None;
            self.queued.clear();
        }
        let fresh = record.positions().zip(record.moves()).skip(known);
        self.notices.extend(fresh.map(|(at, &mv)| Tone::Event.notice(numbered_move(&at, mv))));
        self.told_moves = record.moves().to_vec();
        self.marks = Marks::default();
    }

    fn tell_phase(&mut self) {
        let phase = self.table.phase();
        if phase == self.told_phase {
            return;
        }
        match &phase {
            Phase::Over(Ending { score, sentence }) => {
                self.say(
                    Tone::Event,
                    format!("{sentence} {}", score.unwrap_or_default()).trim_end(),
                );
            }
            Phase::Waiting(reason) => self.say(Tone::Event, format!("{reason}...")),
            Phase::Playing | Phase::Paused => {}
        }
        self.told_phase = phase;
    }

    pub fn say(&mut self, tone: Tone, text: impl AsRef<str>) {
        self.notices.push(tone.notice(text));
    }

    pub fn or_refuse<T>(&mut self, result: Result<T>) -> Option<T> {
        result.inspect_err(|error| self.say(Tone::Refusal, describe(error))).ok()
    }
}
