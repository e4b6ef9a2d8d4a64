"""Reading a request: its body, who sent it, in which language, and whether it is within the limits."""
