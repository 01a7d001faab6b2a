//! `plyward explain` and `plyward quiz`

use serde_json::json;

use crate::run::{answer, feed, plyward};

fn written(name: &str) -> String {
    std::fs::read_to_string(format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"))).unwrap()
}

#[test]
fn the_flags_of_a_course_reach_the_search() {
    let pruned = |flags| answer(&format!("explain tree [[10],[10,0]] {flags}"))["pruned"].take();
    assert_eq!(pruned("--cut ge"), json!([["2", "2"]]));
    assert_eq!(pruned("--cut gt"), json!([]));
    assert_eq!(pruned("--alpha -1 --beta 9.5"), json!([["2"]]));
    assert_eq!(answer("explain tree [1,2] --alpha 2.5 --fail hard")["value"], 2.5);
    plyward("explain tree [[3,5],[2,9]] --lang zh").exits(0).prints("至多为 2");
}

#[test]
fn a_bad_row_loses_no_other_explanation() {
    let rows =
        feed("explain connect4 --depth 2 --file - --json", "44\n4444444\n45\n").exits(1).rows();
    assert!(rows[1]["error"].is_string());
    assert_eq!((&rows[2]["input_line"], &rows[2]["leaves"]["minimax"]), (&json!(3), &json!(49)));
}

#[test]
fn a_quiz_writes_its_key_beside_the_worksheet() {
    plyward("quiz --seed 1 --lang en --output sheet.svg").exits(0);
    assert!(written("sheet-key.svg").contains("is worth"));
    assert!(!written("sheet.svg").contains("is worth"));
}

#[test]
fn what_cannot_be_drawn_is_refused_with_the_mend() {
    plyward("explain connect4").exits(1).complains("--depth");
    plyward("explain tree [1,2] --output why.png").exits(2).complains(".svg");
    plyward("quiz --shape 3x3 --deep").exits(2).complains("2x2x2x2");
}
