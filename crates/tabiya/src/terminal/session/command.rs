//! What a player can type besides a move.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use tabiya_rules::{Color, Square};

use crate::terminal::local::ClockChoice;
use crate::terminal::table::Action;

/// Each command and what it does, in games of every kind.
const HELP: &[(&str, &str)] = &[
    ("e4, Nf3, e2e4, O-O", "play a move"),
    ("moves [SQUARE]", "list the legal moves, or those of one piece"),
    ("undo [N]", "take back a move, or N moves"),
    ("back, forward [N]", "look at earlier and later positions"),
    ("goto N", "look at move N (12, or 12b for Black's; 0; end)"),
    ("flip, board, fen", "turn the board; show it; give its FEN"),
    ("draw", "claim, offer or accept a draw"),
    ("accept, decline", "answer an offer"),
    ("resign", "give up the game"),
];
const LOCAL_HELP: &[(&str, &str)] = &[
    ("here", "play on from the position you are looking at"),
    ("hint", "ask the computer for a good move"),
    ("pause, resume", "stop and start the clocks"),
    ("autoclaim on|off", "claim repetition and fifty-move draws for me"),
    ("save [FILE]", "save as PGN (done after each move anyway)"),
    ("load [FILE [N]]", "open a saved game, or game N of a file"),
    ("new [CLOCK]", "start another game"),
];
const ONLINE_HELP: &[(&str, &str)] = &[
    ("say TEXT", "chat with your opponent"),
    ("abort", "call off a game that has hardly begun"),
    ("claim", "claim the game from an opponent who has left"),
    ("save FILE", "save a copy as PGN"),
];

pub fn help(is_local: bool) -> impl Iterator<Item = &'static (&'static str, &'static str)> {
    let special = if is_local { LOCAL_HELP } else { ONLINE_HELP };
    HELP.iter().chain(special).chain(&[("quit", "leave; the game can be resumed")])
}

pub enum Command {
    Help,
    Board,
    Moves(Option<Square>),
    Back(usize),
    Forward(usize),
    /// The position after this side's move of this number.
    Goto(u32, Color),
    Here,
    Flip,
    Fen,
    Load(Option<PathBuf>, Option<usize>),
    New(Option<ClockChoice>),
    Quit,
    Table(Action),
}

impl Command {
    /// `None` if the first word names no command, so that the line may be a move.
    pub fn parse(line: &str) -> Result<Option<Command>> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (word, rest) = (word.to_lowercase(), rest.trim());
        let given = (!rest.is_empty()).then_some(rest);
        let command = match word.as_str() {
            "moves" => Command::Moves(given.map(square).transpose()?),
            "undo" | "takeback" => Command::Table(Action::Undo(count(given)?)),
            "back" => Command::Back(count(given)?),
            "forward" => Command::Forward(count(given)?),
            "goto" => goto(&rest.to_lowercase())?,
            "autoclaim" => Command::Table(Action::AutoClaim(switch(rest)?)),
            "save" => Command::Table(Action::Save(given.map(path))),
            "load" => load(given),
            "new" => Command::New(given.map(str::parse).transpose()?),
            "say" => {
                Command::Table(Action::Say(given.context("Say what? Type say hello.")?.into()))
            }
            "help" | "?" => Command::Help,
            _ => match bare(&word) {
                Some(_) if given.is_some() => bail!("Type {word} with nothing after it."),
                command => return Ok(command),
            },
        };
        Ok(Some(command))
    }
}

fn bare(word: &str) -> Option<Command> {
    Some(match word {
        "board" => Command::Board,
        "here" => Command::Here,
        "flip" => Command::Flip,
        "fen" => Command::Fen,
        "quit" | "exit" => Command::Quit,
        "hint" => Command::Table(Action::Hint),
        "draw" => Command::Table(Action::Draw),
        "accept" | "yes" => Command::Table(Action::Answer(true)),
        "decline" | "no" => Command::Table(Action::Answer(false)),
        "resign" => Command::Table(Action::Resign),
        "pause" => Command::Table(Action::Pause(true)),
        "resume" => Command::Table(Action::Pause(false)),
        "abort" => Command::Table(Action::Abort),
        "claim" => Command::Table(Action::Claim),
        _ => return None,
    })
}

fn square(text: &str) -> Result<Square> {
    Square::from_name(&text.to_lowercase())
        .with_context(|| format!("\"{text}\" is not a square. Squares run from a1 to h8."))
}

fn count(given: Option<&str>) -> Result<usize> {
    let Some(text) = given else { return Ok(1) };
    let count = text.parse().ok().filter(|&count| count > 0);
    count.with_context(|| format!("\"{text}\" is not a number of moves. Give 1 or more."))
}

fn switch(text: &str) -> Result<bool> {
    match text.to_lowercase().as_str() {
        "on" => Ok(true),
        "off" => Ok(false),
        _ => bail!("Type autoclaim on or autoclaim off."),
    }
}

fn goto(text: &str) -> Result<Command> {
    let side = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = text[..text.len() - side.len()].parse::<u32>().ok();
    Ok(match (number, side.trim()) {
        (None, "start") | (Some(0), "") => Command::Back(usize::MAX),
        (None, "end") => Command::Forward(usize::MAX),
        (Some(number), "" | "." | "w" | "white") => Command::Goto(number, Color::White),
        (Some(number), "..." | "b" | "black") => Command::Goto(number, Color::Black),
        _ => bail!("Type goto 12 for White's move 12, goto 12b for Black's, goto 0 or goto end."),
    })
}

/// A last word that is a number chooses a game, unless it is part of the file's name.
fn load(given: Option<&str>) -> Command {
    if let Some(number) = given.filter(|text| !path(text).exists()).and_then(|n| n.parse().ok()) {
        return Command::Load(None, Some(number));
    }
    let numbered = given.filter(|whole| !path(whole).exists()).and_then(|whole| {
        let (file, number) = whole.rsplit_once(' ')?;
        Some(Command::Load(Some(path(file.trim())), Some(number.parse().ok()?)))
    });
    numbered.unwrap_or_else(|| Command::Load(given.map(path), None))
}

/// A file's name as it would be typed to a shell: perhaps in quotes, perhaps starting with `~/`.
fn path(text: &str) -> PathBuf {
    let unquoted = ['"', '\''].iter().find_map(|&q| text.strip_prefix(q)?.strip_suffix(q));
    let text = unquoted.unwrap_or(text);
    match (text.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => PathBuf::from(text),
    }
}
