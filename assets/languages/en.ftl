# English. Every other language has the same messages, with the same variables.
language-name = English
