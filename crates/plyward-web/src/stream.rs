//! Carries a search's reports from its thread to the client.

use std::convert::Infallible;

use axum::body::Body;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use plyward::CancelToken;
use tokio::sync::mpsc;

use crate::pool::Leash;
use crate::refusal::Refusal;

pub type Reply = Result<String, Refusal>;

/// Where a search sends its reports so far. It never waits: a slow client misses some.
pub struct Progress(mpsc::Sender<String>);

impl Progress {
    pub fn send(&self, report: impl FnOnce() -> String) {
        if let Ok(room) = self.0.try_reserve() {
            room.send(report());
        }
    }
}

/// Runs `work` on its own thread, and responds with a line for each report and one for its reply.
///
/// The response begins with the first line, so a refusal that comes before any report still gets
/// its own status.
pub async fn respond(
    media_type: &'static str,
    work: impl FnOnce(&CancelToken, Progress) -> Reply + Send + 'static,
) -> Result<Response, Refusal> {
    let leash = Leash::default();
    let cancel = leash.0.clone();
    let (sender, mut reports) = mpsc::channel(1);
    let job = tokio::task::spawn_blocking(move || work(&cancel, Progress(sender)));
    let reply = async move {
        let _leash = leash;
        job.await.unwrap_or_else(|_| Err(Refusal::crashed()))
    };
    let body = match reports.recv().await {
        None => Body::from(reply.await? + "\n"),
        Some(first) => {
            let more = stream::poll_fn(move |context| reports.poll_recv(context));
            let last = stream::once(reply).map(|reply| reply.unwrap_or_else(|no| no.to_json()));
            let lines = stream::iter([first]).chain(more).chain(last);
            Body::from_stream(lines.map(|line| Ok::<_, Infallible>(line + "\n")))
        }
    };
    Ok(([(CONTENT_TYPE, media_type)], body).into_response())
}
