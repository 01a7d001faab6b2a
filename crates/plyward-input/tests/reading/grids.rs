//! Spellings of board games, and boards that cannot be.

use std::collections::HashSet;

use plyward::Player;
use plyward::any::{AnyGame, AnyPosition};

use crate::{assert_refused, assert_spellings, command, promises, read, value};

#[test]
fn a_grid_has_many_spellings() {
    assert_spellings(
        "tictactoe",
        "XO./.X./..O",
        &[
            "xo-/-x-/--o X",
            "XO. .X. ..O",
            "XO.|.X.|..O",
            "x,o,,,x,,,,o",
            "x\to\tb\tb\tx\tb\tb\tb\to",
            "1,-1,0,0,1,0,0,0,-1",
            "[['X', 'O', ' '], ['', 'X', None], [' ', ' ', 'O']]",
            "[[1 2 0]\n [0 1 0]\n [0 0 2]]",
            "[[1.0, 2.0, 0.0], [0, 1, 0], [0, 0, 2]]",
            "[\"XO.\", \".X.\", \"..O\"]",
            "1 2 0; 0 1 0; 0 0 2",
            "XO.\n.X.\n..O",
            "1 2 0\n0 1 0\n0 0 2",
            "X|O|.\n-----\n.|X|.\n-----\n.|.|O",
            "┌───┬───┬───┐\n│ X │ O │   │\n├───┼───┼───┤\n│   │ X │   │\n├───┼───┼───┤\n│   │   │ O │\n└───┴───┴───┘",
            "❌⭕⬜\n⬜❌⬜\n⬜⬜⭕",
            "1. A1 B1 2. B2 C3",
            "a1b1b2c3",
            "X../.../... moves b1 b2 c3",
            "XO.\n.X.\n..O\nX to move",
        ],
    );
    assert_spellings(
        "connect4",
        "4453",
        &["4, 4, 5, 3", "[4,4,5,3]", "DDEC", "4453 -2", "4453\t+2", "４４５３", "\"4453\""],
    );
    // Counted from 0, ten columns take one digit each.
    for text in ["09", "09 5", "0,9"] {
        assert_eq!(read("connect4:10x6 --zero-based", text).unwrap().to_string(), "1,10", "{text}");
    }
    assert_spellings("connect4:12x4", "12,1,10", &["12 1 10", "laj"]);
    assert_spellings(
        "kalah:3x2",
        "2,0,3,1/2,2,2,0 first",
        &["2", "[[2, 0, 3, 1], [2, 2, 2, 0], \"first\"]", "2 0 3 1 2 2 2 0 FIRST"],
    );
    assert_spellings(
        "othello:4",
        "-----OX--XO----- X",
        &[
            "....\n.OX.\n.XO.\n....\nBlack to move",
            "-----WB--BW----- B",
            "-----OX--XO-----X",
            "[[0,0,0,0],[0,2,1,0],[0,1,2,0],[0,0,0,0]] X",
        ],
    );
}

#[test]
fn an_impossible_board_is_refused_with_its_place_and_cause() {
    assert_refused(&[
        ("tictactoe", "XXX/OO./O..", "O has moved after X won with the line (a1 to c1)"),
        ("tictactoe", "O../.../...", "--first o"),
        ("tictactoe", "XX./.../...", "2 X and 0 O"),
        ("tictactoe", "X0X/.../...", "a 0 could be an O"),
        ("tictactoe", "XQ./.X./..O", "row 1, column 2"),
        ("tictactoe", "XO/..X./..O", "row 1 has 2 cells"),
        ("tictactoe", "X../.../... X", "it is O's turn"),
        ("tictactoe", "a1 a1", "move 2: a1 is taken"),
        ("tictactoe", "a1 a2 b1 b2 c1 c2", "move 6: the game was over"),
        ("mnk:4x4x3", "XXX./OO.O/XXX./OO..", "play went on after X won"),
        ("connect4", "4444444", "move 7: column 4 is full"),
        ("connect4", "448", "move 3: there is no column \"8\""),
        ("connect4", "12121211", "move 8: the game was over"),
        ("connect4:4x4", "..../..../X.../.O..", "column 1 at height 2 floats"),
        ("connect4:4x4", "..../..../X.../O...", "has another on top"),
        ("connect4:4x4", "..../..../XX../OO..", "has another on top"),
        ("connect4:4x4", "O.../X.../X.../O...", "no order of moves"),
        ("connect4:2x2", "1221", "--format moves"),
        (
            "connect4",
            "[[0,0,0,0,0,0],[0,0,0,0,0,0],[0,0,0,0,0,0],[0,0,0,0,0,0],[0,0,0,0,0,0],[0,0,0,0,0,0],[0,0,0,0,0,0]]",
            "7 rows",
        ),
        ("connect4:4x4", "x,o,.,.,.,.,.,.,.,.,.,.,.,.,.,.", "--format uci"),
        ("othello", "f5f5", "move 2: f5 is taken"),
        ("othello", "a1", "a1 flips no disc; the legal moves are d3, c4, f5, e6"),
        ("othello:4", "-----OX--XO-----", "who moves"),
        ("othello:4", "-----OX--X------ X", "c3 is empty"),
        ("kalah:3x2", "2,2,2,0/2,2,2,1 first", "13 seeds"),
        ("kalah:3x2", "2,2,2/0,2,2,2,0 first", "3 and 5"),
        ("kalah:3x2", "2 2", "move 2: the first player's pit 2 is empty"),
    ]);
}

/// Reads every way to fill the board, and compares those accepted with those that play reaches.
fn accepts_exactly_what_play_reaches(name: &str, cells: u32) -> usize {
    let (game, options) = command(name);
    let (mut reached, mut waiting) = (HashSet::new(), vec![read(name, "start").unwrap()]);
    while let Some(position) = waiting.pop() {
        if reached.insert(position.clone()) {
            waiting.extend(position.children());
        }
    }
    let text = |number: u32| {
        (0..cells)
            .map(|cell| ['.', 'X', 'O'][(number / 3_u32.pow(cell) % 3) as usize])
            .collect::<String>()
    };
    let accepted: HashSet<AnyPosition> = (0..3_u32.pow(cells))
        .filter_map(|number| game.read(&text(number), &options).ok())
        .collect();
    assert!(accepted == reached, "{name}: {:?}", accepted.symmetric_difference(&reached).next());
    accepted.len()
}

#[test]
fn a_grid_is_accepted_exactly_if_play_reaches_it() {
    assert_eq!(accepts_exactly_what_play_reaches("tictactoe", 9), 5478);
    accepts_exactly_what_play_reaches("connect4:5x2", 10);
    accepts_exactly_what_play_reaches("connect4:2x5", 10);
}

#[test]
fn known_traps_give_the_right_value() {
    assert_eq!(value(&read("tictactoe", "XXX/OOX/OOX").unwrap()), "1");
    assert_eq!(
        value(&read("connect4:7x8", "44444442222222655656666646552711111137735771").unwrap()),
        "6"
    );
    assert_eq!(read("othello", "d3c3b3b2f5a3a1c1").unwrap().moves(), ["pass"]);
    assert_eq!(value(&read("othello", "d3c3b3d2e1d6d7e3f4").unwrap()), "64");
}

#[test]
fn o_may_start() {
    let position = read("tictactoe --first o", "O../.../...").unwrap().play("b2").unwrap();
    assert_eq!((position.to_string(), position.to_move()), ("O../.X./...".into(), Player::First));
    assert_eq!(position.board().unwrap().to_string(), "  a b c\n1 O . .\n2 . X .\n3 . . .");
    assert_eq!(position.transcript(), "O../.../... moves b2");
}

#[test]
fn connect_four_prints_its_moves_where_they_are_known() {
    assert_eq!(read("connect4", "start").unwrap().to_string(), "start");
    assert_eq!(read("connect4", "44").unwrap().play_nth(4).unwrap().to_string(), "445");
    assert_eq!(
        read("connect4:4x2", "..../X...").unwrap().play("1").unwrap().to_string(),
        "O.../X..."
    );
    assert_eq!(read("connect4", "1234").unwrap(), read("connect4", "3412").unwrap());
}

#[test]
fn bare_digits_mean_what_they_mean_with_commas() {
    let mut random = fastrand::Rng::with_seed(4);
    for name in ["connect4", "connect4:4x3", "connect4:9x9", "connect4:5x4 --zero-based"] {
        let mut accepted = 0;
        for _ in 0..2000 {
            let highest = random.u8(3..=9);
            let digits: Vec<_> =
                (0..random.usize(2..12)).map(|_| random.u8(0..=highest).to_string()).collect();
            let [bare, listed] = ["", ","].map(|gap| {
                let found = read(&format!("{name} --format moves"), &digits.join(gap));
                let cause = |error: plyward::ReadError| {
                    error.to_string().split(". ").next().map(str::to_owned)
                };
                found
                    .map(|position| (position.history(), position.outcome(), position))
                    .map_err(cause)
            });
            accepted += usize::from(bare.is_ok());
            assert_eq!(bare, listed, "{name} {digits:?}");
        }
        assert!(accepted > 100, "{name}");
    }
}

#[test]
fn random_play_round_trips_as_text_as_a_transcript_and_as_a_drawing() {
    let mut random = fastrand::Rng::with_seed(2);
    let names = [
        "tictactoe",
        "tictactoe --first o",
        "gomoku",
        "mnk:19x19x4",
        "mnk:9x2x3",
        "connect4",
        "connect4 --first o",
        "connect4:12x12",
        "connect4:2x2",
        "othello",
        "othello:4 --first o",
        "kalah",
        "kalah:1x2",
        "kalah:12x3,no-empty-capture",
    ];
    for name in names.iter().cycle().take(2 * names.len()) {
        let (game, options) = command(name);
        let mut position = game.read("start", &options).unwrap();
        while position.outcome().is_none() {
            position = position.play_nth(random.usize(..position.move_count())).unwrap();
            promises::round_trips(&game, &position, &options);
            if let Some(board @ plyward::Board::Grid(_)) =
                position.board().filter(|_| random.u8(..4) == 0 && !name.contains("2x2"))
            {
                let drawn = format!("{board}\n{} to move", position.symbol(position.to_move()));
                assert_spellings(name, &read(name, &drawn).unwrap().to_string(), &[&drawn]);
                assert_eq!(read(name, &drawn).unwrap(), position);
            }
        }
    }
}

#[test]
fn every_game_of_the_catalogue_reads_its_example() {
    for info in AnyGame::catalogue() {
        assert!(read(info.name, info.example).unwrap().move_count() > 0, "{}", info.name);
    }
}

#[test]
fn a_wrong_name_gets_a_mend() {
    let error = |name| AnyGame::from_name(name).unwrap_err().to_string();
    assert!(error("conect4").contains("did you mean connect4?"));
    assert!(error("reversi").contains("did you mean othello?"));
    assert!(error("mnk:3x3").contains("mnk:WxHxK"));
    assert!(error("mnk:27x3x3").contains("from 1 to 26"));
    assert!(error("tree:10000x10000").contains("limit"));
    assert_eq!(AnyGame::from_name("Tic-Tac-Toe").unwrap().name(), "tictactoe");
}
