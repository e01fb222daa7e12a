import { dictionary } from "../../shell/i18n.ts";

const en = {
  title: "Tonight",
  games: (count: number) => (count === 1 ? "1 game" : `${count} games`),
  noGames: "No game has been finished yet.",
  expected: (count: string) => `${count} expected`,
  yang: (won: string, spent: string, net: string) =>
    `Chests worth ${won} Yang, for ${spent} Yang in fees: ${net} Yang.`,
  prices: "Prices",
  askPrices: "Give your prices to see the Yang won, and whether to play or sell your card sets.",
  unknownChances: "Whether to play or sell can be said once these rules are solved.",
  play: "Play your card sets.",
  sell: "Sell your card sets.",
  perSet: (played: string) => `Played, a set brings ${played} Yang on average, after the fee.`,
  ifSold: (price: string) => `Sold, it brings ${price}.`,
  range: (sets: number, low: string, high: string) =>
    `Nine times in ten, playing ${sets === 1 ? "1 set" : `${sets} sets`} brings ${low} to ${high} Yang.`,
  beatsSelling: (chance: string, sold: string) =>
    `The chance of more than the ${sold} from selling is ${chance}.`,
  estimated: "The chances behind this are not exact for these prices.",
  form: {
    title: "Your prices, in Yang",
    hint: "400k and 1.5kk work too.",
    gameCost: "Fee for a game",
    setPrice: "A card set sells for",
    setsHeld: "Card sets that you hold",
    advise: "Rank moves by these prices",
    adviseHint: "Saves them in a rule set of your own, and chooses that.",
    save: "Save",
  },
};

const tr: typeof en = {
  title: "Bu akşam",
  games: (count) => `${count} oyun`,
  noGames: "Henüz biten oyun yok.",
  expected: (count) => `beklenen ${count}`,
  yang: (won, spent, net) =>
    `Sandıkların değeri ${won} Yang, oyun ücretleri ${spent} Yang: ${net} Yang.`,
  prices: "Fiyatlar",
  askPrices:
    "Kazandığınız Yang'ı ve kart setlerini oynamanın mı satmanın mı kârlı olduğunu görmek için fiyatları girin.",
  unknownChances: "Oynamak mı satmak mı daha kârlı, bu kurallar çözülünce söylenebilir.",
  play: "Kart setlerinizi oynayın.",
  sell: "Kart setlerinizi satın.",
  perSet: (played) => `Oynanan bir set, ücret düşülünce ortalama ${played} Yang getirir.`,
  ifSold: (price) => `Satılırsa ${price} Yang.`,
  range: (sets, low, high) =>
    `${sets} set oynamak yüzde 90 ihtimalle ${low} ile ${high} Yang arasında getirir.`,
  beatsSelling: (chance, sold) => `Satışı (${sold} Yang) geçme ihtimali ${chance}.`,
  estimated: "Bu hesaptaki olasılıklar bu fiyatlar için kesin değildir.",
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

export const useText = dictionary(en, tr);
