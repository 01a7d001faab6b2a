//! The names, sizes and looks of Hex.

use plyward_core::family::{About, Builder, Family, Variant};
use plyward_core::look::{Description, Diagram, Ground, Piece, Scoring, Side};
use plyward_core::{Player, ReadError, message};

use super::{Hex, HexPosition};

const EXAMPLE: &str = "f6 f4 e7 b2 g4 j9 d9 b9 g3 j2";

pub(crate) struct Sizes;

pub(super) fn describe() -> Description {
    Description::new(message!("hex"))
        .rules(message!("hex-rules"))
        .sides(Side::black_and_white())
        .scoring(Scoring::Winner, message!("hex-score"))
}

impl Family for Sizes {
    fn about(&self) -> About {
        About::new("hex", describe().example(message!("a-position"), EXAMPLE))
            .aliases(&["六贯棋", "海克斯棋"])
            .pattern("hex[:N]", message!("hex-options"))
            .size(message!("side"), 2..=19, 11)
    }

    /// Every type compiles the search again, so there are few.
    fn build<B: Builder>(&self, variant: &Variant, builder: B) -> Result<B::Built, ReadError> {
        let [side] = match *variant.numbers() {
            [width, height] if width == height => [width],
            _ => variant.sizes()?,
        };
        Ok(match Hex::<1>::new(side) {
            Ok(game) => builder.game(game),
            Err(_) => builder.game(Hex::<6>::new(side)?),
        })
    }
}

impl<const WORDS: usize> Hex<WORDS> {
    /// The winner's chain stands out.
    pub(super) fn draw(&self, position: &HexPosition<WORDS>) -> Diagram {
        let piece = |column, row| self.owner(position, column, row).map(Piece::of);
        let mut diagram = Diagram::new(Ground::Hexagons, self.size(), self.size(), piece);
        diagram.joins_top = Some(Player::First);
        let [near, far] = self
            .board
            .edges(position.mover.other())
            .map(|edge| self.board.group(position.other, edge));
        (near & far).ones().for_each(|cell| diagram.cells[cell as usize].marked = true);
        diagram
    }
}
