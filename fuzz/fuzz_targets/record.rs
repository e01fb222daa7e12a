//! Okey game records, lists of decks, and typed cards.
#![no_main]

use hakem_okey::{Deck, Game, Record, Rules, parse_cards};

fn replay(text: &str) -> Option<Game> {
    static RULES: std::sync::LazyLock<Rules> = std::sync::LazyLock::new(Rules::official);
    text.parse::<Record>().ok()?.replay(RULES.clone()).ok()
}

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let text = hakem_text::tidy(&hakem_text::decode(file));
    _ = (parse_cards(&text), Deck::parse_list(&text));
    if let Some(game) = replay(&text) {
        assert_eq!(replay(&game.to_string()), Some(game));
    }
});
