slitherlink:
  name: Slitherlink
  rules: |
    Reliez des points voisins, horizontalement et verticalement, pour former une seule boucle fermée qui ne se croise ni ne se touche jamais.
    Chaque chiffre indique combien des quatre côtés de sa case font partie de la boucle. Une case sans chiffre peut en avoir un nombre quelconque.
  brief: Reliez les points, horizontalement et verticalement, en une seule boucle qui ne se croise ni ne se touche. Un chiffre indique combien de côtés de sa case sont sur la boucle.
  credit: Le Slitherlink a d’abord été publié par Nikoli, au Japon.
  message: Une fois la boucle tracée, lisez ligne par ligne les petites lettres qu’elle entoure. Celles du dehors sont des leurres.
  techniques:
    three-beside-zero:
      name: Un 3 à côté d’un 0
      idea: Un 3 à côté d’un 0 prend ses trois autres côtés, et le trait s’écarte à ses deux bouts.
    clue-full:
      name: Indice satisfait
      idea: Quand un indice a tous ses traits, barrez ses autres côtés. Un 0 est satisfait d’emblée.
    clue-needs-all:
      name: Tous les côtés
      idea: Un indice auquel il reste juste assez de côtés les prend tous.
    line-goes-on:
      name: Le trait continue
      idea: Un point a deux traits ou aucun. Un trait qui n’a qu’une issue la prend donc, et un point qui a deux traits n’en reçoit pas de troisième.
    dead-end:
      name: Impasse
      idea: Barrez un côté qui mène à un point sans issue.
    early-closing:
      name: Ne pas fermer trop tôt
      idea: On ne peut pas relier les deux bouts d’un tracé tant qu’il reste autre chose à faire.
    adjacent-threes:
      name: Deux 3 voisins
      idea: Deux 3 côte à côte ont un trait entre eux et un autre de chaque côté, sauf si toute la boucle ne fait que les entourer.
    diagonal-threes:
      name: Deux 3 en diagonale
      idea: Deux 3 qui se touchent par un point prennent chacun leurs deux côtés les plus éloignés.
    corner-clue:
      name: Indice dans un coin
      idea: Dans un coin, de la grille ou formé par des croix, une case a ses deux côtés ou aucun. Un 1 n’en a aucun, un 3 a les deux, et un trait part d’un 2 à chacun des deux coins voisins.
    line-into-three:
      name: Un trait atteint un 3
      idea: Un trait qui atteint le coin d’un 3 continue le long de celui-ci, et le 3 prend ses deux côtés opposés.
    opposite-corners:
      name: Coins opposés
      idea: Comptez les traits qu’un indice peut avoir sur les deux côtés d’un coin. Le reste revient au coin opposé.
    short-circuit:
      name: Court-circuit
      idea: "Un tracé ne peut pas prendre un passage qui ne mène qu’à son autre bout : la boucle se fermerait trop tôt."
    shared-corner:
      name: Coin commun
      idea: Chaque indice qui touche un point y limite ses traits, et peu de passages conviennent à tous. Ainsi, un 3 voisin d’un 1 au bord de la grille prend son côté extérieur.
    corner-chain:
      name: Le long d’une diagonale
      idea: Les traits d’un indice en un point limitent ceux de l’indice situé de l’autre côté. Un décompte se transmet ainsi de coin en coin, le long d’une diagonale.
    inside-outside:
      name: Dedans et dehors
      idea: Chaque case est dans la boucle ou en dehors, et l’on change de zone chaque fois qu’on la franchit. Un trait passe exactement là où deux voisines diffèrent.
    connectivity:
      name: D’un seul tenant
      idea: "La boucle est d’un seul tenant : elle évite toute région où elle ne peut entrer puis ressortir, et s’il n’y a que deux passages entre ses parties, elle prend les deux."
    suppose:
      name: Hypothèse
      idea: Supposez un trait ou une croix, et suivez-en les effets sur quelques étapes simples. Si une règle est enfreinte, c’est le contraire qui est vrai.
  corners:
    top-left: en haut à gauche
    top-right: en haut à droite
    bottom-left: en bas à gauche
    bottom-right: en bas à droite
  sides:
    top: haut
    left: gauche
    right: droite
    bottom: bas
    up: haut
    down: bas
  amounts:
    none: zéro trait
    one: exactement un trait
    two: deux traits
    at-most-one: au plus un trait
    at-least-one: au moins un trait
    none-or-two: deux traits ou aucun
    any: jusqu’à deux traits
  phrases:
    clue: "le {number} en {cell}"
    dot: "le coin {corner} de {cell}"
    edges: "{cell} ({sides})"
    way: "({sides})"
    no-way: "(aucun trait)"
    outside: hors de la grille
    draw: "tracez {edges}"
    cross-out: "barrez {edges}"
  faults:
    too-many: "{clue} a trop de traits"
    too-few: "{clue} n’a plus assez de côtés libres"
    closed-unmet: "la boucle se ferme sans satisfaire {clue}"
  steps:
    draw: "Tracez {edges}."
    cross-out: "Barrez {edges}."
    closes: "{step} La boucle est ainsi fermée."
    three-beside-zero: "{three} touche {zero} : il prend donc ses trois autres côtés, et le trait s’écarte à ses deux bouts."
    clue-zero: "{clue} n’a aucun trait."
    clue-full: "{clue} est déjà satisfait."
    clue-needs-all: "{clue} n’a plus que les côtés qu’il lui faut."
    line-goes-on: "Depuis {dot}, le trait n’a qu’un chemin possible."
    dead-end: "Un trait finirait en impasse à {dot}."
    closing: "Un trait en {edge} fermerait la boucle en oubliant le tracé qui passe par {dot}."
    closing-unmet: "Un trait en {edge} fermerait la boucle sans satisfaire {clue}."
    adjacent-threes: "Les 3 en {cells} sont côte à côte, et une boucle autour d’eux seuls ne satisferait pas {clue}. Un trait passe donc entre eux et tourne à ses deux bouts, et un autre longe chacun du côté opposé."
    diagonal-threes: "Les 3 en {cells} se touchent en un point, où chacun ne peut avoir qu’un trait. Chacun prend donc ses deux côtés les plus éloignés."
    corner-one: "Aucun trait ne peut quitter {clue} par son coin {corner} : il prend donc les deux côtés de ce coin, ou aucun. Deux, ce serait trop."
    corner-two: "Aucun trait ne peut quitter {clue} par son coin {corner} : il prend donc les deux côtés de ce coin ou les deux du coin opposé. Dans les deux cas, un seul trait part de chacun des deux autres coins."
    corner-three: "Aucun trait ne peut quitter {clue} par son coin {corner} : il prend donc les deux côtés de ce coin, ou aucun. Aucun, ce serait trop peu."
    line-into-three: "Un trait atteint {clue} par son coin {corner} : le 3 n’y a donc qu’un côté, par lequel le trait continue. Il lui faut ses deux côtés opposés."
    short-circuit: "Un trait en {edge} ne pourrait que rejoindre {dot}, l’autre bout de son tracé, et fermer la boucle trop tôt."
    at-corner: "{clue} a {near} à son coin {corner}."
    beside-corner: "{clue} occupe un coin d’où aucun trait ne peut partir : il a donc {near} à son coin {corner}."
    through-clue: "D’après les marques de son coin {far_corner}, {clue} y a {far}, ce qui laisse {near} pour son coin {corner}."
    through-next: "De l’autre côté de ce point, {clue} a alors {far}, ce qui laisse {near} pour son coin {corner}."
    two-or-none: En tout, ce point a deux traits ou aucun.
    other-edges: "Ce point a deux traits ou aucun : ses deux autres directions ont donc en tout {lines}."
    shared-corner: "Il s’agit du même point : ses traits ne peuvent donc être que {ways}."
    both-outside: Tout le pourtour de la grille est hors de la boucle.
    walk-odd: "Le trajet {route} ne franchit que des côtés connus, et la boucle un nombre impair de fois. L’un de ses bouts est donc dedans, et l’autre dehors."
    walk-even: "Le trajet {route} ne franchit que des côtés connus, et la boucle un nombre pair de fois. Ses bouts sont donc tous deux dedans, ou tous deux dehors."
    clue-differs: "{route} Ils bordent deux côtés ({sides}) de {clue}, dont un seul porte donc un trait."
    clue-agrees: "{route} Ils bordent deux côtés ({sides}) de {clue}, qui portent donc tous deux un trait, ou aucun."
    cut-off: "La boucle ne peut pas atteindre la région autour de {dot}."
    single-door: "La boucle ne pourrait entrer dans une région et en sortir que par {dot}, où elle ne peut passer deux fois."
    bottleneck: "{here} et {there} sont sur la boucle, et tout chemin entre eux emprunte l’un de deux côtés : {edges}. La boucle fait l’aller et le retour, elle prend donc les deux."
    suppose-line: "Supposons un trait en {edge}."
    suppose-gap: "Supposons qu’il n’y ait pas de trait en {edge}."
    suppose-way: "Supposons ce tracé pour {place} : {way}."
    but: "Mais alors {fault}."
    stuck: "Mais alors le trait est bloqué à {dot}."
    closed-early: "Mais alors la boucle est fermée sans le tracé qui passe par {dot}."
    refuted: "Effacez donc tout cela : c’est le contraire qui est vrai."
    way-refuted: Effacez donc tout cela, et notez que ce tracé échoue.
    ways-left: "Sans les tracés qui ont échoué, il ne reste pour {place} que {ways}."
  captions:
    ringed: "le {number} entouré"
    framed: "le {number} encadré"
    three-beside-zero: Le 3 entouré ne peut pas avoir le côté qu’il partage avec le 0. Il prend donc les trois autres, et le trait s’écarte à ses deux bouts.
    clue-zero: "Le 0 entouré n’a aucun trait : ses côtés sont donc barrés."
    clue-full: "Le {number} entouré est satisfait : ses autres côtés sont donc barrés."
    clue-needs-all: "Il reste juste assez de côtés au {number} entouré : il les prend donc tous."
    line-goes-on: "Depuis {pin}, le trait n’a qu’un chemin possible."
    dead-end: "Un trait aboutirait à une impasse en {pin} : le chemin qui y mène est donc barré."
    closing: "Relier {first} et {second} fermerait la boucle en oubliant le tracé en {other} : on ne les relie donc pas."
    closing-unmet: "Relier {first} et {second} fermerait la boucle sans satisfaire le {number} entouré : on ne les relie donc pas."
    adjacent-threes: "À cause du {number} encadré, la boucle ne peut pas se borner à faire le tour des 3 entourés. Elle serpente donc entre eux en S, dans un sens ou dans l’autre, et les marques noires valent pour les deux."
    diagonal-threes: Chaque 3 entouré ne peut avoir qu’un trait au point où ils se touchent. Chacun prend donc ses deux côtés les plus éloignés.
    corner-one: "En {pin}, le 1 entouré a ses deux côtés ou aucun. Deux, ce serait trop : ils sont donc barrés."
    corner-two: "Le 2 entouré prend ses deux côtés en {pin}, ou les deux opposés. Dans les deux cas, un seul trait part de chacun de ses deux autres coins."
    corner-three: "En {pin}, le 3 entouré a ses deux côtés ou aucun. Il ne peut se passer de deux côtés : il les prend donc."
    line-into-three: "Un trait atteint le 3 entouré en {pin}, et ne lui laisse là qu’un côté. Le trait continue donc par ce côté, et le 3 prend les deux côtés opposés."
    short-circuit: "Par la croix noire, le tracé parti de {first} ne pourrait que rejoindre {second}, son autre bout. La boucle se fermerait trop tôt."
    at-corner: "Le {number} entouré a {near} en {pin}"
    beside-corner: "Le {number} entouré occupe un coin et a donc {near} en {pin}"
    through-clue: "Le {number} entouré a {far} en {start}, ce qui lui laisse {near} en {pin}"
    chain: "Le {first} grisé a {far} en {start} ; de coin en coin, cela laisse au {number} entouré {near} en {pin}"
    two-or-none: "{count}. Un point a deux traits ou aucun, d’où les marques noires."
    alone: "{count}. Les marques noires en découlent."
    and-across: "{count}. Le {number} encadré y a {near}, d’où les marques noires."
    limit: "le {number} a {near}"
    shared-corner: "En {pin}, {limits}. Il n’y reste donc que {ways}, d’où les marques noires."
    walk: un trajet par les cases grisées
    walk-partly-outside: un trajet par les cases grisées et hors de la grille
    walk-outside: un trajet hors de la grille
    sides-differ: "{walk}, d’un côté à l’autre du trait noir, franchit la boucle un nombre impair de fois. Ce trait sépare donc le dedans du dehors."
    sides-agree: "{walk}, d’un côté à l’autre de la croix noire, franchit la boucle un nombre pair de fois. Aucun trait ne passe donc là."
    clue-differs: "{walk} entre deux côtés du {number} entouré ({sides}) franchit la boucle un nombre impair de fois. Un seul des deux porte donc un trait, d’où les marques noires."
    clue-agrees: "{walk} entre deux côtés du {number} entouré ({sides}) franchit la boucle un nombre pair de fois. Les deux portent donc un trait, ou aucun, et le chiffre tranche."
    cut-off: "La boucle ne peut pas atteindre la région autour de {pin} : tout y est donc barré."
    single-door: "La boucle ne pourrait atteindre les croix noires et en revenir que par {pin}, où elle ne peut passer deux fois."
    bottleneck: "Tout chemin de {first} à {second} emprunte l’un des deux traits noirs. La boucle fait l’aller et le retour, elle prend donc les deux."
    suppose-line: "Supposons un trait de {first} à {second}."
    suppose-gap: "Supposons qu’aucun trait ne relie {first} à {second}."
    suppose-way: "Supposons le tracé {way} pour {mark}."
    follows: Les marques creuses s’ensuivent
    follows-by-clues: Les marques creuses s’ensuivent, grâce à chaque indice grisé
    stuck: "le trait est bloqué en {pin}"
    closed-early: "la boucle se ferme sans le tracé en {pin}"
    line-refuted: "{start} {follows} ; mais alors {fault}, donc ce trait n’existe pas."
    gap-refuted: "{start} {follows} ; mais alors {fault}, donc ce trait existe."
    way-refuted: "{start} {follows} ; mais alors {fault}, donc ce tracé est exclu."
    ways-left: "Sans les tracés qui ont échoué, il ne reste pour {mark} que {ways}. D’où les marques noires."
