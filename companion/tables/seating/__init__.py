"""Who sits where: the lobby, moving a seat to another device, and sharing a device."""
