//! The one way to share work between threads. Each use of rayon's iterators would compile its
//! whole scheduler again, so they are used once, here, behind `dyn`.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;

/// Locks `mutex`, even if a thread has panicked while it held it.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// `make` of each item, in the items' order. Threads take them one at a time, from the first on.
pub(crate) fn map<'a, I: Sync, T: Send>(
    items: &'a [I],
    make: impl Fn(&'a I) -> T + Sync,
) -> Vec<T> {
    numbered(items.len(), &|index| make(&items[index]))
}

/// Like [`map`], but each item is dropped by the thread that takes it.
pub(crate) fn consume<I: Send, T: Send>(items: Vec<I>, make: impl Fn(I) -> T + Sync) -> Vec<T> {
    let items: Vec<_> = items.into_iter().map(|item| Mutex::new(Some(item))).collect();
    let take = |item: &Mutex<Option<I>>| lock(item).take();
    map(&items, |item| take(item).map(&make)).into_iter().flatten().collect()
}

/// Leaves another thread, if there is one, to drop something that has very many parts.
pub(crate) fn discard(large: impl Send + 'static) {
    if threads() > 1 {
        rayon::spawn(move || drop(large));
    }
}

/// Like [`map`], for the numbers below `count`.
pub(crate) fn numbered<T: Send>(count: usize, make: &(dyn Fn(usize) -> T + Sync)) -> Vec<T> {
    let mut slots = Vec::new();
    slots.resize_with(count, || Mutex::new(None));
    each(count, &|index| {
        let made = make(index);
        *lock(&slots[index]) = Some(made);
    });
    let mut all = Vec::with_capacity(count);
    for slot in slots {
        all.extend(slot.into_inner().unwrap_or_else(PoisonError::into_inner));
    }
    all
}

fn each(count: usize, work: &(dyn Fn(usize) + Sync)) {
    let next = AtomicUsize::new(0);
    (0..threads().min(count)).into_par_iter().with_max_len(1).for_each(|_| {
        loop {
            match next.fetch_add(1, Ordering::Relaxed) {
                index if index < count => work(index),
                _ => break,
            }
        }
    });
}

pub(crate) fn threads() -> usize {
    rayon::current_num_threads()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_even_when_nested() {
        let rows = numbered(50, &|row| map(&[1, 2, 3], |factor| row * factor));
        assert!(rows.iter().enumerate().all(|(row, made)| *made == [row, 2 * row, 3 * row]));
        assert_eq!(rows.len(), 50);
    }
}
