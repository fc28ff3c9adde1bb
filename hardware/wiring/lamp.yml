# The GM's lamp. Every ground pin of the header may be taken, so it returns by the breadboard.
metadata: {title: The GM's lamp}
options: {fontname: DejaVu Sans, color_mode: full}
templates:
  - &part {show_pincount: false}
  - &wire {show_wirecount: false, show_wirenumbers: false}

connectors:
  PI: {<<: *part, type: 40-pin header, pins: [37], pinlabels: [GPIO26]}
  R3: {<<: *part, type: 1 kΩ, pins: [A, B]}
  LAMP: {<<: *part, type: Red LED, pins: [PLUS, MINUS], notes: PLUS is the long leg.}
  RAILS: {<<: *part, type: Breadboard, pins: [GND]}

cables:
  W1: {<<: *wire, colors: [YE]}
  W2: {<<: *wire, colors: [YE]}
  W3: {<<: *wire, colors: [BK]}

connections:
  - [PI: [37], W1: [1], R3: [A]]
  - [R3: [B], W2: [1], LAMP: [PLUS]]
  - [LAMP: [MINUS], W3: [1], RAILS: [GND]]
