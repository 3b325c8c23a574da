//! Keys and the mouse.

use std::io;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position as Point, Rect};
use tabiya_rules::{Role, Square};

use super::Screen;
use super::dialog::{Dialog, Promotion, Reply};
use super::tty::Tty;
use crate::terminal::session::command_word;
use crate::terminal::table::{Phase, Tone};

impl Screen<'_> {
    pub(super) fn handle(&mut self, event: Event, tty: &mut Tty) -> io::Result<()> {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => {
                match (key.code, key.modifiers == KeyModifiers::CONTROL) {
                    (KeyCode::Char('c' | 'd'), true) => self.is_done = true,
                    (KeyCode::Char('z'), true) => tty.suspend()?,
                    (KeyCode::Char('l'), true) => tty.repaint()?,
                    // A pasted line may end in a line feed.
                    (KeyCode::Char('j'), true) => self.press(KeyCode::Enter.into()),
                    _ => self.press(key),
                }
            }
            Event::Mouse(mouse) => self.point(mouse),
            _ => {}
        }
        Ok(())
    }

    fn press(&mut self, key: KeyEvent) {
        if let Some(dialog) = &mut self.dialog {
            let reply = dialog.press(key);
            return self.follow(reply, Some(key));
        }
        let shown = self.session.shown_plies();
        match key.code {
            KeyCode::Enter => {
                let line = self.prompt.take();
                self.enter(&line);
            }
            KeyCode::Esc => {
                self.prompt.take();
                self.session.clear_queue();
                self.look_at(usize::MAX);
            }
            KeyCode::Left => self.look_at(shown.saturating_sub(1)),
            KeyCode::Right => self.look_at(shown + 1),
            KeyCode::Up | KeyCode::Home => self.look_at(0),
            KeyCode::Down | KeyCode::End => self.look_at(usize::MAX),
            KeyCode::PageUp => self.look_at(shown.saturating_sub(10)),
            KeyCode::PageDown => self.look_at(shown + 10),
            KeyCode::F(1) => self.enter("help"),
            _ => self.prompt.edit(key),
        }
    }

    fn look_at(&mut self, plies: usize) {
        self.held = None;
        self.notices.clear();
        self.session.look_at(plies);
    }

    fn follow(&mut self, reply: Reply, key: Option<KeyEvent>) {
        match reply {
            Reply::Stay => {}
            Reply::Close => self.close_dialog(),
            Reply::PassOn => {
                self.close_dialog();
                key.into_iter().for_each(|key| self.press(key));
            }
            Reply::Enter(line) => {
                self.close_dialog();
                self.enter(&line);
            }
            Reply::Act(action) => {
                self.notices.clear();
                self.paused_for_dialog &= !self.session.act(action);
                self.close_dialog();
            }
        }
    }

    fn point(&mut self, mouse: MouseEvent) {
        let point = Point::new(mouse.column, mouse.row);
        let square = self.hotspots.grid.and_then(|grid| grid.square_at(point));
        match (mouse.kind, &mut self.dialog) {
            (MouseEventKind::ScrollUp, Some(_)) => self.press(KeyCode::Up.into()),
            (MouseEventKind::ScrollDown, Some(_)) => self.press(KeyCode::Down.into()),
            (MouseEventKind::Down(MouseButton::Left), Some(dialog)) => {
                let reply = dialog.click(point);
                self.follow(reply, None);
            }
            (_, Some(_)) => {}
            (MouseEventKind::ScrollUp, None) => self.press(KeyCode::Left.into()),
            (MouseEventKind::ScrollDown, None) => self.press(KeyCode::Right.into()),
            (MouseEventKind::Down(MouseButton::Left), None) => match square {
                Some(square) => self.click_square(square),
                None => self.click_word(point),
            },
            (MouseEventKind::Down(_), None) => self.press(KeyCode::Esc.into()),
            (MouseEventKind::Up(MouseButton::Left), None) => {
                if let Some((from, to)) = self.held.zip(square).filter(|(from, to)| from != to) {
                    self.put_down(from, to);
                }
            }
            _ => {}
        }
    }

    fn click_word(&mut self, point: Point) {
        fn hit<T: Copy>(places: &[(Rect, T)], point: Point) -> Option<T> {
            places.iter().find(|(place, _)| place.contains(point)).map(|&(_, value)| value)
        }
        if let Some(plies) = hit(&self.hotspots.moves, point) {
            return self.look_at(plies);
        }
        match hit(&self.hotspots.commands, point) {
            // A stray click must not cost the game.
            Some(grave @ ("resign" | "draw")) => {
                self.prompt.take();
                command_word(grave).chars().for_each(|c| self.prompt.edit(KeyCode::Char(c).into()));
                self.notices = vec![Tone::Plain.notice(tr!("terminal-confirm"))];
            }
            Some(command) => self.enter(command),
            None => {}
        }
    }

    fn click_square(&mut self, square: Square) {
        if self.session.is_looking_back() {
            return self.look_at(usize::MAX);
        }
        let (table, position) = (self.session.table(), self.session.shown_position());
        let is_over = matches!(table.phase(), Phase::Over(_));
        let mover =
            if table.controls(position.turn()) { position.turn() } else { !position.turn() };
        let is_own = table.controls(mover) && position.board().by_color(mover).contains(square);
        match self.held {
            Some(from) if from == square => self.held = None,
            Some(from) if !is_own || self.session.targets(from).contains(square) => {
                self.put_down(from, square);
            }
            _ => {
                self.look_at(usize::MAX);
                self.held = (is_own && !is_over).then_some(square);
            }
        }
    }

    fn put_down(&mut self, from: Square, to: Square) {
        let position = self.session.shown_position();
        if position
            .find_move(from, to, Some(Role::Queen))
            .is_some_and(|mv| mv.promotion().is_some())
        {
            self.dialog = Some(Dialog::Promotion(Promotion::new(from, to)));
        } else {
            self.enter(&format!("{from}{to}"));
        }
    }
}
