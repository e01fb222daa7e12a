import type { site as english } from "../en/site.ts";

export const site: typeof english = {
  troubles: {
    no_files:
      "Dieser Browser lässt hakem nichts speichern, wie in einem privaten Fenster. Alles funktioniert, aber deine Spiele gehen verloren, wenn du den Tab neu lädst oder schließt.",
    full: "Der Browser hat keinen Platz mehr für hakem, deshalb wurde der letzte Schritt nicht gespeichert. Sichere deine Daten und schaffe dann Platz.",
    other_version:
      "In einem anderen Tab ist eine andere Version von hakem offen. Schließe ihn, dann geht es hier weiter.",
    other_tab_silent:
      "hakem ist in einem anderen Tab offen, der nicht antwortet. Schließe ihn, dann geht es hier weiter.",
  },
  stored: "Deine Spiele bleiben in diesem Browser, auf diesem Gerät.",
  storedForNow:
    "Deine Spiele bleiben in diesem Browser, auf diesem Gerät. Bei Platzmangel oder nach langer Pause kann er sie löschen, also sichere sie ab und zu.",
  reminder: {
    text: "Dieser Browser kann deine Spiele löschen. Sichere sie, damit sie nicht verloren gehen.",
    later: "Später",
  },
  offline: {
    keep: (megabytes) => `Offline verfügbar machen (${megabytes} MB)`,
    keeping: (share) => `Wird heruntergeladen: ${share}`,
    kept: (rules, megabytes) =>
      `hakem läuft auf diesem Gerät offline, mit den Okey-Regeln „${rules}“ (${megabytes} MB).`,
    impossible: "In diesem Browser kann hakem nicht offline laufen.",
    full: "Auf diesem Gerät ist nicht genug Platz. Schaffe Platz und versuch es noch einmal.",
    cut: "Der Download ist abgebrochen. Versuch es noch einmal: Er geht an derselben Stelle weiter.",
  },
  update: {
    ready: "Eine neue Version von hakem ist bereit. Sie startet beim nächsten Öffnen.",
    otherTabs: "Schließe zuerst die anderen Tabs mit hakem.",
    now: "Jetzt aktualisieren",
  },
  licences: "Lizenzen",
  engineLicence: "Lizenz von Stockfish",
  engineSource: "Quellcode von Stockfish",
};
