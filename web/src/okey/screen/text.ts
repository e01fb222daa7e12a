import { dictionary } from "../../shell/i18n.ts";

const HAND_SLOTS = 5;

const en = {
  title: "Reading the screen",
  share: "Read from the screen",
  screenshot: "Screenshot",
  promise: "Share the game's window once and type nothing. Pictures stay on this device.",
  stop: "Stop",
  seen: "What hakem sees",
  pages: {
    game: "Following the game",
    start: "Waiting for the next game",
    hidden: "Looking for the Okey window",
  },
  problems: {
    refused: "No window was shared. Try again and choose the game's window, or type the cards.",
    failed: "The browser could not share that window. Run the game in a window, not full screen.",
    ended: "Sharing has ended. The game so far is kept: share again, or go on by typing.",
    huge: "That picture is too large. Take a screenshot of the game alone.",
    broken: "That file is not a picture, or it is damaged.",
    no_game: "No Okey game was found in that picture. If one is there, open “What hakem sees”.",
  },
  slot: (slot: number) =>
    slot < HAND_SLOTS ? `Hand, slot ${slot + 1}` : `Field, slot ${slot - HAND_SLOTS + 1}`,
  empty: "empty",
  unread: "not read",
  ask: {
    unread: (slot: string) =>
      `${slot}: hakem cannot read it. Move the pointer off it, or type the card.`,
    left: "left the hand, and hakem did not see how. Choose what you did, or type it.",
    unexpected: "cannot be on the screen in this game. Undo the step that is wrong, or choose:",
    nameIt: "Say what it is",
    itWas: "It was",
    newGame: "This is a new game",
    dropPicture: "Ignore this picture",
  },
  unseen: {
    midway: "hakem did not see this game begin.",
    gap: "hakem missed a moment of the game.",
    check: (cards: number) => `Does the game's deck show ${cards}?`,
    yes: "Yes",
    no: "No, mark the gone cards",
  },
  teachHint: "Click a slot that is wrong or not read, and tell hakem what it shows.",
  markHint: "If the Okey window is in this picture, mark where its slots are.",
  forget: "Forget marks and taught cards",
  save: "Save this frame",
  saveHint: "For a bug report. It shows the whole picture, with any names and chat in it.",
  teach: {
    title: "What is in this slot?",
    slot: "The slot",
    how: "Click or type the card. hakem will know it by this look from now on.",
    empty: "The slot is empty",
    refused: "No card can be seen there. Close this, uncover the slot and try again.",
  },
  mark: {
    title: "Mark the slots",
    picture: "The whole picture",
    steps: [
      "Click the top left corner of the first card in your hand.",
      "Click the bottom right corner of the same card.",
      "Click the middle of the hand's fifth slot.",
      "Click the middle of the field's first slot, where cards are played.",
      "Click the middle of the field's third slot.",
    ],
    back: "Back",
    tooSmall: "The two corners were too close together. Please start again.",
  },
};

const tr: typeof en = {
  title: "Ekran okuma",
  share: "Ekrandan oku",
  screenshot: "Ekran görüntüsü",
  promise: "Oyun penceresini bir kez paylaşın, hiçbir şey yazmayın. Görüntüler bu cihazda kalır.",
  stop: "Durdur",
  seen: "hakem ne görüyor",
  pages: {
    game: "Oyun takip ediliyor",
    start: "Yeni oyun bekleniyor",
    hidden: "Okey penceresi aranıyor",
  },
  problems: {
    refused: "Pencere paylaşılmadı. Yeniden deneyip oyun penceresini seçin ya da kartları yazın.",
    failed: "Tarayıcı bu pencereyi paylaşamadı. Oyunu tam ekran değil, pencere modunda açın.",
    ended:
      "Paylaşım sona erdi. Oyun kaldığı yerde duruyor: yeniden paylaşın ya da yazarak sürdürün.",
    huge: "Bu görüntü çok büyük. Yalnızca oyunun ekran görüntüsünü alın.",
    broken: "Bu dosya bir görüntü değil ya da bozuk.",
    no_game: "Bu görüntüde Okey oyunu bulunamadı. Oyun görünüyorsa “hakem ne görüyor”u açın.",
  },
  slot: (slot) =>
    slot < HAND_SLOTS ? `Eldeki ${slot + 1}. yuva` : `Ortadaki ${slot - HAND_SLOTS + 1}. yuva`,
  empty: "boş",
  unread: "okunamadı",
  ask: {
    unread: (slot) => `${slot} okunamıyor. İmleci üzerinden çekin ya da kartı yazın.`,
    left: "elden çıktı ama hakem nasıl çıktığını görmedi. Ne yaptığınızı seçin ya da yazın.",
    unexpected: "bu oyunda ekranda olamaz. Yanlış adımı geri alın ya da seçin:",
    nameIt: "Ne olduğunu söyle",
    itWas: "Doğrusu",
    newGame: "Bu yeni bir oyun",
    dropPicture: "Bu görüntüyü yok say",
  },
  unseen: {
    midway: "hakem bu oyunun başını görmedi.",
    gap: "hakem oyunun bir anını kaçırdı.",
    check: (cards) => `Oyundaki destede ${cards} kart mı var?`,
    yes: "Evet",
    no: "Hayır, çıkan kartları işaretle",
  },
  teachHint: "Yanlış okunan ya da okunamayan yuvaya tıklayıp içinde ne olduğunu söyleyin.",
  markHint: "Okey penceresi bu görüntüdeyse yuvalarının yerini işaretleyin.",
  forget: "İşaretleri ve öğretilen kartları unut",
  save: "Bu kareyi kaydet",
  saveHint: "Hata bildirimi içindir. Adlar ve sohbet dahil bütün görüntüyü içerir.",
  teach: {
    title: "Bu yuvada ne var?",
    slot: "Yuva",
    how: "Karta tıklayın ya da kartı yazın. hakem onu bundan sonra bu görünüşünden tanır.",
    empty: "Yuva boş",
    refused: "Orada kart görünmüyor. Burayı kapatın, yuvanın önünü açıp yeniden deneyin.",
  },
  mark: {
    title: "Yuvaları işaretle",
    picture: "Bütün görüntü",
    steps: [
      "Elinizdeki ilk kartın sol üst köşesine tıklayın.",
      "Aynı kartın sağ alt köşesine tıklayın.",
      "Eldeki beşinci yuvanın ortasına tıklayın.",
      "Kartların oynandığı orta alandaki ilk yuvanın ortasına tıklayın.",
      "Orta alandaki üçüncü yuvanın ortasına tıklayın.",
    ],
    back: "Geri",
    tooSmall: "İki köşe birbirine çok yakındı. Lütfen baştan başlayın.",
  },
};

export const useText = dictionary(en, tr);
