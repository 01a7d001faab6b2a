//! A position as cells and pieces.

use super::description::Side;
use crate::Player;
use crate::notation::board::{Board, Grid, GridKind, Pits, column_letter};

/// A position as something to draw and to click on.
///
/// A move is tied to cells by its name: `b2` goes onto the cell of that name, and `b2c3`, `b2-c3`
/// or `b2xc3` goes from one to another. [`gesture`](Diagram::gesture) ties any other. A move that
/// has no cells, such as a pass, becomes a button.
///
/// ```
/// use plyward::Player;
/// use plyward::look::{Diagram, Ground, Piece};
///
/// let diagram = Diagram::new(Ground::Checkered, 2, 2, |column, row| match (column, row) {
///     (0, 0) => Some(Piece::of(Player::Second).glyph("K")),
///     (1, 1) => Some(Piece::of(Player::First)),
///     _ => None,
/// });
/// assert_eq!(diagram.rows_upward().to_string(), "  a b\n2 k .\n1 . X");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[must_use]
pub struct Diagram {
    /// The shape of the cells, and what they lie on.
    pub ground: Ground,
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
    /// The cells. A board with holes leaves some out.
    pub cells: Vec<Cell>,
    /// The label of each column from the left, or none.
    pub columns: Vec<String>,
    /// The label of each row from the top, or none.
    pub rows: Vec<String>,
    /// What the first player and the second have so far, where players keep count.
    pub tally: Option<[i32; 2]>,
    /// On hexagons, who joins the top edge to the bottom, while the other joins the sides.
    pub joins_top: Option<Player>,
    /// The moves that are made on cells, by name.
    pub moves: Vec<(String, Gesture)>,
    /// The players. [`complete`](Diagram::complete) sets them from the game's description.
    pub sides: [Side; 2],
    /// The letters of the first player and the second, where pieces are drawn as text.
    pub marks: [char; 2],
}

/// The shape of a board's cells, and what they lie on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ground {
    /// Squares on paper.
    Plain,
    /// Squares on green cloth.
    Felt,
    /// Light and dark squares.
    Checkered,
    /// The crossings of lines on wood.
    Lines,
    /// An upright rack: a move goes into a column, and falls.
    Rack,
    /// Hexagons. Each row lies half a cell to the right of the one above.
    Hexagons,
    /// Bowls of seeds.
    Pits,
}

/// One place on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cell {
    /// From 0 at the left.
    pub column: usize,
    /// From 0 at the top.
    pub row: usize,
    /// How many rows it covers; a store covers two.
    pub span: usize,
    /// What moves call it; empty for a store.
    pub name: String,
    /// What stands on it.
    pub piece: Option<Piece>,
    /// The seeds or counters in it.
    pub count: Option<u32>,
    /// Whose pit or store it is.
    pub owner: Option<Player>,
    /// Whether it stands out, as a winning line does.
    pub marked: bool,
}

/// What stands on a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[must_use]
pub struct Piece {
    /// Whose it is; an obstacle is nobody's.
    pub owner: Option<Player>,
    /// The letter or sign that tells its kind, in a game with several. As text, the first
    /// player's is in capitals and the second's in small letters.
    pub glyph: Option<String>,
}

/// How a move is made, by places in [`Diagram::cells`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gesture {
    /// By choosing one cell.
    Onto(usize),
    /// By choosing one cell and then another.
    FromTo(usize, usize),
}

impl Piece {
    /// A player's plain piece.
    pub fn of(player: Player) -> Piece {
        Piece { owner: Some(player), glyph: None }
    }

    /// A piece that is nobody's.
    pub fn neutral() -> Piece {
        Piece { owner: None, glyph: None }
    }

    /// Tells its kind by a letter or a sign.
    pub fn glyph(self, glyph: impl Into<String>) -> Piece {
        Piece { glyph: Some(glyph.into()), ..self }
    }
}

impl Cell {
    /// An empty cell.
    pub fn new(column: usize, row: usize, name: impl Into<String>) -> Cell {
        let name = name.into();
        Cell { column, row, span: 1, name, piece: None, count: None, owner: None, marked: false }
    }
}

impl Diagram {
    /// A rectangle filled by `piece(column, row)`, with rows counted from the top. Cells are named
    /// from `a1` at the top left or, in a rack, by their column's number from 1.
    pub fn new(
        ground: Ground,
        width: usize,
        height: usize,
        piece: impl Fn(usize, usize) -> Option<Piece>,
    ) -> Diagram {
        let places = (0..height).flat_map(|row| (0..width).map(move |column| (column, row)));
        let cell = |(column, row)| Cell { piece: piece(column, row), ..Cell::new(column, row, "") };
        let numbers = |count| (1..=count).map(|number: usize| number.to_string()).collect();
        let (columns, rows) = match ground {
            Ground::Rack => (numbers(width), Vec::new()),
            _ => ((0..width).map(|column| column_letter(column).into()).collect(), numbers(height)),
        };
        Diagram::of_cells(ground, places.map(cell).collect()).labels(columns, rows)
    }

    /// Any cells, with no labels.
    pub fn of_cells(ground: Ground, cells: Vec<Cell>) -> Diagram {
        Diagram {
            ground,
            width: cells.iter().map(|cell| cell.column + 1).max().unwrap_or(0),
            height: cells.iter().map(|cell| cell.row + cell.span).max().unwrap_or(0),
            cells,
            columns: Vec::new(),
            rows: Vec::new(),
            tally: None,
            joins_top: None,
            moves: Vec::new(),
            sides: Side::first_and_second(),
            marks: ['X', 'O'],
        }
    }

    /// Labels the columns from the left and the rows from the top, and names each cell by both.
    pub fn labels(mut self, columns: Vec<String>, rows: Vec<String>) -> Diagram {
        for cell in &mut self.cells {
            let labels = columns.get(cell.column).into_iter().chain(rows.get(cell.row));
            cell.name = labels.map(String::as_str).collect();
        }
        Diagram { columns, rows, ..self }
    }

    /// Counts the rows from the bottom, as chess players do.
    pub fn rows_upward(self) -> Diagram {
        let (columns, rows) = (self.columns.clone(), self.rows.iter().rev().cloned().collect());
        self.labels(columns, rows)
    }

    /// Shows what each player has so far.
    pub fn tally(self, first: i32, second: i32) -> Diagram {
        Diagram { tally: Some([first, second]), ..self }
    }

    /// The place in [`cells`](Diagram::cells) of the cell that covers a column and a row.
    pub fn place(&self, column: usize, row: usize) -> Option<usize> {
        let covers = |cell: &Cell| cell.column == column && row.wrapping_sub(cell.row) < cell.span;
        let usual = row.checked_mul(self.width)?.checked_add(column)?;
        let found = self.cells.get(usual).filter(|cell| covers(cell)).map(|_| usual);
        found.or_else(|| self.cells.iter().position(covers))
    }

    /// Marks every run of `length` pieces of one player along a row, a column or a diagonal.
    pub fn mark_lines(mut self, length: usize) -> Diagram {
        for start in 0..self.cells.len() {
            let Cell { column, row, piece: Some(piece), .. } = self.cells[start].clone() else {
                continue;
            };
            for (across, down) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
                let step = |along: usize| {
                    let column = column.checked_add_signed(across * along as isize)?;
                    let place = self.place(column, row + down * along)?;
                    (self.cells[place].piece.as_ref()?.owner == piece.owner).then_some(place)
                };
                let run: Option<Vec<usize>> = (0..length).map(step).collect();
                run.into_iter().flatten().for_each(|place| self.cells[place].marked = true);
            }
        }
        self
    }

    fn of_grid(grid: &Grid) -> Diagram {
        let ground = match grid.kind {
            GridKind::Marks => Ground::Plain,
            GridKind::Drop => Ground::Rack,
            GridKind::Discs => Ground::Felt,
        };
        let piece =
            |column: usize, row: usize| grid.cells.get(row * grid.width + column)?.map(Piece::of);
        let marks = [Player::First, Player::Second].map(|player| grid.symbol(player));
        Diagram { marks, ..Diagram::new(ground, grid.width, grid.height, piece) }
    }

    /// The second player sits at the top, so seeds go round anticlockwise.
    fn of_pits(Pits { pits, stores }: &Pits) -> Diagram {
        let (mut cells, end) = (Vec::new(), pits[0].len().max(pits[1].len()) + 1);
        for player in [Player::First, Player::Second] {
            let (side, owner) = (player as usize, Some(player));
            let column = |number| if player == Player::First { number } else { end - number };
            for (&seeds, number) in pits[side].iter().zip(1..) {
                let pit = Cell::new(column(number), 1 - side, number.to_string());
                cells.push(Cell { count: Some(seeds), owner, ..pit });
            }
            let store = Cell::new(column(end), 0, "");
            cells.push(Cell { count: Some(stores[side]), owner, span: 2, ..store });
        }
        Diagram::of_cells(Ground::Pits, cells)
    }
}

impl From<&Board> for Diagram {
    fn from(board: &Board) -> Diagram {
        match board {
            Board::Grid(grid) => Diagram::of_grid(grid),
            Board::Pits(pits) => Diagram::of_pits(pits),
        }
    }
}
