name: Constance Vane
game: riveted
format: 1
description: Has been asked to leave three learned societies, for being right
social_class: Upper Class Misfit
specialty: Aeronaut
favoured:
  - Etiquette
  - Wilderness
  - Poise
  - Coercion
  - Technology
  - Education
  - Resilience
  - Specialty
points:
  Specialty: 5
  Technology: 4
  Poise: 3
  Education: 3
  Fitness: 6
  Sensitivity: 2
  Urbanite: 2
fortunes:
  - A private balloon
  - A cousin in every ministry
flaws:
  - Cannot abide being helped
styles:
  - Unflappable
  - Scientific heretic
