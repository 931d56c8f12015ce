# site_name, site_description and copyright come from the data, through this generated file.
# Set them here to override them.
INHERIT: .generated.yml

strict: true
validation:
  links: {anchors: warn, absolute_links: warn, unrecognized_links: warn}

theme:
  name: material
  variant: classic # Zensical then looks like Material.
  custom_dir: templates/theme
  static_templates: [sitemap-written.xml]
  font: false # The site requests nothing from another host. For the same reason, no repo_url.
  favicon: assets/icon.svg
  logo: assets/icon.svg
  icon: {search: errdex/search} # site.css draws the errdex icons, so no page repeats them.
  features: [navigation.tabs, navigation.prune, content.code.copy]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      toggle: {icon: errdex/night, name: Switch to dark mode}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      toggle: {icon: errdex/day, name: Switch to light mode}

extra_css: [assets/site.css]
extra_javascript:
  - {path: assets/site.js, type: module}

plugins:
  - search:
      separator: '&(?:lt|gt|amp);|[\s!-/:-@\[-`{-~]+' # All punctuation, so `solve` finds `linalg.solve`.

markdown_extensions: [attr_list, pymdownx.superfences]

extra:
  generator: false
  errdex: {} # Marks this folder as an errdex project.
  # The navigation, before the tabs for names and the manual are left out of a site without them.
  # A `nav` at the top level is used as it is.
  nav:
  - Search: index.md
  - Kinds of mistake: backgrounds/index.md
  - Tags: tags/index.md
  - All errors: errors/index.md
  - Names: names/index.md
  - Compatibility: compatibility/index.md
  - Manual:
      - Looking errors up: manual/lookup.md
      - Answers where errors happen: manual/ways-in.md
      - Writing a guide: manual/guides.md
      - Record format: manual/records.md
      - Harvesting a library: manual/libraries.md
      - Names and releases: manual/names.md
      - Releases that work together: manual/compatibility.md
      - Publishing: manual/publishing.md
      - Your own site: manual/own-site.md
      - Commands: manual/commands.md
      - Architecture: manual/architecture.md
      - Measurements: manual/measurements.md

# Listing thousands of pages in the navigation would put them all into every page.
not_in_nav: |
  /*
