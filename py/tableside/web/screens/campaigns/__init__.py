"""The first screen, a campaign's scenes, and keeping them safe."""
