export const site = {
  troubles: {
    no_files:
      "This browser lets hakem store nothing, as in a private window. Everything works, but your games are lost when you reload or close this tab.",
    full: "The browser has no room left for hakem, so the last step was not saved. Save your data, then free some space.",
    other_version:
      "Another version of hakem is open in another tab. Close that tab, and this one goes on.",
    other_tab_silent:
      "hakem is open in another tab, which is not answering. Close that tab, and this one goes on.",
  },
  stored: "Your games stay in this browser, on this device.",
  storedForNow:
    "Your games stay in this browser, on this device. It may clear them when space runs short or after a long break, so save a copy now and then.",
  reminder: {
    text: "This browser may clear your games. Save a copy to keep them.",
    later: "Later",
  },
  offline: {
    keep: (megabytes: number) => `Keep for offline use (${megabytes} MB)`,
    keeping: (share: string) => `Downloading: ${share}`,
    kept: (rules: string, megabytes: number) =>
      `hakem works offline on this device, with the Okey rules “${rules}” (${megabytes} MB).`,
    impossible: "This browser does not let hakem work offline.",
    full: "There is not enough room on this device. Free some space and try again.",
    cut: "The download was cut short. Try again: it goes on from where it stopped.",
  },
  update: {
    ready: "A new version of hakem is ready. It starts the next time you open hakem.",
    otherTabs: "Close hakem's other tabs first.",
    now: "Update now",
  },
  licences: "Licences",
  engineLicence: "Stockfish's licence",
  engineSource: "Stockfish's source",
};
