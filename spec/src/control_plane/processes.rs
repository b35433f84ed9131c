//! The control plane's processes and files, which must not outlive the program that started them.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result, bail};

/// Global, since a signal runs no destructors.
static RUNNING: Mutex<Vec<Group>> = Mutex::new(Vec::new());

struct Group {
    home: tempfile::TempDir,
    children: Vec<(&'static str, Child)>,
}

impl Drop for Group {
    fn drop(&mut self) {
        for (_, child) in self.children.iter_mut().rev() {
            // Either fails only if the process has ended already.
            _ = child.kill();
            _ = child.wait();
        }
    }
}

fn running() -> MutexGuard<'static, Vec<Group>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Makes Ctrl-C, `SIGTERM` and `SIGHUP` stop every control plane and then exit with status 130.
///
/// A program calls this once, before it starts the first.
pub fn stop_on_signal() -> Result<()> {
    let stop = || {
        // The lock is kept until the exit, so that no other thread starts anything more.
        let mut groups = running();
        groups.clear();
        std::process::exit(130);
    };
    ctrlc::set_handler(stop).context("cannot handle signals")
}

/// Owns one entry of [`RUNNING`].
pub(super) struct Processes {
    home: PathBuf,
}

impl Processes {
    pub(super) fn new() -> Result<Self> {
        let mut groups = running();
        let mut folder = tempfile::Builder::new();
        #[cfg(unix)]
        folder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let home = folder.prefix("allot-control-plane-").tempdir()?;
        let processes = Self { home: home.path().to_owned() };
        groups.push(Group { home, children: Vec::new() });
        Ok(processes)
    }

    /// The working directory of each process, which also holds its log.
    pub(super) fn home(&self) -> &Path {
        &self.home
    }

    pub(super) fn spawn(&self, name: &'static str, flags: &[&str]) -> Result<()> {
        let log = File::create(self.log(name))?;
        let mut command = Command::new(find_program(name)?);
        command.args(flags).current_dir(&self.home);
        command.stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log);
        // A short-lived server does better to spend memory than to collect it.
        command.env("GOGC", "300");
        self.with_group(|group| {
            let child = command.spawn().with_context(|| format!("cannot start {name}"))?;
            group.children.push((name, child));
            Ok(())
        })
    }

    pub(super) fn check_running(&self) -> Result<()> {
        self.with_group(|group| {
            for (name, child) in &mut group.children {
                if let Some(status) = child.try_wait()? {
                    let log = fs::read_to_string(self.log(name)).unwrap_or_default();
                    let lines: Vec<&str> = log.lines().collect();
                    let last = lines[lines.len().saturating_sub(5)..].join("\n");
                    bail!("{name} ended ({status}). Its last words:\n{last}");
                }
            }
            Ok(())
        })
    }

    fn with_group(&self, act: impl FnOnce(&mut Group) -> Result<()>) -> Result<()> {
        let mut groups = running();
        let group = groups.iter_mut().find(|group| group.home.path() == self.home);
        act(group.context("the control plane has stopped")?)
    }

    fn log(&self, name: &str) -> PathBuf {
        self.home.join(format!("{name}.log"))
    }
}

impl Drop for Processes {
    fn drop(&mut self) {
        running().retain(|group| group.home.path() != self.home);
    }
}

pub(super) fn find_program(name: &str) -> Result<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let folders = std::env::var_os("K8S_BIN").map(PathBuf::from).into_iter();
    let found = folders
        .chain(std::env::split_paths(&path))
        .map(|folder| folder.join(name))
        .find(|program| program.is_file())
        .with_context(|| {
            format!(
                "{name} is neither in $K8S_BIN nor on PATH; docs/exactness.md says how to get it"
            )
        })?;
    Ok(std::path::absolute(found)?)
}
