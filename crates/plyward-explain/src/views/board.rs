//! Small boards. Stones are the round ends of empty strokes, which keeps a board to a few bytes.

use plyward::{Board, Grid, GridKind, Pits, Player};

/// The side of a cell, in a drawing's own units.
const CELL: usize = 10;

/// A board in its own units, and the size at which it suits a card.
pub struct Drawing {
    shapes: String,
    units: (usize, usize),
    pub width: f64,
    pub height: f64,
}

/// One board as an SVG document.
pub fn board_svg(board: &Board) -> String {
    let drawing = Drawing::new(board);
    let scale = (22.0 / CELL as f64).max(120.0 / drawing.units.0 as f64);
    let (width, height) = (drawing.units.0 as f64 * scale, drawing.units.1 as f64 * scale);
    Drawing { width, height, ..drawing }.element(r#" xmlns="http://www.w3.org/2000/svg""#)
}

impl Drawing {
    pub fn new(board: &Board) -> Drawing {
        let (shapes, units, scale) = match board {
            Board::Grid(grid) => {
                let cell = (64.0 / grid.width.max(grid.height) as f64).clamp(6.0, 14.0);
                (grid_shapes(grid), (grid.width * CELL, grid.height * CELL), cell / CELL as f64)
            }
            Board::Pits(pits) => {
                (pit_shapes(pits), ((pits.pits[0].len() + 2) * CELL, 2 * CELL), 1.4)
            }
            _ => (String::new(), (CELL, CELL), 0.0),
        };
        Drawing { shapes, units, width: units.0 as f64 * scale, height: units.1 as f64 * scale }
    }

    /// An `svg` element with these further attributes.
    pub fn element(&self, attributes: &str) -> String {
        let Drawing { shapes, units: (across, down), width, height } = self;
        format!(
            "<svg{attributes} width='{width:.0}' height='{height:.0}' viewBox='0 0 {across} {down}' \
             fill='none' stroke-linecap='round'>{shapes}</svg>"
        )
    }
}

fn grid_shapes(grid: &Grid) -> String {
    let (width, height) = (grid.width * CELL, grid.height * CELL);
    // One path with `shape` at the centre of each cell that `owner` holds.
    let marks = |owner: Option<Player>, shape: &str, colour: &str, stroke: f64| {
        let cells = (0..grid.cells.len()).filter(|&cell| grid.cells[cell] == owner);
        let centre = |place: usize| place * CELL + CELL / 2;
        let at =
            |cell| format!("M{} {}{shape}", centre(cell % grid.width), centre(cell / grid.width));
        path(&cells.map(at).collect::<String>(), colour, stroke)
    };
    let ground =
        |colour| format!("<rect width='{width}' height='{height}' rx='1' fill='{colour}'/>");
    let lines = |colour| {
        let down = (1..grid.width).map(|column| format!("M{} 0v{height}", column * CELL));
        let across = (1..grid.height).map(|row| format!("M0 {}h{width}", row * CELL));
        path(&down.chain(across).collect::<String>(), colour, 0.6)
    };
    let (first, second) = (Some(Player::First), Some(Player::Second));
    match grid.kind {
        GridKind::Drop => [
            ground("#dbe5f4"),
            marks(None, "h0", "#fff", 7.0),
            marks(first, "h0", "#b3261e", 8.6),
            marks(second, "h0", "#6b5200", 8.6),
            marks(second, "h0", "#ffd23f", 6.6),
        ]
        .concat(),
        GridKind::Discs => [
            ground("#5aa576"),
            lines("#3f8159"),
            marks(first, "h0", "#111", 8.2),
            marks(second, "h0", "#fff", 8.2),
        ]
        .concat(),
        _ => {
            let (cross, ring) = if grid.o_first { (second, first) } else { (first, second) };
            [
                ground("#fff"),
                lines("#a9b1bc"),
                marks(cross, "m-2.5-2.5l5 5m0-5l-5 5", "#1d4f9c", 1.5),
                marks(ring, "h0", "#a84b00", 7.2),
                marks(ring, "h0", "#fff", 4.4),
            ]
            .concat()
        }
    }
}

fn path(data: &str, colour: &str, stroke: f64) -> String {
    match data {
        "" => String::new(),
        _ => format!("<path d='{data}' stroke='{colour}' stroke-width='{stroke}'/>"),
    }
}

/// The first player sows along the bottom row, towards the store on the right.
fn pit_shapes(board: &Pits) -> String {
    let count = board.pits[0].len();
    let (width, end) = ((count + 2) * CELL, count + 1);
    let number = |column: usize, y: f64, seeds: u32| {
        let size = if seeds > 99 { " font-size='5'" } else { "" };
        format!("<text x='{}' y='{y}'{size}>{seeds}</text>", column * CELL + CELL / 2)
    };
    let mut numbers = number(0, 12.5, board.stores[1]) + &number(end, 12.5, board.stores[0]);
    for pit in 0..count {
        numbers += &number(pit + 1, 17.5, board.pits[0][pit]);
        numbers += &number(count - pit, 7.5, board.pits[1][pit]);
    }
    let walls = format!("M{CELL} 0v20M{} 0v20M{CELL} 10H{0}", end * CELL);
    format!(
        "<rect width='{width}' height='20' rx='4' fill='#f3e2c3'/>{}<g fill='#3d2b10' \
         font-family='sans-serif' font-size='7' text-anchor='middle'>{numbers}</g>",
        path(&walls, "#b99a63", 0.6)
    )
}
