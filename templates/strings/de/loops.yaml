linesweeper:
  name: Linesweeper
  rules: |
    Zeichne einen einzigen geschlossenen Rundweg, der waagerecht und senkrecht von Feldmitte zu Feldmitte läuft. Er kreuzt und verzweigt sich nie und betritt kein Feld mit einer Zahl. Er muss nicht durch alle übrigen Felder führen.
    Jede Zahl gibt an, durch wie viele ihrer acht Nachbarfelder der Rundweg führt. Die diagonalen zählen mit.
  brief: >
    Zeichne einen geschlossenen Rundweg waagerecht und senkrecht durch die Feldmitten, ohne Kreuzung
    und Abzweig. Er meidet die Zahlen und muss nicht durch jedes Feld führen. Eine Zahl gibt an, wie
    viele ihrer acht Nachbarfelder er besucht.
  credit: Linesweeper wurde von Jak Marshall erfunden.
  techniques:
    clue-full: &loops-clue-full
      name: Erfüllter Hinweis
      idea: Hat ein Hinweis schon alle seine Wegfelder, bleiben seine übrigen Nachbarfelder leer.
    clue-needs-all: &loops-clue-needs-all
      name: Alle Nachbarn
      idea: Hat ein Hinweis gerade genug freie Nachbarfelder, braucht er sie alle.
    two-links: &loops-two-links
      name: Zwei Verbindungen
      idea: Der Rundweg betritt und verlässt jedes seiner Felder. Hat ein Wegfeld nur zwei offene Ausgänge, nutzt es also beide.
    dead-end: &loops-dead-end
      name: Sackgasse
      idea: Ein Feld mit weniger als zwei Zugängen bleibt leer.
    early-closing: &loops-early-closing
      name: Nicht zu früh schließen
      idea: Die beiden Enden eines Wegstücks dürfen nicht verbunden werden, solange noch etwas anderes zu tun ist.
    short-circuit: &loops-short-circuit
      name: Kurzschluss
      idea: Ein Feld zwischen den beiden Enden eines Wegstücks darf nicht mit beiden verbunden sein, sonst schließt sich der Rundweg zu früh.
    clue-ways: &loops-clue-ways
      name: Varianten um einen Hinweis
      idea: Notiere, wie ein Hinweis seine Felder bekommen kann, sodass jedes zwei Verbindungen hat, und übernimm, was allen Varianten gemeinsam ist.
    shared-neighbours: &loops-shared-neighbours
      name: Gemeinsame Nachbarn
      idea: Felder, die an zwei Hinweise grenzen, zählen für beide. Den Unterschied zwischen den Hinweisen müssen also ihre übrigen Felder ausmachen.
    paired-ways: &loops-paired-ways
      name: Zwei Hinweise zusammen
      idea: Notiere die Varianten um zwei benachbarte Hinweise und streiche jede, die zu keiner des anderen Hinweises passt.
    region-parity: &loops-region-parity
      name: Hinein und hinaus
      idea: Der Rundweg verlässt ein Gebiet so oft, wie er es betritt. Die losen Enden darin entscheiden also, ob der letzte Ausgang benutzt wird.
    connectivity: &loops-connectivity
      name: Aus einem Stück
      idea: Der Rundweg hängt zusammen. Er meidet jedes Gebiet, das er nicht betreten und wieder verlassen kann, und gibt es nur zwei Übergänge zwischen seinen Teilen, nutzt er beide.
    inside-outside: &loops-inside-outside
      name: Innen und außen
      idea: Jede Ecke eines Feldes liegt innerhalb oder außerhalb des Rundwegs, und wer ihn überquert, wechselt die Seite.
    three-clues: &loops-three-clues
      name: Drei Hinweise zusammen
      idea: Notiere die Varianten um einen Hinweis und um zwei seiner Nachbarn, und behalte nur die, die zu beiden Nachbarn passen.
    suppose: &loops-suppose
      name: Annahme
      idea: Nimm etwas an und verfolge es ein paar einfache Schritte weit. Wird eine Regel verletzt, gilt das Gegenteil.

algebraic-linesweeper:
  name: Algebraischer Linesweeper
  rules: |
    Zeichne einen einzigen geschlossenen Rundweg, der waagerecht und senkrecht von Feldmitte zu Feldmitte läuft. Er kreuzt und verzweigt sich nie und betritt kein Feld mit einem Buchstaben. Er muss nicht durch alle übrigen Felder führen.
    Jeder Buchstabe steht für eine Zahl von 0 bis 8. Sie gibt an, durch wie viele seiner acht Nachbarfelder der Rundweg führt. Die diagonalen zählen mit.
    Gleiche Buchstaben stehen für gleiche Zahlen, verschiedene Buchstaben für verschiedene. Finde den Rundweg und den Wert jedes Buchstabens.
  brief: >
    Zeichne einen geschlossenen Rundweg waagerecht und senkrecht durch die Feldmitten, ohne Kreuzung
    und Abzweig. Er meidet die Buchstaben und muss nicht durch jedes Feld führen. Ein Buchstabe gibt
    an, wie viele seiner acht Nachbarfelder er besucht (0 bis 8). Gleiche Buchstaben sind gleiche
    Zahlen, verschiedene sind verschieden.
  credit: Nach dem Rätsel Linesweeper, das Jak Marshall erfunden hat.
  techniques:
    clue-full: *loops-clue-full
    clue-needs-all: *loops-clue-needs-all
    two-links: *loops-two-links
    dead-end: *loops-dead-end
    early-closing: *loops-early-closing
    short-circuit: *loops-short-circuit
    clue-ways: *loops-clue-ways
    shared-neighbours: *loops-shared-neighbours
    paired-ways: *loops-paired-ways
    region-parity: *loops-region-parity
    connectivity: *loops-connectivity
    inside-outside: *loops-inside-outside
    three-clues: *loops-three-clues
    suppose: *loops-suppose
    letter-taken:
      name: Wert vergeben
      idea: Steht der Wert eines Buchstabens fest, hat ihn kein anderer Buchstabe.
    letter-bounds:
      name: Grenzen eines Buchstabens
      idea: Ein Buchstabe ist überall mindestens so groß wie die Zahl der Wegfelder um ihn herum und höchstens so groß wie die Zahl der dort möglichen.
    letter-subsets:
      name: Buchstabengruppen
      idea: Teilen sich einige Buchstaben nur so viele Werte, wie sie selbst sind, hat kein anderer Buchstabe einen davon.
    same-letter:
      name: Gleicher Buchstabe
      idea: Zwei benachbarte Hinweise mit demselben Buchstaben zählen gleich viel. Die Felder, die sie nicht teilen, müssen sich also ausgleichen.
    different-letters:
      name: Verschiedene Buchstaben
      idea: Zwei benachbarte Hinweise mit verschiedenen Buchstaben zählen verschieden viel, und nur die Felder, die sie nicht teilen, können den Unterschied ausmachen.

loops:
  steps:
    clue-zero: "{clue} grenzt an kein Wegfeld, also {result}."
    clue-full: "{clue} hat schon {count} {count|Wegfeld|Wegfelder}, also {result}."
    clue-needs-all: "{clue} hat nur Platz für {count} {count|Wegfeld|Wegfelder}, also {result}."
    letter-full: "{clue} ist höchstens {count} und hat schon {count} {count|Wegfeld|Wegfelder}, also {result}."
    letter-needs-all: "{clue} ist mindestens {count} und hat nur Platz für {count} {count|Wegfeld|Wegfelder}, also {result}."
    two-links: "{cell} hat nur zwei offene Ausgänge, also {result}."
    one-way-on: "Von {cell} geht es nur in eine Richtung weiter, also {result}."
    runs-on: "Ab {cell} lässt kein Feld eine Wahl, also {result}."
    dead-end: "{cell} ist eine Sackgasse und bleibt leer."
    closing: "Der Rundweg kann nicht über {link} verlaufen, sonst schließt er sich ohne {cell}."
    closing-unmet: "Der Rundweg kann nicht über {link} verlaufen, sonst schließt er sich, bevor {clue} genug Felder hat."
    short-circuit: "{cell} könnte nur {ends} verbinden, die Enden desselben Wegstücks, und würde den Rundweg zu früh schließen. Also bleibt es leer."
    short-circuit-exit: "{cell} kann nicht {ends} verbinden, die Enden desselben Wegstücks, sonst schließt sich der Rundweg zu früh. Also {result}."
    letter-shut-in: "{clue} hat kein Nachbarfeld, das der Rundweg nutzen kann, also {result}."
    letter-counted: "{clue} grenzt an {least} {least|Wegfeld|Wegfelder} und hat keinen Platz für mehr, also {result}."
    letter-between: "{clue} hat schon {least} {least|Wegfeld|Wegfelder} und nur Platz für {most}, also {result}."
    letter-at-least: "{clue} hat schon {least} {least|Wegfeld|Wegfelder}, also {result}."
    letter-at-most: "{clue} hat nur Platz für {most} {most|Wegfeld|Wegfelder}, also {result}."
    letter-taken: "{fact}, also {result}."
    letter-subsets: "{letters} teilen sich die Werte {values}, also {result}."
    ways: "Von den noch offenen Nachbarfeldern kann {clue} nur {choices}."
    linking-ways: "Von den noch offenen Nachbarfeldern kann {clue} nur {choices} (anderes lässt sich nicht verbinden)."
    more-ways: "{clue} kann nur {choices}."
    leave-room: "Damit {clue} aufgeht, {pruning}."
    leave-room-equal: "Damit {clue} gleich viel zählen kann, {pruning}."
    leave-room-unequal: "Damit {clue} einen anderen Wert bekommen kann, {pruning}."
    fit-both: "Damit Felder und Verbindungen in beiden Listen zusammenpassen, {remaining}."
    fit-equal: "Damit Felder, Verbindungen und Anzahl in beiden Listen zusammenpassen, {remaining}."
    fit-unequal: "Damit Felder und Verbindungen zusammenpassen, die Anzahl aber verschieden ist, {remaining}."
    fit-all: "Damit Felder und Verbindungen zu beiden anderen Listen passen, {remaining}."
    so: "Also {result}."
    in-each-case: "In jedem Fall gilt: {Result}."
    difference: "Abgesehen von den gemeinsamen Nachbarfeldern gilt: {First} hat {first_own}, und {second} hat {second_own}. Der Unterschied muss wie bei den Hinweisen {gap} betragen, also {result}."
    no-difference: "Abgesehen von den gemeinsamen Nachbarfeldern gilt: {First} hat {first_own}, und {second} hat {second_own}. Beides muss wie die Hinweise gleich sein, also {result}."
    some-difference: "Abgesehen von den gemeinsamen Nachbarfeldern gilt: {First} hat {first_own}, und {second} hat {second_own}. Gemeinsame Felder zählen für beide, und die Buchstaben sind verschieden, daher {relation}. Also {result}."
    parity-none: "{link} ist der einzige offene Zugang zu {region}, und dort endet kein Wegstück. Der Rundweg käme nicht wieder heraus, also {result}."
    parity-one: "{link} ist der einzige offene Ausgang aus {region}. Das lose Ende in {ends} findet dort keinen Partner, also {result}."
    parity-even: "{link} ist der einzige offene Ausgang aus {region}. Die {count} losen Enden dort ({ends}) müssen sich ohne Rest paaren, also {result}."
    parity-odd: "{link} ist der einzige offene Ausgang aus {region}. Die {count} losen Enden dort ({ends}) können sich nicht alle paaren, also {result}."
    cut-off: "Der Rundweg kann {region} nicht erreichen, also bleibt es ganz leer."
    single-door: "Der Rundweg könnte {region} nur über {door} betreten und verlassen, darf dieses Feld aber nicht zweimal besuchen. Also bleibt das ganze Gebiet leer."
    bottleneck: "{cells} liegen auf dem Rundweg, und dazwischen gibt es nur die Übergänge {links}. Der Rundweg führt hin und zurück, also nutzt er beide."
    sides-differ: "An jeder überquerten Linie wechseln innen und außen, daher {sides}. Der Rundweg muss zwischen ihnen hindurch, also {result}."
    sided-ways: "An jeder überquerten Linie wechseln innen und außen, daher {sides}. Damit die Linien zwischen diesen Ecken dazu passen, {pruning}."
    suppose: "Angenommen, {fact}."
    suppose-way: "Nimm für {clue} diese Variante an: {Fact}."
    stuck: "Nun kann {cell} aber keine zwei Verbindungen mehr haben."
    unmet: "Nun kann {clue} aber nur noch auf {count} kommen."
    closed-unmet: "Nun ist der Rundweg aber geschlossen, und {clue} kommt auf {count}."
    closed-early: "Nun ist der Rundweg aber ohne {cell} geschlossen."
    twins: "Nun sind {letters} aber beide {value}."
    no-value: "{letter} braucht aber einen Wert."
    refuted: "Also gilt das Gegenteil: {Result}."
    way-refuted: "Streiche also diese Variante."
  arrows:
    up-left: "↖"
    up: "↑"
    up-right: "↗"
    right: "→"
    down-right: "↘"
    down: "↓"
    down-left: "↙"
    left: "←"
  phrases:
    closes: "{step} Damit ist der Rundweg geschlossen."
    draw: "zeichne {lines}"
    link: "–"
    also: "{first}, und {last}"
    range: "{least} bis {most}"
    clue: "die {mark} in {cell}"
    valued: "{letter} ({values})"
    letter-table: die Werte der Buchstaben
    is-empty: "{cells} bleibt leer"
    are-empty: "{cells} bleiben leer"
    is-visited: "{cells} liegt auf dem Rundweg"
    are-visited: "{cells} liegen auf dem Rundweg"
    runs: "der Rundweg verläuft über {lines}"
    does-not-run: "der Rundweg verläuft nicht über {lines}"
    letter-is: "{letter} hat den Wert {values}"
    letter-is-nothing: "für {letter} bleibt kein Wert"
    no-other-letter: "kein anderer Buchstabe ist {values}"
    take: "{ways} nehmen"
    miss: "{ways} auslassen"
    nothing: gar keines
    empty-way: die Variante ohne Feld
    not-crossed: "{choices} (anderes lässt sich nicht verbinden oder ist gestrichen)"
    ways-with-value: "{ways} für den Wert {value}"
    next-value: "; oder "
    cross-out: "streiche {ways}"
    keep-only: "behalte nur {ways}"
    no-loop-cells: kein Wegfeld
    loop-cell: "{count} Wegfeld"
    loop-cells: "{count} Wegfelder"
    remaining: "{pruning} bei {clue}"
    small-region: "das Gebiet aus {cells}"
    large-region: "das Gebiet aus {count} Feldern um {cell} ({cells})"
    more: "{first} ist um {more} größer als {second}"
    less: "{first} ist um {less} kleiner als {second}"
    more-or-less: "{first} ist um {more} größer als {second} oder um {less} kleiner"
    top-left: "die linke obere Ecke von {cell}"
    top-right: "die rechte obere Ecke von {cell}"
    bottom-left: "die linke untere Ecke von {cell}"
    bottom-right: "die rechte untere Ecke von {cell}"
    inside: "{corner} liegt innerhalb des Rundwegs"
    outside: "{corner} liegt außerhalb des Rundwegs"
    both-inside: "{corners} liegen beide innerhalb des Rundwegs"
    both-outside: "{corners} liegen beide außerhalb des Rundwegs"
    same-side: "{corners} liegen auf derselben Seite des Rundwegs"
    opposite-sides: "{corners} liegen auf verschiedenen Seiten des Rundwegs"
  # A caption stands beside a diagram. A {tag} is a number or a letter in a disc there.
  captions:
    ringed: "die {mark} im Kreis"
    framed: "die {mark} im Rahmen"
    in-diamond: "die {mark} in der Raute"
    rest-empty: die übrigen Nachbarfelder bleiben leer
    all-visited: der Rundweg führt durch alle freien Nachbarfelder
    two-links: das graue Feld liegt auf dem Rundweg und hat nur zwei offene Ausgänge, also nutzt es beide
    one-way-on: vom grauen Feld geht es nur in eine Richtung weiter
    stops: "{start}."
    runs-on: "{start}, und auch die Felder danach lassen keine Wahl."
    dead-end: Das graue Feld hat weniger als zwei Zugänge, also kann der Rundweg nicht hindurchführen.
    closing: Die beiden grauen Enden bleiben getrennt, sonst schließt sich der Rundweg ohne das eingekreiste Feld.
    closing-unmet: "Die beiden grauen Enden bleiben getrennt, sonst schließt sich der Rundweg, bevor {clue} genug Felder hat."
    short-circuit: Das graue Feld könnte nur die eingekreisten Enden desselben Wegstücks verbinden und würde den Rundweg zu früh schließen. Also bleibt es leer.
    short-circuit-exit: Das graue Feld kann nicht beide eingekreisten Enden verbinden, sonst schließt sich der Rundweg zu früh. Also nutzt es seinen einzigen anderen Ausgang.
    all-share: die schwarzen Markierungen gelten in jedem Fall
    rest-share: die schwarzen Markierungen gelten in allen übrigen
    marks-follow: die schwarzen Markierungen gelten
    ways: "Unten steht jede Variante, wie {clue} Felder mit je zwei Verbindungen bekommen kann. Also {result}."
    ways-left: "Unten steht jede Variante um {clue}, die sich verbinden lässt und noch nicht gestrichen ist. Also {result}."
    leave-room: "Unten stehen die Varianten um {clue}. Mit den gestrichenen bekäme {partner} zu viele oder zu wenige Felder, also {result}."
    leave-room-equal: "Unten stehen die Varianten um {clue}. Mit den gestrichenen könnte {partner} nicht gleich viel zählen, also {result}."
    leave-room-unequal: "Unten stehen die Varianten um {clue}. Mit den gestrichenen bliebe für {partner} kein anderer Wert, also {result}."
    fit-both: "Unten stehen die Varianten um {clue} und {partner}. Eine gestrichene passt zu keiner des anderen Hinweises, also {result}."
    fit-equal: "Unten stehen die Varianten um beide markierten Hinweise. Eine gestrichene passt zu keiner des anderen mit derselben Anzahl, also {result}."
    fit-unequal: "Unten stehen die Varianten um beide markierten Hinweise. Eine gestrichene passt zu keiner des anderen mit einer anderen Anzahl, also {result}."
    fit-all: "Unten stehen die Varianten um drei Hinweise. Jede gestrichene um {clue} passt bei einem der anderen zu keiner Variante, also {result}."
    sided-ways: "Entlang der gepunkteten Spur wechseln Schwarz und Weiß bei jedem Überqueren des Rundwegs. Bei den gestrichenen Varianten um {clue} stimmen die Farben der Enden nicht, also {result}."
    difference: "Die grauen Felder zählen für beide Hinweise. Sonst hat {first} {first_own} und {second} {second_own}; der Unterschied muss {gap} sein, also {result}."
    no-difference: "Die grauen Felder zählen für beide Hinweise. Sonst hat {first} {first_own} und {second} {second_own}; beides muss gleich sein, also {result}."
    some-difference: "Außerhalb der grauen Felder hat {first} {first_own} und {second} {second_own}. Sie sind verschieden, daher {relation}. Also {result}."
    parity-none: Das graue Gebiet hat kein loses Ende und nur einen offenen Zugang. Der Rundweg käme nicht wieder heraus, also geht er nicht hinein.
    parity-one: Das eingekreiste Ende findet im grauen Gebiet keinen Partner. Also verlässt es das Gebiet durch den einzigen offenen Ausgang.
    parity-even: "Das graue Gebiet hat {count} lose Enden (eingekreist) und nur einen offenen Ausgang. Ginge eines hinaus, bliebe ein anderes ohne Partner. Also ist dieser Ausgang gesperrt."
    parity-odd: "Die {count} eingekreisten Enden können sich im grauen Gebiet nicht alle paaren. Also verlässt eines das Gebiet durch den einzigen offenen Ausgang."
    cut-off: Der Rundweg kann das graue Gebiet nicht erreichen, also bleibt es ganz leer.
    single-door: Der Rundweg könnte das graue Gebiet nur durch das eingekreiste Feld betreten und verlassen, darf es aber nicht zweimal besuchen. Also bleibt das Gebiet leer.
    bottleneck: Der Rundweg hat Felder innerhalb und außerhalb des grauen Gebiets, und es gibt nur zwei Übergänge. Er führt hin und zurück, also nutzt er beide.
    sides-differ: Entlang der gepunkteten Spur wechseln Schwarz und Weiß, innen und außen, bei jedem Überqueren des Rundwegs. Das graue Feld hat Ecken in beiden Farben, also führt er hindurch.
    suppose: "Angenommen, {start}. Dann gilt (hohl gezeichnet): {Steps}; aber {fault}. Also {result}."
    suppose-at-once: "Angenommen, {start}. Dann {fault}, also {result}."
    cell-on: "({tag}) liegt auf dem Rundweg"
    cell-off: "({tag}) bleibt leer"
    link-on: "die Felder ({tag}) sind verbunden"
    link-off: "die Felder ({tag}) sind nicht verbunden"
    takes-way: "{clue} nimmt die gestrichene Variante"
    way-falls: diese Variante entfällt
    then-full: "die {mark} bei ({tag}) ist erfüllt"
    then-needs-all: "die {mark} bei ({tag}) braucht den Rest"
    then-two-links: "der Weg bei ({tag}) ist erzwungen"
    then-dead-end: "({tag}) ist eine Sackgasse"
    then-closing: "die Enden ({tag}) bleiben noch getrennt"
    then-bounds: "{result} wegen ({tag})"
    stuck: das eingerahmte Feld kann keine zwei Verbindungen haben
    closed-early: der Rundweg ist ohne das eingerahmte Feld geschlossen
    twins: "{letters} sind beide {value}"
    no-value: "{clue} braucht einen Wert"
    unmet: "{clue} kann nur auf {count} kommen"
    closed-unmet: "der Rundweg ist geschlossen, und {clue} kommt auf {count}"
