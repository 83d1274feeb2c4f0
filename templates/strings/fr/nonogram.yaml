nonogram:
  name: Logimage
  rules:
    fill: >
      Noircissez certaines cases pour faire apparaître une image. Les nombres à gauche de chaque
      ligne et au-dessus de chaque colonne donnent, dans l’ordre, la longueur de ses blocs de cases
      noircies.
    runs: >
      Deux blocs sont séparés par au moins une case vide. Ainsi, 3 1 signifie trois cases noircies,
      un espace, puis une autre case noircie. Il peut y avoir des cases vides avant le premier bloc
      et après le dernier.
    start: >
      Commencez par les plus grands nombres : un bloc plus long que la moitié de sa rangée en couvre
      toujours le milieu. Marquez d’une croix chaque case qui doit rester vide, car les croix aident
      autant que les cases noircies.
    brief: >
      Noircissez des cases pour faire apparaître une image. Les nombres donnent, dans l’ordre, les
      blocs de chaque ligne et de chaque colonne, séparés par au moins une case vide.
    message: Une fois l’image terminée, lisez ligne par ligne les petites lettres des cases restées vides. Les autres sont des leurres.
  places:
    block: "le morceau en {cells}"
    gap: "l’espace en {cells}"
  reasons:
    empty-line: "{line} n’a aucun bloc, donc toutes ses cases sont vides."
    finished-line: "{line} a toutes ses cases noircies, donc les autres sont vides."
    full-run: "Dans {line}, le bloc de {run} prend toute la place qui reste."
    full-runs: "Dans {line}, les blocs de {runs}, séparés chacun par une case vide, prennent les {room} cases qui restent."
    just-enough: "{line} a juste autant de cases libres qu’il lui en reste à noircir."
    overlap-run: "Dans {line}, le bloc de {run} dispose de {room} cases : où qu’il commence, il en couvre le milieu."
    overlap-runs: "Dans {line}, poussez les blocs de {runs} à chaque bout de leurs {room} cases : ce qu’un même bloc couvre les deux fois est noirci."
    at-edge: "Dans {line}, {part} est au bout de la place qui reste, donc le bloc de {run} va de là jusqu’à une case vide."
    near-edge: "Dans {line}, {part} est si près du bout qu’il appartient au bloc de {run}, qui va au moins jusqu’à {run} cases de ce bout."
    small-gap: "Dans {line}, {part} est trop court pour tous les blocs qui restent."
    end-gap: "Dans {line}, le prochain bloc de ce côté est celui de {run}, et {part} est trop court pour lui."
    finished-run: "Dans {line}, aucun des blocs qui restent ne dépasse {run}, donc {part} ne peut plus s’allonger."
    last-run: "Dans {line}, il ne reste que le bloc de {run} : il couvre donc toutes les cases noircies qui n’ont pas encore leur bloc."
    which-run: "Dans {line}, {part} appartient au bloc de {run}, car aucun autre ne peut le couvrir en laissant assez de place au reste."
    which-of-equals: "Dans {line}, {part} appartient au bloc numéro {number}, long de {run}, car aucun autre ne peut le couvrir en laissant assez de place au reste."
    either-run: "Dans {line}, plusieurs blocs pourraient couvrir {part}, mais les {count} façons de le faire s’accordent sur certaines cases."
    between-crosses: "Dans {line}, poussez les blocs à chaque bout, en évitant les croix : ce qu’un même bloc couvre les deux fois est noirci, et ce qu’aucun n’atteint est vide."
    packing: "Dans {line}, poussez les blocs à chaque bout, sans découvrir de case noircie : ce qu’un même bloc couvre les deux fois est noirci, et ce qu’aucun n’atteint est vide."
    all-ways: "{line} ne peut se terminer que de {count} façons, qui s’accordent toutes sur certaines cases."
  steps:
    extremes: "En comptant le long de la rangée, les deux positions extrêmes couvrent les cases {ways}."
    ways: "En comptant le long de la rangée, elles couvrent les cases {ways}."
    so: "Donc {result}."
    filled: "{cells} {count|est noircie|sont noircies}"
    empty: "{cells} {count|est vide|sont vides}"
    both: "{filled}, et {empty}"
    then: "D’après les blocs de {line}, {result}."
    suppose-filled: "Supposons que {cell} soit noircie. {steps} Les blocs de {line} ne tiennent plus, donc {cell} est vide."
    suppose-empty: "Supposons que {cell} soit vide. {steps} Les blocs de {line} ne tiennent plus, donc {cell} est noircie."
  captions:
    row: la ligne grisée
    column: la colonne grisée
    block: le morceau en pointillé
    gap: l’espace en pointillé
    extremes: Les deux positions extrêmes sont ci-dessous.
    extremes-turned: Les deux positions extrêmes sont ci-dessous, le haut à gauche.
    ways: Elles sont ci-dessous.
    ways-turned: Elles sont ci-dessous, le haut à gauche.
    suppose-filled: Si la case en pointillé était noircie, les marques creuses s’ensuivraient, et les blocs de {line} ne tiendraient plus. Elle est donc vide.
    suppose-empty: Si la case en pointillé était vide, les marques creuses s’ensuivraient, et les blocs de {line} ne tiendraient plus. Elle est donc noircie.
  techniques:
    finished-line:
      name: Rangée terminée
      idea: Quand une rangée a toutes ses cases noircies, les autres sont vides.
    full-line:
      name: Rangée pleine
      idea: Des blocs qui prennent toute la place qui reste ne peuvent se placer que d’une façon.
    overlap:
      name: Recouvrement
      idea: Poussez les blocs d’une rangée à un bout, puis à l’autre. Une case qu’un même bloc couvre les deux fois est noircie.
    edge:
      name: Bord
      idea: Une case noircie au bout d’une rangée, ou tout près, appartient au bloc de ce bout, qui s’étend de là vers l’intérieur.
    finished-run:
      name: Bloc terminé
      idea: Un morceau noirci aussi long que le plus long bloc ne peut plus s’allonger. Il a donc une case vide de chaque côté.
    small-gap:
      name: Espace trop court
      idea: Un espace entre deux croix reste vide s’il est trop court pour les blocs qui pourraient y aller.
    last-run:
      name: Dernier bloc
      idea: Quand il ne reste qu’un bloc dans une rangée, il relie ses cases noircies, et celles qu’il ne peut pas atteindre sont vides.
    between-crosses:
      name: Entre les croix
      idea: Un bloc ne peut pas couvrir une croix. Les blocs ont donc moins de jeu, et se recouvrent davantage.
    which-run:
      name: Quel bloc
      idea: Trouvez le seul bloc auquel un morceau noirci peut appartenir, puis voyez jusqu’où ce bloc peut glisser.
    either-run:
      name: L’un ou l’autre
      idea: Un morceau noirci peut appartenir à plusieurs blocs. Marquez ce qui est vrai dans tous les cas.
    packing:
      name: Tassement
      idea: Poussez tous les blocs d’une rangée à chaque bout, sans découvrir de case noircie, et comparez les deux positions.
    all-ways:
      name: Toutes les façons
      idea: Écrivez toutes les façons de terminer une rangée, et marquez les cases sur lesquelles elles s’accordent.
    suppose:
      name: Hypothèse
      idea: Essayez une marque au bord des cases libres, et suivez quelques étapes faciles. Si les blocs d’une rangée ne tiennent plus, la marque est fausse.
