futoshiki:
  name: Futoshiki
  rules:
    goal: >-
      Write a digit in every empty cell, so that each row and each column holds {digits}, once each.
    signs: >-
      A sign between two cells points at the smaller digit and opens towards the greater, as in
      2 < 5. The same goes for a sign between two rows. Neighbours without a sign may be in either order.
    advice: >-
      No guesses are needed. To begin, look for the 1s: a cell at the open end of a sign cannot hold one.
    brief: "Fill the grid so that each row and column holds {digits}, once each."
    brief-signs: Each sign points at the smaller of two neighbours.
  at-least: "{cell} is at least {digit}"
  at-most: "{cell} is at most {digit}"
  greater: "{cell} is greater than {other}"
  less: "{cell} is less than {other}"
  signs-at: "the signs at {cell}"
  places-for: "the places for the {digit}"
  steps:
    written: "the {digit} in {cell}"
    sign: "{comparison}, so {result}."
    lowest: "A cell that is greater than a neighbour is not {digit}, so {digit} leaves {victims}."
    highest: "A cell that is less than a neighbour is not {digit}, so {digit} leaves {victims}."
    chain: "{chain}, and {start}, so {result}."
    places: "The {digit} of {house} is in {places}. By the signs, {comparison}, so {result}."
    fork-up: "By the signs, {comparison}, which share {house} and so differ. At the lowest they are {digits}, so {result}."
    fork-down: "By the signs, {comparison}, which share {house} and so differ. At the highest they are {digits}, so {result}."
    broken: "{cells} break the sign between them"
  captions:
    shaded: the shaded cell
    framed: "the framed {digit}"
    lowest: "No digit is lower than {digit}, so a cell at the open end of a sign cannot hold it."
    highest: "No digit is higher than {digit}, so a cell at the point of a sign cannot hold it."
    broken: the dashed cells break their sign
  techniques:
    naked-single:
      name: Only digit for a cell
      idea: A cell from which every digit but one is ruled out holds that one.
    hidden-single:
      name: Only place in a line
      idea: A digit that fits only one cell of a row or column goes there.
    sign:
      name: Sign beside a digit
      idea: A sign beside a written digit leaves its other cell only the digits above that one, or only those below.
    extremes:
      name: Lowest and highest
      idea: A 1 is never at the open end of a sign, and the highest digit is never at its point.
    chain:
      name: Chain of signs
      idea: Along signs that point the same way, each cell is at least 1 more than the least that the one before can be.
    naked-pair:
      name: Naked pair
      idea: Two cells of a row or column that can hold only the same two digits keep them from its other cells.
    hidden-pair:
      name: Hidden pair
      idea: Two digits that fit only the same two cells of a row or column leave no room there for others.
    places:
      name: Places among signs
      idea: A cell that the signs put above all of a line’s other places for a digit is no lower than that digit, and likewise the other way round.
    fork:
      name: Fork
      idea: Cells of one line differ, so a cell that is greater than two of them is greater than two different digits, and likewise the other way round.
    naked-subset:
      name: Naked triple or quad
      idea: Three or four cells of a row or column that share only as many digits keep them from its other cells.
    hidden-subset:
      name: Hidden triple or quad
      idea: Three or four digits that fit only as many cells of a row or column leave no room there for others.
    x-wing:
      name: X-wing
      idea: A digit that two rows must put in the same two columns leaves the rest of those columns, and the other way round.
    swordfish:
      name: Swordfish
      idea: A digit that three rows must put in the same three columns leaves the rest of those columns, and the other way round.
    suppose:
      name: Suppose
      idea: Try one digit in a cell, and follow a few simple steps until they break a rule.
