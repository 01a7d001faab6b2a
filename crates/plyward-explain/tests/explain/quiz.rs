//! Worksheets and their keys.

use plyward::Player;
use plyward::alphabeta::{Cut, Fail};
use plyward_explain::{Format, Language, Options, Quiz};

fn key(quiz: &Quiz) -> String {
    quiz.make().unwrap().key(Format::Text, Language::English)
}

#[test]
fn the_seed_decides_the_exercises() {
    let quiz =
        |seed| key(&Quiz::new(&[3, 3]).count(3).seed(seed)).split_once('\n').unwrap().1.to_owned();
    assert_eq!(quiz(1), quiz(1));
    assert_ne!(quiz(1), quiz(2));
}

#[test]
fn every_tree_has_a_cut_and_on_request_a_deep_one() {
    let strict = Options::new().cut(Cut::Strict).fail(Fail::Hard).right_to_left(true);
    let deep = Quiz::new(&[2, 2, 2, 2]).deep(true);
    let cases = [
        (Quiz::new(&[2, 2]), "[cut 1]"),
        (deep.clone(), "deep cut"),
        (deep.root(Player::Second).options(strict), "deep cut"),
    ];
    for (quiz, wanted) in cases {
        let key = key(&quiz.count(20));
        assert_eq!(key.split("Exercise ").filter(|one| one.contains(wanted)).count(), 20);
    }
}

#[test]
fn a_worksheet_gives_no_answer_away() {
    let sheet = Quiz::new(&[3, 2, 2]).count(2).make().unwrap();
    for format in [Format::Text, Format::Svg, Format::Dot, Format::Html] {
        let questions = sheet.questions(format, Language::English);
        for hint in ["∞", "≤", "★", "worth", "dash", "dotted", "╳"] {
            assert!(!questions.contains(hint), "{format:?} {hint}");
        }
    }
}

#[test]
fn a_shape_without_such_cuts_is_refused() {
    let deep = Quiz::new(&[3, 3, 3]).deep(true);
    for quiz in [Quiz::new(&[5]), Quiz::new(&[1, 3]), Quiz::new(&[9, 9]), Quiz::new(&[0]), deep] {
        assert!(quiz.make().is_err(), "{quiz:?}");
    }
}
