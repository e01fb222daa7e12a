// Generated from the Rust types by src/server/typescript.rs. Do not edit.
