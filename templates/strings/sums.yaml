sums:
  plus: "+"
  spaced-plus: " + "
  semicolon: "; "
  whole: "{line} is {sets}"
  rest: "{line} still needs {rest}: {sets}"
  listed: "{sets}."
  listed-without: "With no room for {digits}, {sets}."
  struck: "{cell} rules out {sets}."
  so: "{reason} So {result}."
  only: "its empty cells can only be {digits}"
  none: "no empty cell in it is {digits}"
  is: "{cell} is {digits}"
  is-not: "{cell} is not {digits}"
  only-cell: "{line} has one cell, so {cell} is {digit}."
  last-cell: "{line} has {total} of its {sum}, so {cell} is {digit}."
  needed-digit: "{choices} It needs the {digit}, which fits only {cell}."
  upper-limit: >
    {line} needs {rest} from its empty cells. All but {cell} make at least {others}, so {cell} is at
    most {limit}.
  lower-limit: >
    {line} needs {rest} from its empty cells. All but {cell} make at most {others}, so {cell} is at
    least {limit}.
  two-cells: "In {line}, {cells} make {rest}, which leaves {orders}."
  arrangements: "{listed} In order, {cells} can only be {orders}."
  out-of-reach: "{line} cannot get the {rest} that it needs from {cells}"
  wrong-total: "{line} adds up to {total}"
  too-much: "{line} has {total} before {cells} can be filled"
