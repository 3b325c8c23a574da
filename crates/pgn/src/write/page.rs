//! Laying move text out in lines.

use std::fmt::{self, Display, Write};

/// The export format keeps lines under 80 characters.
const WIDTH: usize = 79;

/// Text that grows by words and breaks its lines between them.
pub(super) struct Page {
    text: String,
    line_start: usize,
    bracket_waits: bool,
}

impl Page {
    /// Goes on after `text`, which ends in a line break.
    pub(super) fn new(text: String) -> Page {
        Page { line_start: text.len(), text, bracket_waits: false }
    }

    pub(super) fn into_text(self) -> String {
        self.text
    }

    /// Adds something that stays on one line.
    pub(super) fn word(&mut self, word: impl Display) -> fmt::Result {
        let gap = (self.text.len() > self.line_start).then_some(self.text.len());
        if gap.is_some() {
            self.text.push(' ');
        }
        if std::mem::take(&mut self.bracket_waits) {
            self.text.push('(');
        }
        write!(self.text, "{word}")?;
        if let Some(gap) = gap.filter(|_| self.text.len() - self.line_start > WIDTH) {
            self.text.replace_range(gap..=gap, "\n");
            self.line_start = gap + 1;
            self.shield_line_start();
        }
        Ok(())
    }

    pub(super) fn open_bracket(&mut self) {
        self.bracket_waits = true;
    }

    pub(super) fn close_bracket(&mut self) {
        if self.text.len() - self.line_start >= WIDTH {
            self.break_line("\n");
        }
        self.text.push(')');
    }

    /// Adds a comment in braces, on one line if any line can hold it.
    pub(super) fn comment(&mut self, comment: &str) -> fmt::Result {
        if comment.len() + "({  }".len() <= WIDTH && !comment.contains('\n') {
            return self.word(format_args!("{{ {comment} }}"));
        }
        for (index, paragraph) in format!("{{ {comment} }}").split("\n\n").enumerate() {
            if index > 0 {
                self.break_line("\n\n");
            }
            for word in unbreakable_runs(paragraph) {
                self.word(word)?;
                self.shield_line_start();
            }
        }
        Ok(())
    }

    fn break_line(&mut self, line_break: &str) {
        self.text.push_str(line_break);
        self.line_start = self.text.len();
    }

    /// In the first column, readers may take `[` for a tag and `%` for a line to skip.
    fn shield_line_start(&mut self) {
        if self.text[self.line_start..].starts_with(['[', '%']) {
            self.text.insert(self.line_start, ' ');
        }
    }
}

/// The words of `text`, with braces and the names of commands kept beside their neighbours.
fn unbreakable_runs(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest?;
        let may_break = |&gap: &usize| {
            let before = text[..gap].rsplit(' ').next().unwrap_or_default();
            let names_command = before.starts_with("[%") && !before.contains(']');
            before != "{" && !names_command && &text[gap..] != " }"
        };
        let gap = text.match_indices(' ').map(|(gap, _)| gap).find(may_break);
        rest = gap.map(|gap| &text[gap + 1..]);
        Some(&text[..gap.unwrap_or(text.len())])
    })
}
