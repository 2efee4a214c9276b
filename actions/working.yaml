# Work on a surface, mostly with a tool. `tools` are the kinds to look for when the text names none.
format: 1
actions:
  clean it:
    about: Rubs it with a rag or brush, or else with the hand.
    means: [clean]
    acts_on: [object, location, source, destination]
    tools: [rag, brush]
    one_by_one: true
    needs: [access to it]
    ways:
      - when: [the tool is a spray_can or a heat_gun]
        do: [blow at it]
      - when: [there is a tool]
        do: [touch it with the tool, make 3 circle strokes of 4 cm, let go]
      - do: [touch it with a palm, make 3 circle strokes of 4 cm, let go]

  blow at it:
    about: Sweeps air or spray over it.
    means: [blow]
    acts_on: [object, location, destination]
    tools: [spray_can]
    needs: [access to it]
    ways:
      - when: [there is a tool]
        do: [aim the tool at it, make 3 saw strokes of 6 cm, let go]
      - do: [look at it, aim a fingertip at it, make 2 saw strokes of 6 cm, let go]
        approximate: "The scene has nothing to blow with, so the figure only waves a hand over {it}."

  apply it:
    about: Spreads a substance on it, or sticks a thing to the destination.
    means: [apply]
    acts_on: [object, destination, location]
    ways:
      - when: [it is a bottle or a tool, there is a destination]
        do: [use it as the tool, coat the destination]
      - when: [it is removed or soft, it is portable, there is a destination]
        unless: [it is mounted]
        do: [install it]
      - do: [coat it]

  coat it:
    about: Small circles, with an applicator or a finger.
    tools: [bottle, brush]
    one_by_one: true
    needs: [access to it]
    ways:
      - do: [touch it with the tool, make 3 circle strokes of 2 cm, let go]

  pour it:
    about: Tips a vessel over it. A vessel that is itself poured is tipped over the destination.
    means: [pour]
    acts_on: [object, destination, location]
    ways:
      - when: [it is portable, it is a container, there is a destination]
        unless: [it is mounted]
        do: [use it as the tool, pour into the destination]
      - when: [the source is a container, the source is portable]
        do: [use the source as the tool, pour into it]
      - do: [pour into it]

  pour into it:
    about: The vessel is held over it and tipped.
    tools: [bottle, bucket]
    needs: [access to it, a way into it]
    ways:
      - when: [there is a tool]
        do: [aim the tool at it, make 2 tilt strokes of 50 degrees, let go]
      - do: [aim a palm at it, make 2 tilt strokes of 50 degrees, let go]
        approximate: "The scene has nothing to pour from, so the figure only mimes pouring into {it}."

  drain it:
    about: Opens a valve, tips out a vessel, or else watches it run.
    means: [drain]
    acts_on: [object, source, location]
    ways:
      - when: [it is a control, it has a stop at open]
        do: [open it, wait]
      - when: [it is portable, it is a container]
        unless: [it is mounted]
        needs: [a way into it]
        do: [get it, make 1 tilt stroke of 80 degrees, wait]
      - needs: [access to it]
        do: [look at it, wait]
        approximate: "Liquid is not shown, so the figure only watches {it} drain."

  cut it:
    about: Saws or snips at it. A tie that is cut comes away.
    means: [cut]
    acts_on: [object, location]
    tools: [cutters, knife, saw]
    needs: [access to it]
    ways:
      - when: [it is a fastener, it is mounted]
        unless: [it has a joint]
        do: [sever it, use no tool, remove it]
      - when: [it is connected]
        do: [sever it, use no tool, disconnect it]
      - do: [sever it]

  sever it:
    about: The strokes of a cut.
    one_by_one: true
    ways:
      - when: [the tool is cutters or pliers]
        do: [touch it with the tool, make 2 push strokes of 1 cm, let go]
      - when: [there is a tool]
        do: [touch it with the tool, make 4 saw strokes of 6 cm, let go]
      - do: [touch it with a fingertip, make 3 saw strokes of 6 cm, let go]
        approximate: "The scene has nothing to cut with, so the figure only traces the cut on {it}."

  drill it:
    about: Leans on a drill.
    means: [drill]
    acts_on: [object, location, destination]
    tools: [drill]
    needs: [access to it]
    ways:
      - when: [there is a tool]
        do: [touch it with the tool, make 3 push strokes of 1 cm, let go]
      - do: [tap it]
        approximate: "The scene has no drill, so the figure only points out the place on {it}."

  strike it:
    about: With a hammer, or else with the hand.
    means: [strike]
    acts_on: [object, location, destination]
    tools: [hammer]
    one_by_one: true
    needs: [access to it]
    ways:
      - when: [there is a tool]
        do: [touch it with the tool, make 3 strike strokes of 12 cm, let go]
      - do: [touch it with a palm, make 3 strike strokes of 6 cm, let go]

  heat it:
    about: Holds an iron to it, or plays a heat gun over it.
    means: [heat]
    acts_on: [object, location, destination]
    tools: [heat_gun, soldering_iron]
    needs: [access to it]
    ways:
      - when: [the tool is a soldering_iron]
        do: [touch it with the tool, wait, let go]
      - when: [there is a tool]
        do: [aim the tool at it, make 3 circle strokes of 5 cm, let go]
      - do: [aim a palm at it, wait, let go]
        approximate: "The scene has nothing to heat with, so the figure only holds a hand over {it}."

  write on it:
    about: A few strokes of a marker.
    means: [mark]
    acts_on: [object, location, destination]
    tools: [marker]
    needs: [access to it]
    ways:
      - when: [there is a tool]
        do: [touch it with the tool, make 3 saw strokes of 2 cm, let go]
      - do: [touch it with a fingertip, make 3 saw strokes of 2 cm, let go]
        approximate: "The scene has nothing to write with, so the figure only traces a mark on {it}."

  use it:
    about: Brings a tool to bear on the place that the text names, or just takes it up.
    means: [use]
    acts_on: [object, instrument]
    ways:
      - when: [it is portable, there is a destination]
        unless: [it is mounted]
        do: [use it as the tool, probe the destination]
      - when: [it is portable, there is a location]
        unless: [it is mounted]
        do: [use it as the tool, probe the location]
      - when: [a tool is named]
        do: [probe it]
      - when: [it is a control]
        do: [press it]
      - when: [it is portable]
        unless: [it is mounted]
        do: [get it, look at it]
        approximate: "The step does not say what to use {it} on, so the figure only picks that up."
      - do: [handle it]

  probe it:
    about: The tool's tip is worked against it.
    needs: [access to it]
    ways:
      - do: [touch it with the tool, make 2 push strokes of 1 cm, let go]
