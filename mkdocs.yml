site_name: everest-widget
site_dir: build/manual
strict: true
theme:
  name: readthedocs
  highlightjs: false # It would come from another host.
validation:
  omitted_files: warn
  unrecognized_links: warn
  anchors: warn
nav:
  - index.md
  - Teacher: [teachers.md, tasks.md, fact-map.md, class-lists.md, rules.md, board.md]
  - Notebook author: [notebooks.md, coach.md, api.md]
  - Administrator: [administrators.md, jupyterhub.md, plain-pages.md]
  - Developer: [development.md, architecture.md, formats.md, performance.md]
