slitherlink:
  name: Slitherlink
  rules: |
    Une puntos vecinos, en horizontal y en vertical, hasta formar un único circuito cerrado que no se cruce ni se toque a sí mismo.
    Cada número indica cuántos de los cuatro lados de su casilla forman parte del circuito. Una casilla sin número puede tener cualquier cantidad.
  brief: Une los puntos, en horizontal y en vertical, en un único circuito que no se cruce ni se toque. Un número indica cuántos lados de su casilla están en el circuito.
  credit: El Slitherlink lo publicó por primera vez Nikoli, en Japón.
  message: Cuando hayas trazado el circuito, lee fila por fila las letras pequeñas que quedan dentro. Las de fuera son señuelos.
  techniques:
    three-beside-zero:
      name: Un 3 junto a un 0
      idea: Un 3 junto a un 0 toma sus otros tres lados, y la línea gira hacia fuera en ambos extremos.
    clue-full:
      name: Pista completa
      idea: Cuando una pista tiene todas sus líneas, tacha sus demás lados. Un 0 está completo desde el principio.
    clue-needs-all:
      name: Todos los lados
      idea: Una pista a la que le quedan los lados justos los necesita todos.
    line-goes-on:
      name: La línea sigue
      idea: Un punto tiene dos líneas o ninguna. Por eso, una línea con una sola salida la toma, y un punto con dos líneas no admite una tercera.
    dead-end:
      name: Callejón sin salida
      idea: Tacha un lado que lleve a un punto sin salida.
    early-closing:
      name: No cerrar antes de tiempo
      idea: Los dos extremos de una línea no pueden unirse mientras quede algo por hacer.
    adjacent-threes:
      name: Treses vecinos
      idea: Dos treses contiguos tienen una línea entre ellos y otra a cada lado, salvo que todo el circuito se limite a rodearlos.
    diagonal-threes:
      name: Treses en diagonal
      idea: Dos treses que se tocan en un punto toman cada uno sus dos lados más alejados.
    corner-clue:
      name: Pista en un rincón
      idea: En un rincón, de la cuadrícula o formado por cruces, una casilla tiene los dos lados o ninguno. Un 1 no tiene ninguno, un 3 tiene ambos, y de un 2 sale una línea por cada esquina vecina.
    line-into-three:
      name: Una línea llega a un 3
      idea: Una línea que llega a la esquina de un 3 sigue por uno de sus lados, y el 3 toma sus dos lados opuestos.
    opposite-corners:
      name: Esquinas opuestas
      idea: Cuenta las líneas que puede tener una pista en los dos lados de una esquina. El resto queda para la esquina opuesta.
    short-circuit:
      name: Cortocircuito
      idea: Una línea no puede entrar en un pasillo que solo lleva a su otro extremo, porque cerraría el circuito antes de tiempo.
    shared-corner:
      name: Esquina compartida
      idea: Cada pista que toca un punto limita allí sus líneas, y pocas formas de pasar valen para todas. Así, un 3 junto a un 1 en el borde toma su lado exterior.
    corner-chain:
      name: Por la diagonal
      idea: Las líneas que una pista tiene en un punto limitan las de la pista del otro lado. Así, la cuenta pasa de esquina en esquina por una diagonal.
    inside-outside:
      name: Dentro y fuera
      idea: Cada casilla está dentro o fuera del circuito, y se cambia de zona cada vez que se cruza. Hay línea justo donde dos vecinas difieren.
    connectivity:
      name: De una pieza
      idea: "El circuito es de una pieza: evita toda región en la que no pueda entrar y salir, y si solo hay dos pasos entre sus partes, usa los dos."
    suppose:
      name: Suposición
      idea: Supón una línea o una cruz y sigue unos pocos pasos sencillos. Si se rompe una regla, lo cierto es lo contrario.
  corners:
    top-left: superior izquierda
    top-right: superior derecha
    bottom-left: inferior izquierda
    bottom-right: inferior derecha
  sides:
    top: arriba
    left: izquierda
    right: derecha
    bottom: abajo
    up: arriba
    down: abajo
  amounts:
    none: cero líneas
    one: exactamente una línea
    two: dos líneas
    at-most-one: como mucho una línea
    at-least-one: al menos una línea
    none-or-two: dos líneas o ninguna
    any: hasta dos líneas
  phrases:
    clue: "el {number} de {cell}"
    dot: "la esquina {corner} de {cell}"
    edges: "{cell} ({sides})"
    way: "({sides})"
    no-way: "(ninguna línea)"
    outside: fuera de la cuadrícula
    draw: "traza {edges}"
    cross-out: "tacha {edges}"
  faults:
    too-many: "{clue} tiene demasiadas líneas"
    too-few: "{clue} se queda sin lados suficientes"
    closed-unmet: "el circuito se cierra sin cumplir {clue}"
  steps:
    draw: "Traza {edges}."
    cross-out: "Tacha {edges}."
    closes: "{step} Así se cierra el circuito."
    three-beside-zero: "{three} está junto a {zero}, así que toma sus otros tres lados, y la línea gira hacia fuera en ambos extremos."
    clue-zero: "{clue} no tiene líneas."
    clue-full: "{clue} ya está completo."
    clue-needs-all: "{clue} solo conserva los lados justos."
    line-goes-on: "Desde {dot}, la línea solo tiene un camino."
    dead-end: "Una línea se quedaría sin salida en {dot}."
    closing: "Una línea en {edge} cerraría el circuito y dejaría fuera la que pasa por {dot}."
    closing-unmet: "Una línea en {edge} cerraría el circuito sin cumplir {clue}."
    adjacent-threes: "Los treses de {cells} son contiguos, y un circuito que solo los rodeara no cumpliría {clue}. Así que entre ellos pasa una línea que gira en ambos extremos, y otra por el lado opuesto de cada uno."
    diagonal-threes: "Los treses de {cells} se tocan en un punto, donde cada uno solo puede tener una línea. Así que cada uno toma sus dos lados más alejados."
    corner-one: "Ninguna línea puede salir de {clue} por su esquina {corner}, así que allí tiene los dos lados o ninguno. Dos serían demasiados."
    corner-two: "Ninguna línea puede salir de {clue} por su esquina {corner}, así que toma los dos lados de esa esquina o los dos de la opuesta. En ambos casos, de cada una de las otras dos sale exactamente una línea."
    corner-three: "Ninguna línea puede salir de {clue} por su esquina {corner}, así que allí tiene los dos lados o ninguno. Sin ellos no le bastarían los demás."
    line-into-three: "Una línea llega a {clue} por su esquina {corner}, así que el 3 solo tiene allí un lado, por el que sigue la línea. Necesita sus dos lados opuestos."
    short-circuit: "Una línea en {edge} solo podría seguir hasta {dot}, su otro extremo, y cerraría el circuito antes de tiempo."
    at-corner: "{clue} tiene {near} en su esquina {corner}."
    beside-corner: "{clue} está en un rincón del que no puede salir ninguna línea, así que tiene {near} en su esquina {corner}."
    through-clue: "Por las marcas de su esquina {far_corner}, {clue} tiene allí {far}, lo que deja {near} para su esquina {corner}."
    through-next: "Al otro lado de ese punto, {clue} tiene entonces {far}, lo que deja {near} para su esquina {corner}."
    two-or-none: En total, ese punto tiene dos líneas o ninguna.
    other-edges: "Ese punto tiene dos líneas o ninguna, así que sus otras dos direcciones tienen en total {lines}."
    shared-corner: "Es el mismo punto, así que sus líneas solo pueden ser {ways}."
    both-outside: Todo lo que rodea la cuadrícula está fuera del circuito.
    walk-odd: "El recorrido {route} solo cruza lados ya decididos, y el circuito un número impar de veces. Así que uno de sus extremos está dentro y el otro fuera."
    walk-even: "El recorrido {route} solo cruza lados ya decididos, y el circuito un número par de veces. Así que sus extremos están ambos dentro o ambos fuera."
    clue-differs: "{route} Lindan con dos lados ({sides}) de {clue}, y por tanto exactamente uno de ellos lleva línea."
    clue-agrees: "{route} Lindan con dos lados ({sides}) de {clue}, y por tanto llevan línea los dos o ninguno."
    cut-off: "El circuito no puede llegar a la región que rodea {dot}."
    single-door: "El circuito solo podría entrar en una región y salir de ella por {dot}, por donde no puede pasar dos veces."
    bottleneck: "{here} y {there} están en el circuito, y todo camino entre ellas pasa por uno de dos lados: {edges}. El circuito va y vuelve, así que usa los dos."
    suppose-line: "Supón que hay línea en {edge}."
    suppose-gap: "Supón que no hay línea en {edge}."
    suppose-way: "Supón este trazado para {place}: {way}."
    but: "Pero entonces {fault}."
    stuck: "Pero entonces la línea se queda sin salida en {dot}."
    closed-early: "Pero entonces el circuito se cierra sin la línea que pasa por {dot}."
    refuted: "Así que borra todo eso: lo cierto es lo contrario."
    way-refuted: Así que borra todo eso y anota que ese trazado falla.
    ways-left: "Sin los trazados que han fallado, para {place} solo queda {ways}."
  captions:
    ringed: "el {number} rodeado"
    framed: "el {number} enmarcado"
    three-beside-zero: El 3 rodeado no puede tener el lado que comparte con el 0. Así que toma los otros tres, y la línea gira hacia fuera en ambos extremos.
    clue-zero: El 0 rodeado no tiene líneas, así que se tachan sus lados.
    clue-full: "El {number} rodeado está completo, así que se tachan sus demás lados."
    clue-needs-all: "Al {number} rodeado le quedan los lados justos, así que los toma todos."
    line-goes-on: "Desde {pin}, la línea solo tiene un camino."
    dead-end: "Una línea se quedaría sin salida en {pin}, así que se tacha el camino hasta allí."
    closing: "Unir {first} y {second} cerraría el circuito y dejaría fuera la línea de {other}, así que no se unen."
    closing-unmet: "Unir {first} y {second} cerraría el circuito sin cumplir el {number} rodeado, así que no se unen."
    adjacent-threes: "Por el {number} enmarcado, el circuito no puede limitarse a envolver los treses rodeados. Así que serpentea entre ellos como una S, en un sentido o en otro, y las marcas negras valen para ambos."
    diagonal-threes: Cada 3 rodeado solo puede tener una línea en el punto donde se tocan. Así que cada uno toma sus dos lados más alejados.
    corner-one: "En {pin}, el 1 rodeado tiene los dos lados o ninguno. Dos serían demasiados, así que se tachan."
    corner-two: "El 2 rodeado toma sus dos lados en {pin}, o los dos opuestos. En ambos casos, de cada una de sus otras dos esquinas sale exactamente una línea."
    corner-three: "En {pin}, el 3 rodeado tiene los dos lados o ninguno. No puede prescindir de dos, así que toma ambos."
    line-into-three: "Una línea llega al 3 rodeado en {pin}, y allí solo le deja un lado. Así que sigue por ese lado, y el 3 toma los dos opuestos."
    short-circuit: "Por la cruz negra, la línea de {first} solo podría llegar a {second}, su otro extremo. Eso cerraría el circuito antes de tiempo."
    at-corner: "El {number} rodeado tiene {near} en {pin}"
    beside-corner: "El {number} rodeado está en un rincón, así que tiene {near} en {pin}"
    through-clue: "El {number} rodeado tiene {far} en {start}, lo que le deja {near} en {pin}"
    chain: "El {first} sombreado tiene {far} en {start}; de esquina en esquina, eso deja al {number} rodeado {near} en {pin}"
    two-or-none: "{count}. Un punto tiene dos líneas o ninguna, y de ahí salen las marcas negras."
    alone: "{count}. De ahí salen las marcas negras."
    and-across: "{count}. El {number} enmarcado tiene allí {near}, y de ahí salen las marcas negras."
    limit: "el {number} tiene {near}"
    shared-corner: "En {pin}, {limits}. Así que allí solo queda {ways}, y de ahí salen las marcas negras."
    walk: un recorrido por las casillas sombreadas
    walk-partly-outside: un recorrido por las casillas sombreadas y por fuera de la cuadrícula
    walk-outside: un recorrido por fuera de la cuadrícula
    sides-differ: "{walk}, de un lado a otro de la línea negra, cruza el circuito un número impar de veces. Así que esa línea separa el interior del exterior."
    sides-agree: "{walk}, de un lado a otro de la cruz negra, cruza el circuito un número par de veces. Así que por ahí no pasa ninguna línea."
    clue-differs: "{walk} entre dos lados del {number} rodeado ({sides}) cruza el circuito un número impar de veces. Así que solo uno de ellos lleva línea, y de ahí salen las marcas negras."
    clue-agrees: "{walk} entre dos lados del {number} rodeado ({sides}) cruza el circuito un número par de veces. Así que llevan línea los dos o ninguno, y el número decide."
    cut-off: "El circuito no puede llegar a la región que rodea {pin}, así que se tacha entera."
    single-door: "El circuito solo podría llegar a las cruces negras y volver por {pin}, por donde no puede pasar dos veces."
    bottleneck: "Todo camino de {first} a {second} pasa por una de las dos líneas negras. El circuito va y vuelve, así que usa las dos."
    suppose-line: "Supón una línea de {first} a {second}."
    suppose-gap: "Supón que no hay línea de {first} a {second}."
    suppose-way: "Supón el trazado {way} para {mark}."
    follows: Se deducen las marcas huecas
    follows-by-clues: Con cada pista sombreada se deducen las marcas huecas
    stuck: "la línea se queda sin salida en {pin}"
    closed-early: "el circuito se cierra sin la línea de {pin}"
    line-refuted: "{start} {follows}; pero entonces {fault}, así que esa línea no existe."
    gap-refuted: "{start} {follows}; pero entonces {fault}, así que esa línea sí existe."
    way-refuted: "{start} {follows}; pero entonces {fault}, así que ese trazado se descarta."
    ways-left: "Sin los trazados que han fallado, para {mark} solo queda {ways}. De ahí salen las marcas negras."
