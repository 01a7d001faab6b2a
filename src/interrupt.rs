//! Ctrl-C. A command that never asks for the token is simply ended by it.

use std::sync::OnceLock;

use plyward::CancelToken;

use crate::exit;

static TOKEN: OnceLock<CancelToken> = OnceLock::new();

/// The token that the first Ctrl-C cancels. The second one ends the process at once.
pub fn token() -> &'static CancelToken {
    TOKEN.get_or_init(|| {
        let token = CancelToken::new();
        let shared = token.clone();
        // Should this fail, Ctrl-C still ends the process, only without the partial answer.
        let _ = ctrlc::set_handler(move || {
            if shared.is_cancelled() {
                std::process::exit(exit::INTERRUPTED.into());
            }
            shared.cancel();
        });
        token
    })
}

/// Whether Ctrl-C was pressed.
pub fn happened() -> bool {
    TOKEN.get().is_some_and(CancelToken::is_cancelled)
}
