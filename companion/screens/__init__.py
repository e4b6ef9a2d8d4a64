"""What each screen shows, decided in plain Python: a view goes in, and sections come out."""
