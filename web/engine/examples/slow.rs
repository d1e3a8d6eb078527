//! The part `slow` of the table of calls, as a WebAssembly module.

kiebitz_engine::export!(slow);
