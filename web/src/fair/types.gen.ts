// Generated from the Rust types by crates/app/src/typescript.rs. Do not edit.

/**
 * Whether a round belongs to the chain that an anchor committed to.
 */
export type AnchorCheck = { "status": "not_given" } | { "status": "not_checked" } | { "status": "reached",
/**
 * The links from the round back to the anchor, which is the round's number.
 */
links: number, } | { "status": "not_reached",
/**
 * The links that were followed.
 */
links: number, };

/**
 * Which bets to report. The game and the dates narrow the summary too; the rest only the list.
 */
export type AuditFilter = {
/**
 * Only this game, unless blank.
 */
game: string,
/**
 * Only from this day on (`2024-01-07`, in UTC), unless blank.
 */
since: string,
/**
 * Only up to and including this day, unless blank.
 */
until: string,
/**
 * List only bets with this status.
 */
status: Status | null,
/**
 * List only bets with this reason.
 */
reason: Reason | null,
/**
 * List only bets with this check of their payout.
 */
payout: PayoutCheck | null, };

/**
 * An audit in totals.
 */
export type AuditSummary = {
/**
 * Records that repeated one of those bets.
 */
duplicates: number,
/**
 * Bets whose copies disagree.
 */
conflicting_duplicates: number,
/**
 * Verified bets whose hash the player had saved before betting.
 */
verified_with_saved_hash: number,
/**
 * Bets that the filter leaves out.
 */
filtered_out: number,
/**
 * The counts by game: games with mismatches first, then by verified bets, then by size.
 */
games: Array<GameCounts>,
/**
 * The mismatched and unchecked bets, by reason.
 */
reasons: { [key in Reason]?: number },
/**
 * The bets whose result is right, by the check of their payout.
 */
payouts: { [key in PayoutCheck]?: number },
/**
 * The seeds that would let more of the bets be checked.
 */
seeds_needed: Array<NeededSeed>,
/**
 * Every seed pair, whatever the filter, because all games share a pair's nonces.
 */
seed_pairs: Array<SeedPair>,
/**
 * Remarks on the seeds and saved hashes that were given.
 */
seed_notes: Array<KeyringNote>,
/**
 * The number of files read.
 */
files: number,
/**
 * The files that could not be read in full.
 */
file_problems: Array<FileProblem>,
/**
 * Bets that follow from their seed.
 */
verified: number,
/**
 * Bets whose result or payout does not.
 */
mismatched: number,
/**
 * Bets that could not be checked.
 */
unchecked: number,
/**
 * Verified bets whose payout could not be checked.
 */
payouts_unchecked: number, };

/**
 * One distinct bet and its verdict. The player's address and user id are never read.
 */
export type AuditedBet = {
/**
 * The game; for bets that have no seeds, their kind, such as `sportsbook`.
 */
game: string,
/**
 * The bet's number within its seed pair.
 */
nonce: number | null,
/**
 * The verdict.
 */
status: Status,
/**
 * Why it is not verified.
 */
reason: Reason | null,
/**
 * What could not be read, if that is the reason.
 */
detail: string | null,
/**
 * The result in the archive or, if only that differs, the payout.
 */
recorded: string | null,
/**
 * The same, from the seed.
 */
recomputed: string | null,
/**
 * The check of the payout, if the result is right.
 */
payout: PayoutCheck | null,
/**
 * The bet's public number on the site.
 */
bet_number: string | null,
/**
 * When it was placed.
 */
time: Time | null,
/**
 * The hash of its server seed.
 */
server_seed_hash: Commitment | null,
/**
 * Its client seed.
 */
client_seed: string | null,
/**
 * The file that holds it.
 */
file: string,
/**
 * Its place in that file, from 1.
 */
record: number,
/**
 * How many more times it was found.
 */
duplicates: number,
/**
 * Whether those copies disagree. The least favourable one is reported.
 */
copies_differ: boolean, };

export type BetsPage = { bets: Array<AuditedBet>,
/**
 * The bets that pass the filter, on all pages.
 */
total: number, pages: number, };

export type BetsRequest = { filter: AuditFilter,
/**
 * From 0.
 */
page: number, };

/**
 * One HMAC-SHA256 output, keyed by the server seed.
 */
export type BlockWorking = {
/**
 * `client seed:nonce:block`.
 */
message: string,
/**
 * The 32 bytes, in hexadecimal.
 */
hmac: string, };

/**
 * What the forms offer.
 */
export type Catalogue = { games: Array<GameForm>,
/**
 * The anchor that the operator published for crash.
 */
crash_anchor: string | null, };

/**
 * A round and those before it.
 */
export type Chain = {
/**
 * The game.
 */
game: ChainGame,
/**
 * The salt that was used.
 */
salt: string,
/**
 * The game's formula, written out.
 */
expression: string,
/**
 * Whether the chain leads back to the anchor.
 */
anchor: AnchorCheck,
/**
 * The rounds before it, latest first. They are computed as they are read.
 */
earlier: Array<Round>,
/**
 * The round's hash.
 */
hash: Commitment,
/**
 * The first four bytes of the salt's HMAC-SHA256, keyed by the hash, as a whole number.
 */
word: number,
/**
 * `2^32 / (word + 1)` times the game's return, and at least 1.
 */
raw: number,
/**
 * The same floored to cents, as the game shows it.
 */
multiplier: number, };

/**
 * A game whose rounds come from a hash chain.
 */
export type ChainGame = "crash" | "slide";

/**
 * A round of a chain game, as the user typed it.
 */
export type ChainRequest = {
/**
 * The game.
 */
game: ChainGame,
/**
 * The round's hash.
 */
hash: string,
/**
 * The salt of the seeding event; if blank, the one known for the game.
 */
salt: string,
/**
 * The hash that was published before the first round; if blank, none is looked for.
 */
anchor: string,
/**
 * How many rounds to list, this one included; if blank, one.
 */
rounds: string, };

/**
 * A chi-square test. Neighbouring classes are pooled until each expects five bets.
 */
export type ChiSquare = {
/**
 * The test's statistic.
 */
statistic: number,
/**
 * Its degrees of freedom.
 */
degrees: number,
/**
 * The chance that a fair generator strays this far or further.
 */
p_value: number, };

/**
 * One class of results.
 */
export type Class = {
/**
 * A value, or a band such as `2-3`, which includes its start.
 */
name: string,
/**
 * How often it came up.
 */
observed: number,
/**
 * How often a fair generator gives it, on average.
 */
expected: number, };

/**
 * The SHA-256 hash of a text: a server seed, or a round of a hash chain.
 *
 * ```
 * use hakem_fair::Commitment;
 *
 * let pasted = "0xBA7816BF 8F01CFEA 414140DE 5DAE2223 B00361A3 96177A9C B410FF61 F20015AD";
 * assert_eq!(pasted.parse(), Ok(Commitment::of("abc")));
 * ```
 */
export type Commitment = string;

/**
 * How often each class of result came up.
 */
export type Distribution = {
/**
 * What was counted.
 */
subject: Subject,
/**
 * The classes.
 */
classes: Array<Class>,
/**
 * The test, unless there were too few bets for it.
 */
test: ChiSquare | null, };

/**
 * Why a user saw another result, although the seeds and the nonce are right.
 */
export type Explanation = "spaces" | "formula";

/**
 * The number by which a replay ranks results.
 */
export type Figure = "roll" | "multiplier" | "payout" | "bucket" | "pocket" | "segment" | "hits";

/**
 * A file that could not be read in full.
 */
export type FileProblem = {
/**
 * The file's name.
 */
file: string, } & ({ "kind": "empty" } | { "kind": "compressed" } | { "kind": "cut_off", line: number, column: number, records: number, } | { "kind": "syntax", line: number, column: number, cause: string, } | { "kind": "large_record", record: number, megabytes: number, } | { "kind": "not_bets", first: number, count: number, } | { "kind": "many_bets", limit: number, } | { "kind": "unreadable", cause: string, });

/**
 * A way from limbo's float to its multiplier.
 */
export type Formula = "live" | "published" | "2020";

/**
 * A game whose result follows from a server seed, a client seed and a nonce.
 */
export type Game = "dice" | "limbo" | "plinko" | "roulette" | "keno" | "mines" | "wheel" | "diamonds" | "diamond-poker" | "blackjack" | "baccarat" | "hilo" | "video-poker" | "dragon-tower" | "moles" | "pump" | "chicken" | "flip" | "rock-paper-scissors" | "snakes" | "slots" | "okey";

/**
 * The counts of one game.
 */
export type GameCounts = {
/**
 * The game, as [`Bet::game`] names it.
 */
game: string,
/**
 * Bets that follow from their seed.
 */
verified: number,
/**
 * Bets whose result or payout does not.
 */
mismatched: number,
/**
 * Bets that could not be checked.
 */
unchecked: number,
/**
 * Verified bets whose payout could not be checked.
 */
payouts_unchecked: number, };

/**
 * What a form needs to know about a game.
 */
export type GameForm = {
/**
 * The game.
 */
game: Game,
/**
 * The settings that it takes.
 */
settings: Array<SettingForm>,
/**
 * How to write one of its results.
 */
example: string, };

/**
 * A run of nonces with no bet, both ends included.
 */
export type Gap = {
/**
 * The first that is missing.
 */
first: number,
/**
 * The last that is missing.
 */
last: number, };

/**
 * Whether a server seed is the one that a hash committed to.
 */
export type HashCheck = "not_given" | "not_checked" | "match" | "mismatch";

/**
 * Why a bet, a chain or a range of nonces cannot be computed as it was asked for.
 */
export type InputError = { "kind": "unknown_game", text: string, } | { "kind": "empty_seed" } | { "kind": "long_seed", limit: number, } | { "kind": "seed_is_hash" } | { "kind": "seed_and_hash_swapped" } | { "kind": "nonce", text: string, } | { "kind": "nonces", text: string, } | { "kind": "many_bets", limit: number, } | { "kind": "number", text: string, } | { "kind": "ambiguous_number", text: string, } | { "kind": "setting", setting: Setting, text: string, allowed: string, } | { "kind": "missing_setting", setting: Setting, } | { "kind": "result", text: string, example: string, } | { "kind": "no_figure", game: Game, } | { "kind": "hash", text: string, } | { "kind": "rounds", limit: number, } | { "kind": "date", text: string, };

/**
 * A remark on one seed or saved hash. `Display` words it in English.
 */
export type KeyringNote = {
/**
 * The list or argument that it came from.
 */
source: string,
/**
 * Its line in that list, from 1.
 */
line: number | null,
/**
 * The remark.
 */
remark: Remark, };

/**
 * Limbo's result under one formula.
 */
export type LimboValue = {
/**
 * The formula.
 */
formula: Formula,
/**
 * The formula written out.
 */
expression: string,
/**
 * The multiplier floored to cents, as the game shows it.
 */
multiplier: number | null,
/**
 * The multiplier before flooring, at least 1. The published formula divides by the float, so
 * for a float of 0 both figures are infinite, which JSON writes as `null`.
 */
raw: number | null, };

/**
 * A bet that meets the condition.
 */
export type Match = {
/**
 * The bet's nonce.
 */
nonce: number,
/**
 * Its result on one line.
 */
result: string,
/**
 * Its figure, if the game has one.
 */
figure: number | null, };

/**
 * A server seed that would let more bets be checked.
 */
export type NeededSeed = {
/**
 * Its hash, by which the site finds it.
 */
server_seed_hash: Commitment,
/**
 * The bets that wait for it.
 */
bets: number,
/**
 * The public number of one of them.
 */
bet_number: string | null,
/**
 * When that bet was placed.
 */
time: Time | null, };

/**
 * Two pasted lists. Notes on them have `seeds` or `hashes` as their source.
 */
export type NewAudit = { seeds: string, hashes: string, };

/**
 * Something to tell the user beside a result. `Display` words it in English.
 */
export type Note = { "kind": "server_seed_spaces" } | { "kind": "server_seed_trimmed" } | { "kind": "client_seed_spaces" } | { "kind": "empty_client_seed" } | { "kind": "assumed", setting: Setting, value: string, } | { "kind": "ignored", setting: Setting, } | { "kind": "unconfirmed", rule: Unconfirmed, };

/**
 * What is known of the payout of a bet whose result is right.
 */
export type PayoutCheck = "verified" | "mismatched" | "tie" | "unconfirmed_table" | "unknown_bet" | "not_recorded" | "not_covered";

/**
 * A choice made by a float.
 */
export type Pick = {
/**
 * How many values were left to choose from.
 */
choices: number,
/**
 * The float times the choices. Its whole part is a position among them, from 0.
 */
unrounded: number,
/**
 * The value at that position, from 0.
 */
value: number, };

/**
 * A game, its settings and a seed pair, all as the user typed them.
 */
export type Play = {
/**
 * The game.
 */
game: Game,
/**
 * The revealed server seed.
 */
server_seed: string,
/**
 * The client seed.
 */
client_seed: string,
/**
 * The hash that was shown before play, or nothing.
 */
hash: string,
/**
 * The game's settings.
 */
settings: Settings, };

/**
 * The result of the same bet with the seeds read another way.
 */
export type Reading = {
/**
 * The server seed of this reading.
 */
server_seed: string,
/**
 * The client seed of this reading.
 */
client_seed: string,
/**
 * The result on one line.
 */
result: string,
/**
 * Whether this is the result that the user saw, if they said which.
 */
result_matches: boolean | null, };

/**
 * Why a bet is not verified.
 */
export type Reason = "result_differs" | "payout_differs" | "seed_missing" | "not_provably_fair" | "chain_game" | "unknown_game" | "no_result" | "malformed_hash" | "unreadable" | "unconfirmed_order" | "client_seed_altered";

/**
 * What there is to say about a seed or a saved hash.
 */
export type Remark = "trimmed" | "lower_cased" | "is_hash" | "is_seed" | "unused_seed" | "malformed_hash" | "unused_hash" | "overflow";

export type ReplayRequest = { play: Play, search: Search, };

/**
 * What a replay has found so far.
 */
export type ReplaySummary = {
/**
 * The game.
 */
game: Game,
/**
 * The settings that were used, defaults included.
 */
settings: Settings,
/**
 * How the server seed compares with the hash that was given.
 */
hash_check: HashCheck,
/**
 * The bets replayed.
 */
bets: number,
/**
 * Those that met the condition.
 */
matches: number,
/**
 * The number that `at_least` and `at_most` compare.
 */
figure: Figure | null,
/**
 * All the bets, against what a fair generator gives.
 */
distribution: Distribution,
/**
 * Remarks on the input.
 */
notes: Array<Note>, };

export type ReplayUpdate = { "stage": "running", fraction: number, } | { "stage": "done", summary: ReplaySummary, list: Array<Match>,
/**
 * The nonces to replay for the matches that are not in the list.
 */
rest: string | null, };

/**
 * One round, with its working.
 */
export type Round = {
/**
 * The round's hash.
 */
hash: Commitment,
/**
 * The first four bytes of the salt's HMAC-SHA256, keyed by the hash, as a whole number.
 */
word: number,
/**
 * `2^32 / (word + 1)` times the game's return, and at least 1.
 */
raw: number,
/**
 * The same floored to cents, as the game shows it.
 */
multiplier: number, };

/**
 * What to replay and what to look for, as the user typed it. A blank condition is left out.
 */
export type Search = {
/**
 * `FIRST..LAST`, both included.
 */
nonces: string,
/**
 * The least figure that matches.
 */
at_least: string,
/**
 * The greatest figure that matches.
 */
at_most: string,
/**
 * The result that matches.
 */
result: string, };

/**
 * The bets that were made with one server seed and one client seed.
 */
export type SeedPair = {
/**
 * The hash of the server seed.
 */
server_seed_hash: Commitment,
/**
 * The client seed.
 */
client_seed: string,
/**
 * Whether the server seed was given.
 */
seed_known: boolean,
/**
 * Whether the player saved the hash before betting.
 */
hash_saved: boolean,
/**
 * The number of bets.
 */
bets: number,
/**
 * The lowest nonce.
 */
first_nonce: number,
/**
 * The highest nonce.
 */
last_nonce: number,
/**
 * How many nonces between those two have no bet. Honest histories have such gaps too.
 */
missing_nonces: number,
/**
 * Where they are.
 */
gaps: Array<Gap>,
/**
 * Nonces that more than one bet has.
 */
repeated_nonces: Array<number>, };

/**
 * A choice that changes a game's result or its payout.
 */
export type Setting = "rows" | "mines" | "segments" | "moles" | "count" | "formula" | "difficulty" | "risk" | "selected" | "condition" | "target";

/**
 * What a form needs to know about one setting of a game.
 */
export type SettingForm = {
/**
 * The setting.
 */
setting: Setting,
/**
 * The values to offer in a menu; empty if the value is typed.
 */
choices: Array<string>,
/**
 * What is allowed, such as `8-16`.
 */
allowed: string,
/**
 * The value used if none is given. Without one, the setting only adds a payout.
 */
default: string | null, };

/**
 * The settings of a bet, as they were typed.
 */
export type Settings = { [key in Setting]?: string };

/**
 * How a bet came out of the audit.
 */
export type Status = "verified" | "mismatched" | "unchecked";

/**
 * The way from four bytes to one value of a game.
 */
export type Step = {
/**
 * The bytes, in hexadecimal.
 */
bytes: string,
/**
 * The bytes as a whole number, over 2^32.
 */
float: number,
/**
 * What the float picked, unless the game uses the float itself.
 */
pick: Pick | null,
/**
 * The value as the game shows it, such as a card, if that is not the value itself.
 */
shown: string | null, };

/**
 * What a distribution counts.
 */
export type Subject = "result" | "first_drawn" | "all_drawn";

/**
 * A moment, written as in ISO 8601, in UTC.
 */
export type Time = string;

/**
 * A payout rule that neither the operator nor real bets have confirmed.
 */
export type Unconfirmed = "tie" | "table";

/**
 * A recomputed bet.
 */
export type Verification = {
/**
 * The game.
 */
game: Game,
/**
 * The bet's number within its seed pair.
 */
nonce: number,
/**
 * The settings that were used, defaults included.
 */
settings: Settings,
/**
 * The result on one line.
 */
result: string,
/**
 * What the bet returns as a multiple of its stake, if the settings say enough.
 */
payout: number | null,
/**
 * The hash of the server seed.
 */
server_seed_hash: Commitment,
/**
 * How that compares with the hash that was given.
 */
hash_check: HashCheck,
/**
 * Whether the result is the one that the user saw, if they said which.
 */
result_matches: boolean | null,
/**
 * If it is not, the harmless cause that accounts for the one they saw.
 */
result_explained_by: Explanation | null,
/**
 * The results with and without the spaces around the seeds, if they have any.
 */
other_readings: Array<Reading>,
/**
 * Remarks on the input.
 */
notes: Array<Note>,
/**
 * The HMAC outputs that the result comes from.
 */
blocks: Array<BlockWorking>,
/**
 * What became of each four bytes of them.
 */
steps: Array<Step>, } & ({ "shape": "dice", roll: number, } | { "shape": "limbo", formula: Formula, expression: string, multiplier: number | null, raw: number | null, other_formulas: Array<LimboValue>, } | { "shape": "plinko", path: string, bucket: number, bucket_payouts: Array<number>, } | { "shape": "roulette", pocket: number, colour: string, wins: Array<WinningBet>, } | { "shape": "keno", numbers: Array<number>, selected: Array<number>, } | { "shape": "mines", mines: Array<number>, selected: Array<number>, } | { "shape": "wheel", index: number, } | { "shape": "gems", gems: Array<string>, } | { "shape": "cards", cards: Array<number>, card_names: Array<string>, } | { "shape": "levels", levels: Array<Array<number>>, width: number, } | { "shape": "steps", safe_steps: number, best_payout: number, } | { "shape": "flips", flips: string, } | { "shape": "throws", throws: Array<string>, } | { "shape": "totals", totals: Array<number>, } | { "shape": "spins", stops: Array<Array<number>>, } | { "shape": "deck", deck: Array<string>, });

export type VerifyRequest = { play: Play, nonce: string,
/**
 * The result that the user saw.
 */
result: string | null, };

/**
 * A roulette bet that a number wins.
 */
export type WinningBet = {
/**
 * A number, a range such as `19-36`, `red`, `black`, `odd`, `even`, or `column-1` to `column-3`.
 */
bet: string,
/**
 * What it returns, as a multiple of its stake.
 */
payout: number, };
