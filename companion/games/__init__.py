"""Pure rules: no Flask, database, clock or dice."""
