//! Choosing a game from a list, which typing narrows.

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{Reply, Theme, Window, row};
use crate::language::describe;
use crate::terminal::saving::Catalog;
use crate::terminal::screen::console::Prompt;
use crate::terminal::table::Action;
use crate::terminal::text::printable;

pub struct Picker {
    catalog: Catalog,
    search: Prompt,
    /// The numbers of the games that the search finds.
    found: Vec<usize>,
    /// Places in `found`.
    chosen: usize,
    top: usize,
    fault: Option<String>,
    list: Rect,
}

impl Picker {
    pub fn new(catalog: Catalog) -> Picker {
        let (found, chosen) = ((1..=catalog.entries().len()).collect(), catalog.likeliest() - 1);
        Picker {
            catalog,
            search: Prompt::default(),
            found,
            chosen,
            top: 0,
            fault: None,
            list: Rect::ZERO,
        }
    }

    pub fn press(&mut self, key: KeyEvent) -> Reply {
        let page = usize::from(self.list.height);
        self.fault = None;
        let wanted = match key.code {
            KeyCode::Enter => return self.open(self.chosen),
            KeyCode::Up => self.chosen.saturating_sub(1),
            KeyCode::Down => self.chosen + 1,
            KeyCode::PageUp => self.chosen.saturating_sub(page),
            KeyCode::PageDown => self.chosen + page,
            KeyCode::Home => 0,
            KeyCode::End => usize::MAX,
            _ => {
                self.search.edit(key);
                self.find();
                0
            }
        };
        self.chosen = wanted.min(self.found.len().saturating_sub(1));
        Reply::Stay
    }

    pub fn click(&mut self, point: Point) -> Reply {
        let line = self.list.rows().position(|row| row.contains(point));
        line.map_or(Reply::Stay, |line| self.open(self.top + line))
    }

    /// The game with the typed number comes first, then those that hold every typed word.
    fn find(&mut self) {
        let (search, entries) = (self.search.text().to_lowercase(), self.catalog.entries());
        let numbered =
            search.trim().parse().ok().filter(|number| (1..=entries.len()).contains(number));
        let matching = (1..=entries.len()).filter(|&number| {
            let text = entries[number - 1].row.to_lowercase();
            Some(number) != numbered && search.split_whitespace().all(|word| text.contains(word))
        });
        self.found = numbered.into_iter().chain(matching).collect();
    }

    fn open(&mut self, place: usize) -> Reply {
        match self.found.get(place).map(|&number| self.catalog.open(number)) {
            Some(Ok(saved)) => return Reply::Act(Action::Load(Box::new(saved))),
            Some(Err(error)) => self.fault = Some(printable(&describe(&error))),
            None => {}
        }
        Reply::Stay
    }

    pub fn draw(&mut self, theme: Theme, buffer: &mut Buffer) -> Point {
        let entries = self.catalog.entries();
        let title =
            tr!("terminal-picker-title", title = self.catalog.title(), count = self.found.len());
        let size = Size::new(110, entries.len().min(30) as u16 + 2);
        let window = Window { title, footer: tr!("terminal-picker-footer"), size };
        let inside = window.open(buffer.area, theme, buffer);
        self.list = Rect { y: inside.y + 2, height: inside.height.saturating_sub(2), ..inside };
        let height = usize::from(self.list.height).max(1);
        self.top = self.top.clamp((self.chosen + 1).saturating_sub(height), self.chosen);

        let digits = entries.len().to_string().len();
        for (area, (place, number)) in
            self.list.rows().zip(self.found.iter().enumerate().skip(self.top))
        {
            let style = if place == self.chosen { theme.chip() } else { Style::new() };
            let text = format!(" {number:>digits$}  {}", entries[number - 1].row);
            Line::styled(text, style).render(area, buffer);
        }
        let (players, columns) = (tr!("terminal-picker-players"), tr!("terminal-picker-columns"));
        let heading = format!(" {:digits$}  {players:<42}{columns}", "");
        let heading = Line::styled(heading, theme.muted());
        self.fault
            .as_deref()
            .map_or(heading, |fault| Line::styled(fault, theme.refusal()))
            .render(row(inside, 1), buffer);
        self.search.draw(
            Span::styled(tr!("terminal-picker-search") + " › ", theme.accent()),
            row(inside, 0),
            buffer,
        )
    }
}
