//! From a request to its response.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use http_body_util::{BodyExt, Limited};
use hyper::body::{Bytes, Incoming};
use hyper::header::{ALLOW, CONTENT_TYPE, HeaderValue, RETRY_AFTER};
use hyper::{Method, Request, Response, StatusCode};
use plyward::any::Registry;
use plyward::{Language, Surface, message};
use plyward_service::{Query, Service};
use serde_json::{Value, json};
use tokio::sync::Semaphore;

use super::refusal::Refusal;
use super::reply::Reply;
use super::seats::Limits;
use super::visitors::Errand;
use super::work::Workshop;
use super::{files, guard};
use crate::api::{self, Api};

const JSON: &str = "application/json";
const MAX_BODY_BYTES: usize = 256 << 10;
const MAX_OPEN_REQUESTS: usize = 128;

enum Route {
    File(&'static str, &'static str),
    Status,
    Api(Api),
}

impl Route {
    fn at(path: &str) -> Option<Route> {
        match path.strip_prefix("/api/") {
            None => files::file(path).map(|(media_type, text)| Route::File(media_type, text)),
            Some("status") => Some(Route::Status),
            Some(name) => Api::named(name).map(Route::Api),
        }
    }

    /// As the `Allow` header lists them.
    fn methods(&self) -> &'static str {
        match self {
            Route::File(..) | Route::Status => "GET,HEAD",
            Route::Api(_) => "POST",
        }
    }

    fn takes(&self, method: &Method) -> bool {
        self.methods().split(',').any(|taken| taken == method)
    }
}

/// What all connections share.
pub struct Site {
    pub patience: Duration,
    limits: Limits,
    workshop: Workshop,
    open_requests: Arc<Semaphore>,
}

impl Site {
    pub fn new(registry: Registry, limits: Limits, patience: Duration) -> Site {
        let clock = || SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let service = Service::new(registry, Surface::Page, clock);
        let open_requests = Arc::new(Semaphore::new(MAX_OPEN_REQUESTS));
        Site { patience, limits, workshop: Workshop::new(service, limits), open_requests }
    }

    pub async fn respond(&self, request: Request<Incoming>, errand: Errand) -> Response<Reply> {
        let route = Route::at(request.uri().path());
        let methods = route.as_ref().map_or("", Route::methods);
        let mut language = language_in_address(&request).unwrap_or_default();
        let mut response = match self.answer(route, request, errand, &mut language).await {
            Ok((media_type, reply)) => typed(media_type, reply),
            Err(refusal) => {
                let mut response = typed(JSON, line(refusal.to_json(language)));
                *response.status_mut() = refusal.status;
                let advice = match refusal.status {
                    StatusCode::SERVICE_UNAVAILABLE => Some((RETRY_AFTER, "1")),
                    StatusCode::METHOD_NOT_ALLOWED => Some((ALLOW, methods)),
                    _ => None,
                };
                let advice = advice.map(|(name, value)| (name, HeaderValue::from_static(value)));
                response.headers_mut().extend(advice);
                response
            }
        };
        guard::protect(response.headers_mut());
        response
    }

    /// Sets `language` as soon as the body names one, so that a refusal is worded in it.
    async fn answer(
        &self,
        route: Option<Route>,
        request: Request<Incoming>,
        errand: Errand,
        language: &mut Language,
    ) -> Result<(&'static str, Reply), Refusal> {
        guard::check_sender(request.headers())?;
        let open = self.open_requests.clone().try_acquire_owned();
        let _open = open.map_err(|_| Refusal::busy(message!("busy-requests")))?;
        let (path, method) = (request.uri().path(), request.method());
        match route {
            None => Err(Refusal::new(StatusCode::NOT_FOUND, message!("no-route", path = path))),
            Some(route) if !route.takes(method) => {
                let wrong = message!("wrong-method", path = path, method = method.as_str());
                Err(Refusal::new(StatusCode::METHOD_NOT_ALLOWED, wrong))
            }
            Some(Route::File(media_type, text)) => Ok((media_type, Bytes::from(text).into())),
            Some(Route::Status) => Ok((JSON, line(self.status()))),
            Some(Route::Api(Api::Setup)) => {
                let query = self.read(request, language).await?;
                Ok((JSON, line(api::setup(query.lang, self.limits.time))))
            }
            Some(Route::Api(api)) => {
                let mut query = self.read(request, language).await?;
                query.operation = api.operation();
                self.workshop.answer(api, query, errand).await
            }
        }
    }

    async fn read(
        &self,
        request: Request<Incoming>,
        language: &mut Language,
    ) -> Result<Query, Refusal> {
        let late = |_| {
            let late = message!("body-late", time = format!("{:?}", self.patience));
            Refusal::new(StatusCode::REQUEST_TIMEOUT, late)
        };
        let large = |_| {
            let large = message!("body-large", kilobytes = MAX_BODY_BYTES >> 10);
            Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, large)
        };
        let body = Limited::new(request.into_body(), MAX_BODY_BYTES).collect();
        let body = tokio::time::timeout(self.patience, body).await.map_err(late)?;
        let body = body.map_err(large)?.to_bytes();
        *language = Query::language_in(&body).unwrap_or(*language);
        let mut query = Query::from_json(&body)?;
        query.lang = *language;
        Ok(query)
    }

    fn status(&self) -> Value {
        let Limits { searches, threads, memory, time } = self.limits;
        json!({
            "version": env!("CARGO_PKG_VERSION"),
            "running": self.workshop.running(),
            "limits": {
                "searches": searches,
                "threads": threads,
                "memory": memory,
                "time": time.as_secs_f64(),
                "body": MAX_BODY_BYTES,
            },
        })
    }
}

fn language_in_address(request: &Request<Incoming>) -> Option<Language> {
    let mut fields = request.uri().query()?.split('&');
    Language::from_tag(fields.find_map(|field| field.strip_prefix("lang="))?)
}

fn line(json: impl ToString) -> Reply {
    Bytes::from(json.to_string() + "\n").into()
}

fn typed(media_type: &'static str, reply: Reply) -> Response<Reply> {
    let mut response = Response::new(reply);
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(media_type));
    response
}
