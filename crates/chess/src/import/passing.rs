//! Finds the end of a game that nobody asked for, without reading its moves.
//!
//! The games after it must get the numbers that they always have. So only text that is surely one
//! game is passed over, and anything else is left to the reader.

use memchr::memchr3;

use super::tag::tag;

/// The length of `moves` up to the next game's tags, if nothing in them could end the game earlier:
/// no result but at the end, and no move that is numbered 1 again.
pub(super) fn length_of_one_game(moves: &str) -> Option<usize> {
    let bytes = moves.as_bytes();
    let mut at = 0;
    loop {
        at += bytes[at..].iter().position(|&byte| !IS_HARMLESS[usize::from(byte)])?;
        match &bytes[at..] {
            [b'.', b'.', ..] => {}
            [b'.', ..] if !may_be_first_number(&bytes[..at]) => {}
            [b'-', b'O', ..] if bytes[..at].ends_with(b"O") => {}
            [b'{', comment @ ..] => {
                // A comma may show how the file writes its scores, which bears on later games.
                at += 1 + memchr3(b'}', b'{', b',', comment).filter(|&end| comment[end] == b'}')?;
            }
            _ => break,
        }
        at += 1;
    }
    let next = moves[at..].trim_start_matches(['0', '1', '2', '/', '-', '*']).trim_start();
    tag(next)?.is_closed.then_some(moves.len() - next.len())
}

/// The bytes of moves, glyphs and variations. Every result has one that is not among them.
const IS_HARMLESS: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0_u8;
    while byte.is_ascii() {
        table[byte as usize] = byte.is_ascii_alphanumeric()
            || matches!(byte, b' ' | b'\n' | b'+' | b'#' | b'=' | b'!' | b'?' | b'$' | b'(' | b')');
        byte += 1;
    }
    table
};

/// Whether the text before a dot may end with move 0 or 1, as `e51` does for `e5 1`.
fn may_be_first_number(before: &[u8]) -> bool {
    match before {
        [.., b' ' | b'\n' | b'(', b'1'..=b'9', _] => false,
        [.., b' ' | b'\n' | b'(', b'1'..=b'9', b'0'..=b'9', _] => false,
        _ => matches!(before, [.., b'0' | b'1']),
    }
}

#[test]
fn a_game_as_the_sites_write_it_is_passed_over() {
    for moves in [
        ". e4 { [%clk 0:05:00] } 1... e5?! $6 (1... c5) 10. O-O-O\n101. e8=Q# 1/2-1/2\n\n",
        ".e4 e5 11.O-O *\n",
    ] {
        assert_eq!(length_of_one_game(&format!("{moves}[Event \"?\"]")), Some(moves.len()));
    }
}
