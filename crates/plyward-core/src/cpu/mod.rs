//! Instruction sets chosen at run time, so that one plain build is fast everywhere.
//!
//! Code that is inlined into [`Cpu::call`] is compiled once for each set. Setting the environment
//! variable `PLYWARD_PORTABLE` forces the portable one.
#![allow(unsafe_code)]

mod lanes;

pub use lanes::Lanes;

/// Evaluates `$body` with `$cpu` bound to the best instruction set, given an `Option<Fast>`.
///
/// ```
/// use plyward::cpu::{Cpu, Fast, Lanes};
///
/// // The cells next to a stone, in four directions at once.
/// let next = plyward::on_cpu!(Fast::detect(), |cpu| (cpu.splat(1) << cpu.lanes([1, 7, 8, 9])).union());
/// assert_eq!(next, 0b11_1000_0010);
/// ```
#[macro_export]
macro_rules! on_cpu {
    ($fast:expr, |$cpu:ident| $body:expr) => {
        match $fast {
            Some($cpu) => $cpu.inline(
                #[inline(always)]
                move || $body,
            ),
            None => {
                let $cpu = $crate::cpu::Portable;
                $cpu.inline(
                    #[inline(always)]
                    move || $body,
                )
            }
        }
    };
}

mod sealed {
    /// Only this module can vouch for an instruction set.
    pub trait Sealed {}
}
use sealed::Sealed;

impl Sealed for Portable {}
#[cfg(target_arch = "x86_64")]
impl Sealed for Fast {}

/// An instruction set that this processor is known to have.
pub trait Cpu: Sealed + Copy + Send + Sync {
    /// Four words as this set holds them.
    type Lanes: Lanes;

    /// A word in each lane.
    fn lanes(self, words: [u64; 4]) -> Self::Lanes;

    /// One word in all four lanes.
    fn splat(self, word: u64) -> Self::Lanes;

    /// Calls `work` as a function of its own. Mark the closure `#[inline(always)]`.
    fn call<T>(self, work: impl FnOnce() -> T) -> T;
}

/// What every processor of the target has.
#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl Portable {
    /// Where a faster set exists this is the rare path, and is kept out of the search's way.
    #[cfg_attr(target_arch = "x86_64", cold, inline(never))]
    #[cfg_attr(not(target_arch = "x86_64"), inline(always))]
    pub fn inline<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}

impl Cpu for Portable {
    type Lanes = lanes::Plain;

    #[inline(always)]
    fn lanes(self, words: [u64; 4]) -> lanes::Plain {
        lanes::Plain(words)
    }

    #[inline(always)]
    fn splat(self, word: u64) -> lanes::Plain {
        lanes::Plain([word; 4])
    }

    #[inline(never)]
    fn call<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}

/// Proof that AVX2 and the bit instructions of its generation are there.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Debug)]
pub struct Fast(());

#[cfg(target_arch = "x86_64")]
impl Fast {
    /// The proof, if this processor has them.
    pub fn detect() -> Option<Fast> {
        static FOUND: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| {
            is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("lzcnt")
                && is_x86_feature_detected!("popcnt")
                && std::env::var_os("PLYWARD_PORTABLE").is_none()
        });
        FOUND.then_some(Fast(()))
    }

    /// Like [`Cpu::call`], but it melts into a caller that has these instructions already.
    #[inline(always)]
    pub fn inline<T>(self, work: impl FnOnce() -> T) -> T {
        #[inline]
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: a `Fast` exists only after `detect` has found these features.
        unsafe { enabled(work) }
    }
}

#[cfg(target_arch = "x86_64")]
impl Cpu for Fast {
    type Lanes = lanes::Vector;

    #[inline(always)]
    fn lanes(self, words: [u64; 4]) -> lanes::Vector {
        lanes::Vector::new(self, words)
    }

    #[inline(always)]
    fn splat(self, word: u64) -> lanes::Vector {
        lanes::Vector::splat(self, word)
    }

    #[inline(always)]
    fn call<T>(self, work: impl FnOnce() -> T) -> T {
        #[inline(never)]
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: a `Fast` exists only after `detect` has found these features.
        unsafe { enabled(work) }
    }
}

#[cfg(not(target_arch = "x86_64"))]
pub use Portable as Fast;

#[cfg(not(target_arch = "x86_64"))]
impl Portable {
    /// This target has no faster set.
    pub fn detect() -> Option<Portable> {
        None
    }
}

/// Starts to load a value into the cache.
#[inline(always)]
pub(crate) fn prefetch<T>(value: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch cannot fault.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(value.cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}

/// Starts to take a value's cache line from the other cores.
#[inline(always)]
pub(crate) fn prefetch_to_write<T>(value: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch cannot fault and changes nothing. Processors without this one skip it.
    unsafe {
        std::arch::asm!("prefetchw [{}]", in(reg) value, options(nostack, preserves_flags));
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}
