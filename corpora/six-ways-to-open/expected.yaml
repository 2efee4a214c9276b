findings: []
end_state:
  store door: {state: open}
  hatch: {state: open}
  parts drawer: {state: open}
  tool chest: {state: open}
  grease jar: {state: open}
  water valve: {state: open}
