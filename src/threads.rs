//! How many threads share long work.

use std::sync::OnceLock;

/// It follows `RAYON_NUM_THREADS`, but starts no pool.
pub fn count() -> usize {
    static THREADS: OnceLock<usize> = OnceLock::new();
    *THREADS.get_or_init(|| {
        let chosen = std::env::var("RAYON_NUM_THREADS").ok().and_then(|count| count.parse().ok());
        chosen.or_else(|| std::thread::available_parallelism().ok()).map_or(1, std::num::NonZero::get)
    })
}
