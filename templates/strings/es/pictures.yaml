pictures:
  ambulance: Ambulancia
  anchor: Ancla
  angel: Ángel
  angry-face: Cara enfadada
  ankh: Cruz egipcia
  apple: Manzana
  arrow: Flecha
  astronaut: Astronauta
  at-sign: Arroba
  atom: Átomo
  banknote: Billete
  bar-chart: Gráfico de barras
  basket: Cesta
  basketball: Balón de baloncesto
  bat: Murciélago
  bat-and-ball: Bate y pelota
  bathtub: Bañera
  battery: Pila
  bed: Cama
  beetle: Escarabajo
  bell: Campana
  bicycle: Bicicleta
  binoculars: Prismáticos
  birthday-cake: Tarta de cumpleaños
  boat: Barco
  bone: Hueso
  book: Libro
  bottle: Botella
  bowl-of-rice: Cuenco de arroz
  bowling-ball: Bola de bolos
  bridge: Puente
  briefcase: Maletín
  broken-heart: Corazón roto
  broom: Escoba
  brush: Brocha
  bucket: Cubo
  bus: Autobús
  cable-car: Teleférico
  cake: Tarta
  calculator: Calculadora
  calendar: Calendario
  camera: Cámara de fotos
  candle: Vela
  candy-cane: Bastón de caramelo
  car: Coche
  car-battery: Batería de coche
  caravan: Caravana
  carrot: Zanahoria
  cash-register: Caja registradora
  castle: Castillo
  cat: Gato
  chain: Cadena
  chair: Silla
  cheeky-face: Cara burlona
  chequered-flag: Bandera a cuadros
  chess-bishop: Alfil
  chess-king: Rey de ajedrez
  chess-knight: Caballo de ajedrez
  chess-pawn: Peón
  chess-pieces: Piezas de ajedrez
  chess-rook: Torre de ajedrez
  chessboard: Tablero de ajedrez
  chick: Pollito
  child: Niño
  children: Niños
  chilli: Guindilla
  church: Iglesia
  city: Ciudad
  clapperboard: Claqueta
  clipboard: Portapapeles
  clock: Reloj
  cloud: Nube
  cloudy-night: Noche nublada
  cocktail: Cóctel
  cogwheel: Rueda dentada
  comet: Cometa
  compact-disc: Disco compacto
  compass: Brújula
  computer: Ordenador
  computer-mouse: Ratón de ordenador
  cookie: Galleta
  cottage: Casita
  cow: Vaca
  cowboy-hat: Sombrero vaquero
  credit-card: Tarjeta de crédito
  crossed-tools: Herramientas
  crow: Cuervo
  crown: Corona
  cube: Hexaedro
  cup: Taza
  cyclist: Ciclista
  diamond: Diamante
  dice: Dado
  dna: ADN
  doctor: Médico
  dog: Perro
  dollar-sign: Símbolo del dólar
  dome: Cúpula
  dove: Paloma
  dragon: Dragón
  dress: Vestido
  drop: Gota
  drum: Tambor
  duck: Pato
  dumbbell: Mancuerna
  dungeon: Mazmorra
  dustbin: Cubo de basura
  ear-of-wheat: Espiga
  earth: Tierra
  egg: Huevo
  envelope: Sobre
  eraser: Goma de borrar
  euro-sign: Símbolo del euro
  eye: Ojo
  face-mask: Mascarilla
  feather: Pluma
  film-strip: Tira de película
  fingerprint: Huella dactilar
  fire-extinguisher: Extintor
  first-aid-kit: Botiquín
  fish: Pez
  fist: Puño
  flag: Bandera
  flame: Llama
  flask: Matraz
  floppy-disk: Disquete
  folder: Carpeta
  football: Balón de fútbol
  footprints: Pisadas
  fountain-pen: Estilográfica
  four-leaf-clover: Trébol
  frog: Rana
  fuel-pump: Surtidor
  funnel: Embudo
  game-controller: Mando de consola
  garage: Garaje
  gavel: Mazo
  gears: Engranaje
  ghost: Fantasma
  glass-of-water: Vaso de agua
  glasses: Gafas
  globe: Globo terráqueo
  goldfish: Pez dorado
  golf-ball: Pelota de golf
  guitar: Guitarra
  hamburger: Hamburguesa
  hammer: Martillo
  hand: Mano
  handbag: Bolso
  hard-hat: Casco de obra
  hash-sign: Almohadilla
  hat: Sombrero
  headphones: Auriculares
  headset: Auriculares con micrófono
  heart: Corazón
  heartbeat: Latido
  helicopter: Helicóptero
  hiker: Excursionista
  hippo: Hipopótamo
  horse: Caballo
  horse-head: Cabeza de caballo
  hospital: Hospital
  hot-dog: Perrito caliente
  hot-drink: Bebida caliente
  hotel: Hotel
  hourglass: Reloj de arena
  house: Casa
  ice-cream: Helado
  icicles: Carámbanos
  igloo: Iglú
  infinity: Infinito
  jam-jar: Tarro
  jet: Reactor
  jigsaw-piece: Pieza de puzle
  key: Llave
  keyboard: Teclado
  kiwi: Kiwi
  knife-and-fork: Cuchillo y tenedor
  laptop: Portátil
  laughter: Risa
  leaf: Hoja
  lemon: Limón
  lifebuoy: Salvavidas
  light-bulb: Bombilla
  lightning: Rayo
  loudspeaker: Altavoz
  lungs: Pulmones
  magic-wand: Varita mágica
  magnet: Imán
  magnifying-glass: Lupa
  map-pin: Marcador de mapa
  market-stall: Puesto de mercado
  mask: Antifaz
  medal: Medalla
  megaphone: Megáfono
  menorah: Menorá
  microphone: Micrófono
  microscope: Microscopio
  minibus: Microbús
  mitten: Manopla
  mobile-phone: Móvil
  money-bag: Saco de dinero
  monitor: Monitor
  monster-truck: Camión monstruo
  moon: Luna
  mortar-and-pestle: Mortero
  mortarboard: Birrete
  mosque: Mezquita
  mosquito: Mosquito
  motorcycle: Moto
  mountain: Montaña
  mushroom: Seta
  musical-notes: Notas musicales
  newspaper: Periódico
  nib: Plumilla
  oil-can: Aceitera
  oil-pump: Pozo de petróleo
  open-door: Puerta abierta
  otter: Nutria
  padlock: Candado
  pagoda: Pagoda
  paint-roller: Rodillo
  paintbrush: Pincel
  painting: Cuadro
  pair-of-compasses: Compás
  palette: Paleta de pintor
  paper-clip: Clip
  paper-plane: Avión de papel
  parachute: Paracaídas
  parasol: Sombrilla
  passport: Pasaporte
  paw-print: Huella de pata
  peace-sign: Símbolo de la paz
  pencil: Lápiz
  pickup-truck: Camioneta
  pie-chart: Gráfico circular
  piggy-bank: Hucha
  pinwheel: Molinillo
  pipette: Cuentagotas
  pizza: Pizza
  plane: Avión
  plug: Enchufe
  podium: Podio
  pound-sign: Símbolo de la libra
  power-button: Botón de encendido
  pram: Cochecito
  present: Regalo
  price-tag: Etiqueta
  printer: Impresora
  pumpkin: Calabaza
  pushpin: Chincheta
  question-mark: Signo de interrogación
  rabbit: Conejo
  radio: Radio
  radio-mast: Antena de radio
  rain: Lluvia
  rainbow: Arcoíris
  raised-finger: Dedo levantado
  reception-bell: Timbre de recepción
  record: Disco de vinilo
  recycling: Reciclaje
  ribbon: Lazo
  road: Carretera
  roadworks: Obras
  robot: Robot
  rocket: Cohete
  rosette: Escarapela
  rubber-stamp: Sello de goma
  rugby-ball: Balón de rugby
  ruler: Regla
  runner: Corredor
  sad-face: Cara triste
  safe: Caja fuerte
  sailing-boat: Velero
  satellite-dish: Antena parabólica
  scales: Balanza
  schoolhouse: Escuela
  scissors: Tijeras
  screwdriver: Destornillador
  seedling: Brote
  set-square: Escuadra
  shield: Escudo
  ship: Buque
  ship-wheel: Timón
  shop: Tienda
  shopping-trolley: Carrito de la compra
  shower: Ducha
  signpost: Poste indicador
  sink: Lavabo
  skater: Patinador
  skier: Esquiador
  skull: Calavera
  skull-and-crossbones: Calavera pirata
  sleigh: Trineo
  slice-of-bread: Rebanada de pan
  small-car: Coche pequeño
  smartphone: Teléfono inteligente
  smile: Sonrisa
  snowboarder: Surfista de nieve
  snowflake: Copo de nieve
  snowman: Muñeco de nieve
  snowplough: Quitanieves
  soap-dispenser: Dosificador de jabón
  socks: Calcetines
  sofa: Sofá
  solar-panel: Panel solar
  space-shuttle: Transbordador espacial
  spanner: Llave inglesa
  speech-bubble: Globo de diálogo
  spider: Araña
  spoon: Cuchara
  spray-can: Aerosol
  spy: Espía
  stairs: Escalera
  stapler: Grapadora
  star: Estrella
  stethoscope: Estetoscopio
  sticking-plaster: Tirita
  sticky-tape: Cinta adhesiva
  stocking: Calcetín
  stopwatch: Cronómetro
  suitcase: Maleta
  sun: Sol
  sun-and-cloud: Sol y nube
  surprised-face: Cara de sorpresa
  swimmer: Nadador
  swimming-pool: Piscina
  synagogue: Sinagoga
  syringe: Jeringuilla
  t-shirt: Camiseta
  table-tennis: Tenis de mesa
  take-off: Despegue
  tap: Grifo
  target: Diana
  taxi: Taxi
  telephone: Teléfono
  television: Televisor
  temple: Templo
  tent: Tienda de campaña
  test-tube: Tubo de ensayo
  theatre-masks: Máscaras de teatro
  thermometer: Termómetro
  thumbs-up: Pulgar arriba
  thunderstorm: Tormenta
  ticket: Entrada
  toolbox: Caja de herramientas
  tooth: Diente
  torii-gate: Torii
  tornado: Tornado
  tower-block: Edificio
  tractor: Tractor
  traffic-light: Semáforo
  train: Tren
  tram: Tranvía
  traveller: Viajero
  tree: Árbol
  triumphal-arch: Arco de triunfo
  trophy: Trofeo
  trowel: Paleta de albañil
  truck: Camión
  tulip: Tulipán
  umbrella: Paraguas
  underground-train: Metro
  victory-sign: Señal de victoria
  video-camera: Videocámara
  virus: Virus
  volcano: Volcán
  volleyball: Balón de voleibol
  walker: Caminante
  walkie-talkie: Walkie-talkie
  warning-sign: Señal de peligro
  watchtower: Torre de vigilancia
  water-bottle: Botella de agua
  waves: Olas
  wheelchair: Silla de ruedas
  wheeled-suitcase: Maleta con ruedas
  wi-fi: Wifi
  wilting-plant: Planta marchita
  wind: Viento
  wine-glass: Copa
  wink: Guiño
  wizard-hat: Sombrero de mago
  worm: Gusano
  yin-and-yang: Yin y yang
