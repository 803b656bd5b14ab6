appId: io.github.cartographers-fog
productName: Cartographer's Fog
executableName: cartographers-fog
directories:
  output: release
  buildResources: build
# Each bundle carries its libraries, so the app needs no node_modules.
files:
  - dist/{main,preload,renderer}/**
  - "!node_modules"
npmRebuild: false
publish: null
fileAssociations:
  - ext: cfsave
    name: Cartographer's Fog save
    mimeType: application/x-cartographers-fog-save
linux:
  # Named, because the default includes Snap, where settings are not written atomically.
  target: [dir]
  category: Game
win:
  target: [dir]
mac:
  target: [dir]
  category: public.app-category.strategy-games
