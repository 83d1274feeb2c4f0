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
