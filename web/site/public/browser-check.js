// Runs before the page, which an old browser could not even read, and says so in plain words.
(() => {
  const MESSAGES = {
    old: {
      en: "This browser is too old for hakem. Update it, or open this page in a current Chrome, Edge, Firefox or Safari.",
      tr: "Bu tarayıcı hakem için çok eski. Tarayıcınızı güncelleyin ya da bu sayfayı güncel bir Chrome, Edge, Firefox veya Safari ile açın.",
    },
    address: {
      en: "hakem runs only from an address that starts with https://, or from localhost.",
      tr: "hakem yalnızca https:// ile başlayan bir adresten ya da localhost üzerinden çalışır.",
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
  message.lang = /^tr/i.test(navigator.language) ? "tr" : "en";
  message.textContent = MESSAGES[isServed ? "old" : "address"][message.lang];
  document.body.appendChild(message);
  document.documentElement.setAttribute("data-unsupported", "");
})();
