//! Runs queries on every core.

use std::sync::atomic::{AtomicUsize, Ordering};

use allot_lang::Database;

/// Fewer items than this are not worth a thread.
const FEW: usize = 8;

/// Calls `work` on each item, in no order. It is for filling the database's cache: the caller then
/// asks again in its own order, so that the result is the same on any number of threads.
///
/// These are threads of their own and not rayon's. A query may use rayon, and a rayon thread that
/// waits takes up other work, which would enter a second database in the middle of a query.
pub fn in_parallel<T: Sync>(db: &Database, items: &[T], work: impl Fn(&Database, &T) + Sync) {
    let threads = if items.len() < FEW { 1 } else { rayon::current_num_threads() };
    let next = AtomicUsize::new(0);
    let run = |db: &Database| {
        while let Some(item) = items.get(next.fetch_add(1, Ordering::Relaxed)) {
            work(db, item);
        }
    };
    std::thread::scope(|scope| {
        let spawn = |db: Database| scope.spawn(move || run(&db));
        let helpers: Vec<_> = (1..threads).map(|_| spawn(db.clone())).collect();
        run(db);
        for helper in helpers {
            // salsa cancels by unwinding, and the caller must see that very payload.
            helper.join().unwrap_or_else(|payload| std::panic::resume_unwind(payload));
        }
    });
}
