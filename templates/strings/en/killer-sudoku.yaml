killer-sudoku:
  name: Killer Sudoku
  rules:
    cages: >-
      Dashed lines mark cages. The digits in a cage add up to the small number in its corner, and no
      digit appears twice in one cage.
    advice: >-
      Begin with the cages that can be made in only one way: 3 in two cells is always 1 and 2. It
      also helps to know that every row, column and box adds up to {total}.
    advice-by-size: >-
      Begin with the cages that can be made in only one way: 3 in two cells is always 1 and 2. It
      also helps to know that every row, column and box of a grid adds up to the same total.
    brief: The digits in a dashed cage add up to the number in its corner, and do not repeat.
  places:
    cage: "the {sum} cage at {cell}"
    boxes: "the boxes at {cells}"
  steps:
    inside: "{zone} {count|adds|add} up to {total}. Without {inside}, the cages and written digits there make {terms}."
    outside: "{zone} {count|adds|add} up to {total}. With {outside} sticking out, the cages and written digits there make {terms}."
    both-sides: "{zone} {count|adds|add} up to {total}. Without {inside}, and with {outside} sticking out, the cages and written digits there make {terms}."
    left-over: "{reason} That means {equation}, which the candidates allow only as {ways}. So {result}."
    claim: "{choices} It must put {digits} in {house}."
    confined: "In {house}, {digits} {digits|fits|fit} only cells of {cage}, and no digit repeats in a cage."
    confined-sets: "In {house}, {digits} {digits|fits|fit} only cells of {cage}. {choices} That leaves {sets}."
    candidates: "{cell} is {digits}."
    clash: "With {sets} in {cage}, {house} would have nothing left for {rival}."
    pair: "{choices} However both are filled in {house}, they use {digits} between them."
    leave: "{reason} So {digits} {digits|leaves|leave} {victims}."
  captions:
    inside: "The shaded cells add up to {total}. Without the ringed cell, their cages and written digits make {known}, so it is {digit}."
    outside: "The shaded cells add up to {total}. With the ringed cell, which sticks out, their cages and written digits make {known}, so it is {digit}."
    left-over: "The shaded cells add up to {total}, but their known sums make {known}, so {equation}. Below is every way that the pencil marks allow; other marks go."
    claim: "{listed} It must put {digits} in {house}, whose other cells lose {digits|that mark|those marks}."
    confined: "In {house}, {digits} {digits|fits|fit} only {cage}. No digit repeats in a cage, so its other cells lose {digits|that mark|those marks}."
    confined-sets: "In {house}, {digits} {digits|fits|fit} only {cage}. Of its ways below, those without {digits} are struck, and only the others’ digits stay."
    clash: "Below is what each lettered cage or cell of {house} could hold. A struck way would leave nothing for {others}, so cage A loses {digits}."
    pair: "Below is what the lettered cages or cells could hold. Together they always use {digits}, which {digits|leaves|leave} the rest of {house}."
  techniques:
    cage-last-cell:
      name: A cage’s last cell
      idea: A cage with one empty cell puts the rest of its sum there.
    naked-single:
      name: Only digit for a cell
      idea: A cell that has one candidate left holds it.
    one-combination:
      name: One combination
      idea: Some sums can be made in only one way, so their cage holds just those digits.
    rule-of-45:
      name: Rule of 45
      idea: A row, column or box has a known total, which is 45 in a full-sized grid. If its cages leave one cell over, or stick out by one, that cell is the difference.
    combinations:
      name: Combinations
      idea: List the ways to make a cage’s sum. A digit that is in none of them leaves the cage.
    two-cells:
      name: Two cells
      idea: When two cells share a sum, each candidate of one needs its partner in the other.
    cage-claim:
      name: A cage claims a digit
      idea: If a cage must hold a digit, and can hold it only in one row, column or box, the digit leaves the other cells there.
    wide-45:
      name: Wider rule of 45
      idea: Add up several neighbouring rows, columns or boxes together. One cell that their cages leave over, or that sticks out, is the difference.
    needed-digit:
      name: Needed digit
      idea: A digit that is in every combination of a cage, and fits only one of its cells, goes there.
    leftover-cage:
      name: Leftover cage
      idea: When the rule of 45 leaves a few cells over, their sum is known. Treat them as a cage, in which cells that do not see each other may be equal.
    confined-digit:
      name: Confined digit
      idea: If a row, column or box has room for a digit only in one cage, that cage must hold it.
    two-cages:
      name: Clashing cages
      idea: A combination is impossible if it leaves nothing for another cage or cell in the same row, column or box.
    arrangements:
      name: Arrangements
      idea: Write out every way to fill a cage, cell by cell. A candidate that none of them uses goes.
    killer-pair:
      name: Killer pair
      idea: Two cages, or a cage and a cell, that always use some digits between them keep those from the rest of their row, column or box.
    in-and-out:
      name: In and out
      idea: When some cells are left over and others stick out, the rule of 45 gives the difference between them.
    suppose:
      name: Suppose
      idea: Try a candidate and follow the simplest steps. If a rule soon breaks, the candidate is wrong.
