//! Lists of seeds and of saved hashes, with an archive that they may unlock.
#![no_main]

const ARCHIVE: &[u8] = include_bytes!("../../tests/cli/fair/archives/stake-graphql-rows.json");

libfuzzer_sys::fuzz_target!(|seeds: &[u8]| hakem_fuzz::audit(ARCHIVE, seeds));
