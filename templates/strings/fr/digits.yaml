digits:
  rows: "les lignes {numbers}"
  columns: "les colonnes {numbers}"
  across: "le segment horizontal en {cell}"
  down: "le segment vertical en {cell}"
  boxes:
    top-left: le bloc en haut à gauche
    top-middle: le bloc en haut au milieu
    top-right: le bloc en haut à droite
    middle-left: le bloc du milieu à gauche
    middle-middle: le bloc central
    middle-right: le bloc du milieu à droite
    bottom-left: le bloc en bas à gauche
    bottom-middle: le bloc en bas au milieu
    bottom-right: le bloc en bas à droite
  box: "le bloc en {cell}"
  region: "la région en {cell}"
  cage: "la cage en {cell}"
  is: "{cell} vaut {digit}"
  last-cell: "Il ne manque que le {digit} dans {house}, donc {cell} vaut {digit}."
  hidden-single: "Dans {house}, le {digit} ne peut aller qu’en {cell}."
  naked-single: "{cell} ne peut contenir que le {digit}."
  naked-subset: "Dans {house}, {cells} ne peuvent contenir que {digits}, donc ces chiffres sont exclus de {victims}."
  hidden-subset: "Dans {house}, les chiffres {digits} ne peuvent aller qu’en {cells}, donc ces cases ne contiennent rien d’autre."
  fish: "Dans {lines}, le {digit} ne peut être que dans {crossings}, donc il est exclu de {victims}."
  suppose: "Supposons que {cell} vaille {digit}. {steps}Alors {contradiction}, donc {cell} ne vaut pas {digit}."
  no-digit: "il ne reste aucun chiffre pour {cell}"
  no-place: "{house} n’a plus de place pour son {digit}"
  captions:
    shaded-row: la ligne grisée
    shaded-column: la colonne grisée
    shaded-box: le bloc grisé
    shaded-region: la région grisée
    shaded-cage: la cage grisée
    dashed-row: la ligne en pointillé
    dashed-column: la colonne en pointillé
    dashed-box: le bloc en pointillé
    dashed-region: la région en pointillé
    dashed-cage: la cage en pointillé
    dashed-run: le segment en pointillé
    by-frames: "par un {digit} encadré"
    by-marks: par les candidats notés
    by-both: "par un {digit} encadré ou par les candidats notés"
    last-cell: "Il ne manque que le {digit} dans {house}."
    hidden-single: "Dans {house}, le {digit} n’a qu’une place : chacune des autres cases vides est exclue {by}."
    held-single: "On sait que {house} a besoin du {digit}, qui n’a qu’une place : chacune des autres cases vides est exclue {by}."
    naked-single: "Les chiffres encadrés ne laissent que le {digit} pour la case entourée."
    last-mark: "Les étapes précédentes n’ont laissé qu’un candidat à la case entourée : le {digit}."
    naked-subset: "{cells} ne peuvent contenir que {digits}, et les utilisent donc. Le reste de {house} perd ces candidats."
    hidden-subset: "Dans {house}, les chiffres {digits} ne vont que dans les cases en pointillé. Ils les remplissent, donc les autres candidats en disparaissent."
    fish-in-rows: "Chaque ligne grisée a besoin de son {digit}, qui ne va que dans les colonnes en pointillé. Ces colonnes sont ainsi servies, et leurs autres cases perdent le {digit}."
    fish-in-columns: "Chaque colonne grisée a besoin de son {digit}, qui ne va que dans les lignes en pointillé. Ces lignes sont ainsi servies, et leurs autres cases perdent le {digit}."
    suppose: "Supposons que ({tag}) vaille {digit}. Alors {steps} ; mais {contradiction}, donc ({tag}) ne vaut pas {digit}."
    suppose-at-once: "Supposons que ({tag}) vaille {digit}. Alors {contradiction}, donc ({tag}) ne vaut pas {digit}."
    then-last-mark: "({tag}) ne peut valoir que {digit}"
    then-in-row: "({tag}) est le seul {digit} de sa ligne"
    then-in-column: "({tag}) est le seul {digit} de sa colonne"
    then-in-box: "({tag}) est le seul {digit} de son bloc"
    then-in-region: "({tag}) est le seul {digit} de sa région"
    then-in-cage: "({tag}) est le seul {digit} de sa cage"
    no-digit: la case en pointillé n’a plus de candidat
