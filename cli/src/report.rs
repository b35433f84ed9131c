//! Findings as people and programs see them: one model, and a renderer for each format.

mod excerpt;
mod finding;
pub mod text;

pub use finding::{Finding, resolve};
