//! Changing a game's tree at places that are named by the moves that lead there, so that an edit
//! still finds its place after others have been made.

use std::fmt;
use std::mem::take;

use tabiya_rules::Uci;

use super::{Line, LineError, Ply};
use crate::{Game, GameResult, Notes, limits};

const PASS: &str = "0000";
const TWIN: char = '\'';

/// One move of a path. `Display` gives its UCI, with a `'` for each earlier twin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// `None` is a pass.
    pub uci: Option<Uci>,
    /// PGN may have the same move more than once in a position. This many come before this one.
    pub twin: usize,
}

impl Step {
    /// Reads what `Display` writes.
    pub fn parse(text: &str) -> Option<Step> {
        let mv = text.trim_end_matches(TWIN);
        let uci = if mv == PASS { None } else { Some(Uci::from_ascii(mv.as_bytes())?) };
        Some(Step { uci, twin: text.len() - mv.len() })
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.uci.map_or(PASS.to_owned(), |uci| uci.to_string()).fmt(f)?;
        (0..self.twin).try_for_each(|_| write!(f, "{TWIN}"))
    }
}

/// Where a path has led: into these variations, and so many half-moves into the last.
#[derive(Default)]
struct Place {
    /// The index of a half-move, and of one of its variations.
    turns: Vec<(usize, usize)>,
    plies: usize,
}

impl Place {
    /// Goes on by one of [`Line::choices`].
    fn advance(&mut self, choice: usize) {
        if let Some(variation) = choice.checked_sub(1) {
            self.turns.push((take(&mut self.plies), variation));
        }
        self.plies += 1;
    }
}

/// Each of these that changes the tree returns the path at which to go on.
#[doc(hidden)]
impl Game {
    /// Adds those moves of `path` that are missing. A game with a result is over, so moves after
    /// its last go into a variation that repeats that move.
    pub fn add_path(&mut self, path: &[Step]) -> Result<Vec<Step>, LineError> {
        let is_over = self.result() != GameResult::Unknown;
        let (root, mut place) = (&mut self.main_line, Place::default());
        root.lift_variations();
        for &step in path {
            let is_past_end = place.turns.is_empty() && place.plies == root.plies.len();
            if let Some(last) = root.plies.last().filter(|_| is_over && is_past_end) {
                let repeated = Step { uci: root.uci(last), twin: 1 };
                place.plies -= 1;
                match root.choice(place.plies, repeated) {
                    Some(choice) => place.advance(choice),
                    None => root.branch(&mut place, repeated)?,
                }
            }
            let line = root.line(&place.turns);
            let first = Step { twin: 0, ..step };
            match line.choice(place.plies, step).or_else(|| line.choice(place.plies, first)) {
                Some(choice) => place.advance(choice),
                None => root.branch(&mut place, step)?,
            }
        }
        Ok(root.path(&place))
    }

    /// Removes the last move of `path` with all that follows it, unless it is gone already. Its
    /// first variation takes its place.
    pub fn delete_move(&mut self, path: &[Step]) -> Vec<Step> {
        let root = &mut self.main_line;
        let Some(mut place) = root.find(path).filter(|place| place.plies > 0) else {
            return path[..path.len().saturating_sub(1)].to_vec();
        };
        let was_played = place.turns.is_empty();
        place.plies -= 1;
        let line = root.line_mut(&place.turns);
        let mut others = line.cut(place.plies).1.into_iter();
        if let Some(heir) = others.next() {
            line.graft(heir, others.collect());
        }
        let mut parent = path[..path.len() - 1].to_vec();
        // A variation that only repeats a move says as little as an empty one.
        let repeats = parent.last().is_some_and(|step| step.twin > 0)
            && matches!(&line.plies[..], [only] if only.notes().is_empty() && line.intro.is_empty());
        if (line.plies.is_empty() || repeats)
            && let Some((ply, variation)) = place.turns.pop()
        {
            root.line_mut(&place.turns).plies[ply].extras_mut().variations.remove(variation);
            parent.last_mut().filter(|_| repeats).into_iter().for_each(|step| step.twin = 0);
        }
        if was_played {
            self.forget_result();
        }
        parent
    }

    /// Makes `path` the start of the main line.
    pub fn promote(&mut self, path: &[Step]) -> Result<Vec<Step>, LineError> {
        let path = self.add_path(path)?;
        let mut root = self.main_line.clone();
        let Some(place) = root.find(&path).filter(|it| !it.turns.is_empty()) else {
            return Ok(path);
        };
        let mut at = 0;
        for (ply, variation) in place.turns {
            at += ply;
            let (played, mut others) = root.cut(at);
            let heir = others.remove(variation);
            others.insert(0, played);
            root.graft(heir, others);
        }
        if root.nesting() > limits::NESTING {
            return Err(LineError::TooDeep);
        }
        self.main_line = root;
        self.forget_result();
        Ok(path.into_iter().map(|step| Step { twin: 0, ..step }).collect())
    }

    /// The notes of the last move of `path`, or those before the game.
    pub fn notes_at(&mut self, path: &[Step]) -> Option<&mut Notes> {
        let place = self.main_line.find(path)?;
        let line = self.main_line.line_mut(&place.turns);
        let Some(index) = place.plies.checked_sub(1) else { return Some(&mut line.intro) };
        line.notes_mut(index)
    }

    /// A result belongs to one main line.
    pub fn forget_result(&mut self) {
        self.tags.remove("Result");
        self.tags.remove("Termination");
    }
}

impl Ply {
    pub(super) fn take_variations(&mut self) -> Vec<Line> {
        self.extras.as_mut().map_or_else(Vec::new, |extras| take(&mut extras.variations))
    }
}

impl Line {
    /// Turns `(1. d4 (1. c4))` into `(1. d4) (1. c4)`, so that one move holds all its alternatives.
    fn lift_variations(&mut self) {
        for extras in self.plies.iter_mut().filter_map(|ply| ply.extras.as_mut()) {
            for mut variation in take(&mut extras.variations) {
                variation.lift_variations();
                let lifted = variation.plies[0].take_variations();
                extras.variations.push(variation);
                extras.variations.extend(lifted);
            }
        }
    }

    fn uci(&self, ply: &Ply) -> Option<Uci> {
        ply.mv.map(|mv| self.start.uci(mv))
    }

    /// The half-move at `index`, and then the first of each of its variations.
    fn choices(&self, index: usize) -> impl Iterator<Item = Option<Uci>> {
        let others = self.plies.get(index).map_or(&[][..], Ply::variations);
        let plies = self.plies.get(index).into_iter().chain(others.iter().map(|it| &it.plies[0]));
        plies.map(|ply| self.uci(ply))
    }

    fn choice(&self, index: usize, step: Step) -> Option<usize> {
        let mut twins = self.choices(index).enumerate().filter(|&(_, uci)| uci == step.uci);
        Some(twins.nth(step.twin)?.0)
    }

    fn line(&self, turns: &[(usize, usize)]) -> &Line {
        turns.iter().fold(self, |line, &(ply, variation)| &line.plies[ply].variations()[variation])
    }

    fn line_mut(&mut self, turns: &[(usize, usize)]) -> &mut Line {
        turns.iter().fold(self, |line, &(ply, variation)| {
            &mut line.plies[ply].extras_mut().variations[variation]
        })
    }

    fn find(&mut self, path: &[Step]) -> Option<Place> {
        self.lift_variations();
        let mut place = Place::default();
        for &step in path {
            place.advance(self.line(&place.turns).choice(place.plies, step)?);
        }
        Some(place)
    }

    fn path(&self, place: &Place) -> Vec<Step> {
        let (mut path, mut line) = (Vec::<Step>::new(), self);
        let mut twin = 0;
        let turns = place.turns.iter().map(|&(plies, variation)| (plies, Some(variation)));
        for (plies, variation) in turns.chain([(place.plies, None)]) {
            let step = |ply| Step { uci: line.uci(ply), twin: take(&mut twin) };
            path.extend(line.plies[..plies].iter().map(step));
            if let Some(variation) = variation {
                let next = &line.plies[plies].variations()[variation];
                let earlier = line.choices(plies).take(variation + 1);
                twin = earlier.filter(|&uci| uci == next.uci(&next.plies[0])).count();
                line = next;
            }
        }
        path
    }

    /// Plays a new move at `place`: at the end of its line, or else as the last variation there.
    fn branch(&mut self, place: &mut Place, step: Step) -> Result<(), LineError> {
        let line = self.line_mut(&place.turns);
        let choice = line.choices(place.plies).count();
        if choice == 0 {
            line.push_step(step)?;
        } else if place.turns.len() >= limits::NESTING {
            return Err(LineError::TooDeep);
        } else {
            let mut variation = Line::new(line.positions().nth(place.plies).unwrap_or(line.end));
            variation.push_step(step)?;
            line.plies[place.plies].extras_mut().variations.push(variation);
        }
        place.advance(choice);
        Ok(())
    }

    fn push_step(&mut self, step: Step) -> Result<(), LineError> {
        match step.uci {
            Some(uci) => self.push(self.end.resolve_uci(uci).ok_or(LineError::MisplacedVariation)?),
            None => self.push_pass(),
        }
    }

    /// Takes off all from the half-move at `index`: the rest of the line, and its alternatives.
    fn cut(&mut self, index: usize) -> (Line, Vec<Line>) {
        let others = self.plies[index].take_variations();
        (self.split_off(index), others)
    }

    /// Goes on with `heir`, in place of which `others` could be played.
    fn graft(&mut self, mut heir: Line, others: Vec<Line>) {
        self.last_notes_mut().append(&heir.intro);
        heir.plies[0].extras_mut().variations = others;
        self.end = heir.end;
        self.plies.append(&mut heir.plies);
    }
}
