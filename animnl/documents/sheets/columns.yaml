# What the columns of a table of steps are called. A role's names are in lower case, the most telling first.
format: 1

roles:
  label: ["#", "no", nr, num, number, step no, step number, "step #", item no, item number, "item #", task no, line,
    seq, sequence, order, id, step id, ref, s no, sr no, sl no, serial]
  action: [action, instruction, text, step text, step description, task description, procedure, procedure step,
    work step, what to do, checklist item, operation, activity, task, step, description, check, inspection, detail, work]
  challenge: [challenge, switch, control, item, item to be inspected, item to check, item to check service, component,
    object, device, valve, equipment, system, part, subject]
  response: [response, position, setting, set to, state, required state, required position, value, condition, status]
  expected: [expected, expected value, expected result, expected reading, expected response, indication, criteria,
    acceptance criteria, limit, target, specification, spec, verify, verification, reading]
  torque: [torque, tightening torque]
  unit: [unit, uom]
  tool: [tool, tool name, tool required, tooling, special tool]
  who: [who, by, role, performer, performed by, responsible, responsibility, crew, crew member, crewmember, person,
    operator, actor, assigned to, owner]
  quantity: [qty, quantity, count]
  code: [part no, part number, "part #", p n, pn, nsn, stock number]
  name: [name, part name, nomenclature, material]
  section: [section, phase, heading, heading 1, checklist, stage, category, group]
  subsection: [subsection, subheading, heading 2]
  note: [note, remark, comment, info, information]
  warning: [warning, hazard]
  caution: [caution, precaution]
  kind: [type, kind, step type]
  revision: [rev, revision, version]
  other: [done, date, time, initial, signature, sign off, result, actual, pass fail, ok, location, panel, interval]

# Names that tables of other things use too, or that are also responses. They tell only beside another known name.
weak: [description, check, inspection, detail, work, verify, status, condition, ok, done]

# Verbs that take a column's value straight after their object: "Tighten the nut" and 25 N·m.
takes:
  response: [set, turn, move, place, put, adjust, rotate, switch, position, select]
  expected: [check, verify, confirm, ensure]
  torque: [tighten, torque]

# How a value is worded: `joined` to such a verb's sentence, or `apart` as a sentence of its own.
joined: {response: "to {}", expected: "is {}", torque: "to {}", tool: "with {}", quantity: "(quantity {})"}
apart: {response: "Verify {}", expected: "Verify {}", torque: "Torque to {}"}
# The same, as the response of a checklist line.
responses: {expected: "CHECK {}", torque: "TORQUE to {}"}
