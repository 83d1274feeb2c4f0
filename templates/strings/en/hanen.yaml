hanen:
  name: Han’en
  perfect-name: Perfect Han’en
  rules:
    digits: >-
      Write a digit from 1 to 9 in every empty cell. No digit repeats in a row or in a column, and
      each of the nine digits appears exactly four times in the whole grid.
    plain:
      sums: >-
        The digits of each row add up to the number on its right, and those of each column to the
        number below it.
      advice: >-
        Tick off each digit in the tally as you use it. It helps to know that 1 to 9 add up to 45,
        so the three digits that a line lacks add up to 45 minus its sum.
      brief: >-
        Fill the grid with the digits 1 to 9, using each exactly four times and never twice in a
        row or column. Each row and column adds up to the number at its end.
    perfect:
      sums: In a Perfect Han’en, the digits of every row and of every column add up to 30.
      advice: >-
        Tick off each digit in the tally as you use it. It helps to know that 1 to 9 add up to 45,
        so the three digits that a line lacks always add up to 15.
      brief: >-
        Fill the grid with the digits 1 to 9, using each exactly four times and never twice in a
        row or column. Every row and column adds up to 30.
  steps:
    the-digit: "the {digit}s"
    spent: "All four {digit}s are in the grid, so no other cell is {digit}."
    spent-brief: "the {digit}s are spent"
    last-use: "The only place for the fourth {digit} is {cell}."
    too-often: "there are five {digit}s"
    too-seldom: "there is no room for four {digit}s"
    lacks: "{line} lacks three digits that make {rest}: {triples}. So it {result}."
    lacks-given: "{line} lacks three digits that make {rest}; as it {known}, they are {triples}. So it {result}."
    holding: "holds {all}"
    barred: "has no room for {any}"
    not-struck: "{triples} (the others are struck out)"
    has-no: "has no {any}"
    holds: "must hold {all}"
    four-lines: "{known} hold the four {digit}s, so {digit} leaves {news}."
    two-lines: "{known} have no room for the {digit}, so {news} must hold it."
    rows: the rows
    columns: the columns
    or: /
    missing-triples: >-
      In order, {lines} lack {lists}, and each digit must be missing twice. If {line} lacks
      {triple}, then {failure}. So strike {triple} from {line}.
    must-lack: "{line} lacks {ways}"
    then: "{triple}, and then {rest}"
    branch: "{triple} (and then {rest})"
    no-triple: "any triple for {line} would leave a digit missing three times"
    too-few: "too few lines are left for {digit} to be missing twice"
    is-twice: "{digits} is missing twice, so {result}"
    are-twice: "{digits} are missing twice, so {result}"
  captions:
    last-use: "Three {digit}s are in the grid. The fourth fits only one cell: every other is ruled out {by}."
    last-of-all: "Three {digit}s are in the grid, and the last empty cell holds the fourth."
    triples: those below
    not-struck: "{triples} (earlier steps struck out others)"
    lacks: "The three digits that {line} lacks make {rest}, which leaves {triples}. So it {result}."
    lacks-given: "{line} lacks three digits that make {rest}; it {known}, leaving {triples}. So it {result}."
    four-rows: "Each shaded row has a {digit}, or is known to need one of its bold ones. That makes all four, so the other rows have none."
    four-columns: "Each shaded column has a {digit}, or is known to need one of its bold ones. That makes all four, so the other columns have none."
    two-rows: "The two shaded rows have no room for the {digit}. It is in four rows, so each of the others must hold it."
    two-columns: "The two shaded columns have no room for the {digit}. It is in four columns, so each of the others must hold it."
    row-triples: "Below is what each row may lack; every digit is missing twice. If {line} lacks {triple}, then {failure}."
    column-triples: "Below is what each column may lack; every digit is missing twice. If {line} lacks {triple}, then {failure}."
    every-way-fails: "{line} lacks {ways}, and no choice for the other lines then leaves each digit missing twice"
    then-last-use: "({tag}) is the fourth {digit}"
  techniques:
    last-cell:
      name: Last cell
      idea: The one empty cell of a line holds what the others leave of its sum.
    naked-single:
      name: Only digit for a cell
      idea: A cell from which every digit but one is ruled out holds that one.
    spent-digit:
      name: Spent digit
      idea: A digit that is in the grid four times goes nowhere else.
    hidden-single:
      name: Only place for a digit
      idea: A digit’s fourth use, or a digit that a line must hold, goes in the only cell that it fits.
    combinations:
      name: Sum combinations
      idea: List the sets of digits that complete a line’s sum; a digit in none of them leaves the line.
    missing-digits:
      name: Missing digits
      idea: The three digits that a line lacks add up to 45 minus its sum.
    digit-count:
      name: One digit at a time
      idea: Each digit is missing from exactly two rows and from exactly two columns.
    arrangements:
      name: Arrangements
      idea: Write out the orders in which a line’s digits can fill its cells; a candidate in none of them goes.
    missing-triples:
      name: Missing triples
      idea: The triples that the six rows lack hold each digit exactly twice, and so do those of the columns.
    fish:
      name: Fish
      idea: A digit that some rows must put in as many columns leaves the rest of those columns, and the other way round.
    suppose:
      name: Suppose
      idea: Try one candidate, and find in a few simple steps that it breaks a rule.
