//! A bitboard of `N` words. With one word it is plain `u64` arithmetic, even in a build for size.

use std::ops::{Add, BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Shl, Shr};

/// A set of `64 * N` bits. Addition carries from word to word, and so do shifts.
///
/// ```
/// use plyward::bits::Bits;
///
/// let stones: Bits<2> = [3, 63].into_iter().collect();
/// assert_eq!((stones << 1).ones().collect::<Vec<_>>(), [4, 64]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bits<const N: usize>(pub [u64; N]);

impl<const N: usize> Bits<N> {
    /// No bit is set.
    pub const EMPTY: Self = Bits([0; N]);

    /// One bit alone.
    #[inline(always)]
    pub fn one(index: u32) -> Self {
        let mut bits = Self::EMPTY;
        bits.0[if N == 1 { 0 } else { index as usize / 64 }] = 1 << (index % 64);
        bits
    }

    /// The lowest 64 bits, and no others.
    #[inline(always)]
    pub fn from_word(word: u64) -> Self {
        let mut bits = Self::EMPTY;
        bits.0[0] = word;
        bits
    }

    /// Whether a bit is set.
    #[inline(always)]
    pub fn any(self) -> bool {
        if N == 1 { self.0[0] != 0 } else { self.0.iter().fold(0, |all, word| all | word) != 0 }
    }

    /// Whether more than one bit is set.
    #[inline(always)]
    pub fn several(self) -> bool {
        if N == 1 { self.0[0] & self.0[0].wrapping_sub(1) != 0 } else { self.count() > 1 }
    }

    /// Whether this bit is set.
    #[inline(always)]
    pub fn has(self, index: u32) -> bool {
        self.0[if N == 1 { 0 } else { index as usize / 64 }] >> (index % 64) & 1 != 0
    }

    /// How many bits are set.
    #[inline(always)]
    pub fn count(self) -> u32 {
        if N == 1 {
            self.0[0].count_ones()
        } else {
            self.0.iter().map(|word| word.count_ones()).sum()
        }
    }

    /// The index of the lowest set bit.
    #[inline(always)]
    pub fn first(self) -> Option<u32> {
        if N == 1 {
            return (self.0[0] != 0).then_some(self.0[0].trailing_zeros());
        }
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word as u32 * 64 + self.0[word].trailing_zeros())
    }

    /// The indices of the set bits, lowest first.
    #[inline(always)]
    pub fn ones(self) -> Ones<N> {
        Ones(self)
    }

    /// The lowest 128 bits.
    #[inline(always)]
    pub fn low_u128(self) -> u128 {
        u128::from(self.0[0]) | self.0.get(1).map_or(0, |&high| u128::from(high) << 64)
    }

    #[inline(always)]
    fn word(self, index: usize) -> u64 {
        self.0.get(index).copied().unwrap_or(0)
    }
}

/// The iterator of [`Bits::ones`].
#[derive(Clone, Debug)]
pub struct Ones<const N: usize>(Bits<N>);

impl<const N: usize> Iterator for Ones<N> {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        let index = self.0.first()?;
        let word = &mut self.0.0[if N == 1 { 0 } else { index as usize / 64 }];
        *word &= *word - 1;
        Some(index)
    }
}

impl<const N: usize> FromIterator<u32> for Bits<N> {
    fn from_iter<I: IntoIterator<Item = u32>>(indices: I) -> Self {
        indices.into_iter().fold(Self::EMPTY, |bits, index| bits | Self::one(index))
    }
}

macro_rules! word_by_word {
    ($($name:ident $method:ident),*) => {$(
        impl<const N: usize> $name for Bits<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for index in 0..N {
                    self.0[index] = self.0[index].$method(other.0[index]);
                }
                self
            }
        }
    )*};
}

word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<const N: usize> BitAndAssign for Bits<N> {
    #[inline(always)]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl<const N: usize> BitOrAssign for Bits<N> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const N: usize> Not for Bits<N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Bits([u64::MAX; N])
    }
}

impl<const N: usize> Add for Bits<N> {
    type Output = Self;

    #[inline(always)]
    fn add(mut self, other: Self) -> Self {
        let mut carry = 0;
        for index in 0..N {
            let sum = u128::from(self.0[index]) + u128::from(other.0[index]) + carry;
            self.0[index] = sum as u64;
            carry = sum >> 64;
        }
        self
    }
}

/// The distance must be below 64.
impl<const N: usize> Shl<u32> for Bits<N> {
    type Output = Self;

    #[inline(always)]
    fn shl(self, distance: u32) -> Self {
        debug_assert!(distance < 64);
        let mut shifted = self;
        for index in 0..N {
            let carried = (self.word(index.wrapping_sub(1)) >> 1).wrapping_shr(!distance);
            shifted.0[index] = self.0[index].wrapping_shl(distance) | carried;
        }
        shifted
    }
}

/// The distance must be below 64.
impl<const N: usize> Shr<u32> for Bits<N> {
    type Output = Self;

    #[inline(always)]
    fn shr(self, distance: u32) -> Self {
        debug_assert!(distance < 64);
        let mut shifted = self;
        for index in 0..N {
            let carried = (self.word(index + 1) << 1).wrapping_shl(!distance);
            shifted.0[index] = self.0[index].wrapping_shr(distance) | carried;
        }
        shifted
    }
}

#[cfg(test)]
mod tests {
    use super::Bits;

    #[test]
    fn two_words_behave_as_one_u128() {
        let mut random = fastrand::Rng::with_seed(1);
        let bits = |value: u128| Bits([value as u64, (value >> 64) as u64]);
        for distance in 0..64 {
            let (a, b) = (random.u128(..), random.u128(..));
            assert_eq!((bits(a) << distance).low_u128(), a << distance);
            assert_eq!((bits(a) >> distance).low_u128(), a >> distance);
            assert_eq!((bits(a) + bits(b)).low_u128(), a.wrapping_add(b));
            assert_eq!(bits(a).ones().collect::<Bits<2>>(), bits(a));
        }
    }
}
