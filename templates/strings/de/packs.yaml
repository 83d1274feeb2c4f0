message:
  heading: Die geheime Botschaft
  on_loop: Folge dem fertigen Rundweg vom Punkt aus im Uhrzeigersinn und lies die kleinen Buchstaben in den Feldern, durch die er führt. Die übrigen führen in die Irre.
  in_digits: Nimm im gelösten Gitter die Felder mit grauem Kreis in der Reihenfolge ihrer kleinen Nummern. Der Schlüssel unter dem Gitter macht aus dem, was du dort eingetragen hast, je einen Buchstaben.
  collect: Trag die Buchstaben in die Kästchen mit der Nummer des Rätsels ein.
  blanks: Jedes Rätsel liefert die Buchstaben für die Kästchen über seiner Nummer.
  part: "Buchstaben: {letters}"
  answer: "{puzzles}, die geheime Botschaft:"

copies:
  numbered: "Exemplar {number}"
  key: Lösungsbogen
