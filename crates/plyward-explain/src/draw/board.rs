//! Any game's board, from its diagram.

use plyward::Player;
use plyward::look::{self, Cell, Colour, Diagram, Ground};

use super::palette::{FAINT, INK, LINE, PAPER, SOFT_INK, rgb};
use super::scene::{Face, Font, Frame, Pen, Point, Scene, Segment, Shape};
use crate::names::printable_within;

/// The side of a cell.
pub const CELL: f64 = 10.0;
/// The distance between two rows of hexagons.
const HEX_ROW: f64 = 8.66;
const LABEL: Font = Font { size: 4.6, face: Face::Plain, colour: SOFT_INK };

/// The cells and what stands on them.
pub fn bare(diagram: &Diagram) -> Scene {
    let (columns, rows) = (diagram.width as f64, diagram.height as f64);
    let mut scene = match diagram.ground {
        Ground::Hexagons => {
            Scene::empty((columns + (rows - 1.0) / 2.0) * CELL, rows * HEX_ROW + 3.0)
        }
        _ => Scene::empty(columns * CELL, rows * CELL),
    };
    scene.shapes = ground(diagram, &scene);
    let marked = centres(diagram, |cell| cell.marked);
    scene.shapes.push(Shape::Dots { centres: marked, diameter: CELL, colour: rgb(0x7be0a8) });
    for owner in [Some(Player::First), Some(Player::Second), None] {
        scene.shapes.extend(pieces(diagram, owner));
    }
    scene.shapes.extend(diagram.cells.iter().filter_map(|cell| lettering(diagram, cell)));
    scene
}

/// The scale at which a board suits a card of a tree.
pub fn card_scale(diagram: &Diagram) -> f64 {
    let cell = (64.0 / diagram.width.max(diagram.height) as f64).clamp(6.0, 14.0);
    let has_counts = diagram.cells.iter().any(|cell| cell.count.is_some());
    (if has_counts { 14.0 } else { cell }) / CELL
}

/// The board with the labels of its columns and rows, or the names of its pits.
pub fn labelled(diagram: &Diagram) -> Scene {
    let board = bare(diagram);
    let left = if diagram.rows.is_empty() { 0.0 } else { 0.8 * CELL };
    let has_names = diagram.ground == Ground::Pits;
    let is_below = matches!(diagram.ground, Ground::Rack | Ground::Checkered);
    let band = |is_wanted: bool| if is_wanted { 0.7 * CELL } else { 0.0 };
    let top = band(has_names || !diagram.columns.is_empty() && !is_below);
    let bottom = band(has_names || !diagram.columns.is_empty() && is_below);
    let mut scene = Scene::empty(left + board.width, top + board.height + bottom);
    let edge = |is_below: bool| if is_below { scene.height - bottom / 2.0 } else { top / 2.0 };

    let at = |column, row| centre(diagram, &Cell::new(column, row, ""));
    let columns =
        (0..).zip(&diagram.columns).map(|(x, text)| ((left + at(x, 0).0, edge(is_below)), text));
    let rows =
        (0..).zip(&diagram.rows).map(|(y, text)| ((at(0, y).0 - 1.0, top + at(0, y).1), text));
    let pits = diagram.cells.iter().filter(|_| has_names);
    let pits = pits.map(|cell| ((left + centre(diagram, cell).0, edge(cell.row > 0)), &cell.name));
    let labels = columns.chain(rows).chain(pits).filter(|(_, text)| !text.is_empty());
    scene.shapes =
        labels.map(|(at, text)| Shape::label(at, printable_within(text, 3), LABEL)).collect();
    scene.place(board, (left, top), 1.0);
    scene
}

fn centre(diagram: &Diagram, cell: &Cell) -> Point {
    let (x, y) = (cell.column as f64 + 0.5, cell.row as f64 + cell.span as f64 / 2.0);
    match diagram.ground {
        Ground::Hexagons => ((x + cell.row as f64 / 2.0) * CELL, y * HEX_ROW + 1.5),
        _ => (x * CELL, y * CELL),
    }
}

fn centres(diagram: &Diagram, is_wanted: impl Fn(&Cell) -> bool) -> Vec<Point> {
    let cells = diagram.cells.iter().filter(|cell| is_wanted(cell));
    cells.map(|cell| centre(diagram, cell)).collect()
}

fn ground(diagram: &Diagram, &Scene { width, height, .. }: &Scene) -> Vec<Shape> {
    let frame = Frame { x: 0.0, y: 0.0, width, height };
    let base = |code, radius| Shape::Rect { frame, radius, fill: Some(rgb(code)), pen: None };
    // Lines run between the cells, or with an inset of half a cell through their centres.
    let grid = |inset: f64, code| {
        let places =
            move |count| (usize::from(inset == 0.0)..count).map(move |n| n as f64 * CELL + inset);
        let down = places(diagram.width).map(|x| [(x, inset), (x, height - inset)]);
        let across = places(diagram.height).map(|y| [(inset, y), (width - inset, y)]);
        Shape::lines(down.chain(across), Pen::solid(rgb(code), 0.5))
    };
    let polygons = |centres: Vec<Point>, corners: &[Point], code, pen| {
        let outline = |(x, y): Point| {
            let rest =
                corners[1..].iter().map(move |corner| Segment::Line((x + corner.0, y + corner.1)));
            [Segment::Move((x + corners[0].0, y + corners[0].1))]
                .into_iter()
                .chain(rest)
                .chain([Segment::Close])
        };
        Shape::Path {
            segments: centres.into_iter().flat_map(outline).collect(),
            fill: Some(rgb(code)),
            pen,
        }
    };
    let square = [(-5.0, -5.0), (5.0, -5.0), (5.0, 5.0), (-5.0, 5.0)];
    let hexagon =
        [(0.0, -5.77), (5.0, -2.89), (5.0, 2.89), (0.0, 5.77), (-5.0, 2.89), (-5.0, -2.89)];
    let all = centres(diagram, |_| true);
    let mut shapes = match diagram.ground {
        Ground::Felt => vec![base(0x5aa576, 1.0), grid(0.0, 0x3f8159)],
        Ground::Lines => vec![base(0xecd29b, 1.0), grid(CELL / 2.0, 0x8a6d35)],
        Ground::Rack => {
            vec![base(0xdbe5f4, 1.0), Shape::Dots { centres: all, diameter: 7.0, colour: PAPER }]
        }
        Ground::Checkered => {
            let dark = centres(diagram, |cell| (cell.column + diagram.height - cell.row) % 2 == 1);
            vec![base(0xf0dfc0, 0.0), polygons(dark, &square, 0xc39b6b, None)]
        }
        Ground::Hexagons => {
            let cells = polygons(all, &hexagon, 0xf3ead7, Some(Pen::solid(rgb(0x9a8a66), 0.5)));
            return edges(diagram).into_iter().chain([cells]).collect();
        }
        Ground::Pits => {
            return [base(0xe6c992, 4.0)]
                .into_iter()
                .chain(diagram.cells.iter().map(bowl))
                .collect();
        }
        _ => vec![base(0xffffff, 1.0), grid(0.0, 0xa9b1bc)],
    };
    let places =
        (0..diagram.height).flat_map(|row| (0..diagram.width).map(move |column| (column, row)));
    let holes = places.filter(|&(column, row)| diagram.place(column, row).is_none());
    let holes = holes.map(|(column, row)| centre(diagram, &Cell::new(column, row, "")));
    shapes.push(polygons(holes.collect(), &square, 0x6f7986, None));
    shapes
}

/// The players' edges, which show in the notches between the outer hexagons.
fn edges(diagram: &Diagram) -> Vec<Shape> {
    let Some(player) = diagram.joins_top else { return Vec::new() };
    let (right, bottom) = (diagram.width.saturating_sub(1), diagram.height.saturating_sub(1));
    let line = |ends: [(usize, usize); 2], (across, down): Point| {
        let ends = ends.map(|(column, row)| centre(diagram, &Cell::new(column, row, "")));
        ends.map(|(x, y)| (x + across, y + down))
    };
    let ends =
        [line([(0, 0), (right, 0)], (0.0, -4.3)), line([(0, bottom), (right, bottom)], (0.0, 4.3))];
    let sides = [
        line([(0, 0), (0, bottom)], (-3.7, 2.1)),
        line([(right, 0), (right, bottom)], (3.7, -2.1)),
    ];
    let band = |(owner, lines): (Player, [[Point; 2]; 2])| {
        let pens = [Pen::solid(SOFT_INK, 2.9), Pen::solid(look_of(diagram, Some(owner)).1, 2.3)];
        pens.map(|pen| Shape::lines(lines, pen))
    };
    [(player, ends), (player.other(), sides)].into_iter().flat_map(band).collect()
}

fn bowl(cell: &Cell) -> Shape {
    let (x, y) = (cell.column as f64 * CELL + 0.5, cell.row as f64 * CELL + 0.5);
    let frame = Frame { x, y, width: CELL - 1.0, height: cell.span as f64 * CELL - 1.0 };
    Shape::Rect {
        frame,
        radius: 4.0,
        fill: Some(rgb(0xfaf0dc)),
        pen: cell.marked.then_some(Pen::solid(LINE, 0.6)),
    }
}

fn look_of(diagram: &Diagram, owner: Option<Player>) -> (look::Shape, Colour) {
    let side = owner.map(|owner| &diagram.sides[owner as usize]);
    side.map_or((look::Shape::Disc, FAINT), |side| (side.shape, side.colour))
}

/// A piece that has a glyph is a disc, to bear it.
fn pieces(diagram: &Diagram, owner: Option<Player>) -> Vec<Shape> {
    let (shape, colour) = look_of(diagram, owner);
    let with = |is_disc: bool| {
        let is_wanted = |piece: &look::Piece| {
            piece.owner == owner && is_disc == (piece.glyph.is_some() || shape == look::Shape::Disc)
        };
        centres(diagram, |cell| cell.piece.as_ref().is_some_and(is_wanted))
    };
    let dots = |is_disc, diameter, colour| Shape::Dots { centres: with(is_disc), diameter, colour };
    // A light disc gets a rim, so that it shows on a light ground and in black and white.
    let mut shapes = match colour.is_light() {
        true => vec![dots(true, 8.6, SOFT_INK), dots(true, 7.4, colour)],
        false => vec![dots(true, 8.6, colour)],
    };
    if shape == look::Shape::Cross {
        let cross = |(x, y): Point| {
            [[(x - 2.5, y - 2.5), (x + 2.5, y + 2.5)], [(x + 2.5, y - 2.5), (x - 2.5, y + 2.5)]]
        };
        shapes.push(Shape::lines(with(false).into_iter().flat_map(cross), Pen::solid(colour, 1.5)));
    } else {
        shapes.extend([dots(false, 7.2, colour), dots(false, 4.4, PAPER)]);
    }
    shapes
}

/// A piece's glyph, or a cell's count.
fn lettering(diagram: &Diagram, cell: &Cell) -> Option<Shape> {
    let glyph = cell.piece.as_ref().and_then(|piece| piece.glyph.as_deref());
    let text = glyph
        .map(|glyph| printable_within(glyph, 3))
        .or(cell.count.map(|count| count.to_string()))?;
    let under = cell.piece.as_ref().map(|piece| look_of(diagram, piece.owner).1);
    let colour = if under.is_none_or(Colour::is_light) { INK } else { PAPER };
    let size = (13.0 / text.chars().count() as f64).min(6.5);
    Some(Shape::label(centre(diagram, cell), text, Font { size, face: Face::Plain, colour }))
}
