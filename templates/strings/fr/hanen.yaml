hanen:
  name: Han’en
  perfect-name: Han’en parfait
  rules:
    digits: >-
      Inscrivez un chiffre de 1 à 9 dans chaque case vide. Aucun chiffre ne se répète dans une ligne
      ni dans une colonne, et chacun des neuf figure exactement quatre fois dans la grille.
    plain:
      sums: >-
        La somme de chaque ligne est inscrite à sa droite, et celle de chaque colonne au-dessous.
      advice: >-
        Cochez chaque chiffre dans le décompte quand vous l’utilisez. Bon à savoir : la somme de 1 à
        9 fait 45, donc les trois chiffres absents d’une rangée font 45 moins sa somme.
      brief: >-
        Complétez la grille avec les chiffres de 1 à 9, chacun exactement quatre fois et jamais deux
        fois dans une ligne ou une colonne. Chaque rangée a pour somme le nombre inscrit au bout.
    perfect:
      sums: Dans un Han’en parfait, chaque ligne et chaque colonne a pour somme 30.
      advice: >-
        Cochez chaque chiffre dans le décompte quand vous l’utilisez. Bon à savoir : la somme de 1 à
        9 fait 45, donc les trois chiffres absents d’une rangée font toujours 15.
      brief: >-
        Complétez la grille avec les chiffres de 1 à 9, chacun exactement quatre fois et jamais deux
        fois dans une ligne ou une colonne. Chaque ligne et chaque colonne a pour somme 30.
  steps:
    the-digit: "les {digit}"
    spent: "Les quatre {digit} sont dans la grille, donc aucune autre case ne vaut {digit}."
    spent-brief: "les {digit} sont épuisés"
    last-use: "Le quatrième {digit} ne peut aller qu’en {cell}."
    too-often: "il y a cinq {digit}"
    too-seldom: "il n’y a plus de place pour quatre {digit}"
    lacks: "Les trois chiffres absents de {line} font {rest} : {triples}. Donc elle {result}."
    lacks-given: "Les trois chiffres absents de {line} font {rest} ; comme elle {known}, ce sont {triples}. Donc elle {result}."
    holding: "contient {all}"
    barred: "n’a pas de place pour {any}"
    not-struck: "{triples} (les autres sont barrés)"
    has-no: "n’a pas de {any}"
    holds: "doit contenir {all}"
    four-lines: "{known} contiennent les quatre {digit}, donc le {digit} est exclu de {news}."
    two-lines: "{known} n’ont pas de place pour le {digit}, donc {news} {news|doit|doivent} le contenir."
    rows: les lignes
    columns: les colonnes
    or: /
    missing-triples: >-
      Dans l’ordre, il manque à {lines} les triplets {lists}, et chaque chiffre doit manquer deux fois. Si
      {triple} manque à {line}, alors {failure}. Barrez donc {triple} pour {line}.
    must-lack: "il manque à {line} le triplet {ways}"
    then: "{triple}, puis {rest}"
    branch: "{triple} (puis {rest})"
    no-triple: "tout triplet pour {line} ferait manquer un chiffre trois fois"
    too-few: "il reste trop peu de rangées pour que le {digit} manque deux fois"
    is-twice: "le {digits} manque déjà deux fois, donc {result}"
    are-twice: "{digits} manquent déjà deux fois, donc {result}"
  captions:
    last-use: "Il y a trois {digit} dans la grille. Le quatrième n’a qu’une place : chacune des autres cases est exclue {by}."
    last-of-all: "Il y a trois {digit} dans la grille, et le quatrième va dans la dernière case vide."
    triples: les triplets ci-dessous
    not-struck: "{triples} (d’autres ont déjà été barrés)"
    lacks: "Les trois chiffres absents de {line} font {rest}, ce qui laisse {triples}. Donc elle {result}."
    lacks-given: "Les trois chiffres absents de {line} font {rest} ; elle {known}, ce qui laisse {triples}. Donc elle {result}."
    four-rows: "Chaque ligne grisée a un {digit}, ou a besoin de l’un de ceux en gras. Cela fait les quatre, donc les autres lignes n’en ont pas."
    four-columns: "Chaque colonne grisée a un {digit}, ou a besoin de l’un de ceux en gras. Cela fait les quatre, donc les autres colonnes n’en ont pas."
    two-rows: "Les deux lignes grisées n’ont pas de place pour le {digit}. Il figure dans quatre lignes, donc dans chacune des autres."
    two-columns: "Les deux colonnes grisées n’ont pas de place pour le {digit}. Il figure dans quatre colonnes, donc dans chacune des autres."
    row-triples: "Voici ce qui peut manquer à chaque ligne ; chaque chiffre manque deux fois. Si {triple} manque à {line}, alors {failure}."
    column-triples: "Voici ce qui peut manquer à chaque colonne ; chaque chiffre manque deux fois. Si {triple} manque à {line}, alors {failure}."
    every-way-fails: "il manque à {line} le triplet {ways}, et aucun choix pour les autres rangées ne fait manquer chaque chiffre deux fois"
    then-last-use: "({tag}) est le quatrième {digit}"
  techniques:
    last-cell:
      name: Dernière case
      idea: La dernière case vide d’une rangée reçoit ce qui manque à sa somme.
    naked-single:
      name: Candidat unique
      idea: Si tous les chiffres sauf un sont exclus d’une case, c’est le bon.
    spent-digit:
      name: Chiffre épuisé
      idea: Un chiffre qui figure déjà quatre fois dans la grille ne va plus nulle part.
    hidden-single:
      name: Place unique
      idea: Le quatrième exemplaire d’un chiffre, ou un chiffre qu’une rangée doit contenir, va dans la seule case qui l’admet.
    combinations:
      name: Combinaisons
      idea: Listez les combinaisons qui complètent la somme d’une rangée ; un chiffre absent de toutes en est exclu.
    missing-digits:
      name: Chiffres absents
      idea: Les trois chiffres absents d’une rangée font 45 moins sa somme.
    digit-count:
      name: Un chiffre à la fois
      idea: Chaque chiffre manque dans exactement deux lignes et exactement deux colonnes.
    arrangements:
      name: Arrangements
      idea: Écrivez les ordres dans lesquels les chiffres d’une rangée peuvent remplir ses cases ; un candidat qui ne sert jamais disparaît.
    missing-triples:
      name: Triplets absents
      idea: Les triplets absents des six lignes contiennent chaque chiffre exactement deux fois, et de même pour les colonnes.
    fish:
      name: Poisson
      idea: Un chiffre que quelques lignes doivent placer dans autant de colonnes est exclu du reste de ces colonnes, et inversement.
    suppose:
      name: Hypothèse
      idea: Essayez un candidat, et montrez en quelques étapes simples qu’il enfreint une règle.
