name: Wren Okada
game: savage
format: 1
concept: Window cleaner by day
attributes:
  agility: d10
  smarts: d6
  spirit: d6
skills:
  Stealth: d10
  Thievery: d10
  Athletics: d8
  Notice: d6
  Electronics: d6
  Driving: d6
  Research: d4
edges:
  - name: Sure Hands
    bonuses:
      Thievery: 1
hindrances:
  - name: Cannot leave a locked door alone
