import type { verdict as english } from "../../en/fair/verdict.ts";
import { type Frequencies, often } from "../../fair.ts";

const whole = (count: number): string => count.toLocaleString("tr");

const OFTEN: Frequencies = {
  always: "hemen her seferinde",
  inHundred: (times) => `100 seferde yaklaşık ${times} kez`,
  oneIn: (times) => `yaklaşık ${whole(times)} seferde bir`,
  never: "milyonda birden de seyrek",
};

export const verdict: typeof english = {
  title: "Bahisleriniz ne gösteriyor",
  staleTitle: "Bahisleriniz ne gösteriyor (güncel değil)",
  questions: {
    paid: "Ödemelerim doğru mu?",
    luck: "Şansım normal miydi?",
    proof: "Sonuçlar kanıtlandı mı?",
  },
  paid: {
    short: {
      yes: "Evet",
      partly: "Ancak bir kısmı biliniyor",
      no: "Hayır",
      compare_table: "Tabloya bakın",
      unknown: "Bilinmiyor",
    },
    long: {
      yes: ({ correct }) => `${whole(correct)} bahis, kayıtlı sonucuna göre doğru ödenmiş.`,
      partly: ({ correct }) => `Yalnızca ${whole(correct)} bahsin doğru ödendiği görüldü.`,
      no: ({ wrong }) => `${whole(wrong)} bahiste, sonucun gerektirdiği tutar ödenmemiş.`,
      compare_table: ({ doubted }) =>
        `${whole(doubted)} ödeme, sitenin onaylamadığı bir tablodan farklı. Oyunun kendi gösterdiği tabloyla karşılaştırın.`,
      unknown: ({ unchecked }) =>
        unchecked > 0
          ? "Bu ödemelerin hiçbiri kontrol edilemedi."
          : "Sitenin kendi oyunlarındaki bahisleri içeren bir arşiv ekleyin.",
    },
    against: (paid, due) => `Ödenen ${paid}, ödenmesi gereken ${due}.`,
    unchecked: (count) => `${whole(count)} bahis ise kontrol edilemedi.`,
  },
  luck: {
    short: { normal: "Evet", unusual: "Hayır", too_few: "Bahis sayısı az" },
    wins: (wins, bets, expected) =>
      `${whole(bets)} bahisten ${whole(wins)} tanesini kazandınız; adil bir oyunda beklenen yaklaşık ${expected}.`,
    usual: (chance) =>
      `Dürüst bir oyunda işler ${often(chance, OFTEN)} bu kadar ya da daha kötü gider.`,
    fewWins: (chance) =>
      `Dürüst bir oyunda işler ${often(chance, OFTEN)} bu kadar kötü gider. Tohumları alın.`,
    largeLoss: (currency, chance) =>
      `Yüksek ${currency} bahisleriniz fazla sık kaybetmiş. Dürüst bir oyunda bu kadar kayıp, en fazla ${often(chance, OFTEN)} görülür.`,
    uneven: (game, chance) =>
      `${game} sonuçları dengesiz dağılmış. Adil bir üreteç ${often(chance, OFTEN)} bu kadar sapar.`,
    manyWins: "Bu, olağandan iyi bir sonuç; size hile yapıldığına işaret etmez.",
    tooFew: "Varsa başka günlerin arşivlerini de ekleyin.",
  },
  proof: {
    short: {
      yes: "Evet",
      no: "Hayır",
      damaged_files: "Henüz değil",
      damaged_records: "Henüz değil",
      conflicts: "Henüz değil",
      needs_seeds: "Henüz değil",
      unprovable: "Kanıtlanamaz",
    },
    long: {
      yes: ({ proven }) => `${whole(proven)} sonuç, açıklanan tohumlardan aynen çıkıyor.`,
      no: ({ refuted }) => `${whole(refuted)} sonuç, tohumun verdiğinden farklı.`,
      damaged_files: () => "Bozuk dosyayı aşağıdan kaldırıp yeniden indirin.",
      damaged_records: ({ damaged }) =>
        `${whole(damaged)} kayıtta kontrol için gereken bilgiler eksik. Arşivi yeniden indirin.`,
      conflicts: ({ conflicts }) =>
        `${whole(conflicts)} çelişkiyi siteye sorun: ya bir nonce iki kez kullanılmış ya da bir bahsin kopyaları birbirini tutmuyor.`,
      needs_seeds: ({ seeds_needed, waiting }) =>
        `${whole(waiting)} bahsi kontrol etmek için siteden ${whole(seeds_needed)} sunucu tohumu alın.`,
      unprovable: () => "Bu bahislerin hiçbiri tohumla kanıtlanamaz.",
    },
    rest: (count) => `${whole(count)} bahis ise tohumla kanıtlanamaz.`,
  },
  balance: "Toplam kazanç ya da kayıp:",
  caution:
    "Şansın normal çıkması oyunun dürüst olduğunu kanıtlamaz; bunu yalnızca tohumlar gösterir. Geçmiş sonuçlar sonraki bahis hakkında bir şey söylemez.",
  report: "Gönderilecek rapor",
  reportHint:
    "Site desteği için İngilizce, yazdırılabilir bir sayfa. IP ve kullanıcı kimliği içermez.",
  seeds: {
    title: "Tohumlar nasıl alınır?",
    doneTitle: "Tohumlarınız",
    steps: [
      "Sitede herhangi bir oyunun Adillik (Fairness) penceresini açıp tohum çiftini değiştirin. Kullandığınız tohum böylece açıklanır.",
      "Aşağıdaki listeden bir bahsi açın (en çok parayı kapsayan en üstte) ve sunucu tohumunun açık hâlini kopyalayın.",
      "Her satıra bir tane olacak şekilde buraya yapıştırın. Hemen kontrol edilir.",
    ],
    progress: (seeds, allSeeds, bets, allBets) =>
      `Tohum: ${whole(seeds)} / ${whole(allSeeds)}. Kontrol edilen bahis: ${whole(bets)} / ${whole(allBets)}.`,
    needed: "Hâlâ gereken tohumlar",
    example: "Açılacak bahis",
    hash: (start) => `hash ${start}`,
    staked: "Yatırılan",
    bets: "Bahis",
    savedHashes: "Bahisten önce hash kaydetmiştim",
  },
};
