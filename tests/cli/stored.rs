//! Checkpoints and books.

use std::fs;

use crate::run::{answer, path, plyward, sample, save, spawn};

fn fresh(name: &str) -> &str {
    _ = fs::remove_file(path(name));
    name
}

#[test]
fn five_slices_cost_little_more_than_one_run() {
    let solve = "solve connect4 44443 --threads 1";
    let (whole, file) = (answer(solve), fresh("slices.book"));
    let (all, mut spent) = (whole["nodes"].as_u64().unwrap(), 0);
    loop {
        let slice = answer(&format!("{solve} --checkpoint {file} --nodes {}", all / 5));
        spent += slice["nodes"].as_u64().unwrap();
        assert!(spent <= all + all / 4, "{spent} nodes against {all}");
        if slice["stopped"].is_null() {
            return assert_eq!(slice["value"], whole["value"]);
        }
    }
}

#[test]
fn a_killed_solve_leaves_a_checkpoint_that_opens() {
    let solve = format!("solve connect4:8x8 --checkpoint {} --memory 64MB", fresh("killed.book"));
    let mut child = spawn(&solve);
    while fs::metadata(path("killed.book")).map_or(0, |file| file.len()) < 500 {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::yield_now();
    }
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!(answer(&format!("{solve} --nodes 1000"))["stopped"], "nodes");
}

#[test]
fn a_file_that_is_no_checkpoint_of_this_position_is_refused_and_left() {
    answer(&format!("solve connect4 44 --nodes 50000 --checkpoint {}", fresh("kept.book")));
    let kept = fs::read(path("kept.book")).unwrap();
    fs::write(path("cut.book"), &kept[..kept.len() - 1]).unwrap();
    save("notes.book", "my notes");
    for (subject, file, cause) in [
        ("connect4 45", "kept.book", "made for"),
        ("connect4:7x7 44", "kept.book", "made for"),
        ("connect4 44", "cut.book", "damaged"),
        ("connect4 44", "notes.book", "no book"),
    ] {
        let before = fs::read(path(file)).unwrap();
        plyward(&format!("solve {subject} --checkpoint {file}")).exits(1).complains(cause);
        assert_eq!(fs::read(path(file)).unwrap(), before);
    }
}

#[test]
fn a_book_is_made_in_slices_and_an_answer_from_it_says_so() {
    let make = format!("book connect4:5x4 --plies 3 -o {} --nodes 5000", fresh("small.book"));
    assert_eq!(answer(&make)["stopped"], "nodes");
    assert!((0..500).any(|_| answer(&make)["stopped"].is_null()));
    let searched = answer("solve connect4:5x4 13");
    let looked_up = answer("solve connect4:5x4 13 --book small.book");
    assert_eq!(looked_up["value"], searched["value"]);
    assert!(looked_up["book"] == true && searched["book"] != true);
    plyward("solve connect4:5x4 --book small.book").prints("stored answers");
    plyward("solve connect4 --book small.book").exits(1).complains("connect4:5x4");
}

#[test]
fn the_own_book_is_used_only_when_asked_for() {
    assert_eq!(answer("analyze connect4 --nodes 100")["exact"], false);
    let moves = answer("analyze connect4 --book own --nodes 100")["moves"].take();
    let score = |column| {
        let named = moves.as_array().unwrap().iter().find(|it| it["move"] == format!("{column}"));
        named.unwrap()["score"].as_i64().unwrap()
    };
    assert_eq!([1, 2, 3, 4, 5, 6, 7].map(score), [-2, -1, 0, 1, 0, -1, -2]);
}

#[test]
fn a_book_and_a_checkpoint_of_version_1_open() {
    let found = answer(&format!("solve kalah:4x3 --nodes 1 --book {}", sample("kalah-v1.book")));
    assert_eq!(found["value"], answer("solve kalah:4x3")["value"]);

    let samples = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples");
    fs::copy(format!("{samples}/checkpoint-v1.book"), path("resumed.book")).unwrap();
    plyward("prove connect4:5x4 -o resumed.proof --checkpoint resumed.book").exits(0);
    plyward("verify resumed.proof").exits(0);
}
