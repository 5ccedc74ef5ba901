//! How much slower than usual the clock finds a program, because others want its core too.

use std::sync::Mutex;
use std::time::{Duration, Instant};

/// Several of the system's time slices.
const SAMPLE: Duration = Duration::from_millis(12);
/// Two readings of the clock that lie further apart had another thread's turn between them.
const INTERRUPTION: Duration = Duration::from_micros(200);
const VALID_FOR: Duration = Duration::from_secs(1);

/// 1 on an idle machine, and about 10 where ten busy processes share each core.
pub(crate) fn crowding() -> f64 {
    static LATEST: Mutex<Option<(Instant, f64)>> = Mutex::new(None);
    let mut latest = LATEST.lock().expect("no holder panics");
    latest.take_if(|(measured, _)| measured.elapsed() > VALID_FOR);
    let (_, crowding) = latest.get_or_insert_with(|| {
        let crowding = measure();
        (Instant::now(), crowding)
    });
    *crowding
}

/// Spins as a program would, and compares the time that passed with the time that it ran.
fn measure() -> f64 {
    let start = Instant::now();
    let (mut last, mut ran) = (start, Duration::ZERO);
    while ran < SAMPLE {
        let now = Instant::now();
        ran += (now - last).min(INTERRUPTION);
        last = now;
    }
    (last - start).div_duration_f64(ran)
}
