import { dictionary } from "../../shell/i18n.ts";
import type { Backlog, Imported } from "../types.gen.ts";

const games = (count: number): string => (count === 1 ? "1 game" : `${count} games`);

const en = {
  kindOfGame: "Kind of game",
  shelves: { real: "Real games", practice: "Practice", assisted: "Assisted practice" },
  reviewing: ({ done, total }: Backlog) => `Reviewing game ${done + 1} of ${total}…`,
  finishedGames: "Finished games",
  meanScore: "Mean score",
  meanAccuracy: "Mean accuracy",
  meanRegret: "Regret per game",
  meanLuck: "Luck per game",
  shown: "Totals for",
  group: (rules: string, count: number, last: string) =>
    `Rules “${rules}”: ${games(count)}, the last on ${last}`,
  othersUnknown: "The other games began with unknown chances, and count only as won.",
  methodsApart: "Games measured under other rules or by another method are counted apart.",
  partlyGraded:
    "The first moves of some games could not be valued. Regret, luck and accuracy cover only the rest.",
  chests: "Chests won and expected",
  won: (count: string) => `${count} won`,
  expected: (count: string) => `${count} expected`,
  expectedNote: (count: number) => `Expected: what best play wins on average in ${games(count)}.`,
  noChances: "These rules have no book, so the chances at the start of a game are unknown.",
  regretOverTime: "Regret over time",
  game: "Game",
  oneGame: "One game",
  movingMean: (window: number) => `Mean of the last ${window}`,
  games: "Games",
  empty: "There are no games here yet.",
  played: "Played",
  score: "Score",
  actions: "Actions",
  newer: "Newer games",
  older: "Older games",
  export: "Export the record",
  delete: "Delete",
  deleteTitle: "Delete this game?",
  deleteWarning: (time: string, score: number) =>
    `${time}, ${score} points. This cannot be undone.`,
  deleteForGood: "Delete for good",
  transfer: "Import and export",
  exportAll: "Export all",
  drop: "Drop game records here to import them.",
  importing: "Importing…",
  imported: ({ added, known, updated }: Required<Imported>) =>
    `Imported ${games(added)}.${known > 0 ? ` Already in the history: ${known}.` : ""}${updated > 0 ? ` Brought up to date: ${updated}.` : ""}`,
  notImported: (file: string) => `Nothing was imported from ${file}:`,
};

const tr: typeof en = {
  kindOfGame: "Oyun türü",
  shelves: { real: "Gerçek oyunlar", practice: "Alıştırma", assisted: "Yardımlı alıştırma" },
  reviewing: ({ done, total }) => `Oyunlar inceleniyor: ${done + 1} / ${total}`,
  finishedGames: "Biten oyun",
  meanScore: "Ortalama puan",
  meanAccuracy: "Ortalama isabet",
  meanRegret: "Oyun başına kayıp",
  meanLuck: "Oyun başına şans",
  shown: "Gösterilen oyunlar",
  group: (rules, count, last) => `“${rules}” kuralları: ${count} oyun, sonuncusu ${last}`,
  othersUnknown:
    "Öteki oyunların başlangıç olasılıkları bilinmiyor; onlar yalnızca kazanılanlara sayılır.",
  methodsApart: "Başka kurallarla ya da başka yöntemle ölçülen oyunlar ayrı sayılır.",
  chests: "Kazanılan ve beklenen sandıklar",
  won: (count) => `${count} kazanıldı`,
  partlyGraded:
    "Bazı oyunların ilk hamleleri değerlendirilemedi. Kayıp, şans ve isabet yalnızca geri kalanını kapsar.",
  expected: (count) => `${count} beklenen`,
  expectedNote: (count) => `Beklenen: en iyi oyunla ${count} oyunda ortalama kazanılacak sayı.`,
  noChances: "Bu kuralların çözüm kitabı olmadığı için oyun başındaki olasılıklar bilinmiyor.",
  regretOverTime: "Zaman içinde kayıp",
  game: "Oyun",
  oneGame: "Tek oyun",
  movingMean: (window) => `Son ${window} oyunun ortalaması`,
  games: "Oyunlar",
  empty: "Burada henüz oyun yok.",
  played: "Tarih",
  score: "Puan",
  actions: "İşlemler",
  newer: "Daha yeni oyunlar",
  older: "Daha eski oyunlar",
  export: "Kaydı dışa aktar",
  delete: "Sil",
  deleteTitle: "Bu oyun silinsin mi?",
  deleteWarning: (time, score) => `${time}, ${score} puan. Bu işlem geri alınamaz.`,
  deleteForGood: "Kalıcı olarak sil",
  transfer: "İçe ve dışa aktarma",
  exportAll: "Hepsini dışa aktar",
  drop: "İçe aktarmak için oyun kayıtlarını buraya bırakın.",
  importing: "İçe aktarılıyor…",
  imported: ({ added, known, updated }) =>
    `${added} oyun içe aktarıldı.${known > 0 ? ` ${known} oyun zaten kayıtlıydı.` : ""}${updated > 0 ? ` ${updated} tanesi güncellendi.` : ""}`,
  notImported: (file) => `${file} içe aktarılamadı:`,
};

export const useText = dictionary(en, tr);
