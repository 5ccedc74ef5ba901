//! Gravity for one board: three columns at a time, in the layout of [`crate::cells`].

use fearless_simd::Level;

use crate::cells::FLOOR;

/// Removes all but `kept` from the three planes of a word, and lets the rest fall.
#[inline(always)]
pub(crate) fn fall(level: Level, planes: [u64; 3], kept: u64) -> [u64; 3] {
    match level {
        #[cfg(target_arch = "x86_64")]
        _ if let Some(avx2) = level.as_avx2() => fall_at_once(avx2, planes, kept),
        _ => fall_by_steps(planes, kept),
    }
}

/// The puyos with a gap somewhere beneath them.
///
/// ```text
/// puyos                  0 1 1 0 1 1 1     floor at the right
/// puyos + 1              0 1 1 1 0 0 0     the carry clears the stack that rests on it
/// puyos & (puyos + 1)    0 1 1 0 0 0 0
/// ```
#[inline(always)]
pub(crate) fn unsupported(puyos: u64) -> u64 {
    puyos & (puyos + FLOOR)
}

#[inline(always)]
fn fall_by_steps(mut planes: [u64; 3], mut kept: u64) -> [u64; 3] {
    loop {
        let falling = unsupported(kept);
        let resting = kept ^ falling;
        let step = |bits: u64| (bits & resting) | (bits & falling) >> 1;
        planes = planes.map(step);
        kept = step(kept);
        if unsupported(kept) == 0 {
            return planes;
        }
    }
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    /// PEXT squeezes out the gaps. For each gap it also takes one spare zero from above the
    /// column, so every column comes out twelve bits long and a fixed PDEP puts it back.
    ///
    /// ```text
    ///          spare     column
    /// plane    0 0 0 0   d c b a       four rows shown; b and c popped
    /// mask     0 1 1 0   1 0 0 1
    /// PEXT               0 0 d a
    /// ```
    #[inline(always)]
    fn fall_at_once(avx2: Avx2, planes: [u64; 3], kept: u64) -> [u64; 3] {
        use crate::{ROWS, cells::FIELD};
        use core::arch::x86_64::{_pdep_u64, _pext_u64};

        let mask = kept | (kept ^ FIELD) << ROWS;
        let fall = |plane| _pdep_u64(_pext_u64(plane, mask), FIELD);
        [fall(planes[0]), fall(planes[1]), fall(planes[2])]
    }
);
