//! The allot language: syntax, types and evaluation. Internal to allot.
