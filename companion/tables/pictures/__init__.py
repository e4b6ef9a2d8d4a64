"""Pictures of the pieces: players' photos, and computers' figures."""
