//! What the server refuses, and what it stops.

use serde_json::json;

use crate::client::{Reply, Server};

#[test]
fn it_listens_on_loopback() {
    assert!(Server::start(&[]).host.starts_with("127.0.0.1:"));
}

#[test]
fn a_foreign_host_or_origin_is_refused_on_every_route() {
    let server = Server::start(&[]);
    let own = &server.host;
    for route in ["GET /", "GET /api/status", "POST /api/solve", "GET /nowhere"] {
        let ask = |headers: String| Reply::read(server.open(route, &headers, ""));
        ask(String::new()).assert_refused(403, "Host");
        for host in ["other.test", "localhost.other.test", "127.0.0.1:80@other.test"] {
            ask(format!("Host: {host}\r\n")).assert_refused(403, "Host");
        }
        for origin in ["http://other.test", "null", "http://127.0.0.1:1", &format!("https://{own}")]
        {
            ask(format!("Host: {own}\r\nOrigin: {origin}\r\n")).assert_refused(403, "Origin");
        }
    }
}

#[test]
fn its_own_page_is_let_in_under_any_loopback_name() {
    let server = Server::start(&[]);
    for host in [&server.host, "localhost:8000", "[::1]:8000"] {
        let headers = format!("Host: {host}\r\nOrigin: http://{host}\r\n");
        let reply = Reply::read(server.open("GET /", &headers, ""));
        assert_eq!(reply.status, 200);
        assert!(reply.head.contains("frame-ancestors 'none'"));
    }
}

#[test]
fn a_request_past_a_limit_is_refused() {
    let server = Server::start(&["--time", "2s"]);
    let padded = |size: usize| {
        let question = r#"{"game":"tictactoe"}"#;
        let body = question.to_owned() + &" ".repeat(size - question.len());
        Reply::read(server.send("POST /api/solve", &body))
    };
    assert_eq!(padded(256 << 10).status, 200);
    padded((256 << 10) + 1).assert_refused(413, "256 KB");
    server.post("solve", &json!({"game": "gomoku", "time": 3})).assert_refused(400, "--time");
    let long = json!({"game": "gomoku", "played": vec!["a1"; 1001]});
    server.post("positions", &long).assert_refused(400, "at most 1000");
}

#[test]
fn a_search_that_names_no_time_still_stops() {
    let server = Server::start(&["--time", "100ms"]);
    assert_eq!(server.post("solve", &json!({"game": "gomoku"})).json()["stopped"], "time");
}

#[test]
fn a_search_holds_its_seat_until_its_client_goes() {
    let server = Server::start(&["--searches", "1", "--time", "1h", "--memory", "16MB"]);
    let easy = json!({"game": "tictactoe"});
    for (route, stream) in [("analyze", true), ("analyze", false), ("solve", false)] {
        let client =
            server.begin(route, &json!({"game": "gomoku", "time": 3600, "stream": stream}));
        server.wait_until_running(1);
        let busy = server.post("solve", &easy);
        busy.assert_refused(503, "busy");
        assert!(busy.head.contains("retry-after: 1"));
        assert_eq!(server.post("positions", &easy).status, 200, "the board still moves");

        drop(client);
        server.wait_until_running(0);
        assert_eq!(server.post("solve", &easy).json()["value"], 0);
    }
}
