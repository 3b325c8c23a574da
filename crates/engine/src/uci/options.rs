//! The options that the engine offers.

use std::path::PathBuf;
use std::time::Duration;

use tabiya_rules::Variant;

use super::command::Problem;
#[cfg(feature = "tuning")]
use crate::search::Margin;
use crate::{Level, Rating};

const EMPTY: &str = "<empty>";

pub enum Setting {
    Hash(usize),
    ClearHash,
    Threads(usize),
    Lines(usize),
    /// Only tells the other program that it may send `go ponder`.
    Ponder,
    Overhead(Duration),
    Variant(Variant),
    Network(Option<PathBuf>),
    Syzygy(Option<PathBuf>),
    ShowChances(bool),
    Level(Level),
    Classic(bool),
    LimitStrength(bool),
    Rating(Rating),
    Likeliest(bool),
    #[cfg(feature = "tuning")]
    Margin(&'static Margin, i32),
}

/// A kind of option, with what turns its value into a setting.
enum Kind {
    Spin {
        default: usize,
        min: usize,
        max: usize,
        set: fn(usize) -> Setting,
    },
    /// Off by default.
    Check(fn(bool) -> Setting),
    /// The first word is the default; the function is told whether the second was chosen.
    Combo([&'static str; 2], fn(bool) -> Setting),
    /// With the word that stands for no file.
    File(&'static str, fn(Option<PathBuf>) -> Setting),
    Button(fn() -> Setting),
}

const OPTIONS: &[(&str, Kind)] = &[
    ("Hash", Kind::Spin { default: 16, min: 1, max: 65_536, set: Setting::Hash }),
    ("Clear Hash", Kind::Button(|| Setting::ClearHash)),
    ("Threads", Kind::Spin { default: 1, min: 1, max: 256, set: Setting::Threads }),
    ("MultiPV", Kind::Spin { default: 1, min: 1, max: 256, set: Setting::Lines }),
    ("Ponder", Kind::Check(|_| Setting::Ponder)),
    ("Move Overhead", Kind::Spin { default: 10, min: 0, max: 10_000, set: overhead }),
    ("UCI_Chess960", Kind::Check(variant)),
    ("EvalFile", Kind::File("<embedded>", Setting::Network)),
    ("SyzygyPath", Kind::File(EMPTY, Setting::Syzygy)),
    ("UCI_ShowWDL", Kind::Check(Setting::ShowChances)),
    ("Level", Kind::Spin { default: 12, min: 1, max: 12, set: level }),
    ("Personality", Kind::Combo(["standard", "classic"], Setting::Classic)),
    ("UCI_LimitStrength", Kind::Check(Setting::LimitStrength)),
    ("UCI_Elo", Kind::Spin { default: 1000, min: 400, max: 2400, set: rating }),
    ("Likeliest", Kind::Check(Setting::Likeliest)),
];

fn overhead(milliseconds: usize) -> Setting {
    Setting::Overhead(Duration::from_millis(milliseconds as u64))
}

fn variant(is_chess960: bool) -> Setting {
    Setting::Variant(if is_chess960 { Variant::Chess960 } else { Variant::Standard })
}

fn level(number: usize) -> Setting {
    Setting::Level(Level::new(number as u8).unwrap_or(Level::STRONGEST))
}

fn rating(points: usize) -> Setting {
    Setting::Rating(Rating::nearest(points as i32))
}

/// The answer to `uci`.
pub fn introduction() -> String {
    let options: String = OPTIONS
        .iter()
        .map(|(name, kind)| format!("option name {name} type {}\n", kind.describe()))
        .collect();
    #[cfg(feature = "tuning")]
    let options = Margin::all().iter().fold(options, |options, margin| {
        options + &format!("option name {} type {}\n", margin.name, describe_margin(margin))
    });
    let version = env!("CARGO_PKG_VERSION");
    format!("id name Tabiya {version}\nid author the Tabiya developers\n{options}uciok")
}

#[cfg(feature = "tuning")]
fn describe_margin(margin: &Margin) -> String {
    let (min, max) = margin.range().into_inner();
    format!("spin default {} min {min} max {max}", margin.default)
}

impl Setting {
    pub fn parse(name: &str, value: &str) -> Result<Setting, Problem> {
        #[cfg(feature = "tuning")]
        if let Some(margin) = Margin::all().iter().find(|it| it.name.eq_ignore_ascii_case(name)) {
            let number = value.parse().ok().filter(|number| margin.range().contains(number));
            let (name, value, kind) = (margin.name, value.into(), describe_margin(margin));
            let refusal = Problem::OptionValue { name, value, kind };
            return Ok(Setting::Margin(margin, number.ok_or(refusal)?));
        }
        let option = OPTIONS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        let (name, kind) = option.ok_or_else(|| Problem::UnknownOption(name.into()))?;
        kind.read(value).ok_or_else(|| Problem::OptionValue {
            name,
            value: value.into(),
            kind: kind.describe(),
        })
    }
}

impl Kind {
    fn describe(&self) -> String {
        match self {
            Kind::Spin { default, min, max, .. } => {
                format!("spin default {default} min {min} max {max}")
            }
            Kind::Check(_) => "check default false".into(),
            Kind::Combo([first, second], _) => {
                format!("combo default {first} var {first} var {second}")
            }
            Kind::File(none, _) => format!("string default {none}"),
            Kind::Button(_) => "button".into(),
        }
    }

    fn read(&self, value: &str) -> Option<Setting> {
        let is_second = |words: [&str; 2]| {
            Some(words.iter().position(|it| it.eq_ignore_ascii_case(value))? == 1)
        };
        match *self {
            Kind::Spin { min, max, set, .. } => {
                value.parse().ok().filter(|n| (min..=max).contains(n)).map(set)
            }
            Kind::Check(set) => is_second(["false", "true"]).map(set),
            Kind::Combo(words, set) => is_second(words).map(set),
            Kind::File(none, set) => {
                Some(set((!["", EMPTY, none].contains(&value)).then(|| value.into())))
            }
            Kind::Button(set) => Some(set()),
        }
    }
}
