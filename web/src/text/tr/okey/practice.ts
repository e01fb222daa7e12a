import type { practice as english } from "../../en/okey/practice.ts";

export const practice: typeof english = {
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
