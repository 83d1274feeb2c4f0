futoshiki:
  name: Futoshiki
  rules:
    goal: >-
      Inscrivez un chiffre dans chaque case vide, de sorte que chaque ligne et chaque colonne
      contienne une seule fois {digits}.
    signs: >-
      Un signe entre deux cases pointe vers le plus petit chiffre et s’ouvre vers le plus grand, comme
      dans 2 < 5. Il en va de même entre deux lignes. Sans signe, deux cases voisines peuvent être
      dans n’importe quel ordre.
    advice: >-
      Inutile de deviner. Pour commencer, cherchez les 1 : il n’y en a jamais du côté ouvert d’un signe.
    brief: "Complétez la grille de sorte que chaque ligne et chaque colonne contienne une seule fois {digits}."
    brief-signs: Chaque signe pointe vers le plus petit des deux chiffres voisins.
  at-least: "{cell} vaut au moins {digit}"
  at-most: "{cell} vaut au plus {digit}"
  greater: "{cell} vaut plus que {other}"
  less: "{cell} vaut moins que {other}"
  signs-at: "les signes autour de {cell}"
  places-for: "les places du {digit}"
  steps:
    written: "le {digit} de {cell}"
    sign: "{comparison}, donc {result}."
    lowest: "Une case plus grande qu’une voisine ne vaut pas {digit}, donc le {digit} est exclu de {victims}."
    highest: "Une case plus petite qu’une voisine ne vaut pas {digit}, donc le {digit} est exclu de {victims}."
    chain: "{chain}, et {start}, donc {result}."
    places: "Le {digit} de {house} est en {places}. D’après les signes, {comparison}, donc {result}."
    fork-up: "D’après les signes, {comparison}, qui sont dans {house} et diffèrent donc. Au plus bas, ces cases valent {digits}, donc {result}."
    fork-down: "D’après les signes, {comparison}, qui sont dans {house} et diffèrent donc. Au plus haut, ces cases valent {digits}, donc {result}."
    broken: "{cells} ne respectent pas leur signe"
  captions:
    shaded: la case grisée
    framed: "le {digit} encadré"
    lowest: "Aucun chiffre n’est plus petit que {digit}, il ne peut donc pas être du côté ouvert d’un signe."
    highest: "Aucun chiffre n’est plus grand que {digit}, il ne peut donc pas être à la pointe d’un signe."
    broken: les cases en pointillé ne respectent pas leur signe
  techniques:
    naked-single:
      name: Candidat unique
      idea: Si tous les chiffres sauf un sont exclus d’une case, c’est le bon.
    hidden-single:
      name: Place unique
      idea: Un chiffre qui n’a qu’une place dans une ligne ou une colonne va à cette place.
    sign:
      name: Signe près d’un chiffre
      idea: Un signe à côté d’un chiffre inscrit ne laisse à l’autre case que les chiffres plus grands, ou que les plus petits.
    extremes:
      name: Le plus petit et le plus grand
      idea: Le 1 n’est jamais du côté ouvert d’un signe, et le plus grand chiffre jamais à sa pointe.
    chain:
      name: Chaîne de signes
      idea: Le long de signes de même sens, chaque case dépasse d’au moins 1 le plus petit candidat de la précédente.
    naked-pair:
      name: Paire nue
      idea: Deux cases d’une rangée qui n’admettent que les deux mêmes chiffres se les réservent.
    hidden-pair:
      name: Paire cachée
      idea: Deux chiffres qui ne vont que dans les deux mêmes cases d’une rangée les remplissent toutes les deux.
    places:
      name: Places entre les signes
      idea: Une case plus grande que toutes les autres places d’un chiffre dans une rangée vaut au moins ce chiffre, et inversement.
    fork:
      name: Fourche
      idea: Les cases d’une rangée diffèrent ; une case plus grande que deux d’entre elles dépasse donc deux chiffres distincts, et inversement.
    naked-subset:
      name: Triplet ou quadruplet nu
      idea: Trois ou quatre cases d’une rangée qui n’admettent ensemble qu’autant de chiffres se les réservent.
    hidden-subset:
      name: Triplet ou quadruplet caché
      idea: Trois ou quatre chiffres qui ne vont que dans autant de cases d’une rangée les remplissent toutes.
    x-wing:
      name: X-Wing
      idea: Un chiffre qui, dans deux lignes, ne va que dans les deux mêmes colonnes est exclu du reste de ces colonnes, et inversement.
    swordfish:
      name: Espadon
      idea: Un chiffre qui, dans trois lignes, ne va que dans les trois mêmes colonnes est exclu du reste de ces colonnes, et inversement.
    suppose:
      name: Hypothèse
      idea: Essayez un chiffre dans une case, et suivez quelques étapes simples jusqu’à ce qu’elles enfreignent une règle.
