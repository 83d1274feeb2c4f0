# Large print: no type under 18 pt anywhere, solutions included.

title: Puzzles in Large Print
seed: 18
template: large-print
page: letter

sections:
  - genre: sudoku
    difficulty: beginner..medium
    count: 6

  - genre: linesweeper
    size: 7
    difficulty: beginner..medium
    count: 6

  - genre: calcudoku
    size: 5
    difficulty: beginner..medium
    count: 6
