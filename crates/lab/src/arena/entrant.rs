use std::path::{Path, PathBuf};
use std::process::Command;
use std::str::FromStr;

use tabiya_rules::Variant;

use crate::uci::{Spin, UciEngine, UciError, locate};

/// Given to every engine that has them, so that defaults do not decide a match.
const FAIR_OPTIONS: [(&str, &str); 4] =
    [("Threads", "1"), ("Hash", "16"), ("OwnBook", "false"), ("Ponder", "false")];

/// Names and values.
pub(super) type Options = Vec<(String, String)>;

/// How to start an engine. `FromStr` reads `COMMAND|Option=value|...`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    text: String,
    program: PathBuf,
    arguments: Vec<String>,
    options: Options,
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Entrant, String> {
        let mut parts = text.split('|').map(str::trim);
        let command = parts.next().unwrap_or_default();
        // The path of a file needs no quoting, whatever spaces and backslashes it has.
        let words = if Path::new(command).is_file() {
            vec![command.to_owned()]
        } else {
            shlex::split(command).ok_or("the command has a quotation mark that is never closed")?
        };
        let (program, arguments) = words.split_first().ok_or("the command is empty")?;
        let option = |part: &str| match part.split_once('=') {
            Some((name, value)) => Ok((name.trim().to_owned(), value.trim().to_owned())),
            None => Err(format!("\"{part}\" is not written Option=value")),
        };
        Ok(Entrant {
            text: text.to_owned(),
            program: locate(program).unwrap_or_else(|| program.into()),
            arguments: arguments.to_vec(),
            options: parts.map(option).collect::<Result<_, _>>()?,
        })
    }
}

impl Entrant {
    /// Tries each engine once, and names it by what it calls itself and its options. Engines that
    /// this leaves alike are named as they were written, and numbered if that is alike too.
    pub fn introduce(entrants: &[Entrant], variant: Variant) -> Result<Vec<String>, UciError> {
        let own_names: Vec<String> =
            entrants.iter().map(|entrant| entrant.own_name(variant)).collect::<Result<_, _>>()?;
        let name = |(index, entrant): (usize, &Entrant)| {
            let own = &own_names[index];
            if own_names.iter().filter(|&other| other == own).count() == 1 {
                own.clone()
            } else if entrants.iter().filter(|other| other.text == entrant.text).count() == 1 {
                entrant.text.clone()
            } else {
                format!("{own} #{}", index + 1)
            }
        };
        Ok(entrants.iter().enumerate().map(name).collect())
    }

    /// The options that take a whole number, each with the value that this entrant gives it.
    pub fn spins(&self, variant: Variant) -> Result<Vec<Spin>, UciError> {
        let mut spins = self.start(variant)?.spins().to_vec();
        for spin in &mut spins {
            let given =
                self.options.iter().rfind(|(name, _)| name.eq_ignore_ascii_case(&spin.name));
            spin.default = given.and_then(|(_, value)| value.parse().ok()).unwrap_or(spin.default);
        }
        Ok(spins)
    }

    fn own_name(&self, variant: Variant) -> Result<String, UciError> {
        let mut engine = self.start(variant)?;
        engine.wait_until_ready()?;
        let mut name = engine.name().replace(char::is_control, " ");
        name.extend(self.options.iter().map(|(option, value)| format!(" {option}={value}")));
        Ok(name)
    }

    pub(super) fn start(&self, variant: Variant) -> Result<UciEngine, UciError> {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        let mut engine = UciEngine::start_command(command)?;
        for (name, value) in FAIR_OPTIONS {
            if engine.has_option(name) {
                engine.set_option(name, value)?;
            }
        }
        if variant == Variant::Chess960 {
            engine.set_option("UCI_Chess960", true)?;
        }
        for (name, value) in &self.options {
            engine.set_option(name, value)?;
        }
        Ok(engine)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_has_arguments_and_options() {
        let entrant: Entrant = "'my dir/engine' -q|Move Overhead = 5|File=a=b".parse().unwrap();
        assert_eq!(entrant.program, Path::new("my dir/engine"));
        assert_eq!(entrant.arguments, ["-q"]);
        let expected = [("Move Overhead", "5"), ("File", "a=b")];
        assert_eq!(entrant.options, expected.map(|(name, value)| (name.into(), value.into())));
    }

    #[test]
    fn malformed_entrants_are_refused() {
        for text in ["", "|Hash=1", "engine|Hash", "'engine"] {
            assert!(text.parse::<Entrant>().is_err(), "{text}");
        }
    }
}
