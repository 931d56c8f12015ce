# Cases that the Python and the JavaScript matcher must both answer as written.
pages:
  rank: {wordings: ["{name} requires arrays of equal rank, got {a} and {b}.", "{name} needs operands with one rank; found {a}, {b}"], class: TypeError}
  till: {wordings: ["The till {till} was closed before the order {order} was paid"], class: TillError}
  wrapper: {wordings: ["Unable to start the warehouse '{name}': {cause} (check your settings)"]}
  driver: {wordings: ["The forklift driver is too old for this shelf"]}
  slow: {wordings: ["Falling back to the slow conveyor belt."], severity: warning}
  twin-a: {wordings: ["the quantity must be a whole number of crates"], class: ValueError, path: shop/a.py}
  twin-b: {wordings: ["The quantity must be a whole number of crates!"], class: TypeError, path: shop/b.py}
  truth: {wordings: ["The truth value of a basket is ambiguous"]}
  attribute: {wordings: ["{owner} has no attribute {name}"]}
  key: {wordings: ["module 'shop.locks' has no attribute 'Key'"]}
  braces: {wordings: ["expected one of {{{options}}} but found {found} instead"]}
  long: {wordings: ["A promotion cannot be combined with another promotion on the same receipt. Remove one of them, or split the purchase in two."]}
  keyword: {wordings: ["buy() got an unexpected parcel argument '{name}'"]}
  hint: {wordings: ["{message}\n\nConsider hiring a younger driver, or lowering every shelf in the aisle."]}
  general: {wordings: ["A real value is needed where the clerk has only a voucher: {voucher}\n{context}"]}
  short: {wordings: ["Unsupported pallet: {pallet}"]}
  other: {wordings: ["The quantity must be a whole number of crates!"], class: TypeError, repo: acme/depot}
shared: ["The truth value of a basket is ambiguous", "{owner} has no attribute {name}"]
boilerplate: ["For simplicity, JAX has removed its internal frames from the traceback of the following exception."]

cases:
  - text: "TypeError: add requires arrays of equal rank, got (2, 3) and [4]."
    first: [rank, exact]
    values: {name: add, a: "(2, 3)", b: "[4]"}
  - text: "mul needs operands with one rank; found (1, 2), (3,)"
    first: [rank, exact]
    values: {name: mul, a: "(1, 2)", b: "(3,)"}
  - text: "expected one of {A, B} but found 'é 😀' instead"
    first: [braces, exact]
    values: {options: "A, B", found: "'é 😀'"}
  - text: "RuntimeError: Unable to start the warehouse 'north': INTERNAL: The forklift driver is too old for this shelf (check your settings)"
    first: [driver, exact]
    offered: [wrapper]
  - text: "RuntimeError: Unable to start the warehouse 'north': disk on fire (check your settings)"
    first: [wrapper, exact]
  - text: "OSError: The forklift driver is too old for this shelf\n\nThe above exception was the direct cause of the following exception:\n\nTillError: The till 1 was closed before the order 2 was paid"
    first: [till, exact]
    offered: [driver]
  - text: "TillError: The till 1 was closed before the order 2 was paid\nWARNING:shop:Falling back to the slow conveyor belt.\nException ignored in atexit\nOSError: The forklift driver is too old for this shelf"
    first: [till, exact]
    offered: [slow, driver]
  - text: "a.py:3: UserWarning: Falling back to the slow conveyor belt.\nKeyError: 'x'"
    first: [slow, likely]
  - text: "Traceback (most recent call last):\n  File \"x.py\", line 2, in f\n    check(ok,\n      \"The forklift driver is too old for this shelf\")\nKeyError: 'x'"
    first: null
  - text: "ValueError: THE QUANTITY MUST BE A WHOLE NUMBER OF CRATES"
    first: [twin-a, exact]
  - text: "  File \"C:\\env\\shop\\b.py\", line 2, in f\nthe quantity must be a whole  NUMBER of crates"
    first: [twin-b, exact]
  - text: "  File \"/env/shop/c.py\", line 2, in f\n  File \"/env/depot/d.py\", line 2, in g\nTypeError: The quantity must be a whole number of crates!"
    first: [other, exact]
  - text: "ValueError: The truth value of a basket is ambiguous"
    first: [truth, likely]
  - text: "  File \"/env/shop/c.py\", line 2, in f\nValueError: The truth value of a basket is ambiguous"
    first: [truth, exact]
  - text: "AttributeError: 'NoneType' object has no attribute 'shape'"
    first: null
  - text: "AttributeError: module 'shop.locks' has no attribute 'Key'"
    first: [key, exact]
  - text: "AttributeError: module 'shop.locks' has no attribute 'Key_ring'"
    first: [attribute, likely]
  - text: "ValueError: A promotion cannot be combined with another promotion on the sa"
    first: [long, likely]
  - text: "me receipt. Remove one of them, or split the purchase in two."
    first: [long, likely]
  - text: "ValueError: A promotion may not be combined with another promotion on one receipt. Remove one of them, or split the purchase."
    first: [long, likely]
  - text: "TypeError: sell() got an unexpected parcel argument 'x'"
    first: null
  - text: "OSError: The forklift driver is too old for this shelf. The error was:\nValueError: The truth value of a basket is ambiguous"
    first: [driver, exact]
    offered: [truth]
  - text: "OSError: The forklift driver is too old for this shelf\n\nConsider hiring a younger driver, or lowering every shelf in the aisle."
    first: [hint, exact]
  - text: "OSError: A real value is needed where the clerk has only a voucher: V7\nThe forklift driver is too old for this shelf"
    first: [driver, exact]
  - text: "RuntimeError: Unable to start the warehouse 'north': unsupported pallet stacking (check your settings)"
    first: [wrapper, exact]
  - text: "OSError: The forklift driver is too old for this shelf\n\nDuring handling of the above exception, another exception occurred:\n\nValueError: The truth value of a basket is ambiguous"
    first: [truth, likely]
    offered: [driver]
  - text: "forklift old"
    first: null
    offered: [driver]
  - {text: "", first: null}
  - {text: "\x01\x02\x03\x04 forklift \x05\x06", first: null}
