/** The text of the views for one bet, the replay and hash chains. */
import { dictionary } from "../../shell/i18n.ts";

const en = {
  views: { verify: "One bet", audit: "My bets", replay: "Replay", crash: "Crash" },
  scope:
    "hakem checks past results under the scheme that Stake publishes. It places no bets and predicts nothing, and your seeds never leave this device.",
  game: "Game",
  serverSeed: "Server seed",
  seedHint: "The revealed seed, not its hash.",
  clientSeed: "Client seed",
  savedHash: "Hash shown before play (optional)",
  nonce: "Nonce",
  nonceHint: "The bet's number within its seed pair.",
  result: "Result",
  payout: "Payout",
  verify: {
    title: "Verify one bet",
    action: "Verify",
    seen: "Result that you saw (optional)",
    guideTitle: "Where to find these",
    guide: [
      "Before you play, the site shows the hash of its server seed. Save it.",
      "Afterwards, rotate the seed pair in the site's fairness settings. Only that reveals the server seed.",
      "Open the bet on the site, and copy its server seed, client seed and nonce.",
    ],
    proves:
      "A match shows that the result follows from the seed. Only a hash that you saved before play shows that the seed was fixed in advance. Neither says anything about future results or the house edge.",
    resultTitle: (game: string, nonce: string) => `${game}, nonce ${nonce}`,
    same: "This is the result that you saw.",
    sameMultiplier: "This bet pays the multiplier that you saw.",
    part: (given: number, whole: number) =>
      `Not confirmed: you gave ${given} of the result's ${whole} values. They agree, but a part can do so by chance.`,
    partOfPath: (given: number, whole: number) =>
      `Not confirmed: your path has ${given} ${given === 1 ? "row" : "rows"}, and this bet has ${whole}. Give the whole path, or change the rows.`,
    different:
      "This is not the result that you saw. If the seeds, the nonce and the settings are those of your bet, the site did not give you the seed's result.",
    likelyNonce: (nonce: number) =>
      `Nonce ${nonce} gives your result, and is too near to be chance. Check your bet's nonce.`,
    noLikelyNonce:
      "No other nonce explains it. If you copied everything correctly, the result that you saw was not the seed's: keep a picture of the bet, and ask the site.",
    searched: (first: number, last: number, fitting: string, byChance: string) =>
      `Of nonces ${first} to ${last}, ${fitting} give this result. With an unrelated seed ${byChance} do, by chance alone.`,
    nearest: "Nearest first:",
    maybeHash:
      "Or the server seed may be its hash, which looks alike. The site reveals the seed itself only when you rotate the seed pair.",
    explained: {
      spaces: "The result that you saw comes out with the spaces read otherwise; see below.",
      formula: "The result that you saw comes out by another formula; see above.",
    },
    findNonce: "Could the nonce be mistyped?",
    readings: "With the spaces read otherwise",
    yours: "(the one you saw)",
  },
  drawing: {
    wins: (bets: string) => `Winning bets: ${bets}`,
    segment: "The segment, counted from 0.",
    safeSteps: (payout: string) => `safe steps, which pay up to ${payout}`,
    deck: "In draw order, row by row from the top left.",
    bars: "What each bar adds to the payout if it is chosen, in order.",
    case: "All that this case can hold. Yours is marked.",
    tarot: "The payout is the three cards multiplied.",
    major: "Major",
    minor: "Minor",
    pack: "Cards count from 1, the rarest. That their multipliers add up is unconfirmed.",
    dart: (angle: string, radius: string) =>
      `The dart is the white dot: ${angle}° from the top, and ${radius} of 500 from the centre.`,
    spins: { regular: "Paid spin", bonus: "Bonus spin", special: "Special spin" },
    selection: "Your picks are outlined.",
    mines: (tiles: string) => `Mines: ${tiles}. Tiles count from 0 at the top left.`,
    keno: (numbers: string) => `In draw order: ${numbers}.`,
    levels: (tiles: string) => `Filled tiles from the bottom level, 0 at the left: ${tiles}.`,
    plinko: (path: string, bucket: number) => `${path}: bucket ${bucket}, from 0 at the left.`,
  },
  working: {
    title: "Working",
    hmac: "HMAC-SHA256, keyed by the server seed, turns “client seed:nonce:block” into 32 bytes.",
    floats: "Each four bytes, divided by 2³², give a float from 0 to 1.",
    picks:
      "The float times the number of choices, rounded down, is a position among the values left, counted from 0.",
    steps: "Steps",
    bytes: "Bytes",
    float: "Float",
    choices: "Choices",
    unrounded: "Unrounded",
    value: "Value",
    shown: "Shown as",
    rules: {
      bars: "Each float looks a prize up in the difficulty's table. It is divided by the number of bars chosen, and floored to cents.",
      case: "The float looks the prize up in the difficulty's table: the higher, the better.",
      tarot: "The floats look up a minor, a major and a minor card in the difficulty's tables.",
      pack: "Each float looks a card up in the table of 240: the higher, the rarer.",
      dart: "The first float is the angle, in turns. The distance is 500 times the square root of the second.",
      drills:
        "Each drill reaches 0.98 / (1 − float), at least 1 and at most 2,000,000, floored to cents.",
      samurai:
        "Each value picks a symbol by its weight in a thousand. The outer reels have other weights than the inner ones.",
    },
  },
  replay: {
    title: "Replay a revealed seed",
    action: "Replay",
    nonces: "Nonces (first..last)",
    atLeast: "At least",
    atMost: "At most",
    result: "Result to find",
    guideTitle: "What a replay does",
    guide: [
      "It recomputes every bet in a range of nonces, counts and lists those that meet your condition, and compares all of them with what a fair generator gives.",
      "“At least” and “At most” compare the dice roll, limbo's multiplier or the roulette number. In plinko, wheel, keno and mines they compare the payout once the settings give one.",
      "A revealed seed is no longer in use, so a replay tells you nothing about your next bet.",
    ],
    running: "Replaying…",
    stop: "Stop",
    matches: "Matches",
    bets: "Bets replayed",
    list: "Matching bets",
    listed: (count: string) => `The first ${count} are listed.`,
    more: "List more",
    order: "Order",
    byNonce: "By nonce",
    largestFirst: "Largest first",
    byChance:
      "Any seed gives this result at some nonces by chance, so a match here does not show that your nonce was wrong.",
  },
  distribution: {
    title: "Distribution",
    tooFew: "These are too few bets to test their distribution.",
    test: (statistic: string, degrees: number) =>
      `(chi-square ${statistic} on ${degrees} degrees of freedom)`,
    meaning:
      "p is the chance that a fair generator strays at least this far from the expected counts. One fair range in twenty falls under 0.05, so a single low value is no evidence.",
    counts: "Counts",
    subjects: { result: "Result", first_drawn: "First drawn", all_drawn: "Drawn" },
    observed: "Observed",
    expected: "Expected",
    bars: "Observed (bar) and expected (line)",
  },
  chain: {
    title: "Verify crash, slide or zoo",
    hash: "Round hash",
    salt: "Salt (optional)",
    saltHint: "Leave it empty for Stake's.",
    anchor: "Anchor (optional)",
    anchorHint: "The hash that was published before the first round.",
    rounds: "Rounds to list",
    guideTitle: "How a hash chain works",
    guide:
      "These games have no seed pair. Each round has a hash, and hashing it gives the round before. So one round gives every earlier round and no later one. If the chain ends in an anchor that was published before play, all its rounds were fixed in advance.",
    anchors: {
      reached: (links: number) =>
        `The chain reaches the anchor: this is its round ${links.toLocaleString("en")}.`,
      same_as_round: (_: number) => "The anchor is this round's own hash, which proves nothing.",
      not_reached: (links: number) =>
        `The chain does not reach the anchor within ${links.toLocaleString("en")} links. The round may belong to another chain.`,
      not_checked: (_: number) => "The anchor was not checked: it is not a 64-digit hash.",
      not_given: (_: number) =>
        "Without an anchor, nothing shows that the round was fixed in advance.",
    },
    working: "The word is the first four bytes of the salt's HMAC, keyed by the round hash.",
    salts: {
      unknown:
        "This is not the salt that Stake is known to use. The multiplier is right only if the salt is: compare it with the seeding event's.",
      malformed:
        "This salt looks mistyped: a salt has 64 digits of 0-9 and a-f. With a wrong salt the multiplier is wrong too.",
    },
    zooSalt: "Salt",
    zooUnconfirmed:
      "Zoo's salt, anchor and payouts are not known here, so this shows only what your hash and salt give.",
    zooWorking:
      "The first three words of the salt's HMAC, each modulo 20: 0 is the lion, 1 the cheetah, 2 and 3 the elephant, 4 and 5 the crocodile, 6 to 9 the rhino, and the rest the penguin.",
    earlier: "Earlier rounds",
    back: "Rounds back",
  },
};

const tr: typeof en = {
  views: { verify: "Tek bahis", audit: "Bahislerim", replay: "Tarama", crash: "Crash" },
  scope:
    "hakem, geçmiş sonuçları Stake'in yayımladığı yönteme göre kontrol eder. Bahis yapmaz, tahminde bulunmaz; tohumlarınız bu cihazdan çıkmaz.",
  game: "Oyun",
  serverSeed: "Sunucu tohumu",
  seedHint: "Hash'i değil, açıklanmış tohumun (server seed) kendisi.",
  clientSeed: "İstemci tohumu",
  savedHash: "Oyundan önce gösterilen hash (isteğe bağlı)",
  nonce: "Nonce",
  nonceHint: "Bahsin, o tohum çiftindeki sıra numarası.",
  result: "Sonuç",
  payout: "Ödeme",
  verify: {
    title: "Tek bir bahsi doğrulayın",
    action: "Doğrula",
    seen: "Gördüğünüz sonuç (isteğe bağlı)",
    guideTitle: "Bunları nerede bulursunuz?",
    guide: [
      "Site, siz oynamadan önce sunucu tohumunun hash'ini gösterir. Onu kaydedin.",
      "Oynadıktan sonra sitenin adillik ayarlarından tohum çiftini değiştirin. Sunucu tohumu ancak o zaman açıklanır.",
      "Sitede bahsi açın; sunucu tohumunu, istemci tohumunu ve nonce değerini kopyalayın.",
    ],
    proves:
      "Doğrulama, sonucun bu tohumdan çıktığını gösterir. Tohumun önceden belirlendiğini ise yalnızca oynamadan önce kaydettiğiniz hash gösterir. İkisi de gelecek sonuçlar ya da kasa avantajı hakkında bir şey söylemez.",
    resultTitle: (game, nonce) => `${game}, nonce ${nonce}`,
    same: "Gördüğünüz sonuçla aynı.",
    sameMultiplier: "Bu bahis, gördüğünüz çarpanı ödüyor.",
    part: (given, whole) =>
      `Doğrulanmadı: sonuçtaki ${whole} değerden ${given} tanesini girdiniz. Bunlar uyuyor, ama bir parça rastlantıyla da uyabilir.`,
    partOfPath: (given, whole) =>
      `Doğrulanmadı: girdiğiniz yol ${given} satır, bu bahis ise ${whole} satır. Yolun tamamını girin ya da satır sayısını değiştirin.`,
    different:
      "Gördüğünüz sonuç bu değil. Tohumlar, nonce ve ayarlar bahsinizinkilerle aynıysa site size tohumun sonucunu vermemiş demektir.",
    likelyNonce: (nonce) =>
      `Sonucunuz nonce ${nonce} ile çıkıyor; bu, rastlantı olamayacak kadar yakın. Bahsinizin nonce değerini kontrol edin.`,
    noLikelyNonce:
      "Başka bir nonce bunu açıklamıyor. Her şeyi doğru kopyaladıysanız gördüğünüz sonuç tohumun sonucu değildi: bahsin ekran görüntüsünü saklayıp siteye sorun.",
    searched: (first, last, fitting, byChance) =>
      `${first} ile ${last} arasında ${fitting} nonce bu sonucu veriyor. İlgisiz bir tohumda da sırf rastlantıyla ${byChance} tanesi veriyor.`,
    nearest: "En yakından başlayarak:",
    maybeHash:
      "Sunucu tohumu yerine hash'ini girmiş de olabilirsiniz; ikisi birbirine benzer. Site tohumun kendisini ancak tohum çiftini değiştirdiğinizde açıklar.",
    explained: {
      spaces: "Gördüğünüz sonuç, boşluklar başka türlü okununca çıkıyor; aşağıya bakın.",
      formula: "Gördüğünüz sonuç başka bir formülle çıkıyor; yukarıya bakın.",
    },
    findNonce: "Nonce yanlış yazılmış olabilir mi?",
    readings: "Boşluklar başka türlü okunursa",
    yours: "(gördüğünüz sonuç)",
  },
  drawing: {
    wins: (bets) => `Kazanan bahisler: ${bets}`,
    segment: "Dilim numarası (0'dan başlar).",
    safeSteps: (payout) => `güvenli adım; en çok ${payout} öder`,
    deck: "Çekiliş sırasıyla: sol üstten başlayarak satır satır.",
    bars: "Her külçenin, seçilirse ödemeye eklediği çarpan (sırayla).",
    case: "Bu kasadan çıkabileceklerin hepsi. Sizinki işaretli.",
    tarot: "Ödeme, üç kartın çarpımıdır.",
    major: "Büyük",
    minor: "Küçük",
    pack: "1 numaralı kart en nadir olandır. Çarpanların toplandığı kesin bilinmiyor.",
    dart: (angle, radius) =>
      `Dart, beyaz nokta: tepeden ${angle}° açıda, merkezden 500 üzerinden ${radius} uzakta.`,
    spins: { regular: "Ücretli çevirme", bonus: "Bonus çevirmesi", special: "Özel çevirme" },
    selection: "Seçtikleriniz çerçeveli.",
    mines: (tiles) => `Mayınlar: ${tiles}. Kareler sol üstte 0'dan başlar.`,
    keno: (numbers) => `Çekiliş sırasıyla: ${numbers}.`,
    levels: (tiles) => `En alt kattan başlayarak dolu kareler (en soldaki 0): ${tiles}.`,
    plinko: (path, bucket) => `${path} (L sol, R sağ): ${bucket} numaralı kutu; en soldaki 0.`,
  },
  working: {
    title: "Hesap",
    hmac: "HMAC-SHA256, sunucu tohumunu anahtar alarak “istemci tohumu:nonce:blok” metnini 32 bayta çevirir.",
    floats: "Her dört bayt 2³²'ye bölünür ve 0 ile 1 arasında bir kesir (float) elde edilir.",
    picks:
      "Kesir, seçenek sayısıyla çarpılıp aşağı yuvarlanır. Çıkan sayı, kalan değerlerden kaçıncısının seçildiğini gösterir (0'dan başlar).",
    steps: "Adımlar",
    bytes: "Baytlar",
    float: "Kesir",
    choices: "Seçenek",
    unrounded: "Çarpım",
    value: "Değer",
    shown: "Oyunda",
    rules: {
      bars: "Her kesir, zorluk tablosundan bir ödül seçer. Ödül, seçilen külçe sayısına bölünüp iki basamağa aşağı yuvarlanır.",
      case: "Kesir, zorluk tablosundan ödülü seçer: kesir büyüdükçe ödül de büyür.",
      tarot: "Kesirler, zorluk tablolarından sırayla bir küçük, bir büyük, bir küçük kart seçer.",
      pack: "Her kesir, 240 kartlık tablodan bir kart seçer: kesir büyüdükçe kart nadirleşir.",
      dart: "İlk kesir, tam turun kesri olarak açıdır. Uzaklık, ikinci kesrin karekökünün 500 katıdır.",
      drills:
        "Her matkap 0,98 / (1 − kesir) değerine iner: en az 1, en çok 2.000.000; iki basamağa aşağı yuvarlanır.",
      samurai:
        "Her değer, binde kaç ağırlığı olduğuna göre bir sembol seçer. Dış makaraların ağırlıkları içtekilerden farklıdır.",
    },
  },
  replay: {
    title: "Açıklanmış bir tohumu tarayın",
    action: "Tara",
    nonces: "Nonce aralığı (ilk..son)",
    atLeast: "En az",
    atMost: "En çok",
    result: "Aranan sonuç",
    guideTitle: "Tarama ne yapar?",
    guide: [
      "Bir nonce aralığındaki her bahsi yeniden hesaplar, koşulunuza uyanları sayıp listeler ve hepsini adil bir üreteçten beklenen dağılımla karşılaştırır.",
      "“En az” ve “En çok”; zarı, limbo çarpanını ya da rulet sayısını karşılaştırır. Plinko, çark, keno ve mayınlarda, ayarlar yeterliyse ödemeyi karşılaştırır.",
      "Açıklanmış bir tohum artık kullanılmaz; bu yüzden tarama sonraki bahsiniz hakkında bir şey söylemez.",
    ],
    running: "Taranıyor…",
    stop: "Durdur",
    matches: "Eşleşen",
    bets: "Taranan bahis",
    list: "Eşleşen bahisler",
    listed: (count) => `İlk ${count} tanesi listelendi.`,
    more: "Devamını listele",
    order: "Sıralama",
    byNonce: "Nonce sırasıyla",
    largestFirst: "Büyükten küçüğe",
    byChance:
      "Her tohum bazı nonce'larda rastlantıyla bu sonucu verir; buradaki bir eşleşme, nonce'unuzun yanlış olduğunu göstermez.",
  },
  distribution: {
    title: "Dağılım",
    tooFew: "Dağılımı sınamak için bahis sayısı çok az.",
    test: (statistic, degrees) => `(ki-kare ${statistic}, serbestlik derecesi ${degrees})`,
    meaning:
      "p, adil bir üretecin beklenen sayılardan en az bu kadar sapma olasılığıdır. Her yirmi adil aralıktan biri 0,05'in altında kalır; tek bir düşük değer kanıt sayılmaz.",
    counts: "Sayımlar",
    subjects: { result: "Sonuç", first_drawn: "İlk çekilen", all_drawn: "Çekilen" },
    observed: "Gözlenen",
    expected: "Beklenen",
    bars: "Gözlenen (çubuk) ve beklenen (çizgi)",
  },
  chain: {
    title: "Crash, Slide ya da Zoo doğrulayın",
    hash: "Turun hash'i",
    salt: "Tuz (salt, isteğe bağlı)",
    saltHint: "Stake'inki için boş bırakın.",
    anchor: "Zincirin ucu (isteğe bağlı)",
    anchorHint: "İlk turdan önce yayımlanan hash.",
    rounds: "Listelenecek tur sayısı",
    guideTitle: "Hash zinciri nasıl çalışır?",
    guide:
      "Bu oyunlarda tohum çifti yoktur. Her turun bir hash'i vardır; onun da hash'i alınınca önceki tur bulunur. Yani bir turdan bütün önceki turlar hesaplanır, sonrakiler hesaplanamaz. Zincir oyundan önce yayımlanmış uca varıyorsa bütün turlar önceden belirlenmiş demektir.",
    anchors: {
      reached: (links) =>
        `Zincir ${links.toLocaleString("tr")} halka sonra yayımlanan uca varıyor.`,
      same_as_round: () =>
        "Zincirin ucu olarak turun kendi hash'ini girdiniz; bu bir şey kanıtlamaz.",
      not_reached: (links) =>
        `Zincir ${links.toLocaleString("tr")} halka içinde bu uca varmıyor. Tur başka bir zincire ait olabilir.`,
      not_checked: () => "Zincirin ucu kontrol edilmedi: 64 karakterlik bir hash değil.",
      not_given: () => "Zincirin ucu olmadan turun önceden belirlendiği gösterilemez.",
    },
    working: "“word”, turun hash'i anahtar alınarak hesaplanan tuz HMAC'inin ilk dört baytıdır.",
    salts: {
      unknown:
        "Bu, Stake'in bilinen tuzu değil. Çarpan ancak tuz doğruysa doğrudur: sitenin duyurduğu tuzla karşılaştırın.",
      malformed:
        "Tuz yanlış yazılmış görünüyor: 0-9 ve a-f arası 64 karakter olmalı. Tuz yanlışsa çarpan da yanlış çıkar.",
    },
    zooSalt: "Tuz (salt)",
    zooUnconfirmed:
      "Zoo'nun tuzu, zincirinin ucu ve ödemeleri bilinmiyor; burada yalnızca girdiğiniz hash ile tuzun verdiği sonuç gösterilir.",
    zooWorking:
      "Tuz HMAC'inin ilk üç dörtlü baytının 20'ye bölümünden kalan: 0 aslan, 1 çita, 2 ve 3 fil, 4 ve 5 timsah, 6-9 gergedan, gerisi penguen.",
    earlier: "Önceki turlar",
    back: "Kaç tur önce",
  },
};

export const useText = dictionary(en, tr);
