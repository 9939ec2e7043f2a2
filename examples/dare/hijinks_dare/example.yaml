title: The Quarry at Midnight
characters:
  - {name: Wren, nerve: 8}
  - {name: Odo, nerve: 6}
