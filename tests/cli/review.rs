//! `review`

use serde_json::{Value, json};

use crate::run::{answer, feed, plyward};

fn column(review: &Value, field: &str) -> Value {
    review["moves"].as_array().unwrap().iter().map(|each| each[field].clone()).collect()
}

#[test]
fn every_move_has_its_best_its_loss_and_whether_that_is_proven() {
    let review = answer("review tictactoe 'b2 b1 a1 c3 c1'");
    assert_eq!(column(&review, "move"), json!(["b2", "b1", "a1", "c3", "c1"]));
    assert_eq!(column(&review, "best"), json!(["b2", "a1", "a1", "c3", "a2"]));
    assert_eq!(column(&review, "loss"), json!([0, 3, 0, 0, 3]));
    assert_eq!(column(&review, "exact"), json!([true; 5].to_vec()));
    assert_eq!(review["turning_points"], json!([2, 5]));
    assert_eq!(review["total_loss"]["second"], json!({"proven": 3, "estimated": 0}));
}

#[test]
fn a_move_that_gives_away_a_draw_is_not_said_to_lose_sooner() {
    let ran = plyward("review tictactoe 'b2 b1 a1 c1 c3'");
    let ran = ran.prints("Move 2, O's b1, turns a draw into a loss; a1 draws.");
    ran.prints("loses sooner than c3").prints("█");
}

#[test]
fn with_no_win_proven_no_move_is_said_to_win_more_slowly() {
    for game in ["gomoku 'h8 g8 i8 h9 j8 i7 k8 g10 c12 l8'", "connect4 334412"] {
        let command = format!("review {game} --nodes 3000 --threads 1 --book none");
        let (review, text) = (answer(&command), plyward(&command).exits(0).out);
        let rows = text.lines().skip_while(|line| !line.contains("Comment")).skip(1);
        for (each, row) in review["moves"].as_array().unwrap().iter().zip(rows) {
            let winners = [&each["before"]["winner"], &each["after"]["winner"]];
            let is_race = row.contains("more slowly") || row.contains("sooner");
            assert!(!is_race || !winners[0].is_null() && winners[0] == winners[1], "{row}");
        }
        assert!(text.contains(", which wins"), "{text}");
    }
}

#[test]
fn a_file_gives_one_row_a_game_and_names_a_row_that_is_no_game() {
    let games = "b2 b1 a1\nb2 a1 c3\nX../.../...\n";
    let ran = feed("review tictactoe --file -", games).exits(1).prints("2.b1??");
    assert_eq!(ran.complains(":3: there is no move to review").out.lines().count(), 3);
    let rows = feed("review tictactoe --file - --json", games).rows();
    assert_eq!([&rows[1]["input_line"], &rows[1]["turning_points"]], [&json!(2), &json!([])]);
}

#[test]
fn the_html_file_holds_the_chart_and_the_board_of_each_turning_point() {
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("review.html");
    plyward(&format!("review tictactoe 'b2 b1 a1' --lang zh --output '{}'", path.display()))
        .exits(0);
    let page = std::fs::read_to_string(path).unwrap();
    assert_eq!((page.matches("<svg").count(), page.matches("data-ply").count()), (2, 3));
    assert!(page.contains("由和转负；走 a1 可和"), "{page}");
}
