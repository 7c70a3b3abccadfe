//! Instructions that not every x86-64 processor has, chosen at run time.

/// Whether the processor has the instructions that the fast paths are compiled for.
#[cfg(target_arch = "x86_64")]
#[inline]
pub(crate) fn has_avx2() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
}

/// Runs `work`, compiled for those instructions if they are there. The code and its results are the same. Only what
/// is inlined into `work` gains, so mark that `#[inline(always)]`.
#[inline(always)]
#[allow(unsafe_code)]
pub(crate) fn with_best_instructions<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if has_avx2() {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: the processor has the instructions.
        return unsafe { with_avx2(work) };
    }
    work()
}
