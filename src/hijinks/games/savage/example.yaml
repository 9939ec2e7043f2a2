title: The Halcyon Seed
game: savage
format: 1
pitch: >
  Halcyon Agritech holds the only rust-proof wheat in the world, and is waiting for the price to rise. A farmers' co-op
  will pay all that it has for one tray of seedlings from the forty-first floor.

characters:
  - name: Wren Okada
    concept: Window cleaner by day
    attributes: {Agility: d10, Smarts: d6, Spirit: d6, Strength: d4, Vigor: d4}
    skills: {Stealth: d10, Thievery: d10, Athletics: d8, Notice: d6, Electronics: d6, Driving: d6, Research: d4}
    edges: [{name: Sure Hands, bonuses: {Thievery: 1}}]
    hindrances: [Cannot leave a locked door alone]
  - name: Cipher
    concept: Has not used their real name since school
    attributes: {Agility: d6, Smarts: d10, Spirit: d6, Strength: d4, Vigor: d4}
    skills: {Hacking: d10, Electronics: d8, Research: d8, Science: d6, Notice: d6, Common Knowledge: d6, Repair: d4}
    edges: [{name: Custom Deck, bonuses: {Hacking: 1}}]
    hindrances: [Shy]
  - name: Delphine Roux
    concept: Everybody's oldest friend
    attributes: {Agility: d4, Smarts: d8, Spirit: d10, Strength: d4, Vigor: d4}
    skills: {Persuasion: d10, Performance: d10, Notice: d8, Taunt: d6, Common Knowledge: d8, Intimidation: d6}
    edges: [{name: Winning Smile, bonuses: {Persuasion: 1}}]
    hindrances: [In debt]
  - name: Tank Moreno
    concept: Drove ambulances, until he drove one off a pier
    attributes: {Agility: d8, Smarts: d4, Spirit: d8, Strength: d6, Vigor: d4}
    skills: {Driving: d10, Intimidation: d8, Fighting: d8, Athletics: d8, Repair: d4, Stealth: d6}
    edges: [{name: Born at the Wheel, bonuses: {Driving: 1}}]
    hindrances: [Loyal]

scenes:
  - name: The Night Market
    text: A sacked Halcyon botanist sells dumplings here, and still has her pass. Company watchers eat at the next stall.

obstacles:
  - {name: Spot the watchers, trait: Notice}
  - {name: Win over the botanist, trait: Persuasion, modifier: -1}

heists:
  - name: The Cleaning Shift
    text: In with the night cleaners, and out with the rubbish.
    security: 2
    steps:
      - {skill: Persuasion, deed: talk past the front desk}
      - {skill: Hacking, deed: loop the cameras}
      - {skill: Thievery, deed: open the cold room}
      - {skill: Driving, deed: lose the drones}
  - name: The Outside Wall
    text: Forty-one floors of glass, in the rain.
    security: 1
    steps:
      - {skill: Athletics, deed: climb the tower}
      - {skill: Electronics, deed: fool the window sensor}
      - {skill: Science, deed: pick the right tray}
      - {skill: Stealth, deed: vanish}

npcs:
  - {name: Night Guard, text: Bored and underpaid., traits: {Notice: d6, Fighting: d6}}
  - {name: Director Sato, text: Works late., wild_card: true, traits: {Notice: d10, Intimidation: d8}}

secrets:
  - name: The second tray
    text: The tray in the cold room is a decoy. The real one is on the director's windowsill, where she waters it herself.
