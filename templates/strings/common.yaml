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
