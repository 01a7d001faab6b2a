//! Fifty clients at once.

use std::sync::Barrier;
use std::thread;
use std::time::Duration;

use serde_json::json;

use crate::client::Server;

const CLIENTS: usize = 50;
const GAMES: [&str; 4] = ["connect4:8x7", "othello", "kalah:6x6", "gomoku"];

#[derive(Debug, PartialEq)]
enum Fate {
    Answered,
    Busy,
    Left,
}

/// Every third client asks for an hour's search and leaves in the middle of it.
fn visit(server: &Server, number: usize) -> Fate {
    let (game, stream) = (GAMES[number % GAMES.len()], number % 5 < 3);
    if number.is_multiple_of(3) {
        let _client =
            server.begin("analyze", &json!({"game": game, "time": 3600, "stream": stream}));
        thread::sleep(Duration::from_millis(30 * number as u64));
        return Fate::Left;
    }
    let reply = server.post("analyze", &json!({"game": game, "time": 0.5, "stream": stream}));
    if reply.status == 200 {
        assert!(reply.json()["best"].is_string(), "{}", reply.body);
        assert_eq!(reply.json()["stopped"], "time");
        return Fate::Answered;
    }
    reply.assert_refused(503, "busy");
    Fate::Busy
}

/// The most memory that the server has ever held, where the system tells.
fn peak_megabytes(server: &Server) -> Option<u64> {
    cfg!(target_os = "linux").then(|| {
        let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id()));
        let status = status.unwrap();
        let mut words = status.split_whitespace().skip_while(|&word| word != "VmHWM:");
        words.nth(1).unwrap().parse::<u64>().unwrap() / 1024
    })
}

#[test]
fn fifty_clients_each_get_an_answer_or_busy_in_bounded_memory() {
    let server = Server::start(&["--searches", "4", "--memory", "32MB", "--time", "1h"]);
    for round in 1..=3 {
        let together = Barrier::new(CLIENTS);
        let fates: Vec<Fate> = thread::scope(|scope| {
            let (server, together) = (&server, &together);
            let arrive = |number| {
                scope.spawn(move || {
                    together.wait();
                    visit(server, number)
                })
            };
            let clients: Vec<_> = (0..CLIENTS).map(arrive).collect();
            clients.into_iter().map(|client| client.join().unwrap()).collect()
        });
        server.wait_until_running(0);

        let [answered, busy, left] = [Fate::Answered, Fate::Busy, Fate::Left]
            .map(|wanted| fates.iter().filter(|&fate| *fate == wanted).count());
        let peak = peak_megabytes(&server);
        println!("round {round}: {answered} answered, {busy} busy, {left} left; peak {peak:?} MB");
        assert!(answered > 0 && busy > 0, "{fates:?}");
        assert!(peak.is_none_or(|peak| peak <= 32 + 32), "{peak:?} MB");
    }
    assert_eq!(server.post("solve", &json!({"game": "tictactoe"})).json()["value"], 0);
}
