def stops(phone, *steps):
    for step in steps:
        if isinstance(step, tuple):
            phone.type(*step)
        elif step.startswith("#"):
            phone.open(step)
        else:
            phone.tap(step)
        yield step
