# The digits strings.
