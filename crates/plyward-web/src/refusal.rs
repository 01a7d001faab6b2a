//! Why a request got no answer.

use std::fmt::Display;

use axum::http::StatusCode;
use axum::http::header::{CONTENT_TYPE, RETRY_AFTER};
use axum::response::{IntoResponse, Response};

pub const JSON: &str = "application/json";

/// A status and a message, sent as `{"error":"..."}`.
#[derive(Debug)]
pub struct Refusal {
    status: StatusCode,
    message: String,
}

impl Refusal {
    pub fn new(status: StatusCode, message: impl Display) -> Refusal {
        Refusal { status, message: message.to_string() }
    }

    /// The request itself is at fault.
    pub fn bad(message: impl Display) -> Refusal {
        Refusal::new(StatusCode::BAD_REQUEST, message)
    }

    pub fn busy(cause: &str) -> Refusal {
        Refusal::new(StatusCode::SERVICE_UNAVAILABLE, format!("busy: {cause}; try again shortly"))
    }

    /// The thread that was to answer has panicked.
    pub fn crashed() -> Refusal {
        let message = "the request met a fault in plyward; the server's terminal has the details";
        Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, message)
    }

    pub fn to_json(&self) -> String {
        serde_json::json!({ "error": self.message }).to_string()
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let retry =
            (self.status == StatusCode::SERVICE_UNAVAILABLE).then_some([(RETRY_AFTER, "1")]);
        (self.status, retry, [(CONTENT_TYPE, JSON)], self.to_json() + "\n").into_response()
    }
}
