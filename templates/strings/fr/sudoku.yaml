sudoku:
  name: Sudoku
  rules:
    digits: "les chiffres de 1 à {highest}"
    digits-by-size: les chiffres de 1 jusqu’à la largeur de la grille
    numbers: "les nombres de 1 à {highest}"
    numbers-by-size: les nombres de 1 jusqu’à la largeur de la grille
    letters: "les chiffres de 1 à 9 et les lettres de A à {last}"
    letters-by-size: les nombres de 1 jusqu’à la largeur de la grille (dans certaines grilles, A vaut 10, B vaut 11, etc.)
    large-goal: >-
      Remplissez toutes les cases vides, de sorte que chaque ligne, chaque colonne et chaque bloc
      bordé d’un trait épais contienne une seule fois {digits}.
    goal: >-
      Inscrivez un chiffre dans chaque case vide, de sorte que chaque ligne, chaque colonne et
      chaque bloc bordé d’un trait épais contienne une seule fois {digits}.
    advice: >-
      Inutile de calculer ou de deviner. Pour commencer, choisissez un chiffre déjà bien présent, et
      cherchez un bloc où ses lignes et ses colonnes ne lui laissent qu’une case.
    brief: "Complétez la grille de sorte que chaque ligne, chaque colonne et chaque bloc contienne une seule fois {digits}."
    smaller-example: L’exemple est une grille plus petite, avec les chiffres de 1 à 9. Une grande se résout de la même façon.
    credit: Le sudoku est paru en 1979 sous le nom de « Number Place » ; on l’attribue à Howard Garns.
  steps:
    locked: "Le {digit} de {source} est forcément dans {target}, donc il est exclu de {victims}."
    chain: "Si {start} ne vaut pas {digit}{links}. Ainsi {start} ou {end} vaut {digit}, donc le {digit} est exclu de {victims}."
    first-cell-link: ", elle vaut {digit}"
    cell-link: ", donc {to} ({options}) vaut {digit}"
    first-house-link: ", le {digit} de {house} est en {to}"
    house-link: ", donc pas en {from}, donc le {digit} de {house} est en {to}"
    wing: "{other} (et {wing} vaut alors {digit})"
    xyz-wing: "{pivot} vaut {digit}, ou {first}, ou {second}. L’une de ces trois cases vaut {digit}, donc le {digit} est exclu de {victims}."
  captions:
    locked: "{source} a forcément son {digit} dans {target} : chacune des autres cases vides est exclue {by}. Le reste de {target} n’a donc pas de {digit}."
    locked-in: "{source} n’a de cases vides que dans {target}, donc son {digit} s’y trouve. Le reste de {target} n’a pas de {digit}."
    xy-chain: "Si {start} ne vaut pas {digit}{links}. Ainsi {start} ou {end} vaut {digit}, et toute case qui voit les deux perd le {digit}."
    x-chain: "Chaque rangée ou bloc grisé a deux places pour le {digit}. Si {start} ne vaut pas {digit}{links} ; toute case qui voit {start} et {end} perd donc le {digit}."
    x-chain-of-regions: "Chaque rangée ou région grisée a deux places pour le {digit}. Si {start} ne vaut pas {digit}{links} ; toute case qui voit {start} et {end} perd donc le {digit}."
    cell-link: ", donc {to} vaut {digit}"
    first-house-link: ", alors {to} oui"
    house-link: ", donc {from} non, donc {to} oui"
    xyz-wing: "{pivot} vaut {digit}, ou {first}, ou {second}. L’une des trois vaut {digit}, donc toute case qui voit les trois perd le {digit}."
  techniques:
    last-cell:
      name: Dernière case
      idea: Quand une ligne, une colonne ou un bloc n’a plus qu’une case vide, le chiffre manquant y va.
    box-single:
      name: Place unique dans un bloc
      idea: Un chiffre qui n’a qu’une place dans un bloc va à cette place.
    line-single:
      name: Place unique dans une rangée
      idea: Un chiffre qui n’a qu’une place dans une ligne ou une colonne va à cette place.
    naked-single:
      name: Candidat unique
      idea: Si sa ligne, sa colonne et son bloc ne laissent qu’un chiffre à une case, c’est le bon.
    locked-candidates:
      name: Candidats verrouillés
      idea: Un chiffre qu’un bloc doit placer dans une rangée est exclu du reste de cette rangée, et inversement.
    naked-pair:
      name: Paire nue
      idea: Si deux cases d’une rangée ou d’un bloc n’admettent que les deux mêmes chiffres, ceux-ci sont exclus de ses autres cases.
    hidden-pair:
      name: Paire cachée
      idea: Deux chiffres qui ne vont que dans les deux mêmes cases d’une rangée ou d’un bloc n’y laissent de place à aucun autre.
    naked-subset:
      name: Triplet ou quadruplet nu
      idea: Si trois ou quatre cases d’une rangée ou d’un bloc se partagent autant de chiffres, ceux-ci sont exclus de ses autres cases.
    hidden-subset:
      name: Triplet ou quadruplet caché
      idea: Trois ou quatre chiffres qui ne vont que dans autant de cases d’une rangée ou d’un bloc n’y laissent de place à aucun autre.
    x-wing:
      name: X-Wing
      idea: Un chiffre que deux lignes doivent placer dans les deux mêmes colonnes est exclu du reste de ces colonnes, et inversement.
    xy-wing:
      name: XY-Wing
      idea: Quel que soit celui de ses deux chiffres que prend une case, l’une de deux cases qu’elle voit doit contenir un troisième chiffre.
    x-chain:
      name: Chaîne X
      idea: Suivez un chiffre dans les rangées et les blocs où il n’a que deux places ; il se trouve à l’un des bouts de la chaîne.
    swordfish:
      name: Espadon
      idea: Un chiffre que trois lignes doivent placer dans les trois mêmes colonnes est exclu du reste de ces colonnes, et inversement.
    xyz-wing:
      name: XYZ-Wing
      idea: Quel que soit celui de ses trois chiffres que prend une case, un même chiffre se trouve en elle ou dans l’une de deux cases qu’elle voit.
    xy-chain:
      name: Chaîne XY
      idea: Suivez une chaîne de cases à deux candidats ; si un certain chiffre n’est pas à un bout, il est à l’autre.
