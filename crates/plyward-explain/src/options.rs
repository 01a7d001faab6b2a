//! The conventions of the search to explain.

use plyward::alphabeta::{AlphaBeta, Cut, Fail, Window};
use plyward::any::AnyPosition;
use plyward::{CancelToken, Estimate, Request, Score, Value};

use crate::Error;

/// How to search: by default fail-soft, cutting on equality, left to right, to the end of the game.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    pub(crate) cut: Cut,
    pub(crate) fail: Fail,
    pub(crate) right_to_left: bool,
    pub(crate) depth: Option<u32>,
    pub(crate) fit: bool,
    pub(crate) cancel: CancelToken,
    alpha: Option<String>,
    beta: Option<String>,
}

pub(crate) fn open_window() -> Window {
    Window { alpha: -Value::INFINITY, beta: Value::INFINITY }
}

impl Options {
    /// The default conventions.
    pub fn new() -> Options {
        Options::default()
    }

    /// When to cut.
    pub fn cut(self, cut: Cut) -> Options {
        Options { cut, ..self }
    }

    /// Fail-soft or fail-hard.
    pub fn fail(self, fail: Fail) -> Options {
        Options { fail, ..self }
    }

    /// Takes the last move first.
    pub fn right_to_left(self, right_to_left: bool) -> Options {
        Options { right_to_left, ..self }
    }

    /// Stops this many plies down, and takes the game's estimate there.
    pub fn depth(self, depth: u32) -> Options {
        Options { depth: Some(depth), ..self }
    }

    /// The root's alpha: a decimal or `-inf`. It is an estimate if the search meets its horizon.
    pub fn alpha(self, alpha: &str) -> Options {
        Options { alpha: Some(alpha.trim().replace('−', "-")), ..self }
    }

    /// The root's beta: a decimal or `inf`. It is an estimate if the search meets its horizon.
    pub fn beta(self, beta: &str) -> Options {
        Options { beta: Some(beta.trim().replace('−', "-")), ..self }
    }

    /// If the search is too large to record, takes a depth at which it is not.
    pub fn fit(self, fit: bool) -> Options {
        Options { fit, ..self }
    }

    /// Gives up when the token is cancelled.
    pub fn cancel(self, token: &CancelToken) -> Options {
        Options { cancel: token.clone(), ..self }
    }

    /// The finite ends of the window. A tree must be read with them as its
    /// [`ReadOptions::numbers`](plyward::ReadOptions::numbers), so that they are on its scale.
    pub fn numbers(&self) -> Vec<String> {
        self.alpha.iter().chain(&self.beta).filter(|end| infinity(end).is_none()).cloned().collect()
    }

    /// The library's search under these conventions, giving up after so many nodes.
    pub(crate) fn search(&self, window: Window, nodes: u64) -> AlphaBeta {
        let search = AlphaBeta::new()
            .cut(self.cut)
            .fail(self.fail)
            .right_to_left(self.right_to_left)
            .window(window)
            .limits(Request::new().nodes(nodes).cancel(&self.cancel));
        self.depth.into_iter().fold(search, AlphaBeta::depth)
    }

    /// The starting window, in estimates or in the game's scores.
    pub(crate) fn window(&self, position: &AnyPosition, estimates: bool) -> Result<Window, Error> {
        let read = |name, text: &Option<String>, open| match text {
            None => Ok(open),
            Some(text) => read_end(text, position, estimates)
                .map_err(|cause| Error::Window(format!("{name}: {cause}"))),
        };
        let alpha = read("alpha", &self.alpha, -Value::INFINITY)?;
        let beta = read("beta", &self.beta, Value::INFINITY)?;
        if alpha > beta || (alpha == beta && self.cut == Cut::OnEqual) {
            return Err(Error::Window("the window is empty; make alpha less than beta".into()));
        }
        Ok(Window { alpha, beta })
    }
}

fn read_end(text: &str, position: &AnyPosition, estimates: bool) -> Result<Value, String> {
    if let Some(infinity) = infinity(text) {
        return Ok(infinity);
    }
    if !estimates {
        let margin = position.read_margin(text).map_err(|error| error.to_string())?;
        return Ok(Value::Score(Score::margin(margin)));
    }
    let hundredths = text.parse::<f64>().map_or(f64::NAN, |points| points * 100.0);
    let estimate = Estimate::from_hundredths(hundredths.round() as i32);
    if (f64::from(estimate.hundredths()) - hundredths).abs() < 1e-4 {
        Ok(Value::Estimate(estimate))
    } else {
        Err(format!("{text:?} is no estimate; write a number with at most two decimals"))
    }
}

fn infinity(text: &str) -> Option<Value> {
    let (size, value) = match text.strip_prefix('-') {
        Some(size) => (size, -Value::INFINITY),
        None => (text.trim_start_matches('+'), Value::INFINITY),
    };
    ["inf", "infinity", "∞"].contains(&size.to_lowercase().as_str()).then_some(value)
}
