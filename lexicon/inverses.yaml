# What undoes each meaning, for "installation is the reverse of removal". Any other meaning is not undone.
format: 1
inverses: {remove: install, pry: install, install: remove, unfasten: fasten, fasten: unfasten, loosen: tighten,
  tighten: loosen, disconnect: connect, connect: disconnect, open: close, close: open, switch_off: switch_on,
  switch_on: switch_off, lift: lower, lower: lift, pull: push, push: pull, increase: decrease, decrease: increase,
  drain: pour, turn_over: turn_over, set: set}
# A control that was set to one of these is set back to the other, unless the text says what it was set from.
opposites: {on: off, off: on, open: closed, closed: open, up: down, down: up, in: out, out: in, locked: unlocked,
  unlocked: locked}
