# The sums strings.
