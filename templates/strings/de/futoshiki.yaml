futoshiki:
  name: Futoshiki
  rules:
    goal: >-
      Trage in jedes leere Feld eine Ziffer ein, sodass jede Zeile und jede Spalte {digits} genau
      einmal enthält.
    signs: >-
      Ein Zeichen zwischen zwei Feldern zeigt mit der Spitze zur kleineren Ziffer und öffnet sich zur
      größeren, wie bei 2 < 5. Das gilt auch für Zeichen zwischen zwei Zeilen. Bei Nachbarn ohne
      Zeichen ist beides erlaubt.
    advice: >-
      Du musst nicht raten. Suche zu Beginn die Einsen: An der offenen Seite eines Zeichens kann keine stehen.
    brief: "Fülle das Gitter so, dass jede Zeile und jede Spalte {digits} genau einmal enthält."
    brief-signs: Die Spitze jedes Zeichens zeigt zur kleineren Ziffer.
  at-least: "{cell} ist mindestens {digit}"
  at-most: "{cell} ist höchstens {digit}"
  greater: "{cell} ist größer als {other}"
  less: "{cell} ist kleiner als {other}"
  signs-at: "die Umgebung von {cell}"
  places-for: "die Ziffer {digit}"
  steps:
    written: "die {digit} in {cell}"
    sign: "{comparison}, also {result}."
    lowest: "Ein Feld, das größer als ein Nachbar ist, kann keine {digit} sein, also entfällt die {digit} in {victims}."
    highest: "Ein Feld, das kleiner als ein Nachbar ist, kann keine {digit} sein, also entfällt die {digit} in {victims}."
    chain: "Es gilt {chain}, und {start}, also {result}."
    places: "In {house} steht die {digit} in {places}. Die Zeichen sagen: {Comparison}, also {result}."
    fork-up: "{comparison}, die in {house} liegen und daher verschieden sind. Im kleinsten Fall sind sie {digits}, also {result}."
    fork-down: "{comparison}, die in {house} liegen und daher verschieden sind. Im größten Fall sind sie {digits}, also {result}."
    broken: "das Zeichen zwischen {cells} ist verletzt"
  captions:
    shaded: das graue Feld
    framed: "die eingerahmte {digit}"
    lowest: "Keine Ziffer ist kleiner als {digit}, also kann sie nicht an der offenen Seite eines Zeichens stehen."
    highest: "Keine Ziffer ist größer als {digit}, also kann sie nicht an der Spitze eines Zeichens stehen."
    broken: das Zeichen zwischen den gestrichelten Feldern ist verletzt
  techniques:
    naked-single:
      name: Einziger Kandidat
      idea: Sind für ein Feld alle Ziffern bis auf eine ausgeschlossen, gehört diese hinein.
    hidden-single:
      name: Einziger Platz
      idea: Hat eine Ziffer in einer Zeile oder Spalte nur einen Platz, gehört sie dorthin.
    sign:
      name: Zeichen neben einer Ziffer
      idea: Ein Zeichen neben einer eingetragenen Ziffer lässt dem anderen Feld nur die größeren oder nur die kleineren Ziffern.
    extremes:
      name: Kleinste und größte Ziffer
      idea: Die 1 steht nie an der offenen Seite eines Zeichens und die größte Ziffer nie an seiner Spitze.
    chain:
      name: Kette von Zeichen
      idea: Entlang gleich gerichteter Zeichen ist jedes Feld um mindestens 1 größer als der kleinste Kandidat des vorigen.
    naked-pair:
      name: Nacktes Paar
      idea: Können zwei Felder einer Reihe nur dieselben zwei Ziffern enthalten, sind diese damit vergeben.
    hidden-pair:
      name: Verstecktes Paar
      idea: Passen zwei Ziffern nur in dieselben zwei Felder einer Reihe, füllen sie beide.
    places:
      name: Plätze zwischen Zeichen
      idea: Ist ein Feld größer als alle anderen Plätze einer Ziffer in einer Reihe, ist es nicht kleiner als diese Ziffer, und umgekehrt.
    fork:
      name: Gabel
      idea: Die Felder einer Reihe sind verschieden. Ein Feld, das größer als zwei von ihnen ist, übertrifft also zwei verschiedene Ziffern, und umgekehrt.
    naked-subset:
      name: Nackter Dreier oder Vierer
      idea: Können drei oder vier Felder einer Reihe zusammen nur ebenso viele Ziffern enthalten, sind diese damit vergeben.
    hidden-subset:
      name: Versteckter Dreier oder Vierer
      idea: Passen drei oder vier Ziffern nur in ebenso viele Felder einer Reihe, füllen sie diese ganz.
    x-wing:
      name: X-Wing
      idea: Passt eine Ziffer in zwei Zeilen nur in dieselben zwei Spalten, entfällt sie im Rest dieser Spalten, und umgekehrt.
    swordfish:
      name: Schwertfisch
      idea: Passt eine Ziffer in drei Zeilen nur in dieselben drei Spalten, entfällt sie im Rest dieser Spalten, und umgekehrt.
    suppose:
      name: Annahme
      idea: Probiere eine Ziffer in einem Feld aus und verfolge ein paar einfache Schritte, bis sie eine Regel verletzen.
