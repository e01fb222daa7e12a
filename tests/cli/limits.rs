//! Each kind of file has a limit of its own.

use crate::support::Hakem;

#[test]
fn a_file_over_the_limit_of_its_kind_is_refused_by_naming_it() {
    let hakem = Hakem::new();
    let comment = |bytes: usize| "#".repeat(bytes);
    hakem.file("game.txt", "draw b1").file("full.toml", comment(128 << 10));
    hakem.file("over.toml", comment((128 << 10) + 1)).file("over.txt", comment((1 << 20) + 1));
    hakem.file("list.txt", comment((16 << 20) + 1));
    for (line, limit) in [
        ("okey rules --rules over.toml", "128 KB"),
        ("okey review game.txt --thresholds over.toml", "128 KB"),
        ("chess thresholds over.toml", "128 KB"),
        ("okey review over.txt", "1 MB"),
        ("okey selfplay --decks list.txt", "16 MB"),
        ("fair audit day.json --seeds list.txt", "16 MB"),
    ] {
        hakem.refuses(&line.split(' ').collect::<Vec<_>>(), &format!("over {limit}"));
    }
    hakem.json(&["chess", "thresholds", "full.toml"]);
}
