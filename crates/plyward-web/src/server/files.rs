//! The files of the page, built into the binary.

macro_rules! files {
    ($($name:literal)*) => { [$(($name, include_str!(concat!("../../assets/", $name)))),*] };
}

const FILES: &[(&str, &str)] = &files! {
    "address.js" "analysis.js" "answers.js" "api.js" "board.css" "board.js" "chart.js"
    "conventions.js" "diagram.js" "dom.js" "editor.js" "entry.js" "explanation.js" "files.js" "findings.js"
    "gestures.js" "grounds.css" "icon.svg" "index.html" "main.js" "page.css" "panels.css"
    "picker.js" "pieces.js" "preferences.js"
    "review.js" "session.js" "site.js" "status.js" "task.js" "transport.js" "words.js"
};

/// The media type and the text of the file at a path.
pub fn file(path: &str) -> Option<(&'static str, &'static str)> {
    let wanted = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let &(name, text) = FILES.iter().find(|(name, _)| *name == wanted)?;
    let media_type = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Some((media_type, text))
}
