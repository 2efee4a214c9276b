format: 1
objects:
  - {name: wall, type: wall, at: [0, 0.05, 0], size: [3, 0.1, 3]}
  - {name: battery switch, type: toggle_switch, mounted_on: wall, at: [-0.4, 0, 1.35], state: off}
  - {name: oil gauge, type: gauge, mounted_on: wall, at: [-0.1, 0, 1.6], powered_by: [battery switch]}
  - {name: fuel valve, type: valve, mounted_on: wall, at: [0.7, 0, 1.0], state: closed}
  - {name: mode switch, type: toggle_switch, mounted_on: wall, at: [-0.1, 0, 1.35], states: [stop, idle, run], state: stop}
  - {name: start button, type: pushbutton, mounted_on: wall, at: [0.2, 0, 1.35], powered_by: [battery switch]}
