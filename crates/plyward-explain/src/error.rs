//! Why there is no explanation or no quiz.

/// Why there is no explanation or no quiz.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The search has too many nodes to record.
    #[error("this search is too large to record; {}", advice(*depth))]
    #[non_exhaustive]
    TooLarge {
        /// A depth at which it is small enough, if there is one.
        depth: Option<u32>,
    },
    /// The starting window cannot be read, or is empty.
    #[error("{0}")]
    Window(String),
    /// No quiz can be made as asked.
    #[error("{0}")]
    Quiz(String),
    /// The search failed, or was cancelled.
    #[error(transparent)]
    Search(#[from] plyward::Error),
}

fn advice(depth: Option<u32>) -> String {
    match depth {
        Some(depth) => format!("stop it sooner with --depth {depth}, or take a later position"),
        None => "even --depth 1 has too many moves, so take a smaller position".into(),
    }
}
