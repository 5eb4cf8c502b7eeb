//! Where a table keeps its words.

use super::number::DecimalMark;
use super::row::{Row, Separator};

pub const MOST_ROWS_BEFORE_DATA: usize = 10;

/// What, besides its contents, says that a list is a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    ContentsOnly,
    FileName,
    Declared,
}

#[derive(Debug)]
pub struct Plan {
    pub(super) separator: Separator,
    pub(super) width: usize,
    pub(super) rows_before_data: usize,
    pub(super) header: Option<Row>,
    pub(super) word: usize,
    pub(super) count: Option<(usize, DecimalMark)>,
}
