//! What the instruction sets do not say of an x86-64 CPU.

use core::arch::x86_64::__cpuid;
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// Whether PEXT and PDEP take a few cycles. AMD's take hundreds before Zen 3.
#[inline]
pub(crate) fn has_fast_pext() -> bool {
    const UNKNOWN: u8 = 2;
    // Asking is slow, and far slower in a virtual machine.
    static ANSWER: AtomicU8 = AtomicU8::new(UNKNOWN);
    match ANSWER.load(Relaxed) {
        UNKNOWN => ask(&ANSWER),
        answer => answer == 1,
    }
}

#[cold]
fn ask(answer: &AtomicU8) -> bool {
    let is_fast = is_fast(__cpuid(0).ebx.to_le_bytes(), __cpuid(1).eax);
    answer.store(is_fast.into(), Relaxed);
    is_fast
}

/// By the start of the vendor's name, and the CPU's signature. Hygon's are Zen 1.
fn is_fast(vendor: [u8; 4], signature: u32) -> bool {
    const ZEN_3: u32 = 0x19;
    let family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
    !matches!(&vendor, b"Auth" | b"Hygo") || family >= ZEN_3
}

#[cfg(test)]
mod tests {
    use super::is_fast;

    #[test]
    fn only_amd_before_zen_3_is_slow() {
        let [excavator, zen_2, dhyana, zen_3, skylake] =
            [0x0066_0f01, 0x0087_0f10, 0x0090_0f01, 0x00a2_0f10, 0x0005_06e3];
        assert!(!is_fast(*b"Auth", excavator) && !is_fast(*b"Auth", zen_2));
        assert!(!is_fast(*b"Hygo", dhyana));
        assert!(is_fast(*b"Auth", zen_3) && is_fast(*b"Genu", skylake));
    }
}
