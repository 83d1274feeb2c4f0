sudoku:
  name: Sudoku
  rules:
    digits: "the digits 1 to {highest}"
    digits-by-size: the digits from 1 to the width of the grid
    numbers: "the numbers 1 to {highest}"
    numbers-by-size: the numbers from 1 to the width of the grid
    letters: "the digits 1 to 9 and the letters A to {last}"
    letters-by-size: the numbers from 1 to the width of the grid (some grids have A for 10, B for 11, and so on)
    large-goal: >-
      Fill every empty cell, so that each row, each column and each heavily outlined box holds
      {digits}, once each.
    goal: >-
      Write a digit in every empty cell, so that each row, each column and each heavily outlined
      box holds {digits}, once each.
    advice: >-
      No sums are needed, and no guesses. To begin, choose a digit that is printed often, and look
      for a box in which its rows and columns leave it only one cell.
    brief: "Fill the grid so that each row, column and outlined box holds {digits}, once each."
    smaller-example: The example is a smaller grid, with the digits 1 to 9. A large one is solved in the same way.
    credit: Sudoku first appeared in 1979 as Number Place, and is credited to Howard Garns.
  steps:
    locked: "The {digit} of {source} must be in {target}, so {digit} leaves {victims}."
    chain: "If {start} is not {digit}{links}. Either {start} or {end} is {digit}, so {digit} leaves {victims}."
    first-cell-link: ", it is {digit}"
    cell-link: ", so {to} ({options}) is {digit}"
    first-house-link: ", the {digit} of {house} is in {to}"
    house-link: ", so not in {from}, so the {digit} of {house} is in {to}"
    wing: "{other} (making {wing} {digit})"
    xyz-wing: "{pivot} is {digit}, or {first}, or {second}. One of these three cells is {digit}, so {digit} leaves {victims}."
  captions:
    locked: "{source} must have its {digit} in {target}: each other empty cell is ruled out {by}. So the rest of {target} has no {digit}."
    locked-in: "{source} has empty cells only in {target}, so its {digit} is there. The rest of {target} has no {digit}."
    xy-chain: "If {start} is not {digit}{links}. So {start} or {end} is {digit}, and no cell that sees both can be."
    x-chain: "Each shaded line or box has two places for {digit}. If {start} is not {digit}{links}; so no cell that sees {start} and {end} is {digit}."
    x-chain-of-regions: "Each shaded line or region has two places for {digit}. If {start} is not {digit}{links}; so no cell that sees {start} and {end} is {digit}."
    cell-link: ", so {to} is {digit}"
    first-house-link: ", {to} is"
    house-link: ", so {from} is not, so {to} is"
    xyz-wing: "{pivot} is {digit}, or {first}, or {second}. One of the three is {digit}, so no cell that sees them all can be."
  techniques:
    last-cell:
      name: Last cell
      idea: A row, column or box with one empty cell puts its missing digit there.
    box-single:
      name: Only place in a box
      idea: A digit that fits only one cell of a box goes there.
    line-single:
      name: Only place in a line
      idea: A digit that fits only one cell of a row or column goes there.
    naked-single:
      name: Only digit for a cell
      idea: A cell whose row, column and box rule out every digit but one holds that one.
    locked-candidates:
      name: Locked candidates
      idea: A digit that a box must put in one line leaves the rest of that line, and the other way round.
    naked-pair:
      name: Naked pair
      idea: Two cells of a row, column or box that can hold only the same two digits keep them from its other cells.
    hidden-pair:
      name: Hidden pair
      idea: Two digits that fit only the same two cells of a row, column or box leave no room there for others.
    naked-subset:
      name: Naked triple or quad
      idea: Three or four cells of a row, column or box that share only as many digits keep them from its other cells.
    hidden-subset:
      name: Hidden triple or quad
      idea: Three or four digits that fit only as many cells of a row, column or box leave no room there for others.
    x-wing:
      name: X-wing
      idea: A digit that two rows must put in the same two columns leaves the rest of those columns, and the other way round.
    xy-wing:
      name: XY-wing
      idea: Whichever of its two digits a cell holds, one of two cells that it sees must hold a third digit.
    x-chain:
      name: X-chain
      idea: Follow one digit through rows, columns and boxes that have two places for it; one end of the trail holds it.
    swordfish:
      name: Swordfish
      idea: A digit that three rows must put in the same three columns leaves the rest of those columns, and the other way round.
    xyz-wing:
      name: XYZ-wing
      idea: Whichever of its three digits a cell holds, it or one of two cells that it sees must hold the same one.
    xy-chain:
      name: XY-chain
      idea: Follow a trail of cells with two candidates each; if one end is not a certain digit, the other end is.
