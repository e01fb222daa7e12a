import type { practice as english } from "../../en/okey/practice.ts";

export const practice: typeof english = {
  title: "Un joc de antrenament, împărțit cinstit",
  intro:
    "Ordinea pachetului vine din seed-ul secret al dealerului și din al tău. Hash-ul de la Detalii îl împiedică pe dealer să-și schimbe seed-ul, care se dezvăluie la final ca să poți verifica împărțirea.",
  fairDeal: "Împărțirea",
  hash: "Hash-ul seed-ului de server",
  serverSeed: "Seed de server",
  clientSeed: "Seed de client",
  clientSeedHint: "Păstrează-l pe acesta, ales la întâmplare, sau scrie unul al tău.",
  hints: "Arată sfaturile",
  assistedNote: "Un joc cu sfaturi sau cu o tragere anulată este marcat „cu ajutor”.",
  assisted: "Cu ajutor",
  deal: "Împarte cărțile",
  verify: "Verifică această împărțire",
};
