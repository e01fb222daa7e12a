//! One policy for locks: a panic in one request must not stop the others.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Takes the lock even if an earlier holder panicked.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
