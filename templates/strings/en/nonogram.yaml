nonogram:
  name: Nonogram
  rules:
    fill: >
      Fill in some of the cells to reveal a picture. The numbers to the left of each row, and above
      each column, give the lengths of its runs of filled cells, in order.
    runs: >
      At least one empty cell stands between two runs. So 3 1 means three filled cells, a gap, and
      one more filled cell. There may be empty cells before the first run and after the last.
    start: >
      Start with the largest numbers: a run that is longer than half its line always covers the
      middle. Put a cross in each cell that must stay empty, because crosses help as much as filled
      cells do.
    brief: >
      Fill in cells to reveal a picture. The numbers give the runs of filled cells in each row and
      column, in order, with at least one empty cell between two runs.
    message: When the picture is finished, read the small letters in the cells that stay empty, row by row. The others are decoys.
  places:
    block: "the block at {cells}"
    gap: "the gap at {cells}"
  reasons:
    empty-line: "{line} has no runs, so all its cells are empty."
    finished-line: "{line} has all its filled cells, so the others are empty."
    full-run: "In {line}, the {run} takes all the room that is left."
    full-runs: "In {line}, the runs {runs}, with one empty cell between each two, take all {room} cells that are left."
    just-enough: "{line} has only as many open cells as it still needs to fill."
    overlap-run: "In {line}, the {run} has {room} cells to lie in, so it covers the middle of them wherever it starts."
    overlap-runs: "In {line}, push the runs {runs} to each end of their {room} cells: what one run covers both times is filled."
    at-edge: "In {line}, {part} is at one end of the room that is left, so the {run} reaches from there to an empty cell."
    near-edge: "In {line}, {part} is so near the end of the room that it belongs to the {run}, which reaches at least {run} cells from that end."
    small-gap: "In {line}, {part} is too short for any run that is left."
    end-gap: "In {line}, the next run from that end is the {run}, and {part} is too short for it."
    finished-run: "In {line}, no run that is left is longer than {run}, so {part} cannot grow."
    last-run: "In {line}, only the {run} is left, so it covers all the filled cells that are not yet accounted for."
    which-run: "In {line}, {part} belongs to the {run}, since no other run can cover it and leave room for the rest."
    which-of-equals: "In {line}, {part} belongs to run number {number}, the {run}, since no other can cover it and leave room for the rest."
    either-run: "In {line}, more than one run could cover {part}, but all {count} ways of doing so agree on some cells."
    between-crosses: "In {line}, push the runs to each end, clear of the crosses: what one run covers both times is filled, and what none passes is empty."
    packing: "In {line}, push the runs to each end, leaving no filled cell uncovered: what one run covers both times is filled, and what none passes is empty."
    all-ways: "{line} can be finished in just {count} ways, and they all agree on some cells."
  steps:
    extremes: "Counting along the line, the two extremes fill the cells {ways}."
    ways: "Counting along the line, they fill the cells {ways}."
    so: "So {result}."
    filled: "{cells} {count|is|are} filled"
    empty: "{cells} {count|is|are} empty"
    both: "{filled}, and {empty}"
    then: "By the runs of {line}, {result}."
    suppose-filled: "Suppose that {cell} is filled. {steps} Now the runs of {line} no longer fit, so {cell} is empty."
    suppose-empty: "Suppose that {cell} is empty. {steps} Now the runs of {line} no longer fit, so {cell} is filled."
  captions:
    row: the shaded row
    column: the shaded column
    block: the dashed block
    gap: the dashed gap
    extremes: Both extremes are shown below.
    extremes-turned: Both extremes are shown below, top at left.
    ways: They are shown below.
    ways-turned: They are shown below, top at left.
    suppose-filled: If the dashed cell were filled, the hollow marks would follow, and the runs of {line} would no longer fit. So it is empty.
    suppose-empty: If the dashed cell were empty, the hollow marks would follow, and the runs of {line} would no longer fit. So it is filled.
  techniques:
    finished-line:
      name: Finished line
      idea: Once a line has all its filled cells, the others are empty.
    full-line:
      name: Full line
      idea: Runs that need all the room that is left can lie in only one way.
    overlap:
      name: Overlap
      idea: Push a line’s runs to one end and then to the other. A cell that the same run covers both times is filled.
    edge:
      name: Edge
      idea: A filled cell at or near the end of a line belongs to the run of that end, which must reach inwards from it.
    finished-run:
      name: Finished run
      idea: A block that is as long as the longest run cannot grow, so it has an empty cell on each side.
    small-gap:
      name: Small gap
      idea: A gap between crosses that is too short for the runs that could go there is empty.
    last-run:
      name: Last run
      idea: When a line has one run left, that run joins its filled cells, and the cells that it cannot reach are empty.
    between-crosses:
      name: Between crosses
      idea: Runs cannot lie on crosses, so they have less room to move, and overlap more.
    which-run:
      name: Which run
      idea: Find the only run that a block of filled cells can belong to, and see how far that run can then move.
    either-run:
      name: Either run
      idea: A block may belong to several runs. Mark what is true whichever it is.
    packing:
      name: Packing
      idea: Push all of a line’s runs to each end, so that they still cover every filled cell, and compare the two.
    all-ways:
      name: All the ways
      idea: Write out every way to finish a line, and mark the cells on which they all agree.
    suppose:
      name: Suppose
      idea: Try a mark at the edge of the open cells, and follow a few easy steps. If a line’s runs no longer fit, the mark is wrong.
