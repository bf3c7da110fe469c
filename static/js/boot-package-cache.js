// The build puts this in place of the IndexedDB map where PyScript caches PyPI packages. The page
// installs none, and PyScript would otherwise refuse to start wherever storage is blocked.

export default class {
  clear() {}
  async sync() {}
  async close() {}
}
