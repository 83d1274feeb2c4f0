kakuro:
  name: Kakuro
  rules:
    fill: >
      Inscrivez un chiffre de 1 à 9 dans chaque case blanche. Une suite de cases blanches,
      horizontale ou verticale, s’appelle un segment.
    sums: >
      La somme des chiffres d’un segment est le nombre de la case grise qui le précède. Un nombre
      au-dessus de la diagonale vaut pour le segment à sa droite, un nombre au-dessous pour le
      segment qui descend. Aucun chiffre ne se répète dans un segment.
    start: >
      Commencez par les sommes qui n’ont qu’une décomposition. En deux cases, 3 = 1+2, 4 = 1+3,
      16 = 7+9 et 17 = 8+9. En trois cases, 6 = 1+2+3, 7 = 1+2+4, 23 = 6+8+9 et 24 = 7+8+9.
    brief: >
      Inscrivez un chiffre de 1 à 9 dans chaque case blanche. Chaque segment de cases blanches a
      pour somme le nombre à sa gauche ou au-dessus, et aucun chiffre ne s’y répète.
  places:
    across: "le {sum} horizontal en {cell}"
    down: "le {sum} vertical en {cell}"
    crossing: "les deux segments qui passent par {cell}"
    region: "la région isolée par {cell}"
  steps:
    crossing: "{first}, et {second}. Seul le {digit} leur est commun, donc {cell} vaut {digit}."
    crossing-with-candidates: "{first}, et {second}. Parmi les chiffres communs, {cell} ne peut valoir que {digit}."
    crossing-one-run: "{first}. Parmi ces chiffres, {cell} ne peut valoir que {digit}."
    region-across: "il manque {needs} = {total} aux segments horizontaux en {cells}"
    region-down: "il manque {needs} = {total} aux segments verticaux en {cells}"
    region-sum: >
      {larger}, et {smaller}. Leurs cases vides sont les mêmes, sauf {cell}, qui vaut donc la
      différence : {digit}.
  captions:
    one-run: "il manque {rests} au segment en pointillé ; toutes les possibilités sont ci-dessous"
    two-runs: "il manque {rests} aux segments en pointillé ; toutes les possibilités sont ci-dessous"
    crossing: "{listed}. Seul le {digit} convient aux deux, donc il va à leur croisement."
    crossing-by-frames: "{listed}. Il reste {digits} pour la case entourée, et les chiffres encadrés ne laissent que le {digit}."
    crossing-by-marks: "{listed}. Il reste {digits}, mais la case annotée n’admet que le {digit}."
    region-across: "Il manque {larger} aux segments horizontaux, pour les cases en pointillé et la case entourée. Il manque {smaller} aux verticaux, pour les seules cases en pointillé. La différence est {digit}."
    region-down: "Il manque {larger} aux segments verticaux, pour les cases en pointillé et la case entourée. Il manque {smaller} aux horizontaux, pour les seules cases en pointillé. La différence est {digit}."
    then-crossing: "({tag}) vaut {digit} pour faire {sums}"
  techniques:
    last-cell:
      name: Dernière case
      idea: La dernière case vide d’un segment reçoit ce qui manque à sa somme.
    naked-single:
      name: Candidat unique
      idea: Si tous les chiffres sauf un sont exclus d’une case, c’est le bon.
    crossing:
      name: Croisement
      idea: Décomposez les deux sommes d’une case, et cherchez le seul chiffre qui convient aux deux.
    combinations:
      name: Combinaisons
      idea: Décomposez la somme d’un segment, et excluez tout chiffre absent des combinaisons possibles.
    two-cells:
      name: Deux cases
      idea: Quand un segment a deux cases vides, un candidat de l’une a besoin de son complément dans l’autre.
    needed-digit:
      name: Chiffre obligé
      idea: Un chiffre présent dans toutes les combinaisons d’un segment, et qui n’y a qu’une place, va à cette place.
    naked-pair:
      name: Paire
      idea: Si deux cases d’un segment n’admettent que les deux mêmes chiffres, ceux-ci sont exclus de ses autres cases.
    limits:
      name: Bornes
      idea: Le minimum et le maximum que peut faire le reste d’un segment bornent la valeur d’une de ses cases.
    naked-triple:
      name: Triplet
      idea: Si trois cases d’un segment n’admettent que trois chiffres, ceux-ci sont exclus de ses autres cases.
    arrangements:
      name: Arrangements
      idea: Écrivez toutes les façons de remplir un segment, et excluez les candidats qui ne servent jamais.
    region-sum:
      name: Somme d’une région
      idea: Quand une case est la seule issue d’une région, elle vaut la différence entre ses sommes horizontales et verticales.
    suppose:
      name: Hypothèse
      idea: Essayez un candidat et suivez quelques étapes faciles. Si elles enfreignent une règle, il est faux.
