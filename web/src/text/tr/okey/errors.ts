import type { errors as english } from "../../en/okey/errors.ts";
import { eachCard, nearest, oneCard } from "../../okey.ts";
import { named } from "./cards.ts";
import { rulesFault } from "./rulesFault.ts";

export const errors: typeof english = {
  seen: ({ card }) => `Bu kart daha önce girildi: ${oneCard(card, named)}.`,
  not_seen: ({ card }) => `Bu kart henüz girilmedi: ${oneCard(card, named)}.`,
  not_held: ({ card }) => `Bu kart elde değil: ${oneCard(card, named)}.`,
  too_many_cards: () => "El dolu. Yeni karttan önce bir hamle yapılmalı.",
  no_combination: ({ cards }) => `Bunlar ne grup ne de seri: ${eachCard(cards, named)}.`,
  breaks_move: ({ number, played, corrected }) =>
    `Bu düzeltme ${number}. hamleyi (${eachCard(played, named)}) bozar: ${eachCard(corrected, named)} ne grup ne de seri.`,
  impossible_score: ({ score, below, above }) =>
    `Çıkan kartlarla ${score} puan toplanmış olamaz. En yakın olası puan: ${nearest(below, above)}.`,
  out_of_reach: ({ score, least, most }) =>
    `Bu oyun ${score} puanla bitmiş olamaz. Kartlar ${least} ile ${most} arasına izin veriyor.`,
  game_over: () => "Oyun bitti.",
  not_now: () => "Oyunun bu aşamasında bu yapılamaz.",
  stale: () => "Oyun başka bir sekmede değişti. Kontrol edip son adımınızı yineleyin.",
  client_seed: ({ most }) => `İstemci tohumu 1 ile ${most} karakter arasında olmalı.`,
  practice_in_progress: () => "Alıştırma oyunu ancak bittiğinde incelenebilir.",
  unknown_rules: ({ name }) => `“${name}” adında bir kural seti yok. Kurallar sayfasına bakın.`,
  bad_rules: ({ why }) => rulesFault(why),
  rules_name_taken: ({ name }) =>
    `“${name}” adı hazır kurallara ya da bir kural dosyasına ait. Başka bir ad seçin.`,
  rules_exist: ({ name }) => `“${name}” adında başka kurallarınız zaten var.`,
  bad_prices: () => "Fiyat sıfırdan küçük ya da bir trilyon Yang'dan büyük olamaz.",
  bad_okey_thresholds: () => "Sayılar sıfırdan ve bir öncekinden küçük olamaz.",
  bad_file: () => "Veri klasöründeki bir dosya kullanılamıyor.",
  book_piece: () =>
    "Çözülmüş oyunun bir parçası indirilemedi; hakem tahmin yürütmez. Bağlantınızı kontrol edip yeniden deneyin.",
  not_a_book: () => "Bu dosya, bu hakem'in okuyabileceği eksiksiz bir Okey kitabı değil.",
  book_for_other_rules: ({ name }) =>
    `Bu kitap başka puanlar, sandıklar ya da fiyatlar için çözülmüş (“${name}”).`,
  solve_too_large: () => "Şu an yeterli boş bellek yok. Diğer programları kapatıp yeniden deneyin.",
  solve_running: () => "Başka bir çözüm sürüyor, belki başka bir sekmede. Bitmesini bekleyin.",
  solve_broke_off: () => "Çözüm yarıda kesildi; büyük olasılıkla bu cihazın belleği yetmedi.",
  unknown_event: ({ text }) =>
    `“${text}” tanınmadı; draw, play, discard, finish, reached ya da abandon olmalı.`,
  unknown_card: ({ text }) => `“${text}” bir kart değil. Kartlar m6, s3, k8 gibi yazılır.`,
  malformed_line: ({ form }) => `Bu satır “${form}” biçiminde olmalı.`,
  misplaced_line: ({ word }) =>
    `“${word}” yalnızca bir kez, oyunun ilk kartından önce yazılabilir.`,
  record_version: ({ version }) => `Bu hakem, sürümü ${version} olan kayıtları okuyamaz.`,
  record_rules: ({ name }) => `Bu oyunla birlikte gelen “${name}” kuralları bozuk.`,
  empty_record: () => "Kayıt boş.",
};
