//! The network's arithmetic on whole rows.
//!
//! The compiler turns the plain loops into vector instructions, but not in the page, which is
//! built for size.

use bytemuck::{Pod, Zeroable};

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
use std::arch::wasm32::*;

pub(super) const HIDDEN: usize = 128;
/// What 1.0 is in the hidden layer.
pub(super) const HIDDEN_ONE: i16 = 255;

/// One weight for each unit of the hidden layer.
#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Row(pub [i16; HIDDEN]);

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
impl Row {
    #[inline(always)]
    pub fn add(&mut self, other: &Row) {
        for unit in 0..HIDDEN {
            self.0[unit] = self.0[unit].wrapping_add(other.0[unit]);
        }
    }

    /// Each unit is clipped to 0..=1, squared and weighed. The square of 255, over 16, is close to 4096.
    #[inline(always)]
    pub fn activate(&self, weights: &Row) -> i32 {
        let mut sum = 0i32;
        for unit in 0..HIDDEN {
            let clipped = self.0[unit].clamp(0, HIDDEN_ONE) as u16;
            let squared = ((clipped * clipped) >> 4) as i16;
            sum = sum.wrapping_add(i32::from(squared) * i32::from(weights.0[unit]));
        }
        sum
    }
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
impl Row {
    #[inline(never)]
    pub fn add(&mut self, other: &Row) {
        let sum: &mut [v128; HIDDEN / 8] = bytemuck::must_cast_mut(self);
        let other: &[v128; HIDDEN / 8] = bytemuck::must_cast_ref(other);
        macro_rules! add {
            ($($part:literal)*) => { $(sum[$part] = i16x8_add(sum[$part], other[$part]);)* };
        }
        add!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
    }

    #[inline(never)]
    pub fn activate(&self, weights: &Row) -> i32 {
        let units: &[v128; HIDDEN / 8] = bytemuck::must_cast_ref(self);
        let weights: &[v128; HIDDEN / 8] = bytemuck::must_cast_ref(weights);
        let mut sums = i32x4_splat(0);
        for part in 0..HIDDEN / 8 {
            let clipped =
                i16x8_min(i16x8_max(units[part], i16x8_splat(0)), i16x8_splat(HIDDEN_ONE));
            let squared = u16x8_shr(i16x8_mul(clipped, clipped), 4);
            sums = i32x4_add(sums, i32x4_dot_i16x8(squared, weights[part]));
        }
        bytemuck::must_cast::<_, [i32; 4]>(sums).into_iter().fold(0, i32::wrapping_add)
    }
}
