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
