packages:
  - packages/*
  - games/*
  - bench
  - tooling
allowBuilds:
  esbuild: true
  pnpm: true
verifyDepsBeforeRun: false
# A flat node_modules, because `npm install` crashes on top of the linked layout.
nodeLinker: hoisted
