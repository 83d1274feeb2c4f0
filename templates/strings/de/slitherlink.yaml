slitherlink:
  name: Slitherlink
  rules: |
    Verbinde benachbarte Punkte waagerecht und senkrecht zu einem einzigen geschlossenen Rundweg, der sich weder kreuzt noch berührt.
    Jede Zahl gibt an, wie viele der vier Kanten ihres Feldes zum Rundweg gehören. Bei einem Feld ohne Zahl können es beliebig viele sein.
  brief: Verbinde die Punkte waagerecht und senkrecht zu einem geschlossenen Rundweg, der sich weder kreuzt noch berührt. Eine Zahl gibt an, wie viele Kanten ihres Feldes zum Rundweg gehören.
  credit: Slitherlink erschien zuerst bei Nikoli in Japan.
  message: Wenn der Rundweg fertig ist, lies Zeile für Zeile die kleinen Buchstaben in seinem Inneren. Die übrigen führen in die Irre.
  techniques:
    three-beside-zero:
      name: 3 neben 0
      idea: Eine 3 neben einer 0 bekommt ihre drei anderen Kanten, und die Linie biegt an beiden Enden nach außen ab.
    clue-full:
      name: Erfüllter Hinweis
      idea: Hat ein Hinweis alle seine Linien, streiche seine übrigen Kanten. Eine 0 ist von Anfang an erfüllt.
    clue-needs-all:
      name: Alle Kanten
      idea: Bleiben einem Hinweis gerade genug Kanten, braucht er sie alle.
    line-goes-on:
      name: Die Linie läuft weiter
      idea: An einem Punkt treffen sich zwei Linien oder keine. Hat eine Linie nur einen Ausweg, nimmt sie ihn, und ein Punkt mit zwei Linien bekommt keine dritte.
    dead-end:
      name: Sackgasse
      idea: Streiche eine Kante, die zu einem Punkt ohne Ausweg führt.
    early-closing:
      name: Nicht zu früh schließen
      idea: Die beiden Enden einer Linie dürfen nicht verbunden werden, solange noch etwas anderes zu tun ist.
    adjacent-threes:
      name: Benachbarte Dreien
      idea: Zwei Dreien nebeneinander haben eine Linie zwischen sich und je eine auf der abgewandten Seite, außer der ganze Rundweg umkreist nur diese beiden.
    diagonal-threes:
      name: Diagonale Dreien
      idea: Berühren sich zwei Dreien an einem Punkt, bekommt jede ihre beiden abgewandten Kanten.
    corner-clue:
      name: Hinweis in der Ecke
      idea: In einer Ecke des Gitters oder zwischen Kreuzen hat ein Feld beide Kanten oder keine. Eine 1 hat keine, eine 3 beide, und von einer 2 geht an beiden Nachbarecken je eine Linie aus.
    line-into-three:
      name: Linie trifft auf eine 3
      idea: Erreicht eine Linie die Ecke einer 3, läuft sie an ihr entlang weiter, und die 3 bekommt ihre beiden abgewandten Kanten.
    opposite-corners:
      name: Gegenüberliegende Ecken
      idea: Zähle, wie viele Linien ein Hinweis auf den beiden Kanten einer Ecke haben kann. Der Rest seiner Zahl bleibt für die Ecke gegenüber.
    short-circuit:
      name: Kurzschluss
      idea: Eine Linie darf nicht in einen Gang einbiegen, der nur zu ihrem anderen Ende führt, sonst schließt sich der Rundweg zu früh.
    shared-corner:
      name: Gemeinsame Ecke
      idea: Jeder Hinweis an einem Punkt begrenzt dort seine Linien, und nur wenige Verläufe passen zu allen. So bekommt eine 3 neben einer 1 am Rand ihre Randkante.
    corner-chain:
      name: Entlang der Diagonale
      idea: Die Linien eines Hinweises an einem Punkt begrenzen die des Hinweises schräg gegenüber. So wandert eine Anzahl von Ecke zu Ecke die Diagonale entlang.
    inside-outside:
      name: Innen und außen
      idea: Jedes Feld liegt innerhalb oder außerhalb des Rundwegs, und bei jedem Überqueren wechselt die Seite. Eine Linie verläuft genau dort, wo sich zwei Nachbarn unterscheiden.
    connectivity:
      name: Aus einem Stück
      idea: Der Rundweg hängt zusammen. Er meidet jedes Gebiet, das er nicht betreten und wieder verlassen kann, und gibt es nur zwei Wege zwischen seinen Teilen, nutzt er beide.
    suppose:
      name: Annahme
      idea: Nimm eine Linie oder ein Kreuz an und verfolge das ein paar einfache Schritte weit. Wird eine Regel verletzt, gilt das Gegenteil.
  corners:
    top-left: oben links
    top-right: oben rechts
    bottom-left: unten links
    bottom-right: unten rechts
  sides:
    top: oben
    left: links
    right: rechts
    bottom: unten
    up: oben
    down: unten
  amounts:
    none: keine Linie
    one: genau eine Linie
    two: zwei Linien
    at-most-one: höchstens eine Linie
    at-least-one: mindestens eine Linie
    none-or-two: zwei Linien oder keine
    any: bis zu zwei Linien
  phrases:
    clue: "die {number} in {cell}"
    dot: "die Ecke {corner} von {cell}"
    edges: "{cell} ({sides})"
    way: "({sides})"
    no-way: "(keine Linie)"
    outside: außerhalb des Gitters
    draw: "zeichne {edges}"
    cross-out: "streiche {edges}"
  faults:
    too-many: "{clue} hat zu viele Linien"
    too-few: "{clue} hat zu wenige freie Kanten"
    closed-unmet: "der Rundweg schließt sich, ohne dass {clue} stimmt"
  steps:
    draw: "Zeichne {edges}."
    cross-out: "Streiche {edges}."
    closes: "{step} Damit ist der Rundweg geschlossen."
    three-beside-zero: "{three} steht neben {zero}. Sie bekommt ihre drei anderen Kanten, und die Linie biegt an beiden Enden nach außen ab."
    clue-zero: "{clue} hat keine Linien."
    clue-full: "{clue} ist schon erfüllt."
    clue-needs-all: "{clue} hat nur noch gerade genug Kanten."
    line-goes-on: "Von {dot} aus hat die Linie nur einen Weg."
    dead-end: "Eine Linie käme an {dot} nicht weiter."
    closing: "Eine Linie bei {edge} würde den Rundweg schließen und die Linie an {dot} auslassen."
    closing-unmet: "Eine Linie bei {edge} würde den Rundweg schließen, ohne dass {clue} stimmt."
    adjacent-threes: "Die Dreien in {cells} stehen nebeneinander, und ein Rundweg nur um diese beiden passt nicht zu {clue}. Also verläuft zwischen ihnen eine Linie, die an beiden Enden abbiegt, und je eine auf der abgewandten Seite."
    diagonal-threes: "Die Dreien in {cells} berühren sich an einem Punkt, an dem jede nur eine Linie haben kann. Also bekommt jede ihre beiden abgewandten Kanten."
    corner-one: "Von {clue} kann an der Ecke {corner} keine Linie ausgehen, also hat sie dort beide Kanten oder keine. Beide wären zu viele."
    corner-two: "Von {clue} kann an der Ecke {corner} keine Linie ausgehen, also bekommt sie beide Kanten dort oder beide gegenüber. So oder so geht von ihren beiden übrigen Ecken je genau eine Linie aus."
    corner-three: "Von {clue} kann an der Ecke {corner} keine Linie ausgehen, also hat sie dort beide Kanten oder keine. Ohne sie hätte sie zu wenige."
    line-into-three: "Eine Linie erreicht {clue} an der Ecke {corner}. Die 3 hat dort also nur eine Kante, auf der die Linie weiterläuft, und braucht beide abgewandten Kanten."
    short-circuit: "Eine Linie bei {edge} könnte nur zu {dot} weiterlaufen, ihrem eigenen anderen Ende, und schlösse den Rundweg zu früh."
    at-corner: "{clue} hat an der Ecke {corner} {near}."
    beside-corner: "{clue} liegt in einer Ecke, von der keine Linie ausgehen kann, und hat deshalb an der Ecke {corner} {near}."
    through-clue: "Nach den Markierungen an der Ecke {far_corner} hat {clue} dort {far}, und damit an der Ecke {corner} {near}."
    through-next: "Jenseits dieses Punktes hat {clue} dann {far}, und damit an der Ecke {corner} {near}."
    two-or-none: Insgesamt hat dieser Punkt zwei Linien oder keine.
    other-edges: "Dieser Punkt hat zwei Linien oder keine, also haben seine beiden anderen Kanten zusammen {lines}."
    shared-corner: "Das ist derselbe Punkt, also bleibt für seine Linien nur {ways}."
    both-outside: Alles rund um das Gitter liegt außerhalb des Rundwegs.
    walk-odd: "Der Gang {route} überquert nur entschiedene Kanten, und den Rundweg eine ungerade Anzahl von Malen. Also liegt eines seiner Enden innen und das andere außen."
    walk-even: "Der Gang {route} überquert nur entschiedene Kanten, und den Rundweg eine gerade Anzahl von Malen. Also liegen seine Enden beide innen oder beide außen."
    clue-differs: "{route} Sie liegen hinter zwei Kanten ({sides}) von {clue}, von denen deshalb genau eine zum Rundweg gehört."
    clue-agrees: "{route} Sie liegen hinter zwei Kanten ({sides}) von {clue}, die deshalb beide zum Rundweg gehören oder beide nicht."
    cut-off: "Der Rundweg kann das Gebiet um {dot} nicht erreichen."
    single-door: "Der Rundweg könnte ein Gebiet nur über {dot} betreten und verlassen, darf diesen Punkt aber nicht zweimal passieren."
    bottleneck: "{here} und {there} liegen auf dem Rundweg, und jeder Weg dazwischen nimmt eine von zwei Kanten: {edges}. Der Rundweg führt hin und zurück, also nutzt er beide."
    suppose-line: "Angenommen, {edge} ist eine Linie."
    suppose-gap: "Angenommen, {edge} ist keine Linie."
    suppose-way: "Nimm für {place} diesen Verlauf an: {way}."
    but: "Das geht nicht: {Fault}."
    stuck: "Nun kommt die Linie aber an {dot} nicht weiter."
    closed-early: "Nun ist der Rundweg aber geschlossen, und die Linie an {dot} fehlt darin."
    refuted: "Radiere das alles also wieder aus: Es gilt das Gegenteil."
    way-refuted: Radiere das alles also wieder aus und merke dir, dass dieser Verlauf scheitert.
    ways-left: "Ohne die gescheiterten Verläufe bleibt für {place} nur {ways}."
  captions:
    ringed: "die eingekreiste {number}"
    framed: "die eingerahmte {number}"
    three-beside-zero: Die eingekreiste 3 kann die Kante zur 0 nicht haben. Also bekommt sie die drei anderen, und die Linie biegt an beiden Enden nach außen ab.
    clue-zero: Die eingekreiste 0 hat keine Linien, also werden ihre Kanten gestrichen.
    clue-full: "Die eingekreiste {number} ist erfüllt, also werden ihre übrigen Kanten gestrichen."
    clue-needs-all: "Der eingekreisten {number} bleiben gerade genug Kanten, also bekommt sie alle."
    line-goes-on: "Von {pin} aus hat die Linie nur einen Weg."
    dead-end: "Bei {pin} käme eine Linie nicht weiter, also wird der Weg dorthin gestrichen."
    closing: "Eine Linie von {first} nach {second} würde den Rundweg schließen und die Linie bei {other} auslassen. Also wird sie gestrichen."
    closing-unmet: "Eine Linie von {first} nach {second} würde den Rundweg schließen, ohne dass die eingekreiste {number} stimmt. Also wird sie gestrichen."
    adjacent-threes: "Wegen der eingerahmten {number} kann der Rundweg nicht nur die beiden Dreien umkreisen. Also windet er sich wie ein S zwischen ihnen hindurch, und die schwarzen Zeichen gelten für beide Richtungen."
    diagonal-threes: Jede eingekreiste 3 kann am gemeinsamen Punkt nur eine Linie haben. Also bekommt jede ihre beiden abgewandten Kanten.
    corner-one: "Bei {pin} hat die eingekreiste 1 beide Kanten oder keine. Beide wären zu viele, also werden sie gestrichen."
    corner-two: "Die eingekreiste 2 bekommt beide Kanten bei {pin} oder beide gegenüber. So oder so geht von ihren beiden übrigen Ecken je genau eine Linie aus."
    corner-three: "Bei {pin} hat die eingekreiste 3 beide Kanten oder keine. Auf zwei kann sie nicht verzichten, also bekommt sie beide."
    line-into-three: "Bei {pin} erreicht eine Linie die eingekreiste 3, der dort nur eine Kante bleibt. Auf ihr läuft die Linie weiter, und die 3 bekommt beide abgewandten Kanten."
    short-circuit: "Über das schwarze Kreuz könnte die Linie von {first} nur nach {second} laufen, zu ihrem eigenen anderen Ende. Das schlösse den Rundweg zu früh."
    at-corner: "Die eingekreiste {number} hat bei {pin} {near}"
    beside-corner: "Die eingekreiste {number} liegt in einer Ecke und hat deshalb bei {pin} {near}"
    through-clue: "Die eingekreiste {number} hat bei {start} {far} und damit bei {pin} {near}"
    chain: "Die graue {first} hat bei {start} {far}; von Ecke zu Ecke weitergezählt, hat die eingekreiste {number} bei {pin} {near}"
    two-or-none: "{count}. Ein Punkt hat zwei Linien oder keine, daraus folgen die schwarzen Zeichen."
    alone: "{count}. Daraus folgen die schwarzen Zeichen."
    and-across: "{count}. Die eingerahmte {number} hat dort {near}, daraus folgen die schwarzen Zeichen."
    limit: "die {number} hat {near}"
    shared-corner: "Bei {pin} gilt: {Limits}. Also bleibt dort nur {ways}, und daraus folgen die schwarzen Zeichen."
    walk: ein Gang durch die grauen Felder
    walk-partly-outside: ein Gang durch die grauen Felder und außen um das Gitter
    walk-outside: ein Gang außen um das Gitter
    sides-differ: "{walk}, von einer Seite der schwarzen Linie zur anderen, überquert den Rundweg eine ungerade Anzahl von Malen. Also trennt diese Linie innen von außen."
    sides-agree: "{walk}, von einer Seite des schwarzen Kreuzes zur anderen, überquert den Rundweg eine gerade Anzahl von Malen. Also verläuft dort keine Linie."
    clue-differs: "{walk}, der zwei Kanten der eingekreisten {number} ({sides}) verbindet, überquert den Rundweg eine ungerade Anzahl von Malen. Also ist genau eine davon eine Linie, und die schwarzen Zeichen folgen."
    clue-agrees: "{walk}, der zwei Kanten der eingekreisten {number} ({sides}) verbindet, überquert den Rundweg eine gerade Anzahl von Malen. Also gehören beide zum Rundweg oder keine, und die Zahl entscheidet."
    cut-off: "Der Rundweg kann das Gebiet um {pin} nicht erreichen, also wird es ganz gestrichen."
    single-door: "Der Rundweg käme nur über {pin} zu den schwarzen Kreuzen und zurück, darf diesen Punkt aber nicht zweimal passieren."
    bottleneck: "Jeder Weg von {first} nach {second} nimmt eine der beiden schwarzen Linien. Der Rundweg führt hin und zurück, also nutzt er beide."
    suppose-line: "Angenommen, eine Linie verbindet {first} und {second}."
    suppose-gap: "Angenommen, keine Linie verbindet {first} und {second}."
    suppose-way: "Nimm für {mark} den Verlauf {way} an."
    follows: Es folgen die hohlen Zeichen
    follows-by-clues: Mit den grauen Hinweisen folgen die hohlen Zeichen
    stuck: "die Linie kommt bei {pin} nicht weiter"
    closed-early: "der Rundweg schließt sich ohne die Linie bei {pin}"
    line-refuted: "{start} {follows}; aber {fault}, also gibt es diese Linie nicht."
    gap-refuted: "{start} {follows}; aber {fault}, also gibt es diese Linie doch."
    way-refuted: "{start} {follows}; aber {fault}, also scheidet dieser Verlauf aus."
    ways-left: "Ohne die gescheiterten Verläufe bleibt für {mark} nur {ways}. Daraus folgen die schwarzen Zeichen."
