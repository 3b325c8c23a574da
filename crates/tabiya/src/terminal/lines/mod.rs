//! The plain front end: one move or command a line in, sentences out. For pipes and screen readers.

mod input;

use std::io::{self, Write};
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use anyhow::Result;
use tabiya_rules::{Color, File, Rank, Square};

use super::interrupt::Interrupt;
use super::saving::Catalog;
use super::session::{self, Request, Session};
use super::table::{Action, Tone};
use super::text::{clock_face, printable, side_name};
use crate::output;

const TICK: Duration = Duration::from_millis(10);
const MOST_GAMES_LISTED: usize = 50;

/// Plays until `quit` or the end of input.
pub fn run(session: &mut Session) -> Result<()> {
    let mut out = output::stdout();
    let (lines, interrupt) = (input::read_lines(), Interrupt::on_signals()?);
    report(session, &mut out)?;
    while !interrupt.is_raised() {
        if session.table().is_busy() || session.queued().len() > 0 {
            std::thread::sleep(TICK);
        } else {
            match lines.recv_timeout(5 * TICK) {
                Ok(line) => match session.enter(&line?) {
                    Some(Request::Quit) => break,
                    Some(request) => answer(session, request, &mut out)?,
                    None => {}
                },
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        report(session, &mut out)?;
    }
    Ok(())
}

fn report(session: &mut Session, out: &mut impl Write) -> io::Result<()> {
    for notice in session.poll() {
        match notice.tone {
            Tone::Warning => {
                writeln!(output::stderr(), "{}", tr!("command-warning", text = notice.text))?
            }
            _ => writeln!(out, "{}", notice.text)?,
        }
    }
    Ok(())
}

fn answer(session: &mut Session, request: Request, out: &mut impl Write) -> io::Result<()> {
    match request {
        Request::Help => {
            for (usage, meaning) in session::help(session.table().plan().is_some(), "") {
                writeln!(out, "{usage}{meaning}")?;
            }
        }
        Request::Board => write_board(session, out)?,
        Request::SetUp(plan) => drop(session.act(Action::New(plan))),
        Request::Choose(catalog) => write_catalog(&catalog, out)?,
        Request::Quit => {}
    }
    Ok(())
}

fn write_board(session: &Session, out: &mut impl Write) -> io::Result<()> {
    let (mut files, mut ranks) = (File::ALL, Rank::ALL);
    match session.bottom {
        Color::White => ranks.reverse(),
        Color::Black => files.reverse(),
    }
    let position = session.shown_position();
    let letter = |square| position.board().piece_at(square).map_or('.', |piece| piece.letter());
    let spaced = |row: [char; 8]| row.map(String::from).join(" ");
    writeln!(out, "{}", player_line(session, !session.bottom))?;
    for rank in ranks {
        writeln!(out, "{rank}  {}", spaced(files.map(|file| letter(Square::new(file, rank)))))?;
    }
    writeln!(out, "   {}", spaced(files.map(File::char)))?;
    writeln!(out, "{}", player_line(session, session.bottom))?;
    writeln!(out, "{}.", printable(&session.status()))
}

fn player_line(session: &Session, color: Color) -> String {
    let name = printable(&session.table().name(color));
    let side = side_name(color);
    let side = if name == side { name } else { format!("{side}: {name}") };
    let time = session.table().time_left(color);
    time.map_or(side.clone(), |time| format!("{side} ({})", clock_face(time)))
}

fn write_catalog(catalog: &Catalog, out: &mut impl Write) -> io::Result<()> {
    for (index, entry) in catalog.entries().iter().enumerate().take(MOST_GAMES_LISTED) {
        writeln!(out, "{:>3}  {}", index + 1, entry.row)?;
    }
    let (count, file) = (catalog.entries().len(), catalog.load_argument());
    writeln!(out, "{}", tr!("terminal-choose-game", count, file))
}
