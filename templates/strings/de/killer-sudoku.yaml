killer-sudoku:
  name: Killer-Sudoku
  rules:
    cages: >-
      Gestrichelte Linien umranden die Käfige. Die Ziffern eines Käfigs ergeben zusammen die kleine
      Zahl in seiner Ecke, und keine Ziffer kommt in einem Käfig zweimal vor.
    advice: >-
      Beginne mit den Käfigen, für die es nur eine Möglichkeit gibt: Eine 3 in zwei Feldern besteht
      immer aus 1 und 2. Außerdem hilft es zu wissen, dass jede Zeile, jede Spalte und jeder Block
      die Summe {total} hat.
    advice-by-size: >-
      Beginne mit den Käfigen, für die es nur eine Möglichkeit gibt: Eine 3 in zwei Feldern besteht
      immer aus 1 und 2. Außerdem hilft es zu wissen, dass alle Zeilen, Spalten und Blöcke eines
      Gitters dieselbe Summe haben.
    brief: Die Ziffern eines gestrichelten Käfigs ergeben zusammen die Zahl in seiner Ecke und wiederholen sich nicht.
  places:
    cage: "der {sum}er-Käfig bei {cell}"
    boxes: "die Blöcke bei {cells}"
  steps:
    inside: "{zone} {count|hat|haben} die Summe {total}. Ohne {inside} ergeben die Käfige und die eingetragenen Ziffern dort {terms}."
    outside: "{zone} {count|hat|haben} die Summe {total}. Die Käfige und die eingetragenen Ziffern dort ergeben {terms}, wobei {outside} {outside|hinausragt|hinausragen}."
    both-sides: "{zone} {count|hat|haben} die Summe {total}. Ohne {inside} ergeben die Käfige und die eingetragenen Ziffern dort {terms}, wobei {outside} {outside|hinausragt|hinausragen}."
    left-over: "{reason} Das heißt {equation}, und die Kandidaten erlauben dafür nur {ways}. Daraus folgt: {Result}."
    claim: "{choices} Für {digits} hat der Käfig nur in {house} Platz, und er braucht {digits|diese Ziffer|diese Ziffern}."
    confined: "In {house} {digits|passt|passen} {digits} nur in Felder von {cage}, und in einem Käfig wiederholt sich keine Ziffer."
    confined-sets: "In {house} {digits|passt|passen} {digits} nur in Felder von {cage}. {choices} Übrig bleibt {sets}."
    candidates: "{cell} ist {digits}."
    clash: "Mit {sets} in {cage} bliebe in {house} nichts mehr für {rival} übrig."
    pair: "{choices} Wie man beide in {house} auch füllt, zusammen verbrauchen sie {digits}."
    leave: "{reason} Also {digits|entfällt|entfallen} {digits} in {victims}."
  captions:
    inside: "Die grauen Felder haben die Summe {total}. Ohne das eingekreiste Feld ergeben ihre Käfige und eingetragenen Ziffern {known}, also ist es {digit}."
    outside: "Die grauen Felder haben die Summe {total}. Mit dem eingekreisten Feld, das hinausragt, ergeben ihre Käfige und eingetragenen Ziffern {known}, also ist es {digit}."
    left-over: "Die grauen Felder haben die Summe {total}, ihre bekannten Summen ergeben aber {known}, und so gilt {equation}. Unten steht jede Möglichkeit, die die Kandidaten zulassen; die übrigen Kandidaten entfallen."
    claim: "{listed} Der Käfig muss {digits} in {house} unterbringen, und die anderen Felder dort verlieren {digits|diesen Kandidaten|diese Kandidaten}."
    confined: "In {house} hat nur {cage} Platz für {digits}. In einem Käfig wiederholt sich keine Ziffer, also verlieren seine anderen Felder {digits|diesen Kandidaten|diese Kandidaten}."
    confined-sets: "In {house} hat nur {cage} Platz für {digits}. Seine Möglichkeiten ohne {digits} sind unten gestrichen, und nur die Ziffern der übrigen bleiben."
    clash: "Unten steht, was die Käfige oder Felder mit Buchstaben in {house} enthalten können. Eine gestrichene Möglichkeit ließe nichts für {others} übrig, also verliert Käfig A {digits}."
    pair: "Unten steht, was die Käfige oder Felder mit Buchstaben enthalten können. Zusammen verbrauchen sie immer {digits}, sodass die anderen Felder in {house} {digits|diesen Kandidaten|diese Kandidaten} verlieren."
  techniques:
    cage-last-cell:
      name: Letztes Feld im Käfig
      idea: Hat ein Käfig nur noch ein leeres Feld, so steht dort der Rest seiner Summe.
    naked-single:
      name: Einziger Kandidat
      idea: Hat ein Feld nur noch einen Kandidaten, so wird er eingetragen.
    one-combination:
      name: Einzige Kombination
      idea: Manche Summen lassen sich nur auf eine Weise bilden. Ihr Käfig enthält dann genau diese Ziffern.
    rule-of-45:
      name: 45er-Regel
      idea: Die Summe einer Zeile, einer Spalte oder eines Blocks ist bekannt, im großen Gitter ist sie 45. Lassen die Käfige ein Feld übrig oder ragen sie um eines hinaus, so ist dieses Feld die Differenz.
    combinations:
      name: Kombinationen
      idea: Schreibe auf, wie sich die Summe eines Käfigs bilden lässt. Eine Ziffer, die dabei nie vorkommt, entfällt im ganzen Käfig.
    two-cells:
      name: Zwei Felder
      idea: Teilen sich zwei Felder eine Summe, so braucht jeder Kandidat des einen seinen Partner im anderen.
    cage-claim:
      name: Ein Käfig belegt eine Ziffer
      idea: Muss ein Käfig eine Ziffer enthalten und hat er nur in einer Zeile, einer Spalte oder einem Block Platz für sie, so entfällt sie dort in den anderen Feldern.
    wide-45:
      name: Erweiterte 45er-Regel
      idea: Zähle mehrere benachbarte Zeilen, Spalten oder Blöcke zusammen. Ein einzelnes Feld, das ihre Käfige übrig lassen oder das hinausragt, ist die Differenz.
    needed-digit:
      name: Nötige Ziffer
      idea: Eine Ziffer, die in jeder Kombination eines Käfigs vorkommt und nur in eines seiner Felder passt, gehört dorthin.
    leftover-cage:
      name: Restkäfig
      idea: Lässt die 45er-Regel wenige Felder übrig, so ist deren Summe bekannt. Behandle sie wie einen Käfig, in dem Felder gleich sein dürfen, die einander nicht sehen.
    confined-digit:
      name: Eingesperrte Ziffer
      idea: Hat eine Zeile, eine Spalte oder ein Block nur in einem Käfig Platz für eine Ziffer, so muss dieser Käfig sie enthalten.
    two-cages:
      name: Käfige im Konflikt
      idea: Eine Kombination ist unmöglich, wenn sie einem anderen Käfig oder Feld in derselben Zeile, derselben Spalte oder demselben Block nichts übrig lässt.
    arrangements:
      name: Anordnungen
      idea: Schreibe Feld für Feld auf, wie sich ein Käfig füllen lässt. Ein Kandidat, der dabei nie vorkommt, entfällt.
    killer-pair:
      name: Killer-Paar
      idea: Verbrauchen zwei Käfige oder ein Käfig und ein Feld zusammen immer bestimmte Ziffern, so entfallen diese im Rest ihrer Zeile, ihrer Spalte oder ihres Blocks.
    in-and-out:
      name: Innen und außen
      idea: Bleiben manche Felder übrig und ragen andere hinaus, so liefert die 45er-Regel die Differenz zwischen ihnen.
    suppose:
      name: Annahme
      idea: Probiere einen Kandidaten aus und folge den einfachsten Schritten. Wird bald eine Regel verletzt, so ist der Kandidat falsch.
