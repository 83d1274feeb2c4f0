message:
  heading: The hidden message
  on_loop: When the loop is drawn, follow it clockwise from the dot, and read the small letters in the cells that it passes through. The others are decoys.
  in_digits: When the grid is full, take the cells with a grey disc, in the order of their small numbers. Look up what you wrote in each in the key under the grid, to get a letter.
  collect: Write the letters in the boxes that have the puzzle’s number.
  blanks: Each puzzle gives the letters for the boxes above its number.
  part: "Letters: {letters}"
  answer: "{puzzles}, the hidden message:"

copies:
  numbered: "Copy {number}"
  key: Answer key
