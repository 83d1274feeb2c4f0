pictures:
  ambulance: Ambulance
  anchor: Anchor
  angel: Angel
  angry-face: Angry face
  ankh: Ankh
  apple: Apple
  arrow: Arrow
  astronaut: Astronaut
  at-sign: At sign
  atom: Atom
  banknote: Banknote
  bar-chart: Bar chart
  basket: Basket
  basketball: Basketball
  bat: Bat
  bat-and-ball: Bat and ball
  bathtub: Bathtub
  battery: Battery
  bed: Bed
  beetle: Beetle
  bell: Bell
  bicycle: Bicycle
  binoculars: Binoculars
  birthday-cake: Birthday cake
  boat: Boat
  bone: Bone
  book: Book
  bottle: Bottle
  bowl-of-rice: Bowl of rice
  bowling-ball: Bowling ball
  bridge: Bridge
  briefcase: Briefcase
  broken-heart: Broken heart
  broom: Broom
  brush: Brush
  bucket: Bucket
  bus: Bus
  cable-car: Cable car
  cake: Cake
  calculator: Calculator
  calendar: Calendar
  camera: Camera
  candle: Candle
  candy-cane: Candy cane
  car: Car
  car-battery: Car battery
  caravan: Caravan
  carrot: Carrot
  cash-register: Cash register
  castle: Castle
  cat: Cat
  chain: Chain
  chair: Chair
  cheeky-face: Cheeky face
  chequered-flag: Chequered flag
  chess-bishop: Chess bishop
  chess-king: Chess king
  chess-knight: Chess knight
  chess-pawn: Chess pawn
  chess-pieces: Chess pieces
  chess-rook: Chess rook
  chessboard: Chessboard
  chick: Chick
  child: Child
  children: Children
  chilli: Chilli
  church: Church
  city: City
  clapperboard: Clapperboard
  clipboard: Clipboard
  clock: Clock
  cloud: Cloud
  cloudy-night: Cloudy night
  cocktail: Cocktail
  cogwheel: Cogwheel
  comet: Comet
  compact-disc: Compact disc
  compass: Compass
  computer: Computer
  computer-mouse: Computer mouse
  cookie: Cookie
  cottage: Cottage
  cow: Cow
  cowboy-hat: Cowboy hat
  credit-card: Credit card
  crossed-tools: Crossed tools
  crow: Crow
  crown: Crown
  cube: Cube
  cup: Cup
  cyclist: Cyclist
  diamond: Diamond
  dice: Dice
  dna: DNA
  doctor: Doctor
  dog: Dog
  dollar-sign: Dollar sign
  dome: Dome
  dove: Dove
  dragon: Dragon
  dress: Dress
  drop: Drop
  drum: Drum
  duck: Duck
  dumbbell: Dumbbell
  dungeon: Dungeon
  dustbin: Dustbin
  ear-of-wheat: Ear of wheat
  earth: Earth
  egg: Egg
  envelope: Envelope
  eraser: Eraser
  euro-sign: Euro sign
  eye: Eye
  face-mask: Face mask
  feather: Feather
  film-strip: Film strip
  fingerprint: Fingerprint
  fire-extinguisher: Fire extinguisher
  first-aid-kit: First-aid kit
  fish: Fish
  fist: Fist
  flag: Flag
  flame: Flame
  flask: Flask
  floppy-disk: Floppy disk
  folder: Folder
  football: Football
  footprints: Footprints
  fountain-pen: Fountain pen
  four-leaf-clover: Four-leaf clover
  frog: Frog
  fuel-pump: Fuel pump
  funnel: Funnel
  game-controller: Game controller
  garage: Garage
  gavel: Gavel
  gears: Gears
  ghost: Ghost
  glass-of-water: Glass of water
  glasses: Glasses
  globe: Globe
  goldfish: Goldfish
  golf-ball: Golf ball
  guitar: Guitar
  hamburger: Hamburger
  hammer: Hammer
  hand: Hand
  handbag: Handbag
  hard-hat: Hard hat
  hash-sign: Hash sign
  hat: Hat
  headphones: Headphones
  headset: Headset
  heart: Heart
  heartbeat: Heartbeat
  helicopter: Helicopter
  hiker: Hiker
  hippo: Hippo
  horse: Horse
  horse-head: Horse head
  hospital: Hospital
  hot-dog: Hot dog
  hot-drink: Hot drink
  hotel: Hotel
  hourglass: Hourglass
  house: House
  ice-cream: Ice cream
  icicles: Icicles
  igloo: Igloo
  infinity: Infinity
  jam-jar: Jam jar
  jet: Jet
  jigsaw-piece: Jigsaw piece
  key: Key
  keyboard: Keyboard
  kiwi: Kiwi
  knife-and-fork: Knife and fork
  laptop: Laptop
  laughter: Laughter
  leaf: Leaf
  lemon: Lemon
  lifebuoy: Lifebuoy
  light-bulb: Light bulb
  lightning: Lightning
  loudspeaker: Loudspeaker
  lungs: Lungs
  magic-wand: Magic wand
  magnet: Magnet
  magnifying-glass: Magnifying glass
  map-pin: Map pin
  market-stall: Market stall
  mask: Mask
  medal: Medal
  megaphone: Megaphone
  menorah: Menorah
  microphone: Microphone
  microscope: Microscope
  minibus: Minibus
  mitten: Mitten
  mobile-phone: Mobile phone
  money-bag: Money bag
  monitor: Monitor
  monster-truck: Monster truck
  moon: Moon
  mortar-and-pestle: Mortar and pestle
  mortarboard: Mortarboard
  mosque: Mosque
  mosquito: Mosquito
  motorcycle: Motorcycle
  mountain: Mountain
  mushroom: Mushroom
  musical-notes: Musical notes
  newspaper: Newspaper
  nib: Nib
  oil-can: Oil can
  oil-pump: Oil pump
  open-door: Open door
  otter: Otter
  padlock: Padlock
  pagoda: Pagoda
  paint-roller: Paint roller
  paintbrush: Paintbrush
  painting: Painting
  pair-of-compasses: Pair of compasses
  palette: Palette
  paper-clip: Paper clip
  paper-plane: Paper plane
  parachute: Parachute
  parasol: Parasol
  passport: Passport
  paw-print: Paw print
  peace-sign: Peace sign
  pencil: Pencil
  pickup-truck: Pickup truck
  pie-chart: Pie chart
  piggy-bank: Piggy bank
  pinwheel: Pinwheel
  pipette: Pipette
  pizza: Pizza
  plane: Plane
  plug: Plug
  podium: Podium
  pound-sign: Pound sign
  power-button: Power button
  pram: Pram
  present: Present
  price-tag: Price tag
  printer: Printer
  pumpkin: Pumpkin
  pushpin: Pushpin
  question-mark: Question mark
  rabbit: Rabbit
  radio: Radio
  radio-mast: Radio mast
  rain: Rain
  rainbow: Rainbow
  raised-finger: Raised finger
  reception-bell: Reception bell
  record: Record
  recycling: Recycling
  ribbon: Ribbon
  road: Road
  roadworks: Roadworks
  robot: Robot
  rocket: Rocket
  rosette: Rosette
  rubber-stamp: Rubber stamp
  rugby-ball: Rugby ball
  ruler: Ruler
  runner: Runner
  sad-face: Sad face
  safe: Safe
  sailing-boat: Sailing boat
  satellite-dish: Satellite dish
  scales: Scales
  schoolhouse: Schoolhouse
  scissors: Scissors
  screwdriver: Screwdriver
  seedling: Seedling
  set-square: Set square
  shield: Shield
  ship: Ship
  ship-wheel: Ship wheel
  shop: Shop
  shopping-trolley: Shopping trolley
  shower: Shower
  signpost: Signpost
  sink: Sink
  skater: Skater
  skier: Skier
  skull: Skull
  skull-and-crossbones: Skull and crossbones
  sleigh: Sleigh
  slice-of-bread: Slice of bread
  small-car: Small car
  smartphone: Smartphone
  smile: Smile
  snowboarder: Snowboarder
  snowflake: Snowflake
  snowman: Snowman
  snowplough: Snowplough
  soap-dispenser: Soap dispenser
  socks: Socks
  sofa: Sofa
  solar-panel: Solar panel
  space-shuttle: Space shuttle
  spanner: Spanner
  speech-bubble: Speech bubble
  spider: Spider
  spoon: Spoon
  spray-can: Spray can
  spy: Spy
  stairs: Stairs
  stapler: Stapler
  star: Star
  stethoscope: Stethoscope
  sticking-plaster: Sticking plaster
  sticky-tape: Sticky tape
  stocking: Stocking
  stopwatch: Stopwatch
  suitcase: Suitcase
  sun: Sun
  sun-and-cloud: Sun and cloud
  surprised-face: Surprised face
  swimmer: Swimmer
  swimming-pool: Swimming pool
  synagogue: Synagogue
  syringe: Syringe
  t-shirt: T-shirt
  table-tennis: Table tennis
  take-off: Take-off
  tap: Tap
  target: Target
  taxi: Taxi
  telephone: Telephone
  television: Television
  temple: Temple
  tent: Tent
  test-tube: Test tube
  theatre-masks: Theatre masks
  thermometer: Thermometer
  thumbs-up: Thumbs up
  thunderstorm: Thunderstorm
  ticket: Ticket
  toolbox: Toolbox
  tooth: Tooth
  torii-gate: Torii gate
  tornado: Tornado
  tower-block: Tower block
  tractor: Tractor
  traffic-light: Traffic light
  train: Train
  tram: Tram
  traveller: Traveller
  tree: Tree
  triumphal-arch: Triumphal arch
  trophy: Trophy
  trowel: Trowel
  truck: Truck
  tulip: Tulip
  umbrella: Umbrella
  underground-train: Underground train
  victory-sign: Victory sign
  video-camera: Video camera
  virus: Virus
  volcano: Volcano
  volleyball: Volleyball
  walker: Walker
  walkie-talkie: Walkie-talkie
  warning-sign: Warning sign
  watchtower: Watchtower
  water-bottle: Water bottle
  waves: Waves
  wheelchair: Wheelchair
  wheeled-suitcase: Wheeled suitcase
  wi-fi: Wi-Fi
  wilting-plant: Wilting plant
  wind: Wind
  wine-glass: Wine glass
  wink: Wink
  wizard-hat: Wizard hat
  worm: Worm
  yin-and-yang: Yin and yang
