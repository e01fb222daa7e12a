export const advice = {
  move: "Move",
  reward: "Reward",
  rewardHint: "What the chest is worth on average, with best play from here",
  points: "Score",
  pointsHint: "The expected final score",
  morePoints: "More points, worse chests",
  exact: "Exact",
  exactRanking: "Exact ranking",
  estimated: "Estimated",
  bound: "Lower bound",
  order: "Ranked by expected reward; ties go to the higher expected score.",
  methods: {
    book: "Read from the book of the solved game.",
    ranking:
      "The order of the moves and their rewards are exact. Chances and scores (≈) are estimates.",
    live: "The rest of this game was solved exactly.",
    rules: "No uncertainty is left.",
    bound:
      "From a book solved for other prices. Following it gives these chances, and the best play is worth at least this much.",
    similar: "Estimated from the book of similar rules, corrected by sampling.",
    coarse:
      "The prices are so far apart that small chances of the cheaper chests are missed while the dearest is possible.",
  },
  monteCarlo: (samples: number, shift: string, borrowed: boolean) =>
    `Estimated from ${samples} shuffles, each solved as if its order were known, less ${shift} ` +
    `points${borrowed ? " (a correction measured under the official rules)" : ""}. ` +
    "The uncorrected figures are in parentheses.",
};
