"""Running on the host's laptop: the data folder, the LAN address and the server."""
