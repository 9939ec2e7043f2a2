name: Ines Varga
game: faux-leon
format: 1
concept: Sleeps upside down
cell: The Moth Cell
abilities:
  Acrobatics: 5
  Devices: 2
  Fire Combat: 3
  Melee Combat: 3
  Relations: 2
gear:
  - name: Grapple Hair
    ability: Acrobatics
    grade: Improved
