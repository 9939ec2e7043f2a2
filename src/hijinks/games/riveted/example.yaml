title: The Perpetua Does Not Answer
game: riveted
format: 1
pitch: >
  The airship Perpetua has circled London for two days with her lamps lit and nobody at the rail. The Admiralty will
  shoot her down at dawn, and each of you has someone aboard.

characters:
  - name: Constance Vane
    description: Has been asked to leave three learned societies, for being right
    class: Upper Class Misfit
    specialty: Aeronaut
    favoured: [Etiquette, Wilderness, Poise, Coercion, Technology, Education, Resilience, Specialty]
    points: {Specialty: 5, Technology: 4, Poise: 3, Education: 3, Fitness: 6, Sensitivity: 2, Urbanite: 2}
    fortunes: [A private balloon, A cousin in every ministry]
    flaws: [Cannot abide being helped]
    styles: [Unflappable, Scientific heretic]
  - name: Tuppence Gall
    description: Twelve years up chimneys, and two down drains
    class: True Lower Class
    specialty: Climbing
    favoured: [Street Smarts, Urbanite, Deference, Deception, Tradition, Fitness, Sensitivity, Specialty]
    points: {Specialty: 4, Fitness: 4, Street Smarts: 4, Deception: 3, Resilience: 5, Sensitivity: 2, Technology: 3}
    fortunes: [Fits through anything, Known to every urchin]
    flaws: [A cough that comes at the worst time]
    styles: [Cheek, Magpie's eye]
  - name: Amar Sethi
    description: An army surgeon with a suburban practice and bad dreams
    class: Petit-Bourgeois
    specialty: Medicine
    favoured: [Etiquette, Urbanite, Deference, Deception, Tradition, Education, Sensitivity, Specialty]
    points: {Specialty: 5, Education: 4, Sensitivity: 4, Resilience: 5, Poise: 3, Fitness: 2, Generalist: 2}
    fortunes: [A well-stocked bag, A trustworthy face]
    flaws: [Stops for every casualty]
    styles: [Bedside manner, Old campaigner]
  - name: Nine
    description: A stoker built by a firm that has since gone bankrupt
    class: True Outcast
    specialty: Engines
    favoured: [Street Smarts, Wilderness, Poise, Coercion, Technology, Fitness, Resilience, Generalist]
    points: {Resilience: 4, Fitness: 4, Technology: 3, Specialty: 7, Coercion: 3, Generalist: 2, Deference: 2}
    fortunes: [Does not breathe, Iron hands]
    flaws: [Takes everything literally]
    styles: [Ponderous courtesy, Wants to be a poet]

npcs:
  - {name: Captain Orme, text: Lashed to his own wheel and fast asleep.}
  - {name: Professor Lisle, text: Awake for fifty hours in a diving helmet. She insists that all is going well.}

secrets:
  - {name: The guns, text: The Admiralty's battery is being wheeled into Hyde Park., clock: 6}
  - {name: The cargo, text: Lisle's new lifting gas puts to sleep whoever breathes it. It is leaking into the gondola.}

scenes:
  - name: The Mooring Mast
    text: A cordon of marines, and one balloon that is not theirs.
    obstacles:
      - {name: Talk past the cordon, trait: Etiquette}
      - {name: Leap for the trailing rope, trait: Fitness, peril: true, everyone: true}
  - name: The Sleeping Saloon
    text: Sixty passengers sit at dinner with their eyes shut. The air smells of violets.
    notes: The gas is heavy. Anyone who thinks to climb on the furniture rolls Easy.
    obstacles:
      - {name: Work out what ails them, trait: Education, difficulty: tricky}
      - {name: Stay awake, peril: true, everyone: true}
  - name: Inside the Envelope
    text: Ladders, darkness, and a hiss from somewhere far above.
    obstacles:
      - {name: Cross the swaying gantry, trait: Poise, peril: true, everyone: true}
      - {name: Close the valve, trait: Technology, difficulty: tough}
      - {name: Hold on as she drops, trait: Fitness, difficulty: tricky, peril: true, everyone: true}
