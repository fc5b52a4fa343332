appId: dev.sortie.editor
productName: Sortie
directories:
  # The build is a whole app, with its own package.json and every library bundled.
  app: dist
  output: release
files:
  - "**/*"
  - "!cli.js"
  - "!.stamp"
npmRebuild: false
linux:
  target: AppImage
  category: Development
mac:
  target: dmg
  category: public.app-category.developer-tools
win:
  target: nsis
