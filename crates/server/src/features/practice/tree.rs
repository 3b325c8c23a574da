//! A game's tree, in the form that the board shows.

use tabiya_pgn::{Game, Line, Ply, Step};
use tabiya_rules::Position;

use super::MOST_PLIES;
use crate::games::notes;
use crate::protocol::{BoardSummary, GameTree, PositionView, TreeNode};

const LISTED_TAGS: [&str; 5] = ["White", "Black", "Event", "Date", "Result"];
const LISTED_CHARACTERS: usize = 100;
const LISTED_PLIES: usize = 8;

/// Over the half-moves of a line and of all its variations.
fn count(line: &Line, counts: fn(&Ply) -> bool) -> usize {
    let within = |ply: &Ply| ply.variations().iter().map(|it| count(it, counts)).sum::<usize>();
    line.plies().iter().map(|ply| usize::from(counts(ply)) + within(ply)).sum()
}

pub(super) fn check_size(game: &Game) -> crate::Result<()> {
    let limit = MOST_PLIES;
    require!(count(game.main_line(), |_| true) <= limit, TooLarge, "board-too-many-plies", limit);
    Ok(())
}

pub(super) fn view(game: &Game) -> GameTree {
    let mut nodes = vec![TreeNode {
        parent: None,
        step: String::new(),
        san: String::new(),
        position: PositionView::of(game.start(), None),
        preface: String::new(),
        notes: notes::view(game.main_line().intro()),
    }];
    add_line(&mut nodes, 0, game.main_line(), &mut Vec::new());
    let tags = game.tags().iter().map(|(name, value)| (name.to_owned(), value.to_owned()));
    GameTree { variant: game.start().variant().into(), tags: tags.collect(), nodes }
}

/// Adds each move of `line` before the variations that replace it. `siblings` are the moves that
/// `parent` has so far.
fn add_line(nodes: &mut Vec<TreeNode>, mut parent: usize, line: &Line, siblings: &mut Vec<Step>) {
    let positions = line.positions().zip(line.positions().skip(1));
    for (depth, ((before, after), ply)) in positions.zip(line.plies()).enumerate() {
        let siblings = if depth == 0 { &mut *siblings } else { &mut Vec::new() };
        let uci = ply.mv().map(|mv| before.uci(mv));
        let step = Step { uci, twin: siblings.iter().filter(|other| other.uci == uci).count() };
        siblings.push(step);
        let index = nodes.len();
        nodes.push(TreeNode {
            parent: Some(parent),
            step: step.to_string(),
            san: ply.mv().map_or("--".to_owned(), |mv| before.san(mv).to_string()),
            position: PositionView::of(&after, ply.mv()),
            preface: String::new(),
            notes: notes::view(ply.notes()),
        });
        for variation in ply.variations() {
            let first = nodes.len();
            add_line(nodes, parent, variation, siblings);
            nodes[first].preface = variation.intro().text();
        }
        parent = index;
    }
}

/// The nodes of `path`, as far as the tree has them.
pub(super) fn follow(nodes: &[TreeNode], path: &[Step]) -> Vec<usize> {
    let child = |at: &mut usize, step: &Step| {
        let (parent, step) = (Some(*at), step.to_string());
        *at += nodes[*at..].iter().position(|node| node.parent == parent && node.step == step)?;
        Some(*at)
    };
    path.iter().scan(0, child).collect()
}

/// For nodes at one index of trees that are the same up to there.
pub(super) fn is_same(old: &TreeNode, new: &TreeNode) -> bool {
    (old.parent, &old.step, &old.preface, &old.notes)
        == (new.parent, &new.step, &new.preface, &new.notes)
}

pub(super) fn main_path(game: &Game) -> Vec<Step> {
    let ucis = game.main_line().plies().iter().map(|ply| Some(game.start().uci(ply.mv()?)));
    ucis.map(|uci| Step { uci, twin: 0 }).collect()
}

/// The tags that tell games apart.
pub(super) fn listed_tags(game: &Game) -> Vec<(String, String)> {
    let tag = |name: &str| {
        let value = game.tags().get(name).filter(|it| it.contains(|char| !"?.*".contains(char)))?;
        Some((name.to_owned(), value.chars().take(LISTED_CHARACTERS).collect()))
    };
    LISTED_TAGS.into_iter().filter_map(tag).collect()
}

pub(super) fn is_empty(game: &Game) -> bool {
    *game.main_line() == Line::new(Position::start()) && listed_tags(game).is_empty()
}

pub(super) fn summary(game: &Game) -> BoardSummary {
    let line = game.main_line();
    let first_moves = line.plies().iter().map_while(|ply| ply.mv()).take(LISTED_PLIES);
    BoardSummary {
        tags: listed_tags(game),
        beginning: super::evaluation::numbered(*line.start(), &Vec::from_iter(first_moves)),
        moves: line.plies().len().div_ceil(2),
        fen: line.end().fen(),
        plies: count(line, |_| true),
        comments: count(line, |ply| !ply.notes().text().is_empty()),
    }
}
