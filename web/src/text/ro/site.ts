import type { site as english } from "../en/site.ts";

export const site: typeof english = {
  troubles: {
    no_files:
      "Acest browser nu lasă hakem să salveze nimic, ca într-o fereastră privată. Totul funcționează, dar jocurile se pierd când reîncarci sau închizi fila.",
    full: "Browserul nu mai are loc pentru hakem, așa că ultimul pas nu s-a salvat. Salvează-ți datele, apoi eliberează spațiu.",
    other_version:
      "În altă filă este deschisă altă versiune de hakem. Închide acea filă și vei continua aici.",
    other_tab_silent:
      "hakem este deschis în altă filă, care nu răspunde. Închide acea filă și vei continua aici.",
  },
  stored: "Jocurile tale rămân în acest browser, pe acest dispozitiv.",
  storedForNow:
    "Jocurile tale rămân în acest browser, pe acest dispozitiv. Le poate șterge când nu mai are loc sau după o pauză lungă, așa că salvează o copie din când în când.",
  reminder: {
    text: "Acest browser îți poate șterge jocurile. Salvează o copie ca să nu le pierzi.",
    later: "Mai târziu",
  },
  offline: {
    keep: (megabytes) => `Păstrează pentru offline (${megabytes} MB)`,
    keeping: (share) => `Se descarcă: ${share}`,
    kept: (rules, megabytes) =>
      `hakem funcționează offline pe acest dispozitiv, cu regulile Okey „${rules}” (${megabytes} MB).`,
    impossible: "Acest browser nu lasă hakem să funcționeze offline.",
    full: "Nu este destul loc pe acest dispozitiv. Eliberează spațiu și încearcă din nou.",
    cut: "Descărcarea s-a întrerupt. Încearcă din nou: continuă de unde a rămas.",
  },
  update: {
    ready: "O versiune nouă de hakem este gata. Pornește la următoarea deschidere.",
    otherTabs: "Închide mai întâi celelalte file cu hakem.",
    now: "Actualizează acum",
  },
  licences: "Licențe",
  engineLicence: "Licența Stockfish",
  engineSource: "Codul sursă Stockfish",
};
