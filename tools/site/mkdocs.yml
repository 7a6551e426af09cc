# The manual. tools/site/build copies its pages into build/site-pages.
site_name: celdye
docs_dir: ../../build/site-pages
site_dir: ../../build/site
use_directory_urls: false
theme:
  name: material
  font: false
markdown_extensions: [tables, pymdownx.superfences]
