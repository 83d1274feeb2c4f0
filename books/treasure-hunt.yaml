# Each sheet, when it is solved, tells where the next one is hidden.

title: Treasure Hunt
seed: 12
template: worksheet
solutions: separate
page_references: false

sections:
  - title: The First Clue
    genre: sudoku
    size: 6
    difficulty: beginner
    count: 4
    message: Look under the stairs.

  - title: The Second Clue
    genre: linesweeper
    size: 6
    difficulty: beginner
    count: 4
    message: Try the flowerpot by the gate!

  - title: The Last Clue
    genre: calcudoku
    size: 5
    operations: [add, subtract]
    difficulty: easy
    count: 4
    message: Dig in the sand!
