//! Sharing work among the cores.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use rayon::prelude::*;

/// It follows `RAYON_NUM_THREADS`, but starts no pool.
pub fn count() -> usize {
    static THREADS: OnceLock<usize> = OnceLock::new();
    *THREADS.get_or_init(|| {
        let chosen = std::env::var("RAYON_NUM_THREADS").ok().and_then(|count| count.parse().ok());
        chosen.or_else(|| std::thread::available_parallelism().ok()).map_or(1, std::num::NonZero::get)
    })
}

/// The result of `work` for each number below `count`. The cores take the numbers in order.
pub fn map<R: Send + Sync>(count: usize, work: impl Fn(usize) -> R + Sync) -> Vec<R> {
    let results: Vec<OnceLock<R>> = (0..count).map(|_| OnceLock::new()).collect();
    each(count, &|at| _ = results[at].set(work(at)));
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}

/// Not generic, so that the pool's machinery is compiled once.
fn each(count: usize, work: &(dyn Fn(usize) + Sync)) {
    if count == 1 {
        return work(0);
    }
    let next = AtomicUsize::new(0);
    (0..count).into_par_iter().with_max_len(1).for_each(|_| work(next.fetch_add(1, Relaxed)));
}

/// What our locks guard is whole after any single write, so a poisoned one is still good.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
