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
    {line} needs {rest} from its empty cells. All but {cell} have {extremes} as their lowest
    candidates; with no repeats they make at least {others}, so {cell} is at most {limit}.
  lower-limit: >
    {line} needs {rest} from its empty cells. All but {cell} have {extremes} as their highest
    candidates; with no repeats they make at most {others}, so {cell} is at least {limit}.
  two-cells: "In {line}, {cells} make {rest}, which leaves {orders}."
  arrangements: "{listed} In order, {cells} can only be {orders}."
  out-of-reach: "{line} cannot get the {rest} that it needs from {cells}"
  wrong-total: "{line} adds up to {total}"
  too-much: "{line} has {total} before {cells} can be filled"
  brief-only: "{line} takes only {digits}"
  brief-none: "{line} has no {digits}"
  captions:
    ringed-cell: the ringed cell
    listed: "Below is every way to make the {rest} that {line} needs."
    listed-without: "Below is every way to make the {rest} that {line} needs, with no room for {digits}."
    kept: "{listed} Its cells keep only those digits."
    kept-struck: "{listed} A struck way has nothing for cell {cells}, so only the others’ digits stay."
    needed: "{listed} Each has the {digit}, which fits only one cell."
    needed-struck: "{listed} Cell {cells} rules out the struck ones; the rest have the {digit}, which fits only one cell."
    upper-limit: "{line} needs {rest}. Going up from their bold marks without repeats, the cells other than {cell} make at least {others} = {total}, so {cell} is at most {limit}."
    lower-limit: "{line} needs {rest}. Going down from their bold marks without repeats, the cells other than {cell} make at most {others} = {total}, so {cell} is at least {limit}."
    arrangements: "Below is every way for the pencil marks of {line} to make the {rest} that it needs, cell by cell. Marks that none of them uses go."
    then-last-cell: "({tag}) is {digit} to make {sum}"
    then-combination: "the cage of ({tag}) needs {set}"
    broken: "{line} cannot make {sum}"
    misfit: "{line} cannot fit the {set} that it needs"
