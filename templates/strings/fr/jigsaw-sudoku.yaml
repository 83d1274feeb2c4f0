jigsaw-sudoku:
  name: Sudoku irrégulier
  rules:
    goal: >-
      Inscrivez un chiffre dans chaque case vide, de sorte que chaque ligne, chaque colonne et
      chaque région bordée d’un trait épais contienne une seule fois {digits}.
    advice: >-
      Inutile de calculer ou de deviner. Pour commencer, suivez une région du doigt, choisissez un
      chiffre qui lui manque, et voyez si ses lignes et ses colonnes ne lui laissent qu’une case.
    brief: "Complétez la grille de sorte que chaque ligne, chaque colonne et chaque région contienne une seule fois {digits}."
  steps:
    law: "{lines} contiennent les mêmes chiffres que les régions en {regions}. Donc {inside}, hors de ces régions, {inside|a|ont} le même contenu que {outside}, qui {outside|dépasse|dépassent}."
    lacks: "{law} Il n’y a pas de {digits} en {others}, donc pas non plus en {victims}."
    holds: "{law} Le {digit} de {holder} doit se retrouver parmi {own}, et n’a de place qu’en {cell}."
    equals: "{law} Comme {holder} vaut {digit}, {cell} aussi."
  captions:
    rows: Les lignes en pointillé ont les mêmes chiffres que les régions grisées ; les cases blanches à l’intérieur ont donc les mêmes que les grises à l’extérieur.
    columns: Les colonnes en pointillé ont les mêmes chiffres que les régions grisées ; les cases blanches à l’intérieur ont donc les mêmes que les grises à l’extérieur.
    rows-one-cell: Les lignes en pointillé ont les mêmes chiffres que les régions grisées ; la case blanche à l’intérieur a donc le même que la grise à l’extérieur.
    columns-one-cell: Les colonnes en pointillé ont les mêmes chiffres que les régions grisées ; la case blanche à l’intérieur a donc le même que la grise à l’extérieur.
    lacks-outside: "{law} Pas de {digits} dehors, donc pas dedans non plus."
    lacks-inside: "{law} Pas de {digits} dedans, donc pas dehors non plus."
    holds: "{law} Le {digit} encadré n’a qu’une place de l’autre côté."
  techniques:
    last-cell:
      idea: Quand une ligne, une colonne ou une région n’a plus qu’une case vide, le chiffre manquant y va.
    box-single:
      name: Place unique dans une région
      idea: Un chiffre qui n’a qu’une place dans une région va à cette place.
    naked-single:
      idea: Si sa ligne, sa colonne et sa région ne laissent qu’un chiffre à une case, c’est le bon.
    locked-candidates:
      name: Candidats verrouillés
      idea: Un chiffre qu’une région doit placer dans une rangée est exclu du reste de cette rangée, et inversement.
    leftovers:
      name: Loi des restes
      idea: Quand des lignes ou des colonnes coïncident presque avec autant de régions, les cases qui dépassent ont les mêmes chiffres que celles qui manquent.
    naked-pair:
      idea: Si deux cases d’une rangée ou d’une région n’admettent que les deux mêmes chiffres, ceux-ci sont exclus de ses autres cases.
    hidden-pair:
      idea: Si deux chiffres n’ont de place que dans les deux mêmes cases d’une rangée ou d’une région, aucun autre n’y va.
    naked-subset:
      idea: Si trois ou quatre cases d’une rangée ou d’une région se partagent autant de chiffres, ceux-ci sont exclus de ses autres cases.
    hidden-subset:
      idea: Si trois ou quatre chiffres n’ont de place que dans autant de cases d’une rangée ou d’une région, aucun autre n’y va.
    x-chain:
      idea: Suivez un chiffre à travers les rangées et les régions où il a deux places ; il est à l’un des bouts de la chaîne.
