//! The results of a match, in words and as JSON.

use std::io::{self, Write};

use serde_json::json;
use tabiya_lab::arena::{Estimate, Hypothesis, Pairs, PlayedGame, Sprt, Standing};

pub struct Scoreboard {
    pub names: Vec<String>,
    /// One for each name but the first.
    standings: Vec<Standing>,
    test: Option<Sprt>,
    limits: String,
    seed: u64,
}

impl Scoreboard {
    pub fn new(names: Vec<String>, test: Option<Sprt>, limits: String, seed: u64) -> Scoreboard {
        let standings = vec![Standing::default(); names.len() - 1];
        Scoreboard { names, standings, test, limits, seed }
    }

    pub fn add(&mut self, game: &PlayedGame) {
        self.standings[game.fixture.opponent - 1].add(game);
    }

    pub fn verdict(&self) -> Option<Hypothesis> {
        self.test?.verdict(self.standings[0].pairs)
    }

    pub fn title(&self) -> String {
        self.heading(&self.names[1..].join(", "))
    }

    /// The standing against the entrant at index `opponent`, on one line.
    pub fn in_brief(&self, opponent: usize) -> String {
        let standing = &self.standings[opponent - 1];
        let mut line = games(standing);
        line.extend(
            standing.pairs.estimate().map(|estimate| format!(", Elo {}", describe_elo(estimate))),
        );
        line.extend(self.test.map(|test| format!(", {}", ratio(test, standing.pairs))));
        line
    }

    pub fn all_in_brief(&self) -> String {
        let line =
            |opponent| format!("{} against {}", self.in_brief(opponent), self.names[opponent]);
        (1..self.names.len()).map(line).collect::<Vec<_>>().join("\n")
    }

    pub fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        for (opponent, standing) in self.names[1..].iter().zip(&self.standings) {
            writeln!(out, "{}", self.heading(opponent))?;
            writeln!(out, "  Games   {}", games(standing))?;
            writeln!(out, "  Pairs   {:?} with 0, 0.5, 1, 1.5 and 2 points", standing.pairs.0)?;
            writeln!(out, "  Faults  {} and {}", standing.faults[0], standing.faults[1])?;
            if let Some(estimate) = standing.pairs.estimate() {
                let superiority = 100.0 * estimate.superiority;
                writeln!(out, "  Elo     {}, LOS {superiority:.1}%", describe_elo(estimate))?;
            }
            if let Some(test) = self.test {
                writeln!(out, "  SPRT    {}", describe_test(test, standing.pairs))?;
            }
        }
        Ok(())
    }

    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        for (opponent, standing) in self.names[1..].iter().zip(&self.standings) {
            let estimate = standing.pairs.estimate();
            let sprt = self.test.map(|test| {
                json!({
                    "elo": test.elos(),
                    "llr": test.log_likelihood_ratio(standing.pairs),
                    "bounds": test.bounds(),
                    "accepted": self.verdict().map(|hypothesis| format!("{hypothesis:?}")),
                })
            });
            let object = json!({
                "engine": self.names[0],
                "opponent": opponent,
                "limits": self.limits,
                "seed": self.seed,
                "wins": standing.wins,
                "draws": standing.draws,
                "losses": standing.losses,
                "score": standing.score(),
                "pairs": standing.pairs.0,
                "faults": standing.faults,
                "elo": estimate.map(|estimate| estimate.elo),
                "interval": estimate.map(|estimate| [estimate.low, estimate.high]),
                "los": estimate.map(|estimate| estimate.superiority),
                "sprt": sprt,
            });
            writeln!(out, "{object}")?;
        }
        Ok(())
    }

    fn heading(&self, opponents: &str) -> String {
        format!("{} against {opponents} ({}, seed {})", self.names[0], self.limits, self.seed)
    }
}

fn games(standing: &Standing) -> String {
    let share = standing.score().map_or(String::new(), |score| format!(" ({:.1}%)", 100.0 * score));
    format!("+{} ={} -{}{share}", standing.wins, standing.draws, standing.losses)
}

pub fn describe_elo(Estimate { elo, low, high, .. }: Estimate) -> String {
    format!("{elo:+.1} [{low:+.1}, {high:+.1}]")
}

pub fn describe_test(test: Sprt, pairs: Pairs) -> String {
    let [elo0, elo1] = test.elos();
    let verdict = match test.verdict(pairs) {
        Some(Hypothesis::H0) => format!("H0 accepted, {elo0} Elo rather than {elo1}"),
        Some(Hypothesis::H1) => format!("H1 accepted, {elo1} Elo rather than {elo0}"),
        None => format!("undecided between {elo0} and {elo1} Elo"),
    };
    format!("{}: {verdict}", ratio(test, pairs))
}

fn ratio(test: Sprt, pairs: Pairs) -> String {
    let [lower, upper] = test.bounds();
    format!("LLR {:.2} ({lower:.2}, {upper:.2})", test.log_likelihood_ratio(pairs))
}
