//! Huge pages and prefetching make a large table quicker to access.

use std::sync::atomic::AtomicU64;

/// Allocates `count` default values, on huge pages where the system has them. Returns `None` if
/// there is not enough memory.
pub fn filled<T: Default>(count: usize) -> Option<Box<[T]>> {
    let mut values = Vec::new();
    values.try_reserve_exact(count).ok()?;
    #[cfg(target_os = "linux")]
    ask_for_huge_pages(values.spare_capacity_mut());
    values.resize_with(count, T::default);
    Some(values.into_boxed_slice())
}

#[cfg(target_os = "linux")]
fn ask_for_huge_pages<T>(memory: &mut [T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = memory.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    let length = size_of_val(memory).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if length > 0 {
        // SAFETY: the range lies within `memory`, and the advice changes none of its bytes.
        // A refusal only costs speed.
        unsafe { libc::madvise(start.add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
    }
}

/// Starts to bring `word` into the cache.
#[inline(always)]
pub fn prefetch(word: &AtomicU64) {
    cfg_select! {
        target_arch = "x86_64" => {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            // SAFETY: every x86-64 processor has the instruction, and it changes nothing.
            unsafe { _mm_prefetch::<_MM_HINT_T0>(word.as_ptr().cast()) }
        }
        target_arch = "aarch64" => {
            let address = word.as_ptr();
            // SAFETY: every 64-bit ARM processor has the instruction, and it changes nothing.
            unsafe {
                std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, readonly))
            }
        }
        _ => {
            // Other processors get no prefetch instruction, so a load whose result is unused warms
            // the cache.
            std::hint::black_box(word.load(std::sync::atomic::Ordering::Relaxed));
        }
    }
}
