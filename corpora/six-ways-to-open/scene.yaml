format: 1
agents:
  - {name: Technician, at: [-4, -2, 0]}
objects:
  - {name: store door, type: hinged_door, at: [-4, 0, 0]}
  - {name: hatch, type: sliding_door, at: [-2, 0, 0]}
  - {name: bench, type: table, at: [1, -0.2, 0], size: [2, 0.7, 0.85]}
  - {name: parts drawer, type: drawer, rests_on: bench, at: [0.35, -0.2, 0.85]}
  - {name: tool chest, type: box, rests_on: bench, at: [1.1, -0.3, 0.85]}
  - {name: grease jar, type: jar, rests_on: bench, at: [1.7, -0.4, 0.85]}
  - {name: wall, type: wall, at: [3.2, 0.05, 0], size: [1.6, 0.1, 2.4]}
  - {name: water valve, type: valve, mounted_on: wall, at: [3.2, 0, 1.2], state: closed}
