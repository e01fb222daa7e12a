/** The text of the history and the trend. */

export const en = {
  history: {
    title: "Stored reviews",
    empty: "No review of a named player is stored yet.",
    none: "No review is stored yet.",
    more: "Show more",
  },
  trend: {
    player: "Player",
    otherName: "Another name of this player",
    join: "Add the name",
    names: "Counted as one player:",
    separate: (name: string) => `Stop counting ${name}`,
    none: "No stored review has an accuracy for this name.",
    split:
      "These games were measured in different ways, so their figures are never joined. Review them again to get one trend.",
    games: "Games",
    game: "Game",
    accuracy: "Accuracy",
    mean: "Mean",
    moving: (games: number) => `Mean of the last ${games}`,
    chart: "Accuracy game by game, oldest first",
    averaging:
      "These are plain means of the games' figures: each game counts once, however long it was. Games are in the order in which they were played; click one to open it.",
    again: "Review the stored games again",
    againWhy:
      "After an engine upgrade or a change of settings, this puts all of the player's games on one trend. The earlier reviews are kept.",
    againButton: "Review again",
  },
};

export const tr: typeof en = {
  history: {
    title: "Kayıtlı incelemeler",
    empty: "Oyuncu adı içeren kayıtlı bir inceleme henüz yok.",
    none: "Henüz kayıtlı inceleme yok.",
    more: "Daha fazla göster",
  },
  trend: {
    player: "Oyuncu",
    otherName: "Bu oyuncunun başka bir adı",
    join: "Adı ekle",
    names: "Tek oyuncu sayılan adlar:",
    separate: (name) => `${name} adını ayır`,
    none: "Kayıtlı incelemelerde bu ada ait bir doğruluk oranı yok.",
    split:
      "Bu oyunlar farklı yöntemlerle ölçüldüğü için oranları birleştirilmiyor. Tek bir gidişat görmek için oyunları yeniden inceleyin.",
    games: "Oyun sayısı",
    game: "Oyun",
    accuracy: "Doğruluk",
    mean: "Ortalama",
    moving: (games) => `Son ${games} oyunun ortalaması`,
    chart: "Eskiden yeniye, oyun oyun doğruluk",
    averaging:
      "Bunlar oyun oranlarının düz ortalamasıdır: uzunluğu ne olursa olsun her oyun bir kez sayılır. Oyunlar oynanma sırasındadır; açmak için birine tıklayın.",
    again: "Kayıtlı oyunları yeniden incele",
    againWhy:
      "Motoru güncelledikten ya da ayarları değiştirdikten sonra oyuncunun bütün oyunlarını tek bir gidişatta toplar. Eski incelemeler silinmez.",
    againButton: "Yeniden incele",
  },
};
