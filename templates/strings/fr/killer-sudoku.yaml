killer-sudoku:
  name: Sudoku Killer
  rules:
    cages: >-
      Les pointillés délimitent des cages. La somme des chiffres d’une cage est le petit nombre
      inscrit dans son coin, et aucun chiffre ne s’y répète.
    advice: >-
      Commencez par les cages qui n’offrent qu’une possibilité : 3 en deux cases, c’est toujours 1
      et 2. Retenez aussi que chaque ligne, chaque colonne et chaque bloc totalise {total}.
    advice-by-size: >-
      Commencez par les cages qui n’offrent qu’une possibilité : 3 en deux cases, c’est toujours 1
      et 2. Retenez aussi que les lignes, les colonnes et les blocs d’une grille ont tous le même
      total.
    brief: Les chiffres d’une cage en pointillé ont pour somme le nombre inscrit dans son coin, et ne se répètent pas.
  places:
    cage: "la cage de somme {sum} en {cell}"
    boxes: "les blocs en {cells}"
  steps:
    inside: "{zone} {count|totalise|totalisent} {total}. Sans {inside}, les cages et les chiffres inscrits y font {terms}."
    outside: "{zone} {count|totalise|totalisent} {total}. Avec {outside}, qui {outside|dépasse|dépassent}, les cages et les chiffres inscrits y font {terms}."
    both-sides: "{zone} {count|totalise|totalisent} {total}. Sans {inside}, mais avec {outside}, qui {outside|dépasse|dépassent}, les cages et les chiffres inscrits y font {terms}."
    left-over: "{reason} On a ainsi {equation}, et les candidats ne permettent que {ways}. Donc {result}."
    claim: "{choices} Elle doit placer {digits} dans {house}."
    confined: "Dans {house}, {digits} ne {digits|peut|peuvent} aller que dans {cage}, et aucun chiffre ne se répète dans une cage."
    confined-sets: "Dans {house}, {digits} ne {digits|peut|peuvent} aller que dans {cage}. {choices} Il reste {sets}."
    candidates: "{cell} vaut {digits}."
    clash: "Avec {sets} dans {cage}, il ne resterait rien dans {house} pour {rival}."
    pair: "{choices} De quelque façon qu’on les remplisse dans {house}, elles prennent {digits} à elles deux."
    leave: "{reason} Donc {digits} {digits|disparaît|disparaissent} de {victims}."
  captions:
    inside: "Les cases grisées totalisent {total}. Sans la case entourée, leurs cages et leurs chiffres inscrits font {known} : elle vaut donc {digit}."
    outside: "Les cases grisées totalisent {total}. Avec la case entourée, qui dépasse, leurs cages et leurs chiffres inscrits font {known} : elle vaut donc {digit}."
    left-over: "Les cases grisées totalisent {total}, mais leurs sommes connues font {known}, d’où {equation}. Voici toutes les possibilités que laissent les candidats ; les autres candidats disparaissent."
    claim: "{listed} Elle doit placer {digits} dans {house}, dont les autres cases perdent {digits|ce candidat|ces candidats}."
    confined: "Dans {house}, {digits} ne {digits|peut|peuvent} aller que dans {cage}. Aucun chiffre ne se répète dans une cage : ses autres cases perdent donc {digits|ce candidat|ces candidats}."
    confined-sets: "Dans {house}, {digits} ne {digits|peut|peuvent} aller que dans {cage}. Ses possibilités sans {digits} sont barrées ci-dessous, et seuls restent les chiffres des autres."
    clash: "Voici ce que peut contenir chaque cage ou case marquée d’une lettre dans {house}. Une possibilité barrée ne laisserait rien à {others} : la cage A perd donc {digits}."
    pair: "Voici ce que peuvent contenir les cages ou cases marquées d’une lettre. À elles deux, elles prennent toujours {digits}, qui {digits|disparaît|disparaissent} du reste de {house}."
  techniques:
    cage-last-cell:
      name: Dernière case d’une cage
      idea: Quand une cage n’a plus qu’une case vide, celle-ci reçoit le reste de la somme.
    naked-single:
      name: Candidat unique
      idea: Une case qui n’a plus qu’un candidat reçoit ce chiffre.
    one-combination:
      name: Combinaison unique
      idea: Certaines sommes ne s’obtiennent que d’une façon. Leur cage contient alors exactement ces chiffres.
    rule-of-45:
      name: Règle des 45
      idea: Le total d’une ligne, d’une colonne ou d’un bloc est connu ; il vaut 45 dans une grande grille. Si les cages laissent une case de côté, ou dépassent d’une case, celle-ci vaut la différence.
    combinations:
      name: Combinaisons
      idea: Dressez la liste des façons d’obtenir la somme d’une cage. Un chiffre qui n’y figure jamais disparaît de la cage.
    two-cells:
      name: Deux cases
      idea: Quand deux cases se partagent une somme, chaque candidat de l’une doit trouver son complément dans l’autre.
    cage-claim:
      name: Chiffre réservé par une cage
      idea: Si une cage doit contenir un chiffre et ne peut le placer que dans une ligne, une colonne ou un bloc, ce chiffre y disparaît des autres cases.
    wide-45:
      name: Règle des 45 élargie
      idea: Additionnez plusieurs lignes, colonnes ou blocs voisins. Si leurs cages laissent une seule case de côté, ou dépassent d’une seule, celle-ci vaut la différence.
    needed-digit:
      name: Chiffre obligé
      idea: Un chiffre qui figure dans toutes les combinaisons d’une cage, et ne peut aller que dans une de ses cases, s’y place.
    leftover-cage:
      name: Cage des restes
      idea: Quand la règle des 45 laisse quelques cases de côté, leur somme est connue. Traitez-les comme une cage, où des cases qui ne se voient pas peuvent être égales.
    confined-digit:
      name: Chiffre enfermé
      idea: Si une ligne, une colonne ou un bloc n’a de place pour un chiffre que dans une cage, cette cage doit le contenir.
    two-cages:
      name: Cages en conflit
      idea: Une combinaison est impossible si elle ne laisse rien à une autre cage ou à une case de la même ligne, de la même colonne ou du même bloc.
    arrangements:
      name: Arrangements
      idea: Écrivez, case par case, toutes les façons de remplir une cage. Un candidat qui ne sert jamais disparaît.
    killer-pair:
      name: Paire Killer
      idea: Deux cages, ou une cage et une case, qui prennent toujours certains chiffres à elles deux en privent le reste de leur ligne, de leur colonne ou de leur bloc.
    in-and-out:
      name: Dedans et dehors
      idea: Quand des cases sont laissées de côté et que d’autres dépassent, la règle des 45 donne leur différence.
    suppose:
      name: Hypothèse
      idea: Essayez un candidat et suivez les étapes les plus simples. Si une règle est vite enfreinte, ce candidat est faux.
