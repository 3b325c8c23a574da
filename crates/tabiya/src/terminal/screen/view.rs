//! Putting a frame together.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout as Split, Position as Point, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Paragraph, Widget, Wrap};
use tabiya_rules::{Bitboard, Square};

use super::board::{Grid, Scale, Scene};
use super::dialog::Dialog;
use super::layout::{Layout, centered};
use super::{Hotspots, Screen, console, move_list, players};
use crate::terminal::table::{Ending, Phase};
use crate::terminal::text::printable;

impl Screen<'_> {
    /// Draws everything, and returns where the cursor belongs.
    pub(super) fn draw(&mut self, buffer: &mut Buffer) -> Option<Point> {
        self.hotspots = Hotspots::default();
        let cursor = match Layout::fit(buffer.area, Scale::all(self.theme)) {
            Some(layout) => self.draw_game(layout, buffer),
            None => {
                let plea = tr!("terminal-small-window");
                Paragraph::new(plea).wrap(Wrap { trim: true }).render(buffer.area, buffer);
                None
            }
        };
        self.theme.restrict(buffer);
        cursor.filter(|&cursor| buffer.area.contains(cursor))
    }

    fn draw_game(&mut self, layout: Layout, buffer: &mut Buffer) -> Option<Point> {
        let title = format!("  {}", printable(&self.session.table().title()));
        let name = Span::styled("Tabiya", self.theme.accent());
        Line::from(vec![name, Span::styled(title, self.theme.muted())])
            .render(layout.header, buffer);

        let grid = Grid { area: layout.board, scale: layout.scale, bottom: self.session.bottom };
        self.scene().draw(grid, self.theme, buffer);
        self.hotspots.grid = Some(grid);
        self.draw_panel(layout.panel, buffer);
        let cursor = console::draw(self, layout.console, buffer);
        let Some(dialog) = &mut self.dialog else { return Some(cursor) };
        if !matches!(dialog, Dialog::Promotion(_)) {
            buffer.reset();
        }
        dialog.draw(self.session, layout.board, self.theme, buffer)
    }

    fn scene(&self) -> Scene {
        let (position, marks) = (self.session.shown_position(), self.session.marks);
        let last_move = self.session.shown_move().map(|(_, mv)| [mv.from(), mv.landing()]);
        let scene = Scene {
            position,
            last_move: last_move.into_iter().flatten().collect(),
            selected: marks.origin,
            targets: marks.targets,
            blamed: marks.blamed,
        };
        // Typing a piece's square picks it up, as a click does.
        let typed = self.prompt.text().get(..2).and_then(Square::from_name);
        let typed =
            typed.filter(|&square| position.board().by_color(position.turn()).contains(square));
        match self.held.or(typed).filter(|_| !self.session.is_looking_back()) {
            Some(from) => {
                let (selected, targets) = (from.into(), self.session.targets(from));
                Scene { selected, targets, blamed: Bitboard::default(), ..scene }
            }
            None => scene,
        }
    }

    fn draw_panel(&mut self, area: Rect, buffer: &mut Buffer) {
        let card = Constraint::Length(players::card_height(self.session, area, self.theme));
        let [top, middle, bottom] = Split::vertical([card, Constraint::Fill(1), card]).areas(area);
        players::draw(self.session, !self.session.bottom, top, self.theme, buffer);
        players::draw(self.session, self.session.bottom, bottom, self.theme, buffer);

        let rules = Block::new().borders(Borders::TOP | Borders::BOTTOM);
        let mut list = rules.inner(middle);
        rules.border_style(self.theme.muted()).render(middle, buffer);
        if let Phase::Over(ending) = self.session.table().phase() {
            list.height -= self.draw_ending(&ending, list, buffer);
        }
        self.hotspots.moves = move_list::draw(self.session, list, self.theme, buffer);
    }

    /// Draws the result at the foot of `area`, clear of the final position, and returns its height.
    fn draw_ending(&self, ending: &Ending, area: Rect, buffer: &mut Buffer) -> u16 {
        let mut lines =
            Vec::from_iter(ending.score.map(|score| Line::from(score.replace('-', " - "))));
        let sentence = console::wrap(&printable(&ending.sentence), area.width.saturating_sub(2));
        lines.extend(sentence.into_iter().map(Line::from));
        let padding = if usize::from(area.height) >= lines.len() + 5 { 2 } else { 0 };
        let height = (lines.len() as u16 + padding).min(area.height);
        let banner = Rect { y: area.bottom() - height, height, ..area };
        buffer.set_style(banner, self.theme.chip());
        let text = centered(banner, Size::new(banner.width, lines.len() as u16));
        Paragraph::new(lines).centered().render(text, buffer);
        height
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::terminal::Session;
    use crate::terminal::local::{LocalTable, Start, Wishes};
    use crate::terminal::screen::Theme;

    #[test]
    fn every_screen_is_drawn_in_windows_of_any_size() {
        let clock = Some("90+30".parse().unwrap());
        let wishes = Wishes { clock, save: Some("/dev/null".into()), ..Wishes::default() };
        let widths = [0, 9, 52, 53, 69, 89, 137];
        let heights = [0, 5, 13, 14, 23, 25, 49];
        for (theme, last) in Theme::samples()
            .into_iter()
            .flat_map(|theme| ["Ke3", "resign", "help", "new"].map(|last| (theme, last)))
        {
            let table = LocalTable::new(wishes.clone(), wishes.plan(Start::Standard)).unwrap();
            let mut session = Session::new(table);
            let mut screen = Screen::new(&mut session, theme);
            for line in ["1. e4 d5 2. exd5 Qxd5", last] {
                screen.enter(line);
                screen.catch_up();
            }
            for (width, height) in
                widths.into_iter().flat_map(|width| heights.map(|height| (width, height)))
            {
                screen.draw(&mut Buffer::empty(Rect::new(0, 0, width, height)));
                assert_eq!(screen.hotspots.grid.is_some(), width >= 53 && height >= 14);
            }
        }
    }
}
