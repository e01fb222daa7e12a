use std::ops::ControlFlow::{self, Continue};

use crate::{Analysis, CsvWriter, Model, Review, annotated_pgn};
use pgn_reader::{Nag, RawTag, Reader, SanPlus, Skip, Visitor};

use crate::tests::support::*;

const GAME: &str = r#"[White "=cmd|' /C calc'!A0"] [Black "a \"b\" \\ ]"]
[Annotator "me} 1. d4 {[%eval 9]"]
1. e4 {[%eval 0.2] [%clk 0:03:00]} f6 {[%eval 3.0] [%clk 1:02:03.4] Blunder. e5 was best.}
2. d4 {[%eval 3.0]} g5 {[%eval #1] Nc6 was best.} 3. Qh5# 1-0"#;

fn export(text: &str) -> String {
    let analysis = analyse(text);
    annotated_pgn(&analysis, &Review::new(&analysis))
}

/// Writes down what `pgn-reader`, the parser behind Lichess's opening explorer, finds.
struct Transcript;

impl Visitor for Transcript {
    type Tags = Vec<String>;
    type Movetext = Vec<String>;
    type Output = Vec<String>;

    fn begin_tags(&mut self) -> ControlFlow<Self::Output, Self::Tags> {
        Continue(Vec::new())
    }

    fn tag(
        &mut self,
        seen: &mut Self::Tags,
        name: &[u8],
        value: RawTag,
    ) -> ControlFlow<Self::Output> {
        seen.extend((name == b"Black").then(|| value.decode_utf8_lossy().into_owned()));
        Continue(())
    }

    fn begin_movetext(&mut self, seen: Self::Tags) -> ControlFlow<Self::Output, Self::Movetext> {
        Continue(seen)
    }

    fn san(&mut self, seen: &mut Self::Movetext, san: SanPlus) -> ControlFlow<Self::Output> {
        seen.push(san.to_string());
        Continue(())
    }

    fn nag(&mut self, seen: &mut Self::Movetext, nag: Nag) -> ControlFlow<Self::Output> {
        seen.push(nag.to_string());
        Continue(())
    }

    fn begin_variation(&mut self, seen: &mut Self::Movetext) -> ControlFlow<Self::Output, Skip> {
        seen.push("or".to_owned());
        Continue(Skip(false))
    }

    fn end_game(&mut self, seen: Self::Movetext) -> Self::Output {
        seen
    }
}

#[test]
fn another_parser_reads_the_annotated_pgn_with_its_text_as_text() {
    let seen = Reader::new(export(GAME).as_bytes()).read_game(&mut Transcript).unwrap().unwrap();
    assert_eq!(seen[0], r#"a "b" \ ]"#);
    assert_eq!(seen[1..].join(" "), "e4 f6 $4 or e5 d4 g5 $4 or Nc6 Qh5#");
}

#[test]
fn an_exported_game_is_reviewed_as_the_original_was() {
    let start = "[Variant \"Chess960\"] [FEN \"4k3/8/8/8/8/8/8/RK6 b A - 0 40\"]";
    let from_position = format!("{start} {{[%eval 5]}} Kf7 {{[%eval 5]}} O-O-O {{[%eval #9]}}");
    for text in [GAME, &from_position] {
        let (original, again) = (review(text), review(&export(text)));
        assert_eq!((again.moves, again.models), (original.moves, original.models));
        assert_eq!(again.info.black, original.info.black);
    }
}

#[test]
fn an_engines_review_reads_back_with_its_labels_figures_and_reasons() {
    let analysis = searched_twice();
    let original = Review::new(&analysis);
    let text = annotated_pgn(&analysis, &original);
    assert!(text.lines().all(|line| line.len() < 80 || line.starts_with('[')));

    let again = review(&text);
    for (one, other) in original.moves.iter().zip(&again.moves) {
        let [one, other] = [one, other].map(|each| each.judgement.as_ref().unwrap());
        assert_eq!(
            (one.before, &one.verdicts, &one.reason),
            (other.before, &other.verdicts, &other.reason)
        );
    }
    for (model, figures) in original.models.iter() {
        assert_eq!(
            (&figures.white, &figures.black),
            (&again.models[model].white, &again.models[model].black)
        );
    }
    assert_eq!(again.lessons, original.lessons);
}

const ANNOTATED: &str = r#"{A club game.} 1. e4! {[%eval 0.2] Best by test [%cal Ge2e4]} f6 $146
{[%eval 3.0]} {Mistake. e5 was best.} (1... c5!? {sharp} 2. Nf3 (2. c3 d5) d6 ±) (1... e5 2. -- d5)
2. d4 {[%eval 3.0]} (he thought for an hour) g5?? {[%eval #1] Nc6 was best.} ; a }pity
(2... Qh4) 3. Qh5# 1-0"#;

fn movetext(export: &str) -> String {
    export.split_once("\n\n").unwrap().1.trim_end().replace('\n', " ")
}

#[test]
fn an_export_keeps_the_originals_comments_glyphs_and_variations() {
    let stored = Analysis::restore(&analyse(ANNOTATED).store().text).unwrap();
    let text = annotated_pgn(&stored, &Review::new(&stored));
    for kept in [
        "{ A club game. } 1. e4 $1",
        "{ Best by test [%cal Ge2e4] }",
        "f6 $4 $146",
        "{ Mistake. e5 was best. }",
        "( 1... c5 $5 { sharp } 2. Nf3 ( 2. c3 d5 ) 2... d6 $16 ) ( 1... e5 2. -- d5 )",
        "{ he thought for an hour }",
        "g5 $4 {",
        "{ a )pity }",
        "{ 2. Qh4 }",
    ] {
        assert!(movetext(&text).contains(kept), "{kept} is not in {text}");
    }
    let seen = Reader::new(text.as_bytes()).read_game(&mut Transcript).unwrap().unwrap();
    assert_eq!(
        seen[1..].join(" "),
        "e4 $1 f6 $4 $146 or e5 or c5 $5 Nf3 or c3 d5 d6 $16 or e5 -- d5 d4 g5 $4 or Nc6 Qh5#"
    );
}

#[test]
fn an_export_of_an_export_doubles_nothing() {
    let searched = searched_twice();
    for once in [export(ANNOTATED), export(GAME), annotated_pgn(&searched, &Review::new(&searched))]
    {
        // The stamp and the range of the accuracy say where the scores came from.
        let moves = |text: &str| movetext(text).split_once('}').unwrap().1.to_owned();
        assert_eq!(moves(&export(&once)), moves(&once));
        // Some programs join a move's comments when they save a game.
        let joined = export(&once.replace("} {", "").replace("}\n{", ""));
        for own in ["Reviewed by", "Blunder", "%hakem", "("] {
            assert_eq!(
                movetext(&joined).matches(own).count(),
                movetext(&once).matches(own).count()
            );
        }
    }
}

#[test]
fn a_variation_in_other_letters_is_exported_in_english() {
    let text = export("1. Sf3 {[%eval 0]} (1. Sc3 Sf6) Sc6 2. Tg1 *");
    assert!(movetext(&text).contains("( 1. Nc3 Nf6 )"), "{text}");
}

#[test]
fn a_players_own_words_are_neither_a_verdict_nor_a_glyph() {
    let text = movetext(&export("1. e4 {[%eval 0] Mistake? I meant it} e5 Black resigns! *"));
    assert!(text.contains("Mistake? I meant it") && !text.contains("$1"), "{text}");
}

#[test]
fn endless_commentary_is_cut_with_a_word() {
    let text = export(&format!("1. e4 {{[%eval 0]}} {} e5 *", "{ a } ".repeat(200_000)));
    assert!(text.len() < 1 << 20 && movetext(&text).contains("too long to keep"));
}

/// The first release's JSON is today's without `pgn`.
#[test]
fn json_without_its_pgn_reads_back_with_all_but_the_engines_own_chances() {
    for original in [Review::new(&searched_twice()), review(GAME)] {
        let json =
            format!(r#"{{"games":[{}],"skipped":[]}}"#, serde_json::to_string(&original).unwrap());
        let again = review(&json);
        for model in [Model::Chesscom, Model::Cp50] {
            assert_eq!(again.models[model].white, original.models[model].white);
            assert_eq!(again.models[model].black, original.models[model].black);
        }
        assert_eq!(again.info.black, original.info.black);
        let advice = movetext(&export(&json)).matches("was best").count();
        let judged = again.moves.iter().filter_map(|one| one.judgement.as_ref());
        assert!(advice <= judged.filter(|one| one.verdicts.lichess.label.is_error()).count());
    }
}

#[test]
fn the_tags_are_in_the_standards_export_format() {
    let tags = r#"[White "Ali"] [Date "2024-5-7"] [WhiteElo "1500"] [ECO "C20"] [Round ""]"#;
    let text = export(&format!("{tags} 1. e4 {{[%eval 0]}} e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7#"));
    let tags: Vec<&str> = text.lines().take_while(|line| !line.is_empty()).collect();
    let expected = r#"[Event "?"] [Site "?"] [Date "2024.05.07"] [Round "?"] [White "Ali"] [Black "?"] [Result "1-0"] [Annotator "an unknown source"] [ECO "C20"] [WhiteElo "1500"]"#;
    assert_eq!(tags.join(" "), expected);
    assert!(text.replace('\n', " ").contains("2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0"), "{text}");
}

#[test]
fn no_cell_of_a_table_is_a_formula() {
    for (of_moves, rows) in [(false, 2 * 5), (true, 5 * 5)] {
        let mut bytes = Vec::new();
        let open = if of_moves { CsvWriter::of_moves } else { CsvWriter::of_games };
        open(&mut bytes).unwrap().write(&review(GAME)).unwrap();
        let table: Vec<_> = csv::Reader::from_reader(&bytes[..]).records().flatten().collect();
        assert_eq!(table.len(), rows);
        assert_eq!((&table[0][3], &table[0][4]), ("'=cmd|' /C calc'!A0", r#"a "b" \ ]"#));
        assert!(table.iter().flatten().all(|cell| !cell.starts_with(['=', '+', '@'])));
    }
}

#[test]
fn no_formula_follows_a_semicolon() {
    let mut bytes = Vec::new();
    let game = review(&GAME.replace("=cmd", "Ali;=cmd"));
    CsvWriter::of_games(&mut bytes).unwrap().write(&game).unwrap();
    let table = String::from_utf8(bytes).unwrap();
    assert!(table.contains("Ali;'=cmd") && !table.contains(";="), "{table}");
}
