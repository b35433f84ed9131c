//! The allot engine as a C library.
