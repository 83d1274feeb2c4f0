digits:
  rows: "rows {numbers}"
  columns: "columns {numbers}"
  across: "the across run at {cell}"
  down: "the down run at {cell}"
  box: "the box at {cell}"
  region: "the region at {cell}"
  cage: "the cage at {cell}"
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
    shaded-region: the shaded region
    shaded-cage: the shaded cage
    dashed-row: the dashed row
    dashed-column: the dashed column
    dashed-box: the dashed box
    dashed-region: the dashed region
    dashed-cage: the dashed cage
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
    then-in-region: "({tag}) is its region’s only {digit}"
    then-in-cage: "({tag}) is its cage’s only {digit}"
    no-digit: the dashed cell has no mark left
