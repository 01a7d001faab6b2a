//! The score that a position probably has, at which a proof begins its tests.

use super::{Aim, Outlook, Playing};
use crate::search::line::{Line, Moves};
use crate::search::meter::Meter;
use crate::{Error, Estimate, Score};

/// The table is dropped afterwards, and fits in what a search may take beyond its memory.
const BYTES: usize = 1536 << 10;

/// The mover's estimate from a selective search of the line's root. It aims at the margin, where
/// play would prefer any sure win.
pub(crate) fn forecast(
    line: &mut dyn Line,
    deepest: u32,
    threads: usize,
    meter: &mut Meter,
) -> Result<Estimate, Error> {
    let (mut playing, mut outlook) = (Playing::new(BYTES), None::<Outlook>);
    playing.begin_request(threads);
    let mut moves = Vec::from_iter(0..line.list(0, Moves::Legal)?);
    for depth in (1..=deepest).filter(|depth| *depth < 4 || (deepest - depth).is_multiple_of(2)) {
        let expected = outlook.as_ref().map(|outlook| outlook.guess);
        let aim = Aim {
            depth,
            is_selective: true,
            heeds_past: false,
            is_for_margin: true,
            divides: true,
            expected,
        };
        playing.search(line, &mut moves, aim, &mut outlook, meter)?;
        if outlook.as_ref().is_some_and(|outlook| outlook.is_whole) {
            break;
        }
    }
    let scale = |score: Score| Estimate::from_hundredths(line.as_estimate(0, score));
    Ok(outlook.map_or(Estimate::EVEN, |outlook| outlook.guess.estimate(scale)))
}
