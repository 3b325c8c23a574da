//! A game as it lies in a block: its facts, what lets a scan pass over it, and its moves.

use tabiya_pgn::{GameResult, Line};
use tabiya_rules::{ByColor, Color, Move, Position, Role, Variant};

use super::{Date, Facts, code};
use crate::bytes::{Cursor, put, put_run};
use crate::{Error, Result};

const RESULTS: [GameResult; 4] =
    [GameResult::WhiteWins, GameResult::Draw, GameResult::BlackWins, GameResult::Unknown];
const SET_UP: u8 = 4;
const CHESS960: u8 = 8;
/// With 11, over 99% of the positions in the first ten moves of master games count as openings.
const LEAST_AT_HOME: usize = 11;

/// Whether the index holds a position. This goes by the position alone, so the index has every game that reaches it,
/// however late.
#[inline]
pub fn is_opening(position: &Position) -> bool {
    const HOMES: [u64; 6] =
        [0x00ff_0000_0000_ff00, 0x42 * BOTH, 0x24 * BOTH, 0x81 * BOTH, 0x08 * BOTH, 0x10 * BOTH];
    const BOTH: u64 = 1 << 56 | 1;
    let at_home = Role::ALL
        .iter()
        .zip(HOMES)
        .fold(0, |all, (&role, home)| all | position.board().by_role(role).0 & home);
    at_home.count_ones() as usize >= LEAST_AT_HOME
}

/// A bit for each pawn that has not moved: White's a-pawn is the lowest. No move can set one again.
#[inline]
pub fn home_pawns(position: &Position) -> u16 {
    let [white, black] = Color::ALL.map(|color| position.board().pieces(color, Role::Pawn).0);
    (white >> 8 & 0xff | black >> 40 & 0xff00) as u16
}

#[derive(Clone, Copy)]
pub struct Packed<'a> {
    /// All of it.
    pub bytes: &'a [u8],
    pub facts: Facts,
    /// Which pawn left home first, which second and so on, in four bits each from the lowest.
    departures: u64,
    departed: u8,
    /// On the board at the end.
    pub men: u8,
    /// No later position is an opening. The start is the first.
    pub opening_positions: usize,
    pub plies: usize,
    variant: Variant,
    fen: Option<&'a [u8]>,
    pub moves: &'a [u8],
}

impl<'a> Packed<'a> {
    pub(super) fn write(facts: Facts, line: &Line) -> Vec<u8> {
        let (mut position, mut moves) =
            (*line.start(), Vec::with_capacity(line.plies().len() + 32));
        let (mut at_home, mut departures, mut departed, mut opening_positions) =
            (u16::MAX, 0, 0, 0);
        let mut plies = line.plies().iter();
        for seen in 1_u32.. {
            let mut left = at_home & !home_pawns(&position);
            at_home ^= left;
            while left != 0 {
                departures |= u64::from(left.trailing_zeros()) << (4 * departed);
                (departed, left) = (departed + 1, left & (left - 1));
            }
            if is_opening(&position) {
                opening_positions = seen;
            }
            let Some(ply) = plies.next() else { break };
            code::write(&mut moves, &position, ply.mv());
            play(&mut position, ply.mv());
        }

        let start = line.start();
        let fen = (*start != Position::start()).then(|| start.fen());
        let result = RESULTS.iter().position(|&it| it == facts.result).unwrap_or(3) as u8;
        let variant = if start.variant() == Variant::Chess960 { CHESS960 } else { 0 };
        let mut out = Vec::with_capacity(moves.len() + 28);
        out.extend([result | variant | fen.as_ref().map_or(0, |_| SET_UP), departed]);
        out.push(position.board().occupied().count() as u8);
        out.extend(Color::ALL.iter().flat_map(|&color| facts.ratings[color].to_le_bytes()));
        out.extend(facts.date.0.to_le_bytes());
        out.extend(u64::to_le_bytes(departures));
        put(&mut out, opening_positions);
        put(&mut out, line.plies().len() as u64);
        fen.inspect(|fen| put_run(&mut out, fen.as_bytes()));
        put_run(&mut out, &moves);
        out
    }

    #[inline]
    pub fn read(cursor: &mut Cursor<'a>) -> Option<Packed<'a>> {
        let all = cursor.0;
        let [flags, departed, men] = cursor.array()?;
        let ratings = ByColor::new(cursor.array()?, cursor.array()?).map(u16::from_le_bytes);
        let date = Date(u32::from_le_bytes(cursor.array()?));
        Some(Packed {
            facts: Facts { result: RESULTS[usize::from(flags & 3)], ratings, date },
            departures: u64::from_le_bytes(cursor.array()?),
            departed,
            men,
            opening_positions: cursor.number()?,
            plies: cursor.number()?,
            variant: if flags & CHESS960 == 0 { Variant::Standard } else { Variant::Chess960 },
            fen: if flags & SET_UP == 0 { None } else { Some(cursor.run()?) },
            moves: cursor.run()?,
            bytes: &all[..all.len() - cursor.0.len()],
        })
    }

    /// The games of a block.
    pub fn all(row: &'a [u8]) -> impl Iterator<Item = Result<Packed<'a>>> {
        let mut cursor = Cursor(row);
        std::iter::from_fn(move || {
            (!cursor.0.is_empty()).then(|| Packed::read(&mut cursor).ok_or(Error::Damaged))
        })
    }

    /// Whether at some time exactly these pawns may have been at home.
    #[inline]
    pub fn may_have(&self, home_pawns: u16) -> bool {
        let gone = home_pawns.count_zeros();
        gone <= self.departed.into()
            && (0..gone).all(|turn| home_pawns >> (self.departures >> (4 * turn) & 15) & 1 == 0)
    }

    pub fn fen(&self) -> &'a [u8] {
        self.fen.unwrap_or_default()
    }

    #[inline]
    pub fn replay(&self) -> Result<Replay<'a>> {
        let read = |fen| Position::from_fen(str::from_utf8(fen).ok()?, self.variant).ok();
        let position =
            self.fen.map_or_else(|| Some(Position::start()), read).ok_or(Error::Damaged)?;
        Ok(Replay { position, ply: 0, moves: Cursor(self.moves) })
    }
}

/// A walk through a game.
pub struct Replay<'a> {
    pub position: Position,
    /// The half-moves that have been played.
    pub ply: u32,
    moves: Cursor<'a>,
}

impl Replay<'_> {
    /// Plays the next move or pass, and returns it.
    #[inline]
    pub fn step(&mut self) -> Option<Option<Move>> {
        let mv = code::read(&mut self.moves, &self.position)?;
        play(&mut self.position, mv);
        self.ply += 1;
        Some(mv)
    }
}

#[inline]
fn play(position: &mut Position, mv: Option<Move>) {
    match mv {
        Some(mv) => position.play_unchecked(mv),
        None => *position = position.after_pass().unwrap_or(*position),
    }
}
