//! The message in `coach.ftl` for each statement.

use tabiya_i18n::{Arg, Message, ToArg, msg};
use tabiya_rules::{Color, PieceAt, Role};

use super::Kind;
use super::inquiry::wording::{flaw, pawn_rule, table};
use super::material_gain::{Man, MaterialGain};
use super::statement::{Danger, Moves, Pair, Statement, Tactic};

impl Statement {
    pub fn message(&self) -> Message {
        self.message_as(None)
    }

    /// A `voice` tells a mate or a combination as a `threat` or an `answer`, and not as allowed or missed.
    pub(super) fn message_as(&self, voice: Option<&'static str>) -> Message {
        match self.clone() {
            Self::Unproved { better, line } => {
                msg!("coach-unproved", better, line)
            }
            Self::Draw { better } => msg!("coach-draw", better),
            Self::Stalemate { stuck, better } => {
                msg!("coach-stalemate", stuck, better)
            }
            Self::StalemateLine { kind, line, is_whole } => match is_whole {
                true => msg!("coach-stalemate-line", kind = kind.name(), line),
                false => msg!("coach-stalemate-later", kind = kind.name(), line),
            },
            Self::Mate { kind, moves, is_back_rank, line, is_whole } => {
                let kind = voice.unwrap_or(kind.name());
                match (is_back_rank, moves, is_whole) {
                    (false, 1, _) => msg!("coach-mate-at-once", kind, line),
                    (false, _, true) => msg!("coach-mate-line", kind, moves, line),
                    (false, _, false) => msg!("coach-mate-later", kind, moves, line),
                    (true, 1, _) => msg!("coach-back-rank-at-once", kind, line),
                    (true, _, true) => msg!("coach-back-rank-line", kind, moves, line),
                    (true, _, false) => msg!("coach-back-rank-later", kind, moves, line),
                }
            }
            Self::CostlyCapture { line, gain } => {
                msg!("coach-costly-capture", line, gain = gain.message())
            }
            Self::PieceLeft { piece, has_moved, danger, line, gain } => {
                let (is_all, piece, gain) = (gain.is_just(piece.role), the(piece), gain.message());
                match (danger, has_moved) {
                    (Danger::Undefended, false) => {
                        msg!("coach-left-undefended", piece, line, gain, is_all)
                    }
                    (Danger::Undefended, true) => {
                        msg!("coach-put-undefended", piece, line, gain, is_all)
                    }
                    (Danger::AttackedBy(taker), false) => {
                        msg!("coach-left-attacked", piece, taker, line, gain, is_all)
                    }
                    (Danger::AttackedBy(taker), true) => {
                        msg!("coach-put-attacked", piece, taker, line, gain, is_all)
                    }
                    (Danger::Outnumbered, _) => {
                        msg!("coach-left-outnumbered", piece, line, gain, is_all)
                    }
                }
            }
            Self::RecaptureMissed { piece, line } => {
                msg!("coach-recapture-missed", piece = the(piece), line)
            }
            Self::UndefendedMissed { piece, line, gain } => {
                let (is_all, piece, gain) = (gain.is_just(piece.role), the(piece), gain.message());
                msg!("coach-undefended-missed", piece, line, gain, is_all)
            }
            Self::ExchangeMissed { line, gain } => {
                msg!("coach-exchange-missed", line, gain = gain.message())
            }
            Self::Combination { kind, winner, line, later, tactic, gain } => {
                let (kind, gain) = (voice.unwrap_or(kind.name()), gain.message());
                let line = match (later, &tactic) {
                    (Some(_), Tactic::Nameless) => {
                        return msg!("coach-wins-later", kind, line, winner, gain);
                    }
                    (Some(later), _) => msg!("coach-and-later", first = line, later),
                    (None, _) => line.message(),
                };
                combination(tactic, kind, line, winner, gain)
            }
            Self::Branch { kind, line, winner, gain, defence, then } => {
                let kind = kind.name();
                let stem = match gain {
                    Some(gain) => {
                        msg!("coach-wins-later", kind, line, winner, gain = gain.message())
                    }
                    None => msg!("coach-line", kind, line),
                };
                let then = then.message_as(Some(defence.as_ref().map_or("threat", |_| "answer")));
                let fails = defence.map(|defence| msg!("coach-defence-fails", defence));
                Message::sentences([Some(stem), fails, Some(then)].into_iter().flatten())
            }
            Self::Perpetual { kind, line, checker } => {
                msg!("coach-perpetual", kind = kind.name(), line, checker)
            }
            Self::Positional { kind, feature, side, line, better, pieces } => {
                let stem = line.map(|line| msg!("coach-line", kind = kind.name(), line));
                let better = (kind == Kind::Allowed).then(|| msg!("coach-better", better));
                let all = [stem, Some(flaw(kind, feature, side, pieces)), better];
                Message::sentences(all.into_iter().flatten())
            }
            Self::Table { change, holding, count, why } => {
                let (lost, holding) = table(change, holding, count);
                let why = why.map(|why| why.message());
                Message::sentences([Some(lost), why, Some(holding)].into_iter().flatten())
            }
            Self::Rule { kind, rule, line, pawn } => pawn_rule(kind, rule, line, the(pawn)),
            Self::Sentence(english) => Message::verbatim(english),
        }
    }
}

fn combination(tactic: Tactic, kind: &str, line: Message, winner: Color, gain: Message) -> Message {
    let all = |pieces: Vec<PieceAt>| Message::and(pieces.into_iter().map(the));
    match tactic {
        Tactic::Fork(targets) => {
            msg!("coach-fork", kind, line, winner, gain, targets = all(targets))
        }
        Tactic::DoubleAttack(targets) => {
            msg!("coach-double-attack", kind, line, winner, gain, targets = all(targets))
        }
        Tactic::MateThreat(threat) => {
            msg!("coach-mate-threat", kind, line, winner, gain, threat)
        }
        Tactic::Pin(Pair(front, back)) => {
            msg!("coach-pin", kind, line, winner, gain, front = the(front), back = the(back))
        }
        Tactic::AttackOnPinned(Pair(front, back)) => {
            let (front, back) = (the(front), the(back));
            msg!("coach-attack-on-pinned", kind, line, winner, gain, front, back)
        }
        Tactic::StandingPin(Pair(front, back)) => {
            let (front, back) = (the(front), the(back));
            msg!("coach-standing-pin", kind, line, winner, gain, front, back)
        }
        Tactic::PinnedGuard(guard) => {
            msg!("coach-pinned-guard", kind, line, winner, gain, guard = the(guard))
        }
        Tactic::Skewer(Pair(front, back)) => {
            msg!("coach-skewer", kind, line, winner, gain, front = the(front), back = the(back))
        }
        Tactic::Discovery(Pair(slider, PieceAt { role: Role::King, .. })) => {
            msg!("coach-discovered-check", kind, line, winner, gain, slider = the(slider))
        }
        Tactic::Discovery(Pair(slider, target)) => {
            let (slider, target) = (slider.role, the(target));
            msg!("coach-discovered-attack", kind, line, winner, gain, slider, target)
        }
        Tactic::DoubleCheck => msg!("coach-double-check", kind, line, winner, gain),
        Tactic::Trap(victim) => msg!("coach-trap", kind, line, winner, gain, victim = the(victim)),
        Tactic::CapturedDefender(victim) => {
            msg!("coach-captured-defender", kind, line, winner, gain, victim = the(victim))
        }
        Tactic::Deflection(Pair(defender, victim)) => {
            let (defender, victim) = (the(defender), the(victim));
            msg!("coach-deflection", kind, line, winner, gain, defender, victim)
        }
        Tactic::Intermezzo(victim) => {
            msg!("coach-intermezzo", kind, line, winner, gain, victim = the(victim))
        }
        Tactic::Overload(victim) => {
            msg!("coach-overload", kind, line, winner, gain, victim = the(victim))
        }
        Tactic::Pressure(victim) => {
            msg!("coach-pressure", kind, line, winner, gain, victim = the(victim))
        }
        Tactic::PromotionThreat => msg!("coach-promotion-threat", kind, line, winner, gain),
        Tactic::Promotion => msg!("coach-promotion", kind, line, winner, gain),
        Tactic::Nameless => msg!("coach-wins", kind, line, winner, gain),
    }
}

pub(super) fn the(PieceAt { role, square }: PieceAt) -> Message {
    msg!("coach-piece", role = role.name(), square)
}

impl Moves {
    fn message(&self) -> Message {
        Message::moves(&self.0)
    }
}

impl ToArg for Moves {
    fn to_arg(&self) -> Arg {
        self.message().to_arg()
    }
}

impl MaterialGain {
    fn message(&self) -> Message {
        let men = match self {
            &MaterialGain::Points(points) => return msg!("coach-points", points),
            MaterialGain::Men(men) => men,
        };
        let list = |sign: i32| {
            let own = men.iter().filter(|(_, count)| count.signum() == sign);
            Vec::from_iter(own.map(|&(man, count)| man.counted(count.unsigned_abs())))
        };
        match (list(1), list(-1)) {
            (won, paid) if paid.is_empty() => Message::and(won),
            (won, paid) => msg!("coach-trade", won = Message::and(won), paid = Message::and(paid)),
        }
    }
}

impl Man {
    fn counted(self, count: u32) -> Message {
        match self {
            Man::Minor => msg!("coach-minor-pieces", count),
            Man::Of(Role::Pawn) => msg!("coach-pawns", count),
            Man::Of(Role::Knight) => msg!("coach-knights", count),
            Man::Of(Role::Bishop) => msg!("coach-bishops", count),
            Man::Of(Role::Rook) => msg!("coach-rooks", count),
            // No king is ever taken.
            Man::Of(Role::Queen | Role::King) => msg!("coach-queens", count),
        }
    }
}
