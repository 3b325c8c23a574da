//! The kinds of heavy work, and what each may have.

use crate::platform::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Work {
    /// The computer's move.
    Computer,
    /// A search that somebody waits for in order to move: advice, a hint, a drill, a lesson's reply.
    Advice,
    /// The practice board's engine.
    Analysis,
    /// A review that somebody has opened.
    Review,
    /// A review of an imported game, which nobody waits for.
    Backlog,
    /// Work that should not wait for a search: judging a lesson, reading or writing a file.
    ShortJob,
    Password,
    /// Holding a large request in memory.
    Upload,
    /// Adding a file to the library.
    Import,
}

/// Kinds of work that wait for the same slots.
#[derive(Clone, Copy)]
pub(super) enum Lane {
    Searches,
    ShortJobs,
    Passwords,
    Uploads,
    Imports,
}

#[derive(Clone, Copy)]
pub(super) struct Slots {
    pub in_all: usize,
    pub a_person: usize,
}

impl Work {
    pub const ALL: [Self; 9] = [
        Self::Computer,
        Self::Advice,
        Self::Analysis,
        Self::Review,
        Self::Backlog,
        Self::ShortJob,
        Self::Password,
        Self::Upload,
        Self::Import,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Computer => "computer",
            Self::Advice => "advice",
            Self::Analysis => "analysis",
            Self::Review => "review",
            Self::Backlog => "backlog",
            Self::ShortJob => "short_jobs",
            Self::Password => "passwords",
            Self::Upload => "uploads",
            Self::Import => "imports",
        }
    }

    pub(super) fn lane(self) -> Lane {
        match self {
            Self::Computer | Self::Advice | Self::Analysis | Self::Review | Self::Backlog => {
                Lane::Searches
            }
            Self::ShortJob => Lane::ShortJobs,
            Self::Password => Lane::Passwords,
            Self::Upload => Lane::Uploads,
            Self::Import => Lane::Imports,
        }
    }

    /// Its share of a lane in which other kinds wait too. Time that it does not need goes to them.
    pub(super) fn weight(self) -> f64 {
        match self {
            Self::Advice => 32.0,
            Self::Computer => 16.0,
            Self::Analysis | Self::Review => 4.0,
            Self::Backlog | Self::ShortJob | Self::Password | Self::Upload | Self::Import => 1.0,
        }
    }
}

impl Lane {
    pub const ALL: [Self; 5] =
        [Self::Searches, Self::ShortJobs, Self::Passwords, Self::Uploads, Self::Imports];

    /// Where a job can be long and cannot be cut short, one person never has every slot.
    pub fn slots(self, cores: usize) -> Slots {
        let (in_all, a_person) = match self {
            Self::Searches => (cores, cores),
            Self::ShortJobs => (cores + 1, cores.div_ceil(2)),
            // Each takes 19 MiB.
            Self::Passwords => (cores.min(2), 2),
            Self::Uploads => (limits::FILES_AT_ONCE, limits::FILES_AT_ONCE / 2),
            Self::Imports => (2, 1),
        };
        Slots { in_all, a_person }
    }
}
