//! Zeroed memory that costs nothing until it is touched.
#![allow(unsafe_code)]

use std::ops::{Deref, DerefMut};

use bytemuck::Zeroable;

// SAFETY: the bucket holds nothing but atomic integers.
unsafe impl Zeroable for super::wide::Bucket {}

#[cfg(unix)]
pub(super) struct Pages<T> {
    start: std::ptr::NonNull<T>,
    len: usize,
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "it owns the memory"))]
    map: memmap2::MmapMut,
}

#[cfg(unix)]
impl<T: Zeroable> Pages<T> {
    const HUGE_PAGE: usize = 2 << 20;
    const LEFT_OVER: usize = 512 << 20;

    /// Address space for `len` items, if the system has it.
    pub fn reserve(len: usize) -> Option<Pages<T>> {
        let bytes = len.checked_mul(size_of::<T>())?;
        let padded = bytes.checked_add(Self::HUGE_PAGE)?;
        let map = |bytes| memmap2::MmapOptions::new().len(bytes).no_reserve_swap().map_anon().ok();
        // Under a cap on address space, a large table must leave some for the rest of the program.
        let _left = if bytes > Self::LEFT_OVER / 8 { Some(map(Self::LEFT_OVER)?) } else { None };
        let mut map = map(padded)?;
        let offset = map.as_ptr().addr().wrapping_neg() % Self::HUGE_PAGE;
        // Huge pages spare the TLB. The first stretch goes without, so that a small job does not
        // wait for 2 MB to be cleared. The advice may be refused, which costs only speed.
        #[cfg(target_os = "linux")]
        if bytes > Self::HUGE_PAGE {
            let (from, size) = (offset + Self::HUGE_PAGE, bytes - Self::HUGE_PAGE);
            let _ = map.advise_range(memmap2::Advice::HugePage, from, size);
        }
        let start = std::ptr::NonNull::from(&mut map[offset..]).cast();
        Some(Pages { start, len, map })
    }

    /// Whether the first `len` items can be used.
    pub fn make_ready(&mut self, len: usize) -> bool {
        // Small pages come far cheaper in one call than by a fault each.
        #[cfg(target_os = "linux")]
        if len <= self.len && len * size_of::<T>() <= Self::HUGE_PAGE {
            let from = self.start.addr().get() - self.map.as_ptr().addr();
            let bytes = len * size_of::<T>();
            let _ = self.map.advise_range(memmap2::Advice::PopulateWrite, from, bytes);
        }
        len <= self.len
    }
}

#[cfg(unix)]
impl<T> Deref for Pages<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        // SAFETY: `start` is aligned and points to `len` items inside the map that `self` owns.
        // They began as zeros, which `reserve` requires to be a valid `T`.
        unsafe { std::slice::from_raw_parts(self.start.as_ptr(), self.len) }
    }
}

#[cfg(unix)]
impl<T> DerefMut for Pages<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as in `deref`, and `&mut self` rules out any other reference.
        unsafe { std::slice::from_raw_parts_mut(self.start.as_ptr(), self.len) }
    }
}

#[cfg(unix)]
// SAFETY: `Pages` owns its items as a `Box<[T]>` would.
unsafe impl<T: Send> Send for Pages<T> {}

#[cfg(unix)]
// SAFETY: a shared `Pages` gives out only shared references to its items.
unsafe impl<T: Sync> Sync for Pages<T> {}

/// Elsewhere every byte that is asked for counts at once, so the items are made as they are needed.
#[cfg(not(unix))]
pub(super) struct Pages<T>(Vec<T>);

#[cfg(not(unix))]
impl<T: Zeroable> Pages<T> {
    pub fn reserve(_: usize) -> Option<Pages<T>> {
        Some(Pages(Vec::new()))
    }

    pub fn make_ready(&mut self, len: usize) -> bool {
        let has_room = self.0.try_reserve_exact(len - self.0.len()).is_ok();
        if has_room {
            self.0.resize_with(len, T::zeroed);
        }
        has_room
    }
}

#[cfg(not(unix))]
impl<T> Deref for Pages<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

#[cfg(not(unix))]
impl<T> DerefMut for Pages<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}
