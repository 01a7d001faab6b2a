//! A recorded search, at the depth that was asked for or at one that fits.

use plyward::any::AnyPosition;
use plyward::{Language, message};

use crate::error::Error;
use crate::options::{Options, Order};
use crate::order::Plan;
use crate::round::Round;
use crate::search::{MAX_NODES, Search};
use crate::source::Source;
use crate::views::{self, Format};

/// A depth that we choose or suggest keeps to this many nodes.
const COMFORTABLE_NODES: usize = 30_000;
/// The greatest depth that we choose or suggest.
const COMFORTABLE_DEPTH: u32 = 24;

/// One search, ready to be drawn.
pub struct Explanation {
    /// When deepening, the rounds before the last.
    earlier: Vec<Round>,
    pub(crate) last: Round,
}

impl Explanation {
    /// Searches a position on this thread, and records it. The work is limited by counts of nodes
    /// and bytes, so the same position always gives the same result.
    pub fn record(position: &AnyPosition, options: &Options) -> Result<Explanation, Error> {
        let source = Source::new(position, options)?;
        options.assumed()?;
        if options.deepen {
            return Explanation::deepened(&source);
        }
        if options.order == Order::Previous {
            return Err(Error::Tree(message!("previous-needs-deepening")));
        }
        let last = match Round::record(source.clone(), None, MAX_NODES) {
            Err(Error::TooLarge { .. }) => match comfortable_depth(&source)? {
                Some(depth) if options.fit => {
                    Round::record(source.at_depth(depth), None, MAX_NODES)
                }
                depth => Err(Error::TooLarge { depth }),
            },
            round => round,
        };
        Ok(Explanation { earlier: Vec::new(), last: last? })
    }

    /// Goes deeper until the depth limit or the ends of the game, or with no limit while it fits.
    fn deepened(source: &Source) -> Result<Explanation, Error> {
        let options = &source.options;
        let is_free = options.depth.is_none() || options.fit;
        let mut last =
            Round::record(source.at_depth(options.depth.unwrap_or(1).min(1)), None, MAX_NODES)?;
        let (mut earlier, mut bytes) = (Vec::new(), options.bytes());
        for depth in 2..=options.depth.unwrap_or(COMFORTABLE_DEPTH) {
            if !last.meets_horizon {
                break;
            }
            bytes -= last.recording.bytes;
            let source =
                Source { options: options.clone().depth(depth).memory(bytes), ..source.clone() };
            match Round::record(
                source,
                Some(&last),
                if is_free { COMFORTABLE_NODES } else { MAX_NODES },
            ) {
                Err(Error::TooLarge { .. }) if is_free => break,
                Err(Error::TooLarge { .. }) => {
                    return Err(Error::TooLarge { depth: Some(depth - 1) });
                }
                round => earlier.push(std::mem::replace(&mut last, round?)),
            }
        }
        Ok(Explanation { earlier, last })
    }

    /// The depth limit of the search, whether given or [fitted](Options::fit).
    pub fn depth(&self) -> Option<u32> {
        self.last.options().depth
    }

    /// The move that the search prefers, if it is of a real game and stopped short of the end.
    pub fn guessed_move(&self) -> Option<&str> {
        let best =
            self.last.best().filter(|_| self.last.meets_horizon && !self.last.source.is_written)?;
        Some(&self.last.recording.nodes[best].move_name)
    }

    /// Makes every view say that a proof prefers this move to the [guessed](Explanation::guessed_move) one.
    pub fn overrule(&mut self, better_move: &str) {
        self.last.better_move = Some(better_move.to_owned());
    }

    /// The search as a whole document, folded to a readable size.
    pub fn render(&self, format: Format, language: Language) -> String {
        views::explanation(&self.earlier, &self.last, format, language)
    }

    /// Every step of the search, as one line of JSON.
    pub fn to_json(&self, language: Language) -> String {
        views::json(&self.earlier, &self.last, language)
    }

    pub(crate) fn into_rounds(self) -> impl Iterator<Item = Round> {
        self.earlier.into_iter().chain([self.last])
    }
}

/// The depth of the deepest search of a comfortable size.
fn comfortable_depth(source: &Source) -> Result<Option<u32>, Error> {
    // Listing the skipped parts of a small tree takes a little more than the search does.
    let options = source.options.clone().memory(source.options.bytes() / 4 * 3);
    let (source, mut deepest) = (Source { options, ..source.clone() }, None);
    for depth in 1..=source.options.depth.unwrap_or(u32::MAX).min(COMFORTABLE_DEPTH) {
        let most = if depth == 1 { MAX_NODES } else { COMFORTABLE_NODES };
        match Search::run(&source.at_depth(depth), &Plan::new(), most).map(drop) {
            Err(Error::TooLarge { .. }) => break,
            fits => deepest = fits.map(|()| Some(depth))?,
        }
    }
    Ok(deepest)
}
