import { dictionary } from "../../shell/i18n.ts";

const en = {
  title: "A practice game, fairly dealt",
  intro:
    "The order of the deck comes from the dealer's secret seed and from yours. The hash under " +
    "Details binds the dealer to its seed, which is revealed at the end so that you can check the deal.",
  fairDeal: "The deal",
  hash: "Hash of the server seed",
  serverSeed: "Server seed",
  clientSeed: "Client seed",
  clientSeedHint: "Keep this random one or write your own.",
  hints: "Show hints",
  assistedNote: "A game with hints or an undone draw is marked as assisted.",
  assisted: "Assisted",
  deal: "Deal the cards",
  verify: "Verify this deal",
};

const tr: typeof en = {
  title: "Adil dağıtılan alıştırma oyunu",
  intro:
    "Destenin sırası, dağıtıcının gizli tohumundan ve sizinkinden üretilir. Ayrıntılardaki özet " +
    "sayesinde dağıtıcı tohumunu değiştiremez; tohum oyun sonunda açıklanır, siz de doğrularsınız.",
  fairDeal: "Dağıtım",
  hash: "Sunucu tohumunun özeti (hash)",
  serverSeed: "Sunucu tohumu",
  clientSeed: "İstemci tohumu",
  clientSeedHint: "Bu rastgele tohumu kullanın ya da kendinizinkini yazın.",
  hints: "İpuçlarını göster",
  assistedNote: "İpucu alınan ya da kart çekişi geri alınan oyun “yardımlı” sayılır.",
  assisted: "Yardımlı",
  deal: "Kartları dağıt",
  verify: "Bu dağıtımı doğrula",
};

export const useText = dictionary(en, tr);
