# The hanen strings.
