//! Shows how a file is read, without solving it: `rows GAME FILE`, or `rows csp FILE`.

use std::error::Error;
use std::fs::File;

use plyward::ReadOptions;
use plyward::any::AnyGame;
use plyward_input::{Contest, Reader};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [game, path] = &arguments[..] else { return Err("usage: rows GAME FILE".into()) };
    if game == "csp" {
        for board in Contest::new(File::open(path)?) {
            println!("{}", board?);
        }
        return Ok(());
    }
    let (game, options) = (AnyGame::from_name(game)?, ReadOptions::default());
    for row in Reader::new(&game, File::open(path)?, &options) {
        let row = row?;
        let position =
            row.position(&game, &options).map_err(|error| format!("line {}: {error}", row.line))?;
        println!(
            "{position}\t{}",
            row.expected.map(|answer| answer.to_string()).unwrap_or_default()
        );
    }
    Ok(())
}
