use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use shakmaty::{CastlingMode, Chess, Position};

use crate::game::{fen, san};
use crate::reason::{Difficulty, Motif, Reason};

use crate::tests::support::*;

/// The reason for `played`, whose score falls as `scores` say, with these lines in coordinates.
fn reason(fen: &str, played: &str, scores: [&str; 2], better: &str, reply: &str) -> Option<Reason> {
    let [before, after] = scores;
    let commands = format!("[%hakem {before} other] [%better {better}] [%reply {reply}]");
    let text = format!("[FEN \"{fen} 0 1\"] {played} {{[%eval {after}] {commands}}} *");
    review(&text).moves.remove(0).judgement.unwrap().reason
}

/// What Black's move allows, when it loses a level game.
fn allowed(board: &str, played: &str, reply: &str) -> Reason {
    reason(&format!("{board} b - -"), played, ["0", "6"], "", reply).unwrap()
}

#[test]
fn each_tactic_is_named_in_chess_words() {
    use Motif::*;
    for (board, played, reply, motif, text) in [
        (
            "r3k3/7p/8/3N4/8/8/7P/4K3",
            "h6",
            "d5c7 e8d7 c7a8 d7c8",
            Fork,
            "Nc7+, forking the king and the rook on a8, which wins a rook",
        ),
        (
            "4k3/7p/8/1n6/8/8/7P/3RK3",
            "Nd4",
            "d1d4 h7h6",
            HangingPiece,
            "Rxd4, taking the undefended knight",
        ),
        (
            "q7/7p/8/3k4/8/8/4B2P/4K3",
            "h6",
            "e2f3 d5e5 f3a8 h6h5",
            Skewer,
            "Bf3+, skewering the king and the queen, which wins a queen",
        ),
        (
            "4k3/5p1p/8/4q3/8/8/5K1P/R7",
            "h6",
            "a1e1 e5e1 f2e1 h6h5",
            Pin,
            "Re1, pinning the queen to the king, which wins a queen for a rook",
        ),
        (
            "3q2k1/p4pp1/8/8/8/3B4/5PPP/3R2K1",
            "a6",
            "d3h7 g8h7 d1d8 a6a5",
            DiscoveredAttack,
            "Bh7+, a discovered attack on the queen, which wins a queen for a bishop",
        ),
        (
            "6k1/5ppp/8/8/8/1P6/b1P2PPP/2K5",
            "h6",
            "c1b2 h6h5 b2a2 h5h4",
            TrappedPiece,
            "Kb2, trapping the bishop on a2, which wins a bishop",
        ),
    ] {
        let found = allowed(board, played, reply);
        assert_eq!((found.motifs, found.text), (vec![motif], Some(format!("allows {text}"))));
    }
}

#[test]
fn the_refutation_ends_where_its_point_is_made() {
    let found = allowed("r3k3/7p/8/3N4/8/8/7P/4K3", "h6", "d5c7 e8d7 c7a8 d7c8 h2h3 c8b7");
    assert_eq!(found.refutation, ["Nc7+", "Kd7", "Nxa8"]);
    assert!(found.refutation_steps[2].fen.starts_with("N7/3k4/"));
}

#[test]
fn a_mate_is_allowed_missed_or_not_to_be_stopped() {
    let fen = "6k1/p4ppp/8/8/8/8/5PPP/3R2K1 b - -";
    let found = reason(fen, "a6", ["4", "#1"], "h7h6", "d1d8").unwrap();
    assert_eq!(found.motifs, [Motif::Mate, Motif::BackRankMate]);
    assert_eq!(found.text.unwrap(), "does not meet the threat of Rd8#, a back-rank mate");

    let hopeless = reason(fen, "a6", ["#9", "#1"], "h7h6", "d1d8").unwrap();
    assert!(hopeless.unavoidable && hopeless.text.unwrap().starts_with("cannot stop Rd8#"));

    let missed = reason(&fen.replace(" b ", " w "), "h3", ["#1", "4"], "d1d8", "h7h6").unwrap();
    assert_eq!(
        (missed.motifs, missed.text.unwrap()),
        (vec![], "misses Rd8#, a back-rank mate".into())
    );
}

#[test]
fn without_a_tactic_the_material_is_named() {
    let found = allowed("4k3/7p/4p3/r7/8/2N5/7P/4K3", "Rd5", "c3d5 e6d5 h2h3");
    assert_eq!(found.text.unwrap(), "allows Nxd5, winning a rook for a knight");
    assert_eq!(found.motifs, []);
}

#[test]
fn nothing_is_said_that_the_lines_do_not_show() {
    let text = |fen, played, scores, better: &str, reply| {
        reason(fen, played, scores, better, reply).unwrap().text
    };
    let fork = "r3k3/7p/8/3N4/8/8/7P/4K3 b - -";
    let line = "d5c7 e8d7 c7a8 d7c8";
    // The line is quiet; the fork comes after the better move too; the trade is even.
    assert_eq!(text(fork, "h6", ["0", "6"], "", "h2h3 h6h5 h3h4"), None);
    assert_eq!(text(fork, "h6", ["4", "6"], &format!("h7h5 {line}"), line), None);
    assert_eq!(text("4k3/7p/8/1n6/3N4/8/7P/3RK3 b - -", "Nxd4", ["0", "2"], "", "d1d4 h7h6"), None);
    // A knight that costs half a pawn was given for something.
    assert_eq!(text("4k3/7p/8/1n6/8/8/7P/3RK3 b - -", "Nd4", ["0", "0.5"], "", "d1d4 h7h6"), None);
    assert_eq!(reason(fork, "h6", ["0", "0"], "", line), None);
}

#[test]
fn an_even_trade_is_neither_material_nor_a_tactic() {
    // The line stops at Rxd8. That rook is backed up, which wins only against one defender.
    let outnumbered = allowed("1r1r4/5ppk/7p/8/8/8/3R1PPP/3R2K1", "h5", "d2d8");
    assert_eq!(
        outnumbered.text.as_deref(),
        Some("does not meet the threat of Rxd8, winning a rook")
    );
    let even = allowed("1r1rr3/5ppk/7p/8/8/8/3R1PPP/3R2K1", "h5", "d2d8");
    assert_eq!(even.text, None);
    // Each side takes the other's queen.
    let queens = "2r3k1/p4ppp/8/1q6/P7/8/2Q2PPP/R5K1 b - -";
    let traded = reason(queens, "Rxc2", ["0", "1"], "", "a4b5 h7h6 g2g3 h6h5 a1a7 g7g6");
    assert_eq!(traded.unwrap().text.unwrap(), "allows axb5 h6 g3 h5 Rxa7, winning a pawn");
    // The bishop behind the king is defended.
    let line = "d3f5 d7d6 f5c8 h8c8 a1b1";
    assert_eq!(allowed("2b4r/p1bk1ppp/8/8/3P4/3B4/P4PPP/R2K3R", "Bb6", line).text, None);
}

#[test]
fn without_an_engine_the_game_itself_is_the_refutation() {
    let review = review(&evaluated("e4 e5 Qh5 Nc6 Qxe5+ Nxe5", &["0.3", "0.3", "0", "0", "-7.5"]));
    let found = review.moves[4].judgement.clone().unwrap().reason.unwrap();
    assert_eq!(found.text.unwrap(), "allows Nxe5, taking the undefended queen");
}

/// Each with its true words, or a dash. In all of them, a shape on the board or a fall of the score
/// can pass for the reason.
pub(super) fn of_club_games() -> Vec<(Reason, &'static str)> {
    let read = |row: &'static str| {
        let [fen, played, before, after, better, reply, words] =
            row.split('\t').collect::<Vec<_>>().try_into().unwrap();
        (reason(fen, played, [before, after], better, reply).unwrap(), words)
    };
    include_str!("reasons.tsv").lines().skip(1).map(read).collect()
}

#[test]
fn errors_from_club_games_get_true_words_or_none() {
    for (reason, words) in of_club_games() {
        assert_eq!(reason.text.as_deref().unwrap_or("-"), words);
    }
}

#[test]
fn a_trade_is_blamed_where_it_leaves_only_pawns_or_suits_the_side_ahead() {
    let text = |fen, played, better, reply| {
        reason(fen, played, ["0", "3"], better, reply).unwrap().text.unwrap()
    };
    let pawns = text(
        "4k3/r4ppp/8/8/4K3/8/5PPP/3R4 b - -",
        "Rd7",
        "e8e7 e4e3 g7g6 d1d4",
        "d1d7 e8d7 e4d5 g7g6",
    );
    assert_eq!(pawns, "allows Rxd7 Kxd7, trading into a pawn ending");
    let ahead = text(
        "4k3/r4ppp/8/8/4K3/8/5PPP/3R2N1 b - -",
        "Rd7",
        "e8e7 e4e3 g7g6 d1d4",
        "d1d7 e8d7 g1f3 g7g6",
    );
    assert_eq!(ahead, "allows Rxd7 Kxd7, trading rooks while ahead in material");
}

#[test]
fn a_free_piece_is_easier_to_find_than_a_sacrifice() {
    let free = allowed("4k3/7p/8/1n6/8/8/7P/3RK3", "Nd4", "d1d4 h7h6");
    let sacrifice = allowed("3q2k1/p4pp1/8/8/8/3B4/5PPP/3R2K1", "a6", "d3h7 g8h7 d1d8 a6a5");
    assert!(free.difficulty < sacrifice.difficulty);
    assert!(free.allows.unwrap().difficulty < Some(Difficulty::Hard));
}

/// Plays a move for each choice, a capture where the choice is even, and gives them in coordinates.
fn play(position: &mut Chess, choices: &[usize]) -> Vec<String> {
    let next = |&choice: &usize| {
        let captures = position.capture_moves();
        let moves =
            if choice % 2 == 0 && !captures.is_empty() { captures } else { position.legal_moves() };
        let played = *moves.get((choice / 2).checked_rem(moves.len())?)?;
        position.play_unchecked(played);
        Some(played.to_uci(CastlingMode::Standard).to_string())
    };
    choices.iter().map_while(next).collect()
}

/// White's lead in pawns, counted on a FEN.
fn lead(fen: &str) -> i32 {
    let worth =
        |man: char| "pnbrq".find(man.to_ascii_lowercase()).map_or(0, |at| [1, 3, 3, 5, 9][at]);
    let men = fen.chars().take_while(|&sign| sign != ' ');
    men.map(|man| if man.is_uppercase() { worth(man) } else { -worth(man) }).sum()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 400, ..Default::default() })]

    #[test]
    fn whatever_the_lines_a_named_tactic_wins_material_in_its_refutation(
        opening in vec(0..999_usize, 0..60),
        played in vec(0..999_usize, 1..12),
        better in vec(0..999_usize, 0..11),
    ) {
        let mut start = Chess::default();
        play(&mut start, &opening);
        prop_assume!(!start.is_game_over());
        let [played, better] = [played, better].map(|choices| play(&mut start.clone(), &choices));
        let error = played[0].parse::<shakmaty::uci::UciMove>().unwrap().to_move(&start).unwrap();
        let sign = start.turn().fold_wb(1, -1);
        let board = fen(&start).split(' ').take(4).collect::<Vec<_>>().join(" ");
        let fallen = (-6 * sign).to_string();
        let found = reason(&board, &san(&start, error), ["0", &fallen], &better.join(" "), &played[1..].join(" "));
        if let Some(found) = found.filter(|found| !found.motifs.is_empty()) {
            prop_assert!(sign * (lead(&found.refutation_steps.last().unwrap().fen) - lead(&board)) < 0);
        }
    }
}
