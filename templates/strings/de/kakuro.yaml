kakuro:
  name: Kakuro
  rules:
    fill: >
      Trage in jedes weiße Feld eine Ziffer von 1 bis 9 ein. Weiße Felder, die waagerecht oder
      senkrecht aneinandergrenzen, bilden eine Folge.
    sums: >
      Die Ziffern jeder Folge ergeben zusammen die Zahl im grauen Feld davor. Eine Zahl über der
      Diagonale ist die Summe der Folge rechts davon, eine Zahl unter der Diagonale die Summe der
      Folge darunter. Innerhalb einer Folge darf sich keine Ziffer wiederholen.
    start: >
      Beginne mit den Summen, die sich nur auf eine Art bilden lassen. Bei zwei Feldern ist 3 = 1+2,
      4 = 1+3, 16 = 7+9 und 17 = 8+9. Bei drei Feldern ist 6 = 1+2+3, 7 = 1+2+4, 23 = 6+8+9 und
      24 = 7+8+9.
    brief: >
      Trage in jedes weiße Feld eine Ziffer von 1 bis 9 ein. Jede Folge weißer Felder ergibt die
      Summe links davon oder darüber, und in keiner Folge wiederholt sich eine Ziffer.
  places:
    across: "die waagerechte {sum} ab {cell}"
    down: "die senkrechte {sum} ab {cell}"
    crossing: "die beiden Folgen durch {cell}"
    region: "das Gebiet, das {cell} abtrennt"
  steps:
    crossing: "{first}, und {second}. Gemeinsam ist ihnen nur die {digit}, also gehört sie ins Feld {cell}."
    crossing-with-candidates: "{first}, und {second}. Von den gemeinsamen Ziffern passt nur die {digit} ins Feld {cell}."
    crossing-one-run: "{first}. Von diesen Ziffern passt nur die {digit} ins Feld {cell}."
    region-across: "die waagerechten Folgen ab {cells} brauchen noch {needs} = {total}"
    region-down: "die senkrechten Folgen ab {cells} brauchen noch {needs} = {total}"
    region-sum: >
      {larger}, und {smaller}. Sie haben dieselben leeren Felder, bis auf {cell}. Dort steht also
      die Differenz: {digit}.
  captions:
    one-run: "die gestrichelte Folge braucht noch {rests}; unten stehen alle Möglichkeiten"
    two-runs: "die gestrichelten Folgen brauchen noch {rests}; unten stehen alle Möglichkeiten"
    crossing: "{listed}. Nur die {digit} passt zu beiden, also steht sie im Kreuzungsfeld."
    crossing-by-frames: "{listed}. Für das eingekreiste Feld bleibt {digits}, und die eingerahmten Ziffern lassen davon nur die {digit} übrig."
    crossing-by-marks: "{listed}. Es bleibt {digits}, und davon hat das Feld mit den Kandidaten nur die {digit}."
    region-across: "Die waagerechten Folgen brauchen noch {larger} für die gestrichelten Felder und das eingekreiste. Die senkrechten brauchen {smaller} für die gestrichelten allein. Die Differenz ist {digit}."
    region-down: "Die senkrechten Folgen brauchen noch {larger} für die gestrichelten Felder und das eingekreiste. Die waagerechten brauchen {smaller} für die gestrichelten allein. Die Differenz ist {digit}."
    then-crossing: "({tag}) muss wegen der {sums} eine {digit} sein"
  techniques:
    last-cell:
      name: Letztes Feld
      idea: In das letzte leere Feld einer Folge kommt, was noch zur Summe fehlt.
    naked-single:
      name: Einziger Kandidat
      idea: Sind für ein Feld alle Ziffern bis auf eine ausgeschlossen, gehört diese hinein.
    crossing:
      name: Kreuzung
      idea: Notiere, wie sich die beiden Summen eines Feldes bilden lassen, und suche die einzige Ziffer, die zu beiden passt.
    combinations:
      name: Kombinationen
      idea: Notiere, wie sich die Summe einer Folge bilden lässt, und streiche jede Ziffer, die in keiner passenden Kombination vorkommt.
    two-cells:
      name: Zwei Felder
      idea: Hat eine Folge zwei leere Felder, braucht jeder Kandidat im einen seinen Partner im anderen.
    needed-digit:
      name: Nötige Ziffer
      idea: Kommt eine Ziffer in jeder Kombination einer Folge vor und passt nur in eines ihrer Felder, gehört sie dorthin.
    naked-pair:
      name: Paar
      idea: Können zwei Felder einer Folge nur dieselben zwei Ziffern enthalten, entfallen diese in den übrigen Feldern.
    limits:
      name: Grenzen
      idea: Was der Rest einer Folge mindestens und höchstens ergibt, setzt einem ihrer Felder Grenzen.
    naked-triple:
      name: Dreier
      idea: Können drei Felder einer Folge nur drei Ziffern enthalten, entfallen diese in den übrigen Feldern.
    arrangements:
      name: Anordnungen
      idea: Schreibe alle Möglichkeiten auf, eine Folge zu füllen, und streiche die Kandidaten, die in keiner vorkommen.
    region-sum:
      name: Gebietssumme
      idea: Ist ein Feld der einzige Ausgang eines Gebiets, enthält es die Differenz aus dessen waagerechten und senkrechten Summen.
    suppose:
      name: Annahme
      idea: Probiere einen Kandidaten aus und verfolge ein paar leichte Schritte. Verletzen sie eine Regel, ist er falsch.
