sums:
  plus: "+"
  spaced-plus: " + "
  semicolon: "; "
  whole: "{line} es {sets}"
  rest: "{line} aún necesita {rest}: {sets}"
  listed: "{sets}."
  listed-without: "Sin sitio para {digits}, {sets}."
  struck: "{cell} descarta {sets}."
  so: "{reason} Por tanto, {result}."
  only: "sus casillas vacías solo pueden ser {digits}"
  none: "ninguna de sus casillas vacías es {digits}"
  is: "{cell} es {digits}"
  is-not: "{cell} no es {digits}"
  only-cell: "{line} tiene una sola casilla, así que {cell} es {digit}."
  last-cell: "{line} lleva {total} de {sum}, así que {cell} es {digit}."
  needed-digit: "{choices} Siempre hace falta el {digit}, que solo cabe en {cell}."
  upper-limit: >
    {line} aún necesita {rest}. Sin contar {cell}, sus casillas vacías tienen {extremes} como
    candidatos más bajos; sin repetir, suman al menos {others}, así que {cell} es como mucho {limit}.
  lower-limit: >
    {line} aún necesita {rest}. Sin contar {cell}, sus casillas vacías tienen {extremes} como
    candidatos más altos; sin repetir, suman como mucho {others}, así que {cell} es al menos {limit}.
  two-cells: "En {line}, {cells} suman {rest}, lo que deja {orders}."
  arrangements: "{listed} Por orden, {cells} solo pueden ser {orders}."
  out-of-reach: "{line} no puede completar con {cells} su resto de {rest}"
  wrong-total: "{line} suma {total}"
  too-much: "{line} ya suma {total} sin contar {cells}"
  brief-only: "{line} solo admite {digits}"
  brief-none: "{line} no lleva {digits}"
  captions:
    ringed-cell: la casilla rodeada
    listed: "{line} aún necesita {rest}; abajo están todas las formas de conseguirlo."
    listed-without: "{line} aún necesita {rest} y no tiene sitio para {digits}; abajo están todas las formas de conseguirlo."
    kept: "{listed} Sus casillas solo conservan esas cifras."
    kept-struck: "{listed} Las tachadas no tienen nada para la casilla {cells}, así que solo quedan las cifras de las demás."
    needed: "{listed} Todas llevan el {digit}, que solo cabe en una casilla."
    needed-struck: "{listed} La casilla {cells} descarta las tachadas; las demás llevan el {digit}, que solo cabe en una casilla."
    upper-limit: "{line} aún necesita {rest}. Subiendo desde sus candidatos en negrita y sin repetir, las casillas distintas de {cell} suman al menos {others} = {total}, así que {cell} es como mucho {limit}."
    lower-limit: "{line} aún necesita {rest}. Bajando desde sus candidatos en negrita y sin repetir, las casillas distintas de {cell} suman como mucho {others} = {total}, así que {cell} es al menos {limit}."
    arrangements: "{line} aún necesita {rest}. Abajo están, casilla a casilla, todas las formas de conseguirlo con sus candidatos. Los que no salen en ninguna se descartan."
    then-last-cell: "({tag}) es {digit} para sumar {sum}"
    then-combination: "la jaula de ({tag}) necesita {set}"
    broken: "{line} no puede sumar {sum}"
    misfit: "en {line} no cabe el {set} que necesita"
