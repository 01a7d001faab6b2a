//! Files as people save them, through the command.

use crate::run::plyward;

const FOLDER: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/crates/plyward-input/tests/reading/files");

#[test]
fn contest_files_give_their_answers() {
    for name in ["csp-notepad.txt", "csp-pasted.txt", "csp-gbk.txt"] {
        assert_eq!(plyward(&format!("csp '{FOLDER}/{name}'")).exits(0).out, "3\n-4\n0\n");
    }
    let short = plyward(&format!("csp '{FOLDER}/csp-short.txt'")).exits(1).complains("board 2");
    assert_eq!(short.out, "3\n");
}

#[test]
fn position_files_give_their_answers() {
    let cases = [
        ("tictactoe-drawn.txt", "tictactoe", "3 5"),
        ("tictactoe-spellings.txt", "tictactoe", "3 3 3 3 3"),
        ("tictactoe-sheet.csv", "tictactoe", "5 -4"),
        ("connect4-spellings.txt", "connect4", "-13 -13 -13 -13 -13"),
        ("connect4-grid.txt", "connect4", "-13"),
        ("connect4-kaggle.jsonl", "connect4", "-13"),
        ("connect4-uci.data", "connect4", "-13"),
        ("othello-spellings.txt", "othello", "36 36 36 36"),
        ("kalah-spellings.txt", "kalah:3x2", "-2 -2"),
        ("tree-spellings.txt", "tree", "3 3 3 3 3"),
        ("tree-pretty.json", "tree", "0.8"),
        ("tree-named.txt", "tree", "3"),
        ("tree-outline.txt", "tree", "3"),
        ("tree-leaves.txt", "tree:2x2x2", "5"),
    ];
    for (name, game, values) in cases {
        let ran = plyward(&format!("solve {game} --json --file '{FOLDER}/{name}'"));
        assert_eq!(ran.exits(0).values(), values, "{name}");
    }
}

#[test]
fn faulty_files_get_the_place_and_the_cause() {
    let cases = [
        ("tictactoe-impossible.txt", "tictactoe", 1, "both", "error"),
        ("connect4-zero-based.txt", "connect4", 1, "--zero-based", "error"),
        ("connect4-one-bad-row.txt", "connect4", 2, "full", "-13 error -13"),
        ("tree-unclosed.txt", "tree", 1, "[", "error"),
    ];
    for (name, game, line, cause, values) in cases {
        let ran = plyward(&format!("solve {game} --json --file '{FOLDER}/{name}'")).exits(1);
        assert_eq!(ran.complains(&format!("{name}:{line}: ")).complains(cause).values(), values);
    }
}

#[test]
fn the_flag_that_a_message_names_settles_it() {
    let command =
        format!("solve connect4 --json --zero-based --file '{FOLDER}/connect4-zero-based.txt'");
    assert_eq!(plyward(&command).exits(0).values(), "-13");
    plyward("solve tictactoe O../.../...").exits(1).complains("--first o");
}
