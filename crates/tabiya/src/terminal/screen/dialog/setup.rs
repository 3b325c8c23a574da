//! The questions before a game: time, increment, players and start.

use anyhow::{Result, ensure};
use crossterm::event::{KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget, Wrap};
use tabiya_rules::{Color, TimeControl};

use super::{Reply, Theme, Window, row};
use crate::language::{describe, word};
use crate::terminal::local::{ClockChoice, Plan, Seat, Start};
use crate::terminal::screen::console::Prompt;
use crate::terminal::table::Action;
use crate::terminal::text::{printable, side_name};

const LABEL_WIDTH: usize = 22;
const VALUE_WIDTH: usize = 18;
const MINUTES: &[&str] = &["none", "1", "2", "3", "5", "10", "15", "30", "60", "90"];
const INCREMENTS: &[&str] = &["0", "1", "2", "3", "5", "10", "15", "30"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Minutes,
    Increment,
    Player(Color),
    Start,
}

const FIELDS: [Field; 5] = [
    Field::Minutes,
    Field::Increment,
    Field::Player(Color::White),
    Field::Player(Color::Black),
    Field::Start,
];

pub struct SetupForm {
    /// The choices so far, but for the clock.
    plan: Plan,
    seats: Vec<Seat>,
    starts: Vec<Start>,
    minutes: String,
    increment: String,
    /// What has been typed over the field in focus.
    typed: Prompt,
    focus: usize,
    fault: Option<String>,
    rows: Rect,
}

impl SetupForm {
    pub fn new(plan: Plan) -> SetupForm {
        let control = plan.control.as_ref().map_or("none".into(), TimeControl::to_string);
        let simple = control.split_once('+').filter(|(_, seconds)| seconds.parse::<f64>().is_ok());
        let (minutes, increment) = simple.unwrap_or((&control, "0"));
        let given = Color::ALL.map(|color| plan.seats[color].clone());
        SetupForm {
            seats: with_extras(Seat::built_in().collect(), given),
            starts: with_extras(vec![Start::Standard, Start::Chess960], [plan.start.clone()]),
            minutes: minutes.into(),
            increment: increment.into(),
            plan,
            typed: Prompt::default(),
            focus: 0,
            fault: None,
            rows: Rect::ZERO,
        }
    }

    pub fn press(&mut self, key: KeyEvent) -> Reply {
        self.fault = None;
        match key.code {
            KeyCode::Enter => return self.confirm(),
            KeyCode::Down | KeyCode::Tab => self.focus_on(self.focus + 1),
            KeyCode::Up | KeyCode::BackTab => self.focus_on(self.focus + FIELDS.len() - 1),
            KeyCode::Left => self.step(-1),
            KeyCode::Right => self.step(1),
            _ => {
                self.typed.edit(key);
                let typed = self.typed.text().to_owned();
                match FIELDS[self.focus] {
                    Field::Minutes => self.minutes = typed,
                    Field::Increment => self.increment = typed,
                    Field::Player(_) | Field::Start => {}
                }
            }
        }
        Reply::Stay
    }

    /// A click on the left half of a value steps it back, and on the right half on.
    pub fn click(&mut self, point: Point) -> Reply {
        match self.rows.rows().position(|row| row.contains(point)) {
            Some(index) if index < FIELDS.len() => {
                self.focus_on(index);
                if let Some(offset) = usize::from(point.x - self.rows.x).checked_sub(LABEL_WIDTH) {
                    self.step(if offset < VALUE_WIDTH / 2 + 2 { -1 } else { 1 });
                }
                Reply::Stay
            }
            Some(index) if index == FIELDS.len() + 1 => self.start(),
            _ => Reply::Stay,
        }
    }

    fn focus_on(&mut self, index: usize) {
        self.focus = index % FIELDS.len();
        self.typed.take();
    }

    fn step(&mut self, by: isize) {
        self.typed.take();
        match FIELDS[self.focus] {
            Field::Minutes => self.minutes = neighbour(MINUTES, &self.minutes.as_str(), by).into(),
            Field::Increment => {
                self.increment = neighbour(INCREMENTS, &self.increment.as_str(), by).into()
            }
            Field::Player(color) => {
                self.plan.seats[color] = neighbour(&self.seats, &self.plan.seats[color], by)
            }
            Field::Start => self.plan.start = neighbour(&self.starts, &self.plan.start, by),
        }
    }

    /// Enter after a plain number of minutes goes on to the increment; otherwise the game begins.
    fn confirm(&mut self) -> Reply {
        if FIELDS[self.focus] == Field::Minutes
            && self.minutes.trim().parse().is_ok_and(|n: f64| n > 0.0)
        {
            self.focus_on(self.focus + 1);
            return Reply::Stay;
        }
        self.start()
    }

    fn start(&mut self) -> Reply {
        self.typed.take();
        match self.control() {
            Ok(control) => return Reply::Act(Action::New(Plan { control, ..self.plan.clone() })),
            Err(error) => self.fault = Some(printable(&describe(&error))),
        }
        Reply::Stay
    }

    fn control(&self) -> Result<Option<TimeControl>> {
        let increment = Some(self.increment.trim()).filter(|text| !text.is_empty()).unwrap_or("0");
        let text = match (self.minutes.trim(), increment) {
            ("" | "none", _) | ("0", "0") => "none".into(),
            (whole, "0") => whole.into(),
            (whole, _) if whole.contains('+') => whole.into(),
            (minutes, seconds) => {
                ensure!(seconds.parse::<f64>().is_ok(), tr!("terminal-bad-increment"));
                format!("{minutes}+{seconds}")
            }
        };
        Ok(text.parse::<ClockChoice>()?.0)
    }

    fn describe(&self, field: Field) -> (String, String) {
        match field {
            Field::Minutes if self.minutes == "none" => {
                (tr!("terminal-setup-minutes"), tr!("terminal-no-clock"))
            }
            Field::Minutes => (tr!("terminal-setup-minutes"), self.minutes.clone()),
            Field::Increment => (tr!("terminal-setup-increment"), self.increment.clone()),
            Field::Player(color) => {
                (side_name(color), printable(&word(&self.plan.seats[color].label())))
            }
            Field::Start => {
                let start = match self.plan.start {
                    Start::Standard => tr!("terminal-setup-standard"),
                    Start::Chess960 => tr!("terminal-chess960"),
                    Start::From(_) => tr!("terminal-setup-position"),
                    Start::Opening(_) => tr!("terminal-setup-opening"),
                };
                (tr!("terminal-setup-start"), start)
            }
        }
    }

    pub fn draw(&mut self, theme: Theme, buffer: &mut Buffer) {
        let size = Size::new((LABEL_WIDTH + VALUE_WIDTH + 4) as u16, 12);
        let window = Window {
            title: tr!("terminal-setup-title"),
            footer: tr!("terminal-setup-footer"),
            size,
        };
        let inside = window.open(buffer.area, theme, buffer);
        self.rows = inside.intersection(Rect { y: inside.y + 1, ..inside });
        for (index, field) in FIELDS.into_iter().enumerate() {
            let (label, value) = self.describe(field);
            let value = match index == self.focus {
                true => Span::styled(format!("‹ {value:^VALUE_WIDTH$} ›"), theme.chip()),
                false => Span::raw(format!("  {value:^VALUE_WIDTH$}")),
            };
            let label = Span::raw(format!("{label:<LABEL_WIDTH$}"));
            Line::from(vec![label, value]).render(row(self.rows, index), buffer);
        }
        let button =
            Line::styled(format!("[ {} ]", tr!("terminal-setup-play")), theme.accent()).centered();
        button.render(row(self.rows, FIELDS.len() + 1), buffer);

        let tip = tr!("terminal-setup-tip");
        let (note, style): (&str, Style) =
            self.fault.as_deref().map_or((&tip, theme.muted()), |fault| (fault, theme.refusal()));
        let below = self.rows.intersection(Rect { y: self.rows.y + 8, ..self.rows });
        Paragraph::new(note).style(style).wrap(Wrap { trim: true }).render(below, buffer);
    }
}

fn with_extras<T: PartialEq>(mut choices: Vec<T>, extras: impl IntoIterator<Item = T>) -> Vec<T> {
    for extra in extras {
        if !choices.contains(&extra) {
            choices.push(extra);
        }
    }
    choices
}

/// The choice `by` places from `current`, round and round.
fn neighbour<T: Clone + PartialEq>(choices: &[T], current: &T, by: isize) -> T {
    let index = choices.iter().position(|choice| choice == current).unwrap_or(0);
    choices[(index as isize + by).rem_euclid(choices.len() as isize) as usize].clone()
}
