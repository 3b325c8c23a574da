//! PGN's small pieces as files really spell them. Each function looks at `text` from the offset
//! `at`, and answers in offsets of the same text.

mod blank;
mod comment;
mod marker;
mod tag;
mod word;

pub(super) use blank::{is_line_start, is_space, line_end, skip_blank};
pub(super) use comment::{Comment, comment_at};
pub(super) use marker::marker_at;
pub(super) use tag::{Tag, TagOpening};
pub(super) use word::{Notation, is_closing_remark, is_dash, is_pass, looks_like_move, word_end};
