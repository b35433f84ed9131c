//! Following files as they change.
//!
//! They are read again every so often and compared, since no event of the file system reliably
//! tells of an editor's rename, a mounted ConfigMap's swap of a link, and a network volume alike.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use arc_swap::ArcSwap;

use super::metrics::Metrics;
use crate::error::Error;

const PERIOD: Duration = Duration::from_millis(500);
/// A change is taken only if it still reads the same after this, so that neither half a file nor
/// half of a swap comes into force.
const SETTLING: Duration = Duration::from_millis(100);

/// Some files, and what is made of them.
pub trait Source: Send + 'static {
    /// What the logs and the metrics call it.
    const NAME: &'static str;
    type Contents: PartialEq + Send;
    type Loaded: Send + Sync;

    fn read(&self) -> Result<Self::Contents, String>;

    /// It may find that more files are needed, and add those to `contents`.
    fn load(&mut self, contents: &mut Self::Contents) -> Result<Self::Loaded, String>;
}

pub struct Reloader<S: Source> {
    source: S,
    /// What was last tried, whether it loaded or not.
    seen: Result<S::Contents, String>,
    in_force: Arc<ArcSwap<S::Loaded>>,
    metrics: Arc<Metrics>,
}

impl<S: Source> Reloader<S> {
    /// Loads the source, which must be good this once, and keeps the result up to date.
    pub fn start(mut source: S, metrics: &Arc<Metrics>) -> Result<Arc<ArcSwap<S::Loaded>>, Error> {
        let mut contents = source.read().map_err(Error::new)?;
        let loaded = source.load(&mut contents).map_err(|causes| {
            let mut error = Error::new(format!("cannot load the {}", S::NAME));
            error.findings[0].notes.extend(causes.lines().map(String::from));
            error
        })?;
        let in_force = Arc::new(ArcSwap::from_pointee(loaded));
        metrics.count_load(S::NAME, true);
        let mut reloader = Reloader {
            source,
            seen: Ok(contents),
            in_force: in_force.clone(),
            metrics: metrics.clone(),
        };
        thread::spawn(move || {
            loop {
                thread::sleep(PERIOD);
                reloader.look();
            }
        });
        Ok(in_force)
    }

    fn look(&mut self) {
        let now = self.source.read();
        if now == self.seen {
            return;
        }
        thread::sleep(SETTLING);
        if now != self.source.read() {
            return;
        }
        self.seen = now;
        let loaded =
            self.seen.as_mut().map_err(|it| it.clone()).and_then(|it| self.source.load(it));
        let stored = loaded.map(|it| self.in_force.store(Arc::new(it)));
        self.metrics.count_load(S::NAME, stored.is_ok());
        match stored {
            Ok(()) => tracing::info!(source = S::NAME, "reloaded"),
            Err(error) => tracing::error!(
                source = S::NAME,
                error,
                "cannot reload: the last good one stays in force"
            ),
        }
    }
}
