"""All that kinds are built from: `kit` for any kind, and a module or package for each topic."""
