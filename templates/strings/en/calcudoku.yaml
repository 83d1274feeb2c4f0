calcudoku:
  name: Calcudoku
  rules:
    lines: "Fill the grid with the numbers 1 to {side}, so that each appears once in every row and once in every column."
    lines-any-size: "Fill the grid with the numbers from 1 up to its width (1 to 6 in a 6×6 grid), so that each appears once in every row and once in every column."
    cages: "Heavy lines mark cages. The numbers in a cage must make the target in its corner."
    shown: "The sign says how: {operations}."
    shown-add: "+ means add"
    shown-subtract: "− means subtract"
    shown-multiply: "× means multiply"
    shown-divide: "÷ means divide"
    hidden: "Where a target has no sign, make it by {operations}, with one operation for the whole cage."
    hidden-add: adding
    hidden-subtract: subtracting
    hidden-multiply: multiplying
    hidden-divide: dividing
    larger-first: "To {operations}, start from the larger number, whichever cell it is in."
    larger-first-subtract: subtract
    larger-first-divide: divide
    largest-first: "To {operations}, start from the largest number, whichever cell it is in, and apply the others to it in turn."
    largest-first-subtract: subtract
    largest-first-divide: divide
    single-cells: "A cage of one cell simply holds its target."
    repeats: "A number may repeat within a cage, but never within a row or column."
    credit: "This kind of puzzle was invented by Tetsuya Miyamoto, a Japanese teacher of mathematics."
  steps:
    cage: "the {clue} cage at {cell}"
    set: "({digits})"
    between-digits: ", "
    between-facts: "; "
    plus: " + "
    times: " × "
    odd: odd
    even: even
    must-be: "{cells} must be {digits}"
    cannot-be: "{cells} cannot be {digits}"
    single-cell: "{cell} is a cage of its own, so it is {digits}."
    last-cell: "With {placed} in place, {cage} needs {digits} in {cell}."
    last-cell-narrowed: "With {placed} in place, {cage} needs {digits} in {cell}, where only {left} can go."
    spoilt: "{cage} cannot make its target"
    cage-is: "{cage} is {sets}"
    rest-is: "the rest of {cage} is {sets}"
    lacking: "with no {digits} to use, {listing}"
    having: "with only {digits} to use, {listing}"
    combinations: "{listing}, so {outcome}."
    combinations-struck: "{listing}. As {reasons}, only {fitting} can fit, so {outcome}."
    combinations-arranged: "{listing}. As {reasons}, {outcome}."
    line-has: "{line} has its {digits}"
    no-repeats: no number may repeat in a line
    cage-line: "{listing}. Every way that fits puts {digits} in {line}, so {outcome}."
    needed-digit: "{listing}. It must supply the {digit} of {line}, which has no other place, so {outcome}."
    cage-takes: "{name} takes {sets}"
    cell-takes: "{name} is {sets}"
    shares: "In {line}, {first}, and {second}."
    clash: "{listing} With {sets} in the first, nothing would fit the second, so {outcome}."
    joint-claim: "{listing} Between them they always use {digits}, so {outcome}."
    sum: "The empty cells of {lines} add up to {total}."
    product: "The empty cells of {lines} multiply to {total}."
    makes: "{cells} is {amount}"
    certain: "Of these, {shares}."
    uncertain: "{cells} ({amounts})"
    amount-from: "{amount} from {sets}"
    amounts-by-cell: "{amounts}, as they make {whole} with {cell}, which is {digits}"
    rest-parity: "That makes {cells} {rest}, not {other}, {conclusion}."
    rest: "That leaves {rest} for {terms}, {conclusion}."
    rest-shared: "That leaves {rest} for {terms}. Then {cells} is {amounts}, {conclusion}."
    so: "so {outcome}"
    so-by-sets: "which in {cage} can only be {sets}, so {outcome}"
    so-by-cage: "so, to complete {cage}, {outcome}"
  captions:
    single-cell: "The shaded cage has one cell, so it holds its target: {digits}."
    last-cell: "With {placed} in place, the shaded cage needs {digits}."
    last-cell-narrowed: "With {placed} in place, the shaded cage needs {digits}, but {others} is ruled out {by}."
    listed: Below is every way to complete the shaded cage.
    listed-without: "Below is every way to complete the shaded cage, which has no room for {digits}."
    listed-from-marks: Below is every way to complete the shaded cage from its pencil marks.
    kept: "{listed} Its cells keep only those numbers."
    orders-as: "{listed} As {reasons}, only the orders in squares fit."
    orders-by-marks: "{listed} Its cells’ marks allow only the orders in squares."
    kept-as: "{listed} As {reasons}, no order of them uses the other marks."
    kept-by-marks: "{listed} No order of them that fits the other cells uses a struck mark."
    cage-line: "{listed} Each that fits its marks puts {digits} in {line}, whose other cells lose that."
    needed-digit: "Outside the shaded cage, {line} has no place for its {digit}. So the cage must put it there, in one of the ways below, and the other marks go."
    clash: Below is what the shaded cells and the dashed cells can put in their line. A struck set shares a number with every dashed one, so the marks that need it go.
    joint-claim: "Below is what the shaded cells and the dashed cells can put in their line. Every pairing without a repeat uses {digits}, which the rest of the line loses."
    sum: "the empty shaded cells add up to {total}"
    product: "the empty shaded cells multiply to {total}"
    letters: "{first} to {last}"
    all: "{whole}. Below is what the lettered cages can put there, and the struck amounts cannot give that total."
    rest: "{whole}, and below is what each lettered cage can put there. Taking out {certain} leaves {rest} for {open}, so the struck amounts go."
    parity: "{whole}, and every cage but {open} puts an even amount there. So the amount of {open} is {rest}."
    parity-with-odd: "{whole}. The amount there is odd for {certain}, and even for each cage without a letter, so for {open} it is {rest}."
    then-last-cell: "({tag}) is {digits} by its cage"
    spoilt: the dashed cage cannot make its target
  techniques:
    single-cell:
      name: Single cell
      idea: A cage of one cell holds its target.
    cage-last-cell:
      name: Last cell of a cage
      idea: When a cage has one empty cell, its clue says what can go there.
    naked-single:
      name: Naked single
      idea: A cell from which every number but one is ruled out holds that one.
    one-combination:
      name: One combination
      idea: When only one set of numbers makes a cage’s target, its cells hold those numbers.
    hidden-single:
      name: Hidden single
      idea: A number that has only one place in a row or column goes there.
    cage-combinations:
      name: Cage combinations
      idea: List the sets of numbers that make a cage’s target, and keep only what fits its cells.
    naked-pair:
      name: Naked pair
      idea: Two cells of a line that can hold only the same two numbers use them up.
    cage-line:
      name: Cage and line
      idea: A number that a cage must put in a line cannot stand elsewhere in that line.
    needed-digit:
      name: Needed number
      idea: When a line has room for a number only in one cage, that cage must use it there.
    hidden-pair:
      name: Hidden pair
      idea: Two numbers that fit only the same two cells of a line fill them both.
    naked-triple:
      name: Naked triple
      idea: Three cells of a line that can hold only three numbers between them use them up.
    hidden-triple:
      name: Hidden triple
      idea: Three numbers that fit only the same three cells of a line fill them all.
    line-sum:
      name: Line sum
      idea: Every line has the same sum, so take away what is known and see what is left.
    parity:
      name: Parity
      idea: A line’s sum is known, so if all its parts but one are known to be odd or even, the last is too.
    two-cages:
      name: Two cages in a line
      idea: Two cages in one line cannot use the same number there, so compare what each could take.
    line-product:
      name: Line product
      idea: Every line has the same product, so divide by what is known and see what is left.
    x-wing:
      name: X-wing
      idea: A number that fits only the same two columns in two rows leaves the rest of those columns, and likewise the other way round.
    band-sum:
      name: Sum of several lines
      idea: Add up neighbouring lines together, so that the cages that cross between them count whole.
    band-parity:
      name: Parity of several lines
      idea: Take neighbouring lines together, and ask which parts of their sum are odd.
    band-product:
      name: Product of several lines
      idea: Multiply neighbouring lines together, so that the cages that cross between them count whole.
    swordfish:
      name: Swordfish
      idea: A number that fits only the same three columns in three rows leaves the rest of those columns, and likewise the other way round.
    suppose:
      name: Suppose
      idea: Try one number in a cell, and follow a few simple steps until they break a rule.
