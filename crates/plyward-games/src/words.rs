//! Small helpers on sets of cells that several games share.

use std::hint::select_unpredictable;
use std::ops::BitAnd;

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
pub(crate) fn preferring<T: Copy + Default + Eq + BitAnd<Output = T>>(set: T, wanted: T) -> T {
    select_unpredictable(set & wanted != T::default(), set & wanted, set)
}
