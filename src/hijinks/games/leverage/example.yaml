title: The Marigold Job
game: leverage
format: 1
pitch: >
  Edith Okafor put forty years of savings into a room at Marigold House, a retirement home that exists only in its
  brochure. Its founder is throwing a gala tonight to sell two hundred more.

characters:
  - name: Mara Quill
    concept: Has never met a window that was really shut
    roles: {Thief: d10, Grifter: d8, Hacker: d6, Hitter: d4, Mastermind: d4}
    attributes: {Agility: d10, Alertness: d10, Intelligence: d8, Strength: d6, Vitality: d8, Willpower: d6}
    distinctions: [Magpie, Raised by the Circus, Hates Small Talk]
    specialties: [Locks, Climbing]
    talents: [Light Fingers, Against the Clock]
    signature_assets: [{name: Climbing Rig, die: d8}]
  - name: Felix Adeyemi
    concept: A failed actor who is brilliant everywhere but on stage
    roles: {Grifter: d10, Mastermind: d8, Thief: d6, Hacker: d4, Hitter: d4}
    attributes: {Agility: d8, Alertness: d8, Intelligence: d8, Strength: d6, Vitality: d8, Willpower: d10}
    distinctions: [Born Show-Off, Expensive Tastes, Soft Heart]
    specialties: [Accents, Fine Wine]
    talents: [Cold Read, Let Me Rephrase]
  - name: Juno Park
    concept: Wrote the software that everyone is afraid to update
    roles: {Hacker: d10, Thief: d8, Mastermind: d6, Grifter: d4, Hitter: d4}
    attributes: {Agility: d8, Alertness: d10, Intelligence: d10, Strength: d6, Vitality: d6, Willpower: d8}
    distinctions: [Never Sleeps, Know-It-All, Easily Overlooked]
    specialties: [Bank Systems, Drones]
    talents: [Back Door, Voice in Your Ear]
    signature_assets: [{name: Florist's Van, die: d6}]
  - name: Bram Kowalski
    concept: A former bodyguard who would rather be gardening
    roles: {Hitter: d10, Thief: d8, Grifter: d6, Hacker: d4, Mastermind: d4}
    attributes: {Agility: d8, Alertness: d8, Intelligence: d6, Strength: d10, Vitality: d10, Willpower: d6}
    distinctions: [Gentle Giant, Old Injuries, Keeps His Word]
    specialties: [Boxing, Driving]
    talents: [Finish It, Anything Is a Weapon]
  - name: Odile Marchand
    concept: Audited the rich for twenty years, and took notes
    roles: {Mastermind: d10, Grifter: d8, Hacker: d6, Hitter: d4, Thief: d4}
    attributes: {Agility: d6, Alertness: d8, Intelligence: d10, Strength: d6, Vitality: d8, Willpower: d10}
    distinctions: [Control Freak, Holds a Grudge, Looks Respectable]
    specialties: [Accounts, Poker]
    talents: [All Part of the Plan, Trust Me]

npcs:
  - name: Sterling Crane
    mark: true
    hidden: false
    notes: Keeps the true accounts on paper, in his study. He cannot bear to be left out of a deal.
    traits:
      - {name: Silver Tongue, die: d10}
      - {name: Good Lawyers, die: d8}
      - {name: Fear of Missing Out, die: d8, hidden: true}
  - name: Crane's Mansion
    kind: place
    traits: [{name: Crowded Ballroom, die: d6}, {name: Cameras, die: d8}]
  - name: Vera Holt
    notes: Head of security. Crane has not paid her for three months.
    traits:
      - {name: Misses Nothing, die: d8}
      - {name: Former Marine, die: d8}
      - {name: Unpaid, die: d6, hidden: true}

complications:
  - {name: An Investigator Among the Guests, die: d8}
  - {name: The Money Leaves at Midnight, die: d8}

secrets:
  - name: The second ledger
    text: Crane has also been robbing his one real investor, who is at the gala and is not a forgiving man.

scenes:
  - name: The Gala
    notes: Three hundred guests, a string quartet, and a scale model of a building that will never stand.
    reveals: [Crane's Mansion, An Investigator Among the Guests]
    obstacles:
      - {name: Talk your way past the guest list, dice: 2d6, role: Grifter, attribute: Willpower}
      - {name: One waiter is not a waiter, kind: notice, role: Mastermind, attribute: Alertness}
      - {name: Blind the cameras, dice: d8 d6, role: Hacker, attribute: Intelligence}
  - name: The Study
    act: twist
    notes: The ledger shows that the whole fund goes offshore tonight. Holt's rounds bring her past the door.
    reveals: [The Money Leaves at Midnight]
    obstacles:
      - name: Crack the safe
        kind: timed
        dice: 2d6
        role: Thief
        attribute: Agility
        steps: [Find the safe, Open it (d8 d6), Photograph the ledger]
        time: 4
      - {name: Keep Holt out of the study, kind: contest, against: Vera Holt, role: Hitter, attribute: Strength}
  - name: The Toast
    act: resolution
    notes: Crane is about to speak. Tempt him with a deal, then have the Mastermind call the Wrap-Up.
    obstacles:
      - {name: Dangle a deal that he cannot bear to miss, dice: 2d8, role: Grifter, attribute: Intelligence}
