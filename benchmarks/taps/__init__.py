"""How long each thing that people do takes, through each interface, at a usual table and at one ten times its size."""
