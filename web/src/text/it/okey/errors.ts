import type { errors as english } from "../../en/okey/errors.ts";
import { eachCard, nearest, oneCard } from "../../okey.ts";
import { named, withArticle } from "./cards.ts";
import { points } from "./counts.ts";
import { rulesFault } from "./rulesFault.ts";

export const errors: typeof english = {
  seen: ({ card }) => `Hai già inserito ${oneCard(card, withArticle)}.`,
  not_seen: ({ card }) => `Non hai ancora inserito ${oneCard(card, withArticle)}.`,
  not_held: ({ card }) => `Non hai in mano ${oneCard(card, withArticle)}.`,
  too_many_cards: () => "La mano è completa. Prima della prossima carta serve una mossa.",
  no_combination: ({ cards }) => `Non è né un tris né una scala: ${eachCard(cards, named)}.`,
  breaks_move: ({ number, played, corrected }) =>
    `Così la mossa ${number} (${eachCard(played, named)}) non varrebbe più: ${eachCard(corrected, named)} non è né un tris né una scala.`,
  impossible_score: ({ score, below, above }) =>
    `Le carte uscite non possono aver dato ${points(score)}. Punteggio possibile più vicino: ${nearest(below, above)}.`,
  out_of_reach: ({ score, least, most }) =>
    `Questa partita non può essere finita con ${score} punti. Le carte ne permettono da ${least} a ${most}.`,
  game_over: () => "La partita è finita.",
  not_now: () => "Non si può fare a questo punto della partita.",
  stale: () => "La partita è cambiata in un'altra scheda. Controllala e ripeti l'ultimo passo.",
  client_seed: ({ most }) => `Un seed del client ha da 1 a ${most} caratteri.`,
  practice_in_progress: () => "Una partita di allenamento si analizza quando è finita.",
  unknown_rules: ({ name }) => `Non esistono regole chiamate «${name}». Vedi la pagina Regole.`,
  bad_rules: ({ why }) => rulesFault(why),
  rules_name_taken: ({ name }) =>
    `«${name}» è il nome di regole predefinite o di un file di regole. Scegline un altro.`,
  rules_exist: ({ name }) => `Hai già altre regole chiamate «${name}».`,
  bad_prices: () => "Un prezzo non può essere sotto 0 né sopra mille miliardi di Yang.",
  bad_okey_thresholds: () => "Nessun valore può essere sotto 0 o sotto quello precedente.",
  bad_file: () => "Un file nella cartella dei dati non è utilizzabile.",
  book_piece: () =>
    "Non è stato possibile scaricare una parte del gioco risolto, e hakem non tira a indovinare. Controlla la connessione e riprova.",
  not_a_book: () => "Questo file non è un libro di Okey completo che questo hakem sa leggere.",
  book_for_other_rules: ({ name }) =>
    `Questo libro è stato risolto per altri punteggi, forzieri o prezzi («${name}»).`,
  solve_too_large: () => "Ora c'è troppo poca memoria libera. Chiudi altri programmi e riprova.",
  solve_running: () =>
    "Si stanno risolvendo altre regole, forse in un'altra scheda. Aspetta che finiscano.",
  solve_broke_off: () =>
    "Il calcolo si è interrotto, probabilmente perché questo dispositivo ha esaurito la memoria.",
  unknown_event: ({ text }) => `«${text}» non è draw, play, discard, finish, reached né abandon.`,
  unknown_card: ({ text }) => `«${text}» non è una carta. Le carte si scrivono così: b6, g3, r8.`,
  malformed_line: ({ form }) => `Questa riga deve avere la forma «${form}».`,
  misplaced_line: ({ word }) =>
    `«${word}» può comparire una sola volta, prima della prima carta della partita.`,
  record_version: ({ version }) =>
    `Questo hakem non sa leggere le registrazioni della versione ${version}.`,
  record_rules: ({ name }) => `Le regole «${name}» allegate a questa partita sono danneggiate.`,
  empty_record: () => "La registrazione è vuota.",
};
