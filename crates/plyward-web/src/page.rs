//! The files of the page, built into the binary.

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;

macro_rules! files {
    ($($name:literal)*) => { [$(($name, include_str!(concat!("../assets/", $name)))),*] };
}

const FILES: &[(&str, &str)] = &files! {
    "address.js" "analysis.js" "api.js" "board.css" "board.js" "chinese.js" "dom.js"
    "english.js" "explanation.js" "games.css" "games.js" "icon.svg" "index.html" "judge.js"
    "main.js" "page.css" "panels.css" "picker.js" "preferences.js" "review.js" "session.js"
    "status.js" "tree.js" "values.js" "words.js"
};

pub fn routes() -> Router {
    FILES.iter().fold(Router::new(), |router, &(name, text)| {
        let path = if name == "index.html" { "/".to_owned() } else { format!("/{name}") };
        let media_type = match name.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("svg") => "image/svg+xml",
            _ => "text/javascript; charset=utf-8",
        };
        router.route(&path, get(async move || ([(CONTENT_TYPE, media_type)], text)))
    })
}
