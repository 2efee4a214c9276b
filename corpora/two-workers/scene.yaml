format: 1
agents:
  - {name: Fitter, sex: male, at: [-1.5, -2, 0]}
  - {name: Operator, sex: female, at: [1.5, -2, 0]}
objects:
  - {name: wall, type: wall, at: [0, 0.05, 0], size: [5, 0.1, 2.6]}
  - {name: duty valve, type: valve, mounted_on: wall, at: [-1.8, 0, 1.2], state: open}
  - {name: standby valve, type: valve, mounted_on: wall, at: [-1, 0, 1.2], state: closed}
  - {name: standby switch, type: toggle_switch, mounted_on: wall, at: [1.7, 0, 1.3], state: off}
  - {name: flow gauge, type: gauge, mounted_on: wall, at: [1.4, 0, 1.55], powered_by: [standby switch]}
  - {name: interlock button, type: pushbutton, mounted_on: wall, at: [1.1, 0, 1.3]}
