# Everything that a reader sees. A spec's `strings` file replaces any part of it, and may use the
# {placeholders} of the text that it replaces.

common:
  cell: "r{row}c{column}"
  row: "row {number}"
  column: "column {number}"
  and: "{first} and {last}"
  or: "{first} or {last}"
  comma: ", "
levels:
  beginner: Beginner
  easy: Easy
  medium: Medium
  hard: Hard
  expert: Expert
  guessing: Needs guessing

book:
  # A language tag, for screen readers.
  language: en
  untitled: Logic Puzzles
  mixed: Puzzles
  separator: " · "
  imprint: Every puzzle in this book has exactly one solution.
  isbn: "ISBN {isbn}"
  contents: Contents
  introduction: Introduction
  help: Help
  notes: Notes
  belongs_to: This book belongs to
  volume: "Volume {number}"
  log:
    heading: My puzzle log
    introduction: Tick each puzzle when you have solved it, and note your time.
  name: Name
  date: Date
  calendar:
    long: "{weekday} {day} {month} {year}"
    short: "{day} {month}"
    monday: Monday
    tuesday: Tuesday
    wednesday: Wednesday
    thursday: Thursday
    friday: Friday
    saturday: Saturday
    sunday: Sunday
    january: January
    february: February
    march: March
    april: April
    may: May
    june: June
    july: July
    august: August
    september: September
    october: October
    november: November
    december: December
  level_range: "{first} to {last}"
  qualified: "{name}, {detail}"
  levels:
    heading: The levels
    beginner: Every step follows at once from the rules.
    easy: Take the clues one at a time, and see what each allows.
    medium: Some steps need two clues that work together.
    hard: Some steps need an argument about a whole line or region.
    expert: The longest arguments, and at times a short “what if?”.
    guessing: Logic alone may not be enough, so be ready to try a possibility and take it back.
  rules:
    heading: Rules
    how_to: How to solve
    bookmark: "Rules: {name}"
    run_in: "{name}."
    example: Example
    puzzle: Puzzle
    solution: Solution
    first_steps: Step by step
    notation: "Cells are named by row and column: {cell} is in row 2, column 3."
    row: "r{number}"
    column: "c{number}"
  lesson:
    number: "Lesson {number}"
    idea: The idea
    practice: Your turn
  steps:
    key: In each diagram, the marked cells give the reason, and what follows from it is drawn in bold.
    later: "Further on: {step}"
    routine: "Routine steps follow: {techniques}."
    finish: The rest follows in the same way.
    stall: Logic alone does not finish this puzzle. The steps end where you would have to guess.
  section:
    heading: Puzzles
    puzzle: "Puzzle {number}"
    puzzles: "Puzzles {first}–{last}"
    rules: "Rules on page {page}"
    rules_of_several: "Rules from page {page}"
  puzzle:
    author: "by {author}"
    hints: "Hints: page {page}"
    hints_on_several: "Hints: pages {pages}"
    solution: "Solution: page {page}"
    separate_solution: "Solutions, page {page}"
  hints:
    start:
      heading: "Hints 1: Where to start"
      introduction: Each puzzle has three hints, in three separate lists, so that you can take only as much help as you want. The first says where to look.
      text: "Start with {place}."
    technique:
      heading: "Hints 2: The key idea"
      introduction: The technique that breaks the puzzle’s hardest point, and where to use it once the easier steps run out. The techniques are explained after this list.
      text: "{technique}: look at {place}."
    step:
      heading: "Hints 3: The key step"
      introduction: The hardest deduction, on the grid as it stands by then.
    none: No step is forced at the start, so try a possibility and see where it leads.
    then_guess: Later on, you will have to try a possibility.
    techniques: "Techniques: {genre}"
  solutions:
    heading: Solutions
    page: "page {page}"
  cover:
    one_puzzle: One puzzle
    puzzles: "{count} puzzles"
    genre: "{count} × {name}"
    # Not printed: where an author's words include these, the cover leaves its own facts out.
    words_for_numbers: dozen twenty thirty forty fifty sixty seventy eighty ninety hundred hundreds thousand thousands
    words_for_levels: beginners experts gentle simple moderate intermediate difficult tough challenging fiendish extreme advanced evil levels
    blurb: Every puzzle in this book has exactly one solution, and is graded by the reasoning that it takes to find it. All you need is a pencil.

linesweeper:
  name: Linesweeper
  rules: |
    Draw one closed loop through the centres of cells, moving up, down, left or right. The loop never crosses or branches, and never enters a cell with a number. It need not visit every other cell.
    Each number says how many of the eight cells around it, diagonals included, the loop passes through.
  brief: >
    Draw one closed loop through cell centres, across and down, without crossing or branching. It
    avoids the numbers and need not visit every cell. A number counts the loop cells among the
    eight around it.
  credit: Linesweeper was invented by Jak Marshall.
  techniques:
    clue-full: &loops-clue-full
      name: Full clue
      idea: A clue that already has all its loop cells leaves its other neighbours empty.
    clue-needs-all: &loops-clue-needs-all
      name: Every neighbour
      idea: A clue with only just enough free neighbours needs them all.
    two-links: &loops-two-links
      name: Two links
      idea: The loop enters and leaves each of its cells, so a loop cell with only two ways open uses both.
    dead-end: &loops-dead-end
      name: Dead end
      idea: A cell with fewer than two ways in stays empty.
    early-closing: &loops-early-closing
      name: No closing early
      idea: The two ends of a line cannot be joined while anything else is left to do.
    short-circuit: &loops-short-circuit
      name: Short circuit
      idea: A cell between the two ends of one line cannot link to both, as that would close the loop early.
    clue-ways: &loops-clue-ways
      name: Ways round a clue
      idea: List the ways in which a clue can take its cells so that each has two links, and keep what they all have in common.
    shared-neighbours: &loops-shared-neighbours
      name: Shared neighbours
      idea: Cells that touch two clues count for both, so their other cells must make up the difference between the clues.
    paired-ways: &loops-paired-ways
      name: Two clues together
      idea: List the ways round two nearby clues, and cross out each way that fits none of the other clue’s.
    region-parity: &loops-region-parity
      name: Region parity
      idea: The loop leaves a region as often as it enters, so the loose ends in a region decide whether its last way out is used.
    connectivity: &loops-connectivity
      name: One piece
      idea: The loop is all one piece, so it misses any region that it cannot enter and leave, and uses both of the only two ways between its parts.
    inside-outside: &loops-inside-outside
      name: Inside and outside
      idea: Each corner of a cell is inside the loop or outside it, and the side changes whenever you cross the loop.
    three-clues: &loops-three-clues
      name: Three clues together
      idea: List the ways round a clue and round two of its neighbours, and keep only those that fit both neighbours.
    suppose: &loops-suppose
      name: Suppose
      idea: Suppose one thing and follow it for a few simple steps. If a rule breaks, the opposite is true.
algebraic-linesweeper:
  name: Algebraic Linesweeper
  rules: |
    Draw one closed loop through the centres of cells, moving up, down, left or right. The loop never crosses or branches, and never enters a cell with a letter. It need not visit every other cell.
    Each letter stands for a number from 0 to 8, which says how many of the eight cells around it, diagonals included, the loop passes through.
    The same letter always stands for the same number, and different letters for different numbers. Find the loop and the value of every letter.
  brief: >
    Draw one closed loop through cell centres, across and down, without crossing or branching. It
    avoids the letters and need not visit every cell. A letter counts the loop cells among the
    eight around it, from 0 to 8. Equal letters are equal numbers, and different letters differ.
  credit: Based on Linesweeper, which was invented by Jak Marshall.
  techniques:
    clue-full: *loops-clue-full
    clue-needs-all: *loops-clue-needs-all
    two-links: *loops-two-links
    dead-end: *loops-dead-end
    early-closing: *loops-early-closing
    short-circuit: *loops-short-circuit
    clue-ways: *loops-clue-ways
    shared-neighbours: *loops-shared-neighbours
    paired-ways: *loops-paired-ways
    region-parity: *loops-region-parity
    connectivity: *loops-connectivity
    inside-outside: *loops-inside-outside
    three-clues: *loops-three-clues
    suppose: *loops-suppose
    letter-taken:
      name: Value taken
      idea: Once a letter is known, no other letter has its value.
    letter-bounds:
      name: A letter’s bounds
      idea: A letter is at least the number of loop cells round any of its clues, and at most the number of cells still free there.
    letter-subsets:
      name: Sets of letters
      idea: When some letters have only as many values between them as there are letters, no other letter has any of those.
    same-letter:
      name: Same letter
      idea: Two nearby clues with the same letter count the same, so the cells that they do not share must balance.
    different-letters:
      name: Different letters
      idea: Two nearby clues with different letters count differently, and only the cells that they do not share can make the difference.
loops:
  steps:
    clue-zero: "{clue} touches no loop cells, so {result}."
    clue-full: "{clue} already has its {count}, so {result}."
    clue-needs-all: "{clue} has room for only {count}, so {result}."
    letter-full: "{clue} is at most {count} and already has {count}, so {result}."
    letter-needs-all: "{clue} is at least {count} and has room for only {count}, so {result}."
    two-links: "{cell} has only two ways open, so {result}."
    one-way-on: "{cell} has only one way on, so {result}."
    runs-on: "From {cell} on, each cell leaves the line no choice, so {result}."
    dead-end: "{cell} is a dead end, so it is empty."
    closing: "The loop cannot run {link}, as that would close it and leave out {cell}."
    closing-unmet: "The loop cannot run {link}, as that would close it before {clue} has enough cells."
    short-circuit: "{cell} could only join {ends}, the ends of one line, and close the loop early. So it is empty."
    short-circuit-exit: "{cell} cannot join both {ends}, the ends of one line, as that would close the loop early. So {result}."
    letter-shut-in: "{clue} has no neighbour that the loop can use, so {result}."
    letter-counted: "{clue} touches {least} of the loop’s cells and has no room for more, so {result}."
    letter-between: "{clue} already has {least} and has room for only {most}, so {result}."
    letter-at-least: "{clue} already has {least}, so {result}."
    letter-at-most: "{clue} has room for only {most}, so {result}."
    letter-taken: "{fact}, so {result}."
    letter-subsets: "{letters} can only be {values}, in some order, so {result}."
    ways: "Of its undecided neighbours, {clue} can only {choices}."
    linking-ways: "Of its undecided neighbours, {clue} can only {choices} (other choices do not link up)."
    more-ways: "{clue} can only {choices}."
    leave-room: "For {clue} to get its count, {pruning}."
    leave-room-equal: "For {clue} to count the same, {pruning}."
    leave-room-unequal: "For {clue} to get a different one of its values, {pruning}."
    fit-both: "For the lists to agree on cells and links, {remaining}."
    fit-equal: "For the lists to agree on cells, links and count, {remaining}."
    fit-unequal: "For the lists to agree on cells and links but differ in count, {remaining}."
    fit-all: "To agree with both other lists on cells and links, {remaining}."
    so: "So {result}."
    in-each-case: "In each case {result}."
    difference: "Apart from the neighbours that they share, {first} touches {first_own} and {second} touches {second_own}. These counts must differ by {gap}, as the clues do, so {result}."
    no-difference: "Apart from the neighbours that they share, {first} touches {first_own} and {second} touches {second_own}. These counts must be equal, as the clues are, so {result}."
    some-difference: "Apart from the neighbours that they share, {first} touches {first_own} and {second} touches {second_own}. Shared cells add the same to both letters, which cannot be equal, so {relation}. So {result}."
    parity-none: "{link} is the only undecided way into {region}, where no line ends. The loop could not come out again, so {result}."
    parity-one: "{link} is the only undecided way out of {region}. The loose end at {ends} has no other to join there, so {result}."
    parity-even: "{link} is the only undecided way out of {region}. Its {count} loose ends ({ends}) must pair up, with none left over, so {result}."
    parity-odd: "{link} is the only undecided way out of {region}. Its {count} loose ends ({ends}) cannot all pair up, so {result}."
    cut-off: "The loop cannot reach {region}, so all of it is empty."
    single-door: "The loop could enter and leave {region} only through {door}, which it cannot visit twice. So all of that region is empty."
    bottleneck: "{cells} are on the loop, and every path between them takes one of {links}. The loop goes there and back, so it uses both."
    sides-differ: "Inside and outside swap at each line crossed, so {sides}. The loop must pass between them, so {result}."
    sided-ways: "Inside and outside swap at each line crossed, so {sides}. For the lines between those corners to agree, {pruning}."
    suppose: "Suppose that {fact}."
    suppose-way: "Suppose one way round {clue}: {fact}."
    stuck: "But now {cell} cannot have two links."
    unmet: "But now {clue} can only count {count}."
    closed-unmet: "But now the loop is closed, and {clue} counts {count}."
    closed-early: "But now the loop is closed without {cell}."
    twins: "But now {letters} are both {value}."
    no-value: "But {letter} needs a value."
    refuted: "So instead {result}."
    way-refuted: "So cross out that way."
  arrows:
    up-left: "↖"
    up: "↑"
    up-right: "↗"
    right: "→"
    down-right: "↘"
    down: "↓"
    down-left: "↙"
    left: "←"
  phrases:
    closes: "{step} That closes the loop."
    draw: "draw {lines}"
    link: "–"
    also: "{first}, and {last}"
    range: "{least} to {most}"
    clue: "the {mark} at {cell}"
    valued: "{letter} ({values})"
    letter-table: the letters’ values
    is-empty: "{cells} is empty"
    are-empty: "{cells} are empty"
    is-visited: "{cells} is on the loop"
    are-visited: "{cells} are on the loop"
    runs: "the loop runs {lines}"
    does-not-run: "the loop does not run {lines}"
    letter-is: "{letter} is {values}"
    letter-is-nothing: "{letter} has no value left"
    no-other-letter: "no other letter is {values}"
    take: "take {ways}"
    miss: "miss {ways}"
    nothing: no cell
    empty-way: the way that takes no cell
    not-crossed: "{choices} (other choices do not link up or are crossed out)"
    ways-with-value: "{ways} to make {value}"
    next-value: "; or "
    cross-out: "cross out {ways}"
    keep-only: "keep only {ways}"
    no-loop-cells: no loop cells
    loop-cell: "{count} loop cell"
    loop-cells: "{count} loop cells"
    remaining: "{pruning} for {clue}"
    small-region: "the region of {cells}"
    large-region: "the region of {count} cells around {cell} ({cells})"
    more: "{first} is {more} more than {second}"
    less: "{first} is {less} less than {second}"
    more-or-less: "{first} is {more} more than {second}, or {less} less"
    top-left: "the top left corner of {cell}"
    top-right: "the top right corner of {cell}"
    bottom-left: "the bottom left corner of {cell}"
    bottom-right: "the bottom right corner of {cell}"
    inside: "{corner} is inside the loop"
    outside: "{corner} is outside the loop"
    both-inside: "{corners} are both inside the loop"
    both-outside: "{corners} are both outside the loop"
    same-side: "{corners} are on the same side of the loop"
    opposite-sides: "{corners} are on opposite sides of the loop"
  # A caption stands beside a diagram. A {tag} is a number or a letter in a disc there.
  captions:
    ringed: "the ringed {mark}"
    framed: "the framed {mark}"
    in-diamond: "the {mark} in the diamond"
    rest-empty: its other neighbours are empty
    all-visited: the loop visits all its free neighbours
    two-links: the shaded cell is on the loop and has only two ways open, so it uses both
    one-way-on: the line in the shaded cell has only one way to go on
    stops: "{start}."
    runs-on: "{start}, and the cells after it leave no choice either."
    dead-end: The shaded cell has fewer than two ways in, so the loop cannot pass through it.
    closing: Joining the two shaded ends would close the loop and leave out the ringed cell, so they are not joined.
    closing-unmet: "Joining the two shaded ends would close the loop before {clue} has enough cells, so they are not joined."
    short-circuit: The shaded cell could only join the ringed ends of one line, which would close the loop early. So it is empty.
    short-circuit-exit: The shaded cell cannot join both ringed ends of one line, as that would close the loop early. So it takes its only other way.
    all-share: the black marks hold in every one
    rest-share: the black marks hold in all the rest
    marks-follow: the black marks follow
    ways: "Below is every way for {clue} to take its cells so that each can have two links. So {result}."
    ways-left: "Below is every way round {clue} that links up and was not struck out before. So {result}."
    leave-room: "Below are the ways round {clue}. Those struck out give {partner} too many cells or leave it too few, so {result}."
    leave-room-equal: "Below are the ways round {clue}. With those struck out, {partner} could not count the same, so {result}."
    leave-room-unequal: "Below are the ways round {clue}. Those struck out leave {partner} no different value, so {result}."
    fit-both: "Below are the ways round {clue} and {partner}. A struck way clashes with every way of the other clue, so {result}."
    fit-equal: "Below are the ways round both marked clues. A struck way fits no way of the other with the same count, so {result}."
    fit-unequal: "Below are the ways round both marked clues. A struck way fits no way of the other with a different count, so {result}."
    fit-all: "Below are the ways round three clues. Each struck way of {clue} clashes with every way of one of the others, so {result}."
    sided-ways: "Along a dotted walk, each crossing of the loop swaps black and white. A struck way of {clue} gets the ends’ colours wrong, so {result}."
    difference: "The shaded cells count for both clues. Elsewhere {first} has {first_own} and {second} has {second_own}; these must differ by {gap}, so {result}."
    no-difference: "The shaded cells count for both clues. Elsewhere {first} has {first_own} and {second} has {second_own}; these must be equal, so {result}."
    some-difference: "Outside the shaded cells, {first} has {first_own} and {second} has {second_own}. Being unequal, {relation}, so {result}."
    parity-none: The shaded region has no loose end, and only one undecided way in. The loop could not come out again, so it does not go in.
    parity-one: The ringed end has no other to join in the shaded region. So it leaves by the only undecided way out.
    parity-even: "The shaded region has {count} loose ends, ringed, and only one undecided way out. If one end left, the rest could not pair up, so that way is closed."
    parity-odd: "The {count} ringed ends cannot all pair up inside the shaded region. So one leaves by the only undecided way out."
    cut-off: The loop cannot reach the shaded region, so all of it is empty.
    single-door: The loop could enter and leave the shaded region only through the ringed cell, which it cannot visit twice. So the region is empty.
    bottleneck: The loop has cells both inside and outside the shaded region, and only two links lead between. It goes there and back, so it uses both.
    sides-differ: Along a dotted walk, each crossing of the loop swaps black and white, inside and outside. The shaded cell has a corner of each, so the loop passes through it.
    suppose: "Suppose that {start}. Then, in hollow marks, {steps}; but {fault}, so {result}."
    suppose-at-once: "Suppose that {start}. Then {fault}, so {result}."
    cell-on: "({tag}) is on the loop"
    cell-off: "({tag}) is empty"
    link-on: "the cells ({tag}) are joined"
    link-off: "the cells ({tag}) are not joined"
    takes-way: "{clue} takes the struck way"
    way-falls: that way is out
    then-full: "the {mark} at ({tag}) is full"
    then-needs-all: "the {mark} at ({tag}) needs the rest"
    then-two-links: "the line at ({tag}) is forced"
    then-dead-end: "({tag}) is a dead end"
    then-closing: "the ends ({tag}) cannot join yet"
    then-bounds: "at ({tag}) {result}"
    stuck: the framed cell cannot have two links
    closed-early: the loop closes without the framed cell
    twins: "{letters} are both {value}"
    no-value: "{clue} needs one"
    unmet: "{clue} can only count {count}"
    closed-unmet: "the loop closes with {count} round {clue}"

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

sudoku:
  name: Sudoku
  rules:
    digits: "the digits 1 to {highest}"
    digits-by-size: the digits from 1 to the width of the grid
    goal: >-
      Write a digit in every empty cell, so that each row, each column and each heavily outlined
      box holds {digits}, once each.
    advice: >-
      No sums are needed, and no guesses. To begin, choose a digit that is printed often, and look
      for a box in which its rows and columns leave it only one cell.
    brief: "Fill the grid so that each row, column and outlined box holds {digits}, once each."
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
    x-chain: "Each shaded line or box has two {digit}s. If {start} is not {digit}{links}; so no cell that sees {start} and {end} is {digit}."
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

kakuro:
  name: Kakuro
  rules:
    fill: >
      Write a digit from 1 to 9 in every white cell. A line of white cells, across or down, is
      called a run.
    sums: >
      The digits of each run add up to the number in the grey cell before it. A number above the
      diagonal is the sum of the run to its right, and a number below the diagonal is the sum of the
      run beneath it. No digit repeats within a run.
    start: >
      Start with the sums that can be made in only one way. In two cells, 3 is 1+2, 4 is 1+3, 16 is
      7+9 and 17 is 8+9. In three cells, 6 is 1+2+3, 7 is 1+2+4, 23 is 6+8+9 and 24 is 7+8+9.
    brief: >
      Write a digit from 1 to 9 in every white cell. Each run of white cells adds up to the number
      to its left or above it, and no digit repeats within a run.
  places:
    across: "the {sum} across at {cell}"
    down: "the {sum} down at {cell}"
    crossing: "the two runs through {cell}"
    region: "the region that {cell} cuts off"
  steps:
    crossing: "{first}, and {second}. They share only the {digit}, so {cell} is {digit}."
    crossing-with-candidates: "{first}, and {second}. Of the digits in both, {cell} can only be {digit}."
    crossing-one-run: "{first}. Of those digits, {cell} can only be {digit}."
    region-across: "the across runs at {cells} still need {needs} = {total}"
    region-down: "the down runs at {cells} still need {needs} = {total}"
    region-sum: >
      {larger}, and {smaller}. Their empty cells are the same but for {cell}, which is the
      difference: {digit}.
  captions:
    one-run: "below is every way to make the {rests} that the dashed run needs"
    two-runs: "below is every way to make the {rests} that the dashed runs need"
    crossing: "{listed}. Only {digit} suits both, so it stands where they cross."
    crossing-by-frames: "{listed}. That leaves {digits} for the ringed cell, and the framed digits rule out all but {digit}."
    crossing-by-marks: "{listed}. That leaves {digits}, of which the cell with pencil marks has only {digit}."
    region-across: "The across runs still need {larger} for the dashed cells and the ringed one. The down runs need {smaller} for the dashed cells alone, so the difference is {digit}."
    region-down: "The down runs still need {larger} for the dashed cells and the ringed one. The across runs need {smaller} for the dashed cells alone, so the difference is {digit}."
    then-crossing: "({tag}) is {digit} to suit {sums}"
  techniques:
    last-cell:
      name: Last cell
      idea: The last empty cell of a run holds what the others leave of its sum.
    naked-single:
      name: Single candidate
      idea: A cell from which every digit but one is ruled out holds that one.
    crossing:
      name: Crossing
      idea: List the ways to make a cell’s two sums, and look for the one digit that suits both.
    combinations:
      name: Combinations
      idea: List the ways to make a run’s sum, and rule out any digit that is in none that fit.
    two-cells:
      name: Two cells
      idea: When a run has two empty cells, a candidate in one needs its partner in the other.
    needed-digit:
      name: Needed digit
      idea: A digit that is in every combination of a run, and fits only one of its cells, goes there.
    naked-pair:
      name: Pair
      idea: Two cells of a run that can hold only the same two digits keep them from its other cells.
    limits:
      name: Limits
      idea: The least and the most that the rest of a run can make set limits on one of its cells.
    naked-triple:
      name: Triple
      idea: Three cells of a run that can hold only three digits keep them from its other cells.
    arrangements:
      name: Arrangements
      idea: Write out every way to fill one run, and rule out the candidates that none of them uses.
    region-sum:
      name: Region sum
      idea: Where one cell is the only way out of a region, it is the difference between the region’s across and down sums.
    suppose:
      name: Suppose
      idea: Try a candidate and follow a few easy steps. If they break a rule, it is wrong.

digits:
  rows: "rows {numbers}"
  columns: "columns {numbers}"
  across: "the across run at {cell}"
  down: "the down run at {cell}"
  boxes:
    top-left: the top left box
    top-middle: the top middle box
    top-right: the top right box
    middle-left: the middle left box
    middle-middle: the centre box
    middle-right: the middle right box
    bottom-left: the bottom left box
    bottom-middle: the bottom middle box
    bottom-right: the bottom right box
  is: "{cell} is {digit}"
  last-cell: "{house} lacks only its {digit}, so {cell} is {digit}."
  hidden-single: "The only place for the {digit} in {house} is {cell}."
  naked-single: "{cell} can only be {digit}."
  naked-subset: "In {house}, {cells} can hold only {digits}, so those digits leave {victims}."
  hidden-subset: "In {house}, {digits} fit only {cells}, so those cells hold nothing else."
  fish: "The {digit}s of {lines} can only be in {crossings}, so {digit} leaves {victims}."
  suppose: "Suppose {cell} is {digit}. {steps}Then {contradiction}, so {cell} is not {digit}."
  no-digit: "{cell} has no digit left"
  no-place: "{house} has no place for its {digit}"
  captions:
    shaded-row: the shaded row
    shaded-column: the shaded column
    shaded-box: the shaded box
    dashed-row: the dashed row
    dashed-column: the dashed column
    dashed-box: the dashed box
    dashed-run: the dashed run
    by-frames: "by a framed {digit}"
    by-marks: by its pencil marks
    by-both: "by a framed {digit} or by its pencil marks"
    last-cell: "{house} lacks only its {digit}."
    hidden-single: "In {house}, {digit} fits only one cell: each other empty cell is ruled out {by}."
    held-single: "{house} is known to need its {digit}, which fits only one cell: each other empty cell is ruled out {by}."
    naked-single: "The framed digits rule every digit but {digit} out of the ringed cell."
    last-mark: "Earlier steps have left the ringed cell only one pencil mark: {digit}."
    naked-subset: "{cells} can hold only {digits}, and so use them up. The rest of {house} loses those marks."
    hidden-subset: "In {house}, {digits} fit only the dashed cells. They fill those cells, so the other marks there go."
    fish-in-rows: "Each shaded row needs its {digit}, and has places for it only in the dashed columns. That supplies all those columns, so their other cells are not {digit}."
    fish-in-columns: "Each shaded column needs its {digit}, and has places for it only in the dashed rows. That supplies all those rows, so their other cells are not {digit}."
    suppose: "Suppose that ({tag}) is {digit}. Then {steps}; but {contradiction}, so ({tag}) is not {digit}."
    suppose-at-once: "Suppose that ({tag}) is {digit}. Then {contradiction}, so ({tag}) is not {digit}."
    then-last-mark: "({tag}) can only be {digit}"
    then-in-row: "({tag}) is its row’s only {digit}"
    then-in-column: "({tag}) is its column’s only {digit}"
    then-in-box: "({tag}) is its box’s only {digit}"
    no-digit: the dashed cell has no mark left

sums:
  plus: "+"
  spaced-plus: " + "
  semicolon: "; "
  whole: "{line} is {sets}"
  rest: "{line} still needs {rest}: {sets}"
  listed: "{sets}."
  listed-without: "With no room for {digits}, {sets}."
  struck: "{cell} rules out {sets}."
  so: "{reason} So {result}."
  only: "its empty cells can only be {digits}"
  none: "no empty cell in it is {digits}"
  is: "{cell} is {digits}"
  is-not: "{cell} is not {digits}"
  only-cell: "{line} has one cell, so {cell} is {digit}."
  last-cell: "{line} has {total} of its {sum}, so {cell} is {digit}."
  needed-digit: "{choices} It needs the {digit}, which fits only {cell}."
  upper-limit: >
    {line} needs {rest} from its empty cells. All but {cell} have {extremes} as their lowest
    candidates; with no repeats they make at least {others}, so {cell} is at most {limit}.
  lower-limit: >
    {line} needs {rest} from its empty cells. All but {cell} have {extremes} as their highest
    candidates; with no repeats they make at most {others}, so {cell} is at least {limit}.
  two-cells: "In {line}, {cells} make {rest}, which leaves {orders}."
  arrangements: "{listed} In order, {cells} can only be {orders}."
  out-of-reach: "{line} cannot get the {rest} that it needs from {cells}"
  wrong-total: "{line} adds up to {total}"
  too-much: "{line} has {total} before {cells} can be filled"
  brief-only: "{line} takes only {digits}"
  brief-none: "{line} has no {digits}"
  captions:
    ringed-cell: the ringed cell
    listed: "Below is every way to make the {rest} that {line} needs."
    listed-without: "Below is every way to make the {rest} that {line} needs, with no room for {digits}."
    kept: "{listed} Its cells keep only those digits."
    kept-struck: "{listed} A struck way has nothing for cell {cells}, so only the others’ digits stay."
    needed: "{listed} Each has the {digit}, which fits only one cell."
    needed-struck: "{listed} Cell {cells} rules out the struck ones; the rest have the {digit}, which fits only one cell."
    upper-limit: "{line} needs {rest}. Going up from their bold marks without repeats, the cells other than {cell} make at least {others} = {total}, so {cell} is at most {limit}."
    lower-limit: "{line} needs {rest}. Going down from their bold marks without repeats, the cells other than {cell} make at most {others} = {total}, so {cell} is at least {limit}."
    arrangements: "Below is every way for the pencil marks of {line} to make the {rest} that it needs, cell by cell. Marks that none of them uses go."
    then-last-cell: "({tag}) is {digit} to make {sum}"
    broken: "{line} cannot make {sum}"
    misfit: "{line} cannot fit the {set} that it needs"
