common:
  cell: "Z{row}S{column}"
  row: "Zeile {number}"
  column: "Spalte {number}"
  and: "{first} und {last}"
  or: "{first} oder {last}"
  comma: ", "

levels:
  beginner: Einsteiger
  easy: Leicht
  medium: Mittel
  hard: Schwer
  expert: Experte
  guessing: Nur mit Probieren

book:
  # A language tag, for plurals, quotes, hyphenation and screen readers.
  language: de
  # The language whose grammar fits a placeholder's phrase to the word before it.
  grammar: de
  untitled: Logikrätsel
  mixed: Rätsel
  separator: " · "
  imprint: Jedes Rätsel in diesem Buch hat genau eine Lösung.
  isbn: "ISBN {isbn}"
  contents: Inhalt
  introduction: Einleitung
  help: Hilfe
  notes: Notizen
  belongs_to: Dieses Buch gehört
  volume: "Band {number}"
  log:
    heading: Mein Rätseltagebuch
    introduction: Hake jedes gelöste Rätsel ab und notiere deine Zeit.
  name: Name
  date: Datum
  calendar:
    long: "{weekday}, {day}. {month} {year}"
    short: "{day}. {month}"
    monday: Montag
    tuesday: Dienstag
    wednesday: Mittwoch
    thursday: Donnerstag
    friday: Freitag
    saturday: Samstag
    sunday: Sonntag
    january: Januar
    february: Februar
    march: März
    april: April
    may: Mai
    june: Juni
    july: Juli
    august: August
    september: September
    october: Oktober
    november: November
    december: Dezember
  level_range: "{first} bis {last}"
  qualified: "{name}, {detail}"
  levels:
    heading: Die Schwierigkeitsstufen
    beginner: Jeder Schritt folgt unmittelbar aus den Regeln.
    easy: Nimm dir die Hinweise einzeln vor und prüfe, was jeder zulässt.
    medium: Für manche Schritte musst du zwei Hinweise kombinieren.
    hard: Für manche Schritte musst du eine ganze Reihe oder ein ganzes Gebiet betrachten.
    expert: Die längsten Gedankengänge, und manchmal ein kurzes „Was wäre, wenn?“.
    guessing: Logik allein reicht hier nicht immer. Probiere notfalls eine Möglichkeit aus und nimm sie wieder zurück.
  rules:
    heading: Regeln
    how_to: So wird gelöst
    bookmark: "Regeln: {name}"
    run_in: "{name}."
    shaded_word: Zeile für Zeile gelesen, ergeben die grau hinterlegten Buchstaben den Titel. Sie zählen wie alle anderen.
    unshaded_word: Ist nichts grau hinterlegt, stehen die Buchstaben des Titels in beliebiger Reihenfolge im Gitter.
    phrase: Ein langer Text verteilt sich auf mehrere Gitter. Jedes ist ein eigenes Rätsel mit eigenen Werten für die Buchstaben.
    example: Beispiel
    puzzle: Rätsel
    solution: Lösung
    first_steps: Schritt für Schritt
    notation: "Felder werden nach Zeile und Spalte benannt: {cell} liegt in Zeile 2, Spalte 3."
    row: "Z{number}"
    column: "S{number}"
  lesson:
    number: "Lektion {number}"
    idea: Die Idee
    practice: Jetzt bist du dran
  steps:
    key: In jeder Abbildung liefern die markierten Felder die Begründung. Was daraus folgt, ist fett eingezeichnet.
    later: "Etwas später: {step}"
    routine: "Es folgen Routineschritte: {techniques}."
    finish: Der Rest ergibt sich auf dieselbe Weise.
    stall: Mit Logik allein lässt sich dieses Rätsel nicht lösen. Die Schritte enden dort, wo du raten müsstest.
  section:
    heading: Rätsel
    puzzle: "Rätsel {number}"
    puzzles: "Rätsel {first}–{last}"
    rules: "Regeln auf Seite {page}"
    rules_of_several: "Regeln ab Seite {page}"
  puzzle:
    author: "von {author}"
    hints: "Tipps: Seite {page}"
    hints_on_several: "Tipps: Seiten {pages}"
    solution: "Lösung: Seite {page}"
    separate_solution: "Lösungsheft, Seite {page}"
  hints:
    start:
      heading: "Tipps 1: Der Einstieg"
      introduction: Zu jedem Rätsel gibt es drei Tipps in drei getrennten Listen, damit du dir nur so viel Hilfe holst, wie du möchtest. Der erste sagt dir, wo du hinschauen musst.
      text: "Achte zuerst auf {place}."
    technique:
      heading: "Tipps 2: Die zündende Idee"
      introduction: Die Technik, mit der du die schwierigste Stelle knackst, und wo du sie anwendest, wenn die leichteren Schritte ausgehen. Die Techniken werden nach dieser Liste erklärt.
      text: "{technique}: Achte auf {place}."
    step:
      heading: "Tipps 3: Der entscheidende Schritt"
      introduction: Der schwierigste Schluss, gezeigt am Gitter, wie es bis dahin aussieht.
    none: Am Anfang ist kein Schritt zwingend. Probiere eine Möglichkeit aus und schau, wohin sie führt.
    then_guess: Später musst du eine Möglichkeit ausprobieren.
    techniques: "Techniken: {genre}"
  solutions:
    heading: Lösungen
    page: "Seite {page}"
  cover:
    one_puzzle: Ein Rätsel
    puzzles: "{count} Rätsel"
    genre: "{count} × {name}"
    # Not printed: where an author's words include these, the cover leaves its own facts out.
    words_for_numbers: Dutzend zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig hundert einhundert hunderte tausend tausende
    words_for_levels: Anfänger Fortgeschrittene Experten Profis einfach einfache leichte mittlere mittelschwer mittelschwere schwere schwierig schwierige knifflig knifflige teuflisch teuflische extrem extreme Stufen Schwierigkeitsstufen
    blurb: Jedes Rätsel in diesem Buch hat genau eine Lösung und ist danach eingestuft, wie viel Denkarbeit zu ihr führt. Du brauchst nur einen Bleistift.
