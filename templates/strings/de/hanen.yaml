hanen:
  name: Han’en
  perfect-name: Perfektes Han’en
  rules:
    digits: >-
      Trage in jedes leere Feld eine Ziffer von 1 bis 9 ein. In keiner Zeile und keiner Spalte
      wiederholt sich eine Ziffer, und jede der neun Ziffern kommt im ganzen Gitter genau viermal vor.
    plain:
      sums: >-
        Die Ziffern jeder Zeile ergeben zusammen die Zahl rechts daneben, die jeder Spalte die Zahl
        darunter.
      advice: >-
        Hake jede eingetragene Ziffer in der Strichliste ab. Gut zu wissen: 1 bis 9 ergeben zusammen
        45, also ergeben die drei Ziffern, die in einer Reihe fehlen, 45 minus deren Summe.
      brief: >-
        Fülle das Gitter mit den Ziffern 1 bis 9, jede genau viermal und nie doppelt in einer Zeile
        oder Spalte. Jede Zeile und jede Spalte ergibt die Summe an ihrem Ende.
    perfect:
      sums: In einem perfekten Han’en haben jede Zeile und jede Spalte die Summe 30.
      advice: >-
        Hake jede eingetragene Ziffer in der Strichliste ab. Gut zu wissen: 1 bis 9 ergeben zusammen
        45, also ergeben die drei Ziffern, die in einer Reihe fehlen, immer 15.
      brief: >-
        Fülle das Gitter mit den Ziffern 1 bis 9, jede genau viermal und nie doppelt in einer Zeile
        oder Spalte. Jede Zeile und jede Spalte hat die Summe 30.
  steps:
    the-digit: "die Ziffer {digit}"
    spent: "Die {digit} steht schon viermal im Gitter, also entfällt sie in allen anderen Feldern."
    spent-brief: "die {digit} ist aufgebraucht"
    last-use: "Die vierte {digit} passt nur ins Feld {cell}."
    too-often: "die {digit} steht fünfmal im Gitter"
    too-seldom: "die {digit} passt nicht mehr viermal ins Gitter"
    lacks: "In {line} fehlen drei Ziffern mit der Summe {rest}: {triples}. Das heißt, sie {result}."
    lacks-given: "In {line} fehlen drei Ziffern mit der Summe {rest}. Sie {known}, also bleibt nur {triples}. Das heißt, sie {result}."
    holding: "enthält die {all}"
    barred: "hat keinen Platz für die {any}"
    not-struck: "{triples} (die anderen sind gestrichen)"
    has-no: "enthält keine {any}"
    holds: "muss die {all} enthalten"
    four-lines: "Die {digit} ist mit {known} schon viermal vergeben, also entfällt sie in {news}."
    two-lines: "In {known} ist kein Platz für die {digit}, also muss sie in {news} stehen."
    rows: die Zeilen
    columns: die Spalten
    or: /
    missing-triples: >-
      Der Reihe nach fehlen in {lines} die Tripel {lists}, und jede Ziffer muss zweimal fehlen. Fehlt in {line}
      das Tripel {triple}, dann {failure}. Streiche also {triple} für {line}.
    must-lack: "in {line} fehlt das Tripel {ways}"
    then: "{triple}, und dann {rest}"
    branch: "{triple} (und dann {rest})"
    no-triple: "mit jedem Tripel für {line} fehlt eine Ziffer dreimal"
    too-few: "die {digit} kann nicht mehr in zwei Reihen fehlen"
    is-twice: "die {digits} fehlt schon zweimal, also {result}"
    are-twice: "{digits} fehlen schon zweimal, also {result}"
  captions:
    last-use: "Die {digit} steht dreimal im Gitter. Die vierte passt nur in ein Feld: Jedes andere scheidet {by} aus."
    last-of-all: "Die {digit} steht dreimal im Gitter, und die vierte kommt in das letzte leere Feld."
    triples: die Tripel unten
    not-struck: "{triples} (andere wurden schon gestrichen)"
    lacks: "Die drei Ziffern, die in {line} fehlen, ergeben {rest}; dafür bleiben {triples}. Das heißt, sie {result}."
    lacks-given: "In {line} fehlen drei Ziffern mit der Summe {rest}. Sie {known}; es bleiben {triples}. Das heißt, sie {result}."
    four-rows: "Jede graue Zeile hat eine {digit} oder braucht eine der fett notierten. Damit sind alle vier vergeben, und die anderen Zeilen haben keine."
    four-columns: "Jede graue Spalte hat eine {digit} oder braucht eine der fett notierten. Damit sind alle vier vergeben, und die anderen Spalten haben keine."
    two-rows: "Die beiden grauen Zeilen haben keinen Platz für die {digit}. Sie steht in vier Zeilen, also in jeder der anderen."
    two-columns: "Die beiden grauen Spalten haben keinen Platz für die {digit}. Sie steht in vier Spalten, also in jeder der anderen."
    row-triples: "Unten steht, was in jeder Zeile fehlen kann; jede Ziffer fehlt zweimal. Fehlt in {line} das Tripel {triple}, dann {failure}."
    column-triples: "Unten steht, was in jeder Spalte fehlen kann; jede Ziffer fehlt zweimal. Fehlt in {line} das Tripel {triple}, dann {failure}."
    every-way-fails: "in {line} fehlt das Tripel {ways}, und bei keiner Wahl für die anderen Reihen fehlt jede Ziffer zweimal"
    then-last-use: "({tag}) ist die vierte {digit}"
  techniques:
    last-cell:
      name: Letztes Feld
      idea: In das letzte leere Feld einer Reihe kommt, was noch zur Summe fehlt.
    naked-single:
      name: Einziger Kandidat
      idea: Sind für ein Feld alle Ziffern bis auf eine ausgeschlossen, gehört diese hinein.
    spent-digit:
      name: Aufgebrauchte Ziffer
      idea: Eine Ziffer, die schon viermal im Gitter steht, kommt nirgends mehr hin.
    hidden-single:
      name: Einziger Platz
      idea: Fehlt eine Ziffer noch einmal im Gitter oder muss eine Reihe sie enthalten, gehört sie in das einzige Feld, in das sie passt.
    combinations:
      name: Summenkombinationen
      idea: Notiere die Kombinationen, die die Summe einer Reihe vervollständigen. Eine Ziffer, die in keiner vorkommt, entfällt dort.
    missing-digits:
      name: Fehlende Ziffern
      idea: Die drei Ziffern, die in einer Reihe fehlen, ergeben 45 minus deren Summe.
    digit-count:
      name: Ziffer für Ziffer
      idea: Jede Ziffer fehlt in genau zwei Zeilen und in genau zwei Spalten.
    arrangements:
      name: Anordnungen
      idea: Schreibe auf, wie sich die Ziffern einer Reihe auf ihre Felder verteilen lassen. Ein Kandidat, der nie vorkommt, entfällt.
    missing-triples:
      name: Fehlende Tripel
      idea: Die Tripel, die in den sechs Zeilen fehlen, enthalten jede Ziffer genau zweimal. Dasselbe gilt für die Spalten.
    fish:
      name: Fisch
      idea: Muss eine Ziffer in einigen Zeilen in ebenso vielen Spalten liegen, entfällt sie im Rest dieser Spalten, und umgekehrt.
    suppose:
      name: Annahme
      idea: Probiere einen Kandidaten aus und zeige in wenigen einfachen Schritten, dass er eine Regel verletzt.
