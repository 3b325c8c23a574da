use serde::{Deserialize, Serialize};

/// A kind of tactic, and so a kind of mistake. It is stored as its [`Motif::theme`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Motif {
    HangingPiece,
    /// Captures on one square that cost more than they bring.
    LosingExchange,
    Fork,
    Pin,
    Skewer,
    DiscoveredAttack,
    DoubleCheck,
    TrappedPiece,
    CapturingDefender,
    /// A defender is made to leave.
    Deflection,
    /// A check or a capture comes before the obvious move.
    Intermezzo,
    /// Two pieces are attacked at once, by any number of attackers.
    DoubleAttack,
    /// Stopping a mate costs material.
    MateThreat,
    /// An attacked piece cannot leave without another loss.
    Overloading,
    /// Stopping a pawn costs material.
    AdvancedPawn,
    Promotion,
    BackRankMate,
    Mate,
    Stalemate,
    /// Material is won by force, in a way that has no name here.
    #[serde(rename = "advantage")]
    Material,
}

impl Motif {
    pub const ALL: [Motif; 20] = [
        Motif::HangingPiece,
        Motif::LosingExchange,
        Motif::Fork,
        Motif::Pin,
        Motif::Skewer,
        Motif::DiscoveredAttack,
        Motif::DoubleCheck,
        Motif::TrappedPiece,
        Motif::CapturingDefender,
        Motif::Deflection,
        Motif::Intermezzo,
        Motif::DoubleAttack,
        Motif::MateThreat,
        Motif::Overloading,
        Motif::AdvancedPawn,
        Motif::Promotion,
        Motif::BackRankMate,
        Motif::Mate,
        Motif::Stalemate,
        Motif::Material,
    ];

    /// Lichess's name for it, or one in the same style where Lichess has none.
    pub fn theme(self) -> &'static str {
        self.names().0
    }

    pub fn from_theme(theme: &str) -> Option<Motif> {
        Motif::ALL.into_iter().find(|motif| motif.theme() == theme)
    }

    /// A heading for mistakes of this kind.
    pub fn title(self) -> &'static str {
        self.names().1
    }

    /// The id of the stage of the course that teaches it.
    pub fn lesson(self) -> &'static str {
        self.names().2
    }

    fn names(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Motif::HangingPiece => ("hangingPiece", "Hanging pieces", "protection"),
            Motif::LosingExchange => ("losingExchange", "Losing exchanges", "values"),
            Motif::Fork => ("fork", "Forks", "fork"),
            Motif::Pin => ("pin", "Pins", "pin"),
            Motif::Skewer => ("skewer", "Skewers", "skewer"),
            Motif::DiscoveredAttack => {
                ("discoveredAttack", "Discovered attacks", "discovered-attack")
            }
            Motif::DoubleCheck => ("doubleCheck", "Double checks", "discovered-attack"),
            Motif::TrappedPiece => ("trappedPiece", "Trapped pieces", "protection"),
            Motif::CapturingDefender => ("capturingDefender", "Captured defenders", "protection"),
            Motif::Deflection => ("deflection", "Deflections", "protection"),
            Motif::Intermezzo => ("intermezzo", "In-between moves", "protection"),
            Motif::DoubleAttack => ("doubleAttack", "Double attacks", "fork"),
            Motif::MateThreat => ("mateThreat", "Threats of mate", "checkmate"),
            Motif::Overloading => ("overloading", "Overloaded pieces", "protection"),
            Motif::AdvancedPawn => ("advancedPawn", "Threats to promote", "promotion"),
            Motif::Promotion => ("promotion", "Promotions", "promotion"),
            Motif::BackRankMate => ("backRankMate", "Back-rank mates", "back-rank-mate"),
            Motif::Mate => ("mate", "Checkmates", "checkmate"),
            Motif::Stalemate => ("stalemate", "Stalemates", "stalemate"),
            Motif::Material => ("advantage", "Other tactics", "capture"),
        }
    }
}
