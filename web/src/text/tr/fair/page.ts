import type { Finding } from "../../../fair/types.gen.ts";
import type { page as english } from "../../en/fair/page.ts";
import { often } from "../../fair.ts";
import { byKind } from "../../grammar.ts";
import { OFTEN } from "./verdict.ts";

export const page: typeof english = {
  views: { verify: "Tek bahis", audit: "Bahislerim", replay: "Tarama", crash: "Crash" },
  scope:
    "hakem, geçmiş sonuçları bildiği yöntemlere göre kontrol eder. Bahis yapmaz, tahminde bulunmaz; tohumlarınız bu cihazdan çıkmaz.",
  operator: "Nerede oynadınız?",
  unknown: "Bilmiyorum",
  fits: (sites) => `${sites.join(", ")} yöntemine uyuyor.`,
  clientInputs: {
    client_seed: "İstemci tohumu",
    player_seeds: "İlk oyuncuların tohumları (sırayla, boşlukla ayırarak)",
    drand: "Turun drand imzası",
    salt: "Tuz (salt, isteğe bağlı)",
  },
  scheme: {
    by: (site) => `${site} yöntemine göre.`,
    unconfirmed: "Doğrulanmamış",
    keeps: (share) => `Oyunun her bahisten aldığı ortalama pay: ${share}.`,
    keepsAtLeast: (share) =>
      `Oyunun küçük bahislerden aldığı ortalama pay ${share}; büyüklerde daha fazla.`,
    costUnknown: "Oyunun aldığı payı ödeme tablosu belirler; o tablo burada bilinmiyor.",
  },
  game: "Oyun",
  serverSeed: "Sunucu tohumu",
  seedHint: "Hash'i değil, açıklanmış tohumun (server seed) kendisi.",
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
    paste: "Doğrulama bağlantısını ya da adillik panelini yapıştırın (isteğe bağlı)",
    pasted: (count) => `${count} alan dolduruldu. Oyunu ve nonce değerini kontrol edin.`,
    hashFits: (site) => `Hash, ${site} yöntemiyle üretilmiş; bu yüzden o yöntem kullanıldı.`,
    byChance: (schemes, chance) =>
      `Denenen ${schemes} yöntemden biri ${often(chance, OFTEN)} rastlantıyla uyar.`,
    tooOften:
      "Bu, karar vermek için fazla sık. Siteyi seçin ya da Bahislerim'de birkaç bahsi birlikte kontrol edin.",
    different: "Gördüğünüz sonuç bu değil.",
    finding: byKind<Finding, string>({
      other_seed: () => "Tohum hash'e uymadığı sürece bu bir şey göstermez.",
      near_nonce: ({ nonce }) =>
        `Bu sonuç nonce ${nonce} ile çıkıyor. Rastlantı da olabilir; önce nonce değerinizi kontrol edin.`,
      chance_fit: (_, site) => `Site seçmediğiniz için ${site} yöntemi kullanıldı.`,
      unknown_scheme: () =>
        "hakem'in bildiği hiçbir yöntem bu sonucu vermiyor. Bu kimseyi suçlamaz: sitenizin yöntemi başka olabilir. Tohumları ve nonce değerini kontrol edin; siteniz listedeyse seçin.",
      other_site: (_, site) => `${site} sitesinde oynadığınızdan emin olun.`,
      unconfirmed_scheme: (_, site) =>
        `Bu kimseyi suçlamaz: ${site} sitesinin bu oyundaki yöntemi doğrulanmış değil. Sitenin kendi doğrulayıcısını deneyin.`,
      contradicted: (_, site) =>
        `Bunların hiçbiri değilse ${site} size tohumun sonucunu vermemiş demektir.`,
    }),
    ruledOut: (causes) => `Elenen nedenler: ${causes}.`,
    toCheck: (causes) => `Yalnızca sizin eleyebilecekleriniz: ${causes}.`,
    causes: {
      other_scheme: "bilinen başka bir yöntem ya da formül",
      near_nonce: "yakın bir nonce",
      server_seed: "yanlış sunucu tohumu ya da tohum yerine hash'i",
      client_seed: "değişmiş istemci tohumu",
      spaces: "tohumların çevresindeki boşluklar",
      player_seeds: "yanlış kopyalanmış ya da sırası karışmış oyuncu tohumları",
      other_return: "casinonun %97'den farklı bir geri dönüş oranı seçmiş olması",
      salt: "başka tuz kullanan daha yeni bir zincir",
      changed_scheme: "sitenin yöntemini değiştirmiş olması (ikinci bir bahis deneyin)",
    },
    findNonce: "200.000 nonce içinde ara",
    likelyNonce: (nonce) =>
      `Sonucunuz nonce ${nonce} ile çıkıyor; bu, rastlantı olamayacak kadar yakın. Bahsinizin nonce değerini kontrol edin.`,
    searched: (first, last, fitting, byChance) =>
      `${first} ile ${last} arasında ${fitting} nonce bu sonucu veriyor. İlgisiz bir tohumda da sırf rastlantıyla ${byChance} tanesi veriyor.`,
    nearest: "En yakından başlayarak:",
    explained: {
      spaces: "Gördüğünüz sonuç, boşluklar başka türlü okununca çıkıyor; aşağıya bakın.",
      formula: "Gördüğünüz sonuç başka bir formülle çıkıyor; yukarıya bakın.",
      payout: "Bu sayı bahsin ödeme çarpanı. Karşılaştırmak için sonucun kendisini girin.",
      scheme: "Gördüğünüz sonuç başka bir sitenin yöntemiyle çıkıyor.",
      counting:
        "Gördüğünüz sonuç bu; yalnızca numaralandırma farklı. Burada keno sayıları 1'den, mayın kareleri 0'dan başlar.",
    },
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
    floats: "Basamaklar sırayla 0 ile 1 arasında kesirler (float) olarak okunur.",
    readers: {
      words:
        "Her sekiz basamak 2³²'ye bölünür ve 0 ile 1 arasında bir kesir elde edilir. Kesir, seçenek sayısıyla çarpılıp aşağı yuvarlanır; çıkan sayı kalan değerlerden kaçıncısının seçildiğini gösterir (0'dan başlar).",
      window:
        "İlk 15 basamağın 47'ye bölümünden kalan, başlangıç yeridir. Oradaki 14 basamak, son 3 biti atılıp 2⁵³'e bölünür ve seçenek sayısıyla çarpılır.",
      remainder:
        "Hiçbir kalanı kayırmayan ilk 8 basamağın, seçenek sayısına bölümünden kalan alınır.",
      modulo: "İlk 8 basamağın seçenek sayısına bölümünden kalan alınır.",
      five: "Bir milyondan küçük ilk 5 basamağın, seçenek sayısına bölümünden kalan alınır.",
      rounded: "İlk 8 basamak 2³² − 1'e bölünür, en yüksek zarla çarpılıp yuvarlanır.",
      whole:
        "Özet metninin hash'i alınır ve sitenin listesindeki her öğe için bir basamak sola döndürülür. Öğeler bu metinlere göre sıralanır.",
    },
    swaps: "Sondan başlayarak her sıra, seçilen sırayla yer değiştirir. Baştaki sıralar sonuçtur.",
    bytes: "Basamaklar",
    number: "Sayı olarak",
    steps: "Adımlar",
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
    usual: "Bu sayılar, adil bir oyunda genellikle olduğu kadar beklenene yakın.",
    uneven: "Bu sayılar beklenenden, 20 adil aralığın 19'unda görülenden daha çok sapıyor.",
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
    saltHint: "Sitenin kendi tuzu için boş bırakın.",
    follow: "Zinciri, sitenin yayımladığı uca kadar izle",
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
    salts: {
      unknown:
        "Bu, sitenin bilinen tuzu değil. Çarpan ancak tuz doğruysa doğrudur: sitenin duyurduğu tuzla karşılaştırın.",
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
