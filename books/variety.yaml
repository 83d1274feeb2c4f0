# Sudoku's variants, and the other puzzles that fill the shelves.

title: Beyond Sudoku
subtitle: Six kinds of logic puzzle
seed: 2026
page: letter
hints: true

sections:
  - genre: jigsaw-sudoku
    count: 4
    difficulty: beginner..hard

  - genre: killer-sudoku
    count: 4
    difficulty: beginner..hard

  - genre: sudoku
    title: Giant Sudoku
    size: 16
    count: 2
    difficulty: easy..medium

  - genre: futoshiki
    count: 4
    difficulty: beginner..hard

  - genre: slitherlink
    count: 4
    difficulty: beginner..hard

  - genre: nonogram
    count: 4
    difficulty: beginner..hard
