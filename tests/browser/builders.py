"""Filling in each game's builder, once the character has a name."""

GAMES = ["leverage", "fantasy", "faux-leon", "savage", "riveted"]


def build_leverage(phone):
    phone.tap("Thief")
    phone.tap("All d8")
    for label in ("Distinction 1", "Distinction 2", "Distinction 3", "Specialty 1", "Specialty 2", "Talent 2", "Race"):
        if phone.page.get_by_label(label).count():
            phone.fill(label, f"My {label}")
    phone.press(phone.page.locator("details[open] [data-preset]").first)


def build_faux_leon(phone):
    for row in phone.page.locator("fieldset").all():
        row.get_by_label("3", exact=True).click()


def build_savage(phone):
    phone.page.get_by_text("Add a skill").click()
    phone.tap("Hacking")
    phone.sees("14 skill points left")


def build_riveted(phone):
    for pair in phone.page.locator(".pair").all():
        pair.locator("[name=favoured]").first.click()
    for trait in ("Street Smarts", "Urbanite", "Deference", "Coercion", "Fitness"):
        phone.fill(f"Points on {trait}", "5")
    phone.page.locator("[name=specialty]").fill("Chess")
    for label in ("Fortune 1", "Fortune 2", "Flaw 1", "Style 1"):
        phone.fill(label, f"My {label}")


BUILDERS = dict(zip(GAMES, (build_leverage, build_leverage, build_faux_leon, build_savage, build_riveted), strict=True))
