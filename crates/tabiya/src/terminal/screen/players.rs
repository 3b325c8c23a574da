//! A player's card: name, clock, and the pieces that they have taken.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout as Split, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};
use tabiya_rules::{Color, Role};

use super::board::symbol;
use super::theme::{self, Theme};
use crate::terminal::Session;
use crate::terminal::table::Phase;
use crate::terminal::text::{clock_face, printable};

/// The digits from 0 to 9, three cells wide and three high.
const DIGITS: [&str; 3] = [
    "█▀█ ▀█  ▀▀█ ▀▀█ █ █ █▀▀ █▀▀ ▀▀█ █▀█ █▀█",
    "█ █  █  █▀▀ ▀▀█ ▀▀█ ▀▀█ █▀█   █ █▀█ ▀▀█",
    "▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀",
];

/// A tall panel has room for large digits.
pub fn card_height(session: &Session, panel: Rect, theme: Theme) -> u16 {
    let is_roomy = panel.height >= 22 && panel.width >= 30 && theme.has_color();
    if is_roomy && session.table().control().is_some() { 5 } else { 2 }
}

pub fn draw(session: &Session, color: Color, area: Rect, theme: Theme, buffer: &mut Buffer) {
    let table = session.table();
    let is_on_move = table.phase() == Phase::Playing && table.game().position().turn() == color;
    let rows = [Constraint::Length(1), Constraint::Length(1), Constraint::Fill(1)];
    let [mut first, second, rest] = Split::vertical(rows).areas(area);
    if let Some(time) = table.time_left(color) {
        let is_short = time.is_zero() || (is_on_move && time < low_time(session, color));
        let (filled, inked) = match (is_short, is_on_move) {
            (true, _) => (theme.alarm(), theme.alarm_ink()),
            (false, true) => (theme.chip(), theme.accent()),
            (false, false) => (Style::new().bold(), theme.muted()),
        };
        if rest.is_empty() {
            let face = Span::styled(format!(" {} ", clock_face(time)), filled);
            let name_width = first.width.saturating_sub(face.width() as u16 + 1);
            face.into_right_aligned_line().render(first, buffer);
            first.width = name_width;
        } else {
            large_clock(time).style(inked).render(rest, buffer);
        }
    }
    let name_style = if is_on_move { theme.accent() } else { Style::new().bold() };
    let name = Span::styled(format!(" {}", printable(&table.name(color))), name_style);
    Line::from(vec![badge(color, theme), name]).render(first, buffer);
    booty(session, color, theme).render(second, buffer);
}

/// An eighth of the starting time, but from 10 to 60 seconds.
fn low_time(session: &Session, color: Color) -> Duration {
    let start = session.table().control().map(|control| control.initial_time(color));
    (start.unwrap_or_default() / 8).clamp(Duration::from_secs(10), Duration::from_secs(60))
}

fn large_clock(time: Duration) -> Paragraph<'static> {
    let glyph = |row: usize, sign: char| match (sign.to_digit(10), sign, row) {
        (Some(digit), ..) => DIGITS[row].chars().skip(4 * digit as usize).take(3).collect(),
        (None, ':', 0 | 1) => "▄".to_owned(),
        (None, '.', 2) => "▀".to_owned(),
        _ => " ".to_owned(),
    };
    let face = clock_face(time);
    let row = |row| Line::from(Vec::from_iter(face.chars().map(|sign| glyph(row, sign))).join(" "));
    Paragraph::new(Vec::from_iter((0..3).map(row))).right_aligned()
}

fn badge(color: Color, theme: Theme) -> Span<'static> {
    if theme.has_color() {
        Span::styled(format!(" {} ", symbol(Role::King)), army(color, theme))
    } else {
        Span::raw(color.pick("(W)", "(b)"))
    }
}

fn army(color: Color, theme: Theme) -> Style {
    theme.piece(color.pick(theme::WHITE, theme::BLACK))
}

/// What `color` has captured up to the position shown, and their lead in points.
fn booty(session: &Session, color: Color, theme: Theme) -> Line<'static> {
    let record = session.table().game().record();
    let moves = record.positions().zip(record.moves()).take(session.shown_plies());
    let own = moves.filter(|(before, _)| before.turn() == color);
    let mut taken: Vec<Role> = own.filter_map(|(before, &mv)| before.captured(mv)).collect();
    taken.sort_by(|a, b| b.cmp(a));
    let group = |same: &[Role]| {
        let piece = same[0].of(!color);
        let sign =
            if theme.has_color() { symbol(piece.role).into() } else { piece.letter().to_string() };
        if same.len() > 1 { format!(" {sign} x{}", same.len()) } else { format!(" {sign}") }
    };
    let mut line = Line::from("   ");
    if !taken.is_empty() {
        let groups: String = taken.chunk_by(|a, b| a == b).map(group).collect();
        line.push_span(if theme.has_color() { " " } else { "" });
        line.push_span(Span::styled(groups + " ", army(!color, theme)));
    }
    let board = *session.shown_position().board();
    let lead = board.points(color) - board.points(!color);
    if lead > 0 {
        line.push_span(Span::styled(format!(" +{lead}"), theme.muted()));
    }
    line
}
