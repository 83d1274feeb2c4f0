pictures:
  arrow: Arrow
  bell: Bell
  boat: Boat
  castle: Castle
  cat: Cat
  crown: Crown
  dog: Dog
  duck: Duck
  fish: Fish
  heart: Heart
  house: House
  moon: Moon
  mushroom: Mushroom
  rocket: Rocket
  star: Star
  tree: Tree
  trophy: Trophy
