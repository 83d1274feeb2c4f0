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
