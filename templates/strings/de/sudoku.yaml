sudoku:
  name: Sudoku
  rules:
    digits: "die Ziffern 1 bis {highest}"
    digits-by-size: die Ziffern von 1 bis zur Breite des Gitters
    numbers: "die Zahlen 1 bis {highest}"
    numbers-by-size: die Zahlen von 1 bis zur Breite des Gitters
    letters: "die Ziffern 1 bis 9 und die Buchstaben A bis {last}"
    letters-by-size: die Zahlen von 1 bis zur Breite des Gitters (in manchen Gittern steht A für 10, B für 11 und so weiter)
    large-goal: >-
      Fülle alle leeren Felder so, dass jede Zeile, jede Spalte und jeder fett umrandete Block
      {digits} genau einmal enthält.
    goal: >-
      Trage in jedes leere Feld eine Ziffer ein, sodass jede Zeile, jede Spalte und jeder fett
      umrandete Block {digits} genau einmal enthält.
    advice: >-
      Du musst weder rechnen noch raten. Wähle zu Beginn eine Ziffer, die schon oft vorkommt, und
      suche einen Block, in dem ihre Zeilen und Spalten nur ein Feld für sie übrig lassen.
    brief: "Fülle das Gitter so, dass jede Zeile, jede Spalte und jeder Block {digits} genau einmal enthält."
    smaller-example: Das Beispiel ist ein kleineres Gitter mit den Ziffern 1 bis 9. Ein großes löst du genauso.
    credit: Sudoku erschien erstmals 1979 als „Number Place“ und wird Howard Garns zugeschrieben.
  steps:
    locked: "In {source} muss die {digit} in {target} liegen, also entfällt sie in {victims}."
    chain: "Ist {start} nicht {digit}{links}. Eines der Felder {start} und {end} ist also {digit}, und die {digit} entfällt in {victims}."
    first-cell-link: ", dann ist es {digit}"
    cell-link: ", also ist {to} ({options}) gleich {digit}"
    first-house-link: ", dann steht die {digit} in {house} auf {to}"
    house-link: ", also nicht auf {from}, also steht die {digit} in {house} auf {to}"
    wing: "{other} (dann wird {wing} zur {digit})"
    xyz-wing: "{pivot} ist {digit} oder {first} oder {second}. Eines dieser drei Felder ist {digit}, also entfällt die {digit} in {victims}."
  captions:
    locked: "In {source} muss die {digit} in {target} liegen: Jedes andere leere Feld scheidet {by} aus. Also entfällt die {digit} sonst überall in {target}."
    locked-in: "{source} hat nur in {target} leere Felder, also liegt die {digit} dort. In {target} entfällt sie deshalb überall sonst."
    xy-chain: "Ist {start} nicht {digit}{links}. Also ist {start} oder {end} die {digit}, und sie entfällt in jedem Feld, das beide sieht."
    x-chain: "Jede graue Reihe und jeder graue Block hat zwei Plätze für die {digit}. Ist {start} nicht {digit}{links}. Wo ein Feld {start} und {end} sieht, entfällt also die {digit}."
    x-chain-of-regions: "Jede graue Reihe und jedes graue Gebiet hat zwei Plätze für die {digit}. Ist {start} nicht {digit}{links}. Wo ein Feld {start} und {end} sieht, entfällt also die {digit}."
    cell-link: ", also ist {to} gleich {digit}"
    first-house-link: ", dann ist es {to}"
    house-link: ", also {from} nicht, also {to}"
    xyz-wing: "{pivot} ist {digit} oder {first} oder {second}. Eines der drei Felder ist {digit}, also entfällt die {digit} in jedem Feld, das alle drei sieht."
  techniques:
    last-cell:
      name: Letztes Feld
      idea: Hat eine Zeile, eine Spalte oder ein Block nur noch ein leeres Feld, gehört die fehlende Ziffer dorthin.
    box-single:
      name: Einziger Platz im Block
      idea: Passt eine Ziffer nur in ein Feld eines Blocks, gehört sie dorthin.
    line-single:
      name: Einziger Platz in der Reihe
      idea: Passt eine Ziffer nur in ein Feld einer Zeile oder Spalte, gehört sie dorthin.
    naked-single:
      name: Einziger Kandidat
      idea: Schließen Zeile, Spalte und Block für ein Feld alle Ziffern bis auf eine aus, gehört diese hinein.
    locked-candidates:
      name: Block und Reihe
      idea: Muss eine Ziffer innerhalb eines Blocks in einer bestimmten Reihe liegen, entfällt sie im Rest dieser Reihe, und umgekehrt.
    naked-pair:
      name: Nacktes Paar
      idea: Können zwei Felder einer Reihe oder eines Blocks nur dieselben zwei Ziffern enthalten, entfallen diese dort in allen anderen Feldern.
    hidden-pair:
      name: Verstecktes Paar
      idea: Passen zwei Ziffern nur in dieselben zwei Felder einer Reihe oder eines Blocks, ist dort für andere kein Platz.
    naked-subset:
      name: Nackter Dreier oder Vierer
      idea: Teilen sich drei oder vier Felder einer Reihe oder eines Blocks nur ebenso viele Ziffern, entfallen diese dort in allen anderen Feldern.
    hidden-subset:
      name: Versteckter Dreier oder Vierer
      idea: Passen drei oder vier Ziffern nur in ebenso viele Felder einer Reihe oder eines Blocks, ist dort für andere kein Platz.
    x-wing:
      name: X-Wing
      idea: Muss eine Ziffer in zwei Zeilen in denselben zwei Spalten liegen, entfällt sie im Rest dieser Spalten, und umgekehrt.
    xy-wing:
      name: XY-Wing
      idea: Welche seiner beiden Ziffern ein Feld auch enthält, eines von zwei Feldern, die es sieht, muss eine dritte Ziffer enthalten.
    x-chain:
      name: X-Kette
      idea: Verfolge eine Ziffer durch Reihen und Blöcke, die zwei Plätze für sie haben. An einem Ende der Kette muss sie stehen.
    swordfish:
      name: Schwertfisch
      idea: Muss eine Ziffer in drei Zeilen in denselben drei Spalten liegen, entfällt sie im Rest dieser Spalten, und umgekehrt.
    xyz-wing:
      name: XYZ-Wing
      idea: Welche seiner drei Ziffern ein Feld auch enthält, eine bestimmte Ziffer steht in ihm selbst oder in einem von zwei Feldern, die es sieht.
    xy-chain:
      name: XY-Kette
      idea: Folge einer Kette von Feldern mit je zwei Kandidaten. Steht eine bestimmte Ziffer nicht am einen Ende, dann steht sie am anderen.
