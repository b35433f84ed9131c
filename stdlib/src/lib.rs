//! The standard library of the allot language.
