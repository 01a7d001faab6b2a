//! The analysis board and its JSON API: behind `plyward serve`, or as static files.
//!
//! Every answer comes from `plyward-service`, for whatever games are handed in. `api` has the routes.
//! `server` carries them over HTTP, with the files of `assets/` built in, and in WebAssembly
//! `worker` answers them inside the browser.

mod api;
#[cfg(not(target_family = "wasm"))]
mod server;
#[cfg(target_family = "wasm")]
pub mod worker;

#[cfg(not(target_family = "wasm"))]
pub use server::{Limits, Server};

plyward::catalogue!("server", "page");
