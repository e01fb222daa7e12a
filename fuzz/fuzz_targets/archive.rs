//! Bet archives, with the seeds of the sample ones.
#![no_main]

const SEEDS: &[u8] = include_bytes!("../../tests/cli/fair/archives/seeds.txt");

libfuzzer_sys::fuzz_target!(|archive: &[u8]| hakem_fuzz::audit(archive, SEEDS));
