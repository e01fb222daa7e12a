import type { solve as english } from "../../en/okey/solve.ts";
import { minutes } from "./counts.ts";

export const solve: typeof english = {
  exact: "Aceste reguli sunt rezolvate. Sfaturile sunt exacte de la prima mână.",
  bound: (solvedFor) =>
    `La aceste prețuri, primele mutări vin din jocul rezolvat „${solvedFor}”. Sfaturile sunt foarte aproape de cele mai bune, iar valoarea lor este o limită inferioară.`,
  estimated:
    "Cu aceste reguli, primele două până la patru mutări sunt estimate. Următoarele sunt exacte.",
  outOfReach:
    "Un calculator obișnuit nu poate rezolva aceste reguli: au prea multe cufere sau pași de scor prea mici. Sfaturile sunt estimate până rămân destul de puține cărți. Ar merge cu mai puține cufere sau cu punctaje rotunjite la zeci.",
  makeExact: "Calculează exact primele mutări",
  planning: "Se calculează timpul și memoria…",
  cost: (time, gigabytes) =>
    `hakem rezolvă aceste reguli o singură dată. Are nevoie de circa ${minutes(time)} și ${gigabytes} GB de memorie.`,
  tooLarge: (needed, allowed) =>
    `Rezolvarea cere cel puțin ${needed} GB de memorie, dar sunt disponibili doar ${allowed} GB. Închide alte programe sau rezolvă pe alt calculator și încarcă aici soluția.`,
  checkAgain: "Verifică din nou",
  solve: "Rezolvă acum",
  solving: (rules, time) => `Se rezolvă „${rules}”: încă aproximativ ${minutes(time)}`,
  keepOpen: "Ține această filă deschisă. Până se termină, sfaturile pot veni mai greu.",
  cancel: "Renunță",
  elsewhere:
    "Un browser are prea puțină memorie ca să rezolve tot jocul. Salvează aceste reguli, rezolvă-le o dată cu programul hakem și încarcă soluția obținută:",
  saveRules: "Salvează regulile",
  saveBook: "Salvează soluția, pentru site sau pentru alt calculator",
  dropBook: "Ai fișierul cu soluția acestor reguli? Trage-l aici.",
  checking: "Se verifică soluția…",
};
