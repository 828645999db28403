project:
  output-dir: _docs

website:
  title: "hyperes"
  site-url: "./"
  description: "Is X a kind of Y? Hypernymy in Spanish and English, for any term, with evidence"
  repo-branch: main
  repo-url: "."
