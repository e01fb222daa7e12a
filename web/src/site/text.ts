import { dictionary } from "../shell/i18n.ts";

const en = {
  troubles: {
    no_files:
      "This browser lets hakem store nothing, as in a private window. Everything works, but your games are lost when you reload or close this tab.",
    full: "The browser has no room left for hakem, so the last step was not saved. Save your data, then free some space.",
    other_version:
      "Another version of hakem is open in another tab. Close that tab, and this one goes on.",
    other_tab_silent:
      "hakem is open in another tab, which is not answering. Close that tab, and this one goes on.",
  },
  stored: "Your games stay in this browser, on this device.",
  storedForNow:
    "Your games stay in this browser, on this device. It may clear them when space runs short or after a long break, so save a copy now and then.",
  offline: {
    keep: (megabytes: number) => `Keep for offline use (${megabytes} MB)`,
    keeping: (share: string) => `Downloading: ${share}`,
    kept: (megabytes: number) => `All of hakem works offline on this device (${megabytes} MB).`,
    impossible: "This browser does not let hakem work offline.",
    full: "There is not enough room on this device. Free some space and try again.",
    cut: "The download was cut short. Try again: it goes on from where it stopped.",
  },
  update: {
    ready: "A new version of hakem is ready. It starts the next time you open hakem.",
    otherTabs: "Close hakem's other tabs first.",
    now: "Update now",
  },
  licences: "Licences",
  engineLicence: "Stockfish's licence",
  engineSource: "Stockfish's source",
};

const tr: typeof en = {
  troubles: {
    no_files:
      "Bu tarayıcı, gizli pencerede olduğu gibi, hakem'in kayıt tutmasına izin vermiyor. Her şey çalışır, ama sekmeyi yenilerseniz ya da kapatırsanız oyunlarınız silinir.",
    full: "Tarayıcıda hakem için yer kalmadı; son adım kaydedilemedi. Verilerinizi indirin, sonra yer açın.",
    other_version:
      "Başka bir sekmede hakem'in farklı bir sürümü açık. O sekmeyi kapatın, buradan devam edin.",
    other_tab_silent:
      "hakem başka bir sekmede açık, ama o sekme yanıt vermiyor. Onu kapatın, buradan devam edin.",
  },
  stored: "Oyunlarınız bu cihazda, bu tarayıcıda kalır.",
  storedForNow:
    "Oyunlarınız bu cihazda, bu tarayıcıda kalır. Yer azalınca ya da uzun bir aradan sonra tarayıcı bunları silebilir; arada bir yedek alın.",
  offline: {
    keep: (megabytes) => `İnternetsiz kullanmak için indir (${megabytes} MB)`,
    keeping: (share) => `İndiriliyor: ${share}`,
    kept: (megabytes) => `hakem'in tamamı bu cihazda internetsiz çalışır (${megabytes} MB).`,
    impossible: "Bu tarayıcı hakem'in internetsiz çalışmasına izin vermiyor.",
    full: "Bu cihazda yeterli yer yok. Yer açıp yeniden deneyin.",
    cut: "İndirme yarıda kesildi. Yeniden deneyin; kaldığı yerden sürer.",
  },
  update: {
    ready: "hakem'in yeni sürümü hazır. Bir sonraki açışınızda başlar.",
    otherTabs: "Önce hakem'in açık olduğu diğer sekmeleri kapatın.",
    now: "Şimdi güncelle",
  },
  licences: "Lisanslar",
  engineLicence: "Stockfish lisansı",
  engineSource: "Stockfish kaynak kodu",
};

export const useText = dictionary(en, tr);
