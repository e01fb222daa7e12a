// Runs before the page, which an old browser could not even read, and says so in plain words.
(() => {
  const MESSAGES = {
    old: {
      en: "This browser is too old for hakem. Update it, or open this page in a current Chrome, Edge, Firefox or Safari.",
      tr: "Bu tarayıcı hakem için çok eski. Tarayıcınızı güncelleyin ya da bu sayfayı güncel bir Chrome, Edge, Firefox veya Safari ile açın.",
      de: "Dieser Browser ist zu alt für hakem. Aktualisiere ihn oder öffne diese Seite in einem aktuellen Chrome, Edge, Firefox oder Safari.",
      pl: "Ta przeglądarka jest za stara, aby uruchomić hakem. Zaktualizuj ją lub otwórz tę stronę w aktualnej przeglądarce Chrome, Edge, Firefox albo Safari.",
      ro: "Acest browser este prea vechi pentru hakem. Actualizează-l sau deschide pagina într-o versiune actuală de Chrome, Edge, Firefox ori Safari.",
      it: "Questo browser è troppo vecchio per hakem. Aggiornalo o apri questa pagina con una versione attuale di Chrome, Edge, Firefox o Safari.",
    },
    address: {
      en: "hakem runs only from an address that starts with https://, or from localhost.",
      tr: "hakem yalnızca https:// ile başlayan bir adresten ya da localhost üzerinden çalışır.",
      de: "hakem läuft nur unter einer Adresse, die mit https:// beginnt, oder auf localhost.",
      pl: "hakem działa tylko pod adresem zaczynającym się od https:// lub na localhost.",
      ro: "hakem rulează doar de la o adresă care începe cu https:// sau de pe localhost.",
      it: "hakem funziona solo da un indirizzo che inizia con https:// o da localhost.",
    },
  };

  // The module `(func (result v128) i32.const 0 i8x16.splat)`, which needs vectors.
  const VECTOR_PROBE = "0061736d010000000105016000017b030201000a080106004100fd0f0b";

  function isCurrent() {
    try {
      const probe = new Uint8Array(VECTOR_PROBE.match(/../g).map((byte) => parseInt(byte, 16)));
      const needed = [
        navigator.locks,
        [].toSorted,
        AbortSignal.timeout,
        CSS.supports("selector(&)"),
      ];
      return WebAssembly.validate(probe) && needed.every(Boolean);
    } catch (_lacking) {
      return false;
    }
  }

  const isServed = window.isSecureContext !== false && location.protocol !== "file:";
  if (isServed && isCurrent()) return;
  const message = document.createElement("main");
  const codes = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
  message.lang = codes.find((code) => code in MESSAGES.old) || "en";
  message.textContent = MESSAGES[isServed ? "old" : "address"][message.lang];
  document.body.appendChild(message);
  document.documentElement.setAttribute("data-unsupported", "");
})();
