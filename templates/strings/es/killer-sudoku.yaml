killer-sudoku:
  name: Sudoku Killer
  rules:
    cages: >-
      Las líneas de puntos delimitan jaulas. Las cifras de cada jaula suman el número pequeño de su
      esquina, y ninguna se repite dentro de ella.
    advice: >-
      Empieza por las jaulas que solo admiten una combinación: un 3 en dos casillas siempre es 1 y 2.
      También ayuda saber que cada fila, cada columna y cada bloque suman {total}.
    advice-by-size: >-
      Empieza por las jaulas que solo admiten una combinación: un 3 en dos casillas siempre es 1 y 2.
      También ayuda saber que todas las filas, columnas y bloques de una cuadrícula suman lo mismo.
    brief: Las cifras de cada jaula punteada suman el número de su esquina y no se repiten.
  places:
    cage: "la jaula de suma {sum} en {cell}"
    boxes: "los bloques de {cells}"
  steps:
    inside: "{zone} {count|suma|suman} {total}. Sin {inside}, las jaulas y las cifras escritas dan allí {terms}."
    outside: "{zone} {count|suma|suman} {total}. Con {outside}, que {outside|sobresale|sobresalen}, las jaulas y las cifras escritas dan allí {terms}."
    both-sides: "{zone} {count|suma|suman} {total}. Sin {inside}, pero con {outside}, que {outside|sobresale|sobresalen}, las jaulas y las cifras escritas dan allí {terms}."
    left-over: "{reason} Es decir, {equation}, y los candidatos solo permiten {ways}. Por tanto, {result}."
    claim: "{choices} Tiene que colocar {digits} en {house}."
    confined: "En {house}, {digits} solo {digits|cabe|caben} en {cage}, y en una jaula no se repite ninguna cifra."
    confined-sets: "En {house}, {digits} solo {digits|cabe|caben} en {cage}. {choices} Queda {sets}."
    candidates: "{cell} es {digits}."
    clash: "Con {sets} en {cage}, en {house} no quedaría nada para {rival}."
    pair: "{choices} Se rellenen como se rellenen en {house}, entre las dos usan {digits}."
    leave: "{reason} Por tanto, {digits} {digits|se descarta|se descartan} en {victims}."
  captions:
    inside: "Las casillas sombreadas suman {total}. Sin la casilla rodeada, sus jaulas y sus cifras escritas dan {known}, así que esta es {digit}."
    outside: "Las casillas sombreadas suman {total}. Con la casilla rodeada, que sobresale, sus jaulas y sus cifras escritas dan {known}, así que esta es {digit}."
    left-over: "Las casillas sombreadas suman {total}, pero sus sumas conocidas dan {known}, así que {equation}. Abajo están todas las formas que permiten los candidatos; los demás se descartan."
    claim: "{listed} Tiene que colocar {digits} en {house}, cuyas otras casillas pierden {digits|ese candidato|esos candidatos}."
    confined: "En {house}, {digits} solo {digits|cabe|caben} en {cage}. En una jaula no se repite ninguna cifra, así que sus otras casillas pierden {digits|ese candidato|esos candidatos}."
    confined-sets: "En {house}, {digits} solo {digits|cabe|caben} en {cage}. Sus combinaciones sin {digits} aparecen tachadas abajo, y solo quedan las cifras de las demás."
    clash: "Abajo está lo que puede contener cada jaula o casilla con letra de {house}. Una combinación tachada no dejaría nada para {others}, así que la jaula A pierde {digits}."
    pair: "Abajo está lo que pueden contener las jaulas o casillas con letra. Entre las dos usan siempre {digits}, que {digits|se descarta|se descartan} en el resto de {house}."
  techniques:
    cage-last-cell:
      name: Última casilla de la jaula
      idea: Si a una jaula solo le queda una casilla vacía, en ella va lo que falta de su suma.
    naked-single:
      name: Candidato único
      idea: Una casilla a la que solo le queda un candidato lleva esa cifra.
    one-combination:
      name: Combinación única
      idea: Algunas sumas solo se consiguen de una forma, así que su jaula contiene justo esas cifras.
    rule-of-45:
      name: Regla del 45
      idea: La suma de una fila, una columna o un bloque es conocida, y en la cuadrícula grande es 45. Si sus jaulas dejan suelta una casilla, o sobresalen en una, esa casilla es la diferencia.
    combinations:
      name: Combinaciones
      idea: Anota las formas de conseguir la suma de una jaula. Una cifra que no aparece en ninguna se descarta en toda la jaula.
    two-cells:
      name: Dos casillas
      idea: Cuando dos casillas se reparten una suma, cada candidato de una necesita su pareja en la otra.
    cage-claim:
      name: Cifra reservada por una jaula
      idea: Si una jaula tiene que contener una cifra y solo puede colocarla en una fila, una columna o un bloque, la cifra se descarta allí en las demás casillas.
    wide-45:
      name: Regla del 45 ampliada
      idea: Suma varias filas, columnas o bloques vecinos. Si sus jaulas dejan suelta una sola casilla, o sobresalen en una sola, esa casilla es la diferencia.
    needed-digit:
      name: Cifra obligada
      idea: Una cifra que está en todas las combinaciones de una jaula, y solo cabe en una de sus casillas, va en ella.
    leftover-cage:
      name: Jaula de sobrantes
      idea: Cuando la regla del 45 deja sueltas unas pocas casillas, su suma es conocida. Trátalas como una jaula en la que pueden ser iguales las casillas que no se ven entre sí.
    confined-digit:
      name: Cifra encerrada
      idea: Si una fila, una columna o un bloque solo tiene sitio para una cifra en una jaula, esa jaula tiene que contenerla.
    two-cages:
      name: Jaulas en conflicto
      idea: Una combinación es imposible si no deja nada para otra jaula u otra casilla de la misma fila, columna o bloque.
    arrangements:
      name: Ordenaciones
      idea: Escribe, casilla por casilla, todas las formas de rellenar una jaula. Un candidato que no aparece en ninguna se descarta.
    killer-pair:
      name: Pareja Killer
      idea: Dos jaulas, o una jaula y una casilla, que siempre usan ciertas cifras entre las dos se las quitan al resto de su fila, columna o bloque.
    in-and-out:
      name: Dentro y fuera
      idea: Cuando unas casillas quedan sueltas y otras sobresalen, la regla del 45 da la diferencia entre ellas.
    suppose:
      name: Suposición
      idea: Prueba un candidato y sigue los pasos más sencillos. Si pronto se incumple una regla, el candidato es falso.
