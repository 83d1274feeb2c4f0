# Worksheets that bring in one operation at a time. The answers get a file of their own.

title: Calcudoku
seed: 34
template: worksheet
solutions: separate

sections:
  - title: Adding
    genre: calcudoku
    size: 4
    operations: [add]
    max_cage: 3
    difficulty: beginner..easy
    count: 4

  - title: Adding and Subtracting
    genre: calcudoku
    size: 4
    operations: [add, subtract]
    difficulty: easy
    count: 4

  - title: Multiplying and Dividing
    genre: calcudoku
    size: 5
    operations: [multiply, divide]
    difficulty: easy
    count: 4

  - title: All Four Operations
    genre: calcudoku
    size: 6
    single_cells: false
    difficulty: easy..medium
    count: 4

  - title: Find the Operation
    genre: calcudoku
    size: 5
    hide_operations: true
    count: 4
