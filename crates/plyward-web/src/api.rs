//! The routes under `/api`, as `docs/web.md` describes them.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use plyward::any::Report;
use plyward::{Level, alphabeta};
use plyward_explain::{Explanation, Format, Language, Options};
use serde_json::json;

use crate::pool::{Gate, Pool};
use crate::question::{Cut, Fail, MAX_BYTES, Question, View};
use crate::refusal::{JSON, Refusal};
use crate::{Limits, positions, stream};

const JSON_LINES: &str = "application/x-ndjson";
const DEFAULT_LEVEL: u32 = 5;
/// Reading positions has a gate of its own, so the board still moves while every seat is taken.
const READERS: usize = 2;

type Answer = Result<Response, Refusal>;

#[derive(Clone, Copy)]
enum Search {
    Solve,
    Analyze,
}

pub fn routes(limits: Limits) -> Router {
    Router::new()
        .route("/api/status", get(status))
        .route("/api/positions", post(positions).with_state(Arc::new(Gate::new(READERS))))
        .route("/api/solve", post(|pool, question| search(Search::Solve, pool, question)))
        .route("/api/analyze", post(|pool, question| search(Search::Analyze, pool, question)))
        .route("/api/move", post(choose))
        .route("/api/explain", post(explain))
        .with_state(Pool::new(limits))
}

async fn status(State(pool): State<Arc<Pool>>) -> impl IntoResponse {
    let Limits { searches, threads, memory, time } = pool.limits;
    let status = json!({
        "version": env!("CARGO_PKG_VERSION"),
        "running": pool.running(),
        "limits": {
            "searches": searches,
            "threads": threads,
            "memory": memory,
            "time": time.as_secs_f64(),
            "body": MAX_BYTES,
        },
    });
    ([(CONTENT_TYPE, JSON)], format!("{status}\n"))
}

async fn positions(State(readers): State<Arc<Gate>>, question: Question) -> Answer {
    let game = question.game()?;
    let permit = readers.enter("too many positions are being read").await?;
    stream::respond(JSON, move |_, _| {
        let _permit = permit;
        Ok(positions::describe(&game, &question.position(&game)?)?.to_string())
    })
    .await
}

async fn search(kind: Search, State(pool): State<Arc<Pool>>, question: Question) -> Answer {
    let request = question.request(pool.limits.time)?;
    let mut seat = pool.seat(question.game()?).await?;
    stream::respond(if question.stream { JSON_LINES } else { JSON }, move |cancel, progress| {
        let (position, request) = (question.position(&seat.game)?, request.cancel(cancel));
        let watcher = |report: &Report| progress.send(|| report.to_json());
        let report = match (kind, question.stream) {
            (Search::Solve, false) => seat.solver.solve(&position, &request),
            (Search::Solve, true) => seat.solver.solve_watched(&position, &request, watcher),
            (Search::Analyze, false) => seat.solver.analyze(&position, &request),
            (Search::Analyze, true) => seat.solver.analyze_watched(&position, &request, watcher),
        };
        Ok(report.map_err(Refusal::bad)?.to_json())
    })
    .await
}

async fn choose(State(pool): State<Arc<Pool>>, question: Question) -> Answer {
    let level = Level::new(question.level.unwrap_or(DEFAULT_LEVEL))
        .ok_or_else(|| Refusal::bad("\"level\" must be from 1 to 10"))?;
    let seat = pool.seat(question.game()?).await?;
    stream::respond(JSON, move |cancel, _| {
        let position = question.position(&seat.game)?;
        let chosen = position.choose(level, question.seed, cancel).map_err(Refusal::bad)?;
        Ok(json!({ "move": chosen }).to_string())
    })
    .await
}

async fn explain(State(pool): State<Arc<Pool>>, question: Question) -> Answer {
    let language: Language =
        question.lang.as_deref().unwrap_or("en").parse().map_err(Refusal::bad)?;
    let (format, media_type) = match question.view {
        View::Json => (None, JSON),
        View::Html => (Some(Format::Html), "text/html; charset=utf-8"),
        View::Svg => (Some(Format::Svg), "image/svg+xml"),
    };
    let seat = pool.seat(question.game()?).await?;
    stream::respond(media_type, move |cancel, _| {
        let options = conventions(&question).cancel(cancel);
        let position = question.position(&seat.game)?;
        let explanation = Explanation::record(&position, &options).map_err(Refusal::bad)?;
        Ok(match format {
            Some(format) => explanation.render(format, language),
            None => explanation.to_json(language),
        })
    })
    .await
}

fn conventions(question: &Question) -> Options {
    let cut = match question.cut {
        Cut::Ge => alphabeta::Cut::OnEqual,
        Cut::Gt => alphabeta::Cut::Strict,
    };
    let fail = match question.fail {
        Fail::Soft => alphabeta::Fail::Soft,
        Fail::Hard => alphabeta::Fail::Hard,
    };
    let options = Options::new().cut(cut).fail(fail);
    match question.depth {
        Some(depth) => options.depth(depth),
        None => options.fit(true),
    }
}
