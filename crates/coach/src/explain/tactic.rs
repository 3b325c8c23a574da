//! The words for a pattern and its pieces.

use tabiya_rules::{Move, Role, Square};

use super::cause::Cause;
use super::material_gain::listed;
use crate::motifs::{Alignment, Pattern};

impl Cause<'_> {
    /// What the move that makes the pattern does.
    pub fn describe_tactic(&self) -> Option<String> {
        Some(match self.main.pattern {
            Pattern::Fork { ref targets, .. } => format!("forking {}", self.pieces(targets)),
            Pattern::DoubleAttack { ref targets } => {
                format!("with {} attacked at once", self.pieces(targets))
            }
            Pattern::MateThreat { threat } => {
                let passed = self.play.position(self.main.at).after_pass()?;
                format!("threatening checkmate with {}", passed.san(threat))
            }
            Pattern::PinnedPrey(pin) => self.pin(pin),
            Pattern::PinnedGuard { pin, .. } => {
                format!("which {} cannot take, as it is pinned to the king", self.piece(pin.front))
            }
            Pattern::Skewer(Alignment { front, back, .. }) => {
                format!("skewering {} and {} behind it", self.piece(front), self.piece(back))
            }
            Pattern::Discovery { slider, target, .. } => match self.role(target) {
                Role::King => format!("uncovering a check from {}", self.piece(slider)),
                _ => format!(
                    "uncovering the {}'s attack on {}",
                    self.role(slider),
                    self.piece(target)
                ),
            },
            Pattern::DoubleCheck { .. } => "a double check".to_string(),
            Pattern::Trap { victim } => format!("trapping {}", self.piece(victim)),
            Pattern::CapturedDefender { victim, .. } => {
                format!("taking a defender of {}", self.piece(victim))
            }
            Pattern::Deflection { defender, victim } => format!(
                "drawing {} away from guarding {}",
                self.piece(defender),
                self.piece(victim)
            ),
            Pattern::Intermezzo { victim } => {
                format!("with no time to save {}", self.piece(victim))
            }
            Pattern::Overload { victim } => {
                format!("attacking {}, which cannot leave without loss", self.piece(victim))
            }
            Pattern::PromotionThreat { .. } => "threatening to promote".to_string(),
            Pattern::Promotion { .. } => "promoting a pawn".to_string(),
            _ => return None,
        })
    }

    fn pin(&self, pin: Alignment) -> String {
        let (front, back, at) = (self.piece(pin.front), self.piece(pin.back), self.main.at);
        let (board, moved) = (self.play.board(at), self.play.mv(at - 1).map(Move::landing));
        let attackers = board.attackers(pin.front, self.play.attacker(), board.occupied());
        match moved.filter(|&it| attackers.contains(it)) {
            Some(square) if square == pin.slider => format!("pinning {front} to {back}"),
            Some(_) => format!("attacking {front}, which is pinned to {back}"),
            None => format!("while {front} is pinned to {back}"),
        }
    }

    /// What stands on `square` when the pattern is on the board.
    pub fn role(&self, square: Square) -> Role {
        self.play.board(self.main.at).role_at(square).unwrap_or(Role::Pawn)
    }

    fn pieces(&self, squares: &[Square]) -> String {
        listed(&squares.iter().map(|&square| self.piece(square)).collect::<Vec<_>>())
    }

    pub fn piece(&self, square: Square) -> String {
        match self.role(square) {
            Role::King => "the king".to_string(),
            role => format!("the {role} on {square}"),
        }
    }
}
