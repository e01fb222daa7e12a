// Generated from the Rust types by crates/app/src/typescript.rs. Do not edit.

/**
 * An amount that may be unknown, which JSON writes as `null`.
 */
export type Amount = number | null;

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
links: number, } | { "status": "same_as_round" };

/**
 * An animal of zoo.
 */
export type Animal = "lion" | "cheetah" | "elephant" | "crocodile" | "rhino" | "penguin";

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
payout: PayoutCheck | null,
/**
 * List only bets that are mismatched or differ from an unconfirmed table.
 */
disputed: boolean, };

/**
 * An audit in totals.
 */
export type AuditSummary = {
/**
 * The three answers, for every bet read.
 */
verdict: AuditVerdict,
/**
 * The money of the site's own games, by currency.
 */
money: Array<CurrencyTotals>,
/**
 * The money of sports bets and other providers' games, by currency.
 */
other_providers: Array<CurrencyTotals>,
/**
 * The bets that are in neither, by reason.
 */
set_apart: { [key in SetApart]?: number },
/**
 * The luck of the bets whose odds are known.
 */
luck: Luck,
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
 * Those of them that a date leaves out because their time is missing or cannot be read.
 */
undated: number,
/**
 * The counts by game: games with mismatches first, then by verified bets, then by size.
 */
games: Array<GameCounts>,
/**
 * The mismatched and unchecked bets, by reason.
 */
reasons: { [key in Reason]?: number },
/**
 * The bets whose result is proven, by the check of their payout.
 */
payouts: { [key in PayoutCheck]?: number },
/**
 * The same for all bets of the site's own games, with or without their seed.
 */
payout_checks: { [key in PayoutCheck]?: number },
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
 * Was I paid correctly? Was my luck normal? Are the results proven?
 */
export type AuditVerdict = {
/**
 * The first answer.
 */
paid: Paid,
/**
 * The second.
 */
luck: Luck,
/**
 * The third.
 */
proof: Proof, };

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
 * The same, from the seed or the rules.
 */
recomputed: string | null,
/**
 * The check of the payout, unless the result is wrong or the game is another provider's.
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
copies_differ: boolean,
/**
 * Its currency, in lower case.
 */
currency: string | null,
/**
 * What was staked.
 */
stake: Amount,
/**
 * What was paid.
 */
paid: Amount,
/**
 * What its result gives: the seed's result if that is known, else the recorded one.
 */
due: Amount,
/**
 * Why it is in no total of money.
 */
set_apart: SetApart | null, };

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
 * Whether that salt can be trusted. Every multiplier rests on it, and no anchor vouches for it.
 */
salt_check: SaltCheck,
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
 * The money of one currency.
 */
export type CurrencyTotals = {
/**
 * The currency, in lower case.
 */
currency: string,
/**
 * Where the difference came from.
 */
split: Split,
/**
 * By game, the largest stakes first.
 */
games: Array<GameTotals>,
/**
 * By day, in order.
 */
days: Array<DayTotals>,
/**
 * The bets.
 */
bets: number,
/**
 * Their stakes.
 */
staked: number,
/**
 * Their payouts.
 */
returned: number, };

/**
 * A dartboard, for drawing.
 */
export type Dartboard = {
/**
 * Where the green centre, the dark ring, the light ring and the coloured ring end, on a board
 * of radius 500. The rest is dark.
 */
radii: [number, number, number, number],
/**
 * The colours of the coloured ring, clockwise from the top.
 */
sectors: Array<string>, };

/**
 * A day in UTC, written as `2024-01-07`.
 */
export type Day = string;

/**
 * The money of one day in one currency.
 */
export type DayTotals = {
/**
 * The day; none for bets with no date, which come first.
 */
day: Day | null,
/**
 * The bets.
 */
bets: number,
/**
 * Their stakes.
 */
staked: number,
/**
 * Their payouts.
 */
returned: number, };

/**
 * Paid against due, in one currency.
 */
export type Difference = {
/**
 * The currency, if the records name it.
 */
currency: string | null,
/**
 * What was paid.
 */
paid: number,
/**
 * What was due.
 */
due: number, };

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
export type Explanation = "spaces" | "formula" | "payout" | "counting";

/**
 * A file that an audit can be saved as.
 */
export type Export = "csv" | "money" | "json" | "report";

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
export type Game = "dice" | "limbo" | "plinko" | "roulette" | "keno" | "mines" | "wheel" | "diamonds" | "diamond-poker" | "blackjack" | "baccarat" | "hilo" | "video-poker" | "dragon-tower" | "moles" | "pump" | "chicken" | "flip" | "rock-paper-scissors" | "snakes" | "slots" | "okey" | "bars" | "cases" | "darts" | "drill" | "tarot" | "packs" | "blue-samurai";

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
 * The money of one game in one currency.
 */
export type GameTotals = {
/**
 * The game, as [`Bet::game`] names it.
 */
game: string,
/**
 * The bets.
 */
bets: number,
/**
 * Their stakes.
 */
staked: number,
/**
 * Their payouts.
 */
returned: number, };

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
export type InputError = { "kind": "unknown_game", text: string, } | { "kind": "empty_seed" } | { "kind": "long_seed", limit: number, } | { "kind": "seed_is_hash" } | { "kind": "seed_and_hash_swapped" } | { "kind": "nonce", text: string, } | { "kind": "nonces", text: string, } | { "kind": "many_bets", limit: number, } | { "kind": "number", text: string, } | { "kind": "ambiguous_number", text: string, } | { "kind": "setting", setting: Setting, text: string, allowed: string, } | { "kind": "missing_setting", setting: Setting, } | { "kind": "result", text: string, example: string, } | { "kind": "no_figure", game: Game, } | { "kind": "hash", text: string, } | { "kind": "rounds", limit: number, } | { "kind": "date", text: string, } | { "kind": "empty_bounds" } | { "kind": "empty_salt" } | { "kind": "many_seeds", limit: number, } | { "kind": "absent_game", text: string, games: Array<string>, };

export type KeptAudit = { files: Array<KeptFile>, lists: NewAudit, };

export type KeptFile = { id: number, name: string, bets: number, };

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
 * The luck of the bets whose odds are known. A win is a bet that returns more than its stake.
 */
export type Luck = {
/**
 * The bets with a stake and known odds.
 */
bets: number,
/**
 * Their wins.
 */
wins: number,
/**
 * The wins to expect of a fair game.
 */
expected_wins: number,
/**
 * The standard deviation of the difference.
 */
sd_wins: number,
/**
 * How often an honest game treats a player this badly, in wins or in money.
 */
chance: number,
/**
 * The verdict.
 */
verdict: LuckVerdict,
/**
 * Every test, in the order of [`Suspicion`].
 */
tests: Array<LuckTest>, };

/**
 * One test of a history.
 */
export type LuckTest = {
/**
 * What it looks for.
 */
kind: Suspicion,
/**
 * The currency or the game, if it looks at one.
 */
subject: string | null,
/**
 * The bets that it looks at.
 */
bets: number,
/**
 * The chance that a fair game strays so far.
 */
chance: number,
/**
 * Whether that is too small to be luck, given the number of tests.
 */
alarm: boolean, };

/**
 * What the tests make of a history.
 */
export type LuckVerdict = "normal" | "unusual" | "too_few";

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
time: Time | null,
/**
 * What those bets staked.
 */
staked: Array<Staked>, };

/**
 * Two pasted lists. Notes on them have `seeds` or `hashes` as their source.
 */
export type NewAudit = { seeds: string, hashes: string, };

/**
 * The nonces at which a result comes out.
 */
export type NonceSearch = {
/**
 * The first nonce that was tried.
 */
first: number,
/**
 * The last.
 */
last: number,
/**
 * How many of them give the result.
 */
fitting: number,
/**
 * How many give it under an unrelated seed, and so by chance alone.
 */
by_chance: number,
/**
 * The fitting nonces nearest to the one that was given, the nearest first.
 */
nearest: Array<number>,
/**
 * Whether the nearest is too near to be chance, so that a mistyped nonce is likely.
 */
convincing: boolean, };

/**
 * Something to tell the user beside a result. `Display` words it in English.
 */
export type Note = { "kind": "server_seed_spaces" } | { "kind": "server_seed_trimmed" } | { "kind": "server_seed_miscopied" } | { "kind": "client_seed_spaces" } | { "kind": "empty_client_seed" } | { "kind": "assumed", setting: Setting, value: string, } | { "kind": "ignored", setting: Setting, } | { "kind": "unconfirmed", rule: Unconfirmed, } | { "kind": "only_multiplier" } | { "kind": "not_payout", figure: Figure, };

export type Opening = { "stage": "reading", fraction: number, } | { "stage": "open", audit: number, };

/**
 * The payouts of the site's own games.
 */
export type Paid = {
/**
 * The answer.
 */
answer: PaidAnswer,
/**
 * Bets that were paid what their result gives.
 */
correct: number,
/**
 * Bets that were not.
 */
wrong: number,
/**
 * Bets that differ from an unconfirmed table.
 */
doubted: number,
/**
 * Bets whose payout could not be checked.
 */
unchecked: number,
/**
 * Paid against due: over the wrong bets or, if there are none, over the doubted ones.
 */
differences: Array<Difference>, };

/**
 * Whether the bets were paid correctly.
 */
export type PaidAnswer = "yes" | "partly" | "no" | "compare_table" | "unknown";

/**
 * How much of a result was given. What was given agrees, which a part can do by chance.
 */
export type Part = {
/**
 * The turns, numbers or cards that were given.
 */
given: number,
/**
 * Those of the whole result.
 */
whole: number, };

/**
 * What is known of a bet's payout, given its result.
 */
export type PayoutCheck = "verified" | "mismatched" | "tie" | "unconfirmed_table" | "unknown_bet" | "not_recorded" | "not_covered" | "rounded";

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
 * The results, by what their seeds show.
 */
export type Proof = {
/**
 * The answer.
 */
answer: ProofAnswer,
/**
 * Results that follow from their seed.
 */
proven: number,
/**
 * Results that do not.
 */
refuted: number,
/**
 * Results that wait for their seed.
 */
waiting: number,
/**
 * Records that lack what a check needs, such as their nonce.
 */
damaged: number,
/**
 * Bets that no seed can prove, those of other providers included.
 */
unprovable: number,
/**
 * Seeds that have proved or refuted a result.
 */
seeds_known: number,
/**
 * Seeds that are still needed.
 */
seeds_needed: number,
/**
 * Nonces that several bets share, and bets whose copies disagree.
 */
conflicts: number, };

/**
 * Whether the results are proven, or the one next step.
 */
export type ProofAnswer = "yes" | "no" | "damaged_files" | "conflicts" | "needs_seeds" | "damaged_records" | "unprovable";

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
export type Reason = "result_differs" | "payout_differs" | "seed_missing" | "not_provably_fair" | "chain_game" | "unknown_game" | "no_result" | "malformed_hash" | "unreadable" | "unconfirmed_order" | "client_seed_altered" | "unconfirmed_bonus";

/**
 * What there is to say about a seed or a saved hash.
 */
export type Remark = "trimmed" | "lower_cased" | "is_hash" | "is_seed" | "unused_seed" | "malformed_hash" | "unused_hash" | "overflow";

export type ReplayRequest = { play: Play, search: Search,
/**
 * List the matches with the largest figure, not the first ones.
 */
largest_first: boolean, };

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
 * How a salt compares with those that the operator is known to have used.
 */
export type SaltCheck = "known" | "unknown" | "malformed";

/**
 * One spin of Blue Samurai.
 */
export type SamuraiSpin = {
/**
 * Its kind.
 */
kind: SpinKind,
/**
 * The 18 cells down each reel from the left; in a special spin, the 12 of the inner reels.
 */
symbols: Array<string>, };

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
 * Why a bet is in no total of money.
 */
export type SetApart = "unfinished" | "missing_amount" | "not_a_number" | "negative_amount" | "free" | "no_currency";

/**
 * A choice that changes a game's result or its payout.
 */
export type Setting = "rows" | "mines" | "segments" | "moles" | "count" | "formula" | "difficulty" | "risk" | "selected" | "condition" | "target" | "tiles";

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
 * The kinds of spin in Blue Samurai.
 */
export type SpinKind = "regular" | "bonus" | "special";

/**
 * Where a gain or a loss came from. The four add up to returned minus staked.
 */
export type Split = {
/**
 * What the bets with known odds cost on average.
 */
house_edge: number,
/**
 * What their results were worth beyond that.
 */
luck: number,
/**
 * Paid minus due, over the mismatched bets.
 */
underpaid: number,
/**
 * The bets whose odds are not known, and differences from unconfirmed tables.
 */
other: number, };

/**
 * A sum of stakes in one currency.
 */
export type Staked = {
/**
 * The currency.
 */
currency: string,
/**
 * The sum.
 */
amount: number, };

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
 * What a test looks for.
 */
export type Suspicion = "few_wins" | "large_loss" | "uneven_results" | "many_wins";

/**
 * A moment, written as in ISO 8601, in UTC.
 */
export type Time = string;

/**
 * A payout rule that neither the operator nor real bets have confirmed.
 */
export type Unconfirmed = "tie" | "table" | "bonus";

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
 * Whether the result is the one that the user saw, if they said which. A part of a result
 * can be wrong, but is never confirmed.
 */
result_matches: boolean | null,
/**
 * How much of the result they gave, if it is only a part and that part agrees.
 */
result_part: Part | null,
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
steps: Array<Step>, } & ({ "shape": "dice", roll: number, } | { "shape": "limbo", formula: Formula, expression: string, multiplier: number | null, raw: number | null, other_formulas: Array<LimboValue>, } | { "shape": "plinko", path: string, bucket: number, bucket_payouts: Array<number>, } | { "shape": "roulette", pocket: number, colour: string, wins: Array<WinningBet>, } | { "shape": "keno", numbers: Array<number>, selected: Array<number>, } | { "shape": "mines", mines: Array<number>, selected: Array<number>, } | { "shape": "wheel", index: number, } | { "shape": "gems", gems: Array<string>, } | { "shape": "cards", cards: Array<number>, card_names: Array<string>, } | { "shape": "levels", levels: Array<Array<number>>, width: number, } | { "shape": "steps", safe_steps: number, best_payout: number, } | { "shape": "flips", flips: string, } | { "shape": "throws", throws: Array<string>, } | { "shape": "totals", totals: Array<number>, } | { "shape": "spins", stops: Array<Array<number>>, } | { "shape": "deck", deck: Array<string>, } | { "shape": "bars", multipliers: Array<number>, } | { "shape": "case", multiplier: number, prizes: Array<number>, } | { "shape": "dart", rotation: number, distance: number, radius: number, colour: string, multiplier: number, board: Dartboard, } | { "shape": "drills", multipliers: Array<number>, } | { "shape": "tarot", multipliers: Array<number>, } | { "shape": "pack", cards: Array<number>, multipliers: Array<number>, } | { "shape": "samurai", spin_count: number, spins: Array<SamuraiSpin>, });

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

/**
 * A round of zoo, with its working.
 */
export type Zoo = {
/**
 * The round's hash.
 */
hash: Commitment,
/**
 * The salt that was used.
 */
salt: string,
/**
 * The first three words of the salt's HMAC-SHA256, keyed by the hash.
 */
words: [number, number, number],
/**
 * Each word modulo 20.
 */
remainders: [number, number, number],
/**
 * The animals of those remainders.
 */
animals: [Animal, Animal, Animal], };

/**
 * A round of zoo, as the user typed it. The operator's salt is not known, so it must be given.
 */
export type ZooRequest = {
/**
 * The round's hash.
 */
hash: string,
/**
 * The salt of the seeding event.
 */
salt: string, };
