# The loops strings.
