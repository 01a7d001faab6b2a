//! Keeps text from being read as markup.

/// Text for HTML or XML, in an element or a quoted attribute.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// JSON that cannot end the script element that holds it.
pub fn script_safe(json: &str) -> String {
    json.replace('<', "\\u003c")
}
