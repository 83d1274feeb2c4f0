# Han’en blends Sudoku's placing of digits with Kakuro's sums. This book teaches both, then joins them.

title: The Road to Han’en
subtitle: By way of Sudoku and Kakuro
seed: 36
hints: true
introduction: >
  Sudoku asks where a digit can go. Kakuro asks which digits can make a sum. Han’en asks both
  at once, so this book gives you each question alone before it puts them together.

sections:
  - title: Small Sudoku
    genre: sudoku
    size: 6
    difficulty: beginner..easy
    count: 6

  - title: Full Sudoku
    genre: sudoku
    difficulty: easy..medium
    count: 4

  - title: Kakuro
    genre: kakuro
    size: 7
    difficulty: beginner..medium
    count: 8

  - title: Han’en
    genre: hanen
    difficulty: beginner..hard
    count: 8

  - title: Perfect Han’en
    genre: hanen
    perfect: true
    difficulty: medium..hard
    count: 4
