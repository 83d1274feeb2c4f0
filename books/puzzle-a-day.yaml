# A dated hardcover for KDP. The levels repeat each week, and 1 January 2027 is a Friday.

title: A Puzzle a Day
subtitle: Sudoku for 2027
author: Sample Author       # your name or imprint
copyright: © 2027 Sample Author. All rights reserved.
dedication: For everyone who starts the day with a pencil
seed: 2027
page: 6x9in
printer: kdp
binding: hardcover
cover: { style: elegant, colour: green, paper: cream }

front: [half-title, title, copyright, dedication, levels, rules]

sections:
  - title: "2027"
    intro: The week starts gently on **Monday** and works up to **Sunday**.
    genre: sudoku
    first_date: 2027-01-01
    difficulty: [hard, hard, expert, beginner, easy, medium, medium]
    count: 365
