---
q: Big?
left: !Node
  v: "ant"
right:
  - {v: "Red?", yes: bus, no: cow}
