kakuro:
  name: Kakuro
  rules:
    fill: >
      Escribe una cifra del 1 al 9 en cada casilla blanca. Las casillas blancas seguidas, en
      horizontal o en vertical, forman una serie.
    sums: >
      Las cifras de cada serie suman el número de la casilla gris que la precede. El número que está
      sobre la diagonal es la suma de la serie de su derecha, y el que está bajo la diagonal, la de
      la serie de debajo. En una serie no se repite ninguna cifra.
    start: >
      Empieza por las sumas que solo se pueden formar de una manera. Con dos casillas, 3 es 1+2, 4
      es 1+3, 16 es 7+9 y 17 es 8+9. Con tres, 6 es 1+2+3, 7 es 1+2+4, 23 es 6+8+9 y 24 es 7+8+9.
    brief: >
      Escribe una cifra del 1 al 9 en cada casilla blanca. Cada serie de casillas blancas suma el
      número que tiene a su izquierda o encima, y en ella no se repite ninguna cifra.
  places:
    across: "el {sum} horizontal de {cell}"
    down: "el {sum} vertical de {cell}"
    crossing: "las dos series que pasan por {cell}"
    region: "la región que {cell} aísla"
  steps:
    crossing: "{first}, y {second}. Solo comparten el {digit}, así que {cell} es {digit}."
    crossing-with-candidates: "{first}, y {second}. De las cifras comunes, {cell} solo puede ser {digit}."
    crossing-one-run: "{first}. De esas cifras, {cell} solo puede ser {digit}."
    region-across: "las series horizontales de {cells} aún necesitan {needs} = {total}"
    region-down: "las series verticales de {cells} aún necesitan {needs} = {total}"
    region-sum: >
      {larger}, y {smaller}. Sus casillas vacías son las mismas salvo {cell}, que es la
      diferencia: {digit}.
  captions:
    one-run: "la serie punteada aún necesita {rests}; abajo están todas las formas de conseguirlo"
    two-runs: "las series punteadas aún necesitan {rests}; abajo están todas las formas de conseguirlo"
    crossing: "{listed}. Solo el {digit} sirve para las dos, así que va donde se cruzan."
    crossing-by-frames: "{listed}. Eso deja {digits} para la casilla rodeada, y las cifras enmarcadas solo permiten el {digit}."
    crossing-by-marks: "{listed}. Eso deja {digits}, pero la casilla con candidatos solo admite el {digit}."
    region-across: "Las series horizontales aún necesitan {larger} para las casillas punteadas y la rodeada. Las verticales necesitan {smaller} solo para las punteadas, así que la diferencia es {digit}."
    region-down: "Las series verticales aún necesitan {larger} para las casillas punteadas y la rodeada. Las horizontales necesitan {smaller} solo para las punteadas, así que la diferencia es {digit}."
    then-crossing: "({tag}) es {digit} para sumar {sums}"
  techniques:
    last-cell:
      name: Última casilla
      idea: En la última casilla vacía de una serie va lo que falta para su suma.
    naked-single:
      name: Candidato único
      idea: Si en una casilla se descartan todas las cifras menos una, esa es la suya.
    crossing:
      name: Cruce
      idea: Anota las formas de obtener las dos sumas de una casilla y busca la única cifra que sirve para ambas.
    combinations:
      name: Combinaciones
      idea: Anota las formas de obtener la suma de una serie y descarta las cifras que no estén en ninguna de las posibles.
    two-cells:
      name: Dos casillas
      idea: Cuando una serie tiene dos casillas vacías, cada candidato de una necesita su pareja en la otra.
    needed-digit:
      name: Cifra obligada
      idea: Una cifra que está en todas las combinaciones de una serie y solo cabe en una de sus casillas va ahí.
    naked-pair:
      name: Pareja
      idea: Si dos casillas de una serie solo admiten las mismas dos cifras, estas se descartan de las demás.
    limits:
      name: Límites
      idea: Lo mínimo y lo máximo que puede sumar el resto de una serie limitan el valor de una de sus casillas.
    naked-triple:
      name: Trío
      idea: Si tres casillas de una serie solo admiten tres cifras, estas se descartan de las demás.
    arrangements:
      name: Ordenaciones
      idea: Escribe todas las formas de llenar una serie y descarta los candidatos que no salgan en ninguna.
    region-sum:
      name: Suma de una región
      idea: Si una casilla es la única salida de una región, vale la diferencia entre sus sumas horizontales y verticales.
    suppose:
      name: Suposición
      idea: Prueba un candidato y sigue unos pocos pasos fáciles. Si incumplen una regla, es falso.
