nonogram:
  name: Nonograma
  rules:
    fill: >
      Pinta algunas casillas para descubrir un dibujo. Los números a la izquierda de cada fila y
      encima de cada columna indican, en orden, la longitud de sus bloques de casillas pintadas.
    runs: >
      Entre dos bloques queda al menos una casilla vacía. Así, 3 1 significa tres casillas pintadas,
      un hueco y otra casilla pintada. Puede haber casillas vacías antes del primer bloque y después
      del último.
    start: >
      Empieza por los números más grandes: un bloque más largo que la mitad de su línea siempre
      cubre el centro. Marca con una cruz cada casilla que deba quedar vacía, porque las cruces
      ayudan tanto como las casillas pintadas.
    brief: >
      Pinta casillas para descubrir un dibujo. Los números indican, en orden, los bloques de cada
      fila y columna, con al menos una casilla vacía entre dos bloques.
    message: Cuando termines el dibujo, lee fila por fila las letras pequeñas de las casillas que queden vacías. Las demás son señuelos.
  places:
    block: "el tramo de {cells}"
    gap: "el hueco de {cells}"
  reasons:
    empty-line: "{line} no tiene bloques, así que todas sus casillas quedan vacías."
    finished-line: "{line} ya tiene todas sus casillas pintadas, así que las demás quedan vacías."
    full-run: "En {line}, el bloque de {run} ocupa todo el sitio que queda."
    full-runs: "En {line}, los bloques de {runs}, con una casilla vacía entre cada dos, ocupan las {room} casillas que quedan."
    just-enough: "{line} tiene justo tantas casillas libres como le faltan por pintar."
    overlap-run: "En {line}, el bloque de {run} dispone de {room} casillas, así que cubre las del centro empiece donde empiece."
    overlap-runs: "En {line}, empuja los bloques de {runs} a cada extremo de sus {room} casillas: lo que un mismo bloque cubre las dos veces se pinta."
    at-edge: "En {line}, {part} está en un extremo del sitio que queda, así que el bloque de {run} va desde ahí hasta una casilla vacía."
    near-edge: "En {line}, {part} está tan cerca del extremo que pertenece al bloque de {run}, que llega al menos a {run} casillas de ese extremo."
    small-gap: "En {line}, {part} es demasiado corto para cualquier bloque que quede."
    end-gap: "En {line}, el siguiente bloque por ese extremo es el de {run}, y {part} es demasiado corto para él."
    finished-run: "En {line}, ningún bloque que quede mide más de {run}, así que {part} no puede crecer."
    last-run: "En {line} solo queda el bloque de {run}, así que cubre todas las casillas pintadas que aún no tienen bloque."
    which-run: "En {line}, {part} pertenece al bloque de {run}, pues ningún otro puede cubrirlo y dejar sitio a los demás."
    which-of-equals: "En {line}, {part} pertenece al bloque número {number}, que mide {run}, pues ningún otro puede cubrirlo y dejar sitio a los demás."
    either-run: "En {line}, varios bloques podrían cubrir {part}, pero las {count} formas de hacerlo coinciden en algunas casillas."
    between-crosses: "En {line}, empuja los bloques a cada extremo, sin tapar las cruces: lo que un mismo bloque cubre las dos veces se pinta, y lo que ninguno alcanza queda vacío."
    packing: "En {line}, empuja los bloques a cada extremo, sin destapar ninguna casilla pintada: lo que un mismo bloque cubre las dos veces se pinta, y lo que ninguno alcanza queda vacío."
    all-ways: "{line} solo puede completarse de {count} formas, y todas coinciden en algunas casillas."
  steps:
    extremes: "Contando a lo largo de la línea, las dos posiciones extremas cubren las casillas {ways}."
    ways: "Contando a lo largo de la línea, cubren las casillas {ways}."
    so: "Por tanto, {result}."
    filled: "{cells} {count|se pinta|se pintan}"
    empty: "{cells} {count|queda vacía|quedan vacías}"
    both: "{filled}, y {empty}"
    then: "Por los bloques de {line}, {result}."
    suppose-filled: "Supón que {cell} se pinta. {steps} Ahora los bloques de {line} ya no caben, así que {cell} queda vacía."
    suppose-empty: "Supón que {cell} queda vacía. {steps} Ahora los bloques de {line} ya no caben, así que {cell} se pinta."
  captions:
    row: la fila sombreada
    column: la columna sombreada
    block: el tramo punteado
    gap: el hueco punteado
    extremes: Abajo están las dos posiciones extremas.
    extremes-turned: Abajo están las dos posiciones extremas, con la parte de arriba a la izquierda.
    ways: Están abajo.
    ways-turned: Están abajo, con la parte de arriba a la izquierda.
    suppose-filled: Si la casilla punteada se pintara, se deducirían las marcas huecas, y los bloques de {line} ya no cabrían. Así que queda vacía.
    suppose-empty: Si la casilla punteada quedara vacía, se deducirían las marcas huecas, y los bloques de {line} ya no cabrían. Así que se pinta.
  techniques:
    finished-line:
      name: Línea terminada
      idea: Cuando una línea tiene todas sus casillas pintadas, las demás quedan vacías.
    full-line:
      name: Línea llena
      idea: Los bloques que necesitan todo el sitio que queda solo pueden colocarse de una forma.
    overlap:
      name: Solapamiento
      idea: Empuja los bloques de una línea a un extremo y luego al otro. La casilla que un mismo bloque cubre las dos veces se pinta.
    edge:
      name: Borde
      idea: Una casilla pintada en el extremo de una línea, o cerca de él, pertenece al bloque de ese extremo, que sigue desde ahí hacia dentro.
    finished-run:
      name: Bloque terminado
      idea: Un tramo pintado tan largo como el bloque más largo no puede crecer, así que tiene una casilla vacía a cada lado.
    small-gap:
      name: Hueco pequeño
      idea: Un hueco entre cruces queda vacío si es demasiado corto para los bloques que podrían ir ahí.
    last-run:
      name: Último bloque
      idea: Cuando a una línea le queda un solo bloque, este une sus casillas pintadas, y las que no alcanza quedan vacías.
    between-crosses:
      name: Entre cruces
      idea: Un bloque no puede tapar una cruz, así que los bloques tienen menos holgura y se solapan más.
    which-run:
      name: Qué bloque
      idea: Busca el único bloque al que puede pertenecer un tramo pintado, y mira hasta dónde puede moverse entonces.
    either-run:
      name: Uno u otro
      idea: Un tramo pintado puede pertenecer a varios bloques. Marca lo que se cumple sea cual sea.
    packing:
      name: Apretar
      idea: Empuja todos los bloques de una línea a cada extremo, sin destapar ninguna casilla pintada, y compara las dos posiciones.
    all-ways:
      name: Todas las formas
      idea: Escribe todas las formas de completar una línea, y marca las casillas en las que todas coinciden.
    suppose:
      name: Suposición
      idea: Prueba una marca en el borde de las casillas libres y sigue unos pasos fáciles. Si los bloques de una línea ya no caben, la marca es falsa.
