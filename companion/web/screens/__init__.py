"""The routes, a blueprint for each screen."""
