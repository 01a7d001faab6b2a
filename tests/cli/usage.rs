//! Help, completions and wrong usage.

use crate::run::{answer, plyward};

fn commands() -> Vec<String> {
    let help = plyward("--help").exits(0).out;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed.map_while(|line| line.split_whitespace().next());
    names.filter(|name| *name != "help").map(String::from).collect()
}

#[test]
fn every_command_has_an_example_and_is_completed() {
    let scripts = ["bash", "zsh", "fish"].map(|shell| plyward(&format!("completions {shell}")).out);
    assert!(commands().len() >= 8);
    for command in commands() {
        let help = plyward(&format!("{command} --help")).exits(0).out;
        let (_, examples) = help.split_once("Examples:").expect(&command);
        assert!(examples.contains(&format!("plyward {command}")), "{command}");
        assert!(scripts.iter().all(|script| script.contains(&command)), "{command}");
    }
}

#[test]
fn every_games_example_runs() {
    let list = plyward("games").exits(0).out;
    let examples: Vec<_> = list.lines().filter_map(|line| line.split_once("plyward ")).collect();
    assert!(examples.len() >= 7);
    for (_, example) in examples {
        assert!(answer(&format!("{example} --nodes 100"))["best"].is_string(), "{example}");
    }
}

#[test]
fn wrong_usage_exits_with_2() {
    let cases = [
        "",
        "solve",
        "solve connect4 --jsno",
        "solve connect4 44 --file f",
        "solve connect4 --check",
        "solve connect4 --threads 0",
        "solve connect4 --memory 64",
        "solve connect4 --time soon",
        "solve connect4 --format nonesuch",
        "analyze connect4 --depth 0",
        "random connect4 --plies 9..3",
        "play connect4 --level 11",
    ];
    for arguments in cases {
        assert_eq!(plyward(arguments).exits(2).out, "", "{arguments}");
    }
}

#[test]
fn an_unknown_game_is_bad_input() {
    plyward("solve chess").exits(1).complains("chess");
}
