# The closed classes of English that the grammar works with. An entry may be several words.
format: 1
numbers: {zero: 0, one: 1, single: 1, two: 2, both: 2, pair: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8,
  nine: 9, ten: 10, eleven: 11, twelve: 12, dozen: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16,
  seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, ninety: 90}
# What a text may point to by a label, and the words for each.
references:
  step: [step, steps, substep, substeps]
  figure: [figure, figures, fig, figs]
  table: [table, tables]
  paragraph: [paragraph, paragraphs, para, paras, section, chapter, work package, wp]
# Nouns that stand for a verb after a `doing` word: "do a check of the chain".
actions: {check: check, inspection: inspect, examination: examine, test: test, adjustment: adjust, search: search,
  measurement: measure, calibration: calibrate, alignment: align, replacement: replace, removal: remove,
  installation: install, lubrication: lubricate}
# The state that a checklist's response asks for, where that is another word.
responses: {close: closed, lock: locked, unlock: unlocked, arm: armed, disarm: disarmed, extend: extended,
  retract: retracted}
# What a scanner reads, and what may have been printed.
misreadings: {"0": [o], "1": [l, i], "5": [s], rn: [m], vv: [w], ii: [u], l: [i]}
# What a verb or preposition after a noun says about it: "the screws securing the cover", "the valve behind the panel".
relations:
  fastens: [secure, hold, attach, fasten, connect, retain, mount, join, fix, anchor, bolt, clamp, keep, lock, adhere]
  on: [on, onto, on top of, upon, at, atop, over, cover]
  inside: [in, inside, inside of, within]
  behind: [behind, under, underneath, beneath, in back of]
  near: [near, beside, next to, opposite of, close to, closer to, closest to, nearest, adjacent to, above, below, around, between, in front of, along, against]
spellings:
  screw driver: screwdriver
  flat head: flathead
  flat-head: flathead
  re-assembly: reassembly
  re-installation: reinstallation
  instal: install
  aline: align
  alined: aligned
  thru: through
  plier: pliers
  tweezer: tweezers
  philips: phillips
  "phillip 's": phillips
  counter clockwise: counterclockwise
  counter-clockwise: counterclockwise
  counter clock wise: counterclockwise
  anticlockwise: counterclockwise
  anti-clockwise: counterclockwise
  anti clockwise: counterclockwise
  ccw: counterclockwise
  cw: clockwise
  upwards: up
  upward: up
  downwards: down
  downward: down
  forwards: forward
  backwards: backward
  outwards: outward
  inwards: inward
  upside-down: upside down
  at the same time: together
  simultaneously: together
  in to: into
  on to: onto
  towards: toward
  back in place: back
  back into place: back
  back in position: back
  to the side: aside
  to one side: aside
  off to the side: aside
  out of the way: aside
classes:
  determiner: [the, a, an, this, that, these, those, each, every, all, any, some, both, either, your, my, our, its,
    their, his, her, another, several, no, a few, a little, enough, many, much, more, most, whatever, such, as much, as many,
    as little]
  pronoun: [it, them, they, this, that, these, those, both, each, one, ones, itself, themselves, all, some]
  plural_pronoun: [them, they, these, those, both, each, ones, themselves, all]
  indefinite: [anything, everything, something, nothing, each other, what, there, here]
  addressee: [you, yourself, we]
  whole_crew: [both, all, everyone, everybody]
  speaker: [i, me, us, he, she, him]
  conjunction: [and, or, but, and/or, "&", as well as, along with, together with, nor, plus]
  alternative: [or, nor]
  sequence: [then, next, finally, now, first, lastly, afterwards, afterward, firstly, secondly, thereafter]
  relative: [that, which, who, where, whose]
  auxiliary: [is, are, was, were, be, been, being, am, "'re", "'m", has, have, had, "'ve", do, does, did, will, "'ll",
    wo, would, "'d", shall, should, can, ca, cannot, could, may, might, must, seems, appears, becomes, remains]
  copula: [is, are, was, were, be, been, being, am, "'re", "'m", seems, appears, becomes, remains]
  negation: [not, "n't", never, cannot, no longer]
  # Verbs that are their own past participle.
  unchanging: [put, set, reset, cut, shut, hit, let, read, spread, split, run]
  # After "you", or a person's name, these make the verb a command; the tentative ones undo that.
  obligation: [must, should, shall, can, need to, needs to, have to, has to, want to, ought to, are to, is to,
    going to, be able to]
  necessity: [must, shall, need to, needs to, have to, has to, is to, are to]
  tentative: [may, might, could, would, "'d"]
  # What may stand before a command without changing it.
  lead: [be sure to, make sure to, make sure you, make sure that you, be sure you, remember to, try to, attempt to,
    go ahead and, try and, proceed to, continue to, begin to, start to, be careful to, take care to, do not forget to,
    "do n't forget to", it is time to, "it 's time to", it is necessary to, it is important to, "it 's important to",
    it is best to, "it 's best to", it will be necessary to, the next step is to, the first step is to, "let 's",
    can you, could you, would you, will you, i want you to, i need you to, i would like you to, feel free to, start by,
    begin by, start off by, finish by, continue by, proceed by, start with, please]
  forbidding: [do not, "do n't", dont, never, not to, be careful not to, be careful to not, take care not to,
    taking care not to, being careful not to, careful not to, be sure not to, make sure not to, making sure not to,
    be sure to not, make sure to not, try not to, it is important not to, it is important to not, make sure you do not,
    "make sure you do n't", under no circumstances, refrain from, so as not to, no need to]
  # Verbs that hand their mood to a following "-ing" verb, and those that forbid it.
  aspectual: [start, begin, continue, keep, finish, try, resume]
  avoiding: [avoid, stop]
  # A sentence that opens with one of these is advice for later.
  deferring: [during reassembly, when reassembling, on reassembly, upon reassembly,
    during reinstallation, during installation, during assembly, on installation, on refitting]
  delegating: [have, ask, tell, get, instruct, direct, let]
  using: [using, by using, by means of, with the help of, with the aid of, utilizing]
  while: [while, whilst, as, at the same time as]
  before: [before, prior to]
  after: [after, once, as soon as]
  until: [until, till, til]
  when: [when, whenever]
  if: [if, unless, in case, whether, even if]
  because: [because, since, so that, so, although, though, whereas, otherwise, how, why, as if, such that]
  purpose: [to, in order to, so as to]
  goal: [to, into, onto, toward, up to]
  origin: [from, out of, off, off of, away from, out from, from under, from behind, from inside, from underneath,
    from beneath, from over, from around, from along, from between, clear of, free of, free from]
  place: [on, in, at, inside, inside of, within, under, underneath, beneath, below, above, over, behind, beside, near,
    next to, close to, closer to, closest to, nearest, adjacent to, between, against, around, on top of, in front of, in back of, upon, atop, by,
    outside, outside of, among, opposite of]
  path: [through, along, across, past, via, down, up, throughout]
  with: [with]
  for: [for]
  preposition: [of, without, during, like, per, according to, in accordance with, due to, because of, except, about,
    instead of, than, such as, depending on, including, besides, despite, regardless of, based on, as per]
  particle: [on, off, in, out, up, down, over, back, away, aside, apart, together, around, through, along, in place,
    into place, upside down, face down, face up, on its back, on its side, upright]
  # Straight after a verb these are its particle, and not a preposition: "pick up the block".
  adverbial: [up, down, off]
  # These may also begin a name: "the left panel", but "turn the knob left".
  result: [pressed, depressed, held, open, closed, shut, loose, free, tight, clear, flat, clean, dry, steady, snug, flush, back, straight,
    hand-tight, finger-tight, hand tight, finger tight, well, hard, first, last, next, upright, still]
  direction: [up, down, left, right, forward, backward, outward, inward, clockwise, counterclockwise, sideways,
    horizontally, vertically, aft, rearward, back and forth, side to side, up and down]
  state: [on, off, open, closed, shut, auto, automatic, manual, standby, neutral, normal, idle, high, low, up, down,
    locked, unlocked, armed, safe, full, empty, zero, max, min, maximum, minimum, run, start, stop, reset, test, both,
    left, right, in, out, hot, cold, rich, lean, park, extended, retracted, disarmed, bypass, cutoff]
  manner: [by hand, manually, together, hand-tight, finger-tight, hand tight, finger tight, tight, snug, hard, well,
    steady, straight, all the way, a little bit, one at a time, one by one]
  adverb: [also, just, again, always, already, only, even, too, very, quite, almost, about, approximately, further,
    however, therefore, thus, instead, as well, as needed, as desired, as possible,
    as necessary, as required, as shown, if necessary,
    if needed, if possible, if any, in turn, in order, at least, at this point, for now, once again, once more, a bit,
    yet, soon, later, often, sometimes, perhaps, maybe, likewise, meanwhile, overnight, once, twice, etc, etc., e.g.,
    i.e., for example, of course, ever, away, right now, somewhere, elsewhere, anywhere, indoors,
    outdoors, alone, rather]
  chat: [congratulations, congrats, done, thanks, thank, cheers, voila, ok, okay, hello, hi, hey, sorry, good, great,
    welcome, yes, success, finished, end, happy]
  heading: [note, notes, warning, caution, danger, notice, tip, hint, important, optional, attention, reminder, fyi,
    example, result, step]
  # Before a step, figure or table, these only say where to read more.
  citing: [in, per, as per, according to, in accordance with, iaw, as in, as shown in, shown in, as given in, given in,
    as described in, described in, as listed in, listed in, as specified in, specified in, as illustrated in]
  earlier: [previous, preceding, last, above, prior]
  furniture: [table, tables]
  abbreviated: [fig, figs, para, paras]
  # With a `refitting` or `procedural` word, these ask for the earlier steps to be undone.
  reversal: [reverse, reversing, reversal, reversed, opposite order, opposite sequence]
  refitting: [install, reinstall, refit, assemble, reassemble, replace, installation, reinstallation,
    assembly, reassembly, replacement, together]
  procedural: [steps, instructions, procedure, procedures, guide, process, directions]
  # Participles that say how a thing is, and not what is to be done: "the pump is mounted on the frame".
  stative: [attached, connected, secured, fastened, mounted, fixed, fitted, installed, bolted, screwed, glued, clipped,
    soldered, riveted, welded, clamped, taped, sealed, pinned, tied, wired, plugged, hooked, anchored, retained, joined,
    linked, coupled, threaded, routed, wrapped, positioned, placed, seated, aligned, centered, oriented, marked,
    labeled, labelled, set, filled, coated, painted, loaded, powered, grounded, engaged, tucked, stuck, separated,
    stripped, cracked, stored, driven, activated, identified, measured, lined, wedged, latched, snapped, torn, checked]
  # With these, a passive is not for now.
  untimely: [already, still, later, usually, often, sometimes, normally, typically, generally, easily, automatically,
    always, only, if, when, once, whenever]
  past: [was, were, had]
  resulting: [so that, such that]
  otherwise: [otherwise]
  # Verbs that seldom stand inside a name, and so start a command in text with no capitals.
  commanding: [remove, install, open, close, tighten, loosen, unplug, unscrew, unbolt, disconnect, connect, reconnect,
    inspect, replace, reinstall, attach, detach, discard, wipe, verify, examine, lubricate, put, take, turn]
  # A checklist's responses that can only be seen.
  observed: [green, in the green, clear, free, correct, secure, complete, completed, checked, verified, stable, lit,
    illuminated, extinguished, ok, good, sufficient, adequate, gray, grey, bp, within limits, on board, aboard]
  doing: [do, perform, conduct, make, carry out, complete]
  # Real words that the dictionary lacks, and that are one slip from a word that it has.
  trade: [collet, pitot, screed]
  # A real word stays one after these: "unseal" is no slip for "unseat".
  prefix: [un-, de-, re-, pre-, mis-, dis-, sub-, non-, co-]
