# The kakuro strings.
