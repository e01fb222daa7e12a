/** What is said about the user's input: errors, notes and the check of the hash. */
import { dictionary, type ErrorTexts } from "../../shell/i18n.ts";
import type { InputError, Note } from "../types.gen.ts";
import type { Names } from "./names.ts";

/** Turns a sentence for each kind of a union into one function over the union. */
export function byKind<Union extends { kind: string }, Context = void>(
  sentences: { [Item in Union as Item["kind"]]: (item: Item, context: Context) => string },
): (item: Union, context: Context) => string {
  // The compiler cannot see that an item always meets the sentence of its own kind.
  const table = sentences as Record<string, (item: never, context: Context) => string>;
  return (item, context) => table[item.kind]?.(item as never, context) ?? item.kind;
}

const en = {
  inputError: byKind<InputError, Names>({
    unknown_game: ({ text }) => `“${text}” is not a known game. Choose one from the list.`,
    empty_seed: () => "Enter the server seed.",
    long_seed: ({ limit }) => `A seed may have at most ${limit} bytes.`,
    seed_is_hash: () =>
      "This is the hash, not the seed. The site reveals a server seed only when you rotate the seed pair: do that, then copy the previous, unhashed server seed.",
    seed_and_hash_swapped: () => "The server seed and its hash are in each other's place.",
    nonce: ({ text }) => `“${text}” is not a nonce. Write a whole number in digits, such as 17.`,
    nonces: ({ text }) =>
      `“${text}” is not a range. Write the first and the last nonce in plain digits, as in 1..10000.`,
    many_bets: ({ limit }) => `One replay covers at most ${limit.toLocaleString("en")} bets.`,
    number: ({ text }) => `“${text}” is not a number. Write digits only, such as 49.5.`,
    ambiguous_number: ({ text }) =>
      `“${text}” can be read in two ways. Write thousands with no separator (1500), and a decimal as 1.5.`,
    setting: ({ setting, text, allowed }, names) =>
      `${names.settings[setting]} cannot be “${text}”. Allowed: ${names.allowed(allowed)}.`,
    missing_setting: ({ setting }, names) => `Fill in this too: ${names.settings[setting]}.`,
    result: ({ text, example }) =>
      `“${text}” is not a result of this game with these settings. An example: ${example}`,
    no_figure: () => "With these settings there is no one figure to compare. Search for a result.",
    hash: ({ text }) => `“${text}” is not a hash, which has 64 digits of 0-9 and a-f.`,
    rounds: ({ limit }) => `The number of rounds must be from 1 to ${limit}.`,
    date: ({ text }) => `“${text}” is not a date that can be used.`,
    empty_bounds: () => "“At least” is above “At most”, so no bet can match.",
    empty_salt: () => "Enter the salt.",
    many_seeds: ({ limit }) =>
      `The lists of seeds and hashes may have at most ${limit.toLocaleString("en")} lines together.`,
    absent_game: ({ text }) => `No game is called “${text}” in these files.`,
  }),
  note: byKind<Note, Names>({
    server_seed_spaces: () =>
      "The server seed has spaces before or after it. They change the result and were kept.",
    server_seed_trimmed: () =>
      "The server seed has spaces before or after it. It fits the hash only without them, so they were removed.",
    client_seed_spaces: () =>
      "The client seed has spaces before or after it. They change the result and were kept.",
    empty_client_seed: () => "The client seed is empty.",
    assumed: ({ setting, value }, names) =>
      `${names.settings[setting]} was not given, so ${names.word(value)} was assumed.`,
    ignored: ({ setting }, names) => `${names.settings[setting]} does not apply to this game.`,
    unconfirmed: ({ rule }) =>
      ({
        tie: "The result equals the target, and it is unconfirmed who wins a tie.",
        table: "The payout table comes from third parties, not from the operator.",
        bonus: "The order of bonus and special spins is unconfirmed.",
      })[rule],
    only_multiplier: () => "Only the multiplier was compared, and other results pay the same.",
    not_payout: ({ figure }, names) =>
      `The bounds compare “${names.figures[figure]}”, not the payout. Choose the risk to compare that.`,
  }),
  hashLabel: "The hash of the seed that you gave:",
  hashChecks: {
    match: "The server seed matches the hash.",
    mismatch:
      "The hash that you gave is not this server seed's. Check that both belong to the bet's seed pair, not to a later one.",
    not_checked: "The hash was not checked: a hash has 64 digits of 0-9 and a-f.",
    not_given: "If you saved a hash before play, compare it with the one below.",
  },
  errors: {
    audit_closed: () => "This audit is no longer open. Run it again.",
    large_nonce: ({ limit }) => `This page takes nonces up to ${limit}.`,
  } satisfies ErrorTexts,
};

const tr: typeof en = {
  inputError: byKind<InputError, Names>({
    unknown_game: ({ text }) => `“${text}” diye bir oyun yok. Listeden birini seçin.`,
    empty_seed: () => "Sunucu tohumunu girin.",
    long_seed: ({ limit }) => `Bir tohum en çok ${limit} bayt olabilir.`,
    seed_is_hash: () =>
      "Girdiğiniz, tohumun kendisi değil hash'i. Site sunucu tohumunu ancak tohum çiftini değiştirdiğinizde açıklar: çifti değiştirin, sonra önceki sunucu tohumunun açık hâlini kopyalayın.",
    seed_and_hash_swapped: () => "Sunucu tohumu ile hash'in yerleri karışmış.",
    nonce: ({ text }) =>
      `“${text}” bir nonce değil. 17 gibi, yalnız rakamlarla bir tam sayı yazın.`,
    nonces: ({ text }) =>
      `“${text}” bir aralık değil. İlk ve son nonce değerini 1..10000 gibi, ayraçsız yazın.`,
    many_bets: ({ limit }) => `Bir taramada en çok ${limit.toLocaleString("tr")} bahis olabilir.`,
    number: ({ text }) => `“${text}” bir sayı değil. 49,5 gibi yalnız rakamlarla yazın.`,
    ambiguous_number: ({ text }) =>
      `“${text}” iki türlü okunabilir. Binleri ayırmadan (1500), ondalıkları 1,5 gibi yazın.`,
    setting: ({ setting, text, allowed }, names) =>
      `${names.settings[setting]} “${text}” olamaz. Geçerli değerler: ${names.allowed(allowed)}.`,
    missing_setting: ({ setting }, names) => `Şunu da doldurun: ${names.settings[setting]}.`,
    result: ({ text, example }) =>
      `Bu oyunda, bu ayarlarla “${text}” diye bir sonuç çıkmaz. Örnek: ${example}`,
    no_figure: () => "Bu ayarlarla karşılaştırılacak tek bir sayı yok. Bir sonuç arayın.",
    hash: ({ text }) => `“${text}” bir hash değil. Hash, 0-9 ve a-f arası 64 karakterden oluşur.`,
    rounds: ({ limit }) => `Tur sayısı 1 ile ${limit} arasında olmalı.`,
    date: ({ text }) => `“${text}” geçerli bir tarih değil.`,
    empty_bounds: () => "“En az”, “En çok”tan büyük; buna hiçbir bahis uyamaz.",
    empty_salt: () => "Tuzu girin.",
    many_seeds: ({ limit }) =>
      `Tohum ve hash listeleri toplam en çok ${limit.toLocaleString("tr")} satır olabilir.`,
    absent_game: ({ text }) => `Bu dosyalarda “${text}” diye bir oyun yok.`,
  }),
  note: byKind<Note, Names>({
    server_seed_spaces: () =>
      "Sunucu tohumunun başında ya da sonunda boşluk var. Boşluklar sonucu değiştirir; silinmedi.",
    server_seed_trimmed: () =>
      "Sunucu tohumunun başında ya da sonunda boşluk var. Tohum hash'e ancak boşluksuz uyduğu için bunlar silindi.",
    client_seed_spaces: () =>
      "İstemci tohumunun başında ya da sonunda boşluk var. Boşluklar sonucu değiştirir; silinmedi.",
    empty_client_seed: () => "İstemci tohumu boş.",
    assumed: ({ setting, value }, names) =>
      `${names.settings[setting]} verilmediği için ${names.word(value)} varsayıldı.`,
    ignored: ({ setting }, names) => `${names.settings[setting]} bu oyunda kullanılmıyor.`,
    unconfirmed: ({ rule }) =>
      ({
        tie: "Sonuç hedefe eşit. Eşitlikte kimin kazandığı kesin olarak bilinmiyor.",
        table: "Ödeme tablosu siteden değil, başka kaynaklardan alındı.",
        bonus: "Bonus ve özel çevirmelerin sırası kesin bilinmiyor.",
      })[rule],
    only_multiplier: () => "Yalnızca çarpan karşılaştırıldı; başka sonuçlar da aynı çarpanı öder.",
    not_payout: ({ figure }, names) =>
      `Sınırlar ödemeyle değil, “${names.figures[figure]}” değeriyle karşılaştırılıyor. Ödeme için riski seçin.`,
  }),
  hashLabel: "Girdiğiniz tohumun hash'i:",
  hashChecks: {
    match: "Sunucu tohumu hash ile uyuşuyor.",
    mismatch:
      "Girdiğiniz hash bu sunucu tohumuna ait değil. İkisini de sonraki bir tohum çiftinden değil, bahsin kendi çiftinden aldığınızdan emin olun.",
    not_checked: "Hash kontrol edilmedi: hash, 0-9 ve a-f arası 64 karakterden oluşur.",
    not_given: "Oynamadan önce bir hash kaydettiyseniz aşağıdakiyle karşılaştırın.",
  },
  errors: {
    audit_closed: () => "Bu denetim artık açık değil. Yeniden çalıştırın.",
    large_nonce: ({ limit }) => `Bu sayfada nonce en çok ${limit} olabilir.`,
  },
};

export const useInputText = dictionary(en, tr);
