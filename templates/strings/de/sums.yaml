sums:
  plus: "+"
  spaced-plus: " + "
  semicolon: "; "
  whole: "{line} besteht aus {sets}"
  rest: "{line} braucht noch {rest}: {sets}"
  listed: "{sets}."
  listed-without: "Für {digits} ist kein Platz, daher {sets}."
  struck: "{cell} schließt {sets} aus."
  so: "{reason} Also {result}."
  only: "die leeren Felder können dort nur {digits} sein"
  none: "die leeren Felder enthalten dort keine {digits}"
  is: "{cell} ist eine {digits}"
  is-not: "{cell} ist keine {digits}"
  only-cell: "{line} hat nur ein Feld, also steht in {cell} die {digit}."
  last-cell: "{line} hat schon {total} von {sum}, also steht in {cell} die {digit}."
  needed-digit: "{choices} Die {digit} ist immer dabei und passt nur ins Feld {cell}."
  upper-limit: >
    {line} braucht noch {rest}. Die leeren Felder außer {cell} haben {extremes} als kleinste
    Kandidaten; ohne Wiederholung ergeben sie mindestens {others}, also ist {cell} höchstens {limit}.
  lower-limit: >
    {line} braucht noch {rest}. Die leeren Felder außer {cell} haben {extremes} als größte
    Kandidaten; ohne Wiederholung ergeben sie höchstens {others}, also ist {cell} mindestens {limit}.
  two-cells: "In {line} ist {cells} = {rest}; dafür bleibt nur {orders}."
  arrangements: "{listed} In dieser Reihenfolge kann {cells} nur {orders} sein."
  out-of-reach: "{line} kann den Rest von {rest} mit {cells} nicht erreichen"
  wrong-total: "{line} ergibt {total}"
  too-much: "{line} hat schon ohne {cells} die Summe {total}"
  brief-only: "{line} enthält nur {digits}"
  brief-none: "{line} enthält keine {digits}"
  captions:
    ringed-cell: das eingekreiste Feld
    listed: "{line} braucht noch {rest}; unten stehen alle Möglichkeiten dafür."
    listed-without: "{line} braucht noch {rest} und hat keinen Platz für {digits}; unten stehen alle Möglichkeiten."
    kept: "{listed} Die Felder behalten nur diese Ziffern."
    kept-struck: "{listed} Die gestrichenen bieten nichts für Feld {cells}, also bleiben nur die Ziffern der übrigen."
    needed: "{listed} Jede enthält die {digit}, und die passt nur in ein Feld."
    needed-struck: "{listed} Feld {cells} schließt die gestrichenen aus; die übrigen enthalten die {digit}, und die passt nur in ein Feld."
    upper-limit: "{line} braucht noch {rest}. Von ihren fetten Kandidaten aufwärts und ohne Wiederholung ergeben die Felder außer {cell} mindestens {others} = {total}, also ist {cell} höchstens {limit}."
    lower-limit: "{line} braucht noch {rest}. Von ihren fetten Kandidaten abwärts und ohne Wiederholung ergeben die Felder außer {cell} höchstens {others} = {total}, also ist {cell} mindestens {limit}."
    arrangements: "{line} braucht noch {rest}. Unten steht Feld für Feld jede Möglichkeit, das mit den Kandidaten zu erreichen. Was in keiner vorkommt, entfällt."
    then-last-cell: "({tag}) muss für die Summe {sum} eine {digit} sein"
    then-combination: "der Käfig von ({tag}) braucht {set}"
    broken: "{line} kann nicht {sum} ergeben"
    misfit: "{line} hat keinen Platz für die nötige Kombination {set}"
