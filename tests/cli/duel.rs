//! `match`

use crate::run::{BINARY, answer, path, plyward, save};

#[test]
fn the_seed_fixes_a_match_and_the_stronger_level_wins_it() {
    let result =
        |threads| answer(&format!("match connect4 level:6 1 --games 20 --threads {threads}"));
    let (one, two) = (result(1), result(2));
    assert_eq!([&one["wins"], &one["elo_range"]], [&two["wins"], &two["elo_range"]]);
    assert!(one["games"] == 20 && one["elo_range"][0].as_f64().unwrap() > 0.0, "{one}");
}

#[test]
fn equal_players_split_every_opening_and_the_games_can_be_reviewed() {
    let ran = plyward("match connect4:5x4 nodes:300 nodes=300 --games 10 --output equal.jsonl");
    ran.prints("50.0% of the points").prints("Elo difference +0 ±");
    assert_eq!(plyward("review connect4:5x4 --file equal.jsonl --json").exits(0).rows().len(), 10);
}

#[test]
fn whole_games_are_played_in_every_protocol() {
    for (game, protocol) in [
        ("kalah:4x3", "ugi"),
        ("mnk:9x4x4", "gomocup"),
        ("othello:6", "nboard"),
        ("othello:6", "gtp"),
    ] {
        let engine =
            format!("'{protocol}:\"{BINARY}\" engine {game} --protocol {protocol} --nodes 300'");
        let result =
            answer(&format!("match {game} {engine} level:2 --games 4 --time 10s --patience 60s"));
        assert!(result["games"] == 4 && result["forfeits"][0] == 0, "{protocol}: {result}");
    }
}

#[test]
#[cfg(unix)]
fn an_engine_that_crashes_stalls_floods_or_cheats_forfeits() {
    let faults = [
        ("crash", "exit 3", "ended without an answer", "60s"),
        ("stall", "sleep 600", "gave no answer", "200ms"),
        ("flood", "yes info", "gave no answer", "200ms"),
        ("cheat", "echo bestmove z9", r#"it played "z9""#, "60s"),
    ];
    for (name, on_go, cause, patience) in faults {
        let script = format!(
            "while read word rest; do case $word in ugi) echo ugiok;; isready) echo readyok;; go) {on_go};; esac; done"
        );
        save(&format!("{name}.sh"), &script);
        let ran = plyward(&format!(
            "match tictactoe 1 'ugi:sh {name}.sh' --games 2 --opening 0 --patience {patience} --json"
        ));
        let result = &ran.exits(0).complains("forfeits game 2").complains(cause).rows()[0];
        assert!(result["wins"] == 2 && result["forfeits"][1] == 2 && result["elo"].is_null());
    }
}

#[test]
#[cfg(unix)]
fn an_nboard_engine_gets_its_clock_in_whole_seconds() {
    save("listener.sh", "grep -m 1 'set game' > heard.txt");
    for (time, clock) in [("time:1ms,", "0:00:01"), ("time:4100ms,", "0:01:05"), ("", "24:00:00")] {
        let engine = format!("'depth:2,{time}nboard:sh listener.sh'");
        plyward(&format!("match othello 1 {engine} --games 1 --patience 60s")).exits(0);
        let heard = std::fs::read_to_string(path("heard.txt")).unwrap();
        assert!(heard.contains(&format!("TI[{clock}]")), "{heard}");
    }
}

#[test]
fn a_player_that_cannot_be_had_is_named() {
    plyward("match connect4 strong 5").exits(2).complains("level:6, time:50ms");
    plyward("match connect4 level:3,time:1s 5").exits(2).complains("do not go together");
    plyward("match connect4 5 ugi:./no-such-engine").exits(1).complains("cannot start the engine");
}
