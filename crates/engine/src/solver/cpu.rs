//! Compiles the search once for each set of SIMD instructions, and chooses a build at run time.
//!
//! WASM gets the plain build. Its SIMD is no faster here, and some browsers lack or miscompile it.

use super::{node::Node, order::Tracks, search::Search};

/// A build of the search that this processor can run.
#[derive(Clone, Copy)]
pub struct Routine(unsafe fn(&mut Search<'_>, &Node, &Tracks, i32) -> i32);

impl Routine {
    pub fn fastest() -> Self {
        Self::available().last().unwrap_or(Self(portable))
    }

    /// Returns the builds that this processor can run, from the slowest to the fastest.
    pub fn available() -> impl Iterator<Item = Self> {
        let routines = [
            Some(Self(portable)),
            #[cfg(target_arch = "x86_64")]
            x86::has_avx2().then_some(Self(x86::avx2)),
            #[cfg(target_arch = "x86_64")]
            x86::has_avx512().then_some(Self(x86::avx512)),
        ];
        routines.into_iter().flatten()
    }

    #[inline(always)]
    pub fn call(self, search: &mut Search<'_>, node: &Node, tracks: &Tracks, target: i32) -> i32 {
        // SAFETY: a routine is only made once the processor is known to have its instructions.
        unsafe { self.0(search, node, tracks, target) }
    }
}

macro_rules! routine {
    ($name:ident, wide: $wide:literal $(, $features:literal)?) => {
        $(#[target_feature(enable = $features)])?
        pub fn $name(search: &mut Search<'_>, node: &Node, tracks: &Tracks, target: i32) -> i32 {
            search.visit::<$wide>(node, tracks, target, |search, node, tracks, target| {
                $name(search, node, tracks, target)
            })
        }
    };
}

routine!(portable, wide: false);

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::is_x86_feature_detected as has;

    use super::{Node, Search, Tracks};

    routine!(avx2, wide: true, "avx2,bmi1,bmi2,lzcnt,popcnt");
    routine!(avx512, wide: true, "avx512f,avx512bw,avx512dq,avx512vl,bmi1,bmi2,lzcnt,popcnt");

    pub fn has_avx2() -> bool {
        has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt")
    }

    pub fn has_avx512() -> bool {
        has_avx2() && has!("avx512f") && has!("avx512bw") && has!("avx512dq") && has!("avx512vl")
    }
}
