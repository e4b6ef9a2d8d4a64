"""Pictures of the pieces: photos, and figures of clay."""
