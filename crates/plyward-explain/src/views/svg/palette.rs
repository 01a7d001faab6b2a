//! The colours of printed pictures. Shapes and line styles say the same without them.

use crate::picture::{Card, Kind};

pub const INK: &str = "#1c2430";
pub const SOFT_INK: &str = "#505a68";
pub const FAINT: &str = "#9aa3af";
pub const EDGE: &str = "#6f7986";
pub const LINE: &str = "#12784a";
pub const CUT: &str = "#c4232f";
pub const PAPER: &str = "#ffffff";

pub struct Colours {
    pub fill: &'static str,
    pub border: &'static str,
    pub text: &'static str,
}

pub fn of(card: &Card) -> Colours {
    let (fill, border) = match card.kind {
        _ if card.is_skipped => return Colours { fill: PAPER, border: FAINT, text: "#7a8491" },
        Kind::Max => ("#e7f0fd", "#2459a8"),
        Kind::Min => ("#fdf0e0", "#a85a0a"),
        Kind::Leaf if card.is_on_line => ("#e2f5ea", LINE),
        Kind::Leaf | Kind::Run => ("#f3f5f7", SOFT_INK),
    };
    Colours { fill, border, text: INK }
}
