import { dictionary, type FaultTexts } from "./i18n.ts";
import type { CommonFault } from "./types.gen.ts";

const megabytes = (bytes: number): number => Math.round((bytes / 2 ** 20) * 100) / 100;

const errorsEn: FaultTexts<CommonFault> = {
  offline: () => "hakem is not answering. Start it again; everything confirmed is saved.",
  not_found: () => "This was not found. It may have been deleted.",
  foreign: () => "hakem answers only at 127.0.0.1 or localhost.",
  too_fast: () => "Too many requests. Wait a second and try again.",
  too_large: ({ bytes }) => `This is too large. The limit is ${megabytes(bytes)} MB.`,
  bad_request: () => "The request was not understood. Check what you entered, or reload the page.",
  disk_full: () => "The disk is full, so this was not saved. Free some space and try again.",
  store_busy: () => "Another program is holding the history file. Try again.",
  store_newer: () => "A newer version of hakem has taken over the history. Use that version.",
  store_failed: () => "The history file could not be used, so this was not saved.",
  bad_backup: () => "This file is not a whole backup of hakem's. Nothing was changed.",
  newer_backup: () => "This backup is from a newer hakem. Update hakem; nothing was changed.",
  would_replace: () => "There are games here already, and restoring would replace them.",
  unfetched: () => "A part of hakem could not be downloaded. Check your connection and try again.",
  interrupted: () => "hakem was interrupted and has started again. Everything confirmed is saved.",
  cancelled: () => "This was cancelled.",
  internal: () => "Something went wrong inside hakem.",
};

const errorsTr: typeof errorsEn = {
  offline: () => "hakem yanıt vermiyor. Yeniden başlatın; onaylanan her şey kayıtlı.",
  not_found: () => "Bulunamadı. Silinmiş olabilir.",
  foreign: () => "hakem yalnızca 127.0.0.1 ya da localhost adresinde çalışır.",
  too_fast: () => "Çok fazla istek geldi. Bir saniye bekleyip yeniden deneyin.",
  too_large: ({ bytes }) => `Bu çok büyük. Sınır ${megabytes(bytes).toLocaleString("tr")} MB.`,
  bad_request: () => "İstek anlaşılamadı. Girdiklerinizi kontrol edin ya da sayfayı yenileyin.",
  disk_full: () => "Disk dolu olduğu için kaydedilemedi. Yer açıp yeniden deneyin.",
  store_busy: () => "Geçmiş dosyasını başka bir program kullanıyor. Yeniden deneyin.",
  store_newer: () => "Geçmişi artık hakem'in daha yeni bir sürümü kullanıyor. O sürümü açın.",
  store_failed: () => "Geçmiş dosyası kullanılamadığı için kaydedilemedi.",
  bad_backup: () => "Bu dosya sağlam bir hakem yedeği değil. Hiçbir şey değişmedi.",
  newer_backup: () =>
    "Bu yedek daha yeni bir hakem'den. hakem'i güncelleyin; hiçbir şey değişmedi.",
  would_replace: () => "Burada zaten oyunlar var; yedek bunların yerine geçer.",
  unfetched: () => "hakem'in bir parçası indirilemedi. Bağlantınızı kontrol edip yeniden deneyin.",
  interrupted: () => "hakem yarıda kesildi ve yeniden başladı. Onaylanan her şey kayıtlı.",
  cancelled: () => "İşlem iptal edildi.",
  internal: () => "hakem'in içinde bir hata oluştu.",
};

const en = {
  parts: { okey: "Okey", chess: "Chess", fair: "Fairness" },
  mainNavigation: "Main",
  otherLanguage: "Türkçe",
  switchTheme: { light: "Switch to the dark theme", dark: "Switch to the light theme" },
  loading: "Loading…",
  retry: "Try again",
  close: "Close",
  details: "Details",
  atLine: (line: number, fault: string) => `Line ${line}: ${fault}`,
  chooseFiles: "Choose files",
  chooseFile: "Choose a file",
  stamp: { engine: "Engine", model: "Model" },
  labels: {
    best: "Best",
    excellent: "Excellent",
    good: "Good",
    inaccuracy: "Inaccuracy",
    mistake: "Mistake",
    blunder: "Blunder",
  },
  backup: {
    inDataFolder: "Your games stay on this computer.",
    save: "Save my data",
    restore: "Restore a copy",
    warning:
      "The copy replaces all games, reviews and settings that are here now. Save them first if you want to keep them.",
    replace: "Replace everything",
  },
  errors: errorsEn,
};

const tr: typeof en = {
  parts: { okey: "Okey", chess: "Satranç", fair: "Adillik" },
  mainNavigation: "Ana menü",
  otherLanguage: "English",
  switchTheme: { light: "Koyu temaya geç", dark: "Açık temaya geç" },
  loading: "Yükleniyor…",
  retry: "Yeniden dene",
  close: "Kapat",
  details: "Ayrıntılar",
  atLine: (line, fault) => `Satır ${line}: ${fault}`,
  chooseFiles: "Dosya seç",
  chooseFile: "Dosya seç",
  stamp: { engine: "Motor", model: "Model" },
  labels: {
    best: "En iyi",
    excellent: "Çok iyi",
    good: "İyi",
    inaccuracy: "Küçük hata",
    mistake: "Hata",
    blunder: "Büyük hata",
  },
  backup: {
    inDataFolder: "Oyunlarınız bu bilgisayarda kalır.",
    save: "Verilerimi indir",
    restore: "Yedekten geri yükle",
    warning:
      "Yedek, şu an buradaki bütün oyunların, incelemelerin ve ayarların yerine geçer. Bunları saklamak istiyorsanız önce indirin.",
    replace: "Hepsini değiştir",
  },
  errors: errorsTr,
};

export const useShellText = dictionary(en, tr);
