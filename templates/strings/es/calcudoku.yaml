calcudoku:
  name: Calcudoku
  rules:
    lines: "Completa la cuadrícula con los números del 1 al {side}, de modo que cada uno aparezca una vez en cada fila y una vez en cada columna."
    lines-any-size: "Completa la cuadrícula con los números desde el 1 hasta su ancho (del 1 al 6 si es de 6×6), de modo que cada uno aparezca una vez en cada fila y una vez en cada columna."
    cages: "Las líneas gruesas delimitan jaulas. Los números de una jaula deben dar el resultado que figura en su esquina."
    shown: "El signo indica la operación: {operations}."
    shown-add: "+ es sumar"
    shown-subtract: "− es restar"
    shown-multiply: "× es multiplicar"
    shown-divide: "÷ es dividir"
    hidden: "Si un resultado no lleva signo, se obtiene {operations}, con una sola operación para toda la jaula."
    hidden-add: sumando
    hidden-subtract: restando
    hidden-multiply: multiplicando
    hidden-divide: dividiendo
    larger-first: "Para {operations}, empieza por el mayor de los dos números, esté en la casilla que esté."
    larger-first-subtract: restar
    larger-first-divide: dividir
    largest-first: "Para {operations}, empieza por el número mayor, esté en la casilla que esté, y opera con los demás uno tras otro."
    largest-first-subtract: restar
    largest-first-divide: dividir
    single-cells: "En una jaula de una sola casilla va, sin más, su resultado."
    repeats: "Un número puede repetirse en una jaula, pero nunca en una fila ni en una columna."
    credit: "Este pasatiempo lo inventó Tetsuya Miyamoto, un profesor japonés de matemáticas."
  steps:
    cage: "la jaula {clue} de {cell}"
    set: "({digits})"
    between-digits: ", "
    between-facts: "; "
    plus: " + "
    times: " × "
    odd: impar
    even: par
    must-be: "{cells} {cells|ha|han} de ser {digits}"
    cannot-be: "{cells} no {cells|puede|pueden} ser {digits}"
    single-cell: "{cell} forma una jaula por sí sola, así que es {digits}."
    last-cell: "Como ya tiene {placed}, {cage} necesita {digits} en {cell}."
    last-cell-narrowed: "Como ya tiene {placed}, {cage} necesita {digits} en {cell}, donde solo cabe {left}."
    spoilt: "{cage} no puede dar su resultado"
    cage-is: "{cage} es {sets}"
    rest-is: "el resto de {cage} es {sets}"
    lacking: "sin sitio para {digits}, {listing}"
    having: "al disponer solo de {digits}, {listing}"
    combinations: "{listing}, así que {outcome}."
    combinations-struck: "{listing}. Como {reasons}, solo encaja {fitting}, así que {outcome}."
    combinations-arranged: "{listing}. Como {reasons}, {outcome}."
    line-has: "{line} ya tiene {digits}"
    no-repeats: ningún número se repite en una línea
    cage-line: "{listing}. Todas las formas que encajan ponen {digits} en {line}, así que {outcome}."
    needed-digit: "{listing}. La jaula debe aportar el {digit} de {line}, que no tiene otro sitio, así que {outcome}."
    cage-takes: "{name} lleva {sets}"
    cell-takes: "{name} es {sets}"
    shares: "En {line}, {first}, y {second}."
    clash: "{listing} Con {sets} en la primera, nada encajaría en la segunda, así que {outcome}."
    joint-claim: "{listing} Entre las dos siempre usan {digits}, así que {outcome}."
    sum: "Las casillas vacías de {lines} suman {total}."
    product: "El producto de las casillas vacías de {lines} es {total}."
    makes: "{cells} es {amount}"
    certain: "De ellas, {shares}."
    uncertain: "{cells} ({amounts})"
    amount-from: "{amount} con {sets}"
    amounts-by-cell: "{amounts}, pues dan {whole} con {cell}, que es {digits}"
    rest-parity: "Entonces {cells} es {rest}, no {other}, {conclusion}."
    rest: "Eso deja {rest} para {terms}, {conclusion}."
    rest-shared: "Eso deja {rest} para {terms}. Entonces {cells} es {amounts}, {conclusion}."
    so: "así que {outcome}"
    so-by-sets: "que en {cage} solo puede ser {sets}, así que {outcome}"
    so-by-cage: "así que, para completar {cage}, {outcome}"
  captions:
    single-cell: "La jaula sombreada tiene una sola casilla, así que lleva su resultado: {digits}."
    last-cell: "Como ya tiene {placed}, la jaula sombreada necesita {digits}."
    last-cell-narrowed: "Como ya tiene {placed}, la jaula sombreada necesita {digits}, pero el {others} se descarta {by}."
    listed: Abajo están todas las formas de completar la jaula sombreada.
    listed-without: "Abajo están todas las formas de completar la jaula sombreada, que no tiene sitio para {digits}."
    listed-from-marks: Abajo están todas las formas de completar la jaula sombreada con sus candidatos.
    kept: "{listed} Sus casillas solo conservan esos números."
    orders-as: "{listed} Como {reasons}, solo encajan las ordenaciones de los cuadritos."
    orders-by-marks: "{listed} Sus candidatos solo permiten las ordenaciones de los cuadritos."
    kept-as: "{listed} Como {reasons}, ninguna ordenación usa los demás candidatos."
    kept-by-marks: "{listed} Ninguna ordenación que encaje en las otras casillas usa un candidato tachado."
    cage-line: "{listed} Todas las que encajan ponen {digits} en {line}, cuyas demás casillas pierden esa opción."
    needed-digit: "Fuera de la jaula sombreada, {line} no tiene sitio para su {digit}. La jaula debe ponerlo ahí, de una de las formas de abajo, y los demás candidatos se descartan."
    clash: Abajo está lo que las casillas sombreadas y las punteadas pueden poner en su línea. Un grupo tachado comparte un número con todos los punteados, así que se descartan los candidatos que dependen de él.
    joint-claim: "Abajo está lo que las casillas sombreadas y las punteadas pueden poner en su línea. Todo emparejamiento sin repeticiones usa {digits}, que el resto de la línea pierde."
    sum: "las casillas sombreadas vacías suman {total}"
    product: "el producto de las casillas sombreadas vacías es {total}"
    letters: "{first} a {last}"
    all: "{whole}. Abajo está lo que pueden aportar las jaulas con letra; con los valores tachados no sale ese total."
    rest: "{whole}, y abajo está lo que puede aportar cada jaula con letra. Al quitar {certain} queda {rest} para {open}, así que se descartan los valores tachados."
    parity: "{whole}, y todas las jaulas menos {open} aportan un valor par. Por tanto, el de {open} es {rest}."
    parity-with-odd: "{whole}. El aporte es impar en {certain} y par en cada jaula sin letra, así que en {open} es {rest}."
    then-last-cell: "({tag}) es {digits} por su jaula"
    spoilt: la jaula punteada no puede dar su resultado
  techniques:
    single-cell:
      name: Casilla suelta
      idea: En una jaula de una sola casilla va su resultado.
    cage-last-cell:
      name: Última casilla de una jaula
      idea: Cuando a una jaula le queda una casilla vacía, su pista dice qué puede ir en ella.
    naked-single:
      name: Candidato único
      idea: Si en una casilla se descartan todos los números menos uno, ese es el suyo.
    one-combination:
      name: Combinación única
      idea: Cuando solo una combinación da el resultado de una jaula, sus casillas llevan esos números.
    hidden-single:
      name: Lugar único
      idea: Si un número solo tiene un sitio en una fila o columna, va ahí.
    cage-combinations:
      name: Combinaciones de una jaula
      idea: Anota las combinaciones que dan el resultado de una jaula y quédate solo con lo que encaje en sus casillas.
    naked-pair:
      name: Pareja desnuda
      idea: Dos casillas de una línea que solo admiten los mismos dos números se quedan con ellos.
    cage-line:
      name: Jaula y línea
      idea: Un número que una jaula debe poner en una línea no puede ir en otro sitio de esa línea.
    needed-digit:
      name: Número obligado
      idea: Cuando una línea solo tiene sitio para un número en una jaula, esa jaula debe ponerlo ahí.
    hidden-pair:
      name: Pareja oculta
      idea: Dos números que solo caben en las mismas dos casillas de una línea llenan las dos.
    naked-triple:
      name: Trío desnudo
      idea: Tres casillas de una línea que entre todas solo admiten tres números se quedan con ellos.
    hidden-triple:
      name: Trío oculto
      idea: Tres números que solo caben en las mismas tres casillas de una línea llenan las tres.
    line-sum:
      name: Suma de una línea
      idea: Todas las líneas suman lo mismo, así que resta lo que ya sabes y mira qué queda.
    parity:
      name: Paridad
      idea: La suma de una línea es conocida; si de todas sus partes menos una sabes si son pares o impares, también lo sabes de la última.
    two-cages:
      name: Dos jaulas en una línea
      idea: Dos jaulas no pueden poner el mismo número en una línea, así que compara lo que podría llevar cada una.
    line-product:
      name: Producto de una línea
      idea: Todas las líneas tienen el mismo producto, así que divide entre lo que ya sabes y mira qué queda.
    x-wing:
      name: X-Wing
      idea: Un número que en dos filas solo cabe en las mismas dos columnas se descarta del resto de esas columnas, y viceversa.
    band-sum:
      name: Suma de varias líneas
      idea: Suma juntas varias líneas vecinas, para que las jaulas que pasan de una a otra cuenten enteras.
    band-parity:
      name: Paridad de varias líneas
      idea: Toma juntas varias líneas vecinas y mira qué partes de su suma son impares.
    band-product:
      name: Producto de varias líneas
      idea: Multiplica juntas varias líneas vecinas, para que las jaulas que pasan de una a otra cuenten enteras.
    swordfish:
      name: Pez espada
      idea: Un número que en tres filas solo cabe en las mismas tres columnas se descarta del resto de esas columnas, y viceversa.
    suppose:
      name: Suposición
      idea: Prueba un número en una casilla y sigue unos pocos pasos sencillos hasta que incumplan una regla.
