# German. Model-made, and not yet checked by a native speaker.
language-name = Deutsch
