/** The three answers of an audit, and the steps to the seeds. */
import { dictionary } from "../../shell/i18n.ts";
import type { Paid, Proof } from "../types.gen.ts";

const inEnglish = (count: number): string => count.toLocaleString("en");
const inTurkish = (count: number): string => count.toLocaleString("tr");

function counted(count: number, one: string, many: string): string {
  return `${inEnglish(count)} ${count === 1 ? one : many}`;
}

interface Frequencies {
  always: string;
  inHundred: (times: number) => string;
  oneIn: (times: number) => string;
  never: string;
}

/** A chance as a player would say it. */
function often(chance: number, words: Frequencies): string {
  if (chance >= 0.995) return words.always;
  if (chance >= 0.015) return words.inHundred(Math.round(chance * 100));
  return chance >= 1e-6 ? words.oneIn(Number((1 / chance).toPrecision(2))) : words.never;
}

const OFTEN_EN: Frequencies = {
  always: "almost every time",
  inHundred: (times) => `about ${times} times in 100`,
  oneIn: (times) => `about once in ${inEnglish(times)} times`,
  never: "less than once in a million times",
};

const OFTEN_TR: Frequencies = {
  always: "hemen her seferinde",
  inHundred: (times) => `100 seferde yaklaşık ${times} kez`,
  oneIn: (times) => `yaklaşık ${inTurkish(times)} seferde bir`,
  never: "milyonda birden de seyrek",
};

const en = {
  title: "Was I cheated?",
  staleTitle: "Was I cheated? (not up to date)",
  questions: {
    paid: "Was I paid correctly?",
    luck: "Was my luck normal?",
    proof: "Are the results proven?",
  },
  paid: {
    short: { yes: "Yes", no: "No", compare_table: "Check the table", unknown: "Unknown" },
    long: {
      yes: ({ correct }: Paid) =>
        `${counted(correct, "bet was", "bets were")} paid what the recorded result gives.`,
      no: ({ wrong }: Paid) =>
        `${counted(wrong, "bet was", "bets were")} not paid what the result gives.`,
      compare_table: ({ doubted }: Paid) =>
        `${counted(doubted, "payout differs", "payouts differ")} from a table that the site has not confirmed. Compare with the one that the game shows.`,
      unknown: (_: Paid) => "Add an archive with bets on the site's own games.",
    },
    against: (paid: string, due: string) => `Paid ${paid}, due ${due}.`,
    unchecked: (count: number) => `Another ${inEnglish(count)} could not be checked.`,
  },
  luck: {
    short: { normal: "Yes", unusual: "No", too_few: "Too few bets" },
    wins: (wins: number, bets: number, expected: string) =>
      `You won ${inEnglish(wins)} of ${counted(bets, "bet", "bets")}, where a fair game gives about ${expected}.`,
    usual: (chance: number) =>
      `An honest game treats a player this badly or worse ${often(chance, OFTEN_EN)}.`,
    fewWins: (chance: number) =>
      `An honest game treats a player this badly ${often(chance, OFTEN_EN)}. Get the seeds.`,
    largeLoss: (currency: string, chance: number) =>
      `Your larger ${currency} stakes lost too often. An honest game costs a player this much ${often(chance, OFTEN_EN)}, at most.`,
    uneven: (game: string, chance: number) =>
      `The results of ${game} are unevenly spread. A fair generator strays this far ${often(chance, OFTEN_EN)}.`,
    manyWins: "That is unusually good, and no sign that you were cheated.",
    tooFew: "Add the archives of more days, if you have them.",
  },
  proof: {
    short: {
      yes: "Yes",
      no: "No",
      damaged_files: "Not yet",
      conflicts: "Not yet",
      needs_seeds: "Not yet",
      unprovable: "They cannot be",
    },
    long: {
      yes: ({ proven }: Proof) =>
        `${counted(proven, "result follows", "results follow")} from the revealed seeds.`,
      no: ({ refuted }: Proof) =>
        `${counted(refuted, "result is", "results are")} not what the seed gives.`,
      damaged_files: (_: Proof) => "Remove the damaged file below, and download it again.",
      conflicts: ({ conflicts }: Proof) =>
        `Ask the site about ${counted(conflicts, "conflict", "conflicts")}: a nonce used twice, or copies of a bet that disagree.`,
      needs_seeds: ({ seeds_needed, waiting }: Proof) =>
        `Get ${counted(seeds_needed, "server seed", "server seeds")} from the site, to check ${counted(waiting, "bet", "bets")}.`,
      unprovable: (_: Proof) => "No seed can prove any of these bets.",
    },
    rest: (count: number) => `Another ${inEnglish(count)} cannot be proven by a seed.`,
  },
  caution:
    "Normal luck does not prove that a game is honest: only the seeds can. Past results say nothing about the next bet.",
  report: "Report to send",
  reportHint: "One printable page, with no address or user id.",
  seeds: {
    title: "Getting the seeds",
    doneTitle: "Your seeds",
    steps: [
      "On the site, open any game's Fairness window and rotate the seed pair. That reveals the seed in use.",
      "Open a bet from the list below, which starts with the most money, and copy its unhashed server seed.",
      "Paste it here, one on each line. It is checked at once.",
    ],
    progress: (seeds: number, allSeeds: number, bets: number, allBets: number) =>
      `Seeds: ${inEnglish(seeds)} of ${inEnglish(allSeeds)}. Bets checked: ${inEnglish(bets)} of ${inEnglish(allBets)}.`,
    needed: "Seeds still needed",
    example: "Bet to open",
    hash: (start: string) => `hash ${start}`,
    staked: "Staked",
    bets: "Bets",
    savedHashes: "I saved hashes before betting",
  },
};

const tr: typeof en = {
  title: "Bana hile yapıldı mı?",
  staleTitle: "Bana hile yapıldı mı? (güncel değil)",
  questions: {
    paid: "Ödemelerim doğru mu?",
    luck: "Şansım normal miydi?",
    proof: "Sonuçlar kanıtlandı mı?",
  },
  paid: {
    short: { yes: "Evet", no: "Hayır", compare_table: "Tabloya bakın", unknown: "Bilinmiyor" },
    long: {
      yes: ({ correct }) => `${inTurkish(correct)} bahis, kayıtlı sonucuna göre doğru ödenmiş.`,
      no: ({ wrong }) => `${inTurkish(wrong)} bahiste, sonucun gerektirdiği tutar ödenmemiş.`,
      compare_table: ({ doubted }) =>
        `${inTurkish(doubted)} ödeme, sitenin onaylamadığı bir tablodan farklı. Oyunun kendi gösterdiği tabloyla karşılaştırın.`,
      unknown: () => "Sitenin kendi oyunlarındaki bahisleri içeren bir arşiv ekleyin.",
    },
    against: (paid, due) => `Ödenen ${paid}, ödenmesi gereken ${due}.`,
    unchecked: (count) => `${inTurkish(count)} bahis ise kontrol edilemedi.`,
  },
  luck: {
    short: { normal: "Evet", unusual: "Hayır", too_few: "Bahis sayısı az" },
    wins: (wins, bets, expected) =>
      `${inTurkish(bets)} bahisten ${inTurkish(wins)} tanesini kazandınız; adil bir oyunda beklenen yaklaşık ${expected}.`,
    usual: (chance) =>
      `Dürüst bir oyunda işler ${often(chance, OFTEN_TR)} bu kadar ya da daha kötü gider.`,
    fewWins: (chance) =>
      `Dürüst bir oyunda işler ${often(chance, OFTEN_TR)} bu kadar kötü gider. Tohumları alın.`,
    largeLoss: (currency, chance) =>
      `Yüksek ${currency} bahisleriniz fazla sık kaybetmiş. Dürüst bir oyunda bu kadar kayıp, en fazla ${often(chance, OFTEN_TR)} görülür.`,
    uneven: (game, chance) =>
      `${game} sonuçları dengesiz dağılmış. Adil bir üreteç ${often(chance, OFTEN_TR)} bu kadar sapar.`,
    manyWins: "Bu, olağandan iyi bir sonuç; size hile yapıldığına işaret etmez.",
    tooFew: "Varsa başka günlerin arşivlerini de ekleyin.",
  },
  proof: {
    short: {
      yes: "Evet",
      no: "Hayır",
      damaged_files: "Henüz değil",
      conflicts: "Henüz değil",
      needs_seeds: "Henüz değil",
      unprovable: "Kanıtlanamaz",
    },
    long: {
      yes: ({ proven }) => `${inTurkish(proven)} sonuç, açıklanan tohumlardan aynen çıkıyor.`,
      no: ({ refuted }) => `${inTurkish(refuted)} sonuç, tohumun verdiğinden farklı.`,
      damaged_files: () => "Bozuk dosyayı aşağıdan kaldırıp yeniden indirin.",
      conflicts: ({ conflicts }) =>
        `${inTurkish(conflicts)} çelişkiyi siteye sorun: ya bir nonce iki kez kullanılmış ya da bir bahsin kopyaları birbirini tutmuyor.`,
      needs_seeds: ({ seeds_needed, waiting }) =>
        `${inTurkish(waiting)} bahsi kontrol etmek için siteden ${inTurkish(seeds_needed)} sunucu tohumu alın.`,
      unprovable: () => "Bu bahislerin hiçbiri tohumla kanıtlanamaz.",
    },
    rest: (count) => `${inTurkish(count)} bahis ise tohumla kanıtlanamaz.`,
  },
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
      `Tohum: ${inTurkish(seeds)} / ${inTurkish(allSeeds)}. Kontrol edilen bahis: ${inTurkish(bets)} / ${inTurkish(allBets)}.`,
    needed: "Hâlâ gereken tohumlar",
    example: "Açılacak bahis",
    hash: (start) => `hash ${start}`,
    staked: "Yatırılan",
    bets: "Bahis",
    savedHashes: "Bahisten önce hash kaydetmiştim",
  },
};

export const useVerdictText = dictionary(en, tr);
