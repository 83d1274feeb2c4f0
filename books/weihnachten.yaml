# A pack in German. `language` sets the rules, hints, headings and word lists; fr and es work alike.

language: de
title: Rätsel unterm Tannenbaum
subtitle: Knobeleien für die Feiertage
dedication: Für Oma, die "nur noch schnell" eines lösen will
seed: 2412
hints: true

sections:
  - title: Weihnachtswörter
    genre: algebraic-linesweeper
    words_from: christmas   # the German list, since the book is German
    count: 6
    difficulty: beginner..medium

  - title: Baumschmuck
    genre: linesweeper
    pictures: [star, bell, tree, heart]   # the solutions name them in German

  - genre: sudoku
    count: 4
    difficulty: easy..medium

  - title: Ein Gruß zum Schluss
    genre: calcudoku
    size: 5
    count: 4
    difficulty: easy
    message: Frohe Weihnachten!
