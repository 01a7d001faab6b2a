//! A recorded search, in every form at once, so that Python's copy can be pickled.

use std::collections::BTreeMap;

use plyward::CancelToken;
use plyward::alphabeta::{Cut, Fail};
use plyward_explain::{Explanation, Format, Language, Options};
use pyo3::prelude::*;

use crate::game::{Position, work};
use crate::value_error;

const FORMS: [(&str, Format); 4] =
    [("txt", Format::Text), ("svg", Format::Svg), ("html", Format::Html), ("dot", Format::Dot)];

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Conventions {
    depth: Option<u32>,
    strict_cut: bool,
    fail_hard: bool,
    alpha: Option<String>,
    beta: Option<String>,
    right_to_left: bool,
    lang: Option<String>,
}

impl Conventions {
    fn options(&self) -> Options {
        let mut options = Options::new()
            .cut(if self.strict_cut { Cut::Strict } else { Cut::OnEqual })
            .fail(if self.fail_hard { Fail::Hard } else { Fail::Soft })
            .right_to_left(self.right_to_left);
        if let Some(depth) = self.depth {
            options = options.depth(depth);
        }
        if let Some(alpha) = &self.alpha {
            options = options.alpha(alpha);
        }
        if let Some(beta) = &self.beta {
            options = options.beta(beta);
        }
        options
    }
}

/// The JSON, and each view by its file extension.
#[pyfunction]
pub fn explain(
    py: Python<'_>,
    position: &Position,
    conventions: Conventions,
) -> PyResult<(String, BTreeMap<&'static str, String>)> {
    let language = match &conventions.lang {
        Some(name) => name.parse().map_err(value_error)?,
        None => Language::from_locale(),
    };
    let token = CancelToken::new();
    let options = conventions.options().cancel(&token);
    let recorded = work(py, position.faults.as_deref(), &token, || {
        Explanation::record(&position.any, &options).map(|explanation| {
            let views = FORMS.map(|(name, form)| (name, explanation.render(form, language)));
            (explanation.to_json(language), views.into())
        })
    })?;
    recorded.map_err(value_error)
}
