//! Small helpers on sets of cells that several games share.

use std::hint::select_unpredictable;

/// The bits of a byte as the digits of a number in base 3.
pub(crate) static TERNARY: [u16; 256] = {
    let (mut numbers, mut byte) = ([0; 256], 1);
    while byte < 256 {
        numbers[byte] = 3 * numbers[byte / 2] + byte as u16 % 2;
        byte += 1;
    }
    numbers
};

/// The members of a set that are in `wanted`, or all of them if none is.
#[inline(always)]
pub(crate) fn preferring(set: u64, wanted: u64) -> u64 {
    select_unpredictable(set & wanted != 0, set & wanted, set)
}
