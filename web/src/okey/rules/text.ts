import { dictionary } from "../../shell/i18n.ts";

const en = {
  theGame: "The game",
  story: [
    "The deck has 24 cards: 1 to 8 in blue, yellow and red. You hold five.",
    "A move plays three cards as a set or a run, or discards one for good. Runs do not wrap from 8 to 1.",
    "The final score wins a chest. The assistant ranks moves by the reward of the chest to be expected, not by points.",
    "Three unplayed cards make one combination, so the 1st, 4th and 7th discards each cost one. The others are free.",
    "In Metin2 a game pays only when it is closed with the finish button.",
  ],
  ruleSet: "Rule set",
  ruleSetHint: "Applies to new games. A game that has begun keeps its rules.",
  noBook:
    "Under these rules the first moves are estimated. To make them exact, run this once and restart hakem:",
  ownRules:
    "For another server's rules, or your own values for the chests, put a rules file in a folder “rules” inside",
  chests: "Chests",
  chest: "Chest",
  from: "From score",
  reward: "Reward",
  kinds: { set: "Sets", one_colour_run: "Runs in one colour", mixed_run: "Runs in mixed colours" },
};

const tr: typeof en = {
  theGame: "Oyun",
  story: [
    "Destede 24 kart var: mavi, sarı ve kırmızı renklerde 1'den 8'e. Elinizde beş kart tutarsınız.",
    "Her hamlede ya üç kartla per (grup ya da seri) açar ya da bir kartı temelli atarsınız. Seri 8'den 1'e dönmez.",
    "Oyun sonundaki puan bir sandık kazandırır. Asistan hamleleri puana göre değil, beklenen sandık ödülüne göre sıralar.",
    "Her per üç kart ister; bu yüzden attığınız 1., 4. ve 7. kart birer pere mal olur. Ötekiler bedavadır.",
    "Metin2'de sandığı almak için oyunu bitir düğmesiyle kapatmak gerekir.",
  ],
  ruleSet: "Kural seti",
  ruleSetHint: "Yeni oyunlarda geçerlidir. Başlamış oyunun kuralları değişmez.",
  noBook:
    "Bu kurallarda ilk hamleler tahminidir. Kesin sonuç için şunu bir kez çalıştırıp hakem'i yeniden başlatın:",
  ownRules:
    "Başka bir sunucunun kuralları ya da kendi sandık değerleriniz için şuradaki “rules” klasörüne bir kural dosyası koyun:",
  chests: "Sandıklar",
  chest: "Sandık",
  from: "En az puan",
  reward: "Ödül",
  kinds: { set: "Gruplar", one_colour_run: "Aynı renk seriler", mixed_run: "Karışık renk seriler" },
};

export const useText = dictionary(en, tr);
