# The sudoku strings.
