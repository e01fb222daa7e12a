//! Tables of bets, from an operator that deals as Duel does and is written apart from the crate.

use hakem_fair::audit::{Audit, AuditReader, Extract, FileFault, Filter, Hint, Keyring};
use hakem_fair::audit::{
    LuckVerdict, PaidAnswer, ProofAnswer, Summary, TableChoices, TablePreview,
};
use hakem_fair::{Column, Operator};
use hmac::{Hmac, KeyInit, Mac};
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::audit::summary;
use crate::operator::{CLIENT_SEED, Floats, SERVER_SEED, hash};

const SEED: [u8; 32] = [0x5e; 32];
const HEADINGS: &str =
    "time,game,nonce,client_seed,server_seed_hash,rows,risk,result,amount,payout";

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

fn bucket(nonce: u64) -> u32 {
    let turn = |row| {
        let mac = Hmac::<Sha256>::new_from_slice(&SEED).unwrap();
        u32::from(mac.chain_update(format!("club:{nonce}:{row}")).finalize().into_bytes()[3] % 2)
    };
    (0..8).map(turn).sum()
}

pub fn plinko_rows() -> Vec<Vec<String>> {
    let row = |nonce: u64| {
        let bucket = bucket(nonce);
        let pays = [5.61, 2.13, 1.12, 1.01, 0.51][bucket.min(8 - bucket) as usize];
        let hash = hex(&Sha256::digest(SEED));
        let money = format!("1250.5,{:.4}", 1250.5 * pays);
        let line =
            format!("2026-03-14T16:29:00Z,plinko,{nonce},club,{hash},8,low,{bucket},{money}");
        line.split(',').map(str::to_owned).collect()
    };
    (1000..1060).map(row).collect()
}

pub fn csv(rows: &[Vec<String>]) -> String {
    rows.iter().fold(HEADINGS.to_owned(), |table, row| table + "\n" + &row.join(","))
}

pub fn audit(table: &str, operator: Option<Operator>) -> Audit {
    let mut keyring = Keyring::default();
    keyring.add_seeds("seeds", &format!("{}\n{SERVER_SEED}", hex(&SEED)));
    let mut reader = AuditReader::new(keyring, operator);
    reader.read("bets.csv", table.as_bytes());
    reader.finish()
}

fn unnamed(table: &str) -> Summary {
    summary(&audit(table, None))
}

/// Even bets on Stake's dice.
fn dice_table(change: impl Fn(u64, &mut f64, &mut f64)) -> String {
    let mut table =
        "Game\tNonce\tClient Seed\tServer Seed\tRoll\tTarget\tDirection\tBet (USD)\tProfit"
            .to_owned();
    for nonce in 1..=80 {
        let mut roll = Floats::of(nonce).pick(10_001) as f64 / 100.0;
        let mut profit = if roll < 49.5 { 2.0 } else { -2.0 };
        change(nonce, &mut roll, &mut profit);
        table += &format!(
            "\nDice\t{nonce}\t{CLIENT_SEED}\t{SERVER_SEED}\t{roll}\t49.5\tUnder\t2\t{profit}"
        );
    }
    table
}

#[test]
fn a_table_finds_its_scheme_and_is_kept_as_it_is_read() {
    let table = csv(&plinko_rows());
    let totals = unnamed(&table);
    assert_eq!((totals.counts.verified, &totals.operators[..]), (60, &[Operator::Duel][..]));
    assert_eq!(
        (totals.verdict.paid.answer, totals.luck.verdict),
        (PaidAnswer::Unknown, LuckVerdict::Normal)
    );

    let mut keyring = Keyring::default();
    keyring.add_seed("seed", &hex(&SEED));
    let mut kept = AuditReader::new(keyring, None);
    kept.read_extract("bets.csv", &Extract::of(table.as_bytes(), &TableChoices::default()));
    assert_eq!(json!(summary(&kept.finish()).verdict), json!(totals.verdict));
}

#[test]
fn the_ways_of_spreadsheets_change_nothing() {
    let rows = plinko_rows();
    let clean = csv(&rows);
    let turkish = |row: &Vec<String>| {
        let mut row: Vec<String> = row.iter().map(|cell| cell.replace('.', ",")).collect();
        row[0] = "14.03.2026 16:29".into();
        row[2].insert(1, '.');
        row[8] = "1.250,50".into();
        row.join(";")
    };
    let turkish: Vec<String> = rows.iter().map(turkish).collect();
    let headings =
        "Tarih;Oyun;NONCE;İstemci Tohumu;Server Seed (hashed);Rows;Risk;Sonuç;Bahis;Ödeme";
    let reversed =
        clean.lines().map(|line| line.rsplit(',').collect::<Vec<_>>().join("\t") + "\r\n");
    let tables = [
        format!(
            "\u{feff}Bahislerim;;\n\n{headings}\n{}\n;;;\nToplam;;;;;;;;75.030,00;1\n",
            turkish.join("\n")
        ),
        reversed.collect(),
        clean.replacen('\n', "\nUTC,name,number,text,text,number,text,number,USD,USD\n", 1),
        clean
            .replace("2026-03-14T16:29:00Z", "3/14/2026 4:29 PM")
            .replace(",1250.5,", ",\"1,250.50\","),
        format!("{}\n{HEADINGS}\n", clean.replace("2026-03-14T16:29:00Z", "46095.68681")),
    ];
    let expected = unnamed(&clean);
    for table in tables {
        let totals = unnamed(&table);
        assert_eq!(json!([totals.verdict.lines()]), json!([expected.verdict.lines()]), "{table}");
        assert_eq!(json!(totals.money), json!(expected.money), "{table}");
    }
}

#[test]
fn a_forged_result_is_found_and_a_short_payout_doubted() {
    let mut rows = plinko_rows();
    rows[7][7] = ((bucket(1007) + 1) % 9).to_string();
    let short = rows.iter().position(|row| row[7] == "4" && row[2] != "1007").unwrap();
    rows[short][9] = "600".into();
    let audit = audit(&csv(&rows), None);
    let filter = Filter::default();
    let document = audit.select(&filter).unwrap().document();
    assert_eq!(document.mismatches.iter().map(|bet| bet.record).collect::<Vec<_>>(), [9]);
    assert_eq!(
        document.doubts.iter().map(|bet| bet.record as usize).collect::<Vec<_>>(),
        [short + 2]
    );

    let mut page = Vec::new();
    audit.write_report(&mut page).unwrap();
    assert!(String::from_utf8(page).unwrap().contains("club:1007:0"));
}

#[test]
fn a_wrong_site_a_shifted_count_or_an_unknown_scheme_accuses_nobody() {
    let mut shifted = plinko_rows();
    shifted.iter_mut().zip(1001..).for_each(|(row, nonce)| row[2] = nonce.to_string());
    let honest = csv(&plinko_rows());
    let cases = [
        (audit(&honest, Some(Operator::Stake)), Some(Hint::OtherSite { title: "Duel" })),
        (audit(&csv(&shifted), Some(Operator::Duel)), Some(Hint::NoncesShifted { by: -1 })),
        (audit(&honest.replace("club", "other"), None), None),
    ];
    for (audit, hint) in cases {
        let totals = summary(&audit);
        let proof = &totals.verdict.proof;
        assert_eq!((proof.answer, proof.unfit, proof.hint), (ProofAnswer::Unexplained, 60, hint));
        assert!(!totals.is_mismatch());
    }
}

#[test]
fn a_named_sites_rules_answer_all_three_questions() {
    let verdict = |table: String| summary(&audit(&table, Some(Operator::Stake))).verdict;
    let honest = verdict(dice_table(|_, _, _| ()));
    let answers = (honest.paid.answer, honest.luck.verdict, honest.proof.answer);
    assert_eq!(answers, (PaidAnswer::Yes, LuckVerdict::Normal, ProofAnswer::Yes));
    assert_eq!(honest.luck.costs[0].currency.as_ref(), "usd");

    let first_win = (1..).find(|&nonce| Floats::of(nonce).pick(10_001) < 4950).unwrap();
    let short = |nonce, _: &mut f64, profit: &mut f64| *profit -= f64::from(nonce == first_win);
    assert_eq!(verdict(dice_table(short)).paid.wrong, 1);
    // Were the column a payout and not a profit, every win would look overpaid.
    let misread = dice_table(|_, _, profit| *profit += 2.0);
    assert_eq!(verdict(misread).paid.answer, PaidAnswer::CompareTable);
}

#[test]
fn a_seed_that_is_not_its_hashs_is_called_out() {
    let table =
        format!("game,nonce,client seed,server seed,hash,roll\ndice,1,c,swapped,{},50", hash("s"));
    let proof = unnamed(&table).verdict.proof;
    assert_eq!((proof.answer, proof.uncommitted), (ProofAnswer::Unexplained, 1));
}

#[test]
fn each_question_is_answered_as_far_as_the_columns_allow() {
    let totals = unnamed("ID,Amount,Payout,Game,Currency\n1,2,0,Dice,USD\n2,2,5,Sweet Slot,USD");
    assert_eq!((totals.total.totals.net(), totals.luck.verdict), (1.0, LuckVerdict::NotJudged));
    assert_eq!(totals.verdict.proof.answer, ProofAnswer::NeedsColumns);

    let fault = |table| unnamed(table).file_problems.remove(0).fault;
    assert_eq!(fault("a,b\n1,2"), FileFault::NoColumns { headings: vec!["a".into(), "b".into()] });
    let ambiguous = FileFault::AmbiguousNumber { line: 2, text: "1.250".into() };
    assert_eq!(fault("amount;payout\n1.250;0"), ambiguous);
}

#[test]
fn only_a_currency_may_stand_beside_an_amount() {
    let with_stake = |stake: &str| unnamed(&format!("game;amount;payout\ndice;{stake};0"));
    for (stake, currency) in
        [("$5", "usd"), ("5 ₺", "try"), ("USDT 5", "usdt"), ("5 btc", "btc"), ("$5 USD", "usd")]
    {
        assert_eq!(with_stake(stake).money[0].currency.as_ref(), currency, "{stake}");
    }
    for stake in ["Rp 5000", "kr 5", "500円", "5 USDC.e"] {
        assert!(with_stake(stake).file_problems.is_empty(), "{stake}");
    }
    for stake in ["about 0.01", "<0.01", "~5", "1.2k", "5 or so", "1.2 bin", "2 Million"] {
        let refusal = FileFault::NotAnAmount { line: 2, text: stake.into() };
        assert_eq!(with_stake(stake).file_problems[0].fault, refusal);
    }
}

#[test]
fn a_table_without_headings_loses_no_row_to_them() {
    let table = "1;2,5;0\n2;2,5;5";
    let preview = TablePreview::of(table.as_bytes()).unwrap();
    assert!(!preview.is_clear && preview.rows.len() == 2 && preview.columns == [None; 3]);
    let columns = [(Column::Amount, "2".into()), (Column::Payout, "3".into())].into();
    assert_eq!(
        Extract::of(table.as_bytes(), &TableChoices { columns, game: "dice".into() }).bets,
        2
    );
}
