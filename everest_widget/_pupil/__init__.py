"""What a pupil knows, as a pure function of their tries. docs/fact-map.md has the method."""
