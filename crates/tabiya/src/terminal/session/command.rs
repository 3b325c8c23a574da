//! What a player can type besides a move.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use tabiya_rules::{Color, Square};

use crate::terminal::local::ClockChoice;
use crate::terminal::table::{Action, Question};

/// The words that a language may have its own for.
const WORDS: &str = "abort accept autoclaim back board claim decline draw end eval fen flip forward goto help \
    here hint load moves new off on pause quit resign resume review save say threat undo why";

/// What the player's language calls a command.
pub fn command_word(command: &str) -> String {
    tr!("terminal-command", command)
}

/// The English for a typed word, in small letters.
fn in_english(typed: &str) -> String {
    let typed = typed.to_lowercase();
    WORDS.split(' ').find(|word| command_word(word) == typed).map_or(typed, String::from)
}

/// Each command and what it does, and then the rows of `more`. The first column is padded to one width.
pub fn help(is_local: bool, more: &str) -> Vec<(String, String)> {
    let special = if is_local { tr!("terminal-help-local") } else { tr!("terminal-help-online") };
    let all = format!("{}\n{special}\n{more}", tr!("terminal-help"));
    let rows = Vec::from_iter(all.lines().map(|row| row.split_once("  ").unwrap_or((row, ""))));
    let width = 2 + rows.iter().map(|(usage, _)| usage.chars().count()).max().unwrap_or(0);
    rows.iter()
        .map(|(usage, meaning)| (format!("{usage:<width$}"), meaning.trim().into()))
        .collect()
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
    Ask(Question),
    /// Why not this move?
    WhyNot(String),
    Quit,
    Table(Action),
}

impl Command {
    /// `None` if the first word names no command, so that the line may be a move.
    pub fn parse(line: &str) -> Result<Option<Command>> {
        let (typed, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (word, rest) = (in_english(typed), rest.trim());
        let given = (!rest.is_empty()).then_some(rest);
        let command = match word.as_str() {
            "moves" => Command::Moves(given.map(square).transpose()?),
            "undo" | "takeback" => Command::Table(Action::Undo(count(given)?)),
            "back" => Command::Back(count(given)?),
            "forward" => Command::Forward(count(given)?),
            "goto" => goto(&in_english(rest))?,
            "autoclaim" => Command::Table(Action::AutoClaim(switch(rest)?)),
            "save" => Command::Table(Action::Save(given.map(path))),
            "load" => load(given),
            "new" => Command::New(given.map(str::parse).transpose()?),
            "say" => {
                Command::Table(Action::Say(given.with_context(|| tr!("terminal-say-what"))?.into()))
            }
            "why" => match rest.strip_prefix("not ").unwrap_or(rest).trim_end_matches('?') {
                "" => Command::Ask(Question::Why),
                text => Command::WhyNot(text.into()),
            },
            "help" | "?" => Command::Help,
            _ => match bare(&word) {
                Some(_) if given.is_some() => {
                    bail!(tr!("terminal-bare-command", command = typed.to_lowercase()))
                }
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
        "review" => Command::Ask(Question::Review),
        "eval" => Command::Ask(Question::Eval),
        "threat" => Command::Ask(Question::Threat),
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
    Square::from_name(&text.to_lowercase()).with_context(|| tr!("terminal-no-square", text))
}

fn count(given: Option<&str>) -> Result<usize> {
    let Some(text) = given else { return Ok(1) };
    let count = text.parse().ok().filter(|&count| count > 0);
    count.with_context(|| tr!("terminal-no-count", text))
}

fn switch(text: &str) -> Result<bool> {
    match in_english(text).as_str() {
        "on" => Ok(true),
        "off" => Ok(false),
        _ => bail!(tr!("terminal-autoclaim-usage")),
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
        _ => bail!(tr!("terminal-goto-usage")),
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
