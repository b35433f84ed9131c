//! A small admission tool. It reads one AdmissionReview a line, counts what it allows against the
//! policy's quotas, and writes one answer a line.
//!
//! ```sh
//! cargo run -p allot-engine --example admit capi/examples/policy.allot < capi/examples/reviews.jsonl
//! ```

#![expect(clippy::disallowed_methods, reason = "this is a host, and a host does the I/O")]

use std::error::Error;
use std::io::Write;
use std::process::ExitCode;

use allot_engine::{Ledger, Policy, Request};

fn admit(path: &str) -> Result<(), Box<dyn Error>> {
    let ledger = Ledger::new(&Policy::compile(&std::fs::read_to_string(path)?)?);
    let mut output = std::io::stdout().lock();
    for line in std::io::stdin().lines() {
        let request = Request::from_review(line?)?;
        output.write_all(&ledger.admit(&request).to_review())?;
        writeln!(output)?;
    }
    Ok(())
}

fn main() -> ExitCode {
    let path = std::env::args().nth(1).ok_or("usage: admit POLICY < REVIEWS".into());
    match path.and_then(|path| admit(&path)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::from(2)
        }
    }
}
