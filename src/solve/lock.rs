//! Locking that cannot fail.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// What these locks guard is whole after any single write, so a poisoned one is still good.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
