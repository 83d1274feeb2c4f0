common:
  cell: "r{row}c{column}"
  row: "row {number}"
  column: "column {number}"
  and: "{first} and {last}"
  or: "{first} or {last}"
  comma: ", "

levels:
  beginner: Beginner
  easy: Easy
  medium: Medium
  hard: Hard
  expert: Expert
  guessing: Needs guessing

book:
  # A language tag, for plurals, quotes, hyphenation and screen readers.
  language: en
  # The language whose grammar fits a placeholder's phrase to the word before it.
  grammar: en
  untitled: Logic Puzzles
  mixed: Puzzles
  separator: " · "
  imprint: Every puzzle in this book has exactly one solution.
  isbn: "ISBN {isbn}"
  contents: Contents
  introduction: Introduction
  help: Help
  notes: Notes
  belongs_to: This book belongs to
  volume: "Volume {number}"
  log:
    heading: My puzzle log
    introduction: Tick each puzzle when you have solved it, and note your time.
  name: Name
  date: Date
  calendar:
    long: "{weekday} {day} {month} {year}"
    short: "{day} {month}"
    monday: Monday
    tuesday: Tuesday
    wednesday: Wednesday
    thursday: Thursday
    friday: Friday
    saturday: Saturday
    sunday: Sunday
    january: January
    february: February
    march: March
    april: April
    may: May
    june: June
    july: July
    august: August
    september: September
    october: October
    november: November
    december: December
  level_range: "{first} to {last}"
  qualified: "{name}, {detail}"
  levels:
    heading: The levels
    beginner: Every step follows at once from the rules.
    easy: Take the clues one at a time, and see what each allows.
    medium: Some steps need two clues that work together.
    hard: Some steps need an argument about a whole line or region.
    expert: The longest arguments, and at times a short “what if?”.
    guessing: Logic alone may not be enough, so be ready to try a possibility and take it back.
  rules:
    heading: Rules
    how_to: How to solve
    bookmark: "Rules: {name}"
    run_in: "{name}."
    shaded_word: Read row by row, the shaded letters spell the title. They are clues like any other.
    unshaded_word: Where nothing is shaded, the clues are the title’s letters, in no special order.
    phrase: A long phrase takes several grids. Each is a puzzle of its own, with its own values for the letters.
    example: Example
    puzzle: Puzzle
    solution: Solution
    first_steps: Step by step
    notation: "Cells are named by row and column: {cell} is in row 2, column 3."
    row: "r{number}"
    column: "c{number}"
  lesson:
    number: "Lesson {number}"
    idea: The idea
    practice: Your turn
  steps:
    key: In each diagram, the marked cells give the reason, and what follows from it is drawn in bold.
    later: "Further on: {step}"
    routine: "Routine steps follow: {techniques}."
    finish: The rest follows in the same way.
    stall: Logic alone does not finish this puzzle. The steps end where you would have to guess.
  section:
    heading: Puzzles
    puzzle: "Puzzle {number}"
    puzzles: "Puzzles {first}–{last}"
    rules: "Rules on page {page}"
    rules_of_several: "Rules from page {page}"
  puzzle:
    author: "by {author}"
    hints: "Hints: page {page}"
    hints_on_several: "Hints: pages {pages}"
    solution: "Solution: page {page}"
    separate_solution: "Solutions, page {page}"
  hints:
    start:
      heading: "Hints 1: Where to start"
      introduction: Each puzzle has three hints, in three separate lists, so that you can take only as much help as you want. The first says where to look.
      text: "Start with {place}."
    technique:
      heading: "Hints 2: The key idea"
      introduction: The technique that breaks the puzzle’s hardest point, and where to use it once the easier steps run out. The techniques are explained after this list.
      text: "{technique}: look at {place}."
    step:
      heading: "Hints 3: The key step"
      introduction: The hardest deduction, on the grid as it stands by then.
    none: No step is forced at the start, so try a possibility and see where it leads.
    then_guess: Later on, you will have to try a possibility.
    techniques: "Techniques: {genre}"
  solutions:
    heading: Solutions
    page: "page {page}"
  cover:
    one_puzzle: One puzzle
    puzzles: "{count} puzzles"
    genre: "{count} × {name}"
    # Not printed: where an author's words include these, the cover leaves its own facts out.
    words_for_numbers: dozen twenty thirty forty fifty sixty seventy eighty ninety hundred hundreds thousand thousands
    words_for_levels: beginners experts gentle simple moderate intermediate difficult tough challenging fiendish extreme advanced evil levels
    blurb: Every puzzle in this book has exactly one solution, and is graded by the reasoning that it takes to find it. All you need is a pencil.
