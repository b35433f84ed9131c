//! Times programs and calls, and shows a ratio against its goal.

use std::fmt;
use std::io::Read;
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::Result;

#[derive(Clone, Copy)]
pub enum Amount {
    Seconds(f64),
    Bytes(f64),
}

pub enum Goal {
    /// The other takes at least so many times what allot does.
    Ahead(f64),
    /// allot takes at most so many times what the other does.
    Within(f64),
}

pub struct Figure {
    pub work: &'static str,
    pub ours: Amount,
    pub other: (&'static str, Amount),
    pub goal: Goal,
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Figure { work, ours, other: (name, other), goal } = self;
        let [ours_raw, other_raw] =
            [ours, other].map(|(Amount::Seconds(it) | Amount::Bytes(it))| *it);
        write!(f, "| {work} | {ours} | {name}: {other} | ")?;
        let is_met = match *goal {
            Goal::Ahead(times) => {
                write!(f, "1/{:.1} | 1/{times}", other_raw / ours_raw)?;
                other_raw >= ours_raw * times
            }
            Goal::Within(times) => {
                write!(f, "{:.2} | {times}", ours_raw / other_raw)?;
                ours_raw <= other_raw * times
            }
        };
        f.write_str(if is_met { " |" } else { ", missed |" })
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Amount::Bytes(bytes) => write!(f, "{:.0} MiB", bytes / f64::from(1 << 20)),
            Amount::Seconds(time @ 1.0..) => write!(f, "{time:.2} s"),
            Amount::Seconds(time @ 1e-3..) => write!(f, "{:.1} ms", time * 1e3),
            Amount::Seconds(time) => write!(f, "{:.2} µs", time * 1e6),
        }
    }
}

/// One run of a program.
pub struct Run {
    pub seconds: f64,
    pub peak_bytes: f64,
    pub stdout: Vec<u8>,
}

/// Status 1 is an answer, for allot and conftest alike.
pub fn run(command: &mut Command) -> Result<Run> {
    let start = Instant::now();
    let program = command.get_program().to_string_lossy().into_owned();
    let mut child = command
        .stdout(Stdio::piped())
        .spawn()
        .map_err(|it| format!("cannot run {program}: {it}"))?;
    let mut stdout = Vec::new();
    child.stdout.take().ok_or("no pipe")?.read_to_end(&mut stdout)?;

    let mut status = 0;
    // SAFETY: `rusage` is plain numbers, and both pointers outlive the call. The standard library
    // has no other way to the peak memory of one child.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::wait4(child.id() as libc::pid_t, &mut status, 0, &mut usage);
        usage
    };
    if !libc::WIFEXITED(status) || libc::WEXITSTATUS(status) > 1 {
        return Err(format!("{command:?} failed").into());
    }
    let unit = if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };
    Ok(Run {
        seconds: start.elapsed().as_secs_f64(),
        peak_bytes: usage.ru_maxrss as f64 * unit,
        stdout,
    })
}

/// The median run of each of several programs. They take turns, so that noise meets them alike.
pub fn medians<const N: usize>(
    rounds: usize,
    programs: [&dyn Fn() -> Result<Run>; N],
) -> Result<[Run; N]> {
    let mut runs = [(); N].map(|()| Vec::new());
    for _ in 0..rounds {
        for (program, runs) in programs.iter().zip(&mut runs) {
            runs.push(program()?);
        }
    }
    Ok(runs.map(|mut runs| {
        runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        runs.swap_remove(rounds / 2)
    }))
}

pub fn median(mut seconds: Vec<f64>) -> Amount {
    seconds.sort_by(f64::total_cmp);
    Amount::Seconds(seconds[seconds.len() / 2])
}

/// The time of one call, as the median of batches.
pub fn per_call<T>(batch: usize, mut call: impl FnMut() -> T) -> Amount {
    let mut time_batch = || {
        let start = Instant::now();
        (0..batch).for_each(|_| drop(std::hint::black_box(call())));
        start.elapsed().as_secs_f64() / batch as f64
    };
    median((0..21).map(|_| time_batch()).collect())
}
