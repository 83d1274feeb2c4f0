pictures:
  ambulance: Ambulance
  anchor: Ancre
  angel: Ange
  angry-face: Visage fâché
  ankh: Croix ansée
  apple: Pomme
  arrow: Flèche
  astronaut: Astronaute
  at-sign: Arobase
  atom: Atome
  banknote: Billet de banque
  bar-chart: Diagramme en barres
  basket: Panier
  basketball: Ballon de basket
  bat: Chauve-souris
  bat-and-ball: Batte et balle
  bathtub: Baignoire
  battery: Pile
  bed: Lit
  beetle: Scarabée
  bell: Cloche
  bicycle: Vélo
  binoculars: Jumelles
  birthday-cake: Gâteau d’anniversaire
  boat: Bateau
  bone: Os
  book: Livre
  bottle: Bouteille
  bowl-of-rice: Bol de riz
  bowling-ball: Boule de bowling
  bridge: Pont
  briefcase: Mallette
  broken-heart: Cœur brisé
  broom: Balai
  brush: Brosse de peintre
  bucket: Seau
  bus: Autobus
  cable-car: Téléphérique
  cake: Gâteau
  calculator: Calculatrice
  calendar: Calendrier
  camera: Appareil photo
  candle: Bougie
  candy-cane: Sucre d’orge
  car: Voiture
  car-battery: Batterie de voiture
  caravan: Caravane
  carrot: Carotte
  cash-register: Caisse enregistreuse
  castle: Château
  cat: Chat
  chain: Chaîne
  chair: Chaise
  cheeky-face: Grimace
  chequered-flag: Drapeau à damier
  chess-bishop: Fou
  chess-king: Roi d’échecs
  chess-knight: Cavalier
  chess-pawn: Pion
  chess-pieces: Pièces d’échecs
  chess-rook: Tour d’échecs
  chessboard: Échiquier
  chick: Poussin
  child: Enfant
  children: Enfants
  chilli: Piment
  church: Église
  city: Ville
  clapperboard: Clap de cinéma
  clipboard: Porte-bloc
  clock: Horloge
  cloud: Nuage
  cloudy-night: Nuit nuageuse
  cocktail: Cocktail
  cogwheel: Roue dentée
  comet: Comète
  compact-disc: Disque compact
  compass: Boussole
  computer: Ordinateur
  computer-mouse: Souris d’ordinateur
  cookie: Biscuit
  cottage: Maisonnette
  cow: Vache
  cowboy-hat: Chapeau de cow-boy
  credit-card: Carte bancaire
  crossed-tools: Outils
  crow: Corbeau
  crown: Couronne
  cube: Cube
  cup: Tasse
  cyclist: Cycliste
  diamond: Diamant
  dice: Dé
  dna: ADN
  doctor: Médecin
  dog: Chien
  dollar-sign: Symbole du dollar
  dome: Dôme
  dove: Colombe
  dragon: Dragon
  dress: Robe
  drop: Goutte
  drum: Tambour
  duck: Canard
  dumbbell: Haltère
  dungeon: Cachot
  dustbin: Poubelle
  ear-of-wheat: Épi de blé
  earth: Terre
  egg: Œuf
  envelope: Enveloppe
  eraser: Gomme
  euro-sign: Symbole de l’euro
  eye: Œil
  face-mask: Masque chirurgical
  feather: Plume
  film-strip: Pellicule
  fingerprint: Empreinte digitale
  fire-extinguisher: Extincteur
  first-aid-kit: Trousse de secours
  fish: Poisson
  fist: Poing
  flag: Drapeau
  flame: Flamme
  flask: Fiole
  floppy-disk: Disquette
  folder: Dossier
  football: Ballon de football
  footprints: Traces de pas
  fountain-pen: Stylo plume
  four-leaf-clover: Trèfle
  frog: Grenouille
  fuel-pump: Pompe à essence
  funnel: Entonnoir
  game-controller: Manette de jeu
  garage: Garage
  gavel: Maillet
  gears: Engrenage
  ghost: Fantôme
  glass-of-water: Verre d’eau
  glasses: Lunettes
  globe: Globe
  goldfish: Poisson rouge
  golf-ball: Balle de golf
  guitar: Guitare
  hamburger: Hamburger
  hammer: Marteau
  hand: Main
  handbag: Sac à main
  hard-hat: Casque de chantier
  hash-sign: Dièse
  hat: Chapeau
  headphones: Casque audio
  headset: Micro-casque
  heart: Cœur
  heartbeat: Battement de cœur
  helicopter: Hélicoptère
  hiker: Randonneur
  hippo: Hippopotame
  horse: Cheval
  horse-head: Tête de cheval
  hospital: Hôpital
  hot-dog: Hot-dog
  hot-drink: Boisson chaude
  hotel: Hôtel
  hourglass: Sablier
  house: Maison
  ice-cream: Cornet de glace
  icicles: Stalactites de glace
  igloo: Igloo
  infinity: Infini
  jam-jar: Pot de confiture
  jet: Avion à réaction
  jigsaw-piece: Pièce de puzzle
  key: Clé
  keyboard: Clavier
  kiwi: Kiwi
  knife-and-fork: Couteau et fourchette
  laptop: Ordinateur portable
  laughter: Rire
  leaf: Feuille
  lemon: Citron
  lifebuoy: Bouée de sauvetage
  light-bulb: Ampoule
  lightning: Éclair
  loudspeaker: Haut-parleur
  lungs: Poumons
  magic-wand: Baguette magique
  magnet: Aimant
  magnifying-glass: Loupe
  map-pin: Repère de carte
  market-stall: Étal de marché
  mask: Masque
  medal: Médaille
  megaphone: Mégaphone
  menorah: Ménorah
  microphone: Micro
  microscope: Microscope
  minibus: Minibus
  mitten: Moufle
  mobile-phone: Téléphone portable
  money-bag: Sac d’argent
  monitor: Écran
  monster-truck: Monster truck
  moon: Lune
  mortar-and-pestle: Mortier
  mortarboard: Toque de diplômé
  mosque: Mosquée
  mosquito: Moustique
  motorcycle: Moto
  mountain: Montagne
  mushroom: Champignon
  musical-notes: Notes de musique
  newspaper: Journal
  nib: Plume de stylo
  oil-can: Burette
  oil-pump: Puits de pétrole
  open-door: Porte ouverte
  otter: Loutre
  padlock: Cadenas
  pagoda: Pagode
  paint-roller: Rouleau à peindre
  paintbrush: Pinceau
  painting: Tableau
  pair-of-compasses: Compas
  palette: Palette
  paper-clip: Trombone
  paper-plane: Avion en papier
  parachute: Parachute
  parasol: Parasol
  passport: Passeport
  paw-print: Empreinte de patte
  peace-sign: Symbole de la paix
  pencil: Crayon
  pickup-truck: Pick-up
  pie-chart: Diagramme circulaire
  piggy-bank: Tirelire
  pinwheel: Moulinet
  pipette: Pipette
  pizza: Pizza
  plane: Avion
  plug: Fiche électrique
  podium: Podium
  pound-sign: Symbole de la livre
  power-button: Bouton marche-arrêt
  pram: Landau
  present: Cadeau
  price-tag: Étiquette
  printer: Imprimante
  pumpkin: Citrouille
  pushpin: Punaise
  question-mark: Point d’interrogation
  rabbit: Lapin
  radio: Radio
  radio-mast: Antenne radio
  rain: Pluie
  rainbow: Arc-en-ciel
  raised-finger: Doigt levé
  reception-bell: Sonnette d’accueil
  record: Disque vinyle
  recycling: Recyclage
  ribbon: Ruban
  road: Route
  roadworks: Travaux
  robot: Robot
  rocket: Fusée
  rosette: Cocarde
  rubber-stamp: Tampon encreur
  rugby-ball: Ballon de rugby
  ruler: Règle
  runner: Coureur
  sad-face: Visage triste
  safe: Coffre-fort
  sailing-boat: Voilier
  satellite-dish: Antenne parabolique
  scales: Balance
  schoolhouse: École
  scissors: Ciseaux
  screwdriver: Tournevis
  seedling: Jeune pousse
  set-square: Équerre
  shield: Bouclier
  ship: Navire
  ship-wheel: Barre à roue
  shop: Boutique
  shopping-trolley: Chariot
  shower: Douche
  signpost: Poteau indicateur
  sink: Lavabo
  skater: Patineur
  skier: Skieur
  skull: Crâne
  skull-and-crossbones: Emblème pirate
  sleigh: Traîneau
  slice-of-bread: Tranche de pain
  small-car: Petite voiture
  smartphone: Smartphone
  smile: Sourire
  snowboarder: Snowboardeur
  snowflake: Flocon de neige
  snowman: Bonhomme de neige
  snowplough: Chasse-neige
  soap-dispenser: Flacon de savon
  socks: Chaussettes
  sofa: Canapé
  solar-panel: Panneau solaire
  space-shuttle: Navette spatiale
  spanner: Clé plate
  speech-bubble: Bulle
  spider: Araignée
  spoon: Cuillère
  spray-can: Bombe de peinture
  spy: Espion
  stairs: Escalier
  stapler: Agrafeuse
  star: Étoile
  stethoscope: Stéthoscope
  sticking-plaster: Pansement
  sticky-tape: Ruban adhésif
  stocking: Chaussette
  stopwatch: Chronomètre
  suitcase: Valise
  sun: Soleil
  sun-and-cloud: Éclaircie
  surprised-face: Visage étonné
  swimmer: Nageur
  swimming-pool: Piscine
  synagogue: Synagogue
  syringe: Seringue
  t-shirt: Tee-shirt
  table-tennis: Tennis de table
  take-off: Décollage
  tap: Robinet
  target: Cible
  taxi: Taxi
  telephone: Téléphone
  television: Téléviseur
  temple: Temple
  tent: Tente
  test-tube: Tube à essai
  theatre-masks: Masques de théâtre
  thermometer: Thermomètre
  thumbs-up: Pouce levé
  thunderstorm: Orage
  ticket: Billet
  toolbox: Boîte à outils
  tooth: Dent
  torii-gate: Torii
  tornado: Tornade
  tower-block: Immeuble
  tractor: Tracteur
  traffic-light: Feu tricolore
  train: Train
  tram: Tramway
  traveller: Voyageur
  tree: Arbre
  triumphal-arch: Arc de triomphe
  trophy: Trophée
  trowel: Truelle
  truck: Camion
  tulip: Tulipe
  umbrella: Parapluie
  underground-train: Métro
  victory-sign: V de la victoire
  video-camera: Caméra
  virus: Virus
  volcano: Volcan
  volleyball: Ballon de volley
  walker: Promeneur
  walkie-talkie: Talkie-walkie
  warning-sign: Panneau de danger
  watchtower: Tour de guet
  water-bottle: Bouteille d’eau
  waves: Vagues
  wheelchair: Fauteuil roulant
  wheeled-suitcase: Valise à roulettes
  wi-fi: Wi-Fi
  wilting-plant: Plante fanée
  wind: Vent
  wine-glass: Verre à vin
  wink: Clin d’œil
  wizard-hat: Chapeau de sorcier
  worm: Ver de terre
  yin-and-yang: Yin et yang
