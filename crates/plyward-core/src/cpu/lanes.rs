//! Four bitboards at once, one for each direction of a line.

use std::ops::{BitAnd, BitOr, BitXor, Shl, Shr, Sub};

use super::Sealed;

/// Four `u64`. Shifts go lane by lane and by less than 64, and subtraction wraps.
pub trait Lanes:
    Sealed
    + Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Sub<Output = Self>
    + Shl<Self, Output = Self>
    + Shr<Self, Output = Self>
{
    /// `self & !other`.
    fn without(self, other: Self) -> Self;
    /// Clears the lanes in which `condition` is zero.
    fn only_if(self, condition: Self) -> Self;
    /// The bits set in any lane.
    fn union(self) -> u64;
    /// The same in all four lanes, which is quicker than by way of a word.
    fn union_in_each(self) -> Self;
    /// The word in each lane.
    fn words(self) -> [u64; 4];
}

#[derive(Clone, Copy)]
pub struct Plain(pub(super) [u64; 4]);

impl Plain {
    #[inline(always)]
    fn zip(self, Plain(b): Plain, operation: impl Fn(u64, u64) -> u64) -> Plain {
        let a = self.0;
        Plain([
            operation(a[0], b[0]),
            operation(a[1], b[1]),
            operation(a[2], b[2]),
            operation(a[3], b[3]),
        ])
    }
}

impl Sealed for Plain {}

impl Lanes for Plain {
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn only_if(self, condition: Self) -> Self {
        self.zip(condition, |a, b| if b == 0 { 0 } else { a })
    }

    #[inline(always)]
    fn union(self) -> u64 {
        self.0[0] | self.0[1] | self.0[2] | self.0[3]
    }

    #[inline(always)]
    fn union_in_each(self) -> Self {
        Plain([self.union(); 4])
    }

    #[inline(always)]
    fn words(self) -> [u64; 4] {
        self.0
    }
}

macro_rules! operators {
    ($($name:ident $method:ident $plain:expr, $intrinsic:ident;)*) => {$(
        impl $name for Plain {
            type Output = Plain;

            #[inline(always)]
            fn $method(self, other: Plain) -> Plain {
                self.zip(other, $plain)
            }
        }

        #[cfg(target_arch = "x86_64")]
        impl $name for Vector {
            type Output = Vector;

            #[inline(always)]
            fn $method(self, other: Vector) -> Vector {
                // SAFETY: a `Vector` proves AVX2.
                Vector(unsafe { $intrinsic(self.0, other.0) })
            }
        }
    )*};
}

operators! {
    BitAnd bitand |a, b| a & b, _mm256_and_si256;
    BitOr bitor |a, b| a | b, _mm256_or_si256;
    BitXor bitxor |a, b| a ^ b, _mm256_xor_si256;
    Sub sub u64::wrapping_sub, _mm256_sub_epi64;
    Shl shl |a, b| a << b, _mm256_sllv_epi64;
    Shr shr |a, b| a >> b, _mm256_srlv_epi64;
}

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

/// Only [`Vector::new`] makes one, so having one proves that the processor has AVX2.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy)]
pub struct Vector(__m256i);

#[cfg(target_arch = "x86_64")]
impl Vector {
    #[inline(always)]
    pub(super) fn new(_: super::Fast, words: [u64; 4]) -> Vector {
        Vector(bytemuck::cast(words))
    }

    #[inline(always)]
    pub(super) fn splat(_: super::Fast, word: u64) -> Vector {
        // SAFETY: a `Fast` proves AVX2.
        Vector(unsafe { _mm256_set1_epi64x(word as i64) })
    }
}

#[cfg(target_arch = "x86_64")]
impl Sealed for Vector {}

#[cfg(target_arch = "x86_64")]
impl Lanes for Vector {
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: a `Vector` proves AVX2.
        Vector(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn only_if(self, condition: Self) -> Self {
        // SAFETY: a `Vector` proves AVX2.
        self.without(Vector(unsafe { _mm256_cmpeq_epi64(condition.0, _mm256_setzero_si256()) }))
    }

    #[inline(always)]
    fn union(self) -> u64 {
        // SAFETY: a `Vector` proves AVX2.
        unsafe {
            let half =
                _mm_or_si128(_mm256_castsi256_si128(self.0), _mm256_extracti128_si256::<1>(self.0));
            _mm_cvtsi128_si64(_mm_or_si128(half, _mm_unpackhi_epi64(half, half))) as u64
        }
    }

    #[inline(always)]
    fn union_in_each(self) -> Self {
        // SAFETY: a `Vector` proves AVX2.
        unsafe {
            let pairs = _mm256_or_si256(self.0, _mm256_shuffle_epi32::<0x4e>(self.0));
            Vector(_mm256_or_si256(pairs, _mm256_permute2x128_si256::<1>(pairs, pairs)))
        }
    }

    #[inline(always)]
    fn words(self) -> [u64; 4] {
        bytemuck::cast(self.0)
    }
}
