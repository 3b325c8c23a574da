//! Below the board: what the game says, the line being typed, and a row of commands.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout as Split, Position as Point, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::Screen;
use crate::terminal::session::command_word;
use crate::terminal::table::{Phase, Tone};
use crate::terminal::text::printable;

const LONGEST_LINE: usize = 1000;

/// A line of text that is typed and erased at its end.
#[derive(Default)]
pub struct Prompt(String);

impl Prompt {
    pub fn text(&self) -> &str {
        &self.0
    }

    pub fn take(&mut self) -> String {
        std::mem::take(&mut self.0)
    }

    pub fn edit(&mut self, key: KeyEvent) {
        // AltGr arrives as Ctrl and Alt together.
        let held = key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
        match (key.code, held == KeyModifiers::CONTROL) {
            (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => drop(self.0.pop()),
            (KeyCode::Char('u'), true) => self.0.clear(),
            (KeyCode::Char('w'), true) => {
                self.0.truncate(self.0.trim_end().rfind(' ').map_or(0, |space| space + 1));
            }
            (KeyCode::Char(c), false) if self.0.len() < LONGEST_LINE => {
                self.0 += &printable(&c.to_string());
            }
            _ => {}
        }
    }

    /// Draws `label` and as much of the text's end as fits. Returns where the cursor goes.
    pub fn draw(&self, label: Span, area: Rect, buffer: &mut Buffer) -> Point {
        let room = usize::from(area.width).saturating_sub(label.width() + 1);
        let mut tails = self.0.char_indices().map(|(start, _)| Span::raw(&self.0[start..]));
        let line =
            Line::from(vec![label, tails.find(|tail| tail.width() <= room).unwrap_or_default()]);
        let cursor = Point::new(area.x + (line.width() as u16).min(area.width), area.y);
        line.render(area, buffer);
        cursor
    }
}

/// Returns where the cursor goes.
pub fn draw(screen: &mut Screen, area: Rect, buffer: &mut Buffer) -> Point {
    let rows = [Constraint::Fill(1), Constraint::Length(1), Constraint::Length(1)];
    let [messages, prompt, commands] = Split::vertical(rows).areas(area);
    draw_messages(screen, messages, buffer);
    draw_commands(screen, commands, buffer);
    let status = printable(&screen.session.status());
    let label = Span::styled(format!("{status} › "), screen.theme.accent());
    screen.prompt.draw(label, prompt, buffer)
}

fn draw_messages(screen: &Screen, area: Rect, buffer: &mut Buffer) {
    let (session, theme) = (&*screen.session, screen.theme);
    let style = |tone| match tone {
        Tone::Refusal | Tone::Warning => theme.refusal(),
        Tone::Plain | Tone::Event | Tone::Report => Style::new(),
    };
    let mut texts: Vec<(String, Style)> = Vec::new();
    texts.extend(standing_note(screen).map(|note| (note, theme.muted())));
    texts.extend(screen.notices.iter().map(|notice| (notice.text.clone(), style(notice.tone))));
    if session.queued().len() > 0 {
        let moves = printable(&session.queued().collect::<Vec<_>>().join(", "));
        texts.push((tr!("terminal-queued", moves), theme.muted()));
    }
    let (mut lines, height) = (Vec::new(), usize::from(area.height));
    for (text, style) in texts {
        let wrapped = wrap(&text, area.width).into_iter().take(height);
        lines.extend(wrapped.map(|line| Line::styled(line, style)));
    }
    let newest = lines.split_off(lines.len().saturating_sub(height));
    let top = area.bottom() - newest.len() as u16;
    Paragraph::new(newest).render(Rect { y: top, height: area.bottom() - top, ..area }, buffer);
}

/// What is worth saying for as long as it holds.
fn standing_note(screen: &Screen) -> Option<String> {
    let (session, table) = (&*screen.session, screen.session.table());
    if session.is_looking_back() {
        return Some(format!("{} {}", session.shown_place(), tr!("terminal-escape-returns")));
    }
    let game = table.game();
    let is_first_turn = game.plies() < 2 && table.controls(game.position().turn());
    let position = game.position();
    let usual = position.read_move(position.turn().pick("e4", "e5")).ok();
    let example = position.san(usual.or(position.legal_moves().first().copied())?);
    (is_first_turn && screen.notices.is_empty() && table.phase() == Phase::Playing)
        .then(|| tr!("terminal-first-move", example))
}

fn draw_commands(screen: &mut Screen, area: Rect, buffer: &mut Buffer) {
    let table = screen.session.table();
    let commands: &[&str] = match (table.plan().is_some(), table.phase()) {
        (true, _) if screen.session.is_looking_back() => {
            &["help", "back", "forward", "why", "here", "flip", "quit"]
        }
        (true, Phase::Over(_)) => {
            &["help", "new", "review", "back", "undo", "flip", "load", "quit"]
        }
        (true, Phase::Paused) => &["help", "resume", "undo", "flip", "new", "load", "quit"],
        (true, _) => &["help", "hint", "undo", "flip", "pause", "draw", "resign", "new", "quit"],
        (false, Phase::Playing) => &["help", "flip", "undo", "draw", "resign", "quit"],
        (false, _) => &["help", "back", "forward", "flip", "quit"],
    };
    let mut x = area.x;
    for &command in commands {
        let word = Span::styled(command_word(command), screen.theme.muted());
        let place = Rect::new(x, area.y, word.width() as u16, 1);
        if place.right() <= area.right() {
            word.render(place, buffer);
            screen.hotspots.commands.push((place, command));
        }
        x = place.right() + 2;
    }
}

/// Breaks `text` into lines at spaces, and within words that are longer than a line.
pub fn wrap(text: &str, width: u16) -> Vec<String> {
    let fits = |line: &str| Span::raw(line).width() <= usize::from(width);
    let (mut lines, mut line) = (Vec::new(), String::new());
    for c in text.chars() {
        line.push(c);
        if !fits(line.trim_end()) {
            let cut = line.rfind(' ').map_or(line.len() - c.len_utf8(), |space| space + 1);
            let rest = line.split_off(cut);
            lines.push(std::mem::replace(&mut line, rest).trim_end().to_owned());
        }
    }
    lines.push(line);
    lines
}
