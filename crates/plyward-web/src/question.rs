//! The body of a request: a position, and what is wanted of it.

use std::time::Duration;

use axum::body::to_bytes;
use axum::extract::{FromRequest, Request};
use axum::http::StatusCode;
use plyward::ReadOptions;
use plyward::any::{AnyGame, AnyPosition};
use serde::Deserialize;

use crate::refusal::Refusal;

pub const MAX_BYTES: usize = 256 << 10;
pub const MAX_MOVES: usize = 1000;
const ARRIVAL_TIME: Duration = Duration::from_secs(10);
const DEFAULT_TIME: Duration = Duration::from_secs(5);

/// The fields carry the names of the command's flags.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a JSON object")]
pub struct Question {
    game: Option<String>,
    position: Option<String>,
    played: Vec<String>,
    zero_based: bool,
    format: Option<String>,
    first: First,
    root: Root,

    time: Option<f64>,
    nodes: Option<u64>,
    pub depth: Option<u32>,
    weak: bool,
    value_only: bool,
    pub stream: bool,

    pub level: Option<u32>,
    pub seed: u64,

    pub view: View,
    pub lang: Option<String>,
    pub cut: Cut,
    pub fail: Fail,
}

/// Declares a field that takes one of a few words, the first by default.
macro_rules! choice {
    ($name:ident: $default:ident $(| $other:ident)*) => {
        #[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq)]
        #[serde(rename_all = "lowercase")]
        pub enum $name {
            #[default]
            $default,
            $($other),*
        }
    };
}

choice!(First: X | O);
choice!(Root: Max | Min);
choice!(View: Json | Html | Svg);
choice!(Cut: Ge | Gt);
choice!(Fail: Soft | Hard);

impl<S: Sync> FromRequest<S> for Question {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &S) -> Result<Question, Refusal> {
        let late = |_| {
            let message = format!("the body did not arrive within {ARRIVAL_TIME:?}");
            Refusal::new(StatusCode::REQUEST_TIMEOUT, message)
        };
        let large = |_| {
            let message = format!(
                "the body is cut short or over {} KB; give larger input to the command's --file",
                MAX_BYTES >> 10
            );
            Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, message)
        };
        let body = tokio::time::timeout(ARRIVAL_TIME, to_bytes(request.into_body(), MAX_BYTES));
        let body = body.await.map_err(late)?.map_err(large)?;
        let question: Question = serde_json::from_slice(&body)
            .map_err(|error| Refusal::bad(format!("cannot read the body: {error}")))?;
        if question.played.len() > MAX_MOVES {
            return Err(Refusal::bad(format!("\"played\" may hold at most {MAX_MOVES} moves")));
        }
        Ok(question)
    }
}

impl Question {
    pub fn game(&self) -> Result<AnyGame, Refusal> {
        let missing = || Refusal::bad(r#"name the game, as in {"game":"connect4"}"#);
        AnyGame::from_name(self.game.as_deref().ok_or_else(missing)?).map_err(Refusal::bad)
    }

    /// The position after `played`.
    pub fn position(&self, game: &AnyGame) -> Result<AnyPosition, Refusal> {
        let mut options = ReadOptions::default();
        options.zero_based = self.zero_based;
        options.o_first = self.first == First::O;
        options.min_root = self.root == Root::Min;
        options.format.clone_from(&self.format);
        let text = self.position.as_deref().unwrap_or("start");
        let start = game.read(text, &options).map_err(Refusal::bad)?;
        self.played.iter().zip(1..).try_fold(start, |position, (name, number)| {
            let refuse = |error| Refusal::bad(format!("move {number} of \"played\": {error}"));
            position.play(name).map_err(refuse)
        })
    }

    /// The search's options, with a time of at most `longest`.
    pub fn request(&self, longest: Duration) -> Result<plyward::Request, Refusal> {
        let time = match self.time.map(Duration::try_from_secs_f64) {
            None => DEFAULT_TIME.min(longest),
            Some(Ok(time)) if time <= longest => time,
            Some(_) => {
                return Err(Refusal::bad(format!(
                    "\"time\" must be from 0 to {} seconds; `plyward serve --time` raises that",
                    longest.as_secs_f64()
                )));
            }
        };
        let mut request =
            plyward::Request::new().time(time).weak(self.weak).value_only(self.value_only);
        if let Some(nodes) = self.nodes {
            request = request.nodes(nodes);
        }
        if let Some(depth) = self.depth {
            request = request.depth(depth);
        }
        Ok(request)
    }
}
