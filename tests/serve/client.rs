//! A server that a test starts for itself, and a client bare enough to misbehave.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::Value;

/// Long enough for a loaded machine, and far shorter than a search that was not stopped.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Server {
    pub process: Child,
    /// `127.0.0.1:PORT`
    pub host: String,
}

pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Server {
    pub fn start(flags: &[&str]) -> Server {
        let mut process = Command::new(env!("CARGO_BIN_EXE_plyward"))
            .args(["serve", "--port", "0", "--threads", "1"])
            .args(flags)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut url = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut url).unwrap();
        let host = url.trim().trim_start_matches("http://").trim_end_matches('/').to_owned();
        Server { process, host }
    }

    /// Sends a request in HTTP/1.0, whose reply simply runs to the end of the connection.
    pub fn open(&self, route: &str, headers: &str, body: &str) -> TcpStream {
        let mut socket = TcpStream::connect(&self.host).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        let length = body.len();
        let request =
            format!("{route} HTTP/1.0\r\n{headers}Content-Length: {length}\r\n\r\n{body}");
        socket.write_all(request.as_bytes()).unwrap();
        socket
    }

    pub fn send(&self, route: &str, body: &str) -> TcpStream {
        self.open(route, &format!("Host: {}\r\n", self.host), body)
    }

    pub fn get(&self, path: &str) -> Reply {
        Reply::read(self.send(&format!("GET {path}"), ""))
    }

    pub fn begin(&self, route: &str, body: &Value) -> TcpStream {
        self.send(&format!("POST /api/{route}"), &body.to_string())
    }

    pub fn post(&self, route: &str, body: &Value) -> Reply {
        Reply::read(self.begin(route, body))
    }

    pub fn wait_until_running(&self, searches: u64) {
        let pause = Duration::from_millis(20);
        for _ in 0..PATIENCE.as_millis() / pause.as_millis() {
            if self.get("/api/status").json()["running"] == searches {
                return;
            }
            std::thread::sleep(pause);
        }
        panic!("the server never had {searches} searches running");
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Reply {
    pub fn read(mut socket: TcpStream) -> Reply {
        let mut text = String::new();
        socket.read_to_string(&mut text).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Reply { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
    }

    /// The last line of the body.
    pub fn json(&self) -> Value {
        serde_json::from_str(self.body.lines().last().unwrap()).unwrap()
    }

    #[track_caller]
    pub fn assert_refused(&self, status: u16, cause: &str) {
        assert_eq!(self.status, status, "{}", self.body);
        assert!(self.json()["error"].as_str().unwrap().contains(cause), "{}", self.body);
    }
}
