pictures:
  arrow: Flèche
  bell: Cloche
  boat: Bateau
  castle: Château
  cat: Chat
  crown: Couronne
  dog: Chien
  duck: Canard
  fish: Poisson
  heart: Cœur
  house: Maison
  moon: Lune
  mushroom: Champignon
  rocket: Fusée
  star: Étoile
  tree: Arbre
  trophy: Trophée
