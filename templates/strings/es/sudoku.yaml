sudoku:
  name: Sudoku
  rules:
    digits: "las cifras del 1 al {highest}"
    digits-by-size: las cifras desde el 1 hasta el ancho de la cuadrícula
    numbers: "los números del 1 al {highest}"
    numbers-by-size: los números desde el 1 hasta el ancho de la cuadrícula
    letters: "las cifras del 1 al 9 y las letras de la A a la {last}"
    letters-by-size: los números desde el 1 hasta el ancho de la cuadrícula (en algunas, A vale 10, B vale 11, etc.)
    large-goal: >-
      Rellena todas las casillas vacías, de modo que cada fila, cada columna y cada bloque de borde
      grueso contenga {digits}, sin repeticiones.
    goal: >-
      Escribe una cifra en cada casilla vacía, de modo que cada fila, cada columna y cada bloque de
      borde grueso contenga {digits}, sin repetir ninguna.
    advice: >-
      No hace falta sumar ni adivinar. Para empezar, elige una cifra que aparezca muchas veces y
      busca un bloque en el que sus filas y columnas le dejen una sola casilla.
    brief: "Completa la cuadrícula de modo que cada fila, columna y bloque contenga {digits}, sin repeticiones."
    smaller-example: El ejemplo es una cuadrícula más pequeña, con las cifras del 1 al 9. Una grande se resuelve igual.
    credit: El sudoku apareció en 1979 con el nombre de «Number Place» y se atribuye a Howard Garns.
  steps:
    locked: "El {digit} de {source} tiene que estar en {target}, así que se descarta de {victims}."
    chain: "Si {start} no es {digit}{links}. Una de las dos, {start} o {end}, es {digit}, así que el {digit} se descarta de {victims}."
    first-cell-link: ", es {digit}"
    cell-link: ", luego {to} ({options}) es {digit}"
    first-house-link: ", el {digit} de {house} está en {to}"
    house-link: ", luego no en {from}, luego el {digit} de {house} está en {to}"
    wing: "{other} (y entonces {wing} es {digit})"
    xyz-wing: "{pivot} es {digit}, o {first}, o {second}. Una de estas tres casillas es {digit}, así que el {digit} se descarta de {victims}."
  captions:
    locked: "{source} ha de tener su {digit} en {target}: cada una de sus otras casillas vacías se descarta {by}. Por eso el resto de {target} no lleva {digit}."
    locked-in: "{source} solo tiene casillas vacías en {target}, así que su {digit} está ahí. El resto de {target} no lleva {digit}."
    xy-chain: "Si {start} no es {digit}{links}. Así que {start} o {end} es {digit}, y no puede serlo ninguna casilla que vea las dos."
    x-chain: "Cada línea o bloque sombreado tiene dos sitios para el {digit}. Si {start} no es {digit}{links}; así que ninguna casilla que vea {start} y {end} es {digit}."
    x-chain-of-regions: "Cada línea o región sombreada tiene dos sitios para el {digit}. Si {start} no es {digit}{links}; así que ninguna casilla que vea {start} y {end} es {digit}."
    cell-link: ", luego {to} es {digit}"
    first-house-link: ", {to} sí"
    house-link: ", luego {from} no, luego {to} sí"
    xyz-wing: "{pivot} es {digit}, o {first}, o {second}. Una de las tres es {digit}, así que no puede serlo ninguna casilla que vea las tres."
  techniques:
    last-cell:
      name: Última casilla
      idea: Si a una fila, columna o bloque le queda una sola casilla vacía, en ella va la cifra que falta.
    box-single:
      name: Lugar único en un bloque
      idea: Si una cifra solo cabe en una casilla de un bloque, va ahí.
    line-single:
      name: Lugar único en una línea
      idea: Si una cifra solo cabe en una casilla de una fila o columna, va ahí.
    naked-single:
      name: Candidato único
      idea: Si la fila, la columna y el bloque de una casilla descartan todas las cifras menos una, esa es la suya.
    locked-candidates:
      name: Candidatos bloqueados
      idea: Una cifra que un bloque debe poner en una línea se descarta del resto de esa línea, y viceversa.
    naked-pair:
      name: Pareja desnuda
      idea: Si dos casillas de una línea o un bloque solo admiten las mismas dos cifras, estas se descartan de sus demás casillas.
    hidden-pair:
      name: Pareja oculta
      idea: Dos cifras que solo caben en las mismas dos casillas de una línea o un bloque no dejan sitio en ellas para otras.
    naked-subset:
      name: Trío o cuarteto desnudo
      idea: Si tres o cuatro casillas de una línea o un bloque se reparten otras tantas cifras, estas se descartan de sus demás casillas.
    hidden-subset:
      name: Trío o cuarteto oculto
      idea: Tres o cuatro cifras que solo caben en otras tantas casillas de una línea o un bloque no dejan sitio en ellas para otras.
    x-wing:
      name: X-Wing
      idea: Una cifra que dos filas deben poner en las mismas dos columnas se descarta del resto de esas columnas, y viceversa.
    xy-wing:
      name: XY-Wing
      idea: Tenga una casilla la que tenga de sus dos cifras, una de dos casillas que ve ha de llevar una tercera.
    x-chain:
      name: Cadena X
      idea: Sigue una cifra por líneas y bloques en los que solo tiene dos sitios; ha de estar en un extremo de la cadena.
    swordfish:
      name: Pez espada
      idea: Una cifra que tres filas deben poner en las mismas tres columnas se descarta del resto de esas columnas, y viceversa.
    xyz-wing:
      name: XYZ-Wing
      idea: Tenga una casilla la que tenga de sus tres cifras, una misma cifra ha de ir en ella o en una de dos casillas que ve.
    xy-chain:
      name: Cadena XY
      idea: Sigue una cadena de casillas con dos candidatos; si cierta cifra no está en un extremo, está en el otro.
