appId: dev.sortie.editor
productName: Sortie
directories:
  # The build is a whole app, with its own package.json and every library bundled.
  app: dist
  output: release
  # icon.png is here. `npm run images` draws it, and the builder makes each platform's form of it.
  buildResources: electron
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
