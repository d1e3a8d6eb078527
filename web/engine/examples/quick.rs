//! The part `quick` of the table of calls, as a WebAssembly module.

kiebitz_engine::export!(quick);
