pictures:
  arrow: Flecha
  bell: Campana
  boat: Barco
  castle: Castillo
  cat: Gato
  crown: Corona
  dog: Perro
  duck: Pato
  fish: Pez
  heart: Corazón
  house: Casa
  moon: Luna
  mushroom: Seta
  rocket: Cohete
  star: Estrella
  tree: Árbol
  trophy: Trofeo
