jigsaw-sudoku:
  name: Sudoku irregular
  rules:
    goal: >-
      Escribe una cifra en cada casilla vacía, de modo que cada fila, cada columna y cada región de
      borde grueso contenga {digits}, sin repetir ninguna.
    advice: >-
      No hace falta sumar ni adivinar. Para empezar, recorre una región con el dedo, elige una cifra
      que le falte y mira si sus filas y columnas le dejan una sola casilla.
    brief: "Completa la cuadrícula de modo que cada fila, columna y región contenga {digits}, sin repetir ninguna."
  steps:
    law: "{lines} contienen las mismas cifras que las regiones de {regions}. Así que {inside}, fuera de esas regiones, {inside|contiene|contienen} lo mismo que {outside}, que {outside|sobresale|sobresalen}."
    lacks: "{law} No hay ningún {digits} en {others}, así que tampoco en {victims}."
    holds: "{law} El {digit} de {holder} debe estar también entre {own}, y solo cabe en {cell}."
    equals: "{law} Como {holder} es {digit}, {cell} también."
  captions:
    rows: Las filas punteadas tienen las mismas cifras que las regiones sombreadas, así que las casillas blancas de dentro equivalen a las sombreadas de fuera.
    columns: Las columnas punteadas tienen las mismas cifras que las regiones sombreadas, así que las casillas blancas de dentro equivalen a las sombreadas de fuera.
    rows-one-cell: Las filas punteadas tienen las mismas cifras que las regiones sombreadas, así que la casilla blanca de dentro equivale a la sombreada de fuera.
    columns-one-cell: Las columnas punteadas tienen las mismas cifras que las regiones sombreadas, así que la casilla blanca de dentro equivale a la sombreada de fuera.
    lacks-outside: "{law} Fuera no hay ningún {digits}, y dentro tampoco."
    lacks-inside: "{law} Dentro no hay ningún {digits}, y fuera tampoco."
    holds: "{law} El {digit} enmarcado solo tiene un sitio al otro lado."
  techniques:
    last-cell:
      idea: Si a una fila, columna o región le queda una sola casilla vacía, en ella va la cifra que falta.
    box-single:
      name: Lugar único en una región
      idea: Si una cifra solo cabe en una casilla de una región, va ahí.
    naked-single:
      idea: Si la fila, la columna y la región de una casilla descartan todas las cifras menos una, esa es la suya.
    locked-candidates:
      name: Candidatos bloqueados
      idea: Una cifra que una región debe poner en una línea se descarta del resto de esa línea, y viceversa.
    leftovers:
      name: Ley de los restos
      idea: Cuando varias filas o columnas casi coinciden con otras tantas regiones, las casillas que sobresalen tienen las mismas cifras que las que quedan fuera.
    naked-pair:
      idea: Si dos casillas de una línea o una región solo admiten las mismas dos cifras, estas se descartan de sus demás casillas.
    hidden-pair:
      idea: Si dos cifras solo caben en las mismas dos casillas de una línea o una región, ahí no cabe ninguna otra.
    naked-subset:
      idea: Si tres o cuatro casillas de una línea o una región se reparten otras tantas cifras, estas se descartan de sus demás casillas.
    hidden-subset:
      idea: Si tres o cuatro cifras solo caben en otras tantas casillas de una línea o una región, ahí no cabe ninguna otra.
    x-chain:
      idea: Sigue una cifra por líneas y regiones que tengan dos sitios para ella; está en uno de los extremos de la cadena.
