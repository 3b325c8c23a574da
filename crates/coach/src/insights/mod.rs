//! What a player's reviewed games say when they are taken together, and no more than their number can bear.

mod digest;
mod estimate;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::BTreeSet;

use tabiya_i18n::{Message, msg};

pub use digest::{Digest, OwnMove, Phase};
pub use estimate::{Estimate, LEAST_GAMES};

use crate::level::Tempo;
use crate::motifs::Motif;

const MOST_BARS: usize = 8;
/// What to practise follows the latest games, so that it changes once the practice has worked.
const RECENT_GAMES: usize = 30;
/// A kind of mistake is a habit once it is in so many games.
const HABIT: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Insights {
    /// These three give the share of moves that are mistakes or blunders.
    pub phases: Vec<Bar>,
    pub tempos: Vec<Bar>,
    pub kinds: Vec<Bar>,
    /// The share of the points, in the openings that were played most.
    pub openings: Vec<Bar>,
    /// Runs of equally many games, the earliest first.
    pub periods: Vec<Period>,
    /// The differences that chance does not explain.
    pub findings: Vec<Message>,
    /// The habit that costs most, and why it was chosen.
    pub next: Option<(Motif, Message)>,
}

#[derive(Clone, Debug)]
pub struct Bar {
    pub label: Message,
    pub estimate: Estimate,
}

#[derive(Clone, Copy, Debug)]
pub struct Period {
    /// When its last game was played.
    pub until: i64,
    pub mistakes: Estimate,
}

impl Insights {
    pub fn of(mut games: Vec<Digest>) -> Insights {
        games.sort_by_key(|game| game.at);
        let mut insights = Insights::default();
        if games.len() >= LEAST_GAMES {
            insights.by_period(&games);
            insights.by_phase(&games);
            insights.by_tempo(&games);
            insights.by_opening(&games);
            insights.by_kind(&games);
            insights.next = next(&games[games.len().saturating_sub(RECENT_GAMES)..]);
        }
        insights
    }

    fn by_period(&mut self, games: &[Digest]) {
        let count = MOST_BARS.min(games.len() / LEAST_GAMES);
        let period = |index: usize| {
            let run = &games[index * games.len() / count..(index + 1) * games.len() / count];
            Some(Period { until: run.last()?.at, mistakes: mistakes(run, |_| true)? })
        };
        self.periods = (0..count).filter_map(period).collect();
        if let Some(Change { is_better, games, now, before }) = change(games, is_mistake) {
            let (now, before) = (now.percent(), before.percent());
            self.findings.push(msg!("insight-change", is_better, games, now, before));
        }
    }

    fn by_phase(&mut self, games: &[Digest]) {
        let of = |phase| mistakes(games, |it| it.phase == phase);
        let bar = |phase: Phase| Bar::new(msg!("insight-phase", phase = phase.name()), of(phase));
        self.phases = Phase::ALL.into_iter().filter_map(bar).collect();
        let rated = Phase::ALL.into_iter().filter_map(|phase| Some((phase, of(phase)?)));
        if let Some((phase, own)) = rated.max_by(|a, b| a.1.rate.total_cmp(&b.1.rate))
            && let Some(rest) = mistakes(games, |it| it.phase != phase)
            && own.is_clearly_above(rest)
        {
            let (phase, own, rest) = (phase.name(), own.percent(), rest.percent());
            self.findings.push(msg!("insight-worst-phase", phase, own, rest));
        }
    }

    fn by_tempo(&mut self, games: &[Digest]) {
        let of = |tempo| mistakes(games, |it| it.tempo == Some(tempo));
        let bar = |tempo: Tempo| Bar::new(msg!("insight-tempo", tempo = tempo.name()), of(tempo));
        self.tempos = Tempo::ALL.into_iter().filter_map(bar).collect();
        // That long thoughts go wrong says only that their positions are hard.
        for tempo in [Tempo::Hasty, Tempo::ShortOfTime] {
            if let Some((own, rest)) = of(tempo).zip(of(Tempo::Steady))
                && own.is_clearly_above(rest)
            {
                let (tempo, own, rest) = (tempo.name(), own.percent(), rest.percent());
                self.findings.push(msg!("insight-worst-tempo", tempo, own, rest));
            }
        }
    }

    fn by_opening(&mut self, games: &[Digest]) {
        let played = games.iter().filter_map(|game| Some((game.opening?, game.side.name())));
        let score = |wanted: &dyn Fn(&Digest) -> bool| {
            Estimate::of(
                games.iter().filter(|it| wanted(it)).filter_map(|it| Some((it.score?, 1.0))),
            )
        };
        let figures = |(name, color): (&'static str, &'static str)| {
            let own = score(&|it| it.side.name() == color && it.opening == Some(name))?;
            let rest = score(&|it| it.side.name() == color && it.opening != Some(name));
            Some((name, msg!("side", color), own, rest))
        };
        let mut openings =
            Vec::from_iter(BTreeSet::from_iter(played).into_iter().filter_map(figures));
        openings.sort_by_key(|(_, _, own, _)| Reverse(own.games));
        for (name, side, own, rest) in openings.into_iter().take(MOST_BARS) {
            self.openings.extend(Bar::new(msg!("insight-opening", name, side), Some(own)));
            if let Some(rest) = rest.filter(|rest| rest.is_clearly_above(own)) {
                let (own, rest) = (own.percent(), rest.percent());
                self.findings.push(msg!("insight-worst-opening", name, side, own, rest));
            }
        }
    }

    fn by_kind(&mut self, games: &[Digest]) {
        let mut habits = habits(games);
        habits.sort_by_key(|habit| Reverse(habit.count));
        for Habit { motif, .. } in habits.into_iter().take(MOST_BARS) {
            let is_such = |it: &OwnMove| it.motif == Some(motif);
            self.kinds.extend(Bar::new(motif.title(), share(games, |_| true, is_such)));
            if let Some(Change { is_better, games, .. }) = change(games, is_such) {
                self.findings.push(msg!(
                    "insight-kind-change",
                    is_better,
                    games,
                    kind = motif.title()
                ));
            }
        }
    }
}

impl Bar {
    fn new(label: Message, estimate: Option<Estimate>) -> Option<Bar> {
        Some(Bar { label, estimate: estimate? })
    }
}

fn is_mistake(mv: &OwnMove) -> bool {
    mv.cost.is_some()
}

fn mistakes(games: &[Digest], among: impl Fn(&OwnMove) -> bool) -> Option<Estimate> {
    share(games, among, is_mistake)
}

fn share(
    games: &[Digest],
    among: impl Fn(&OwnMove) -> bool,
    counts: impl Fn(&OwnMove) -> bool,
) -> Option<Estimate> {
    Estimate::of(games.iter().map(|game| {
        let moves = game.moves.iter().filter(|it| among(it));
        moves.fold((0.0, 0.0), |(hits, all), it| (hits + f64::from(counts(it)), all + 1.0))
    }))
}

/// A clear difference between the later half of the games and the earlier.
struct Change {
    is_better: bool,
    games: usize,
    now: Estimate,
    before: Estimate,
}

fn change(games: &[Digest], counts: impl Fn(&OwnMove) -> bool) -> Option<Change> {
    let (earlier, later) = games.split_at(games.len() / 2);
    let (before, now) = (share(earlier, |_| true, &counts)?, share(later, |_| true, &counts)?);
    let is_better = before.is_clearly_above(now);
    let change = Change { is_better, games: later.len(), now, before };
    (is_better || now.is_clearly_above(before)).then_some(change)
}

struct Habit {
    motif: Motif,
    games: usize,
    count: usize,
    cost: u32,
}

fn habits(games: &[Digest]) -> Vec<Habit> {
    let habit = |motif| {
        let is_such = move |it: &&OwnMove| it.motif == Some(motif);
        let such = games.iter().flat_map(|game| &game.moves).filter(is_such);
        Habit {
            motif,
            games: games.iter().filter(|game| game.moves.iter().any(|it| is_such(&it))).count(),
            count: such.clone().count(),
            cost: such.filter_map(|it| it.cost).map(u32::from).sum(),
        }
    };
    Motif::all().map(habit).filter(|habit| habit.games >= HABIT).collect()
}

fn next(recent: &[Digest]) -> Option<(Motif, Message)> {
    let named = habits(recent).into_iter().filter(|habit| habit.motif != Motif::Material);
    let Habit { motif, games, .. } = named.max_by_key(|habit| habit.cost)?;
    Some((motif, msg!("insight-next", games, recent = recent.len())))
}
