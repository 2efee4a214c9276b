# Tools, modelled as they lie on a bench: along X, the working end at -X and the handle at +X.
format: 1
types:
  tool:
    is: object
    nouns: [tool, probe, punch, pick, awl, applicator, puller, magnet, syringe, swab]
    traits: [portable, tool, rigid_size]
    size: [0.22, 0.03, 0.03]
    mass: 0.15
    colour: blue
    exit: [0, 0, 0.05]
    let: {grip: "min(0.11, 0.55*x)", hand: x/2 - grip/2, d: "min(y, z, 0.034)"}
    segments:
      base:
        - {shape: capsule, along: right, size: [grip, d, d], at: [hand, 0, 0]}
        - {shape: cylinder, along: right, size: [x - grip + d/2, 0.25*d, 0.25*d], at: [d/4 - grip/2, 0, 0], colour: steel}
    sites:
      work: {use: work, at: [hand, 0, d/2], normal: up}
      handle: {use: bar, at: [hand, 0, 0], normal: up, axis: left, width: d}
      tip: {use: tip, at: [-x/2, 0, 0], normal: left}

  screwdriver:
    is: tool
    nouns: [screwdriver, driver, nut driver]
    size: [0.24, 0.03, 0.03]
    mass: 0.1
    colour: yellow
    segments:
      base:
        - {shape: capsule, along: right, size: [grip, d, d], at: [hand, 0, 0]}
        - {size: [0.55*grip, d + 0.001, 0.2*d], turn: [60*i, 0, 0], at: [hand, 0, 0], times: 3, colour: black, role: trim}
        - {shape: cylinder, along: right, size: [x - grip, 0.24*d, 0.24*d], at: [0.012 - grip/2, 0, 0], colour: steel}
        - {shape: cone, along: left, size: [0.012, 0.24*d, 0.24*d], at: [0.006 - x/2, 0, 0], colour: iron}

  wrench:
    is: tool
    nouns: [wrench, spanner, torque wrench, adjustable wrench]
    size: [0.25, 0.08, 0.032]
    mass: 0.3
    colour: steel
    let: {jaw: z/2 - x/2, d: 0.7*z, stand: d/2 - y/2}
    segments:
      base:
        - {shape: tube, along: front, size: [z, 0.2*y, z], at: [jaw, 0.4*y, 0]}
        - {path: [[jaw + 0.5*z, 0.38*y, 0], [jaw + 0.28*x, stand, 0], [hand, stand, 0]], width: 0.45*z}
        - {shape: capsule, along: right, size: [grip, d, d], at: [hand, stand, 0], colour: blue}
    sites:
      work: {use: work, at: [hand, stand, d/2], normal: up}
      handle: {use: bar, at: [hand, stand, 0], normal: up, axis: left, width: d}
      tip: {use: tip, at: [jaw, 0.4*y, 0], normal: back}

  socket_wrench:
    is: wrench
    nouns: [socket wrench, ratchet, breaker bar, lug wrench]
    mass: 0.4
    segments:
      base:
        - {shape: tube, along: front, size: [0.9*z, 0.35*y, 0.9*z], at: [jaw, 0.325*y, 0]}
        - {shape: cylinder, along: front, size: [0.45*z, 0.5*y, 0.45*z], at: [jaw, -0.05*y, 0], colour: iron}
        - {shape: cylinder, along: front, size: [z, d, z], at: [jaw, stand, 0]}
        - {path: [[jaw, stand, 0], [hand, stand, 0]], width: 0.45*z}
        - {shape: capsule, along: right, size: [grip, d, d], at: [hand, stand, 0], colour: black}

  hex_key:
    is: wrench
    nouns: [hex key, allen key, allen wrench, hex wrench]
    size: [0.18, 0.075, 0.022]
    mass: 0.05
    colour: iron
    segments:
      base:
        - {path: [[jaw, y/2 - 0.004, 0], [jaw, stand, 0], [hand, stand, 0]], width: 0.008}
        - {shape: capsule, along: right, size: [grip, d, d], at: [hand, stand, 0], colour: red}
    sites:
      tip: {use: tip, at: [jaw, y/2, 0], normal: back}

  pliers:
    is: tool
    nouns: [pliers, plier, needle nose pliers, tongs, crimper, wire stripper]
    size: [0.2, 0.036, 0.022]
    colour: red
    let: {pivot: -0.22*x}
    segments:
      base:
        - {size: [grip, y, z], at: [hand, 0, 0], role: hull}
        - {path: [[x/2 - grip, 0.26*y, 0], [x/2 - 0.008, 0.28*y, 0]], width: 0.44*y, mirror: y, role: trim}
        - {path: [[x/2 - grip, 0.26*y, 0], [pivot, 0, 0]], width: 0.28*y, mirror: y, colour: iron}
        - {shape: cylinder, size: [0.7*y, 0.7*y, 0.6*z], at: [pivot, 0, 0], colour: steel}
        - {shape: cone, along: left, size: [0.26*x, 0.3*y, 0.5*z], at: [-0.37*x, 0.13*y, 0], mirror: y, colour: steel}
    sites:
      handle: {use: bar, at: [hand, 0, 0], normal: up, axis: left, width: (y + z)/2}

  cutters:
    is: pliers
    nouns: [cutters, cutter, scissors, snips, shears, wire cutters]
    size: [0.18, 0.036, 0.022]
    colour: orange

  tweezers:
    is: tool
    nouns: [tweezers, forceps]
    size: [0.16, 0.02, 0.02]
    mass: 0.02
    colour: steel
    segments:
      base:
        - {shape: capsule, along: right, size: [grip, d, d], at: [hand, 0, 0], colour: charcoal}
        - {path: [[x/2 - grip + 0.01, 0.25*y, 0], [0.002 - x/2, 0.12*y, 0]], width: 0.004, mirror: y}

  pry_bar:
    is: tool
    nouns: [pry bar, crowbar, chisel, scraper, putty knife, tire lever]
    size: [0.32, 0.03, 0.028]
    mass: 0.4
    colour: red
    segments:
      base:
        - {shape: capsule, along: right, size: [grip, d, d], at: [hand, 0, 0]}
        - {shape: hex, along: right, size: [0.82*x - grip + d/2, 0.45*d, 0.45*d], at: [0.09*x + d/4 - grip/2, 0, 0], colour: iron}
        - {size: [0.2*x, 0.8*y, 0.14*z], at: [-0.4*x, 0, 0], colour: steel}

  spudger:
    is: pry_bar
    nouns: [spudger, opening tool, opening pick, pry tool, plastic opening tool, guitar pick]
    size: [0.18, 0.02, 0.02]
    mass: 0.02
    colour: blue

  knife:
    is: tool
    nouns: [knife, utility knife, razor, razor blade, scalpel]
    size: [0.2, 0.028, 0.024]
    colour: orange
    segments:
      base:
        - {shape: capsule, along: right, size: [grip, d, d], at: [hand, 0, 0]}
        - {size: [x - grip + d/2, 0.75*y, 0.002], at: [d/4 - grip/2, 0, 0], colour: steel}

  saw:
    is: knife
    nouns: [saw, hacksaw, handsaw]
    size: [0.4, 0.07, 0.03]
    mass: 0.4

  file:
    is: knife
    nouns: [file, rasp, sandpaper]
    size: [0.26, 0.026, 0.026]
    colour: wood

  drill:
    is: tool
    nouns: [drill, power drill, impact driver, grinder, rotary tool]
    size: [0.26, 0.22, 0.06]
    mass: 1.4
    colour: teal
    let: {barrel: y/2 - z/2, hand: 0.3*x}
    segments:
      base:
        - {shape: cylinder, along: right, size: [0.6*x, z, z], at: [0.2*x, barrel, 0]}
        - {shape: cone, along: left, size: [0.16*x, 0.7*z, 0.7*z], at: [-0.18*x, barrel, 0], colour: black}
        - {shape: cylinder, along: right, size: [0.24*x, 0.006, 0.006], at: [-0.38*x, barrel, 0], colour: steel}
        - {path: [[hand, barrel, 0], [hand, 0.03 - y/2, 0]], width: d, colour: black}
        - {size: [0.32*x, 0.16*y, z], at: [hand - 0.01, -0.42*y, 0]}
    sites:
      work: {use: work, at: [hand, barrel, z/2], normal: up}
      handle: {use: bar, at: [hand, -0.06*y, 0], normal: up, axis: back, width: d}
      tip: {use: tip, at: [-x/2, barrel, 0], normal: left}

  heat_gun:
    is: drill
    nouns: [heat gun, hair dryer, torch, iopener, glue gun, grease gun]
    mass: 0.7
    colour: orange
    segments:
      base:
        - {shape: cylinder, along: right, size: [0.65*x, z, z], at: [0.175*x, barrel, 0]}
        - {shape: tube, along: right, size: [0.35*x, 0.6*z, 0.6*z], at: [-0.325*x, barrel, 0], colour: steel}
        - {path: [[hand, barrel, 0], [hand, 0.03 - y/2, 0]], width: d, colour: black}

  hammer:
    is: tool
    nouns: [hammer, mallet]
    size: [0.3, 0.11, 0.032]
    mass: 0.6
    colour: wood
    segments:
      base:
        - {shape: capsule, along: right, size: [grip, 0.9*d, 0.9*d], at: [hand, 0, 0], colour: black}
        - {path: [[z/2 - x/2, 0, 0], [hand, 0, 0]], width: 0.65*d}
        - {shape: cylinder, along: front, size: [z, y, z], at: [z/2 - x/2, 0, 0], colour: iron}
    sites:
      handle: {use: bar, at: [hand, 0, 0], normal: up, axis: left, width: 0.9*d}
      tip: {use: tip, at: [z/2 - x/2, y/2, 0], normal: back}

  soldering_iron:
    is: tool
    nouns: [soldering iron, iron, solder]
    size: [0.23, 0.026, 0.026]
    segments:
      base:
        - {shape: capsule, along: right, size: [grip, d, d], at: [hand, 0, 0]}
        - {shape: cylinder, along: right, size: [0.85*x - grip + d/2, 0.4*d, 0.4*d], at: [0.075*x + d/4 - grip/2, 0, 0], colour: steel}
        - {shape: cone, along: left, size: [0.15*x, 0.25*d, 0.25*d], at: [-0.425*x, 0, 0], colour: copper}

  brush:
    is: tool
    nouns: [brush, toothbrush, paintbrush, wire brush]
    size: [0.22, 0.045, 0.024]
    mass: 0.06
    colour: wood
    segments:
      base:
        - {shape: capsule, along: right, size: [0.68*x, d, d], at: [0.16*x, 0, 0]}
        - {size: [0.14*x, y, 0.7*z], at: [-0.2*x, 0, 0], colour: steel}
        - {size: [0.23*x, 0.95*y, 0.55*z], at: [-0.385*x, 0, 0], colour: brown}

  rag:
    is: tool
    nouns: [rag, cloth, towel, paper towel, sponge, wipe, microfiber cloth, tissue]
    traits: [soft]
    size: [0.15, 0.07, 0.036]
    mass: 0.04
    colour: "#d9756b"
    segments:
      base:
        - {shape: capsule, along: right, size: [0.85*x, z, z], at: [0.075*x, 0, 0]}
        - {size: [(0.62 - 0.08*i)*x, (1 - 0.16*i)*y, 0.3*z], turn: [0, 0, 7*i], at: [(-0.18 - 0.03*i)*x, 0, (0.28*i - 0.33)*z], times: 3}

  flashlight:
    is: tool
    nouns: [flashlight, work light, penlight]
    size: [0.19, 0.045, 0.045]
    colour: black
    segments:
      base:
        - {shape: cylinder, along: right, size: [0.78*x, d, d], at: [0.11*x, 0, 0]}
        - {shape: cylinder, along: right, size: [0.22*x, y, z], at: [-0.39*x, 0, 0], colour: yellow}
        - {shape: cylinder, along: right, size: [0.002, 0.8*y, 0.8*z], at: [-x/2, 0, 0], colour: white, role: trim}

  meter:
    is: tool
    nouns: [meter, multimeter, tester, ohmmeter]
    size: [0.24, 0.045, 0.032]
    mass: 0.25
    colour: yellow
    segments:
      base:
        - {shape: capsule, along: right, size: [grip + d/2, d, d], at: [hand - d/4, 0, 0], colour: charcoal}
        - {size: [0.3*x, y, z], at: [0.35*x - grip, 0, 0]}
        - {size: [0.2*x, 0.7*y, 0.002], at: [0.35*x - grip, 0, z/2], colour: screen, role: trim}
        - {path: [[0.003 - x/2, 0, 0], [0.35*x - grip, 0, 0]], width: 0.006, colour: red}

  ruler:
    is: tool
    nouns: [ruler, rule, tape measure, caliper, calipers, feeler gauge, straightedge, micrometer]
    size: [0.3, 0.03, 0.02]
    mass: 0.05
    colour: yellow
    segments:
      base:
        - {shape: capsule, along: right, size: [grip, d, d], at: [hand, 0, 0], colour: charcoal}
        - {size: [x - grip + d/2, y, 0.003], at: [d/4 - grip/2, 0, 0]}
        - {size: [0.002, 0.4*y, 0.004], at: [(i + 0.5)*(x - grip)/10 - x/2, 0.28*y, 0], times: 10, colour: black, role: trim}

  marker:
    is: tool
    nouns: [marker, pen, pencil, scribe]
    size: [0.15, 0.02, 0.02]
    mass: 0.02
    colour: black
    segments:
      base:
        - {shape: capsule, along: right, size: [0.9*x, d, d], at: [0.05*x, 0, 0]}
        - {shape: cone, along: left, size: [0.15*x, 0.6*d, 0.6*d], at: [-0.425*x, 0, 0], colour: red}

  funnel:
    is: tool
    nouns: [funnel]
    size: [0.2, 0.09, 0.09]
    mass: 0.05
    colour: red
    let: {grip: 0.55*x, hand: -0.15*x, d: 0.3*z}
    segments:
      base:
        - {shape: cone, along: left, size: [0.35*x, y, z], at: [0.325*x, 0, 0]}
        - {shape: cylinder, along: right, size: [0.7*x, d, d], at: [hand, 0, 0]}
