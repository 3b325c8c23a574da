//! Colours, and what to do without them.
//!
//! Only the board and a few chips paint their own background; all else keeps the terminal's, so
//! the game suits dark and light windows alike.

use std::env;

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};

/// A colour as it is meant, and the entry of the 256-colour palette that stands in for it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Paint(u32, u8);

/// A light square's paint and a dark one's. All are mid-tones, on which both armies stand out.
pub type Shades = [Paint; 2];

pub const SQUARE: Shades = [Paint(0x86ada6, 109), Paint(0x52837f, 66)];
pub const LAST_MOVE: Shades = [Paint(0xb9b05a, 143), Paint(0x9c9640, 143)];
pub const SELECTED: Shades = [Paint(0x5d9fd6, 74), Paint(0x4685c0, 32)];
pub const CAPTURE: Shades = [Paint(0x8f9fdc, 104), Paint(0x6c7cc0, 61)];
pub const CHECK: Shades = [Paint(0xdc5a4e, 167), Paint(0xc8463c, 167)];
pub const BLAMED: Shades = [Paint(0xe08f45, 173), Paint(0xcb7630, 166)];
pub const WHITE: Paint = Paint(0xffffff, 231);
pub const BLACK: Paint = Paint(0x101418, 16);
pub const DOT: Paint = Paint(0x1c4f86, 24);
const ACCENT: Paint = Paint(0x2f9a94, 30);
const CHIP: Paint = Paint(0x14696b, 23);
const ALARM: Paint = Paint(0xc0392f, 160);
const CAUTION: Paint = Paint(0xd07a2a, 172);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Palette {
    None,
    Indexed,
    True,
}

/// What the terminal can show, and what the player wants of it.
#[derive(Clone, Copy)]
pub struct Theme {
    palette: Palette,
    ascii: bool,
    /// Whether large squares get drawn pieces in place of the font's.
    pub draws_pieces: bool,
}

impl Theme {
    pub fn detect(ascii: bool, draws_pieces: bool) -> Theme {
        let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        let ascii = ascii || locale.is_some_and(|name| !name.to_lowercase().contains("utf"));
        let has_few_colors = |term: String| term == "linux" || term.starts_with("vt");
        let palette = match variable("COLORTERM").as_deref() {
            _ if ascii || variable("NO_COLOR").is_some() => Palette::None,
            Some("truecolor" | "24bit") => Palette::True,
            _ if variable("TERM").is_some_and(has_few_colors) => Palette::None,
            _ => Palette::Indexed,
        };
        Theme { palette, ascii, draws_pieces }
    }

    #[cfg(test)]
    pub fn samples() -> [Theme; 3] {
        [(Palette::True, true), (Palette::Indexed, false), (Palette::None, true)].map(
            |(palette, draws_pieces)| Theme {
                palette,
                ascii: palette == Palette::None,
                draws_pieces,
            },
        )
    }

    pub fn has_color(self) -> bool {
        self.palette != Palette::None
    }

    pub fn color(self, Paint(rgb, index): Paint) -> Color {
        match self.palette {
            Palette::None => Color::Reset,
            Palette::Indexed => Color::Indexed(index),
            Palette::True => Color::from_u32(rgb),
        }
    }

    pub fn muted(self) -> Style {
        Style::new().dim()
    }

    pub fn accent(self) -> Style {
        Style::new().fg(self.color(ACCENT)).bold()
    }

    pub fn refusal(self) -> Style {
        Style::new().fg(self.color(CAUTION)).bold()
    }

    /// The running clock, the move on the board, the chosen row.
    pub fn chip(self) -> Style {
        self.filled(CHIP)
    }

    pub fn alarm(self) -> Style {
        self.filled(ALARM)
    }

    pub fn alarm_ink(self) -> Style {
        Style::new().fg(self.color(CHECK[0]))
    }

    /// A piece of one side, on a scrap of board.
    pub fn piece(self, paint: Paint) -> Style {
        Style::new().fg(self.color(paint)).bg(self.color(SQUARE[1]))
    }

    fn filled(self, paint: Paint) -> Style {
        let style = Style::new().fg(self.color(WHITE)).bg(self.color(paint)).bold();
        if self.has_color() { style } else { style.add_modifier(Modifier::REVERSED) }
    }

    /// In ASCII mode, replaces every other character of a finished frame.
    pub fn restrict(self, frame: &mut Buffer) {
        for cell in frame.content.iter_mut().filter(|cell| self.ascii && !cell.symbol().is_ascii())
        {
            cell.set_char(match cell.symbol() {
                "─" => '-',
                "│" => '|',
                "┌" | "┬" | "┐" | "├" | "┼" | "┤" | "└" | "┴" | "┘" | "╭" | "╮" | "╰" | "╯" => {
                    '+'
                }
                "·" | "…" => '.',
                "‹" | "←" => '<',
                "›" | "→" => '>',
                "↑" => '^',
                "↓" => 'v',
                _ => '?',
            });
        }
    }
}
