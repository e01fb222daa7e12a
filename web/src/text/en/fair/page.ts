/** The text of the views for one bet, the replay and hash chains. */

import type { Finding } from "../../../fair/types.gen.ts";
import { often } from "../../fair.ts";
import { byKind } from "../../grammar.ts";
import { OFTEN } from "./verdict.ts";

export const page = {
  views: { verify: "One bet", audit: "My bets", replay: "Replay", crash: "Crash" },
  scope:
    "hakem checks past results by the schemes that it knows. It places no bets and predicts nothing, and your seeds never leave this device.",
  operator: "Where did you play?",
  unknown: "I don't know",
  fits: (sites: string[]) => `This fits the scheme of ${sites.join(", ")}.`,
  clientInputs: {
    client_seed: "Client seed",
    player_seeds: "The first players' seeds, in order, with spaces between",
    drand: "The round's drand signature",
    salt: "Salt (optional)",
  },
  scheme: {
    by: (site: string) => `By the scheme of ${site}.`,
    unconfirmed: "Unconfirmed",
    keeps: (share: string) => `The game keeps ${share} of each stake on average.`,
    keepsAtLeast: (share: string) =>
      `The game keeps ${share} of small stakes on average, and more of large ones.`,
    costUnknown: "What the game keeps is set by its payouts, which are not known here.",
  },
  game: "Game",
  serverSeed: "Server seed",
  seedHint: "The revealed seed, not its hash.",
  savedHash: "Hash shown before play (optional)",
  nonce: "Nonce",
  nonceHint: "The bet's number within its seed pair.",
  result: "Result",
  payout: "Payout",
  verify: {
    title: "Verify one bet",
    action: "Verify",
    seen: "Result that you saw (optional)",
    guideTitle: "Where to find these",
    guide: [
      "Before you play, the site shows the hash of its server seed. Save it.",
      "Afterwards, rotate the seed pair in the site's fairness settings. Only that reveals the server seed.",
      "Open the bet on the site, and copy its server seed, client seed and nonce.",
    ],
    proves:
      "A match shows that the result follows from the seed. Only a hash that you saved before play shows that the seed was fixed in advance. Neither says anything about future results or the house edge.",
    resultTitle: (game: string, nonce: string) => `${game}, nonce ${nonce}`,
    same: "This is the result that you saw.",
    sameMultiplier: "This bet pays the multiplier that you saw.",
    part: (given: number, whole: number) =>
      `Not confirmed: you gave ${given} of the result's ${whole} values. They agree, but a part can do so by chance.`,
    partOfPath: (given: number, whole: number) =>
      `Not confirmed: your path has ${given} ${given === 1 ? "row" : "rows"}, and this bet has ${whole}. Give the whole path, or change the rows.`,
    paste: "Paste a verifier's link or the fairness panel (optional)",
    pasted: (count: number) => `Fields filled: ${count}. Check the game and the nonce.`,
    hashFits: (site: string) => `The hash is made in the way of ${site}, so its scheme is used.`,
    byChance: (schemes: number, chance: number) =>
      `Of the ${schemes} schemes that were tried, one would fit by chance ${often(chance, OFTEN)}.`,
    tooOften: "That is too often to tell. Name the site, or check several bets under My bets.",
    different: "This is not the result that you saw.",
    finding: byKind<Finding, string>({
      other_seed: () => "That says nothing while the seed is not the one that the hash stands for.",
      near_nonce: ({ nonce }) =>
        `Nonce ${nonce} gives this result. That can be chance, so check your nonce first.`,
      chance_fit: (_, site) => `It is by the scheme of ${site}, as you named no site.`,
      unknown_scheme: () =>
        "No scheme that hakem knows gives it. That accuses nobody: your site may have another. Check the seeds and the nonce, and name the site if it is in the list.",
      other_site: (_, site) => `Check that you played at ${site}.`,
      unconfirmed_scheme: (_, site) =>
        `That accuses nobody: the scheme of ${site} for this game is unconfirmed. Try the site's own verifier.`,
      contradicted: (_, site) =>
        `If it is none of those, ${site} did not give you the seed's result.`,
    }),
    ruledOut: (causes: string) => `Ruled out: ${causes}.`,
    toCheck: (causes: string) => `Only you can rule out: ${causes}.`,
    causes: {
      other_scheme: "another known scheme or formula",
      near_nonce: "a nonce near by",
      server_seed: "a wrong server seed, or its hash in its place",
      client_seed: "a changed client seed",
      spaces: "spaces around the seeds",
      player_seeds: "a miscopied player's seed, or another order of them",
      other_return: "a casino that sets another return than 97%",
      salt: "a newer chain with another salt",
      changed_scheme: "a site that has changed its scheme (try a second bet)",
    },
    findNonce: "Search 200,000 nonces for it",
    likelyNonce: (nonce: number) =>
      `Nonce ${nonce} gives your result, and is too near to be chance. Check your bet's nonce.`,
    searched: (first: number, last: number, fitting: string, byChance: string) =>
      `Of nonces ${first} to ${last}, ${fitting} give this result. With an unrelated seed ${byChance} do, by chance alone.`,
    nearest: "Nearest first:",
    explained: {
      spaces: "The result that you saw comes out with the spaces read otherwise; see below.",
      formula: "The result that you saw comes out by another formula; see above.",
      payout: "That number is this bet's payout. To compare the result, enter that instead.",
      scheme: "The result that you saw comes out by another site's scheme.",
      counting:
        "You saw this result, counted from another start: here keno's numbers begin at 1, and the mines' tiles at 0.",
    },
    readings: "With the spaces read otherwise",
    yours: "(the one you saw)",
  },
  drawing: {
    wins: (bets: string) => `Winning bets: ${bets}`,
    segment: "The segment, counted from 0.",
    safeSteps: (payout: string) => `safe steps, which pay up to ${payout}`,
    deck: "In draw order, row by row from the top left.",
    bars: "What each bar adds to the payout if it is chosen, in order.",
    case: "All that this case can hold. Yours is marked.",
    tarot: "The payout is the three cards multiplied.",
    major: "Major",
    minor: "Minor",
    pack: "Cards count from 1, the rarest. That their multipliers add up is unconfirmed.",
    dart: (angle: string, radius: string) =>
      `The dart is the white dot: ${angle}° from the top, and ${radius} of 500 from the centre.`,
    spins: { regular: "Paid spin", bonus: "Bonus spin", special: "Special spin" },
    selection: "Your picks are outlined.",
    mines: (tiles: string) => `Mines: ${tiles}. Tiles count from 0 at the top left.`,
    keno: (numbers: string) => `In draw order: ${numbers}.`,
    levels: (tiles: string) => `Filled tiles from the bottom level, 0 at the left: ${tiles}.`,
    plinko: (path: string, bucket: number) => `${path}: bucket ${bucket}, from 0 at the left.`,
  },
  working: {
    title: "Working",
    floats: "The digits, in turn, are read as floats from 0 to 1.",
    readers: {
      words:
        "Each eight digits, divided by 2³², give a float from 0 to 1. The float times the number of choices, rounded down, is a position among the values left, counted from 0.",
      window:
        "The first 15 digits, modulo 47, are a place. The 14 digits from there, less 3 bits, over 2⁵³, times the choices, are the pick.",
      remainder: "The first 8 digits that favour no remainder, modulo the choices, are a pick.",
      modulo: "The first 8 digits, modulo the choices, are the pick.",
      five: "The first 5 digits that are under a million, modulo the choices, are the pick.",
      rounded: "The first 8 digits over 2³² − 1, times the highest roll and rounded, are the roll.",
      whole:
        "The digest's text is hashed, and turned left by one place for each item of the site's list. Those texts sort the items.",
    },
    swaps:
      "From the last place down, each place swaps with its pick. The first places are the result.",
    bytes: "Digits",
    number: "As a number",
    steps: "Steps",
    float: "Float",
    choices: "Choices",
    unrounded: "Unrounded",
    value: "Value",
    shown: "Shown as",
    rules: {
      bars: "Each float looks a prize up in the difficulty's table. It is divided by the number of bars chosen, and floored to cents.",
      case: "The float looks the prize up in the difficulty's table: the higher, the better.",
      tarot: "The floats look up a minor, a major and a minor card in the difficulty's tables.",
      pack: "Each float looks a card up in the table of 240: the higher, the rarer.",
      dart: "The first float is the angle, in turns. The distance is 500 times the square root of the second.",
      drills:
        "Each drill reaches 0.98 / (1 − float), at least 1 and at most 2,000,000, floored to cents.",
      samurai:
        "Each value picks a symbol by its weight in a thousand. The outer reels have other weights than the inner ones.",
    },
  },
  replay: {
    title: "Replay a revealed seed",
    action: "Replay",
    nonces: "Nonces (first..last)",
    atLeast: "At least",
    atMost: "At most",
    result: "Result to find",
    guideTitle: "What a replay does",
    guide: [
      "It recomputes every bet in a range of nonces, counts and lists those that meet your condition, and compares all of them with what a fair generator gives.",
      "“At least” and “At most” compare the dice roll, limbo's multiplier or the roulette number. In plinko, wheel, keno and mines they compare the payout once the settings give one.",
      "A revealed seed is no longer in use, so a replay tells you nothing about your next bet.",
    ],
    running: "Replaying…",
    stop: "Stop",
    matches: "Matches",
    bets: "Bets replayed",
    list: "Matching bets",
    listed: (count: string) => `The first ${count} are listed.`,
    more: "List more",
    order: "Order",
    byNonce: "By nonce",
    largestFirst: "Largest first",
    byChance:
      "Any seed gives this result at some nonces by chance, so a match here does not show that your nonce was wrong.",
  },
  distribution: {
    title: "Distribution",
    tooFew: "These are too few bets to test their distribution.",
    usual: "These counts are as close to the expected ones as a fair game's usually are.",
    uneven: "These counts stray further from the expected ones than in 19 of 20 fair ranges.",
    test: (statistic: string, degrees: number) =>
      `(chi-square ${statistic} on ${degrees} degrees of freedom)`,
    meaning:
      "p is the chance that a fair generator strays at least this far from the expected counts. One fair range in twenty falls under 0.05, so a single low value is no evidence.",
    counts: "Counts",
    subjects: { result: "Result", first_drawn: "First drawn", all_drawn: "Drawn" },
    observed: "Observed",
    expected: "Expected",
    bars: "Observed (bar) and expected (line)",
  },
  chain: {
    title: "Verify crash, slide or zoo",
    hash: "Round hash",
    salt: "Salt (optional)",
    saltHint: "Leave it empty for the site's own.",
    follow: "Follow the chain back to the anchor that the site published",
    anchor: "Anchor (optional)",
    anchorHint: "The hash that was published before the first round.",
    rounds: "Rounds to list",
    guideTitle: "How a hash chain works",
    guide:
      "These games have no seed pair. Each round has a hash, and hashing it gives the round before. So one round gives every earlier round and no later one. If the chain ends in an anchor that was published before play, all its rounds were fixed in advance.",
    anchors: {
      reached: (links: number) =>
        `The chain reaches the anchor: this is its round ${links.toLocaleString("en")}.`,
      same_as_round: (_: number) => "The anchor is this round's own hash, which proves nothing.",
      not_reached: (links: number) =>
        `The chain does not reach the anchor within ${links.toLocaleString("en")} links. The round may belong to another chain.`,
      not_checked: (_: number) => "The anchor was not checked: it is not a 64-digit hash.",
      not_given: (_: number) =>
        "Without an anchor, nothing shows that the round was fixed in advance.",
    },
    salts: {
      unknown:
        "This is not a salt that the site is known to use. The multiplier is right only if the salt is: compare it with the seeding event's.",
      malformed:
        "This salt looks mistyped: a salt has 64 digits of 0-9 and a-f. With a wrong salt the multiplier is wrong too.",
    },
    zooSalt: "Salt",
    zooUnconfirmed:
      "Zoo's salt, anchor and payouts are not known here, so this shows only what your hash and salt give.",
    zooWorking:
      "The first three words of the salt's HMAC, each modulo 20: 0 is the lion, 1 the cheetah, 2 and 3 the elephant, 4 and 5 the crocodile, 6 to 9 the rhino, and the rest the penguin.",
    earlier: "Earlier rounds",
    back: "Rounds back",
  },
};
