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
  # macOS calls an unsigned download damaged. "-" signs it ad hoc, with no certificate.
  identity: "-"
  # The hardened runtime would refuse to load libraries that are signed ad hoc.
  hardenedRuntime: false
  # Lets a project's folder or files be dropped on the Dock icon, or opened with Sortie. It claims neither as its own.
  extendInfo:
    CFBundleDocumentTypes:
      - CFBundleTypeName: Sortie project
        CFBundleTypeRole: Editor
        LSHandlerRank: Alternate
        LSItemContentTypes: [public.folder, public.json]
win:
  target: nsis
