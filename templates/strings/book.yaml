# The book strings.
