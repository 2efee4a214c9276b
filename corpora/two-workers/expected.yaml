findings: []
end_state:
  duty valve: {state: closed}
  standby valve: {state: open}
  standby switch: {state: on}
