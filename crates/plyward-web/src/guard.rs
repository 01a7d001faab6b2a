//! Keeps other web sites out, and the number of open requests bounded.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::header::{self, HeaderMap};
use axum::http::{Method, StatusCode, Uri};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use tokio::sync::Semaphore;

use crate::refusal::Refusal;

const MAX_OPEN_REQUESTS: usize = 128;

/// The page loads nothing from elsewhere. Inline scripts are for the explainer's page, which
/// inherits this policy in its sandboxed frame.
const POLICY: &str = "default-src 'none'; script-src 'self' 'unsafe-inline'; \
    style-src 'self' 'unsafe-inline'; img-src 'self' blob: data:; connect-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub fn protect(routes: Router) -> Router {
    let open_requests = Arc::new(Semaphore::new(MAX_OPEN_REQUESTS));
    routes
        .fallback(async |uri: Uri| {
            let message = format!("there is nothing at {}; the page is at /", uri.path());
            Refusal::new(StatusCode::NOT_FOUND, message)
        })
        .method_not_allowed_fallback(async |method: Method, uri: Uri| {
            let message = format!("{} does not take {method}; see the Allow header", uri.path());
            Refusal::new(StatusCode::METHOD_NOT_ALLOWED, message)
        })
        .layer(middleware::from_fn_with_state(open_requests, admit))
}

async fn admit(
    State(open_requests): State<Arc<Semaphore>>,
    request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    check_sender(request.headers())?;
    let _open = open_requests.try_acquire().map_err(|_| Refusal::busy("too many open requests"))?;
    let headers = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    Ok((headers, next.run(request).await).into_response())
}

/// A foreign `Host` is a site whose name was pointed at this machine, and a foreign `Origin` is a
/// site calling from its own page. Any port passes, so that an SSH tunnel works.
fn check_sender(headers: &HeaderMap) -> Result<(), Refusal> {
    let forbidden = |message| Err(Refusal::new(StatusCode::FORBIDDEN, message));
    let mut hosts = headers.get_all(header::HOST).iter().map(|host| host.to_str());
    let host = match (hosts.next(), hosts.next()) {
        (Some(Ok(host)), None) if is_loopback(host) => host,
        _ => return forbidden("the Host header is foreign; use 127.0.0.1 or localhost"),
    };
    let own = format!("http://{host}");
    let mut origins = headers.get_all(header::ORIGIN).iter();
    if !origins.all(|origin| origin.as_bytes().eq_ignore_ascii_case(own.as_bytes())) {
        return forbidden("the Origin header is foreign; only the server's own page may call it");
    }
    Ok(())
}

fn is_loopback(host: &str) -> bool {
    let name = match host.rsplit_once(':') {
        Some((name, port)) if port.parse::<u16>().is_ok() => name,
        _ => host,
    };
    ["127.0.0.1", "localhost", "[::1]"].iter().any(|known| name.eq_ignore_ascii_case(known))
}
