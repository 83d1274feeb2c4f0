nonogram:
  name: Nonogramm
  rules:
    fill: >
      Male einige Felder aus, sodass ein Bild entsteht. Die Zahlen links von jeder Zeile und über
      jeder Spalte geben der Reihe nach an, wie lang ihre Blöcke aus ausgemalten Feldern sind.
    runs: >
      Zwischen zwei Blöcken bleibt mindestens ein Feld leer. 3 1 heißt also: drei ausgemalte Felder,
      eine Lücke und noch ein ausgemaltes Feld. Vor dem ersten Block und nach dem letzten dürfen
      Felder leer bleiben.
    start: >
      Beginne mit den größten Zahlen: Ein Block, der länger ist als die halbe Reihe, bedeckt immer
      ihre Mitte. Setze ein Kreuz in jedes Feld, das leer bleiben muss, denn Kreuze helfen ebenso
      viel wie ausgemalte Felder.
    brief: >
      Male Felder aus, sodass ein Bild entsteht. Die Zahlen geben der Reihe nach die Blöcke jeder
      Zeile und Spalte an. Zwischen zwei Blöcken bleibt mindestens ein Feld leer.
    message: Wenn das Bild fertig ist, lies Zeile für Zeile die kleinen Buchstaben in den leer gebliebenen Feldern. Die anderen führen in die Irre.
  places:
    block: "das Stück bei {cells}"
    gap: "die Lücke bei {cells}"
  reasons:
    empty-line: "{line} hat keine Blöcke, also bleiben alle ihre Felder leer."
    finished-line: "{line} hat schon alle ihre ausgemalten Felder, also bleiben die übrigen leer."
    full-run: "In {line} braucht der {run}er-Block den ganzen restlichen Platz."
    full-runs: "In {line} brauchen die Blöcke {runs}, mit je einem leeren Feld dazwischen, alle {room} restlichen Felder."
    just-enough: "{line} hat nur so viele offene Felder, wie noch auszumalen sind."
    overlap-run: "In {line} hat der {run}er-Block {room} Felder Platz, also bedeckt er in jeder Lage deren Mitte."
    overlap-runs: "Schiebe in {line} die Blöcke {runs} an beide Enden ihrer {room} Felder: Was derselbe Block beide Male bedeckt, wird ausgemalt."
    at-edge: "In {line} liegt {part} am Ende des restlichen Platzes, also reicht der {run}er-Block von dort bis zu einem leeren Feld."
    near-edge: "In {line} liegt {part} so nah am Ende des Platzes, dass es zum {run}er-Block gehört, und der reicht von dort mindestens {run} Felder weit."
    small-gap: "In {line} ist {part} für jeden restlichen Block zu kurz."
    end-gap: "In {line} kommt von diesem Ende her als Nächstes der {run}er-Block, und {part} ist für ihn zu kurz."
    finished-run: "In {line} ist kein restlicher Block länger als {run}, also kann {part} nicht mehr wachsen."
    last-run: "In {line} fehlt nur noch der {run}er-Block, also bedeckt er alle ausgemalten Felder, die noch zu keinem Block gehören."
    which-run: "In {line} gehört {part} zum {run}er-Block, denn kein anderer kann es bedecken und zugleich genug Platz für den Rest lassen."
    which-of-equals: "In {line} gehört {part} zum {number}. Block, einem {run}er, denn kein anderer kann es bedecken und zugleich genug Platz für den Rest lassen."
    either-run: "In {line} kann {part} zu mehreren Blöcken gehören, doch alle {count} Möglichkeiten stimmen in einigen Feldern überein."
    between-crosses: "Schiebe in {line} die Blöcke an beide Enden, ohne ein Kreuz zu bedecken: Was derselbe Block beide Male bedeckt, wird ausgemalt, und was keiner erreicht, bleibt leer."
    packing: "Schiebe in {line} die Blöcke an beide Enden, ohne ein ausgemaltes Feld frei zu lassen: Was derselbe Block beide Male bedeckt, wird ausgemalt, und was keiner erreicht, bleibt leer."
    all-ways: "{line} lässt sich nur auf {count} Arten vollenden, und alle stimmen in einigen Feldern überein."
  steps:
    extremes: "Entlang der Reihe gezählt, bedecken die beiden äußersten Lagen die Felder {ways}."
    ways: "Entlang der Reihe gezählt, bedecken sie die Felder {ways}."
    so: "Also {result}."
    filled: "{cells} {count|wird|werden} ausgemalt"
    empty: "{cells} {count|bleibt|bleiben} leer"
    both: "{filled}, und {empty}"
    then: "Aus {line} folgt: {Result}."
    suppose-filled: "Angenommen, {cell} wird ausgemalt. {steps} Nun passen die Blöcke in {line} nicht mehr, also bleibt {cell} leer."
    suppose-empty: "Angenommen, {cell} bleibt leer. {steps} Nun passen die Blöcke in {line} nicht mehr, also wird {cell} ausgemalt."
  captions:
    row: die graue Zeile
    column: die graue Spalte
    block: das gestrichelte Stück
    gap: die gestrichelte Lücke
    extremes: Unten stehen die beiden äußersten Lagen.
    extremes-turned: Unten stehen die beiden äußersten Lagen, mit dem oberen Ende links.
    ways: Sie stehen unten.
    ways-turned: Sie stehen unten, mit dem oberen Ende links.
    suppose-filled: Wäre das gestrichelte Feld ausgemalt, so folgten die hohlen Zeichen, und die Blöcke in {line} passten nicht mehr. Also bleibt es leer.
    suppose-empty: Bliebe das gestrichelte Feld leer, so folgten die hohlen Zeichen, und die Blöcke in {line} passten nicht mehr. Also wird es ausgemalt.
  techniques:
    finished-line:
      name: Fertige Reihe
      idea: Hat eine Reihe alle ihre ausgemalten Felder, bleiben die übrigen leer.
    full-line:
      name: Volle Reihe
      idea: Blöcke, die den ganzen restlichen Platz brauchen, können nur auf eine Art liegen.
    overlap:
      name: Überlappung
      idea: Schiebe die Blöcke einer Reihe erst an das eine Ende, dann an das andere. Ein Feld, das derselbe Block beide Male bedeckt, wird ausgemalt.
    edge:
      name: Rand
      idea: Ein ausgemaltes Feld am Ende einer Reihe oder nahe daran gehört zum äußersten Block, der von dort nach innen reichen muss.
    finished-run:
      name: Fertiger Block
      idea: Ein ausgemaltes Stück, das so lang ist wie der längste Block, kann nicht mehr wachsen. Davor und dahinter bleibt ein Feld leer.
    small-gap:
      name: Kleine Lücke
      idea: Eine Lücke zwischen Kreuzen bleibt leer, wenn sie für alle Blöcke zu kurz ist, die dort liegen könnten.
    last-run:
      name: Letzter Block
      idea: Fehlt einer Reihe nur noch ein Block, verbindet er ihre ausgemalten Felder, und was er nicht erreicht, bleibt leer.
    between-crosses:
      name: Zwischen Kreuzen
      idea: Auf Kreuzen kann kein Block liegen. So haben die Blöcke weniger Spielraum und überlappen sich stärker.
    which-run:
      name: Welcher Block
      idea: Finde den einzigen Block, zu dem ein ausgemaltes Stück gehören kann, und prüfe, wie weit er sich dann noch verschieben lässt.
    either-run:
      name: So oder so
      idea: Ein ausgemaltes Stück kann zu mehreren Blöcken gehören. Trage ein, was in jedem Fall gilt.
    packing:
      name: Zusammenschieben
      idea: Schiebe alle Blöcke einer Reihe so an beide Enden, dass jedes ausgemalte Feld bedeckt bleibt, und vergleiche die beiden Lagen.
    all-ways:
      name: Alle Möglichkeiten
      idea: Schreibe jede Art auf, eine Reihe zu vollenden, und trage die Felder ein, in denen alle übereinstimmen.
    suppose:
      name: Annahme
      idea: Probiere am Rand der offenen Felder ein Zeichen aus und gehe ein paar leichte Schritte weiter. Passen die Blöcke einer Reihe nicht mehr, war es falsch.
