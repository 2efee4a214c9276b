# Parts that are installed and removed. A part's front is flat where its fasteners go, or it has a `rim` for them.
format: 1
types:
  part:
    is: object
    nouns: [part, component, assembly, item, piece, block, housing, body, frame, base, chassis, mount, adapter, sensor]
    traits: [portable]
    states: [installed, removed, loose]
    size: [0.1, 0.06, 0.07]
    mass: 0.4
    colour: teal
    lies_on: back
    let: {least: "min(x, y, z)"}
    segments:
      base:
        - {size: [x, y, z]}
        - {size: [x + 0.002, 0.12*y, z + 0.002], at: [0, 0.2*y, 0], colour: charcoal, role: trim}
        - {size: [0.45*x, 0.002, 0.3*z], at: [0, -y/2, 0], colour: silver, role: trim}
    sites:
      pinch: {use: pinch, at: [0, -y/2, 0], axis: up, width: z, when: z <= 0.08}
      pinch_side: {use: pinch, at: [0, -y/2, 0], axis: right, width: x, when: x <= 0.08 < z}
      pinch_top: {use: pinch, at: [0, 0, z/2], normal: up, axis: back, width: y, when: 0.02 <= z <= y <= 0.08}

  round_part:
    is: part
    abstract: true
    sites:
      pinch: {use: pinch, at: [0, -y/2, 0], width: x, when: x <= 0.085}
      pinch_side: null
      pinch_top: {use: pinch, at: [0, 0, z/2], normal: up, axis: right, width: x, when: x <= 0.085 and z <= y}

  bracket:
    is: part
    nouns: [bracket, retainer, brace, hinge, holder, rail, support, strap, arm]
    size: [0.13, 0.03, 0.05]
    mass: 0.15
    colour: steel
    segments:
      base:
        - {size: [x, 0.15*y, z], at: [0, -0.425*y, 0]}
        - {size: [x, 0.85*y, 0.1*z], at: [0, 0.075*y, 0.45*z], mirror: z}
        - {shape: cylinder, along: front, size: [0.35*z, 0.002, 0.35*z], at: [0, -y/2, 0], colour: charcoal, role: trim}

  plate:
    is: part
    nouns: [plate, sheet, pad, spacer, shim, glass, keyboard, trackpad]
    size: [0.15, 0.022, 0.075]
    mass: 0.2
    colour: aluminium
    segments:
      base:
        - {size: [x, y, z]}

  board:
    is: part
    nouns: [board, circuit board, logic board, motherboard, mainboard, pcb]
    size: [0.16, 0.024, 0.078]
    mass: 0.15
    colour: green
    segments:
      base:
        - {size: [x, y, z], role: hull}
        - {size: [x, 0.003, z], at: [0, 0.004 - y/2, 0], role: trim}
        - {size: [0.9*x, y - 0.005, 0.85*z], at: [0, 0.0025, 0], colour: charcoal, role: trim}
        - {size: [0.2*x, 0.004, 0.35*z], at: [-0.12*x, 0.002 - y/2, 0], colour: black, role: trim}
        - {size: [0.06*x, 0.003, 0.14*z], at: [(0.08 + 0.09*i)*x, 0.002 - y/2, 0.12*z], times: 3, mirror: z, colour: black, role: trim}
        - {size: [0.025*x, 0.002, 0.1*z], at: [(0.05*i - 0.25)*x, 0.003 - y/2, -0.43*z], times: 11, colour: brass, role: trim}

  card:
    is: board
    nouns: [card, sim card, memory, ram, chip, ssd, processor, cpu]
    size: [0.07, 0.022, 0.04]
    mass: 0.03

  battery:
    is: part
    nouns: [battery, battery pack, cell]
    size: [0.13, 0.035, 0.07]
    colour: black
    segments:
      base:
        - {size: [x, y, z]}
        - {size: [0.25*x, y + 0.002, z + 0.002], at: [0.376*x, 0, 0], colour: copper, role: trim}
        - {size: [0.4*x, 0.002, 0.5*z], at: [-0.12*x, -y/2, 0], colour: white, role: trim}

  module:
    is: part
    nouns: [module, drive, hard drive, power supply, relay, amplifier, transformer, speaker, junction box, heat sink]
    size: [0.2, 0.1, 0.14]
    mass: 1.5
    colour: charcoal
    segments:
      base:
        - {size: [x, y, z]}
        - {size: [0.3*x, 0.002, 0.2*z], at: [-0.2*x, -y/2, 0.2*z], colour: silver, role: trim}
        - {size: [0.02*x, 0.004, 0.6*z], at: [(0.08 + 0.055*i)*x, -y/2, 0], times: 6, colour: black, role: trim}
        - {shape: cylinder, along: front, size: [0.07*x, 0.005, 0.07*x], at: [-0.3*x, -y/2, -0.18*z], colour: green, role: trim}
        - {shape: cylinder, along: front, size: [0.07*x, 0.005, 0.07*x], at: [-0.18*x, -y/2, -0.18*z], colour: orange, role: trim}

  fan:
    is: part
    nouns: [fan, blower, impeller, propeller, rotor]
    size: [0.12, 0.035, 0.12]
    colour: charcoal
    segments:
      base:
        - {size: [x, y, z]}
        - {shape: cylinder, along: front, size: [0.9*x, 0.002, 0.9*z], at: [0, -y/2, 0], colour: black, role: trim}
        - {size: ["0.8*min(x, z)", 0.004, 0.13*z], turn: [0, 45*i + 20, 0], at: [0, -y/2, 0], times: 4, colour: grey, role: trim}
        - {shape: cylinder, along: front, size: [0.32*x, 0.006, 0.32*z], at: [0, -y/2, 0], colour: silver, role: trim}

  filter:
    is: round_part
    nouns: [filter, strainer, cartridge, element, oil filter, fuel filter, air filter]
    size: [0.07, 0.1, 0.07]
    mass: 0.3
    colour: orange
    segments:
      base:
        - {shape: cylinder, along: front, size: [x, y, z]}
        - {shape: cylinder, along: front, size: [x + 0.003, 0.12*y, z + 0.003], at: [0, 0.43*y, 0], mirror: y, colour: steel, role: trim}
        - {shape: cylinder, along: front, size: [x + 0.002, 0.3*y, z + 0.002], colour: white, role: trim}

  machine_part:
    is: part
    abstract: true
    lies_on: base
    size: [0.18, 0.13, 0.18]
    mass: 3
    let: {flange: 0.55*y, d: "0.66*min(x, z)"}
    sites:
      pinch: {use: pinch, at: [0, -y/2, 0], width: d, when: d <= 0.085}
      pinch_side: null
      pinch_top: null
    faces:
      rim: {at: [0, y/2 - flange, 0], extent: [x, z]}

  pump:
    is: machine_part
    nouns: [pump, fuel pump, water pump, carburetor, carburettor, injector, regulator]
    traits: [powered, flow]
    states: ["off", "on"]
    colour: blue
    segments:
      base:
        - {size: [x, flange, z], at: [0, y/2 - flange/2, 0]}
        - {shape: cylinder, along: front, size: [d, y - flange, d], at: [0, -flange/2, 0]}
        - {shape: cylinder, along: front, size: [0.6*d, 0.005, 0.6*d], at: [0, -y/2, 0], colour: aluminium, role: trim}
        - {shape: hex, along: right, size: [x + 0.006, 0.6*flange, 0.6*flange], at: [0, y/2 - 0.6*flange, 0], colour: brass, role: trim}

  motor:
    is: machine_part
    nouns: [motor, engine, starter, alternator, actuator, solenoid, servo, gearbox]
    traits: [powered]
    states: ["off", "on"]
    colour: green
    let: {flange: 0.4*y}
    segments:
      base:
        - {size: [x, flange, z], at: [0, y/2 - flange/2, 0], colour: iron}
        - {shape: cylinder, along: front, size: [d, y - flange, d], at: [0, -flange/2, 0]}
        - {size: [d + 0.006, 0.8*(y - flange), 0.005], turn: [0, 22.5*i, 0], at: [0, -flange/2, 0], times: 8, role: trim}
        - {shape: cylinder, along: front, size: [0.7*d, 0.005, 0.7*d], at: [0, -y/2, 0], colour: black, role: trim}

  control_valve:
    is: machine_part
    nouns: [control valve, solenoid valve, check valve, relief valve, manifold]
    traits: [flow]
    size: [0.2, 0.14, 0.18]
    mass: 1.8
    colour: brass
    let: {flange: 0.62*y, d: "0.36*min(x, z)", port: y/2 - 0.07}
    segments:
      base:
        - {size: [0.92*x, 0.012, z], at: [0, y/2 - 0.006, 0], colour: iron}
        - {shape: cylinder, along: front, size: [0.034, flange, 0.034], at: [x/2 - 0.025, y/2 - flange/2, z/2 - 0.025], mirror: xz, colour: iron}
        - {size: [0.5*x, 0.68*y, 0.5*z], at: [0, 0.16*y, 0]}
        - {shape: cylinder, along: right, size: [x, 0.046, 0.046], at: [0, port, 0]}
        - {shape: cylinder, size: [0.052, 0.052, z/2], at: [0, y/2 - 0.04, z/4], colour: charcoal}
        - {shape: cylinder, along: front, size: [d, 0.34*y, d], at: [0, -0.33*y, 0], colour: red}
        - {shape: cylinder, along: front, size: [0.65*d, 0.003, 0.65*d], at: [0, -y/2, 0], colour: silver, role: trim}

  tank:
    is: part
    nouns: [tank, reservoir, accumulator, cylinder, radiator, sump]
    traits: [flow]
    size: [0.16, 0.16, 0.3]
    mass: 2
    colour: white
    lies_on: base
    segments:
      base:
        - {shape: cylinder, size: [x, y, 0.8*z], at: [0, 0, -0.1*z]}
        - {shape: cone, size: [x, y, 0.12*z], at: [0, 0, 0.36*z]}
        - {shape: cylinder, size: [0.3*x, 0.3*y, 0.08*z], at: [0, 0, 0.46*z], colour: brass}
        - {shape: cylinder, size: [x + 0.005, y + 0.005, 0.05*z], at: [0, 0, (0.45*i - 0.33)*z], times: 2, colour: steel, role: trim}

  pulley:
    is: round_part
    nouns: [pulley, roller, spool, sheave, idler, tensioner]
    size: [0.08, 0.035, 0.08]
    colour: steel
    segments:
      base:
        - {shape: cylinder, along: front, size: [x, y, z], role: hull}
        - {shape: cylinder, along: front, size: [x, 0.25*y, z], at: [0, 0.375*y, 0], mirror: y, role: trim}
        - {shape: cylinder, along: front, size: [0.86*x, 0.6*y, 0.86*z], colour: iron, role: trim}
        - {shape: cylinder, along: front, size: [0.25*x, y + 0.004, 0.25*z], colour: black, role: trim}

  gear:
    is: pulley
    nouns: [gear, sprocket, cog, pinion]
    size: [0.08, 0.025, 0.08]
    segments:
      base:
        - {shape: cylinder, along: front, size: [x, y, z], role: hull}
        - {shape: cylinder, along: front, size: [0.84*x, y, 0.84*z], role: trim}
        - {size: ["0.99*min(x, z)", 0.95*y, 0.11*z], turn: [0, 25.7*i, 0], times: 7, role: trim}
        - {shape: cylinder, along: front, size: [0.25*x, y + 0.004, 0.25*z], colour: black, role: trim}

  wheel:
    is: round_part
    nouns: [wheel, tire, tyre, caster, disc, disk]
    size: [0.36, 0.1, 0.36]
    mass: 5
    colour: black
    segments:
      base:
        - {shape: cylinder, along: front, size: [x, y, z]}
        - {shape: cylinder, along: front, size: [0.62*x, y + 0.003, 0.62*z], colour: aluminium, role: trim}
        - {shape: cylinder, along: front, size: [0.09*x, y + 0.005, 0.09*z], at: [0.22*x*cos(60*i), 0, 0.22*z*sin(60*i)], times: 6, colour: charcoal, role: trim}
    faces:
      rim: {at: [0, -y/2, 0], extent: [0.4*x, 0.4*z]}

  belt:
    is: part
    nouns: [belt, chain, band, drive belt]
    size: [0.24, 0.025, 0.075]
    mass: 0.15
    colour: black
    let: {run: "max(x - z, 0.001)"}
    segments:
      base:
        - {size: [run, y, 0.1*z], at: [0, 0, 0.45*z], mirror: z}
        - {shape: tube, along: front, size: [z, y, z], at: [run/2, 0, 0], mirror: x}
    sites:
      work: {use: work, at: [0, -y/2, 0.45*z]}
      pinch: {use: pinch, at: [0, -y/2, 0.45*z], axis: up, width: 0.1*z}
      pinch_top: null

  shaft:
    is: part
    nouns: [shaft, rod, axle, spindle, bar, dipstick, blade, bit]
    size: [0.2, 0.025, 0.025]
    colour: steel
    segments:
      base:
        - {shape: cylinder, along: right, size: [x, y, z]}

  spring:
    is: round_part
    nouns: [spring, coil]
    size: [0.035, 0.06, 0.035]
    mass: 0.03
    colour: steel
    segments:
      base:
        - {shape: cylinder, along: front, size: [x, y, z], role: hull}
        - {shape: ring, along: front, size: [x, 0.08*y, z], at: [0, (0.184*i - 0.46)*y, 0], turn: [0, 0, 6], times: 6, role: trim}

  bearing:
    is: round_part
    nouns: [bearing, bushing, sleeve, collar, ring, nozzle]
    size: [0.05, 0.025, 0.05]
    mass: 0.1
    colour: steel
    segments:
      base:
        - {shape: tube, along: front, size: [x, y, z]}
        - {shape: tube, along: front, size: [0.8*x, 0.8*y, 0.8*z], colour: black, role: trim}
        - {shape: tube, along: front, size: [0.64*x, y, 0.64*z], role: trim}

  washer:
    is: round_part
    nouns: [washer, lockwasher, lock washer, grommet]
    size: [0.034, 0.012, 0.034]
    mass: 0.01
    colour: steel
    segments:
      base:
        - {shape: tube, along: front, size: [x, y, z]}
        - {shape: tube, along: front, size: [0.8*x, y, 0.8*z], role: trim}

  gasket:
    is: washer
    nouns: [gasket, seal, o-ring, packing]
    size: [0.07, 0.015, 0.07]
    colour: black

  tape:
    is: plate
    nouns: [tape, label, sticker, tag, adhesive, film, foam, strip, tab]
    size: [0.07, 0.012, 0.03]
    mass: 0.005
    colour: yellow

  bulb:
    is: round_part
    nouns: [bulb, light bulb, lightbulb, lens]
    size: [0.055, 0.1, 0.055]
    mass: 0.04
    colour: "#fff3c4"
    segments:
      base:
        - {shape: capsule, along: front, size: [x, 0.65*y, z], at: [0, -0.175*y, 0]}
        - {shape: cylinder, along: front, size: [0.5*x, 0.45*y, 0.5*z], at: [0, 0.275*y, 0], colour: steel}

  fuse:
    is: part
    nouns: [fuse, capacitor, resistor]
    size: [0.05, 0.022, 0.022]
    mass: 0.01
    colour: glass
    segments:
      base:
        - {shape: cylinder, along: right, size: [x, y, z]}
        - {shape: cylinder, along: right, size: [0.25*x, y + 0.002, z + 0.002], at: [0.38*x, 0, 0], mirror: x, colour: steel, role: trim}

  pipe_run:
    is: part
    nouns: [pipework, duct, conduit]
    traits: [flow]
    size: [1.0, 0.06, 0.04]
    mass: 2
    colour: aluminium
    let:
      level: x >= z
      long: max(x, z)
      d: min(x, z)
      tilt: 0 if level else 90
      clips: max(1, round(long/0.55))
      pitch: long/clips
      out: d/2 - y/2
    segments:
      base:
        - {shape: cylinder, along: right, size: [long, d, d], turn: [0, tilt, 0], at: [0, out, 0]}
        - {size: [0.022, y + 0.003, d + 0.006], turn: [0, tilt, 0], at: [level*(i + 0.5 - clips/2)*pitch, -0.0015, (1 - level)*(i + 0.5 - clips/2)*pitch], times: clips, colour: iron}
        - {shape: cylinder, along: right, size: [0.05, d + 0.002, d + 0.002], turn: [0, tilt, 0], at: [level*(i + 1 - clips/2)*pitch, out, (1 - level)*(i + 1 - clips/2)*pitch], times: clips - 1, colour: red, role: trim}

  loom:
    is: pipe_run
    nouns: [loom, wiring loom]
    without: [flow]
    size: [1.0, 0.025, 0.045]
    colour: white
    segments:
      base:
        - {size: [x, y, z], role: hull}
        - {shape: cylinder, along: right, size: [long, d/3, d/3], turn: [0, tilt, 0], at: [0, d/6 - y/2, 0], colour: orange, role: trim}
        - {shape: cylinder, along: right, size: [long, d/3, d/3], turn: [0, tilt, 0], at: [(1 - level)*d/3, d/6 - y/2, level*d/3], role: trim}
        - {shape: cylinder, along: right, size: [long, d/3, d/3], turn: [0, tilt, 0], at: [(level - 1)*d/3, d/6 - y/2, -level*d/3], colour: blue, role: trim}
        - {size: [0.012, y + 0.003, d + 0.004], turn: [0, tilt, 0], at: [level*(i + 0.5 - clips)*pitch/2, -0.0015, (1 - level)*(i + 0.5 - clips)*pitch/2], times: 2*clips, colour: black, role: trim}
