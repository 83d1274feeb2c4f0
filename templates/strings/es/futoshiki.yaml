futoshiki:
  name: Futoshiki
  rules:
    goal: >-
      Escribe una cifra en cada casilla vacía, de modo que cada fila y cada columna contenga {digits},
      sin repetir ninguna.
    signs: >-
      Un signo entre dos casillas apunta a la cifra menor y se abre hacia la mayor, como en 2 < 5. Lo
      mismo vale para un signo entre dos filas. Dos vecinas sin signo pueden ir en cualquier orden.
    advice: >-
      No hace falta adivinar. Para empezar, busca los unos: nunca van en el lado abierto de un signo.
    brief: "Completa la cuadrícula de modo que cada fila y cada columna contenga {digits}, sin repetir ninguna."
    brief-signs: Cada signo apunta a la menor de las dos cifras vecinas.
  at-least: "{cell} es como mínimo {digit}"
  at-most: "{cell} es como máximo {digit}"
  greater: "{cell} es mayor que {other}"
  less: "{cell} es menor que {other}"
  signs-at: "los signos de {cell}"
  places-for: "los lugares del {digit}"
  steps:
    written: "el {digit} de {cell}"
    sign: "{comparison}, así que {result}."
    lowest: "Una casilla mayor que una vecina no es {digit}, así que el {digit} se descarta de {victims}."
    highest: "Una casilla menor que una vecina no es {digit}, así que el {digit} se descarta de {victims}."
    chain: "{chain}, y {start}, así que {result}."
    places: "El {digit} de {house} está en {places}. Según los signos, {comparison}, así que {result}."
    fork-up: "Según los signos, {comparison}, que comparten {house} y por eso son distintas. Como poco son {digits}, así que {result}."
    fork-down: "Según los signos, {comparison}, que comparten {house} y por eso son distintas. Como mucho son {digits}, así que {result}."
    broken: "{cells} incumplen el signo que las separa"
  captions:
    shaded: la casilla sombreada
    framed: "el {digit} enmarcado"
    lowest: "Ninguna cifra es menor que el {digit}, así que no puede ir en el lado abierto de un signo."
    highest: "Ninguna cifra es mayor que el {digit}, así que no puede ir en la punta de un signo."
    broken: las casillas punteadas incumplen su signo
  techniques:
    naked-single:
      name: Candidato único
      idea: Si en una casilla se descartan todas las cifras menos una, esa es la suya.
    hidden-single:
      name: Lugar único
      idea: Si una cifra solo tiene un sitio en una fila o columna, va ahí.
    sign:
      name: Signo junto a una cifra
      idea: Un signo junto a una cifra escrita deja a la otra casilla solo las cifras mayores, o solo las menores.
    extremes:
      name: La menor y la mayor
      idea: El 1 nunca va en el lado abierto de un signo, ni la cifra más alta en su punta.
    chain:
      name: Cadena de signos
      idea: A lo largo de signos del mismo sentido, cada casilla supera al menos en 1 al menor candidato de la anterior.
    naked-pair:
      name: Pareja desnuda
      idea: Dos casillas de una línea que solo admiten las mismas dos cifras se quedan con ellas.
    hidden-pair:
      name: Pareja oculta
      idea: Dos cifras que solo caben en las mismas dos casillas de una línea llenan las dos.
    places:
      name: Lugares entre signos
      idea: Una casilla mayor que todos los demás lugares de una cifra en una línea no es menor que esa cifra, y viceversa.
    fork:
      name: Horquilla
      idea: Las casillas de una línea son distintas, así que una casilla mayor que dos de ellas supera a dos cifras distintas, y viceversa.
    naked-subset:
      name: Trío o cuarteto desnudo
      idea: Tres o cuatro casillas de una línea que entre todas solo admiten otras tantas cifras se quedan con ellas.
    hidden-subset:
      name: Trío o cuarteto oculto
      idea: Tres o cuatro cifras que solo caben en otras tantas casillas de una línea las llenan todas.
    x-wing:
      name: X-Wing
      idea: Una cifra que en dos filas solo cabe en las mismas dos columnas se descarta del resto de esas columnas, y viceversa.
    swordfish:
      name: Pez espada
      idea: Una cifra que en tres filas solo cabe en las mismas tres columnas se descarta del resto de esas columnas, y viceversa.
    suppose:
      name: Suposición
      idea: Prueba una cifra en una casilla y sigue unos pocos pasos sencillos hasta que incumplan una regla.
