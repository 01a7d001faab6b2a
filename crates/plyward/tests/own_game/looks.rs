//! What front ends are told of a game: its name, its players and its board.

use plyward::any::{AnyGame, AnyPosition, Registry};
use plyward::games::Mnk;
use plyward::look::{Cell, Diagram, Gesture, Ground, Piece, Side};
use plyward::{Language, Player, ReadOptions};

fn read(game: &str, text: &str) -> AnyPosition {
    AnyGame::from_name(game).unwrap().read(text, &ReadOptions::default()).unwrap()
}

fn target<'a>(diagram: &'a Diagram, name: &str) -> &'a Cell {
    match diagram.moves.iter().find(|(own, _)| own == name) {
        Some(&(_, Gesture::Onto(cell))) => &diagram.cells[cell],
        other => panic!("{name} is {other:?}"),
    }
}

#[test]
fn every_built_in_family_builds_its_usual_game_and_reads_its_examples() {
    let registry = Registry::built_in();
    for about in registry.families() {
        let game = registry.find(&about.usual_name()).unwrap();
        assert!(!about.description.examples.is_empty(), "{}", about.name);
        for example in &about.description.examples {
            let position = game.read(&example.position, &ReadOptions::default()).unwrap();
            assert_eq!(position.description().title, about.description.title);
        }
        let title = &about.description.title;
        assert!(!title.word(Language::Chinese).is_ascii(), "{title}");
    }
}

#[test]
fn sizes_and_switches_give_back_the_name() {
    let registry = Registry::built_in();
    let about = registry.families().find(|about| about.usual_name() == "kalah").unwrap();
    let game = registry.find("Kalah,no-empty-capture").unwrap();
    assert_eq!(about.name_of(&[6, 4], &["no-empty-capture"]), game.name());
    assert_eq!(
        (about.name_of(&[6, 4], &[]), about.name_of(&[3, 2], &[])),
        ("kalah".into(), "kalah:3x2".into())
    );
    assert!(registry.find("mnk").unwrap_err().to_string().contains("mnk:WxHxK"));
}

#[test]
fn a_registry_offers_only_what_was_added() {
    let registry = Registry::new().with(AnyGame::new("Three-Men", Mnk::tictactoe()));
    assert_eq!(registry.find("three men").unwrap().name(), "Three-Men");
    let refusal = registry.find("connect4").unwrap_err().to_string();
    assert!(refusal.ends_with("The games are Three-Men"), "{refusal}");
    assert!(registry.find("three-men:4").is_err());
}

#[test]
fn a_move_lands_on_the_lowest_free_hole_or_the_movers_own_pit() {
    let rack = read("connect4", "44").diagram().unwrap();
    assert_eq!((target(&rack, "4").column, target(&rack, "4").row), (3, 3));
    let pits = read("kalah", "1").diagram().unwrap();
    assert_eq!((target(&pits, "1").column, target(&pits, "1").owner), (6, Some(Player::Second)));
}

#[test]
fn a_move_between_two_cells_is_found_by_its_name() {
    let legal = ["a1b2", "a1-a2", "b1xa2", "b2", "pass", "a1b2"].map(String::from);
    let diagram = Diagram::new(Ground::Checkered, 2, 2, |_, _| None).rows_upward();
    let diagram = diagram.complete(Side::black_and_white(), Player::First, &legal);
    let gestures: Vec<_> = diagram.moves.iter().map(|&(_, gesture)| gesture).collect();
    let from_to = Gesture::FromTo;
    assert_eq!(gestures, [from_to(2, 1), from_to(2, 0), from_to(3, 0), Gesture::Onto(1)]);
}

#[test]
fn hexagons_lean_to_the_right() {
    let piece = |column, row| (column == row).then(|| Piece::of(Player::First));
    assert_eq!(Diagram::new(Ground::Hexagons, 2, 2, piece).to_string(), "  a b\n1 X .\n 2 . X");
}

#[test]
fn a_finished_board_shows_the_winning_line_and_the_swept_seeds() {
    let won = read("tictactoe", "XXX/OO./...").diagram().unwrap();
    let marked: Vec<_> = won.cells.iter().filter(|cell| cell.marked).map(|c| &*c.name).collect();
    assert_eq!(marked, ["a1", "b1", "c1"]);
    let swept = read("kalah:2x2", "0,0,3/1,2,2 first").diagram().unwrap();
    let counts: Vec<_> = swept.cells.iter().map(|cell| cell.count.unwrap()).collect();
    assert_eq!(counts, [0, 0, 3, 0, 0, 5]);
}

#[test]
fn where_o_moved_first_the_first_player_has_its_colour() {
    let mut options = ReadOptions::default();
    options.o_first = true;
    let board = "......./......./......./...Y.../..RY.../.RRY...";
    let position = AnyGame::from_name("connect4").unwrap().read(board, &options).unwrap();
    assert_eq!(position.description().side(Player::First).name.to_string(), "Yellow");
    assert!(position.diagram().unwrap().to_string().contains("| . X X O . . . |"));
}
