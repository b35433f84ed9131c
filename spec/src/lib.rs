//! allot's golden suite, and the recorder that asks a real control plane.
