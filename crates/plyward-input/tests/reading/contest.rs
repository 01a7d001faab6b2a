//! The contest's format.

use plyward_input::Contest;

use crate::{samples, value};

fn answers(bytes: &[u8]) -> Vec<String> {
    let boards = Contest::new(bytes);
    boards
        .map(|board| {
            board.map_or_else(|error| format!("{}: {error}", error.line()), |board| value(&board))
        })
        .collect()
}

#[test]
fn the_sample_is_read_however_it_was_saved() {
    let file = |name| answers(&std::fs::read(samples().join(name)).unwrap());
    for name in ["csp-notepad.txt", "csp-pasted.txt", "csp-gbk.txt"] {
        assert_eq!(file(name), ["3", "-4", "0"], "{name}");
    }
    assert_eq!(file("csp-short.txt"), ["3", "6: board 2 ends after 5 of its 9 cells"]);
    assert_eq!(answers(b"1 1 2 1 2 1 2 0 0 0"), ["3"]);
}

#[test]
fn a_count_that_differs_from_t_is_named_after_the_answers_so_far() {
    assert_eq!(
        answers(b"2\n121\n212\n000\n"),
        ["3", "4: T is 2, but the input ends after 1 of them"]
    );
    assert_eq!(answers(b"1\n121\n212\n000\n000\n"), ["3", "5: T is 1, but more follows board 1"]);
    assert_eq!(
        answers(b"1 2 1\n2 1 2\n0 0 0\n"),
        ["1: the first line must be T, the number of boards"]
    );
}

#[test]
fn a_bad_board_is_named() {
    assert_eq!(answers(b"2\n1 2 1\n2 1\n0 0 0\n0 0 0\n"), ["3: board 1: a row needs 3 cells"]);
    assert_eq!(
        answers(b"1\n100\n000\n000\n"),
        ["2: board 1: X is to move, so it needs as many 1s as 2s"]
    );
    assert!(answers(b"1\n300\n000\n000\n")[0].contains("'3' is not a cell"));
}
