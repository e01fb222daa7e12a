//! The kept audit, and the searches, through their calls.

use serde_json::{Value, json};

use crate::testing::TestApp;
use crate::{Cancel, CommonFault};

/// A seed pair whose results GuidoHam/fairplay-verifier read from Stake's calculator.
const SERVER_SEED: &str = "e8df2cc3b9ccb583ce5ea92336842387";
const CLIENT_SEED: &str = "83e27f682128eb1852b048203dfd6931";
const ADDRESS: &str = "192.0.2.1";

fn archive(payout: f64) -> Value {
    json!([{"user_id": "user-1", "data": {
        "iid": "house:1", "ip": ADDRESS, "userId": "user-1", "gameName": "dice", "nonce": 1,
        "serverSeedHash": hakem_fair::Commitment::of(SERVER_SEED), "clientSeed": CLIENT_SEED,
        "currency": "ltc", "amount": 1, "payout": payout,
        "stateDice": {"result": 71.5, "target": 50.5, "condition": "above"},
    }}])
}

fn keep(app: &TestApp, file: impl ToString) {
    app.upload("keep_bets", json!({"choices": {}}), file.to_string()).unwrap();
}

fn paste_seeds(app: &TestApp, before: &str, after: &str) {
    let [before, after] = [before, after].map(|seeds| json!({"seeds": seeds, "hashes": ""}));
    app.call("keep_lists", json!({"before": before, "after": after}));
}

fn summary(app: &TestApp) -> Value {
    app.call("audit_summary", json!({"filter": {}}))
}

fn export(app: &TestApp, format: &str) -> Value {
    app.call("export_audit", json!({"filter": {}, "format": format}))
}

#[test]
fn a_kept_audit_is_judged_by_the_seeds_that_come_later() {
    let app = TestApp::new();
    keep(&app, archive(2.0));
    assert_eq!(summary(&app)["verdict"]["proof"]["answer"], "needs_seeds");

    paste_seeds(&app, "", SERVER_SEED);
    assert_eq!(summary(&app)["verdict"]["proof"]["answer"], "yes");
}

#[test]
fn files_are_kept_once_each_without_personal_data_and_removed_singly_or_all() {
    let app = TestApp::new();
    [2.0, 0.0, 2.0].into_iter().for_each(|payout| keep(&app, archive(payout)));
    keep(&app, format!("user,ip,game,amount,payout\nuser-1,{ADDRESS},keno,1,0"));
    assert_eq!(app.ask("kept_audit")["files"].as_array().unwrap().len(), 3);
    let stored = |id| app.0.store().unwrap().read(|db| crate::store::fair::extract(db, id));
    let stored = [1, 2, 3].map(|id| stored(id).unwrap().unwrap()).concat();
    let stored = String::from_utf8(stored).unwrap();
    assert!(stored.contains("house:1") && !stored.contains(ADDRESS) && !stored.contains("user"));
    assert!(export(&app, "report").as_str().unwrap().contains("Paid 0 LTC, due 2 LTC."));

    app.call("forget_bets", json!({"file": 2}));
    assert_eq!(summary(&app)["mismatched"], 0);
    assert!(export(&app, "money").as_str().unwrap().contains("site,ltc,,dice,1,1,2"));

    paste_seeds(&app, "", SERVER_SEED);
    app.call("keep_operator", json!({"name": "Duel"}));
    assert_eq!(app.ask("kept_audit")["operator"], "duel");
    app.ask("forget_audit");
    assert_eq!(app.ask("kept_audit"), TestApp::new().ask("kept_audit"));
}

#[test]
fn an_audit_that_was_cancelled_midway_goes_on_to_the_same_summary() {
    let [stopped, whole] = [(); 2].map(|()| TestApp::new());
    for app in [&stopped, &whole] {
        [2.0, 0.0, 1.0].into_iter().for_each(|payout| keep(app, archive(payout)));
        paste_seeds(app, "", SERVER_SEED);
    }
    let cancel = Cancel::new();
    let stop_later = |share: f64| {
        if share > 0.0 {
            cancel.cancel();
        }
    };
    let failure = pollster::block_on(stopped.0.hold_audit(stop_later, &cancel)).unwrap_err();
    assert!(failure.is(CommonFault::Cancelled));

    let shares = stopped.updates("audit_summary", json!({"filter": {}})).unwrap();
    assert!(shares[0].as_f64().unwrap() > 0.0, "the first file was read again");
    assert_eq!(summary(&stopped), summary(&whole));
}

#[test]
fn a_damaged_file_is_still_called_so_when_the_audit_is_opened_again() {
    let app = TestApp::new();
    keep(&app, archive(2.0).to_string().trim_end_matches(']'));
    let summary = summary(&app);
    assert_eq!(
        (&summary["unchecked"], &summary["file_problems"][0]["kind"]),
        (&json!(1), &json!("cut_off"))
    );
}

#[test]
fn an_extract_that_the_first_release_stored_is_audited_whole() {
    let app = TestApp::new();
    let extract =
        json!({"records": archive(2.0).to_string(), "bets": 1, "fault": null}).to_string();
    app.0.store().unwrap().write(|db| crate::store::fair::add_file(db, "a", 1, &extract)).unwrap();
    paste_seeds(&app, "", SERVER_SEED);
    assert_eq!(summary(&app)["verified"], 1);
}

#[test]
fn seeds_that_two_tabs_paste_are_both_kept_and_one_that_is_removed_goes() {
    let app = TestApp::new();
    paste_seeds(&app, "", "first");
    paste_seeds(&app, "", "second");
    assert_eq!(app.ask("kept_audit")["lists"]["seeds"], "second\nfirst");
    paste_seeds(&app, "first", "");
    assert_eq!(app.ask("kept_audit")["lists"]["seeds"], "second");
}

#[test]
fn a_drop_that_was_cut_short_says_how_many_files_are_missing() {
    let app = TestApp::new();
    app.call("await_files", json!({"count": 3}));
    keep(&app, archive(2.0));
    assert_eq!(app.ask("kept_audit")["files_awaited"], 2);
}

#[test]
fn one_bet_knows_a_kept_hash_from_a_kept_seed() {
    let app = TestApp::new();
    let [hash, seed] = [SERVER_SEED, "a seed"].map(hakem_fair::Commitment::of);
    keep(&app, archive(2.0));
    keep(&app, format!("game,server seed,result\ndice,{seed},1"));
    let verify = |server_seed| {
        let play = json!({"game": "dice", "server_seed": server_seed, "client_seed": "c"});
        app.try_call("verify_bet", json!({"request": {"play": play, "nonce": "1"}}))
    };
    assert!(verify(hash).unwrap_err().to_string().contains("is the hash, not the seed"));
    assert!(verify(seed).is_ok());
}

#[test]
fn a_replay_can_list_its_largest_matches() {
    let play = json!({"game": "limbo", "server_seed": SERVER_SEED, "client_seed": CLIENT_SEED});
    let request = json!({"play": play, "search": {"nonces": "1..2000"}, "largest_first": true});
    let steps = TestApp::new().updates("replay", json!({"request": request})).unwrap();
    let done = steps.last().unwrap();
    let figures: Vec<f64> =
        done["list"].as_array().unwrap().iter().map(|m| m["figure"].as_f64().unwrap()).collect();
    assert!(figures.len() == 500 && figures.iter().rev().is_sorted());
    assert_eq!(
        (&done["list"][0]["nonce"], &done["summary"]["matches"]),
        (&json!(1108), &json!(2000))
    );
}

#[test]
fn a_long_list_of_matches_says_where_it_goes_on() {
    let play = json!({"game": "dice", "server_seed": SERVER_SEED, "client_seed": CLIENT_SEED});
    let request = json!({"play": play, "search": {"nonces": "1..600"}});
    let done =
        TestApp::new().updates("replay", json!({"request": request})).unwrap().pop().unwrap();
    assert_eq!((&done["summary"]["matches"], &done["rest"]), (&json!(600), &json!("501..600")));
    assert_eq!(done["list"][499]["nonce"], 500);
}
