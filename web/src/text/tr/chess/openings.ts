import type { openings as english } from "../../en/chess/openings.ts";

/** Whole phrases first, and then the words that most names are made of. Proper names stay. */
const TURKISH: [english: string, turkish: string][] = [
  ["Queen's Gambit Accepted", "Kabul Edilmiş Vezir Gambiti"],
  ["Queen's Gambit Declined", "Kabul Edilmemiş Vezir Gambiti"],
  ["King's Gambit Accepted", "Kabul Edilmiş Şah Gambiti"],
  ["King's Gambit Declined", "Kabul Edilmemiş Şah Gambiti"],
  ["Ruy Lopez", "İspanyol Açılışı"],
  ["Fool's Mate", "Aptal Matı"],
  ["Main Line", "Ana Varyant"],
  ["King's Indian", "Şah-Hint"],
  ["Queen's Indian", "Vezir-Hint"],
  ["King's Pawn", "Şah Piyonu"],
  ["Queen's Pawn", "Vezir Piyonu"],
  ["King's Knight", "Şah Atı"],
  ["King's", "Şah"],
  ["Queen's", "Vezir"],
  ["Bishop's", "Fil"],
  ["Knight's", "At"],
  ["Two Knights", "İki At"],
  ["Three Knights", "Üç At"],
  ["Four Knights", "Dört At"],
  ["Four Pawns", "Dört Piyon"],
  ["Old Indian", "Eski Hint"],
  ["Semi-Slav", "Yarı Slav"],
  ["Petrov's", "Petrov"],
  ["Indian", "Hint"],
  ["Sicilian", "Sicilya"],
  ["French", "Fransız"],
  ["Italian", "İtalyan"],
  ["English", "İngiliz"],
  ["Spanish", "İspanyol"],
  ["Scotch", "İskoç"],
  ["Scandinavian", "İskandinav"],
  ["Dutch", "Hollanda"],
  ["Vienna", "Viyana"],
  ["London", "Londra"],
  ["Catalan", "Katalan"],
  ["Polish", "Polonya"],
  ["Hungarian", "Macar"],
  ["Latvian", "Letonya"],
  ["Danish", "Danimarka"],
  ["Czech", "Çek"],
  ["Center", "Merkez"],
  ["Advance", "İlerleme"],
  ["Exchange", "Değişme"],
  ["Classical", "Klasik"],
  ["Closed", "Kapalı"],
  ["Open", "Açık"],
  ["Accelerated", "Hızlandırılmış"],
  ["Symmetrical", "Simetrik"],
  ["Accepted", "(kabul edilmiş)"],
  ["Declined", "(kabul edilmemiş)"],
  ["Defense", "Savunması"],
  ["Opening", "Açılışı"],
  ["Game", "Açılışı"],
  ["Gambit", "Gambiti"],
  ["Countergambit", "Karşı Gambiti"],
  ["Attack", "Atağı"],
  ["Counterattack", "Karşı Atağı"],
  ["Variation", "Varyantı"],
  ["Line", "Varyantı"],
  ["System", "Sistemi"],
  ["Trap", "Tuzağı"],
];

const translations = new Map(TURKISH);

const known = new RegExp(`\\b(${[...translations.keys()].join("|")})\\b`, "g");

/** After an adjective the noun takes no suffix. */
const AFTER_ADJECTIVE =
  /(Klasik|Kapalı|Açık|Simetrik|Modern|Normal) (Varyant|Savunma|Sistem)(ı|sı|i)/g;

export const openings: typeof english = {
  openingName: (name) =>
    name
      .replace(known, (words) => translations.get(words) ?? words)
      .replace(AFTER_ADJECTIVE, "$1 $2"),
};
