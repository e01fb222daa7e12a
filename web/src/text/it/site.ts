import type { site as english } from "../en/site.ts";

export const site: typeof english = {
  troubles: {
    no_files:
      "Questo browser non lascia salvare nulla a hakem, come in una finestra privata. Funziona tutto, ma le partite si perdono se ricarichi o chiudi la scheda.",
    full: "Il browser non ha più spazio per hakem, quindi l'ultimo passo non è stato salvato. Salva i tuoi dati, poi libera spazio.",
    other_version:
      "In un'altra scheda è aperta un'altra versione di hakem. Chiudila e qui potrai continuare.",
    other_tab_silent:
      "hakem è aperto in un'altra scheda, che non risponde. Chiudila e qui potrai continuare.",
  },
  stored: "Le tue partite restano in questo browser, su questo dispositivo.",
  storedForNow:
    "Le tue partite restano in questo browser, su questo dispositivo. Può cancellarle se manca spazio o dopo una lunga pausa, quindi ogni tanto salva una copia.",
  reminder: {
    text: "Questo browser potrebbe cancellare le tue partite. Salva una copia per non perderle.",
    later: "Più tardi",
  },
  offline: {
    keep: (megabytes) => `Scarica per l'uso offline (${megabytes} MB)`,
    keeping: (share) => `Download: ${share}`,
    kept: (rules, megabytes) =>
      `hakem funziona offline su questo dispositivo, con le regole di Okey «${rules}» (${megabytes} MB).`,
    impossible: "Questo browser non permette a hakem di funzionare offline.",
    full: "Su questo dispositivo non c'è abbastanza spazio. Liberane un po' e riprova.",
    cut: "Il download si è interrotto. Riprova: riparte da dove si è fermato.",
  },
  update: {
    ready: "È pronta una nuova versione di hakem. Partirà alla prossima apertura.",
    otherTabs: "Chiudi prima le altre schede di hakem.",
    now: "Aggiorna ora",
  },
  licences: "Licenze",
  engineLicence: "Licenza di Stockfish",
  engineSource: "Codice sorgente di Stockfish",
};
