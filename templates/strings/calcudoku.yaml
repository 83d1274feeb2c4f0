# The calcudoku strings.
