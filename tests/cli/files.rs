//! What the readers of small text files have in common.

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

#[test]
fn a_number_with_a_comma_is_named_with_its_line() {
    let hakem = Hakem::new();
    hakem
        .file("game.txt", "draw b1")
        .file("own.toml", "set = [20,30] # a = 1,5\ngood = 2,5 # mine");
    for line in ["okey rules --rules", "okey review game.txt --thresholds", "chess thresholds"] {
        let args: Vec<&str> = line.split(' ').chain(["own.toml"]).collect();
        hakem.refuses(&args, "Line 2 has `2,5`. Write numbers without a comma");
    }
}
