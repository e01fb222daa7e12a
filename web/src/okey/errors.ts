import { dictionary, type FaultTexts } from "../shell/i18n.ts";
import type { OkeyFault } from "../shell/types.gen.ts";
import { cardEn, cardTr, chestEn, chestTr } from "./cards/text.ts";
import { rulesFaultEn, rulesFaultTr } from "./rules/faults.ts";

const listOf = (cards: string, name: (card: string) => string): string =>
  cards.split(" ").map(name).join(", ");

const en: FaultTexts<OkeyFault> = {
  seen: ({ card }) => `The ${cardEn(card)} was entered before.`,
  not_seen: ({ card }) => `The ${cardEn(card)} has not been entered.`,
  not_held: ({ card }) => `The ${cardEn(card)} is not in the hand.`,
  hand_full: () => "The hand is full. A move comes before the next card.",
  no_combination: ({ cards, breaks }) =>
    breaks
      ? `That would break move ${breaks[0]}, which played ${listOf(breaks[1], cardEn)}: ${listOf(cards, cardEn)} is neither a set nor a run.`
      : `That is neither a set nor a run: ${listOf(cards, cardEn)}.`,
  impossible_score: ({ score, nearest }) =>
    `The gone cards cannot have earned ${score} points. Nearest possible: ${nearest}.`,
  game_over: () => "The game is over.",
  not_now: () => "That cannot be done at this point of the game.",
  stale: () => "The game was changed in another tab. Check it and repeat your last step.",
  client_seed: ({ most }) => `A client seed has 1 to ${most} characters.`,
  practice_in_progress: () => "A practice game is reviewed when it is over.",
  unknown_rules: ({ name }) => `There is no rule set “${name}”. See the Rules page.`,
  bad_rules: ({ why }) => rulesFaultEn(why, chestEn),
  rules_name_taken: ({ name }) =>
    `“${name}” is the name of built-in rules or of a rules file. Choose another.`,
  rules_exist: ({ name }) => `You have other rules called “${name}” already.`,
  bad_prices: () => "A price cannot be below 0 or above a trillion Yang.",
  bad_okey_thresholds: () => "Each figure must be 0 or more, and none below the one before it.",
  bad_file: ({ cause }) => `A file in the data folder cannot be used: ${cause}`,
  book_piece: () =>
    "A part of the solved game could not be downloaded, and hakem does not guess. Check your connection and try again.",
  not_a_book: () => "This file is not a whole Okey book that this hakem can read.",
  book_for_other_rules: ({ name }) =>
    `This book was solved for other scores or chests (“${name}”).`,
  solve_too_large: () => "Too little memory is free now. Close other programs and try again.",
  solve_running: () =>
    "Other rules are being solved, perhaps in another tab. Wait until they are done.",
  unknown_event: ({ text }) => `“${text}” is none of draw, play, discard, finish and abandon.`,
  unknown_card: ({ text }) => `“${text}” is not a card. A card is written like b6, y3 or r8.`,
  malformed_line: ({ text }) => `This line must have the form “${text}”.`,
  misplaced_line: ({ text }) => `“${text}” may stand only once, before the first card of a game.`,
  record_version: ({ text }) => `This hakem cannot read records of version ${text}.`,
  record_rules: ({ name }) => `The rules “${name}” that come with this game are damaged.`,
  empty_record: () => "The record is empty.",
};

const tr: typeof en = {
  seen: ({ card }) => `Bu kart daha önce girildi: ${cardTr(card)}.`,
  not_seen: ({ card }) => `Bu kart henüz girilmedi: ${cardTr(card)}.`,
  not_held: ({ card }) => `Bu kart elde değil: ${cardTr(card)}.`,
  hand_full: () => "El dolu. Yeni karttan önce bir hamle yapılmalı.",
  no_combination: ({ cards, breaks }) =>
    breaks
      ? `Bu düzeltme ${breaks[0]}. hamleyi (${listOf(breaks[1], cardTr)}) bozar: ${listOf(cards, cardTr)} ne grup ne de seri.`
      : `Bunlar ne grup ne de seri: ${listOf(cards, cardTr)}.`,
  impossible_score: ({ score, nearest }) =>
    `Çıkan kartlarla ${score} puan toplanmış olamaz. En yakın olası puan: ${nearest}.`,
  game_over: () => "Oyun bitti.",
  not_now: () => "Oyunun bu aşamasında bu yapılamaz.",
  stale: () => "Oyun başka bir sekmede değişti. Kontrol edip son adımınızı yineleyin.",
  client_seed: ({ most }) => `İstemci tohumu 1 ile ${most} karakter arasında olmalı.`,
  practice_in_progress: () => "Alıştırma oyunu ancak bittiğinde incelenebilir.",
  unknown_rules: ({ name }) => `“${name}” adında bir kural seti yok. Kurallar sayfasına bakın.`,
  bad_rules: ({ why }) => rulesFaultTr(why, chestTr),
  rules_name_taken: ({ name }) =>
    `“${name}” adı hazır kurallara ya da bir kural dosyasına ait. Başka bir ad seçin.`,
  rules_exist: ({ name }) => `“${name}” adında başka kurallarınız zaten var.`,
  bad_prices: () => "Fiyat sıfırdan küçük ya da bir trilyon Yang'dan büyük olamaz.",
  bad_okey_thresholds: () => "Sayılar sıfırdan ve bir öncekinden küçük olamaz.",
  bad_file: ({ cause }) => `Veri klasöründeki bir dosya kullanılamıyor: ${cause}`,
  book_piece: () =>
    "Çözülmüş oyunun bir parçası indirilemedi; hakem tahmin yürütmez. Bağlantınızı kontrol edip yeniden deneyin.",
  not_a_book: () => "Bu dosya, bu hakem'in okuyabileceği eksiksiz bir Okey kitabı değil.",
  book_for_other_rules: ({ name }) =>
    `Bu kitap başka puanlar ya da sandıklar için çözülmüş (“${name}”).`,
  solve_too_large: () => "Şu an yeterli boş bellek yok. Diğer programları kapatıp yeniden deneyin.",
  solve_running: () => "Başka bir çözüm sürüyor, belki başka bir sekmede. Bitmesini bekleyin.",
  unknown_event: ({ text }) =>
    `“${text}” tanınmadı; draw, play, discard, finish ya da abandon olmalı.`,
  unknown_card: ({ text }) => `“${text}” bir kart değil. Kartlar m6, s3, k8 gibi yazılır.`,
  malformed_line: ({ text }) => `Bu satır “${text}” biçiminde olmalı.`,
  misplaced_line: ({ text }) =>
    `“${text}” yalnızca bir kez, oyunun ilk kartından önce yazılabilir.`,
  record_version: ({ text }) => `Bu hakem, sürümü ${text} olan kayıtları okuyamaz.`,
  record_rules: ({ name }) => `Bu oyunla birlikte gelen “${name}” kuralları bozuk.`,
  empty_record: () => "Kayıt boş.",
};

export const useErrorTexts = dictionary(en, tr);
