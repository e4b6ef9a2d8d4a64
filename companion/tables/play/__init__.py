"""Playing a game: who may enter an action, the log that it goes into, undo, and computers' turns."""
