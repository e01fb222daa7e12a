import type { tonight as english } from "../../en/okey/tonight.ts";

export const tonight: typeof english = {
  title: "Bu akşam",
  games: (count) => `${count} oyun`,
  noGames: "Henüz biten oyun yok.",
  expected: (count) => `beklenen ${count}`,
  yang: (won, spent, net) =>
    `Sandıkların değeri ${won} Yang, oyun ücretleri ${spent} Yang: net ${net} Yang.`,
  prices: "Fiyatlar",
  askPrices:
    "Kazandığınız Yang'ı ve kart setlerini oynamanın mı satmanın mı kârlı olduğunu görmek için fiyatları girin.",
  unknownChances: "Oynamak mı satmak mı daha kârlı, bu kurallar çözülünce söylenebilir.",
  play: "Setleri oynamak daha kârlı.",
  sell: "Setleri satmak daha kârlı.",
  perSet: (played) => `Oynanan bir set, ücret düşülünce ortalama ${played} Yang getirir.`,
  ifSold: (price) => `Satılırsa ${price} Yang.`,
  range: (sets, low, high) =>
    `${sets} set oynamak yüzde 90 ihtimalle ${low} ile ${high} Yang arasında getirir.`,
  beatsSelling: (chance, sold) => `Satmaktan (${sold} Yang) daha çok kazanma ihtimali ${chance}.`,
  estimated: "Bu hesabın dayandığı olasılıklar kesin değildir.",
  form: {
    title: "Fiyatlarınız (Yang)",
    hint: "400k ya da 1,5kk diye de yazabilirsiniz.",
    gameCost: "Bir oyunun ücreti",
    setPrice: "Bir kart setinin satış fiyatı",
    setsHeld: "Elinizdeki kart seti sayısı",
    advise: "Hamleleri bu fiyatlara göre sırala",
    adviseHint: "Fiyatlar size ait bir kural setine kaydedilir ve o set seçilir.",
    save: "Kaydet",
  },
};
