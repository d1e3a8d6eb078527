//! The part `files` of the table of calls, as a WebAssembly module.

kiebitz_engine::export!(files);
