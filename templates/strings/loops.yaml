linesweeper:
  name: Linesweeper
  rules: |
    Draw one closed loop through the centres of cells, moving up, down, left or right. The loop never crosses or branches, and never enters a cell with a number. It need not visit every other cell.
    Each number says how many of the eight cells around it, diagonals included, the loop passes through.
  brief: >
    Draw one closed loop through cell centres, across and down, without crossing or branching. It
    avoids the numbers and need not visit every cell. A number counts the loop cells among the
    eight around it.
  credit: Linesweeper was invented by Jak Marshall.
algebraic-linesweeper:
  name: Algebraic Linesweeper
  rules: |
    Draw one closed loop through the centres of cells, moving up, down, left or right. The loop never crosses or branches, and never enters a cell with a letter. It need not visit every other cell.
    Each letter stands for a number from 0 to 8, which says how many of the eight cells around it, diagonals included, the loop passes through.
    The same letter always stands for the same number, and different letters for different numbers. Find the loop and the value of every letter.
  brief: >
    Draw one closed loop through cell centres, across and down, without crossing or branching. It
    avoids the letters and need not visit every cell. A letter counts the loop cells among the
    eight around it, from 0 to 8. Equal letters are equal numbers, and different letters differ.
  credit: Based on Linesweeper, which was invented by Jak Marshall.
