format: 1
objects:
  - {name: wall, type: wall, at: [0, 0.05, 0], size: [3, 0.1, 3]}
  - {name: override button, type: pushbutton, mounted_on: wall, at: [-0.25, 0, 1.3]}
  - {name: bleed valve, type: valve, mounted_on: wall, at: [0.25, 0, 1.2], state: closed}
  - {name: pressure gauge, type: gauge, mounted_on: wall, at: [0, 0, 1.6]}
