linesweeper:
  name: Linesweeper
  rules: |
    Tracez une seule boucle fermée qui relie les centres des cases, horizontalement et verticalement. Elle ne se croise pas, ne bifurque pas et n’entre jamais dans une case qui porte un nombre. Elle n’a pas à passer par toutes les autres cases.
    Chaque nombre indique par combien de ses huit cases voisines, diagonales comprises, passe la boucle.
  brief: >
    Tracez une boucle fermée par les centres des cases, horizontalement et verticalement, sans
    croisement ni bifurcation. Elle évite les nombres et peut laisser des cases vides. Un nombre
    compte les cases de la boucle parmi ses huit voisines.
  credit: Linesweeper a été inventé par Jak Marshall.
  techniques:
    clue-full: &loops-clue-full
      name: Indice satisfait
      idea: Quand un indice a déjà toutes ses cases de boucle, ses autres voisines restent vides.
    clue-needs-all: &loops-clue-needs-all
      name: Toutes les voisines
      idea: Un indice qui a tout juste assez de voisines libres a besoin de toutes.
    two-links: &loops-two-links
      name: Deux liaisons
      idea: "La boucle entre dans chacune de ses cases et en ressort : une case de la boucle qui n’a que deux issues utilise les deux."
    dead-end: &loops-dead-end
      name: Impasse
      idea: Une case qui a moins de deux accès reste vide.
    early-closing: &loops-early-closing
      name: Pas de fermeture précoce
      idea: Les deux bouts d’un tronçon ne peuvent pas être reliés tant qu’il reste autre chose à faire.
    short-circuit: &loops-short-circuit
      name: Court-circuit
      idea: Une case située entre les deux bouts d’un même tronçon ne peut pas être reliée aux deux, car la boucle se fermerait trop tôt.
    clue-ways: &loops-clue-ways
      name: Options autour d’un indice
      idea: Listez les options qui donnent à un indice ses cases, chacune avec deux liaisons, et gardez ce qu’elles ont en commun.
    shared-neighbours: &loops-shared-neighbours
      name: Voisines communes
      idea: "Les cases qui touchent deux indices comptent pour les deux : l’écart entre ces indices vient donc de leurs autres cases."
    paired-ways: &loops-paired-ways
      name: Deux indices ensemble
      idea: Listez les options autour de deux indices proches, et barrez celles qui ne s’accordent avec aucune option de l’autre.
    region-parity: &loops-region-parity
      name: Parité d’une région
      idea: "La boucle sort d’une région aussi souvent qu’elle y entre : les bouts libres de la région décident donc si sa dernière issue sert."
    connectivity: &loops-connectivity
      name: D’un seul tenant
      idea: La boucle est d’un seul tenant. Elle évite toute région dont elle ne pourrait pas ressortir, et s’il n’y a que deux passages entre ses parties, elle prend les deux.
    inside-outside: &loops-inside-outside
      name: Dedans et dehors
      idea: Chaque coin d’une case est à l’intérieur ou à l’extérieur de la boucle, et l’on change de côté chaque fois qu’on la traverse.
    three-clues: &loops-three-clues
      name: Trois indices ensemble
      idea: Listez les options autour d’un indice et de deux de ses voisins, et ne gardez que celles qui s’accordent avec ces deux voisins.
    suppose: &loops-suppose
      name: Hypothèse
      idea: Faites une hypothèse et suivez-la pendant quelques étapes simples. Si une règle est enfreinte, le contraire est vrai.

algebraic-linesweeper:
  name: Linesweeper algébrique
  rules: |
    Tracez une seule boucle fermée qui relie les centres des cases, horizontalement et verticalement. Elle ne se croise pas, ne bifurque pas et n’entre jamais dans une case qui porte une lettre. Elle n’a pas à passer par toutes les autres cases.
    Chaque lettre représente un nombre de 0 à 8, qui indique par combien de ses huit cases voisines, diagonales comprises, passe la boucle.
    Une même lettre représente toujours le même nombre, et deux lettres différentes deux nombres différents. Trouvez la boucle et la valeur de chaque lettre.
  brief: >
    Tracez une boucle fermée par les centres des cases, horizontalement et verticalement, sans
    croisement ni bifurcation. Elle évite les lettres et peut laisser des cases vides. Une lettre
    compte les cases de la boucle parmi ses huit voisines, de 0 à 8. Même lettre, même nombre ;
    lettres différentes, nombres différents.
  credit: D’après Linesweeper, inventé par Jak Marshall.
  techniques:
    clue-full: *loops-clue-full
    clue-needs-all: *loops-clue-needs-all
    two-links: *loops-two-links
    dead-end: *loops-dead-end
    early-closing: *loops-early-closing
    short-circuit: *loops-short-circuit
    clue-ways: *loops-clue-ways
    shared-neighbours: *loops-shared-neighbours
    paired-ways: *loops-paired-ways
    region-parity: *loops-region-parity
    connectivity: *loops-connectivity
    inside-outside: *loops-inside-outside
    three-clues: *loops-three-clues
    suppose: *loops-suppose
    letter-taken:
      name: Valeur prise
      idea: Dès qu’une lettre est connue, aucune autre n’a sa valeur.
    letter-bounds:
      name: Bornes d’une lettre
      idea: Partout où elle figure, une lettre vaut au moins le nombre de cases de boucle qui l’entourent, et au plus le nombre de celles qui peuvent encore en être.
    letter-subsets:
      name: Groupes de lettres
      idea: Quand quelques lettres se partagent autant de valeurs qu’elles sont de lettres, aucune autre lettre n’a l’une de ces valeurs.
    same-letter:
      name: Même lettre
      idea: "Deux indices proches qui portent la même lettre comptent autant : les cases qu’ils ne partagent pas doivent donc s’équilibrer."
    different-letters:
      name: Lettres différentes
      idea: Deux indices proches qui portent des lettres différentes ne comptent pas autant, et seules les cases qu’ils ne partagent pas peuvent faire l’écart.

loops:
  steps:
    clue-zero: "{clue} ne touche aucune case de la boucle, donc {result}."
    clue-full: "{clue} a déjà {count} {count|case|cases}, donc {result}."
    clue-needs-all: "{clue} n’a de place que pour {count} {count|case|cases}, donc {result}."
    letter-full: "{clue} vaut au plus {count} et a déjà {count} {count|case|cases}, donc {result}."
    letter-needs-all: "{clue} vaut au moins {count} et n’a de place que pour {count} {count|case|cases}, donc {result}."
    two-links: "{cell} n’a que deux issues, donc {result}."
    one-way-on: "{cell} n’a qu’une issue pour continuer, donc {result}."
    runs-on: "À partir de {cell}, aucune case ne laisse le choix, donc {result}."
    dead-end: "{cell} est une impasse, donc elle reste vide."
    closing: "La boucle ne peut pas passer par {link}, car elle se fermerait sans {cell}."
    closing-unmet: "La boucle ne peut pas passer par {link}, car elle se fermerait avant que {clue} ait assez de cases."
    short-circuit: "{cell} ne pourrait que relier {ends}, les bouts d’un même tronçon, et fermer la boucle trop tôt. Elle reste donc vide."
    short-circuit-exit: "{cell} ne peut pas relier {ends}, les bouts d’un même tronçon, car la boucle se fermerait trop tôt. Donc {result}."
    letter-shut-in: "{clue} n’a aucune voisine où la boucle puisse passer, donc {result}."
    letter-counted: "{clue} touche {least} {least|case|cases} de la boucle et n’a pas de place pour d’autres, donc {result}."
    letter-between: "{clue} a déjà {least} {least|case|cases} et n’a de place que pour {most}, donc {result}."
    letter-at-least: "{clue} a déjà {least} {least|case|cases}, donc {result}."
    letter-at-most: "{clue} n’a de place que pour {most} {most|case|cases}, donc {result}."
    letter-taken: "{fact}, donc {result}."
    letter-subsets: "{letters} se partagent les valeurs {values}, donc {result}."
    ways: "Parmi ses voisines indécises, {clue} ne peut que {choices}."
    linking-ways: "Parmi ses voisines indécises, {clue} ne peut que {choices} (les autres choix ne se raccordent pas)."
    more-ways: "{clue} ne peut que {choices}."
    leave-room: "Pour que {clue} ait son compte, {pruning}."
    leave-room-equal: "Pour que {clue} compte autant, {pruning}."
    leave-room-unequal: "Pour que {clue} prenne une autre de ses valeurs, {pruning}."
    fit-both: "Pour que les listes s’accordent sur les cases et les liaisons, {remaining}."
    fit-equal: "Pour que les listes s’accordent sur les cases, les liaisons et le compte, {remaining}."
    fit-unequal: "Pour que les listes s’accordent sur les cases et les liaisons, mais pas sur le compte, {remaining}."
    fit-all: "Pour que les cases et les liaisons s’accordent avec les deux autres listes, {remaining}."
    so: "Donc {result}."
    in-each-case: "Dans tous les cas, {result}."
    difference: "Hors de leurs voisines communes, {first} touche {first_own} et {second} touche {second_own}. Ces comptes doivent différer de {gap}, comme les indices, donc {result}."
    no-difference: "Hors de leurs voisines communes, {first} touche {first_own} et {second} touche {second_own}. Ces comptes doivent être égaux, comme les indices, donc {result}."
    some-difference: "Hors de leurs voisines communes, {first} touche {first_own} et {second} touche {second_own}. Les cases communes comptent pour les deux lettres, qui sont différentes, si bien que {relation}. Donc {result}."
    parity-none: "{link} est le seul accès indécis à {region}, où aucun tronçon ne s’arrête. La boucle ne pourrait pas en ressortir, donc {result}."
    parity-one: "{link} est la seule issue indécise de {region}. Le bout libre en {ends} n’y trouve aucun partenaire, donc {result}."
    parity-even: "{link} est la seule issue indécise de {region}. Ses {count} bouts libres ({ends}) doivent se relier deux à deux, donc {result}."
    parity-odd: "{link} est la seule issue indécise de {region}. Ses {count} bouts libres ({ends}) ne peuvent pas tous se relier deux à deux, donc {result}."
    cut-off: "La boucle ne peut pas atteindre {region}, qui reste donc entièrement vide."
    single-door: "La boucle ne pourrait entrer dans {region} et en sortir que par {door}, où elle ne peut pas passer deux fois. Toute cette région reste donc vide."
    bottleneck: "{cells} sont sur la boucle, et les seuls passages entre elles sont {links}. La boucle fait l’aller et le retour, donc elle prend les deux."
    sides-differ: "On change de côté à chaque trait franchi, si bien que {sides}. La boucle doit passer entre eux, donc {result}."
    sided-ways: "On change de côté à chaque trait franchi, si bien que {sides}. Pour que les traits entre ces coins concordent, {pruning}."
    suppose: "Hypothèse : {fact}."
    suppose-way: "Essayons une option autour de {clue} : {fact}."
    stuck: "Mais alors {cell} ne peut pas avoir deux liaisons."
    unmet: "Mais alors {clue} ne peut compter que {count}."
    closed-unmet: "Mais alors la boucle est fermée, et {clue} compte {count}."
    closed-early: "Mais alors la boucle est fermée sans {cell}."
    twins: "Mais alors {letters} valent tous deux {value}."
    no-value: "Or il faut une valeur à {letter}."
    refuted: "Donc, au contraire, {result}."
    way-refuted: "Barrez donc cette option."
  arrows:
    up-left: "↖"
    up: "↑"
    up-right: "↗"
    right: "→"
    down-right: "↘"
    down: "↓"
    down-left: "↙"
    left: "←"
  phrases:
    closes: "{step} La boucle est ainsi fermée."
    draw: "tracez {lines}"
    link: "–"
    also: "{first}, et {last}"
    range: "{least} à {most}"
    clue: "le {mark} en {cell}"
    valued: "{letter} ({values})"
    letter-table: les valeurs des lettres
    is-empty: "{cells} reste vide"
    are-empty: "{cells} restent vides"
    is-visited: "{cells} est sur la boucle"
    are-visited: "{cells} sont sur la boucle"
    runs: "la boucle passe par {lines}"
    does-not-run: "la boucle ne passe pas par {lines}"
    letter-is: "{letter} vaut {values}"
    letter-is-nothing: "{letter} n’a plus de valeur possible"
    no-other-letter: "aucune autre lettre ne vaut {values}"
    take: "prendre {ways}"
    miss: "laisser {ways}"
    nothing: zéro case
    empty-way: l’option sans aucune case
    not-crossed: "{choices} (les autres choix ne se raccordent pas ou sont barrés)"
    ways-with-value: "{ways} pour faire {value}"
    next-value: " ; ou "
    cross-out: "barrez {ways}"
    keep-only: "ne gardez que {ways}"
    no-loop-cells: zéro case de boucle
    loop-cell: "{count} case de boucle"
    loop-cells: "{count} cases de boucle"
    remaining: "{pruning} pour {clue}"
    small-region: "la région de {cells}"
    large-region: "la région de {count} cases autour de {cell} ({cells})"
    more: "{first} vaut {more} de plus que {second}"
    less: "{first} vaut {less} de moins que {second}"
    more-or-less: "{first} vaut {more} de plus que {second}, ou {less} de moins"
    top-left: "le coin supérieur gauche de {cell}"
    top-right: "le coin supérieur droit de {cell}"
    bottom-left: "le coin inférieur gauche de {cell}"
    bottom-right: "le coin inférieur droit de {cell}"
    inside: "{corner} est à l’intérieur de la boucle"
    outside: "{corner} est à l’extérieur de la boucle"
    both-inside: "{corners} sont tous deux à l’intérieur de la boucle"
    both-outside: "{corners} sont tous deux à l’extérieur de la boucle"
    same-side: "{corners} sont du même côté de la boucle"
    opposite-sides: "{corners} sont de part et d’autre de la boucle"
  # A caption stands beside a diagram. A {tag} is a number or a letter in a disc there.
  captions:
    ringed: "le {mark} entouré"
    framed: "le {mark} encadré"
    in-diamond: "le {mark} du losange"
    rest-empty: ses autres voisines restent vides
    all-visited: la boucle passe par toutes ses voisines libres
    two-links: la case grisée est sur la boucle et n’a que deux issues, donc elle utilise les deux
    one-way-on: le tronçon de la case grisée n’a qu’une issue pour continuer
    stops: "{start}."
    runs-on: "{start}, et les cases suivantes ne laissent pas le choix non plus."
    dead-end: La case grisée a moins de deux accès, donc la boucle ne peut pas y passer.
    closing: Relier les deux bouts grisés fermerait la boucle sans la case entourée, donc ils ne sont pas reliés.
    closing-unmet: "Relier les deux bouts grisés fermerait la boucle avant que {clue} ait assez de cases, donc ils ne sont pas reliés."
    short-circuit: La case grisée ne pourrait que relier les bouts entourés d’un même tronçon, et fermer la boucle trop tôt. Elle reste donc vide.
    short-circuit-exit: La case grisée ne peut pas relier les deux bouts entourés, car la boucle se fermerait trop tôt. Elle prend donc sa seule autre issue.
    all-share: les marques noires valent pour toutes
    rest-share: les marques noires valent pour toutes les autres
    marks-follow: on obtient les marques noires
    ways: "Voici toutes les options qui donnent à {clue} ses cases, chacune avec deux liaisons possibles. Donc {result}."
    ways-left: "Voici toutes les options autour de {clue} qui se raccordent et n’ont pas déjà été barrées. Donc {result}."
    leave-room: "Voici les options autour de {clue}. Celles qui sont barrées donnent trop ou trop peu de cases à {partner}, donc {result}."
    leave-room-equal: "Voici les options autour de {clue}. Avec celles qui sont barrées, {partner} ne pourrait pas compter autant, donc {result}."
    leave-room-unequal: "Voici les options autour de {clue}. Celles qui sont barrées ne laissent aucune autre valeur à {partner}, donc {result}."
    fit-both: "Voici les options autour de {clue} et de {partner}. Une option barrée contredit toutes celles de l’autre indice, donc {result}."
    fit-equal: "Voici les options autour des deux indices marqués. Une option barrée ne s’accorde avec aucune option de même compte chez l’autre, donc {result}."
    fit-unequal: "Voici les options autour des deux indices marqués. Une option barrée ne s’accorde avec aucune option de compte différent chez l’autre, donc {result}."
    fit-all: "Voici les options autour de trois indices. Chaque option barrée de {clue} contredit toutes celles de l’un des deux autres, donc {result}."
    sided-ways: "Le long d’un trajet en pointillé, noir et blanc s’échangent à chaque traversée de la boucle. Une option barrée de {clue} donne de mauvaises couleurs aux extrémités, donc {result}."
    difference: "Les cases grisées comptent pour les deux indices. Ailleurs, {first} en a {first_own} et {second} en a {second_own} ; l’écart doit être de {gap}, donc {result}."
    no-difference: "Les cases grisées comptent pour les deux indices. Ailleurs, {first} en a {first_own} et {second} en a {second_own} ; il en faut autant, donc {result}."
    some-difference: "Hors des cases grisées, {first} en a {first_own} et {second} en a {second_own}. Les lettres étant différentes, {relation}, donc {result}."
    parity-none: La région grisée n’a aucun bout libre, et un seul accès indécis. La boucle ne pourrait pas en ressortir, donc elle n’y entre pas.
    parity-one: Le bout entouré ne trouve aucun partenaire dans la région grisée. Il sort donc par la seule issue indécise.
    parity-even: "La région grisée a {count} bouts libres, entourés, et une seule issue indécise. Si l’un sortait, un autre resterait seul, donc cette issue est fermée."
    parity-odd: "Les {count} bouts entourés ne peuvent pas tous se relier deux à deux dans la région grisée. L’un sort donc par la seule issue indécise."
    cut-off: La boucle ne peut pas atteindre la région grisée, qui reste donc entièrement vide.
    single-door: La boucle ne pourrait entrer dans la région grisée et en sortir que par la case entourée, où elle ne passe pas deux fois. La région reste donc vide.
    bottleneck: La boucle a des cases dans la région grisée et au-dehors, avec deux passages seulement. Elle fait l’aller et le retour, donc elle prend les deux.
    sides-differ: Le long d’un trajet en pointillé, noir et blanc, dedans et dehors, s’échangent à chaque traversée de la boucle. La case grisée a un coin de chaque couleur, donc la boucle y passe.
    suppose: "Hypothèse : {start}. Alors, en marques creuses, {steps} ; mais {fault}, donc {result}."
    suppose-at-once: "Hypothèse : {start}. Alors {fault}, donc {result}."
    cell-on: "({tag}) est sur la boucle"
    cell-off: "({tag}) reste vide"
    link-on: "les cases ({tag}) sont reliées"
    link-off: "les cases ({tag}) ne sont pas reliées"
    takes-way: "{clue} prend l’option barrée"
    way-falls: cette option est exclue
    then-full: "le {mark} en ({tag}) est satisfait"
    then-needs-all: "le {mark} en ({tag}) prend le reste"
    then-two-links: "le tracé en ({tag}) est forcé"
    then-dead-end: "({tag}) est une impasse"
    then-closing: "les bouts ({tag}) restent séparés"
    then-bounds: "en ({tag}), {result}"
    stuck: la case encadrée ne peut pas avoir deux liaisons
    closed-early: la boucle se ferme sans la case encadrée
    twins: "{letters} valent tous deux {value}"
    no-value: "il en faut une à {clue}"
    unmet: "{clue} ne peut compter que {count}"
    closed-unmet: "la boucle se ferme avec {count} {count|case|cases} autour de {clue}"
