//! Tests that run the real program.

mod frame;
mod harness;
