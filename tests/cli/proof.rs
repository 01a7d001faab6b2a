//! `prove`, `verify` and `--proof`.

use serde_json::json;

use crate::run::{answer, feed, path, plyward, sample, save};

fn proof_of(subject: &str, file: &str) -> String {
    plyward(&format!("prove {subject} --output {file}")).exits(0).prints("Wrote");
    std::fs::read_to_string(path(file)).unwrap()
}

#[test]
fn a_proof_of_each_game_establishes_what_solve_says() {
    for subject in [
        "tictactoe",
        "tictactoe O../.X./... --first o",
        "connect4 747744477422674",
        "othello:4",
        "kalah:4x2",
        "mnk:4x3x3",
        "hex:3",
        "tree '[[3,0.5],[2,9]]' --root min",
        r#"graph '{"start":"a","moves":{"a":["b","c"],"b":["a","c"],"c":["d"],"d":[]}}'"#,
    ] {
        proof_of(subject, "each.proof");
        let (solved, checked) = (answer(&format!("solve {subject}")), answer("verify each.proof"));
        assert_eq!(checked["valid"], true);
        assert_eq!(checked["game"], solved["game"]);
        assert_eq!(checked["bounds"], solved["bounds"], "{subject}");
        assert_eq!(checked["winner"], solved["winner"], "{subject}");
    }
}

#[test]
fn a_weak_proof_claims_only_the_win() {
    proof_of("connect4 4455 --weak", "weak.proof");
    assert_eq!(answer("verify weak.proof")["bounds"], json!([1, null]));
}

#[test]
fn a_changed_proof_is_refused_with_the_cause() {
    let proof = proof_of("tictactoe X../.O./...", "changed.proof");
    for (changed, cause) in [
        (proof.replacen("\"claim\":0", "\"claim\":1", 1), "less than it claims"),
        (proof.replace("X../.O./...", "XO./.../..."), "does not hold"),
        (proof.replace("tictactoe", "othello"), "error"),
        (proof.replace("\"b1\"", "\"z9\"").replace("\"a2\"", "\"z9\""), "does not hold"),
        (proof.replace("\"version\":1", "\"version\":2"), "upgrade"),
        (proof[..proof.len() - 3].into(), "cut short"),
        (proof.lines().take(2).map(|line| format!("{line}\n")).collect(), "cut short"),
        (String::new(), "no proof"),
    ] {
        let rows = feed("verify - --json", changed).exits(1).complains(cause).rows();
        assert_eq!(rows[0]["valid"], false);
        assert!(rows[0]["error"].is_string() && rows[0]["bounds"].is_null());
    }
    feed("verify -", format!("\u{feff}{}", proof.replace('\n', "\r\n\r\n"))).exits(0);
}

#[test]
fn a_check_stays_right_in_little_memory_and_obeys_a_limit() {
    proof_of("connect4:5x4", "small.proof");
    assert_eq!(answer("verify small.proof --memory 1MB")["bounds"], json!([0, 0]));
    plyward("verify small.proof --nodes 10").exits(1);
}

#[test]
fn a_stopped_proof_writes_nothing_and_goes_on_from_its_checkpoint() {
    for name in ["sliced.proof", "sliced.book"] {
        _ = std::fs::remove_file(path(name));
    }
    let slice = "prove connect4:5x4 -o sliced.proof --checkpoint sliced.book --nodes 20000";
    plyward(slice).exits(1).complains("again");
    assert!(!path("sliced.proof").exists());
    assert!((0..200).any(|_| plyward(slice).status == Some(0)));
    plyward("verify sliced.proof").exits(0).prints("holds");
}

#[test]
fn each_position_of_a_file_gets_a_proof() {
    save("two-to-prove.txt", "XX./OO./...\nX../.../...\n");
    plyward("prove tictactoe --file two-to-prove.txt -o two.proof").exits(0);
    let rows = plyward("verify two.proof two-2.proof --json").exits(0).rows();
    assert_eq!([&rows[0]["winner"], &rows[1]["winner"]], ["first", "draw"]);
    plyward("prove tictactoe --file two-to-prove.txt -o ./two-to-prove.txt").exits(2);
}

#[test]
fn a_proof_is_played_with_no_search() {
    proof_of("hex:3", "played.proof");
    let chosen = answer("choose hex:3 --proof played.proof");
    assert_eq!([&chosen["nodes"], &chosen["winner"]], [&json!(0), &json!("first")]);
    let every_cell = "a1\nb1\nc1\na2\nb2\nc2\na3\nb3\nc3\n";
    feed("play hex:3 --side second --proof played.proof", every_cell).exits(0).prints("You lose.");
    plyward("choose hex:3 b2 --proof played.proof").exits(1).complains("no move for this position");
    plyward("choose hex:4 --proof played.proof").complains("hex:3");
}

#[test]
fn proofs_of_version_1_hold() {
    for (name, bounds) in [("tictactoe-v1.proof", [0, 0]), ("hex-v1.proof", [1, 1])] {
        assert_eq!(answer(&format!("verify {}", sample(name)))["bounds"], json!(bounds));
    }
}
