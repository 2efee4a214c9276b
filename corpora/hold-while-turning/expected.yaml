findings: []
end_state:
  bleed valve: {state: closed}
