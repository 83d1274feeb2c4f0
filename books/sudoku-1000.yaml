# A thousand Sudokus at six to a page, for KDP, with pages of your own at the back.

title: 1,000 Sudokus
subtitle: From easy to expert, and never a guess
author: Sample Author       # your name or imprint
copyright: © 2027 Sample Author. All rights reserved.
seed: 1000
template: compact
page: letter
printer: kdp
solutions_per_page: 20
cover:
  style: bold
  badge: [Six to a page, All solutions]
  blurb: A thousand grids, each with exactly one solution. They start gently, and they do not end so.

front: [title, copyright, contents, levels, rules]
back:
  - solutions
  - log
  - markdown: |             # or the path of a file: about.md
      # About the author

      Sample Author has filled in grids on trains, in waiting rooms and, once, at a wedding.

      > "A good puzzle is a conversation in which the setter lets you have the last word."

      If you enjoyed this book, *please* tell a friend.
  - markdown: |
      # Also by Sample Author

      - **Easy Sudoku in Large Print**, for a quiet hour
      - **A Puzzle a Day**, for a whole year
      - **The Weekend Collection**, in three volumes

sections:
  - { title: Easy, genre: sudoku, difficulty: easy, count: 252, per_page: 6 }
  - { title: Medium, genre: sudoku, difficulty: medium, count: 252, per_page: 6 }
  - { title: Hard, genre: sudoku, difficulty: hard, count: 252, per_page: 6 }
  - { title: Expert, genre: sudoku, difficulty: expert, count: 244, per_page: 6 }
