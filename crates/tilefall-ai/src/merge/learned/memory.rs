//! Large tables that are read at random. Hints to the system change their speed and nothing else.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use bytemuck::Zeroable;

/// A number that training threads share without a lock. They seldom meet, and a lost update does no harm.
#[derive(Debug, Zeroable)]
#[repr(transparent)]
pub struct Shared(AtomicU32);

impl Shared {
    #[inline]
    pub fn get(&self) -> f32 {
        f32::from_bits(self.0.load(Relaxed))
    }

    #[inline]
    pub fn set(&self, value: f32) {
        self.0.store(value.to_bits(), Relaxed);
    }
}

/// A table of zeros, on huge pages where the system offers them. `None` if there is no room.
pub fn table<T: Zeroable>(length: usize) -> Option<Box<[T]>> {
    let table = bytemuck::try_zeroed_slice_box(length).ok()?;
    #[cfg(target_os = "linux")]
    ask_for_huge_pages(&table);
    Some(table)
}

/// On small pages nearly every lookup also misses the address cache.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn ask_for_huge_pages<T>(table: &[T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = table.as_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    let length = size_of_val(table).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if length > 0 {
        // SAFETY: the range lies within the table, and this advice never changes what memory holds.
        unsafe { libc::madvise(start.add(skipped).cast_mut().cast(), length, libc::MADV_HUGEPAGE) };
    }
}

/// Starts to fetch an entry that will soon be read. Fetches into the second cache measured faster than into the first.
#[inline]
#[allow(unsafe_code, unused_variables)]
pub fn prefetch<T>(table: &[T], index: usize) {
    // SAFETY: every x86-64 processor has the instruction, and it never faults.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T1>(table.as_ptr().wrapping_add(index).cast());
    }
}
