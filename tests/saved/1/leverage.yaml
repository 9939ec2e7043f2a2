name: Mara Quill
game: leverage
format: 1
concept: Has never met a window that was really shut
roles:
  Thief: d10
  Grifter: d8
  Hacker: d6
  Hitter: d4
  Mastermind: d4
attributes:
  Agility: d10
  Alertness: d10
  Intelligence: d8
  Strength: d6
  Vitality: d8
  Willpower: d6
distinctions:
  - Magpie
  - Raised by the Circus
  - Hates Small Talk
specialties:
  - name: Locks
  - name: Climbing
talents:
  - name: Light Fingers
    text: It was in your pocket all along.
    role: Thief
    action: basic
    add: [d6]
  - name: Against the Clock
    text: You are calmest with seconds left.
    action: timed
    price: 1
    add: [d8]
signature_assets:
  - name: Climbing Rig
    die: d8
