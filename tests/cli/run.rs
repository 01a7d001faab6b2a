//! Starts the binary and collects what it prints.

use std::ffi::OsStr;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn from_child(child: Child) -> Ran {
        let output = child.wait_with_output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|b| String::from_utf8(b).unwrap());
        Ran { status: output.status.code(), out, err }
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Ran {
        assert_eq!(self.status, Some(status), "{self:#?}");
        self
    }

    #[track_caller]
    pub fn prints(self, text: &str) -> Ran {
        assert!(self.out.contains(text), "no {text:?} in\n{}", self.out);
        self
    }

    #[track_caller]
    pub fn complains(self, text: &str) -> Ran {
        assert!(self.err.contains(text), "no {text:?} in\n{}", self.err);
        self
    }

    pub fn rows(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Each row's value, or `error`, with spaces between.
    pub fn values(&self) -> String {
        let value = |row: &Value| row.get("value").map_or("error".into(), Value::to_string);
        self.rows().iter().map(value).collect::<Vec<_>>().join(" ")
    }
}

/// Starts the binary with a command line quoted as for a shell.
pub fn spawn(arguments: &str) -> Child {
    command(BINARY).args(shlex::split(arguments).unwrap()).spawn().unwrap()
}

pub const BINARY: &str = env!("CARGO_BIN_EXE_plyward");

/// A program in the tests' folder and an English locale, with pipes for its three streams.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command
        .current_dir(env!("CARGO_TARGET_TMPDIR"))
        .env_remove("CLICOLOR_FORCE")
        .env("LC_ALL", "C");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn feed(arguments: &str, input: impl Into<Vec<u8>>) -> Ran {
    let mut child = spawn(arguments);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.into());
    // The command may rightly stop reading early.
    std::thread::spawn(move || stdin.write_all(&input));
    Ran::from_child(child)
}

pub fn plyward(arguments: &str) -> Ran {
    feed(arguments, "")
}

/// The one JSON answer of a command that succeeds.
#[track_caller]
pub fn answer(arguments: &str) -> Value {
    let mut rows = plyward(&format!("{arguments} --json")).exits(0).rows();
    assert_eq!(rows.len(), 1);
    rows.remove(0)
}

/// A file in the folder in which the binary runs.
pub fn path(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name)
}

pub fn save(name: &str, contents: &str) {
    std::fs::write(path(name), contents).unwrap();
}

/// A stored file of a released format, quoted for a command line.
pub fn sample(name: &str) -> String {
    format!("'{}/tests/samples/{name}'", env!("CARGO_MANIFEST_DIR"))
}
