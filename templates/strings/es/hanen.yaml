hanen:
  name: Han’en
  perfect-name: Han’en perfecto
  rules:
    digits: >-
      Escribe una cifra del 1 al 9 en cada casilla vacía. Ninguna se repite en una fila ni en una
      columna, y cada una de las nueve aparece exactamente cuatro veces en toda la cuadrícula.
    plain:
      sums: >-
        Las cifras de cada fila suman el número de su derecha, y las de cada columna, el de debajo.
      advice: >-
        Marca cada cifra en el recuento a medida que la uses. Conviene saber que del 1 al 9 suman
        45, así que las tres cifras que faltan en una línea suman 45 menos la suma de esa línea.
      brief: >-
        Completa la cuadrícula con las cifras del 1 al 9, cada una exactamente cuatro veces y nunca
        repetida en una fila o columna. Cada fila y cada columna suma el número de su extremo.
    perfect:
      sums: En un Han’en perfecto, las cifras de cada fila y de cada columna suman 30.
      advice: >-
        Marca cada cifra en el recuento a medida que la uses. Conviene saber que del 1 al 9 suman
        45, así que las tres cifras que faltan en una línea siempre suman 15.
      brief: >-
        Completa la cuadrícula con las cifras del 1 al 9, cada una exactamente cuatro veces y nunca
        repetida en una fila o columna. Cada fila y cada columna suma 30.
  steps:
    the-digit: "la cifra {digit}"
    spent: "El {digit} ya está cuatro veces en la cuadrícula, así que ninguna otra casilla es {digit}."
    spent-brief: "el {digit} está agotado"
    last-use: "El cuarto {digit} solo cabe en {cell}."
    too-often: "el {digit} aparece cinco veces"
    too-seldom: "el {digit} ya no cabe cuatro veces"
    lacks: "En {line} faltan tres cifras que suman {rest}: {triples}. Por tanto, {result}."
    lacks-given: "En {line} faltan tres cifras que suman {rest}; como {known}, son {triples}. Por tanto, {result}."
    holding: "lleva {all}"
    barred: "no tiene sitio para {any}"
    not-struck: "{triples} (los demás tríos están tachados)"
    has-no: "no lleva {any}"
    holds: "debe llevar {all}"
    four-lines: "{known} ya llevan el {digit}, así que se descarta de {news}."
    two-lines: "{known} no tienen sitio para el {digit}, así que ha de ir en {news}."
    rows: las filas
    columns: las columnas
    or: /
    missing-triples: >-
      Por orden, en {lines} faltan {lists}, y cada cifra debe faltar dos veces. Si en {line} falta
      {triple}, entonces {failure}. Así que tacha {triple} en {line}.
    must-lack: "en {line} falta {ways}"
    then: "{triple}, y entonces {rest}"
    branch: "{triple} (y entonces {rest})"
    no-triple: "con cualquier trío para {line} una cifra faltaría tres veces"
    too-few: "no quedan líneas suficientes para que el {digit} falte dos veces"
    is-twice: "el {digits} ya falta dos veces, luego {result}"
    are-twice: "{digits} ya faltan dos veces, luego {result}"
  captions:
    last-use: "El {digit} está tres veces en la cuadrícula. El cuarto solo cabe en una casilla: cada una de las otras se descarta {by}."
    last-of-all: "El {digit} está tres veces en la cuadrícula, y el cuarto va en la última casilla vacía."
    triples: los tríos de abajo
    not-struck: "{triples} (otros ya se tacharon)"
    lacks: "Las tres cifras que faltan en {line} suman {rest}, lo que deja {triples}. Por tanto, {result}."
    lacks-given: "En {line} faltan tres cifras que suman {rest}; {known}, lo que deja {triples}. Por tanto, {result}."
    four-rows: "Cada fila sombreada tiene un {digit} o necesita uno de los que están en negrita. Ya son los cuatro, así que las otras filas no lo llevan."
    four-columns: "Cada columna sombreada tiene un {digit} o necesita uno de los que están en negrita. Ya son los cuatro, así que las otras columnas no lo llevan."
    two-rows: "Las dos filas sombreadas no tienen sitio para el {digit}. Está en cuatro filas, así que ha de ir en todas las demás."
    two-columns: "Las dos columnas sombreadas no tienen sitio para el {digit}. Está en cuatro columnas, así que ha de ir en todas las demás."
    row-triples: "Abajo está lo que puede faltar en cada fila; cada cifra falta dos veces. Si en {line} falta {triple}, entonces {failure}."
    column-triples: "Abajo está lo que puede faltar en cada columna; cada cifra falta dos veces. Si en {line} falta {triple}, entonces {failure}."
    every-way-fails: "en {line} falta {ways}, y ninguna elección para las demás líneas hace que cada cifra falte dos veces"
    then-last-use: "({tag}) es el cuarto {digit}"
  techniques:
    last-cell:
      name: Última casilla
      idea: En la última casilla vacía de una línea va lo que falta para su suma.
    naked-single:
      name: Candidato único
      idea: Si en una casilla se descartan todas las cifras menos una, esa es la suya.
    spent-digit:
      name: Cifra agotada
      idea: Una cifra que ya está cuatro veces en la cuadrícula no va en ningún otro sitio.
    hidden-single:
      name: Lugar único
      idea: La cuarta aparición de una cifra, o una cifra que una línea debe llevar, va en la única casilla en la que cabe.
    combinations:
      name: Combinaciones
      idea: Anota las combinaciones que completan la suma de una línea; la cifra que no esté en ninguna se descarta de ella.
    missing-digits:
      name: Cifras que faltan
      idea: Las tres cifras que faltan en una línea suman 45 menos la suma de esa línea.
    digit-count:
      name: Cifra a cifra
      idea: Cada cifra falta exactamente en dos filas y exactamente en dos columnas.
    arrangements:
      name: Ordenaciones
      idea: Escribe en qué órdenes pueden llenar una línea sus cifras; el candidato que no salga en ninguno se descarta.
    missing-triples:
      name: Tríos que faltan
      idea: Los tríos que faltan en las seis filas contienen cada cifra exactamente dos veces, y lo mismo pasa con las columnas.
    fish:
      name: Pez
      idea: Una cifra que varias filas deben poner en otras tantas columnas se descarta del resto de esas columnas, y viceversa.
    suppose:
      name: Suposición
      idea: Prueba un candidato y comprueba en unos pocos pasos sencillos que incumple una regla.
