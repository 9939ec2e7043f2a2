title: The Bell of Harrow Fen
game: fantasy
format: 1
pitch: >
  The bell that keeps the drowned asleep has been stolen from Harrow chapel, and each night they walk a little further up
  the causeway. The thief's lantern has been seen at the old sluice tower.

characters:
  - name: Ysolde Thorn
    concept: A druid who prefers the company of herons
    race: Elf
    ranged: true
    roles: {Mage: d10, Thief: d8, Warrior: d6, Bard: d4, Leader: d4}
    attributes: {Agility: d8, Alertness: d10, Intelligence: d8, Strength: d6, Vitality: d6, Willpower: d10}
    distinctions: [Half Wild, Long Memory, Blunt]
    specialties: [Marshes, Beasts]
    talents: [Wildshape, Flame Lore]
  - name: Dunna Stonewake
    concept: Has buried two companies, and will not bury a third
    race: Dwarf
    roles: {Leader: d10, Warrior: d8, Mage: d6, Bard: d4, Thief: d4}
    attributes: {Agility: d6, Alertness: d8, Intelligence: d8, Strength: d8, Vitality: d8, Willpower: d10}
    distinctions: [Devout, Mother Hen, Stubborn]
    specialties: [Healing, Old Rites]
    talents: [Rallying Cry, Field Surgeon]
  - name: Karg
    concept: Left the fighting pits to see the sea
    race: Orc
    size: Large
    roles: {Warrior: d10, Leader: d8, Thief: d6, Bard: d4, Mage: d4}
    attributes: {Agility: d8, Alertness: d8, Intelligence: d6, Strength: d10, Vitality: d10, Willpower: d6}
    distinctions: [Scarred, Curious, Cannot Swim]
    specialties: [Axes, Wrestling]
    talents: [Mighty Blow, Second Wind]
    signature_assets: [{name: Pit Axe, die: d8}]
  - name: Pip Marlinspike
    concept: Will tell this story better than it happened
    race: Halfling
    size: Small
    ranged: true
    roles: {Thief: d10, Bard: d8, Leader: d6, Mage: d4, Warrior: d4}
    attributes: {Agility: d10, Alertness: d8, Intelligence: d10, Strength: d6, Vitality: d6, Willpower: d8}
    distinctions: [Chatterbox, Lucky, Sticky Fingers]
    specialties: [Slings, Locks]
    talents: [Trap Sense, Song of Home]

npcs:
  - name: Drowned Walkers
    extra: true
    traits: [{name: Cold Grip, die: d8}, {name: Many, die: d6}]
  - name: Mire Troll
    notes: Guards the tower for a promised goat. It would rather have the goat.
    traits: [{name: Huge, die: d8}, {name: Slimy, die: d6}, {name: Hungry, die: d6, hidden: true}]
  - name: Corvin Ash
    mark: true
    ranged: true
    notes: His daughter is among the drowned. He took the bell so that she could wake.
    traits: [{name: Grave Sorcery, die: d10}, {name: Desperate, die: d8}, {name: Grieving, die: d8, hidden: true}]

complications:
  - {name: Rising Water, die: d8}

secrets:
  - name: The smallest walker
    text: One of the drowned wears a locket with Corvin's likeness in it. She is trying to go back to sleep.

scenes:
  - name: The Causeway
    notes: Dusk, fog, and wet footprints that all lead the same way.
    obstacles:
      - {name: Something moves under the duckweed, kind: notice, role: Thief, attribute: Alertness}
      - {name: Break through the drowned, kind: contest, against: Drowned Walkers, role: Warrior, attribute: Strength}
  - name: The Sluice Gate
    act: twist
    notes: Corvin has opened the gates behind him.
    reveals: [Rising Water]
    obstacles:
      - {name: Close the sluice, kind: timed, steps: [Free the chain, Turn the wheel], time: 3, attribute: Strength}
      - {name: Get past the troll, kind: contest, against: Mire Troll, role: Warrior}
  - name: The Belfry
    act: resolution
    notes: He has wrapped the clapper in a child's blanket.
    reveals: [Corvin Ash]
    obstacles:
      - {name: Take back the bell, kind: contest, against: Corvin Ash, dice: d8, attribute: Willpower}
