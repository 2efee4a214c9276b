# What holds a part: fasteners, which sit in its front, and connections, which meet its sides with their -X end.
format: 1
types:
  fastener:
    is: object
    abstract: true
    traits: [portable, fastener, rigid_size]
    states: [installed, loose, removed]
    mass: 0.01
    colour: steel
    exit: [0, -0.03, 0]
    sites:
      pinch: {use: pinch, at: [0, -y/2, 0], width: x}
      pinch_top: {use: pinch, at: [0, 0, z/2], normal: up, axis: right, width: x}

  threaded:
    is: fastener
    abstract: true
    traits: [threaded]
    sink: y - head
    let: {head: "min(0.45*x, y/2)", out: 0.024}
    joints:
      thread: {kind: thread, segment: base, axis: front, pitch: 0.008, frees: true, stops: {installed: 0, loose: 0.006, removed: out}}
    sites:
      pinch_top: {use: pinch, at: [0, head/2 - y/2, z/2], normal: up, axis: right, width: x}

  screw:
    is: threaded
    nouns: [screw, fastener, setscrew, set screw, machine screw, standoff]
    tools: [screwdriver]
    size: [0.016, 0.032, 0.016]
    segments:
      base:
        - {shape: cylinder, along: front, size: [x, head, z], at: [0, head/2 - y/2, 0]}
        - {shape: cylinder, along: front, size: [0.45*x, y - head, 0.45*z], at: [0, head/2, 0]}
        - {size: [0.7*x, 0.001, 0.14*z], turn: [0, 90*i, 0], at: [0, -y/2, 0], times: 2, colour: black, role: trim}

  bolt:
    is: threaded
    nouns: [bolt, capscrew, cap screw, stud, lug bolt]
    tools: [wrench, socket_wrench]
    size: [0.022, 0.036, 0.022]
    mass: 0.03
    segments:
      base:
        - {shape: hex, along: front, size: [x, head, z], at: [0, head/2 - y/2, 0]}
        - {shape: cylinder, along: front, size: [0.5*x, y - head, 0.5*z], at: [0, head/2, 0]}

  nut:
    is: threaded
    nouns: [nut, locknut, lock nut, lug nut, jam nut]
    tools: [wrench, socket_wrench]
    size: [0.022, 0.013, 0.022]
    colour: brass
    let: {head: y, out: 0.013}
    segments:
      base:
        - {shape: hex, along: front, size: [x, y, z]}
        - {shape: cylinder, along: front, size: [0.5*x, y + 0.001, 0.5*z], colour: charcoal, role: trim}

  thumbscrew:
    is: threaded
    nouns: [thumbscrew, thumb screw, wing nut, wingnut]
    size: [0.026, 0.04, 0.026]
    colour: black
    let: {head: 0.55*y, out: 0.016}
    segments:
      base:
        - {shape: cylinder, along: front, size: [x, head, z], at: [0, head/2 - y/2, 0]}
        - {size: [x + 0.002, 0.8*head, 0.12*z], turn: [0, 45*i, 0], at: [0, head/2 - y/2, 0], times: 4, role: trim}
        - {shape: cylinder, along: front, size: [0.3*x, y - head, 0.3*z], at: [0, head/2, 0], colour: steel}

  cap:
    is: thumbscrew
    nouns: [cap, filler cap, dust cap, stopper]
    traits: [closure]
    size: [0.05, 0.032, 0.05]
    mass: 0.03
    colour: yellow
    let: {head: 0.8*y, out: 0.012}

  plug:
    is: bolt
    nouns: [drain plug, spark plug, fill plug, bung]
    traits: [closure]
    size: [0.028, 0.034, 0.028]
    colour: brass

  catch:
    is: fastener
    abstract: true
    states: [installed, loose, removed, closed, open]
    size: [0.03, 0.03, 0.055]
    mass: 0.02
    joints:
      hinge: {kind: hinge, segment: handle, parent: base, at: [0, 0, 0.4*z], axis: left, stops: {installed: 0, closed: 0, loose: 50, open: 50}}
    sites:
      work: {use: work, at: [0, -y/2, 0.35*z]}
      handle: {use: pinch, segment: handle, at: [0, -y/2, -0.25*z], axis: right, width: 0.7*x}
      pinch: {use: pinch, at: [0, -y/2, 0.35*z], axis: right, width: x}
      pinch_top: null

  latch:
    is: catch
    nouns: [latch, catch, lock, hasp, buckle]
    segments:
      base:
        - {size: [x, 0.4*y, z], at: [0, 0.3*y, 0], colour: iron}
        - {size: [x, y, 0.3*z], at: [0, 0, 0.35*z], colour: iron}
      handle:
        - {size: [0.7*x, 0.55*y, 0.8*z], at: [0, -0.225*y, -0.1*z]}

  clip:
    is: latch
    nouns: [clip, retaining clip, circlip, snap ring, retaining ring]
    size: [0.02, 0.026, 0.036]
    colour: white

  clamp:
    is: catch
    nouns: [clamp, hose clamp, vise, vice]
    tools: [pliers]
    size: [0.026, 0.04, 0.05]
    segments:
      base:
        - {shape: tube, along: right, size: [x, y, y], at: [0, 0, y/2 - z/2]}
        - {size: [x, y, 0.3*z], at: [0, 0, 0.35*z], colour: iron}
      handle:
        - {size: [0.7*x, 0.25*y, 0.8*z], at: [0, -0.385*y, -0.05*z], colour: red}

  pin:
    is: fastener
    nouns: [pin, cotter pin, rivet, dowel, nail, key, peg, staple]
    tools: [pliers]
    size: [0.014, 0.045, 0.014]
    sink: 0.5*y
    exit: [0, -0.5*y - 0.02, 0]
    segments:
      base:
        - {shape: cylinder, along: front, size: [x, 0.3*y, z], at: [0, -0.35*y, 0]}
        - {shape: cylinder, along: front, size: [0.5*x, 0.7*y, 0.5*z], at: [0, 0.15*y, 0]}

  tie:
    is: fastener
    nouns: [tie, cable tie, zip tie, lockwire, safety wire]
    tools: [cutters]
    size: [0.012, 0.03, 0.03]
    colour: white
    segments:
      base:
        - {shape: tube, along: right, size: [0.6*x, y, z]}
        - {size: [x, 0.3*y, 0.3*z], at: [0, -0.35*y, 0]}

  connection:
    is: object
    abstract: true
    traits: [portable, connection, rigid_size]
    states: [connected, disconnected, removed]
    mass: 0.1
    let:
      d: min(y, z)
      out: d/2 - y/2
      far: x/2 - d/2
      near: -x/2
    joints:
      hinge: {kind: hinge, segment: end, parent: base, at: [far, out, 0], axis: up, stops: {connected: 0, disconnected: "min(35, 4.2/x)"}}
    sites:
      work: {use: work, at: [far, -y/2, 0]}
      pinch: {use: pinch, at: [far, -y/2, 0], width: d}
    faces:
      front: {segment: end, at: [0, -y/2, 0], extent: [0.6*x, z]}
      rim: {segment: end, at: [0.1*x, out - 0.3*d, 0], extent: [0.5*x, z]}

  connector:
    is: connection
    nouns: [connector, plug, electrical connector, terminal, jack, socket, coupler]
    size: [0.15, 0.055, 0.032]
    colour: olive
    segments:
      base:
        - {shape: cylinder, along: front, size: [d, y, d], at: [far, 0, 0], colour: charcoal}
      end:
        - {shape: cylinder, along: right, size: [0.3*x, d, d], at: [near + 0.15*x, out, 0]}
        - {shape: cylinder, along: right, size: [0.08*x, d + 0.003, d + 0.003], at: [near + 0.05*x, out, 0], colour: steel, role: trim}
        - {shape: cone, along: right, size: [0.15*x, 0.85*d, 0.85*d], at: [near + 0.375*x, out, 0], colour: black}
        - {path: [[near + 0.4*x, out, 0], [far, out, 0]], width: 0.36*d, colour: orange}
    sites:
      plug: {use: pinch, segment: end, at: [near + 0.2*x, -y/2, 0], axis: up, width: d}
      joint: {use: work, segment: end, at: [near + 0.1*x, -y/2, 0]}

  cable:
    is: connector
    nouns: [cable, wire, cord, lead, harness, wiring harness, ribbon cable, flex cable, power cord, antenna, wiring]
    traits: [soft]
    size: [0.15, 0.036, 0.024]
    colour: white
    segments:
      end:
        - {size: [0.3*x, d, d], at: [near + 0.15*x, out, 0]}
        - {path: [[near + 0.3*x, out, 0.22*d], [far, out, 0.16*d]], width: 0.36*d, colour: red}
        - {path: [[near + 0.3*x, out, -0.22*d], [far, out, -0.16*d]], width: 0.36*d, colour: black}

  line:
    is: connection
    nouns: [line, pipe, tube, fuel line, fitting, coupling, union, tubing]
    traits: [flow]
    tools: [wrench]
    size: [0.3, 0.088, 0.036]
    mass: 0.3
    colour: aluminium
    segments:
      base:
        - {shape: cylinder, along: front, size: [d, y, d], at: [far, 0, 0], colour: iron}
        - {shape: hex, along: front, size: [1.3*d, 0.2*y, 1.3*d], at: [far, 0.4*y, 0], colour: blue}
      end:
        - {shape: hex, along: right, size: [0.12*x, d, d], at: [near + 0.06*x, out, 0], colour: blue}
        - {shape: cylinder, along: right, size: [0.88*x - d/2, 0.6*d, 0.6*d], at: [0.06*x - d/4, out, 0]}
        - {shape: cylinder, along: right, size: [0.1*x, 0.6*d + 0.002, 0.6*d + 0.002], at: [0.22*x, out, 0], colour: red, role: trim}
    sites:
      grip: {use: bar, segment: end, at: [near + 0.38*x, out, 0], axis: right, width: 0.6*d}
      joint: {use: work, segment: end, at: [near + 0.06*x, -y/2, 0]}

  hose:
    is: line
    nouns: [hose, flexible line]
    traits: [soft]
    tools: []
    colour: black
