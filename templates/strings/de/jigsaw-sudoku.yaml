jigsaw-sudoku:
  name: Chaos-Sudoku
  rules:
    goal: >-
      Trage in jedes leere Feld eine Ziffer ein, sodass jede Zeile, jede Spalte und jedes fett
      umrandete Gebiet {digits} genau einmal enthält.
    advice: >-
      Du musst weder rechnen noch raten. Fahre zu Beginn ein Gebiet mit dem Finger nach, wähle eine
      Ziffer, die ihm fehlt, und prüfe, ob ihre Zeilen und Spalten dort nur ein Feld übrig lassen.
    brief: "Fülle das Gitter so, dass jede Zeile, jede Spalte und jedes umrandete Gebiet {digits} genau einmal enthält."
  steps:
    law: "{lines} enthalten zusammen dieselben Ziffern wie die Gebiete bei {regions}. Zu diesen Gebieten {inside|gehört|gehören} {inside} nicht, dafür {outside|ragt|ragen} {outside} heraus: Auf beiden Seiten steht also dasselbe."
    lacks: "{law} In {others} gibt es keine {digits}, also auch nicht in {victims}."
    holds: "{law} Die {digit} aus {holder} muss auch unter {own} vorkommen und passt nur in {cell}."
    equals: "{law} Weil in {holder} die {digit} steht, steht sie auch in {cell}."
  captions:
    rows: Die gestrichelten Zeilen enthalten dieselben Ziffern wie die grauen Gebiete, also die weißen Felder innen dieselben wie die grauen außen.
    columns: Die gestrichelten Spalten enthalten dieselben Ziffern wie die grauen Gebiete, also die weißen Felder innen dieselben wie die grauen außen.
    rows-one-cell: Die gestrichelten Zeilen enthalten dieselben Ziffern wie die grauen Gebiete, also das weiße Feld innen dieselbe wie das graue außen.
    columns-one-cell: Die gestrichelten Spalten enthalten dieselben Ziffern wie die grauen Gebiete, also das weiße Feld innen dieselbe wie das graue außen.
    lacks-outside: "{law} Außen gibt es keine {digits}, also auch innen nicht."
    lacks-inside: "{law} Innen gibt es keine {digits}, also auch außen nicht."
    holds: "{law} Die eingerahmte {digit} hat auf der anderen Seite nur einen Platz."
  techniques:
    last-cell:
      idea: Hat eine Zeile, eine Spalte oder ein Gebiet nur noch ein leeres Feld, gehört die fehlende Ziffer dorthin.
    box-single:
      name: Einziger Platz im Gebiet
      idea: Passt eine Ziffer nur in ein Feld eines Gebiets, gehört sie dorthin.
    naked-single:
      idea: Schließen Zeile, Spalte und Gebiet für ein Feld alle Ziffern bis auf eine aus, gehört diese hinein.
    locked-candidates:
      name: Gebiet und Reihe
      idea: Muss eine Ziffer innerhalb eines Gebiets in einer bestimmten Reihe liegen, entfällt sie im Rest dieser Reihe, und umgekehrt.
    leftovers:
      name: Gesetz der Reste
      idea: Decken sich einige Zeilen oder Spalten fast mit ebenso vielen Gebieten, enthalten die herausragenden Felder dieselben Ziffern wie die ausgesparten.
    naked-pair:
      idea: Können zwei Felder einer Reihe oder eines Gebiets nur dieselben zwei Ziffern enthalten, entfallen diese dort in allen anderen Feldern.
    hidden-pair:
      idea: Passen zwei Ziffern nur in dieselben zwei Felder einer Reihe oder eines Gebiets, ist dort für andere kein Platz.
    naked-subset:
      idea: Teilen sich drei oder vier Felder einer Reihe oder eines Gebiets nur ebenso viele Ziffern, entfallen diese dort in allen anderen Feldern.
    hidden-subset:
      idea: Passen drei oder vier Ziffern nur in ebenso viele Felder einer Reihe oder eines Gebiets, ist dort für andere kein Platz.
    x-chain:
      idea: Verfolge eine Ziffer durch Reihen und Gebiete, die zwei Plätze für sie haben. An einem Ende der Kette muss sie stehen.
