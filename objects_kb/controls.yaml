# Controls that a hand sets, and indicators that an eye reads.
format: 1
types:
  control:
    is: object
    abstract: true
    traits: [portable, control, rigid_size]
    states: ["off", "on"]
    mass: 0.1
    lies_on: back
    let: {plate: 0.25*y}
    sites:
      work: {use: work, at: [0, y/2 - plate, -0.42*z]}
      pinch: {use: pinch, at: [0, y/2 - plate, 0], axis: right, width: x, when: x <= 0.08}

  toggle_switch:
    is: control
    nouns: [switch, toggle, toggle switch, breaker, circuit breaker, ignition]
    size: [0.06, 0.06, 0.09]
    colour: charcoal
    segments:
      base:
        - {size: [x, plate, z], at: [0, y/2 - plate/2, 0]}
        - {shape: hex, along: front, size: [0.4*x, 0.006, 0.4*x], at: [0, y/2 - plate, 0], colour: steel, role: trim}
        - {size: [0.5*x, 0.002, 0.1*z], at: [0, y/2 - plate, 0.36*z], colour: green, role: trim}
        - {size: [0.5*x, 0.002, 0.1*z], at: [0, y/2 - plate, -0.36*z], colour: white, role: trim}
      handle:
        - {path: [[0, y/2 - plate, 0], [0, -0.3*y, -0.256*y]], width: 0.008, colour: steel}
        - {path: [[0, -0.15*y, -0.186*y], [0, 0.007 - y/2, -0.295*y]], width: 0.014, colour: red}
    joints:
      hinge: {kind: hinge, segment: handle, parent: base, at: [0, y/2 - plate, 0], axis: left, stops: {"off": 0, "on": 50}}
    sites:
      handle: {use: pinch, segment: handle, at: [0, -y/2, -0.295*y], axis: right, width: 0.014}

  pushbutton:
    is: control
    nouns: [button, pushbutton, push button, trigger, pedal]
    size: [0.055, 0.034, 0.055]
    colour: red
    let: {plate: 0.45*y}
    segments:
      base:
        - {size: [x, plate, z], at: [0, y/2 - plate/2, 0], colour: charcoal}
        - {shape: cylinder, along: front, size: [0.75*x, 0.004, 0.75*z], at: [0, y/2 - plate, 0], colour: steel, role: trim}
      button:
        - {shape: cylinder, along: front, size: [0.56*x, y - plate, 0.56*z], at: [0, -plate/2, 0]}
    joints:
      slide: {kind: slide, segment: button, parent: base, axis: back, springs: true, stops: {"off": 0, "on": 0.25*y}}
    sites:
      button: {use: press, segment: button, at: [0, -y/2, 0]}

  knob:
    is: control
    nouns: [knob, dial, selector, thermostat, control, throttle, mixture, rheostat, timer]
    size: [0.075, 0.045, 0.075]
    colour: black
    segments:
      base:
        - {size: [x, plate, z], at: [0, y/2 - plate/2, 0], colour: silver}
        - {size: [0.03*x, 0.002, 0.1*z], turn: [0, 30*i - 60, 0], at: [0.38*x*sin(30*i - 60), y/2 - plate, 0.38*z*cos(30*i - 60)], times: 5, colour: black, role: trim}
      handle:
        - {shape: cylinder, along: front, size: [0.52*x, y - plate, 0.52*z], at: [0, -plate/2, 0]}
        - {size: [0.05*x, 0.002, 0.22*z], turn: [0, -60, 0], at: [-0.11*x, -y/2, 0.064*z], colour: white, role: trim}
    joints:
      hinge: {kind: hinge, segment: handle, parent: base, axis: back, stops: {"off": 0, "on": 90}}
    sites:
      handle: {use: pinch, segment: handle, at: [0, -y/2, 0], width: 0.52*x}

  lever:
    is: control
    nouns: [lever, handle, crank, brake, parking brake, joystick, stick]
    size: [0.12, 0.16, 0.16]
    mass: 0.5
    colour: red
    let: {plate: 0.15*y, drop: -0.35*y}
    segments:
      base:
        - {size: [0.55*x, plate, z], at: [0, y/2 - plate/2, 0], colour: charcoal}
        - {size: [0.14*x, 0.002, 0.7*z], at: [0, y/2 - plate, 0], colour: black, role: trim}
      handle:
        - {path: [[0, y/2 - plate, 0], [0, 0.014 - y/2, drop]], width: 0.012, colour: steel}
        - {path: [[0.014 - x/2, 0.014 - y/2, drop], [x/2 - 0.014, 0.014 - y/2, drop]], width: 0.028}
    joints:
      hinge: {kind: hinge, segment: handle, parent: base, at: [0, y/2 - plate, 0], axis: left, stops: {"off": 0, "on": 50}}
    sites:
      handle: {use: bar, segment: handle, at: [0, 0.014 - y/2, drop], axis: right, width: 0.028}
      pinch: {use: pinch, at: [0, y/2 - plate, 0.35*z], axis: right, width: 0.55*x, when: x <= 0.14}

  valve:
    is: control
    nouns: [valve, handwheel, tap, faucet, shutoff valve, shut-off valve, gate valve]
    traits: [flow]
    states: [closed, open]
    size: [0.18, 0.17, 0.18]
    mass: 1.5
    colour: red
    let: {d: 0.36*y, pipe: y/2 - 0.22*y, rim: 0.01 - y/2, r: "min(x, z)/2 - 0.01"}
    segments:
      base:
        - {shape: cylinder, along: right, size: [x, 0.7*d, 0.7*d], at: [0, pipe, 0], colour: brass}
        - {shape: hex, along: right, size: [0.12*x, d, d], at: [0.44*x, pipe, 0], mirror: x, colour: brass}
        - {shape: cylinder, along: front, size: [d, 0.45*y, d], at: [0, 0.275*y, 0], colour: brass}
        - {shape: cylinder, along: front, size: [0.3*d, 0.5*y, 0.3*d], at: [0, -0.18*y, 0], colour: steel}
      wheel:
        - {shape: ring, along: front, size: [2*r + 0.02, 0.02, 2*r + 0.02], at: [0, rim, 0]}
        - {path: [[0, rim, 0], [r*cos(120*i + 30), rim, r*sin(120*i + 30)]], width: 0.012, times: 3}
        - {shape: hex, along: front, size: [0.028, 0.022, 0.028], at: [0, rim, 0], colour: steel}
    joints:
      hinge: {kind: hinge, segment: wheel, parent: base, axis: front, stops: {closed: 0, open: 90}}
    sites:
      work: {use: work, at: [0.44*x, pipe - d/2, 0]}
      rim: {use: bar, segment: wheel, at: [0, rim, r], axis: right, width: 0.02}
      pinch: null

  lever_valve:
    is: valve
    nouns: [ball valve, cock, petcock, stopcock, drain valve]
    size: [0.14, 0.13, 0.07]
    segments:
      wheel: null
      lever:
        - {path: [[0, rim, 0], [0, rim, -0.05]], width: 0.014, colour: steel}
        - {path: [[0, rim, -0.045], [0, rim, -0.15]], width: 0.022}
        - {shape: hex, along: front, size: [0.026, 0.022, 0.026], at: [0, rim, 0], colour: steel}
    joints:
      hinge: {kind: hinge, segment: lever, parent: base, axis: front, stops: {closed: 0, open: 90}}
    sites:
      rim: null
      handle: {use: bar, segment: lever, at: [0, rim, -0.1], axis: up, width: 0.022}

  indicator:
    is: object
    abstract: true
    traits: [portable, indicator, rigid_size]
    mass: 0.2
    lies_on: back
    sites:
      pinch: {use: pinch, at: [0, -y/2, 0], axis: up, width: z, when: z <= 0.085}

  gauge:
    is: indicator
    nouns: [gauge, gage, indicator, ammeter, voltmeter, altimeter, tachometer, thermometer, compass, clock, instrument]
    size: [0.084, 0.04, 0.084]
    colour: black
    segments:
      base:
        - {shape: cylinder, along: front, size: [x, y, z]}
        - {shape: cylinder, along: front, size: [0.84*x, 0.002, 0.84*z], at: [0, -y/2, 0], colour: white, role: trim}
        - {size: [0.025*x, 0.003, 0.09*z], turn: [0, 30*i - 120, 0], at: [0.34*x*sin(30*i - 120), -y/2, 0.34*z*cos(30*i - 120)], times: 9, role: trim}
        - {size: [0.03*x, 0.004, 0.38*z], turn: [0, 40, 0], at: [0.08*x, -y/2, 0.095*z], colour: red, role: trim}

  lamp:
    is: indicator
    nouns: [lamp, light, led, warning light, indicator light, annunciator, beacon, headlight]
    states: ["off", "on"]
    size: [0.04, 0.035, 0.04]
    mass: 0.03
    colour: orange
    segments:
      base:
        - {shape: cylinder, along: front, size: [x, 0.5*y, z], at: [0, y/4, 0], colour: steel}
        - {shape: capsule, along: front, size: [0.75*x, y, 0.75*z]}
    sites:
      pinch: {use: pinch, at: [0, -y/2, 0], width: 0.75*x, when: x <= 0.1}

  display:
    is: indicator
    nouns: [display, screen, monitor, lcd, touchscreen, readout]
    states: ["off", "on"]
    size: [0.16, 0.025, 0.08]
    colour: black
    segments:
      base:
        - {size: [x, y, z]}
        - {size: [0.9*x, 0.002, 0.82*z], at: [0, -y/2, 0], colour: screen, role: trim}
        - {size: [(0.6 - 0.15*i)*x, 0.003, 0.07*z], at: [(-0.06 - 0.075*i)*x, -y/2, (0.22 - 0.2*i)*z], times: 3, colour: teal, role: trim}
