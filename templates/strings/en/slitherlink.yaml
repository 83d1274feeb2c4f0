slitherlink:
  name: Slitherlink
  rules: |
    Join neighbouring dots, across and down, to make one closed loop that never crosses or touches itself.
    Each number says how many of the four sides of its cell are part of the loop. A cell without a number may have any number of them.
  brief: Join the dots, across and down, into one closed loop that never crosses or touches itself. A number says how many sides of its cell are on the loop.
  credit: Slitherlink was first published by Nikoli, in Japan.
  message: When the loop is drawn, read the small letters inside it, row by row. Those outside are decoys.
  techniques:
    three-beside-zero:
      name: A 3 beside a 0
      idea: A 3 beside a 0 takes its other three sides, and the line turns away at both ends.
    clue-full:
      name: Full clue
      idea: When a clue has all its lines, cross out its other sides. A 0 is full from the start.
    clue-needs-all:
      name: Every side
      idea: A clue with only just enough sides left needs them all.
    line-goes-on:
      name: The line goes on
      idea: A dot has two lines or none. So a line with one way to go takes it, and a dot with two lines takes no third.
    dead-end:
      name: Dead end
      idea: Cross out an edge that leads to a dot with no way on.
    early-closing:
      name: No closing early
      idea: The two ends of a line cannot be joined while anything else is left to do.
    adjacent-threes:
      name: Neighbouring 3s
      idea: Two 3s side by side have a line between them and one beyond each, unless the whole loop only circles both.
    diagonal-threes:
      name: Diagonal 3s
      idea: Two 3s that meet at a dot each take their two far sides.
    corner-clue:
      name: Clue in a corner
      idea: In a corner, of the grid or of crosses, a cell has both sides or neither. A 1 has neither, a 3 has both, and a 2 sends out a line at each dot beside the corner.
    line-into-three:
      name: A line reaches a 3
      idea: A line that reaches a corner of a 3 goes on along it, and the 3 takes its two far sides.
    opposite-corners:
      name: Opposite corners
      idea: Count the lines that a clue can have on the two sides at one corner. The rest of its number is left for the opposite corner.
    short-circuit:
      name: Short circuit
      idea: A line cannot enter a passage that leads only to its own other end, as that would close the loop early.
    shared-corner:
      name: Shared corner
      idea: Each clue at a dot limits its lines there, and few ways to pass the dot suit them all. So a 3 beside a 1 on the border takes its border side.
    corner-chain:
      name: Along a diagonal
      idea: The lines that one clue has at a dot limit those of the clue across that dot. So a count passes from corner to corner along a diagonal.
    inside-outside:
      name: Inside and outside
      idea: Each cell is inside the loop or outside it, and the side changes whenever you cross the loop. A line runs just where two neighbours differ.
    connectivity:
      name: One piece
      idea: The loop is all one piece, so it misses any region that it cannot enter and leave, and uses both of the only two ways between its parts.
    suppose:
      name: Suppose
      idea: Suppose a line or a cross, and follow it for a few simple steps. If a rule breaks, the opposite is true.
  corners:
    top-left: top left
    top-right: top right
    bottom-left: bottom left
    bottom-right: bottom right
  sides:
    top: top
    left: left
    right: right
    bottom: bottom
    up: up
    down: down
  amounts:
    none: no line
    one: exactly one line
    two: two lines
    at-most-one: at most one line
    at-least-one: at least one line
    none-or-two: two lines or none
    any: up to two lines
  phrases:
    clue: "the {number} at {cell}"
    dot: "the {corner} corner of {cell}"
    edges: "{cell} ({sides})"
    way: "({sides})"
    no-way: "(no line)"
    outside: outside the grid
    draw: "draw {edges}"
    cross-out: "cross out {edges}"
  faults:
    too-many: "{clue} has too many lines"
    too-few: "{clue} has too few sides left"
    closed-unmet: "the loop closes without meeting {clue}"
  steps:
    draw: "Draw {edges}."
    cross-out: "Cross out {edges}."
    closes: "{step} That closes the loop."
    three-beside-zero: "{three} stands beside {zero}, so it takes its other three sides, and the line turns away at both ends."
    clue-zero: "{clue} has no lines."
    clue-full: "{clue} is full."
    clue-needs-all: "{clue} has only just enough sides left."
    line-goes-on: "From {dot}, the line has only one way to go."
    dead-end: "A line would come to a dead end at {dot}."
    closing: "A line at {edge} would close the loop, and leave out the line at {dot}."
    closing-unmet: "A line at {edge} would close the loop without meeting {clue}."
    adjacent-threes: "The 3s at {cells} stand side by side, and a loop round just those two would not meet {clue}. So a line runs between them and turns at both ends, and one runs beyond each."
    diagonal-threes: "The 3s at {cells} meet at a dot, where each can have only one line. So each takes its two far sides."
    corner-one: "No line can leave {clue} at its {corner} corner, so it has both sides there or neither. Both would be too many."
    corner-two: "No line can leave {clue} at its {corner} corner, so it takes both sides there or both opposite. Either way, exactly one line leaves it at each of its other two corners."
    corner-three: "No line can leave {clue} at its {corner} corner, so it has both sides there or neither. Neither would be too few."
    line-into-three: "A line reaches {clue} at its {corner} corner, so the 3 has only one side there, along which the line goes on. It needs both its far sides."
    short-circuit: "A line at {edge} could only run on to {dot}, its own other end, and close the loop early."
    at-corner: "{clue} has {near} at its {corner} corner."
    beside-corner: "{clue} lies in a corner that no line can leave, so it has {near} at its {corner} corner."
    through-clue: "The marks at its {far_corner} corner give {clue} {far} there, which leaves {near} for its {corner} corner."
    through-next: "Across that dot, {clue} then has {far}, which leaves {near} for its {corner} corner."
    two-or-none: That dot has two lines or none in all.
    other-edges: "That dot has two lines or none, so its other two edges have {lines} between them."
    shared-corner: "That is one dot, so its lines can only be {ways}."
    both-outside: All round the grid is outside the loop.
    walk-odd: "The walk {route} crosses only decided edges, and the loop an odd number of times. So one of its ends is inside the loop, and the other outside."
    walk-even: "The walk {route} crosses only decided edges, and the loop an even number of times. So its ends are both inside the loop, or both outside."
    clue-differs: "{route} They lie beyond two sides ({sides}) of {clue}, which therefore has a line on exactly one of those."
    clue-agrees: "{route} They lie beyond two sides ({sides}) of {clue}, which therefore has lines on both of those or on neither."
    cut-off: "The loop cannot reach the region round {dot}."
    single-door: "The loop could enter and leave the region beyond {dot} only through that dot, which it cannot pass twice."
    bottleneck: "{here} and {there} are on the loop, and every path between them takes one of two edges, {edges}. The loop goes there and back, so it uses both."
    suppose-line: "Suppose that {edge} is a line."
    suppose-gap: "Suppose that {edge} is not a line."
    suppose-way: "Suppose one way for {place}: {way}."
    but: "But now {fault}."
    stuck: "But now the line has no way on from {dot}."
    closed-early: "But now the loop is closed without the line at {dot}."
    refuted: "So rub all that out: the opposite is true."
    way-refuted: So rub all that out, and note that this way fails.
    ways-left: "Without the ways that have failed, {place} can only have {ways}."
  # A caption stands beside a diagram. A {pin} is a letter in a disc on one of its dots.
  captions:
    ringed: "the ringed {number}"
    framed: "the framed {number}"
    three-beside-zero: The ringed 3 cannot have the side that it shares with the 0. So it takes the other three, and the line turns away at both ends.
    clue-zero: The ringed 0 has no lines, so its sides are crossed out.
    clue-full: "The ringed {number} is full, so the rest of its sides are crossed out."
    clue-needs-all: "The ringed {number} has only just enough sides left, so it takes them all."
    line-goes-on: "From {pin}, the line has only one way to go."
    dead-end: "A line would come to a dead end at {pin}, so the way there is crossed out."
    closing: "Joining {first} and {second} would close the loop and leave out the line at {other}, so they are not joined."
    closing-unmet: "Joining {first} and {second} would close the loop without meeting the ringed {number}, so they are not joined."
    adjacent-threes: "The loop cannot just circle the ringed 3s, because of the framed {number}. So it winds between them like an S, one way or the other, and the black marks hold in both."
    diagonal-threes: Each ringed 3 can have only one line at the dot where they meet. So each takes its two far sides.
    corner-one: "At {pin} the ringed 1 has both sides or neither. Both would be too many, so they are crossed out."
    corner-two: "The ringed 2 takes both its sides at {pin}, or both opposite. Either way, exactly one line leaves it at each of its other two corners."
    corner-three: "At {pin} the ringed 3 has both sides or neither. It cannot spare two, so it takes both."
    line-into-three: "A line reaches the ringed 3 at {pin}, which leaves it only one side there. So the line goes on along that side, and the 3 takes both far sides."
    short-circuit: "Past the black cross, the line from {first} could only run to {second}, its own other end. That would close the loop early."
    at-corner: "The ringed {number} has {near} at {pin}"
    beside-corner: "The ringed {number} lies in a corner, so it has {near} at {pin}"
    through-clue: "The ringed {number} has {far} at {start}, which leaves it {near} at {pin}"
    chain: "The shaded {first} has {far} at {start}; passed from corner to corner, that leaves the ringed {number} {near} at {pin}"
    two-or-none: "{count}. A dot has two lines or none, so the black marks follow."
    alone: "{count}. So the black marks follow."
    and-across: "{count}. The framed {number} has {near} there, so the black marks follow."
    limit: "the {number} has {near}"
    shared-corner: "At {pin}, {limits}. So the lines there can only be {ways}, and the black marks follow."
    walk: a walk through the shaded cells
    walk-partly-outside: a walk through the shaded cells and outside the grid
    walk-outside: a walk outside the grid
    sides-differ: "{walk}, round from one side of the black line to the other, crosses the loop an odd number of times. So that line parts inside from outside."
    sides-agree: "{walk}, round from one side of the black cross to the other, crosses the loop an even number of times. So no line runs there."
    clue-differs: "{walk} between two sides of the ringed {number} ({sides}) crosses the loop an odd number of times. So just one of those is a line, and the black marks follow."
    clue-agrees: "{walk} between two sides of the ringed {number} ({sides}) crosses the loop an even number of times. So both are lines or neither is, and the number decides."
    cut-off: "The loop cannot reach the region round {pin}, so all of it is crossed out."
    single-door: "The loop could reach the black crosses and come back only through {pin}, which it cannot pass twice."
    bottleneck: "Every path from {first} to {second} takes one of the two black lines. The loop goes there and back, so it uses both."
    suppose-line: "Suppose a line from {first} to {second}."
    suppose-gap: "Suppose no line from {first} to {second}."
    suppose-way: "Suppose the way {way} for {mark}."
    follows: The hollow marks follow
    follows-by-clues: The hollow marks follow, by way of each shaded clue
    stuck: "the line has no way on from {pin}"
    closed-early: "the loop closes without the line at {pin}"
    line-refuted: "{start} {follows}; but then {fault}, so there is no such line."
    gap-refuted: "{start} {follows}; but then {fault}, so the line is there."
    way-refuted: "{start} {follows}; but then {fault}, so that way is out."
    ways-left: "Without the ways that have failed, {mark} can only have {ways}. So the black marks follow."
