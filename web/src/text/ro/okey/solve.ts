import type { solve as english } from "../../en/okey/solve.ts";
import { minutes } from "./counts.ts";

export const solve: typeof english = {
  exact: "Aceste reguli sunt rezolvate. Sfaturile sunt exacte de la prima mână.",
  ranking:
    "Ordinea mutărilor pentru aceste reguli este rezolvată: cea mai bună mutare este exactă de la prima mână. Șansele și scorurile primelor două până la patru mutări sunt estimate și marcate cu ≈.",
  bound: (solvedFor) =>
    `La aceste prețuri, primele mutări vin din jocul rezolvat „${solvedFor}”. Sfaturile sunt foarte aproape de cele mai bune, iar valoarea lor este o limită inferioară.`,
  estimated:
    "Cu aceste reguli, primele două până la patru mutări sunt estimate. Următoarele sunt exacte.",
  outOfReach:
    "Un calculator obișnuit nu poate rezolva aceste reguli: pașii de scor sunt prea mici. Sfaturile sunt estimate până rămân destul de puține cărți. Ar merge cu punctaje rotunjite la zeci.",
  makeExact: "Calculează exact primele mutări",
  makeChancesExact: "Calculează exact și șansele",
  planning: "Se calculează timpul și memoria…",
  cost: (time, gigabytes, megabytes) =>
    `hakem rezolvă aceste reguli o singură dată, iar între timp poți juca. Are nevoie de circa ${minutes(time)} și ${gigabytes} GB de memorie, iar soluția ocupă circa ${megabytes} MB pe acest dispozitiv.`,
  rankingOnly: "Ordinea mutărilor devine exactă. Șansele primelor mutări rămân estimate.",
  rankingForChances:
    "Clasamentul mutărilor devine exact, dar șansele primelor mutări, acum reale, devin estimări aproximative.",
  tooLarge: (needed, allowed) =>
    `Rezolvarea cere cel puțin ${needed} GB de memorie, dar acest dispozitiv poate oferi doar ${allowed} GB.`,
  chancesTooLarge:
    "Calculul șanselor cere mai multă memorie decât poate primi hakem aici: de obicei 4 GB sau mai mult.",
  checkAgain: "Verifică din nou",
  solve: "Rezolvă acum",
  solving: (rules, time) => `Se rezolvă „${rules}”: încă aproximativ ${minutes(time)}`,
  keepOpen: "Ține deschise toate filele hakem. Până se termină, sfaturile pot veni mai greu.",
  cancel: "Renunță",
  lost: "Rezolvarea s-a întrerupt pentru că pagina a fost reîncărcată sau a rămas fără memorie.",
  unchanged: "Nu s-a obținut nicio soluție, așa că sfaturile rămân ca înainte.",
  dismiss: "OK",
  elsewhere:
    "Salvează aceste reguli, rezolvă-le o dată cu programul hakem pe un calculator cu mai multă memorie liberă și încarcă soluția obținută:",
  saveRules: "Salvează regulile",
  saveBook: "Salvează soluția pentru alt dispozitiv",
  dropBook: "Ai fișierul cu soluția acestor reguli? Trage-l aici.",
  checking: "Se verifică soluția…",
};
