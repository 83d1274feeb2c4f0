common:
  cell: "F{row}C{column}"
  row: "la fila {number}"
  column: "la columna {number}"
  and: "{first} y {last}"
  or: "{first} o {last}"
  comma: ", "

levels:
  beginner: Principiante
  easy: Fácil
  medium: Medio
  hard: Difícil
  expert: Experto
  guessing: Requiere tanteo

book:
  # A language tag, for plurals, quotes, hyphenation and screen readers.
  language: es
  # The language whose grammar fits a placeholder's phrase to the word before it.
  grammar: es
  untitled: Pasatiempos de lógica
  mixed: Pasatiempos
  separator: " · "
  imprint: Todos los pasatiempos de este libro tienen una única solución.
  isbn: "ISBN {isbn}"
  contents: Índice
  introduction: Introducción
  help: Ayudas
  notes: Notas
  belongs_to: Este libro pertenece a
  volume: "Volumen {number}"
  log:
    heading: Mi diario de pasatiempos
    introduction: Marca cada pasatiempo cuando lo resuelvas y apunta tu tiempo.
  name: Nombre
  date: Fecha
  calendar:
    long: "{Weekday}, {day} de {month} de {year}"
    short: "{day} de {month}"
    monday: lunes
    tuesday: martes
    wednesday: miércoles
    thursday: jueves
    friday: viernes
    saturday: sábado
    sunday: domingo
    january: enero
    february: febrero
    march: marzo
    april: abril
    may: mayo
    june: junio
    july: julio
    august: agosto
    september: septiembre
    october: octubre
    november: noviembre
    december: diciembre
  level_range: "{first} a {last}"
  qualified: "{name}, {detail}"
  levels:
    heading: Los niveles
    beginner: Cada paso se deduce directamente de las reglas.
    easy: Toma las pistas de una en una y mira qué permite cada una.
    medium: En algunos pasos hay que combinar dos pistas.
    hard: En algunos pasos hay que razonar sobre toda una línea o región.
    expert: Los razonamientos más largos y, a veces, un breve «¿y si…?».
    guessing: Puede que la lógica no baste, así que prepárate para probar una posibilidad y dar marcha atrás.
  rules:
    heading: Reglas
    how_to: Cómo se juega
    bookmark: "Reglas: {name}"
    run_in: "{name}."
    shaded_word: Leídas fila por fila, las letras sombreadas forman el título. Cuentan igual que las demás.
    unshaded_word: Si no hay nada sombreado, las letras del título aparecen en la cuadrícula sin un orden concreto.
    phrase: Un texto largo ocupa varias cuadrículas. Cada una se resuelve por separado, con sus propios valores para las letras.
    example: Ejemplo
    puzzle: Pasatiempo
    solution: Solución
    first_steps: Paso a paso
    notation: "Las casillas se nombran por su fila y su columna: {cell} está en la fila 2, columna 3."
    row: "F{number}"
    column: "C{number}"
  lesson:
    number: "Lección {number}"
    idea: La idea
    practice: Ahora tú
  steps:
    key: En cada diagrama, las casillas marcadas dan el motivo, y lo que se deduce aparece en negrita.
    later: "Más adelante. {step}"
    routine: "Siguen pasos rutinarios: {techniques}."
    finish: El resto se deduce del mismo modo.
    stall: Este pasatiempo no se puede terminar solo con lógica. Los pasos acaban donde tendrías que adivinar.
  section:
    heading: Pasatiempos
    puzzle: "Pasatiempo {number}"
    puzzles: "Pasatiempos {first}–{last}"
    rules: "Reglas en la página {page}"
    rules_of_several: "Reglas a partir de la página {page}"
  puzzle:
    author: "por {author}"
    hints: "Ayudas: página {page}"
    hints_on_several: "Ayudas: páginas {pages}"
    solution: "Solución: página {page}"
    separate_solution: "Solucionario, página {page}"
  hints:
    start:
      heading: "Ayuda 1: por dónde empezar"
      introduction: Cada pasatiempo tiene tres ayudas, en tres listas separadas, para que uses solo las que quieras. La primera te dice dónde mirar.
      text: "Empieza por {place}."
    technique:
      heading: "Ayuda 2: la idea clave"
      introduction: La técnica que resuelve el punto más difícil, y dónde aplicarla cuando se agoten los pasos fáciles. Las técnicas se explican después de esta lista.
      text: "{technique}: fíjate en {place}."
    step:
      heading: "Ayuda 3: el paso clave"
      introduction: La deducción más difícil, sobre la cuadrícula tal como está en ese momento.
    none: Al principio no hay ningún paso obligado, así que prueba una posibilidad y mira adónde lleva.
    then_guess: Más adelante tendrás que probar una posibilidad.
    techniques: "Técnicas: {genre}"
  solutions:
    heading: Soluciones
    page: "página {page}"
  cover:
    one_puzzle: Un pasatiempo
    puzzles: "{count} {count|pasatiempo|pasatiempos}"
    genre: "{count} × {name}"
    # Not printed: where an author's words include these, the cover leaves its own facts out.
    words_for_numbers: docena veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa cien ciento cientos doscientos trescientos quinientos mil miles
    words_for_levels: principiantes expertos fáciles sencillo sencillos intermedio intermedios medios difíciles avanzado avanzados diabólico diabólicos extremo extremos nivel niveles
    blurb: Todos los pasatiempos de este libro tienen una única solución y están clasificados según el razonamiento que exige encontrarla. Solo necesitas un lápiz.
