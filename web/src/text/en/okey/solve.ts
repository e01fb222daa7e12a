const inMinutes = (count: number): string => (count === 1 ? "a minute" : `${count} minutes`);

export const solve = {
  exact: "These rules are solved. Advice is exact from the first deal.",
  bound: (solvedFor: string) =>
    `At these prices the first moves come from the solved “${solvedFor}” game. The advice is very near the best, and its value is a lower bound.`,
  estimated:
    "Under these rules the first two to four moves of a game are estimated. Later moves are exact.",
  outOfReach:
    "No ordinary computer can solve these rules: they have too many chests, or too fine steps of score. Advice is estimated until few enough cards are left. Fewer chests, or scores rounded to tens, would do.",
  makeExact: "Make the first moves exact",
  planning: "Working out the time and memory…",
  cost: (minutes: number, gigabytes: string) =>
    `hakem solves these rules once. That takes about ${inMinutes(minutes)} and ${gigabytes} GB of memory.`,
  tooLarge: (needed: string, allowed: string) =>
    `Solving needs at least ${needed} GB of memory, and only ${allowed} GB can be spared. Close other programs, or solve on another computer and load the book here.`,
  checkAgain: "Check again",
  solve: "Solve now",
  solving: (rules: string, minutes: number) =>
    `Solving “${rules}”: about ${inMinutes(minutes)} left`,
  keepOpen: "Keep this tab open. Until it is done, advice may be slower.",
  cancel: "Cancel",
  elsewhere:
    "A browser has too little memory to solve the whole game. Save these rules, solve them once with the hakem program, and load the book that it makes:",
  saveRules: "Save the rules",
  saveBook: "Save the book, for the site or another computer",
  dropBook: "Have a book for these rules? Drop it here.",
  checking: "Checking the book…",
};
