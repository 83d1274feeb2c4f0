sums:
  plus: "+"
  spaced-plus: " + "
  semicolon: " ; "
  whole: "{line} se décompose en {sets}"
  rest: "il manque {rest} à {line} : {sets}"
  listed: "{sets}."
  listed-without: "Faute de place pour {digits}, {sets}."
  struck: "{cell} exclut {sets}."
  so: "{reason} Donc {result}."
  only: "ses cases vides ne peuvent valoir que {digits}"
  none: "aucune de ses cases vides ne vaut {digits}"
  is: "{cell} vaut {digits}"
  is-not: "{cell} ne vaut pas {digits}"
  only-cell: "{line} n’a qu’une case, donc {cell} vaut {digit}."
  last-cell: "{line} en est à {total} sur {sum}, donc {cell} vaut {digit}."
  needed-digit: "{choices} Il faut toujours le {digit}, qui ne peut aller qu’en {cell}."
  upper-limit: >
    Il manque {rest} à {line}. Hormis {cell}, ses cases vides ont {extremes} pour plus petits
    candidats ; sans répétition, elles font au moins {others}, donc {cell} vaut au plus {limit}.
  lower-limit: >
    Il manque {rest} à {line}. Hormis {cell}, ses cases vides ont {extremes} pour plus grands
    candidats ; sans répétition, elles font au plus {others}, donc {cell} vaut au moins {limit}.
  two-cells: "Dans {line}, {cells} font {rest}, ce qui laisse {orders}."
  arrangements: "{listed} Dans l’ordre, {cells} ne peuvent être que {orders}."
  out-of-reach: "{line} ne peut pas obtenir son reste de {rest} avec {cells}"
  wrong-total: "{line} totalise {total}"
  too-much: "{line} atteint déjà {total} sans {cells}"
  brief-only: "{line} n’admet que {digits}"
  brief-none: "{line} n’a pas de {digits}"
  captions:
    ringed-cell: la case entourée
    listed: "Il manque {rest} à {line} ; toutes les possibilités sont ci-dessous."
    listed-without: "Il manque {rest} à {line}, sans place pour {digits} ; toutes les possibilités sont ci-dessous."
    kept: "{listed} Ses cases ne gardent que ces chiffres."
    kept-struck: "{listed} Celles qui sont barrées n’offrent rien à la case {cells} : seuls restent les chiffres des autres."
    needed: "{listed} Chacune contient le {digit}, qui n’a qu’une place."
    needed-struck: "{listed} La case {cells} exclut celles qui sont barrées ; les autres contiennent le {digit}, qui n’a qu’une place."
    upper-limit: "Il manque {rest} à {line}. En montant depuis leurs candidats en gras, sans répétition, les cases autres que {cell} font au moins {others} = {total}, donc {cell} vaut au plus {limit}."
    lower-limit: "Il manque {rest} à {line}. En descendant depuis leurs candidats en gras, sans répétition, les cases autres que {cell} font au plus {others} = {total}, donc {cell} vaut au moins {limit}."
    arrangements: "Il manque {rest} à {line}. Voici, case par case, toutes les façons d’y arriver avec ses candidats. Ceux qui ne servent jamais disparaissent."
    then-last-cell: "({tag}) vaut {digit} pour faire {sum}"
    then-combination: "la cage de ({tag}) demande {set}"
    broken: "{line} ne peut pas faire {sum}"
    misfit: "{line} ne peut pas recevoir le {set} qu’il lui faut"
