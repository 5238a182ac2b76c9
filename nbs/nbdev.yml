project:
  output-dir: _docs

website:
  title: "crowdmas"
  site-url: "/"
  description: "One answer per task from many workers' answers, for any kind of label, with honest uncertainty"
  repo-branch: main
  repo-url: ""

format-links:
  - html
  - format: commonmark
    text: Markdown
