use std::collections::HashSet;
use std::ops::Range;
use std::time::Duration;

use tabiya_rules::Square;

use super::commands::{clock_text, parse_clock};
use super::{Eval, Glyph, Shape};

/// What ends each stored comment. It is the one character that no comment can hold.
const END: char = '}';

/// The glyphs and comments at one place in a game.
///
/// Clocks, evaluations and shapes are commands inside the comments. They are read from there when
/// asked for, so commands that we do not know are kept too.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    glyphs: Vec<Glyph>,
    comments: String,
}

impl Notes {
    pub(crate) const fn new() -> Notes {
        Notes { glyphs: Vec::new(), comments: String::new() }
    }

    /// Whether there is no glyph and no comment.
    pub fn is_empty(&self) -> bool {
        self.glyphs.is_empty() && self.comments.is_empty()
    }

    /// The glyphs.
    pub fn glyphs(&self) -> &[Glyph] {
        &self.glyphs
    }

    /// Adds a glyph, unless it is there already.
    pub fn add_glyph(&mut self, glyph: Glyph) {
        if !self.glyphs.contains(&glyph) {
            self.glyphs.push(glyph);
        }
    }

    /// Each comment, with its commands.
    pub fn comments(&self) -> impl Iterator<Item = &str> {
        self.comments.split_terminator(END)
    }

    /// What the comments say to a person: all of them joined, without the commands.
    pub fn text(&self) -> String {
        let (mut prose, mut from) = (String::new(), 0);
        for command in self.commands() {
            prose.extend([&self.comments[from..command.start], " "]);
            from = command.end;
        }
        prose.push_str(&self.comments[from..]);
        let mut text = String::new();
        push_tidied(&mut text, &prose.replace(END, " "));
        text
    }

    /// Adds a comment, unless it is blank.
    ///
    /// White space becomes one space, or a paragraph break where it spans a blank line. PGN cannot
    /// hold a `}` in a comment, so if there is one, braces become round brackets.
    pub fn add_comment(&mut self, text: impl AsRef<str>) {
        let (text, length) = (text.as_ref(), self.comments.len());
        self.comments.reserve(text.len() + 1);
        if text.contains(END) {
            push_tidied(&mut self.comments, &text.replace('{', "(").replace('}', ")"));
        } else {
            push_tidied(&mut self.comments, text);
        }
        if self.comments.len() > length {
            self.comments.push(END);
        }
    }

    /// The value of the first command `[%name value]`.
    pub fn command(&self, name: &str) -> Option<&str> {
        self.commands().find_map(|command| self.value_of(command, name))
    }

    /// The mover's time left, from `[%clk]`.
    pub fn clock(&self) -> Option<Duration> {
        parse_clock(self.command("clk")?)
    }

    /// Sets `[%clk]`, to the millisecond.
    pub fn set_clock(&mut self, left: Duration) {
        self.set_command("clk", &clock_text(left));
    }

    /// The evaluation, from `[%eval]`.
    pub fn eval(&self) -> Option<Eval> {
        Eval::parse(self.command("eval")?)
    }

    /// Sets `[%eval]`.
    pub fn set_eval(&mut self, eval: Eval) {
        self.set_command("eval", &eval.to_string());
    }

    /// The highlights of `[%csl]` and the arrows of `[%cal]`.
    pub fn shapes(&self) -> impl Iterator<Item = Shape> {
        self.commands()
            .filter_map(|at| self.value_of(at.clone(), "csl").or_else(|| self.value_of(at, "cal")))
            .flat_map(|list| list.split([',', ' ']).filter_map(Shape::parse))
    }

    /// Adds a highlight or an arrow.
    pub fn add_shape(&mut self, shape: Shape) {
        let name = if shape.from == shape.to { "csl" } else { "cal" };
        let earlier = self.command(name).map_or(String::new(), |list| format!("{list},"));
        self.set_command(name, &format!("{earlier}{shape}"));
    }

    /// Removes every highlight or arrow with these ends, whatever its colour.
    pub fn remove_shapes(&mut self, from: Square, to: Square) {
        let stays = |item: &&str| {
            !item.is_empty() && Shape::parse(item).is_none_or(|it| (it.from, it.to) != (from, to))
        };
        for name in ["csl", "cal"] {
            self.rewrite(name, |list| {
                Vec::from_iter(list.split([',', ' ']).filter(stays)).join(",")
            });
        }
    }

    /// Removes `[%clk]`.
    pub fn remove_clock(&mut self) {
        self.rewrite("clk", |_| String::new());
    }

    /// Changes the value of each command `name`. One that is left with none goes.
    fn rewrite(&mut self, name: &str, change: impl Fn(&str) -> String) {
        let mut comments = self.comments.clone();
        for at in Vec::from_iter(self.commands()).into_iter().rev() {
            let Some(value) = self.value_of(at.clone(), name).map(&change) else { continue };
            let command = if value.is_empty() { value } else { format!("[%{name} {value}]") };
            comments.replace_range(at, &command);
        }
        self.comments.clear();
        comments.split_terminator(END).for_each(|comment| self.add_comment(comment));
    }

    pub(crate) fn append(&mut self, other: &Notes) {
        other.glyphs.iter().for_each(|&glyph| self.add_glyph(glyph));
        self.comments.push_str(&other.comments);
    }

    /// Adds what only `other` says. Where both have a command, such as `[%eval]`, this one stands; shapes add up.
    pub(crate) fn merge(&mut self, other: &Notes) {
        other.glyphs.iter().for_each(|&glyph| self.add_glyph(glyph));
        let mut said: HashSet<_> = self.comments().flat_map(sayings).map(|(key, _)| key).collect();
        for comment in other.comments() {
            let news = sayings(comment).filter(|(key, _)| said.insert(key.clone()));
            self.add_comment(Vec::from_iter(news.map(|(_, text)| text)).join(" "));
        }
    }

    /// Replaces the command, or else adds it; commands share a comment, as other programs expect.
    fn set_command(&mut self, name: &str, value: &str) {
        let command = format!("[%{name} {value}]");
        let old = self.commands().find(|at| self.value_of(at.clone(), name).is_some());
        match (old, self.commands().last()) {
            (Some(old), _) => self.comments.replace_range(old, &command),
            (None, Some(last)) => self.comments.insert_str(last.end, &format!(" {command}")),
            (None, None) => self.add_comment(command),
        }
    }

    /// Where each `[%...]` stands in `comments`.
    fn commands(&self) -> impl Iterator<Item = Range<usize>> {
        self.comments.match_indices("[%").filter_map(|(start, _)| {
            let end = start + 1 + self.comments[start + 1..].find([']', '[', END])?;
            self.comments[end..].starts_with(']').then_some(start..end + 1)
        })
    }

    fn value_of(&self, command: Range<usize>, name: &str) -> Option<&str> {
        let inside = &self.comments[command.start + "[%".len()..command.end - "]".len()];
        let (found, value) = inside.split_once(char::is_whitespace).unwrap_or((inside, ""));
        (found == name).then(|| value.trim())
    }
}

/// A comment's prose and each of its commands, with what tells it from others.
fn sayings(comment: &str) -> impl Iterator<Item = (String, String)> + use<> {
    let notes = Notes { glyphs: Vec::new(), comments: comment.to_owned() };
    let command = |at: Range<usize>| {
        let whole = &comment[at];
        let name = whole.split(char::is_whitespace).next().unwrap_or(whole);
        (if matches!(name, "[%cal" | "[%csl") { whole } else { name }.to_owned(), whole.to_owned())
    };
    let commands = Vec::from_iter(notes.commands().map(command));
    [(notes.text(), notes.text())].into_iter().chain(commands)
}

fn push_tidied(out: &mut String, text: &str) {
    let is_space = |char: char| char <= ' ';
    let mut rest = text.trim_matches(|char: char| is_space(char) || char.is_whitespace());
    while let Some(end) = rest.bytes().position(|byte| byte <= b' ') {
        let next = rest[end..].trim_start_matches(is_space);
        let line_breaks = rest[end..rest.len() - next.len()].bytes().filter(|&byte| byte == b'\n');
        out.extend([&rest[..end], if line_breaks.count() > 1 { "\n\n" } else { " " }]);
        rest = next;
    }
    out.push_str(rest);
}
