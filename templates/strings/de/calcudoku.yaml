calcudoku:
  name: Calcudoku
  rules:
    lines: "Fülle das Gitter mit den Zahlen 1 bis {side}, sodass jede in jeder Zeile und in jeder Spalte genau einmal vorkommt."
    lines-any-size: "Fülle das Gitter mit den Zahlen von 1 bis zu seiner Breite (bei 6×6 also 1 bis 6), sodass jede in jeder Zeile und in jeder Spalte genau einmal vorkommt."
    cages: "Fette Linien umranden die Käfige. Aus den Zahlen eines Käfigs muss sich das Ergebnis in seiner Ecke errechnen lassen."
    shown: "Das Zeichen nennt die Rechenart: {operations}."
    shown-add: "+ heißt addieren"
    shown-subtract: "− heißt subtrahieren"
    shown-multiply: "× heißt multiplizieren"
    shown-divide: "÷ heißt dividieren"
    hidden: "Steht beim Ergebnis kein Zeichen, entsteht es durch {operations}, mit einer einzigen Rechenart für den ganzen Käfig."
    hidden-add: Addition
    hidden-subtract: Subtraktion
    hidden-multiply: Multiplikation
    hidden-divide: Division
    larger-first: "Beginne beim {operations} mit der größeren Zahl, egal in welchem Feld sie steht."
    larger-first-subtract: Subtrahieren
    larger-first-divide: Dividieren
    largest-first: "Beginne beim {operations} mit der größten Zahl, egal in welchem Feld sie steht, und verrechne die anderen nacheinander mit ihr."
    largest-first-subtract: Subtrahieren
    largest-first-divide: Dividieren
    single-cells: "In einen Käfig aus einem Feld kommt einfach sein Ergebnis."
    repeats: "In einem Käfig darf sich eine Zahl wiederholen, in einer Zeile oder Spalte nie."
    credit: "Diese Rätselart hat der japanische Mathematiklehrer Tetsuya Miyamoto erfunden."
  steps:
    cage: "der Käfig {clue} bei {cell}"
    set: "({digits})"
    between-digits: ", "
    between-facts: "; "
    plus: " + "
    times: " × "
    odd: ungerade
    even: gerade
    must-be: "{cells} {cells|muss|müssen} eine {digits} enthalten"
    cannot-be: "{cells} {cells|kann|können} keine {digits} enthalten"
    single-cell: "{cell} ist ein Käfig für sich und enthält daher die {digits}."
    last-cell: "{cage} enthält schon die {placed} und braucht in {cell} noch die {digits}."
    last-cell-narrowed: "{cage} enthält schon die {placed} und braucht in {cell} noch die {digits}; dort passt nur die {left}."
    spoilt: "{cage} kann sein Ergebnis nicht erreichen"
    cage-is: "{cage} enthält die Zahlen {sets}"
    rest-is: "in {cage} fehlen noch die Zahlen {sets}"
    lacking: "für {digits} ist kein Platz, daher {listing}"
    having: "Platz ist nur für {digits}, daher {listing}"
    combinations: "{listing}. Also {outcome}."
    combinations-struck: "{listing}. Aber {reasons}, sodass nur {fitting} passt. Also {outcome}."
    combinations-arranged: "{listing}. Aber {reasons}, also {outcome}."
    line-has: "{line} hat schon die {digits}"
    no-repeats: keine Zahl darf in einer Reihe doppelt stehen
    cage-line: "{listing}. Bei jeder passenden Möglichkeit hat der Käfig die {digits} in {line}, also {outcome}."
    needed-digit: "{listing}. Der Käfig muss die {digit} für {line} liefern, denn woanders ist dort kein Platz für sie. Also {outcome}."
    cage-takes: "{name} nimmt {sets}"
    cell-takes: "{name} ist {sets}"
    shares: "In {line} gilt: {First}, und {second}."
    clash: "{listing} Mit {sets} im ersten bliebe nichts für den zweiten, also {outcome}."
    joint-claim: "{listing} Zusammen verbrauchen sie immer die {digits}, also {outcome}."
    sum: "Die leeren Felder in {lines} haben die Summe {total}."
    product: "Die leeren Felder in {lines} haben das Produkt {total}."
    makes: "{cells} ist {amount}"
    certain: "Davon steht fest: {shares}."
    uncertain: "{cells} ({amounts})"
    amount-from: "{amount} aus {sets}"
    amounts-by-cell: "{amounts}, denn zusammen mit {cell}, das {digits} ist, ergibt sich {whole}"
    rest-parity: "Damit ist {cells} {rest} und nicht {other}, {conclusion}."
    rest: "Für {terms} bleibt {rest} übrig, {conclusion}."
    rest-shared: "Für {terms} bleibt {rest} übrig. Dann ist {cells} = {amounts}, {conclusion}."
    so: "also {outcome}"
    so-by-sets: "was in {cage} nur mit {sets} geht. Also {outcome}"
    so-by-cage: "und {cage} muss aufgehen. Also {outcome}"
  captions:
    single-cell: "Der graue Käfig hat nur ein Feld, also kommt sein Ergebnis hinein: {digits}."
    last-cell: "Der graue Käfig enthält schon die {placed} und braucht noch die {digits}."
    last-cell-narrowed: "Der graue Käfig enthält schon die {placed} und braucht noch die {digits}, aber die {others} scheidet {by} aus."
    listed: Unten stehen alle Möglichkeiten für den grauen Käfig.
    listed-without: "Unten stehen alle Möglichkeiten für den grauen Käfig, in dem für {digits} kein Platz ist."
    listed-from-marks: Unten stehen alle Möglichkeiten, den grauen Käfig mit seinen Kandidaten zu füllen.
    kept: "{listed} Seine Felder behalten nur diese Zahlen."
    orders-as: "{listed} Aber {reasons}, also passen nur die Anordnungen in den Kästchen."
    orders-by-marks: "{listed} Die Kandidaten lassen nur die Anordnungen in den Kästchen zu."
    kept-as: "{listed} Aber {reasons}, also kommen die anderen Kandidaten in keiner Anordnung vor."
    kept-by-marks: "{listed} Die gestrichenen Kandidaten kommen in keiner passenden Anordnung vor."
    cage-line: "{listed} Bei jeder passenden hat er die {digits} in {line}; in deren übrigen Feldern ist dafür kein Platz."
    needed-digit: "Außerhalb des grauen Käfigs hat {line} keinen Platz für die {digit}. Der Käfig muss sie also dort enthalten, auf eine der Arten unten. Die anderen Kandidaten entfallen."
    clash: Unten steht, was die grauen und die gestrichelten Felder in ihrer Reihe enthalten können. Eine gestrichene Kombination überschneidet sich mit jeder der gestrichelten Felder; ihre Kandidaten entfallen.
    joint-claim: "Unten steht, was die grauen und die gestrichelten Felder in ihrer Reihe enthalten können. Jede Paarung ohne Wiederholung verbraucht die {digits}; im Rest der Reihe ist dafür kein Platz."
    sum: "die leeren grauen Felder haben die Summe {total}"
    product: "die leeren grauen Felder haben das Produkt {total}"
    letters: "{first} bis {last}"
    all: "{whole}. Unten steht, was die Käfige mit Buchstaben dazu beitragen können. Mit den gestrichenen Werten geht das nicht auf."
    rest: "{whole}; unten steht, was jeder Käfig mit Buchstaben beitragen kann. Ohne {certain} bleibt {rest} für {open}, also entfallen die gestrichenen Werte."
    parity: "{whole}, und jeder Käfig außer {open} trägt einen geraden Wert bei. Also ist der Beitrag von {open} {rest}."
    parity-with-odd: "{whole}. Der Beitrag von {certain} ist ungerade, der jedes Käfigs ohne Buchstaben gerade. Also ist der von {open} {rest}."
    then-last-cell: "({tag}) muss wegen des Käfigs eine {digits} sein"
    spoilt: der gestrichelte Käfig kann sein Ergebnis nicht erreichen
  techniques:
    single-cell:
      name: Einzelfeld
      idea: In einen Käfig aus einem Feld kommt sein Ergebnis.
    cage-last-cell:
      name: Letztes Feld im Käfig
      idea: Hat ein Käfig nur noch ein leeres Feld, verrät sein Ergebnis, was dort stehen kann.
    naked-single:
      name: Einziger Kandidat
      idea: Sind für ein Feld alle Zahlen bis auf eine ausgeschlossen, gehört diese hinein.
    one-combination:
      name: Einzige Kombination
      idea: Führt nur eine Kombination zum Ergebnis eines Käfigs, enthalten seine Felder genau diese Zahlen.
    hidden-single:
      name: Einziger Platz
      idea: Hat eine Zahl in einer Zeile oder Spalte nur einen Platz, gehört sie dorthin.
    cage-combinations:
      name: Kombinationen im Käfig
      idea: Notiere die Kombinationen, die zum Ergebnis eines Käfigs führen, und behalte nur, was in seine Felder passt.
    naked-pair:
      name: Nacktes Paar
      idea: Können zwei Felder einer Reihe nur dieselben zwei Zahlen enthalten, sind diese damit vergeben.
    cage-line:
      name: Käfig und Reihe
      idea: Muss eine Zahl innerhalb eines Käfigs in einer bestimmten Reihe liegen, entfällt sie im Rest dieser Reihe.
    needed-digit:
      name: Nötige Zahl
      idea: Hat eine Reihe nur in einem Käfig Platz für eine Zahl, muss dieser Käfig sie dort enthalten.
    hidden-pair:
      name: Verstecktes Paar
      idea: Passen zwei Zahlen nur in dieselben zwei Felder einer Reihe, füllen sie beide.
    naked-triple:
      name: Nackter Dreier
      idea: Können drei Felder einer Reihe zusammen nur drei Zahlen enthalten, sind diese damit vergeben.
    hidden-triple:
      name: Versteckter Dreier
      idea: Passen drei Zahlen nur in dieselben drei Felder einer Reihe, füllen sie alle drei.
    line-sum:
      name: Reihensumme
      idea: Jede Reihe hat dieselbe Summe. Ziehe ab, was bekannt ist, und sieh nach, was übrig bleibt.
    parity:
      name: Gerade oder ungerade
      idea: Die Summe einer Reihe ist bekannt. Weißt du von allen Teilen bis auf einen, ob sie gerade oder ungerade sind, weißt du es auch vom letzten.
    two-cages:
      name: Zwei Käfige in einer Reihe
      idea: Zwei Käfige können in derselben Reihe nicht dieselbe Zahl enthalten. Vergleiche also, was jeder nehmen könnte.
    line-product:
      name: Reihenprodukt
      idea: Jede Reihe hat dasselbe Produkt. Teile durch das, was bekannt ist, und sieh nach, was übrig bleibt.
    x-wing:
      name: X-Wing
      idea: Passt eine Zahl in zwei Zeilen nur in dieselben zwei Spalten, entfällt sie im Rest dieser Spalten, und umgekehrt.
    band-sum:
      name: Summe mehrerer Reihen
      idea: Addiere benachbarte Reihen gemeinsam, sodass Käfige, die über ihre Grenzen reichen, ganz mitzählen.
    band-parity:
      name: Gerade oder ungerade in mehreren Reihen
      idea: Fasse benachbarte Reihen zusammen und prüfe, welche Teile ihrer Summe ungerade sind.
    band-product:
      name: Produkt mehrerer Reihen
      idea: Multipliziere benachbarte Reihen gemeinsam, sodass Käfige, die über ihre Grenzen reichen, ganz mitzählen.
    swordfish:
      name: Schwertfisch
      idea: Passt eine Zahl in drei Zeilen nur in dieselben drei Spalten, entfällt sie im Rest dieser Spalten, und umgekehrt.
    suppose:
      name: Annahme
      idea: Probiere eine Zahl in einem Feld aus und verfolge ein paar einfache Schritte, bis sie eine Regel verletzen.
