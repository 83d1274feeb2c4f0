digits:
  rows: "Zeile {numbers}"
  columns: "Spalte {numbers}"
  across: "die waagerechte Folge ab {cell}"
  down: "die senkrechte Folge ab {cell}"
  boxes:
    top-left: der Block oben links
    top-middle: der Block oben in der Mitte
    top-right: der Block oben rechts
    middle-left: der Block links in der Mitte
    middle-middle: der mittlere Block
    middle-right: der Block rechts in der Mitte
    bottom-left: der Block unten links
    bottom-middle: der Block unten in der Mitte
    bottom-right: der Block unten rechts
  box: "der Block bei {cell}"
  region: "das Gebiet bei {cell}"
  cage: "der Käfig bei {cell}"
  is: "{cell} ist {digit}"
  last-cell: "In {house} fehlt nur noch die {digit}, also gehört sie ins Feld {cell}."
  hidden-single: "In {house} passt die {digit} nur ins Feld {cell}."
  naked-single: "In {cell} passt nur die {digit}."
  naked-subset: "In {house} können {cells} nur {digits} enthalten, also entfallen diese Ziffern in {victims}."
  hidden-subset: "In {house} passen {digits} nur in die Felder {cells}, also enthalten diese Felder nichts anderes."
  fish: "In {lines} kann die {digit} nur in {crossings} stehen, also entfällt sie in {victims}."
  suppose: "Angenommen, {cell} ist {digit}. {steps}Dann {contradiction}, also ist {cell} nicht {digit}."
  no-digit: "für {cell} bleibt keine Ziffer übrig"
  no-place: "{house} hat keinen Platz für die {digit}"
  captions:
    shaded-row: die graue Zeile
    shaded-column: die graue Spalte
    shaded-box: der graue Block
    shaded-region: das graue Gebiet
    shaded-cage: der graue Käfig
    dashed-row: die gestrichelte Zeile
    dashed-column: die gestrichelte Spalte
    dashed-box: der gestrichelte Block
    dashed-region: das gestrichelte Gebiet
    dashed-cage: der gestrichelte Käfig
    dashed-run: die gestrichelte Folge
    by-frames: "wegen einer eingerahmten {digit}"
    by-marks: wegen der notierten Kandidaten
    by-both: "wegen einer eingerahmten {digit} oder der notierten Kandidaten"
    last-cell: "In {house} fehlt nur noch die {digit}."
    hidden-single: "In {house} passt die {digit} nur in ein Feld: Jedes andere leere Feld scheidet {by} aus."
    held-single: "{house} braucht die {digit}, und die passt nur in ein Feld: Jedes andere leere Feld scheidet {by} aus."
    naked-single: "Die eingerahmten Ziffern lassen für das eingekreiste Feld nur die {digit} übrig."
    last-mark: "Nach den bisherigen Schritten hat das eingekreiste Feld nur noch einen Kandidaten: die {digit}."
    naked-subset: "{cells} können nur {digits} enthalten und verbrauchen diese Ziffern. In {house} entfallen sie deshalb überall sonst."
    hidden-subset: "In {house} passen {digits} nur in die gestrichelten Felder. Sie füllen diese Felder, also entfallen dort alle anderen Kandidaten."
    fish-in-rows: "Jede graue Zeile braucht die {digit} und hat nur in den gestrichelten Spalten Platz dafür. Damit sind diese Spalten versorgt, und in ihren übrigen Feldern entfällt die {digit}."
    fish-in-columns: "Jede graue Spalte braucht die {digit} und hat nur in den gestrichelten Zeilen Platz dafür. Damit sind diese Zeilen versorgt, und in ihren übrigen Feldern entfällt die {digit}."
    suppose: "Angenommen, ({tag}) ist {digit}. Dann {steps}; aber {contradiction}. Also ist ({tag}) nicht {digit}."
    suppose-at-once: "Angenommen, ({tag}) ist {digit}. Dann {contradiction}, also ist ({tag}) nicht {digit}."
    then-last-mark: "({tag}) kann nur {digit} sein"
    then-in-row: "({tag}) ist die einzige {digit} der Zeile"
    then-in-column: "({tag}) ist die einzige {digit} der Spalte"
    then-in-box: "({tag}) ist die einzige {digit} des Blocks"
    then-in-region: "({tag}) ist die einzige {digit} des Gebiets"
    then-in-cage: "({tag}) ist die einzige {digit} des Käfigs"
    no-digit: das gestrichelte Feld hat keinen Kandidaten mehr
