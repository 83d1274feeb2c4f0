# A large-print paperback for KDP, with as many givens as books for older readers print.

title: Easy Sudoku in Large Print
author: Sample Author       # your name or imprint
copyright: © 2027 Sample Author. All rights reserved.
seed: 40
template: large-print
page: letter
printer: kdp
cover:
  style: playful
  badge: [Large print, Two to a page]
  blurb: Big, clear grids with plenty of digits to start from. Every solution is in large print too.

front: [title, copyright, belongs-to, rules]
back: [solutions, notes]

sections:
  - genre: sudoku
    difficulty: beginner..easy
    givens: 40..50
    count: 150
    per_page: 2
