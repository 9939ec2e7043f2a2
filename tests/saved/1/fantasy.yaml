name: Ysolde Thorn
game: fantasy
format: 1
concept: A druid who prefers the company of herons
roles:
  Mage: d10
  Thief: d8
  Warrior: d6
  Bard: d4
  Leader: d4
attributes:
  Agility: d8
  Alertness: d10
  Intelligence: d8
  Strength: d6
  Vitality: d6
  Willpower: d10
distinctions:
  - Half Wild
  - Long Memory
  - Blunt
specialties:
  - name: Marshes
  - name: Beasts
talents:
  - name: Wildshape
    text: You take an animal's form.
    price: 1
    step_up: [Warrior, Thief]
    step_down: [Mage]
    steps: 2
  - name: Flame Lore
    hangs_on: Mage
    tiers:
      - name: Spark
        text: A flame that goes where you point.
        limit: scene
        asset: d6
      - name: Firebolt
        text: You throw it.
        role: Mage
        action: contest
        add: [d6]
      - name: Inferno
        text: The air itself catches.
        role: Mage
        price: 1
        add: [d10]
        include: 1
race: Elf
ranged: true
