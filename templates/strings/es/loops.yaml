linesweeper:
  name: Linesweeper
  rules: |
    Dibuja un único circuito cerrado que una los centros de las casillas, en horizontal y en vertical. No se cruza ni se bifurca, y nunca entra en una casilla con número. No tiene por qué pasar por todas las demás.
    Cada número indica por cuántas de sus ocho casillas vecinas, diagonales incluidas, pasa el circuito.
  brief: >
    Dibuja un circuito cerrado por los centros de las casillas, en horizontal y en vertical, sin
    cruces ni bifurcaciones. Evita los números y puede dejar casillas vacías. Cada número cuenta las
    casillas del circuito entre sus ocho vecinas.
  credit: Linesweeper es un invento de Jak Marshall.
  techniques:
    clue-full: &loops-clue-full
      name: Pista completa
      idea: Si una pista ya tiene todas sus casillas del circuito, sus demás vecinas quedan vacías.
    clue-needs-all: &loops-clue-needs-all
      name: Todas las vecinas
      idea: Una pista que tiene justo las vecinas libres que necesita las usa todas.
    two-links: &loops-two-links
      name: Dos enlaces
      idea: El circuito entra en cada una de sus casillas y sale de ella, así que, si una solo tiene dos salidas, usa las dos.
    dead-end: &loops-dead-end
      name: Callejón sin salida
      idea: Una casilla con menos de dos accesos queda vacía.
    early-closing: &loops-early-closing
      name: No cerrar antes de tiempo
      idea: Los dos extremos de un tramo no se pueden unir mientras quede algo más por hacer.
    short-circuit: &loops-short-circuit
      name: Cortocircuito
      idea: Una casilla situada entre los dos extremos de un tramo no puede unirse a ambos, porque cerraría el circuito antes de tiempo.
    clue-ways: &loops-clue-ways
      name: Opciones de una pista
      idea: Anota las opciones que dan a una pista sus casillas, cada una con dos enlaces, y quédate con lo que tengan en común.
    shared-neighbours: &loops-shared-neighbours
      name: Vecinas comunes
      idea: Las casillas que tocan dos pistas cuentan para ambas, así que la diferencia entre las pistas ha de salir de sus otras casillas.
    paired-ways: &loops-paired-ways
      name: Dos pistas a la vez
      idea: Anota las opciones de dos pistas cercanas y tacha las que no encajen con ninguna de la otra pista.
    region-parity: &loops-region-parity
      name: Paridad de una región
      idea: El circuito sale de una región tantas veces como entra, así que sus extremos sueltos deciden si se usa la última salida.
    connectivity: &loops-connectivity
      name: De una pieza
      idea: El circuito es de una pieza. Evita toda región de la que no podría volver a salir y, si solo hay dos pasos entre sus partes, usa los dos.
    inside-outside: &loops-inside-outside
      name: Dentro y fuera
      idea: Cada esquina de una casilla está dentro o fuera del circuito, y se cambia de lado cada vez que se cruza.
    three-clues: &loops-three-clues
      name: Tres pistas a la vez
      idea: Anota las opciones de una pista y de dos pistas vecinas, y quédate solo con las que encajen con ambas.
    suppose: &loops-suppose
      name: Suposición
      idea: Supón algo y síguelo durante unos pocos pasos sencillos. Si se incumple una regla, es cierto lo contrario.

algebraic-linesweeper:
  name: Linesweeper algebraico
  rules: |
    Dibuja un único circuito cerrado que una los centros de las casillas, en horizontal y en vertical. No se cruza ni se bifurca, y nunca entra en una casilla con letra. No tiene por qué pasar por todas las demás.
    Cada letra representa un número del 0 al 8, que indica por cuántas de sus ocho casillas vecinas, diagonales incluidas, pasa el circuito.
    La misma letra representa siempre el mismo número, y letras distintas, números distintos. Encuentra el circuito y el valor de cada letra.
  brief: >
    Dibuja un circuito cerrado por los centros de las casillas, en horizontal y en vertical, sin
    cruces ni bifurcaciones. Evita las letras y puede dejar casillas vacías. Cada letra cuenta las
    casillas del circuito entre sus ocho vecinas, de 0 a 8. Letras iguales son números iguales, y
    letras distintas, distintos.
  credit: Basado en Linesweeper, un invento de Jak Marshall.
  techniques:
    clue-full: *loops-clue-full
    clue-needs-all: *loops-clue-needs-all
    two-links: *loops-two-links
    dead-end: *loops-dead-end
    early-closing: *loops-early-closing
    short-circuit: *loops-short-circuit
    clue-ways: *loops-clue-ways
    shared-neighbours: *loops-shared-neighbours
    paired-ways: *loops-paired-ways
    region-parity: *loops-region-parity
    connectivity: *loops-connectivity
    inside-outside: *loops-inside-outside
    three-clues: *loops-three-clues
    suppose: *loops-suppose
    letter-taken:
      name: Valor ocupado
      idea: En cuanto se conoce una letra, ninguna otra tiene su valor.
    letter-bounds:
      name: Límites de una letra
      idea: Allí donde aparece, una letra vale al menos tanto como las casillas del circuito que la rodean, y como mucho tanto como las que aún pueden serlo.
    letter-subsets:
      name: Grupos de letras
      idea: Cuando varias letras se reparten tantos valores como letras son, ninguna otra tiene uno de esos valores.
    same-letter:
      name: Misma letra
      idea: Dos pistas cercanas con la misma letra cuentan lo mismo, así que las casillas que no comparten deben compensarse.
    different-letters:
      name: Letras distintas
      idea: Dos pistas cercanas con letras distintas no cuentan lo mismo, y solo las casillas que no comparten pueden marcar la diferencia.

loops:
  steps:
    clue-zero: "{clue} no toca ninguna casilla del circuito, así que {result}."
    clue-full: "{clue} ya tiene {count} {count|casilla|casillas}, así que {result}."
    clue-needs-all: "{clue} solo tiene sitio para {count} {count|casilla|casillas}, así que {result}."
    letter-full: "{clue} vale como mucho {count} y ya tiene {count} {count|casilla|casillas}, así que {result}."
    letter-needs-all: "{clue} vale al menos {count} y solo tiene sitio para {count} {count|casilla|casillas}, así que {result}."
    two-links: "{cell} solo tiene dos salidas, así que {result}."
    one-way-on: "Desde {cell} solo se puede seguir por un lado, así que {result}."
    runs-on: "A partir de {cell}, ninguna casilla deja elección, así que {result}."
    dead-end: "{cell} es un callejón sin salida, así que queda vacía."
    closing: "El circuito no puede pasar por {link}, porque se cerraría sin {cell}."
    closing-unmet: "El circuito no puede pasar por {link}, porque se cerraría antes de que {clue} tuviera casillas suficientes."
    short-circuit: "{cell} solo podría unir {ends}, extremos de un mismo tramo, y cerraría el circuito antes de tiempo. Por tanto, queda vacía."
    short-circuit-exit: "{cell} no puede unir {ends}, extremos de un mismo tramo, porque cerraría el circuito antes de tiempo. Por tanto, {result}."
    letter-shut-in: "{clue} no tiene ninguna vecina por la que pueda pasar el circuito, así que {result}."
    letter-counted: "{clue} toca {least} {least|casilla|casillas} del circuito y no tiene sitio para más, así que {result}."
    letter-between: "{clue} ya tiene {least} {least|casilla|casillas} y sitio solo para {most}, así que {result}."
    letter-at-least: "{clue} ya tiene {least} {least|casilla|casillas}, así que {result}."
    letter-at-most: "{clue} solo tiene sitio para {most} {most|casilla|casillas}, así que {result}."
    letter-taken: "{fact}, así que {result}."
    letter-subsets: "{letters} se reparten los valores {values}, así que {result}."
    ways: "De sus vecinas sin decidir, {clue} solo puede {choices}."
    linking-ways: "De sus vecinas sin decidir, {clue} solo puede {choices} (las demás opciones no enlazan)."
    more-ways: "{clue} solo puede {choices}."
    leave-room: "Para que {clue} complete su cuenta, {pruning}."
    leave-room-equal: "Para que {clue} cuente lo mismo, {pruning}."
    leave-room-unequal: "Para que {clue} tome otro de sus valores, {pruning}."
    fit-both: "Para que las listas coincidan en casillas y enlaces, {remaining}."
    fit-equal: "Para que las listas coincidan en casillas, enlaces y cuenta, {remaining}."
    fit-unequal: "Para que las listas coincidan en casillas y enlaces, pero no en la cuenta, {remaining}."
    fit-all: "Para coincidir con las otras dos listas en casillas y enlaces, {remaining}."
    so: "Por tanto, {result}."
    in-each-case: "En todos los casos, {result}."
    difference: "Aparte de sus vecinas comunes, {first} toca {first_own} y {second} toca {second_own}. Estas cuentas deben diferir en {gap}, como las pistas, así que {result}."
    no-difference: "Aparte de sus vecinas comunes, {first} toca {first_own} y {second} toca {second_own}. Estas cuentas deben ser iguales, como las pistas, así que {result}."
    some-difference: "Aparte de sus vecinas comunes, {first} toca {first_own} y {second} toca {second_own}. Las comunes suman lo mismo a las dos letras, que son distintas, de modo que {relation}. Por tanto, {result}."
    parity-none: "{link} es el único acceso sin decidir a {region}, donde no acaba ningún tramo. El circuito no podría volver a salir, así que {result}."
    parity-one: "{link} es la única salida sin decidir de {region}. El extremo suelto de {ends} no tiene allí otro al que unirse, así que {result}."
    parity-even: "{link} es la única salida sin decidir de {region}. Sus {count} extremos sueltos ({ends}) deben emparejarse sin que sobre ninguno, así que {result}."
    parity-odd: "{link} es la única salida sin decidir de {region}. Sus {count} extremos sueltos ({ends}) no pueden emparejarse todos, así que {result}."
    cut-off: "El circuito no puede llegar a {region}, así que queda toda vacía."
    single-door: "El circuito solo podría entrar en {region} y salir de ella por {door}, y no puede pasar dos veces por ahí. Por tanto, toda esa región queda vacía."
    bottleneck: "{cells} están en el circuito, y los únicos pasos entre ellas son {links}. El circuito va y vuelve, así que usa los dos."
    sides-differ: "Cada trazo que se cruza cambia dentro por fuera, de modo que {sides}. El circuito debe pasar entre ellas, así que {result}."
    sided-ways: "Cada trazo que se cruza cambia dentro por fuera, de modo que {sides}. Para que cuadren los trazos entre esas esquinas, {pruning}."
    suppose: "Supón que {fact}."
    suppose-way: "Supón una opción para {clue}: {fact}."
    stuck: "Pero ahora {cell} no puede tener dos enlaces."
    unmet: "Pero ahora {clue} solo puede contar {count}."
    closed-unmet: "Pero ahora el circuito está cerrado y {clue} cuenta {count}."
    closed-early: "Pero ahora el circuito está cerrado sin {cell}."
    twins: "Pero ahora {letters} valen las dos {value}."
    no-value: "Pero {letter} necesita un valor."
    refuted: "Así que, al contrario, {result}."
    way-refuted: "Así que tacha esa opción."
  arrows:
    up-left: "↖"
    up: "↑"
    up-right: "↗"
    right: "→"
    down-right: "↘"
    down: "↓"
    down-left: "↙"
    left: "←"
  phrases:
    closes: "{step} Con eso se cierra el circuito."
    draw: "traza {lines}"
    link: "–"
    also: "{first}, y {last}"
    range: "de {least} a {most}"
    clue: "el {mark} de {cell}"
    valued: "{letter} ({values})"
    letter-table: los valores de las letras
    is-empty: "{cells} queda vacía"
    are-empty: "{cells} quedan vacías"
    is-visited: "{cells} está en el circuito"
    are-visited: "{cells} están en el circuito"
    runs: "el circuito pasa por {lines}"
    does-not-run: "el circuito no pasa por {lines}"
    letter-is: "{letter} vale {values}"
    letter-is-nothing: "{letter} se queda sin valores"
    no-other-letter: "ninguna otra letra vale {values}"
    take: "tomar {ways}"
    miss: "dejar {ways}"
    nothing: cero casillas
    empty-way: la opción sin casillas
    not-crossed: "{choices} (las demás opciones no enlazan o están tachadas)"
    ways-with-value: "{ways} para valer {value}"
    next-value: "; o "
    cross-out: "tacha {ways}"
    keep-only: "quédate solo con {ways}"
    no-loop-cells: cero casillas del circuito
    loop-cell: "{count} casilla del circuito"
    loop-cells: "{count} casillas del circuito"
    remaining: "{pruning} para {clue}"
    small-region: "la región de {cells}"
    large-region: "la región de {count} casillas en torno a {cell} ({cells})"
    more: "{first} vale {more} más que {second}"
    less: "{first} vale {less} menos que {second}"
    more-or-less: "{first} vale {more} más que {second}, o {less} menos"
    top-left: "la esquina superior izquierda de {cell}"
    top-right: "la esquina superior derecha de {cell}"
    bottom-left: "la esquina inferior izquierda de {cell}"
    bottom-right: "la esquina inferior derecha de {cell}"
    inside: "{corner} está dentro del circuito"
    outside: "{corner} está fuera del circuito"
    both-inside: "{corners} están las dos dentro del circuito"
    both-outside: "{corners} están las dos fuera del circuito"
    same-side: "{corners} están al mismo lado del circuito"
    opposite-sides: "{corners} están en lados opuestos del circuito"
  # A caption stands beside a diagram. A {tag} is a number or a letter in a disc there.
  captions:
    ringed: "el {mark} del círculo"
    framed: "el {mark} del recuadro"
    in-diamond: "el {mark} del rombo"
    rest-empty: sus demás vecinas quedan vacías
    all-visited: el circuito pasa por todas sus vecinas libres
    two-links: la casilla sombreada está en el circuito y solo tiene dos salidas, así que usa las dos
    one-way-on: el tramo de la casilla sombreada solo puede seguir por un lado
    stops: "{start}."
    runs-on: "{start}, y las casillas siguientes tampoco dejan elección."
    dead-end: La casilla sombreada tiene menos de dos accesos, así que el circuito no puede pasar por ella.
    closing: Unir los dos extremos sombreados cerraría el circuito sin la casilla rodeada, así que no se unen.
    closing-unmet: "Unir los dos extremos sombreados cerraría el circuito antes de que {clue} tuviera casillas suficientes, así que no se unen."
    short-circuit: La casilla sombreada solo podría unir los extremos rodeados de un mismo tramo, y cerraría el circuito antes de tiempo. Por tanto, queda vacía.
    short-circuit-exit: La casilla sombreada no puede unir los dos extremos rodeados, porque cerraría el circuito antes de tiempo. Por tanto, usa su única otra salida.
    all-share: las marcas negras valen en todas
    rest-share: las marcas negras valen en todas las demás
    marks-follow: se deducen las marcas negras
    ways: "Abajo están todas las opciones que dan a {clue} sus casillas, cada una con dos enlaces posibles. Por tanto, {result}."
    ways-left: "Abajo están todas las opciones de {clue} que enlazan y no se tacharon antes. Por tanto, {result}."
    leave-room: "Abajo están las opciones de {clue}. Las tachadas dan a {partner} demasiadas casillas o le dejan muy pocas, así que {result}."
    leave-room-equal: "Abajo están las opciones de {clue}. Con las tachadas, {partner} no podría contar lo mismo, así que {result}."
    leave-room-unequal: "Abajo están las opciones de {clue}. Las tachadas no dejan a {partner} ningún valor distinto, así que {result}."
    fit-both: "Abajo están las opciones de {clue} y de {partner}. Cada tachada choca con todas las de la otra pista, así que {result}."
    fit-equal: "Abajo están las opciones de las dos pistas marcadas. Una tachada no encaja con ninguna de la otra que cuente lo mismo, así que {result}."
    fit-unequal: "Abajo están las opciones de las dos pistas marcadas. Una tachada no encaja con ninguna de la otra que cuente distinto, así que {result}."
    fit-all: "Abajo están las opciones de tres pistas. Cada opción tachada de {clue} choca con todas las de una de las otras, así que {result}."
    sided-ways: "En un recorrido de puntos, cada cruce del circuito cambia negro por blanco. Las opciones tachadas de {clue} dan mal los colores de los extremos, así que {result}."
    difference: "Las casillas sombreadas cuentan para las dos pistas. Aparte, {first} tiene {first_own} y {second} tiene {second_own}; deben diferir en {gap}, así que {result}."
    no-difference: "Las casillas sombreadas cuentan para las dos pistas. Aparte, {first} tiene {first_own} y {second} tiene {second_own}; deben coincidir, así que {result}."
    some-difference: "Fuera de las casillas sombreadas, {first} tiene {first_own} y {second} tiene {second_own}. Al ser distintas, {relation}, así que {result}."
    parity-none: La región sombreada no tiene extremos sueltos, y solo un acceso sin decidir. El circuito no podría volver a salir, así que no entra.
    parity-one: El extremo rodeado no tiene otro al que unirse en la región sombreada. Por tanto, sale por la única salida sin decidir.
    parity-even: "La región sombreada tiene {count} extremos sueltos, rodeados, y una sola salida sin decidir. Si saliera uno, otro quedaría sin pareja, así que esa salida se cierra."
    parity-odd: "Los {count} extremos rodeados no pueden emparejarse todos dentro de la región sombreada. Por tanto, uno sale por la única salida sin decidir."
    cut-off: El circuito no puede llegar a la región sombreada, así que queda toda vacía.
    single-door: El circuito solo podría entrar en la región sombreada y salir por la casilla rodeada, y no puede pasar dos veces por ella. La región queda vacía.
    bottleneck: El circuito tiene casillas dentro y fuera de la región sombreada, y solo hay dos pasos entre ellas. Va y vuelve, así que usa los dos.
    sides-differ: En un recorrido de puntos, cada cruce del circuito cambia negro por blanco, dentro por fuera. La casilla sombreada tiene una esquina de cada color, así que el circuito pasa por ella.
    suppose: "Supón que {start}. Entonces, con marcas huecas, {steps}; pero {fault}, así que {result}."
    suppose-at-once: "Supón que {start}. Entonces {fault}, así que {result}."
    cell-on: "({tag}) está en el circuito"
    cell-off: "({tag}) queda vacía"
    link-on: "las casillas ({tag}) están unidas"
    link-off: "las casillas ({tag}) no están unidas"
    takes-way: "{clue} toma la opción tachada"
    way-falls: esa opción se descarta
    then-full: "el {mark} de ({tag}) ya tiene sus casillas"
    then-needs-all: "el {mark} de ({tag}) necesita el resto"
    then-two-links: "el trazo de ({tag}) es obligado"
    then-dead-end: "({tag}) no tiene salida"
    then-closing: "los extremos ({tag}) aún no se unen"
    then-bounds: "en ({tag}), {result}"
    stuck: la casilla enmarcada no puede tener dos enlaces
    closed-early: el circuito se cierra sin la casilla enmarcada
    twins: "{letters} valen las dos {value}"
    no-value: "{clue} necesita uno"
    unmet: "{clue} solo puede contar {count}"
    closed-unmet: "el circuito se cierra con {count} {count|casilla|casillas} en torno a {clue}"
