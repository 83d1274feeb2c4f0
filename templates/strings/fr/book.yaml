common:
  cell: "L{row}C{column}"
  row: "la ligne {number}"
  column: "la colonne {number}"
  and: "{first} et {last}"
  or: "{first} ou {last}"
  comma: ", "

levels:
  beginner: Débutant
  easy: Facile
  medium: Moyen
  hard: Difficile
  expert: Expert
  guessing: Par essais

book:
  # A language tag, for plurals, quotes, hyphenation and screen readers.
  language: fr
  # The language whose grammar fits a placeholder's phrase to the word before it.
  grammar: fr
  untitled: Jeux de logique
  mixed: Grilles
  separator: " · "
  imprint: Chaque grille de ce livre a une solution et une seule.
  isbn: "ISBN {isbn}"
  contents: Sommaire
  introduction: Introduction
  help: Aide
  notes: Notes
  belongs_to: Ce livre appartient à
  volume: "Volume {number}"
  log:
    heading: Mon carnet de bord
    introduction: Cochez chaque grille résolue et notez votre temps.
  name: Nom
  date: Date
  calendar:
    long: "{Weekday} {day}{day|er|} {month} {year}"
    short: "{day}{day|er|} {month}"
    monday: lundi
    tuesday: mardi
    wednesday: mercredi
    thursday: jeudi
    friday: vendredi
    saturday: samedi
    sunday: dimanche
    january: janvier
    february: février
    march: mars
    april: avril
    may: mai
    june: juin
    july: juillet
    august: août
    september: septembre
    october: octobre
    november: novembre
    december: décembre
  level_range: "{first} à {last}"
  qualified: "{name}, {detail}"
  levels:
    heading: Les niveaux
    beginner: Chaque étape découle directement des règles.
    easy: Prenez les indices un par un et voyez ce que chacun permet.
    medium: Certaines étapes demandent de combiner deux indices.
    hard: Certaines étapes demandent de raisonner sur toute une rangée ou toute une région.
    expert: Les raisonnements les plus longs, et parfois un bref « et si ? ».
    guessing: "La logique ne suffit pas toujours : il faudra peut-être tenter une possibilité, puis revenir en arrière."
  rules:
    heading: Règles
    how_to: Comment jouer
    bookmark: "Règles : {name}"
    run_in: "{name}."
    shaded_word: Lues ligne par ligne, les lettres grisées forment le titre. Elles comptent comme les autres.
    unshaded_word: Si rien n’est grisé, les lettres du titre figurent dans la grille sans ordre particulier.
    phrase: Un texte long occupe plusieurs grilles. Chacune se résout à part, et les lettres y ont leurs propres valeurs.
    example: Exemple
    puzzle: Grille
    solution: Solution
    first_steps: Pas à pas
    notation: "Une case est désignée par sa ligne et sa colonne : {cell} est en ligne 2, colonne 3."
    row: "L{number}"
    column: "C{number}"
  lesson:
    number: "Leçon {number}"
    idea: Le principe
    practice: À vous de jouer
  steps:
    key: Dans chaque schéma, les cases marquées donnent la raison, et ce qui en découle est tracé en gras.
    later: "Un peu plus loin. {step}"
    routine: "Suivent des étapes de routine : {techniques}."
    finish: La suite se déduit de la même façon.
    stall: La logique seule ne suffit pas à finir cette grille. Les étapes s’arrêtent là où il faudrait deviner.
  section:
    heading: Grilles
    puzzle: "Grille {number}"
    puzzles: "Grilles {first} à {last}"
    rules: "Règles page {page}"
    rules_of_several: "Règles à partir de la page {page}"
  puzzle:
    author: "par {author}"
    hints: "Aide : page {page}"
    hints_on_several: "Aide : pages {pages}"
    solution: "Solution : page {page}"
    separate_solution: "Livret des solutions, page {page}"
  hints:
    start:
      heading: "Coup de pouce 1 : par où commencer"
      introduction: Chaque grille a trois coups de pouce, dans trois listes séparées, pour que vous ne preniez que l’aide dont vous avez envie. Le premier indique où regarder.
      text: "Regardez d’abord {place}."
    technique:
      heading: "Coup de pouce 2 : l’idée clé"
      introduction: La technique qui débloque le passage le plus difficile, et l’endroit où l’appliquer une fois les étapes faciles épuisées. Les techniques sont expliquées après cette liste.
      text: "{technique} : regardez {place}."
    step:
      heading: "Coup de pouce 3 : l’étape clé"
      introduction: La déduction la plus difficile, sur la grille telle qu’elle est à ce moment-là.
    none: "Aucune étape ne s’impose au départ : tentez une possibilité et voyez où elle mène."
    then_guess: Plus tard, il faudra tenter une possibilité.
    techniques: "Techniques : {genre}"
  solutions:
    heading: Solutions
    page: "page {page}"
  cover:
    one_puzzle: Une grille
    puzzles: "{count} {count|grille|grilles}"
    genre: "{count} × {name}"
    # Not printed: where an author's words include these, the cover leaves its own facts out.
    words_for_numbers: douzaine vingt vingts trente quarante cinquante soixante cent cents centaine centaines mille milliers
    words_for_levels: débutants experts confirmés faciles simple simples moyens moyennes intermédiaire difficiles corsé corsées diabolique diaboliques extrême extrêmes niveau niveaux
    blurb: Chaque grille de ce livre a une solution et une seule, et son niveau reflète le raisonnement qu’il faut pour la trouver. Un crayon suffit.
