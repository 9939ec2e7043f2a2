title: The Ministry of Weather
game: faux-leon
format: 1
pitch: >
  It has been a mild spring afternoon for eleven years. Somewhere above the Ministry, the machine that keeps it so is
  wound every morning by one old man.
goal: Stop the weather engine
place: The Ministry, which is larger on each floor than on the one below

characters:
  - name: Ines Varga
    concept: Sleeps upside down
    cell: The Moth Cell
    abilities: {Acrobatics: 5, Devices: 2, Fire Combat: 3, Melee Combat: 3, Relations: 2}
    gear: [{name: Grapple Hair, ability: Acrobatics, grade: Improved}]
  - name: Ines Again
    concept: A clone with a grudge
    cell: The Moth Cell
    abilities: {Acrobatics: 3, Devices: 2, Fire Combat: 5, Melee Combat: 4, Relations: 1}
    gear: [{name: Needle Pistol, ability: Fire Combat, grade: Improved, keyed: true}]
  - name: The Lift Boy
    concept: Saw everything
    cell: The Moth Cell
    abilities: {Acrobatics: 3, Devices: 4, Fire Combat: 2, Melee Combat: 2, Relations: 4}
    gear: [{name: Master Key, ability: Devices, grade: Improved}]
  - name: Okoro
    concept: Speaks only in questions
    cell: The Salt Cell
    abilities: {Acrobatics: 2, Devices: 3, Fire Combat: 6, Melee Combat: 2, Relations: 2}
    gear: [{name: Folding Cannon, ability: Fire Combat, grade: Advanced, keyed: true}]
  - name: Sister Lathe
    concept: Left the order, kept the knives
    cell: The Salt Cell
    abilities: {Acrobatics: 4, Devices: 1, Fire Combat: 2, Melee Combat: 6, Relations: 2}
    equipped: true
  - name: Mr Tuesday
    concept: Is often mistaken for furniture
    cell: The Salt Cell
    abilities: {Acrobatics: 2, Devices: 5, Fire Combat: 3, Melee Combat: 1, Relations: 4}
    gear: [{name: Singing Lockpick, ability: Devices, grade: Advanced}]
  - name: Velour
    concept: Has been married to both sides
    cell: The Glass Cell
    abilities: {Acrobatics: 3, Devices: 2, Fire Combat: 2, Melee Combat: 2, Relations: 6}
    gear: [{name: Perfume No. 0, ability: Relations, grade: Improved}]
  - name: Kestrel Nine
    concept: Mostly legs
    cell: The Glass Cell
    abilities: {Acrobatics: 6, Devices: 2, Fire Combat: 2, Melee Combat: 4, Relations: 1}
    gear: [{name: Spring Heels, ability: Acrobatics, grade: Improved}]
  - name: Doctor Null
    concept: Forged her own death certificate
    cell: The Glass Cell
    abilities: {Acrobatics: 2, Devices: 6, Fire Combat: 4, Melee Combat: 1, Relations: 2}
    gear: [{name: Pocket Lightning, ability: Fire Combat, grade: Advanced}]
  - name: Brutus Lamb
    concept: Apologises first
    cell: The Ash Cell
    abilities: {Acrobatics: 2, Devices: 2, Fire Combat: 4, Melee Combat: 5, Relations: 2}
    gear: [{name: Piston Glove, ability: Melee Combat, grade: Improved}]
  - name: Echo Marsh
    concept: Arrives before she leaves
    cell: The Ash Cell
    abilities: {Acrobatics: 4, Devices: 4, Fire Combat: 3, Melee Combat: 2, Relations: 2}
    gear: [{name: Mirror Drone, ability: Devices, grade: Improved, keyed: true}]
  - name: A Passing Dentist
    concept: Has had enough
    cell: The Ash Cell
    abilities: {Acrobatics: 3, Devices: 3, Fire Combat: 3, Melee Combat: 3, Relations: 3}
    equipped: true

scenes:
  - {name: The Umbrella Archive, text: Nine miles of confiscated umbrellas hang from the ceiling like bats.}
  - {name: The Cloud Nursery, text: Small clouds sleep in rows. Some of them are due.}

obstacles:
  - {name: Revolving Door, kind: door, text: It revolves about the wrong axis.}
  - {name: Gap in the Rainbow, kind: trap}
  - {name: Hail Dispenser, kind: advanced-trap}
  - {name: The Under-Secretary for Fog, kind: officer}
  - {name: A Forecaster with Kind Eyes, kind: relations}
  - {name: Wall of Still Air, kind: barrier, ratings: {Devices: 1, Melee Combat: 2}}
  - {name: Barometer Guards, kind: soldiers}

secrets:
  - name: The old man
    text: He stopped winding it years ago. The city simply will not believe in rain.
