digits:
  rows: "las filas {numbers}"
  columns: "las columnas {numbers}"
  across: "la serie horizontal de {cell}"
  down: "la serie vertical de {cell}"
  boxes:
    top-left: el bloque superior izquierdo
    top-middle: el bloque superior central
    top-right: el bloque superior derecho
    middle-left: el bloque central izquierdo
    middle-middle: el bloque central
    middle-right: el bloque central derecho
    bottom-left: el bloque inferior izquierdo
    bottom-middle: el bloque inferior central
    bottom-right: el bloque inferior derecho
  box: "el bloque de {cell}"
  region: "la región de {cell}"
  cage: "la jaula de {cell}"
  is: "{cell} es {digit}"
  last-cell: "En {house} solo falta el {digit}, así que {cell} es {digit}."
  hidden-single: "En {house}, el {digit} solo cabe en {cell}."
  naked-single: "{cell} solo puede ser {digit}."
  naked-subset: "En {house}, {cells} solo admiten {digits}, así que esas cifras se descartan de {victims}."
  hidden-subset: "En {house}, las cifras {digits} solo caben en {cells}, así que esas casillas no admiten nada más."
  fish: "En {lines}, el {digit} solo puede ir en {crossings}, así que se descarta de {victims}."
  suppose: "Supón que {cell} es {digit}. {steps}Entonces {contradiction}, así que {cell} no es {digit}."
  no-digit: "no queda ninguna cifra para {cell}"
  no-place: "{house} no tiene sitio para su {digit}"
  captions:
    shaded-row: la fila sombreada
    shaded-column: la columna sombreada
    shaded-box: el bloque sombreado
    shaded-region: la región sombreada
    shaded-cage: la jaula sombreada
    dashed-row: la fila punteada
    dashed-column: la columna punteada
    dashed-box: el bloque punteado
    dashed-region: la región punteada
    dashed-cage: la jaula punteada
    dashed-run: la serie punteada
    by-frames: "por un {digit} enmarcado"
    by-marks: por los candidatos anotados
    by-both: "por un {digit} enmarcado o por los candidatos anotados"
    last-cell: "En {house} solo falta el {digit}."
    hidden-single: "En {house}, el {digit} solo cabe en una casilla: cada una de las otras vacías se descarta {by}."
    held-single: "Se sabe que {house} necesita el {digit}, que solo cabe en una casilla: cada una de las otras vacías se descarta {by}."
    naked-single: "Las cifras enmarcadas solo dejan el {digit} para la casilla rodeada."
    last-mark: "Los pasos anteriores han dejado un solo candidato en la casilla rodeada: el {digit}."
    naked-subset: "{cells} solo admiten {digits}, así que gastan esas cifras. El resto de {house} pierde esos candidatos."
    hidden-subset: "En {house}, las cifras {digits} solo caben en las casillas punteadas. Las llenan, así que allí se descartan los demás candidatos."
    fish-in-rows: "Cada fila sombreada necesita su {digit}, que solo cabe en las columnas punteadas. Con eso quedan servidas esas columnas, y sus demás casillas no son {digit}."
    fish-in-columns: "Cada columna sombreada necesita su {digit}, que solo cabe en las filas punteadas. Con eso quedan servidas esas filas, y sus demás casillas no son {digit}."
    suppose: "Supón que ({tag}) es {digit}. Entonces {steps}; pero {contradiction}, así que ({tag}) no es {digit}."
    suppose-at-once: "Supón que ({tag}) es {digit}. Entonces {contradiction}, así que ({tag}) no es {digit}."
    then-last-mark: "({tag}) solo puede ser {digit}"
    then-in-row: "({tag}) es el único {digit} de su fila"
    then-in-column: "({tag}) es el único {digit} de su columna"
    then-in-box: "({tag}) es el único {digit} de su bloque"
    then-in-region: "({tag}) es el único {digit} de su región"
    then-in-cage: "({tag}) es el único {digit} de su jaula"
    no-digit: la casilla punteada se queda sin candidatos
