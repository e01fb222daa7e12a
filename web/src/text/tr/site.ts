import type { site as english } from "../en/site.ts";

export const site: typeof english = {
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
  reminder: {
    text: "Bu tarayıcı oyunlarınızı silebilir. Kaybetmemek için yedek alın.",
    later: "Sonra",
  },
  offline: {
    keep: (megabytes) => `İnternetsiz kullanmak için indir (${megabytes} MB)`,
    keeping: (share) => `İndiriliyor: ${share}`,
    kept: (rules, megabytes) =>
      `hakem bu cihazda “${rules}” Okey kurallarıyla internetsiz çalışır (${megabytes} MB).`,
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
