project:
  type: website

format:
  html:
    theme: cosmo
    css: styles.css
    toc: true
    code-overflow: wrap
    tbl-colwidths: false
    grid:
      body-width: 1000px # holds a line of 100 characters
      margin-width: 180px
      sidebar-width: 230px
    filters: [definitions.lua]
    html-math-method: mathml # needs no script, so the pages work offline

website:
  search: true
  page-navigation: true
  navbar:
    background: primary
    search: true
  sidebar:
    style: floating
    collapse-level: 1

metadata-files: [nbdev.yml, sidebar.yml]
