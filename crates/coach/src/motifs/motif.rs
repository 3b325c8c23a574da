use serde::{Deserialize, Serialize};
use tabiya_i18n::{Message, msg};

use crate::positional::Feature;

/// A kind of tactic or of positional flaw, and so a kind of mistake. It is stored as its [`Motif::theme`].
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
    /// A man is attacked, and then won.
    Pressure,
    /// A natural defence loses to a tactic.
    FailedDefence,
    /// A tactic would follow if the other side did nothing.
    Threat,
    PerpetualCheck,
    /// By the endgame tables.
    LostWin,
    LostDraw,
    /// The square of the pawn.
    PawnSquare,
    KeySquare,
    Opposition,
    #[serde(untagged)]
    Positional(Feature),
}

impl Motif {
    /// Those that a line shows by itself.
    pub const TACTICS: [Motif; 20] = [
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

    pub fn all() -> impl Iterator<Item = Motif> {
        let inquired = [
            Motif::Pressure,
            Motif::FailedDefence,
            Motif::Threat,
            Motif::PerpetualCheck,
            Motif::LostWin,
            Motif::LostDraw,
            Motif::PawnSquare,
            Motif::KeySquare,
            Motif::Opposition,
        ];
        Motif::TACTICS.into_iter().chain(inquired).chain(Feature::ALL.map(Motif::Positional))
    }

    /// Lichess's name for it, or one in the same style where Lichess has none.
    pub fn theme(self) -> &'static str {
        self.names().0
    }

    pub fn from_theme(theme: &str) -> Option<Motif> {
        Motif::all().find(|motif| motif.theme() == theme)
    }

    /// A heading for mistakes of this kind.
    pub fn title(self) -> Message {
        msg!("coach-motif", motif = self.theme())
    }

    /// The id of the stage of the course that teaches it, if one does.
    pub fn lesson(self) -> Option<&'static str> {
        Some(self.names().1).filter(|id| !id.is_empty())
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Motif::HangingPiece => ("hangingPiece", "protection"),
            Motif::LosingExchange => ("losingExchange", "values"),
            Motif::Fork => ("fork", "fork"),
            Motif::Pin => ("pin", "pin"),
            Motif::Skewer => ("skewer", "skewer"),
            Motif::DiscoveredAttack => ("discoveredAttack", "discovered-attack"),
            Motif::DoubleCheck => ("doubleCheck", "double-check"),
            Motif::TrappedPiece => ("trappedPiece", "trapped-piece"),
            Motif::CapturingDefender => ("capturingDefender", "remove-defender"),
            Motif::Deflection => ("deflection", "deflection"),
            Motif::Intermezzo => ("intermezzo", "intermezzo"),
            Motif::DoubleAttack => ("doubleAttack", "fork"),
            Motif::MateThreat => ("mateThreat", "checkmate"),
            Motif::Overloading => ("overloading", "deflection"),
            Motif::AdvancedPawn => ("advancedPawn", "promotion"),
            Motif::Promotion => ("promotion", "promotion"),
            Motif::BackRankMate => ("backRankMate", "back-rank-mate"),
            Motif::Mate => ("mate", "checkmate"),
            Motif::Stalemate => ("stalemate", "stalemate"),
            Motif::Material => ("advantage", "capture"),
            Motif::Pressure => ("pressure", "protection"),
            Motif::FailedDefence => ("failedDefence", ""),
            Motif::Threat => ("threat", ""),
            Motif::PerpetualCheck => ("perpetualCheck", "check"),
            Motif::LostWin => ("lostWin", ""),
            Motif::LostDraw => ("lostDraw", ""),
            Motif::PawnSquare => ("pawnSquare", "pawn-defence"),
            Motif::KeySquare => ("keySquare", "king-and-pawn"),
            Motif::Opposition => ("opposition", "king-and-pawn"),
            Motif::Positional(feature) => match feature {
                Feature::RunningPawn | Feature::PassedPawn => (feature.name(), "promotion"),
                Feature::ExposedKing | Feature::LostCastling => (feature.name(), "king-safety"),
                Feature::ShutInPiece | Feature::Development => (feature.name(), "development"),
                _ => (feature.name(), ""),
            },
        }
    }
}
