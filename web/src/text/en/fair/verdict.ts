/** The three answers of an audit, and the steps to the seeds. */

import type { Paid, Proof } from "../../../fair/types.gen.ts";
import { type Frequencies, often } from "../../fair.ts";
import { counted } from "../../grammar.ts";

const whole = (count: number): string => count.toLocaleString("en");

function countOf(count: number, one: string, other: string): string {
  return counted("en", { one, other })(count);
}

const OFTEN: Frequencies = {
  always: "almost every time",
  inHundred: (times) => `about ${times} times in 100`,
  oneIn: (times) => `about once in ${whole(times)} times`,
  never: "less than once in a million times",
};

const paidRightly = ({ correct }: Paid): string =>
  `${countOf(correct, "bet was", "bets were")} paid what the recorded result gives.`;

export const verdict = {
  title: "What your bets show",
  staleTitle: "What your bets show (not up to date)",
  questions: {
    paid: "Was I paid correctly?",
    luck: "Was my luck normal?",
    proof: "Are the results proven?",
  },
  paid: {
    short: {
      yes: "Yes",
      partly: "Known only in part",
      no: "No",
      compare_table: "Check the table",
      unknown: "Unknown",
    },
    long: {
      yes: paidRightly,
      partly: paidRightly,
      no: ({ wrong }: Paid) =>
        `${countOf(wrong, "bet was", "bets were")} not paid what the result gives.`,
      compare_table: ({ doubted }: Paid) =>
        `${countOf(doubted, "payout differs", "payouts differ")} from a table that the site has not confirmed. Compare with the one that the game shows.`,
      unknown: ({ unchecked }: Paid): string =>
        unchecked > 0
          ? "None of these payouts could be checked."
          : "Add an archive with bets on the site's own games.",
    },
    against: (paid: string, due: string) => `Paid ${paid}, due ${due}.`,
    unchecked: (count: number) => `Another ${whole(count)} could not be checked.`,
  },
  luck: {
    short: { normal: "Yes", unusual: "No", too_few: "Too few bets" },
    wins: (wins: number, bets: number, expected: string) =>
      `You won ${whole(wins)} of ${countOf(bets, "bet", "bets")}, where a fair game gives about ${expected}.`,
    usual: (chance: number) =>
      `An honest game treats a player this badly or worse ${often(chance, OFTEN)}.`,
    fewWins: (chance: number) =>
      `An honest game treats a player this badly ${often(chance, OFTEN)}. Get the seeds.`,
    largeLoss: (currency: string, chance: number) =>
      `Your larger ${currency} stakes lost too often. An honest game costs a player this much ${often(chance, OFTEN)}, at most.`,
    uneven: (game: string, chance: number) =>
      `The results of ${game} are unevenly spread. A fair generator strays this far ${often(chance, OFTEN)}.`,
    manyWins: "That is unusually good, and no sign that you were cheated.",
    tooFew: "Add the archives of more days, if you have them.",
  },
  proof: {
    short: {
      yes: "Yes",
      no: "No",
      damaged_files: "Not yet",
      damaged_records: "Not yet",
      conflicts: "Not yet",
      needs_seeds: "Not yet",
      unprovable: "They cannot be",
    },
    long: {
      yes: ({ proven }: Proof) =>
        `${countOf(proven, "result follows", "results follow")} from the revealed seeds.`,
      no: ({ refuted }: Proof) =>
        `${countOf(refuted, "result is", "results are")} not what the seed gives.`,
      damaged_files: (_: Proof) => "Remove the damaged file below, and download it again.",
      damaged_records: ({ damaged }: Proof) =>
        `${countOf(damaged, "record lacks", "records lack")} what a check needs. Download the archive again.`,
      conflicts: ({ conflicts }: Proof) =>
        `Ask the site about ${countOf(conflicts, "conflict", "conflicts")}: a nonce used twice, or copies of a bet that disagree.`,
      needs_seeds: ({ seeds_needed, waiting }: Proof) =>
        `Get ${countOf(seeds_needed, "server seed", "server seeds")} from the site, to check ${countOf(waiting, "bet", "bets")}.`,
      unprovable: (_: Proof) => "No seed can prove any of these bets.",
    },
    rest: (count: number) => `Another ${whole(count)} cannot be proven by a seed.`,
  },
  balance: "Won or lost in all:",
  caution:
    "Normal luck does not prove that a game is honest: only the seeds can. Past results say nothing about the next bet.",
  report: "Report to send",
  reportHint: "One printable page, with no address or user id.",
  seeds: {
    title: "Getting the seeds",
    doneTitle: "Your seeds",
    steps: [
      "On the site, open any game's Fairness window and rotate the seed pair. That reveals the seed in use.",
      "Open a bet from the list below, which starts with the most money, and copy its unhashed server seed.",
      "Paste it here, one on each line. It is checked at once.",
    ],
    progress: (seeds: number, allSeeds: number, bets: number, allBets: number) =>
      `Seeds: ${whole(seeds)} of ${whole(allSeeds)}. Bets checked: ${whole(bets)} of ${whole(allBets)}.`,
    needed: "Seeds still needed",
    example: "Bet to open",
    hash: (start: string) => `hash ${start}`,
    staked: "Staked",
    bets: "Bets",
    savedHashes: "I saved hashes before betting",
  },
};
