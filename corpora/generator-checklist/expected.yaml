findings: []
end_state:
  battery switch: {state: on}
  fuel valve: {state: open}
  mode switch: {state: run}
