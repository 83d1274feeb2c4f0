calcudoku:
  name: Calcudoku
  rules:
    lines: "Complétez la grille avec les nombres de 1 à {side}, de sorte que chacun figure une seule fois dans chaque ligne et dans chaque colonne."
    lines-any-size: "Complétez la grille avec les nombres de 1 jusqu’à sa largeur (de 1 à 6 dans une grille 6×6), de sorte que chacun figure une seule fois dans chaque ligne et dans chaque colonne."
    cages: "Les traits épais délimitent des cages. Les nombres d’une cage doivent donner le résultat inscrit dans son coin."
    shown: "Le signe indique l’opération : {operations}."
    shown-add: "+ pour additionner"
    shown-subtract: "− pour soustraire"
    shown-multiply: "× pour multiplier"
    shown-divide: "÷ pour diviser"
    hidden: "Un résultat sans signe s’obtient par {operations}, avec une seule opération pour toute la cage."
    hidden-add: addition
    hidden-subtract: soustraction
    hidden-multiply: multiplication
    hidden-divide: division
    larger-first: "Pour {operations}, partez du plus grand des deux nombres, quelle que soit sa case."
    larger-first-subtract: soustraire
    larger-first-divide: diviser
    largest-first: "Pour {operations}, partez du plus grand nombre, quelle que soit sa case, puis prenez les autres tour à tour."
    largest-first-subtract: soustraire
    largest-first-divide: diviser
    single-cells: "Une cage d’une seule case contient simplement son résultat."
    repeats: "Un nombre peut se répéter dans une cage, mais jamais dans une ligne ni dans une colonne."
    credit: "Ce jeu a été inventé par Tetsuya Miyamoto, un professeur de mathématiques japonais."
  steps:
    cage: "la cage {clue} en {cell}"
    set: "({digits})"
    between-digits: ", "
    between-facts: " ; "
    plus: " + "
    times: " × "
    odd: un nombre impair
    even: un nombre pair
    must-be: "{cells} {cells|doit|doivent} valoir {digits}"
    cannot-be: "{cells} ne {cells|peut|peuvent} pas valoir {digits}"
    single-cell: "{cell} forme une cage à elle seule, donc elle vaut {digits}."
    last-cell: "Avec {placed} en place, {cage} a besoin de {digits} en {cell}."
    last-cell-narrowed: "Avec {placed} en place, {cage} a besoin de {digits} en {cell}, qui n’admet que {left}."
    spoilt: "{cage} ne peut pas donner son résultat"
    cage-is: "{cage} contient {sets}"
    rest-is: "le reste de {cage} est {sets}"
    lacking: "faute de place pour {digits}, {listing}"
    having: "avec seulement {digits} à disposition, {listing}"
    combinations: "{listing}, donc {outcome}."
    combinations-struck: "{listing}. Or {reasons}. Il ne reste que {fitting}, donc {outcome}."
    combinations-arranged: "{listing}. Or {reasons}, donc {outcome}."
    line-has: "{line} a déjà {digits}"
    no-repeats: aucun nombre ne se répète dans une rangée
    cage-line: "{listing}. Chaque possibilité qui convient place {digits} dans {line}, donc {outcome}."
    needed-digit: "{listing}. La cage doit fournir le {digit} de {line}, qui n’a pas d’autre place, donc {outcome}."
    cage-takes: "{name} prend {sets}"
    cell-takes: "{name} vaut {sets}"
    shares: "Dans {line}, {first}, et {second}."
    clash: "{listing} Avec {sets} dans la première, rien n’irait dans la seconde, donc {outcome}."
    joint-claim: "{listing} À elles deux, elles utilisent toujours {digits}, donc {outcome}."
    sum: "Les cases vides de {lines} ont pour somme {total}."
    product: "Les cases vides de {lines} ont pour produit {total}."
    makes: "{cells} fait {amount}"
    certain: "Parmi elles, {shares}."
    uncertain: "{cells} ({amounts})"
    amount-from: "{amount} avec {sets}"
    amounts-by-cell: "{amounts}, car elles font {whole} avec {cell}, qui vaut {digits}"
    rest-parity: "Ainsi {cells} fait {rest}, et non {other}, {conclusion}."
    rest: "Il reste {rest} pour {terms}, {conclusion}."
    rest-shared: "Il reste {rest} pour {terms}. Alors {cells} fait {amounts}, {conclusion}."
    so: "donc {outcome}"
    so-by-sets: "ce qui, dans {cage}, ne peut être que {sets}, donc {outcome}"
    so-by-cage: "donc, pour compléter {cage}, {outcome}"
  captions:
    single-cell: "La cage grisée n’a qu’une case, qui contient donc son résultat : {digits}."
    last-cell: "Avec {placed} en place, la cage grisée a besoin de {digits}."
    last-cell-narrowed: "Avec {placed} en place, la cage grisée a besoin de {digits}, mais le {others} est exclu {by}."
    listed: Voici toutes les façons de compléter la cage grisée.
    listed-without: "Voici toutes les façons de compléter la cage grisée, qui n’a pas de place pour {digits}."
    listed-from-marks: Voici toutes les façons de compléter la cage grisée avec ses candidats.
    kept: "{listed} Ses cases ne gardent que ces nombres."
    orders-as: "{listed} Or {reasons}, donc seuls les ordres dessinés dans des carrés conviennent."
    orders-by-marks: "{listed} Ses candidats ne permettent que les ordres dessinés dans des carrés."
    kept-as: "{listed} Or {reasons}, donc aucun ordre n’utilise les autres candidats."
    kept-by-marks: "{listed} Aucun ordre qui convient aux autres cases n’utilise un candidat barré."
    cage-line: "{listed} Chacune de celles qui conviennent place {digits} dans {line}, dont les autres cases en sont privées."
    needed-digit: "Hors de la cage grisée, {line} n’a pas de place pour son {digit}. La cage doit donc l’y mettre, de l’une des façons ci-dessous, et les autres candidats disparaissent."
    clash: Voici ce que les cases grisées et les cases en pointillé peuvent mettre dans leur rangée. Un groupe barré a un nombre en commun avec chaque groupe en pointillé ; les candidats qui en dépendent disparaissent.
    joint-claim: "Voici ce que les cases grisées et les cases en pointillé peuvent mettre dans leur rangée. Toute association sans répétition utilise {digits}, que perd le reste de la rangée."
    sum: "les cases grisées vides ont pour somme {total}"
    product: "les cases grisées vides ont pour produit {total}"
    letters: "{first} à {last}"
    all: "{whole}. Voici ce que les cages marquées d’une lettre peuvent y apporter ; les valeurs barrées ne donnent pas ce total."
    rest: "{whole}, et voici ce que chaque cage marquée d’une lettre peut y apporter. Sans {certain}, il reste {rest} pour {open}, donc les valeurs barrées disparaissent."
    parity: "{whole}, et chaque cage sauf {open} y apporte un nombre pair. Donc {open} apporte {rest}."
    parity-with-odd: "{whole}. L’apport est impair pour {certain}, et pair pour chaque cage sans lettre. Donc {open} apporte {rest}."
    then-last-cell: "({tag}) vaut {digits} d’après sa cage"
    spoilt: la cage en pointillé ne peut pas donner son résultat
  techniques:
    single-cell:
      name: Case seule
      idea: Une cage d’une seule case contient son résultat.
    cage-last-cell:
      name: Dernière case d’une cage
      idea: Quand une cage n’a plus qu’une case vide, son indice dit ce qui peut y aller.
    naked-single:
      name: Candidat unique
      idea: Si tous les nombres sauf un sont exclus d’une case, c’est le bon.
    one-combination:
      name: Combinaison unique
      idea: Quand une seule combinaison donne le résultat d’une cage, ses cases contiennent ces nombres.
    hidden-single:
      name: Place unique
      idea: Un nombre qui n’a qu’une place dans une ligne ou une colonne va à cette place.
    cage-combinations:
      name: Combinaisons d’une cage
      idea: Listez les combinaisons qui donnent le résultat d’une cage, et ne gardez que ce qui convient à ses cases.
    naked-pair:
      name: Paire nue
      idea: Deux cases d’une rangée qui n’admettent que les deux mêmes nombres se les réservent.
    cage-line:
      name: Cage et rangée
      idea: Un nombre qu’une cage doit placer dans une rangée ne peut pas figurer ailleurs dans cette rangée.
    needed-digit:
      name: Nombre obligé
      idea: Quand une rangée n’a de place pour un nombre que dans une cage, cette cage doit l’y mettre.
    hidden-pair:
      name: Paire cachée
      idea: Deux nombres qui ne vont que dans les deux mêmes cases d’une rangée les remplissent toutes les deux.
    naked-triple:
      name: Triplet nu
      idea: Trois cases d’une rangée qui n’admettent à elles trois que trois nombres se les réservent.
    hidden-triple:
      name: Triplet caché
      idea: Trois nombres qui ne vont que dans les trois mêmes cases d’une rangée les remplissent toutes.
    line-sum:
      name: Somme d’une rangée
      idea: "Toutes les rangées ont la même somme : retirez ce qui est connu et voyez ce qui reste."
    parity:
      name: Parité
      idea: "La somme d’une rangée est connue : si l’on connaît la parité de toutes ses parties sauf une, on connaît aussi celle de la dernière."
    two-cages:
      name: Deux cages dans une rangée
      idea: "Deux cages ne peuvent pas mettre le même nombre dans une rangée : comparez ce que chacune pourrait prendre."
    line-product:
      name: Produit d’une rangée
      idea: "Toutes les rangées ont le même produit : divisez par ce qui est connu et voyez ce qui reste."
    x-wing:
      name: X-Wing
      idea: Un nombre qui, dans deux lignes, ne va que dans les deux mêmes colonnes est exclu du reste de ces colonnes, et inversement.
    band-sum:
      name: Somme de plusieurs rangées
      idea: Additionnez des rangées voisines ensemble, pour que les cages à cheval sur elles comptent en entier.
    band-parity:
      name: Parité de plusieurs rangées
      idea: Prenez des rangées voisines ensemble, et cherchez quelles parties de leur somme sont impaires.
    band-product:
      name: Produit de plusieurs rangées
      idea: Multipliez des rangées voisines ensemble, pour que les cages à cheval sur elles comptent en entier.
    swordfish:
      name: Espadon
      idea: Un nombre qui, dans trois lignes, ne va que dans les trois mêmes colonnes est exclu du reste de ces colonnes, et inversement.
    suppose:
      name: Hypothèse
      idea: Essayez un nombre dans une case, et suivez quelques étapes simples jusqu’à ce qu’elles enfreignent une règle.
