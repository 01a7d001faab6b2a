//! The routes inside the browser, for `static/worker.js`.
//!
//! That calls the program's `main` once for each request. Only bytes and the time cross over, so
//! the build needs no tool beside the compiler.

use std::cell::RefCell;
use std::process::ExitCode;
use std::time::Duration;

use plyward::any::{AnyGame, AnySolver, Registry};
use plyward::{CancelToken, Language, Surface, message};
use plyward_service::{Query, Refusal, Service};

use crate::api::{self, Api};

/// What a phone can spare for one search.
const MEMORY: usize = 256 << 20;
const LONGEST_TIME: Duration = Duration::from_secs(600);

thread_local! {
    static WARM: RefCell<Option<(AnyGame, AnySolver)>> = const { RefCell::new(None) };
}

/// The kinds of message that go back.
#[derive(Clone, Copy)]
enum Kind {
    Report,
    Answer,
    Refusal,
}

#[allow(unsafe_code)]
mod host {
    #[link(wasm_import_module = "plyward")]
    unsafe extern "C" {
        /// Milliseconds since the Unix epoch.
        pub safe fn now() -> f64;
        safe fn request_length() -> usize;
        fn read_request(into: *mut u8);
        fn reply(kind: u32, text: *const u8, length: usize);
    }

    pub fn request() -> Vec<u8> {
        let mut bytes = vec![0; request_length()];
        // SAFETY: the host writes as many bytes as it has just said, and keeps no pointer.
        unsafe { read_request(bytes.as_mut_ptr()) };
        bytes
    }

    pub fn send(kind: super::Kind, text: &str) {
        // SAFETY: the host copies the text before it returns.
        unsafe { reply(kind as u32, text.as_ptr(), text.len()) };
    }
}

/// Answers the request that is waiting: the route's name, a new line, and the JSON.
pub fn main(registry: Registry) -> ExitCode {
    let clock = || Duration::from_micros((host::now() * 1000.0) as u64);
    plyward::clock::set(clock);
    let request = String::from_utf8_lossy(&host::request()).into_owned();
    let (route, body) = request.split_once('\n').unwrap_or_default();
    let language = Query::language_in(body.as_bytes()).unwrap_or_default();
    let service =
        Service::new(registry, Surface::Page, clock).longest_time(LONGEST_TIME).memory(MEMORY);
    match answer(&service, route, body, language) {
        Ok(answer) => host::send(Kind::Answer, &answer),
        Err(refusal) => {
            host::send(Kind::Refusal, &refusal.message().word_for(language, Surface::Page))
        }
    }
    ExitCode::SUCCESS
}

fn answer(
    service: &Service,
    route: &str,
    body: &str,
    language: Language,
) -> Result<String, Refusal> {
    let api = Api::named(route).ok_or_else(|| message!("no-route", path = route))?;
    if api == Api::Setup {
        return Ok(api::setup(language, LONGEST_TIME).to_string());
    }
    let mut query = Query::from_json(body.as_bytes())?;
    query.operation = api.operation();
    let task = service.task(query, &CancelToken::new())?;
    let game = api.keeps_table().then(|| task.game()).transpose()?;
    WARM.with_borrow_mut(|warm| {
        let warm = game.map(|game| {
            warm.take_if(|(last, _)| last.name() != game.name());
            let (game, solver) =
                warm.get_or_insert_with(|| (game, AnySolver::new().memory(MEMORY)));
            (&*game, solver)
        });
        api.answer(&task, warm, MEMORY, &mut |so_far| host::send(Kind::Report, &so_far.body()))
    })
}
