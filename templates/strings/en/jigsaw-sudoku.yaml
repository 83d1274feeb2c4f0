jigsaw-sudoku:
  name: Jigsaw Sudoku
  rules:
    goal: >-
      Write a digit in every empty cell, so that each row, each column and each heavily outlined
      region holds {digits}, once each.
    advice: >-
      No sums are needed, and no guesses. To begin, trace a region with your finger, choose a digit
      that it lacks, and see whether that digit’s rows and columns leave it only one cell.
    brief: "Fill the grid so that each row, column and outlined region holds {digits}, once each."
  steps:
    law: "{lines} hold the same digits as the regions at {regions}. So {inside}, which those regions lack, {inside|matches|match} {outside}, which {outside|sticks|stick} out."
    lacks: "{law} There is no {digits} in {others}, and so none in {victims}."
    holds: "{law} The {digit} of {holder} must also be among {own}, and fits only {cell}."
    equals: "{law} As {holder} is {digit}, so is {cell}."
  captions:
    rows: The dashed rows hold the same digits as the shaded regions, so the white cells inside match the shaded ones outside.
    columns: The dashed columns hold the same digits as the shaded regions, so the white cells inside match the shaded ones outside.
    rows-one-cell: The dashed rows hold the same digits as the shaded regions, so the white cell inside matches the shaded one outside.
    columns-one-cell: The dashed columns hold the same digits as the shaded regions, so the white cell inside matches the shaded one outside.
    lacks-outside: "{law} There is no {digits} in the shaded part outside, and so none in the white part inside."
    lacks-inside: "{law} There is no {digits} in the white part inside, and so none in the shaded part outside."
    holds: "{law} The framed {digit} has only one place on the other side."
  techniques:
    last-cell:
      idea: A row, column or region with one empty cell puts its missing digit there.
    box-single:
      name: Only place in a region
      idea: A digit that fits only one cell of a region goes there.
    naked-single:
      idea: A cell whose row, column and region rule out every digit but one holds that one.
    locked-candidates:
      name: Locked candidates
      idea: A digit that a region must put in one line leaves the rest of that line, and the other way round.
    leftovers:
      name: Law of leftovers
      idea: Where some rows or columns and as many regions nearly coincide, the cells that stick out hold the same digits as those that are left out.
    naked-pair:
      idea: Two cells of a row, column or region that can hold only the same two digits keep them from its other cells.
    hidden-pair:
      idea: Two digits that fit only the same two cells of a row, column or region leave no room there for others.
    naked-subset:
      idea: Three or four cells of a row, column or region that share only as many digits keep them from its other cells.
    hidden-subset:
      idea: Three or four digits that fit only as many cells of a row, column or region leave no room there for others.
    x-chain:
      idea: Follow one digit through rows, columns and regions that have two places for it; one end of the trail holds it.
