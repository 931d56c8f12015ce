# Cases that the Python and the JavaScript matcher must both answer as written.
# In a text, `@PATH` on a line of its own is a frame, and `@PATH CODE` one that quotes its line.
# `first` is the first hit with its confidence, or null if nothing may be claimed.
pages:
  rank:
    wordings: ["{name} requires arrays of equal rank, got {a} and {b}.", "{name} needs operands with one rank; found {a}, {b}"]
    errorClass: TypeError
    solutions:
      - {fix: Round it., when: {value: a, holds: float}}
      - {fix: Unstack it., when: [{frames: crates/stack.py}, {function: unstack, unless: {source: "pile("}}]}
      - {fix: Weigh it., when: {text: [weigh, "*scale"], source: kilos}}
      - Ask the clerk.
  till:
    wordings: ["The till {till} was closed before the order {order} was paid"]
    errorClass: TillClosedError
    errorCode: E-TILL-7
    filePath: shop/till.py
    documentation: The cashier went home.
    symptoms: [nobody takes my money]
  wrapper: {wordings: ["Unable to start the warehouse '{name}': {cause} (check your settings)"]}
  driver: {wordings: ["The forklift driver is too old for this shelf"]}
  slow: {wordings: ["Falling back to the slow conveyor belt."], severity: warning}
  twin-a: {wordings: ["the quantity must be a whole number of crates"], errorClass: ValueError, filePath: shop/a.py}
  twin-b: {wordings: ["The quantity must be a whole number of crates!"], errorClass: TypeError, filePath: shop/b.py}
  other: {wordings: ["The quantity must be a whole number of crates!"], errorClass: TypeError, repo: acme/depot}
  truth: {wordings: ["The truth value of a basket is ambiguous"], errorClass: ValueError, filePath: shop/basket.py}
  attribute: {wordings: ["{owner} has no attribute {name}"], filePath: shop/proxy.py}
  frozen: {wordings: ["cannot assign to field {name}"], errorClass: AttributeError}
  immutable: {wordings: ["'{kind}' object does not support item assignment. Receipts are final, so print a new one."]}
  expected: {wordings: ["Expected {a}, got {b}"], filePath: shop/check.py}
  dim: {wordings: ["{function}() got an unexpected keyword argument 'dim'"], shared: true}
  key: {wordings: ["module 'shop.locks' has no attribute 'Key'"]}
  imported: {wordings: ["cannot import name 'ladder' from 'shop'"]}
  submodule: {wordings: ["No module named 'shop.{name}'"]}
  braces: {wordings: ["expected one of {{{options}}} but found {found} instead"]}
  long: {wordings: ["A promotion cannot be combined with another promotion on the same receipt. Remove one of them, or split the purchase in two."], filePath: shop/offers.py}
  subject: {wordings: ["Gift wrapping is only offered at the counter on the ground floor."]}
  keyword: {wordings: ["buy() got an unexpected parcel argument '{name}'"]}
  hint: {wordings: ["{message}\n\nConsider hiring a younger driver, or lowering every shelf in the aisle."]}
  general: {wordings: ["A real value is needed where the clerk has only a voucher: {voucher}\n{context}"]}
  neighbours: {wordings: ["Flooded cellar number {n}"], errorClass: ValueError, repo: acme/depot}
  short: {wordings: ["Unsupported pallet: {pallet}"], errorClass: ValueError}
  slight: {wordings: ["Wet floor: {aisle}"]}
  holes: {wordings: ["{thing} cannot be returned"]}
  trolley: {wordings: ["trolley wheel {n} must have a diameter of at least 9, but it has {size}"]}
  wheel: {wordings: ["shop-{version}.whl is not a wheel for any trolley on this platform"]}
  sale-a: {wordings: ["Apples are not for sale before the market opens"]}
  sale-b: {wordings: ["Pears are not for sale before the market opens"]}
  sale-c: {wordings: ["Plums are not for sale before the market opens"]}
  sale-d: {wordings: ["Figs are not for sale before the market opens"]}
  cold-a: {wordings: ["Milk has to stay in the cold room overnight"]}
  cold-b: {wordings: ["Fish has to stay in the cold room overnight"]}
  coupon: {wordings: ["The coupon has expired and cannot be redeemed at any of our branches"]}
  coupon-near: {wordings: ["The coupon has expired and cannot be redeemed at any of our"]}
  coupon-far: {wordings: ["The coupon has expired and cannot be redeemed at any"], solutions: [Ask.], errorClass: CouponError}
  door: {wordings: ["A plank of {wood} {height}x{width} does not go through the loading door"]}
  van: {wordings: ["The delivery van cannot be routed from {a} via {b} to {c}"]}
  bay: {wordings: ["Bay {n} is reserved for the lorry of {firm} until the end of the working day"]}
  stocktaking: {wordings: ["The stocktaking was called off for this reason:"]}
  bent: {wordings: ["The scale is bent"]}
  sold: {wordings: ["{thing} is sold"]}
  tare: {wordings: ["weigh() got an unexpected keyword argument 'tare'"]}
  lane: {wordings: ["Lane{n} is blocked by an overturned {a} or {b} until somebody comes to clear it"]}
  full: {wordings: ["The shop cannot take any more orders before the end of the month"]}
  bell-a: {wordings: ["Nobody answers the bell at the goods entrance"], errorClass: OSError}
  bell-b: {wordings: ["Nobody answers the bell at the goods entrance"], errorClass: ValueError, solutions: [Knock.]}
  no-lift: {wordings: ["No lift was found in this building, so the stairs are used"], routine: true}
  shutters: {wordings: ["The shutters were lowered at the usual hour"], routine: true, severity: warning}
  gave-up: {wordings: ["The delivery could not be completed; see the lines above"], explainedBy: [driver, slow]}
  floor:
    wordings: ["assert floor_plan is not None"]
    errorClass: AssertionError
    solutions:
      - {fix: Buy a Mac., only: {platform: [linux, windows]}}
      - {fix: Sell the Mac., when: {platform: mac}}
      - {fix: Ask the clerk., when: {platform: windows}}
  hidden: {wordings: ["no message, and the traceback hides the line that raised it"], errorClass: AssertionError}
  ramp:
    wordings: ["The ramp of the depot gave way under the lorry"]
    errorClass: ShopRuntimeError
    filePath: depot/ramp.py
    repo: acme/depot
    solutions: [Unload it.]
  bridge: {wordings: ["The bridge is too low for a load of this height"], repo: acme/depot, solutions: [Go round.]}
  usual-bridge: {wordings: ["The bridge is too low for a load of this height"], solutions: [Duck.], common: 1}
  stateful: {wordings: ["Scale.__call__() missing 1 required positional argument: 'state'"], errorClass: TypeError}
  goods: {wordings: ["The counter takes only packed goods, got {kind} at position {n}."]}
  loose: {wordings: ["The counter takes only packed goods, got <class 'shop.stock.loose_items.LooseFruit'> at position {n}."]}
  sour: {title: The milk turns sour although the fridge runs, output: ["*acidity nan", "milk inf"]}
  spoilt: {title: Something has gone off, output: [nan, "*smell nan"]}
  rerouted:
    title: Every parcel is routed anew
    wordings: ["ROUTE CACHE MISS at the counter {counter}:"]
    solutions: [{fix: Pad it., when: {text: another size}}, {fix: Keep it., when: {text: another label}}]
library:
  signs: [Basket, aisles/cpp/]
  shared: ["The truth value of a basket is ambiguous"]
  boilerplate: ["For simplicity, JAX has removed its internal frames from the traceback of the following exception.", "(https://shop.example/errors.html#"]

cases:
  # Values, and the reader's own words.
  - text: "TypeError: add requires arrays of equal rank, got (2, 3) and [4]."
    first: [rank, exact]
    values: {name: add, a: "(2, 3)", b: "[4]"}
    shown: []
  - {text: "mul needs operands with one rank; found (1, 2), (3,)", first: [rank, exact], values: {name: mul, a: "(1, 2)", b: "(3,)"}}
  - {text: "expected one of {A, B} but found 'é 😀' instead", first: [braces, exact], values: {options: "A, B", found: "'é 😀'"}}
  - text: "ValueError: A promotion may not be combined with another promotion on one receipt. Remove one of them, or split the purchase."
    first: [long, likely]
    said: "A promotion may not be combined with another promotion on one receipt. Remove one of them, or split the purchase."
  - {text: "A plank of oak 3x4 does not go through the loading door", first: [door, exact], values: {wood: oak, height: "3", width: "4"}}
  - {text: "The delivery van cannot be routed from next to here via Boston to C", first: [van, exact], values: {a: next to here, b: Boston, c: C}}
  - {text: "The till 1 was closed before the order 2 was paid\nThe till 3 was closed before the order 4 was paid", values: {till: "3", order: "4"}}
  - text: "OSError: A real value is needed where the clerk has only a voucher:\nV7\nin aisle 3\nand so on"
    values: {voucher: V7, context: in aisle 3}
  - {text: "OSError: The forklift driver is too old for this shelf. (https://shop.example/errors.html#Old)", said: The forklift driver is too old for this shelf.}
  - {text: "OSError: step 3\nThe forklift driver is too old for this shelf", said: The forklift driver is too old for this shelf}
  # The same, where the message is cut off.
  - {text: "quires arrays of equal rank, got 1 and 2.", first: [rank, likely], values: {a: "1", b: "2"}}
  - {text: "livery van cannot be routed from next to here via B to C", first: [van, likely], values: {a: next to here, b: B, c: C}}
  - {text: "Lane7 is blocked by an overturned cart or truck until somebody comes", first: [lane, likely], values: {n: "7", a: cart, b: truck}}
  - {text: "Bay 3 is reserved for the lorry of Bay Foods until the end of the", first: [bay, likely], values: {n: "3", firm: Bay Foods}}
  - {text: "Unable to start the warehouse 'north': disk on fire (check yo", values: {name: north, cause: disk on fire}}
  - {text: "Unable to start the warehouse 'north': bad settings file", values: {name: north, cause: bad settings file}}

  # What a log, a notebook or pytest makes of a traceback.
  - {text: 'ValueError: Unsupported pallet: \u6c34', values: {pallet: 水}}
  - text: "<job/7> OSError: The till 1 was closed\n<job/8> before the order 2 was paid"
    first: [till, exact]
    said: "The till 1 was closed\nbefore the order 2 was paid"
  - {text: "File \"a.py\", line 1, in f pay() OSError: The till 1 was closed before the order 2 was paid", first: [till, exact], ending: OSError}
  - {text: "File ~/main.py:2, in f()\n----> 2 shop.load(x)\nValueError: Unsupported pallet: 3", first: [short, exact]}
  - {text: "@main.py f()\n@mine.py shop.load(x)\nValueError: Unsupported pallet: 3", first: [short, exact]}
  - {text: "Falling back to the slow conveyor belt.\nKeyError: 'x'", first: [slow, likely], role: aside}
  - {text: "Falling back to the slow conveyor belt.\n@a.py f()\nKeyError: 'x'", first: [slow, likely], role: aside}
  - text: "starting\nRuntimeError: Unable to start the warehouse 'north': OSError: disk on fire (check your settings)"
    first: [wrapper, exact]
    ending: RuntimeError
  - {text: "RuntimeError: worker 1: OSError: it is gone. ValueError: Unsupported pallet: 3", first: [short, exact], ending: ValueError}
  - {text: "UserWarning: unsupported pallet 3\nValueError: Unsupported pallet: 3", first: [short, exact], ending: ValueError}
  - {text: ">       shop.load(x)\nE       ValueError: Unsupported pallet: 3\n\nmain.py:3: ValueError", first: [short, exact]}
  - {text: "    def unstack():\n>       f(x)\nE       TypeError: add requires arrays of equal rank, got 1 and 2.\n\na.py:3: TypeError", shown: [1]}
  - {text: "starting\nmain.py:3: in f\n    shop.load(x)\nE   ValueError: Unsupported pallet: 3", first: [short, exact]}
  - {text: "@a.py f()\nshop.Closed: The till 1 was closed before the order 2 was paid", first: [till, exact], ending: shop.Closed}
  - {text: "@a.py check(ok,\n'The forklift driver is too old for this shelf')\nKeyError: 'x'", first: null}
  - {text: "___ test_a ___\nE   ValueError: Unsupported pallet: 3\n___ test_b ___\nE   ValueError: Unsupported pallet: 4", hits: [short, short]}

  # The solution that the paste shows.
  - {text: "TypeError: add requires arrays of equal rank, got (2.0, 3) and [4].", first: [rank, exact], shown: [0]}
  - {text: "TypeError: add requires arrays of equal rank, got v1.2 and [4.5].", first: [rank, exact], shown: []}
  - {text: "@/env/site-packages/crates/stack.py\nTypeError: add requires arrays of equal rank, got 1. and 2.", first: [rank, exact], shown: [0, 1]}
  - {text: "@/home/crates/stack.py\nTypeError: add requires arrays of equal rank, got 1 and 2.", first: [rank, exact], shown: [1]}
  - {text: "@/home/old-crates/stack.py\nTypeError: add requires arrays of equal rank, got 1 and 2.", first: [rank, exact], shown: []}
  - {text: "  File \"a.py\", line 1, in unstack\n    f(x)\nTypeError: add requires arrays of equal rank, got 1 and 2.", first: [rank, exact], shown: [1]}
  - {text: "  File \"a.py\", line 1, in unstack\n    pile(x)\nTypeError: add requires arrays of equal rank, got 1 and 2.", first: [rank, exact], shown: []}
  - {text: "@a.py f(kilos)\nTypeError: BigScale requires arrays of equal rank, got 1 and 2.", first: [rank, exact], shown: [2]}
  - {text: "@a.py f(kilos)\nTypeError: weighty requires arrays of equal rank, got 1 and 2.", first: [rank, exact], shown: []}
  - {text: "@a.py f(kilos)\nTypeError: outweigh requires arrays of equal rank, got 1 and 2.", first: [rank, exact], shown: []}
  - {text: "@a.py f(pounds)\nTypeError: weigh requires arrays of equal rank, got 1 and 2.", first: [rank, exact], shown: []}

  # Which of several errors.
  - text: "RuntimeError: Unable to start the warehouse 'north': INTERNAL: The forklift driver is too old for this shelf (check your settings)"
    first: [driver, exact]
    offered: [wrapper]
  - {text: "RuntimeError: Unable to start the warehouse 'north': disk on fire (check your settings)", first: [wrapper, exact]}
  - {text: "RuntimeError: Unable to start the warehouse 'north': unsupported pallet stacking (check your settings)", first: [wrapper, exact]}
  - text: "OSError: The forklift driver is too old for this shelf\n\nThe above exception was the direct cause of the following exception:\n\nTillError: The till 1 was closed before the order 2 was paid"
    first: [till, exact]
    offered: [driver]
  - text: "TillError: The till 1 was closed before the order 2 was paid\nWARNING:shop:Falling back to the slow conveyor belt.\nException ignored in atexit\nOSError: The forklift driver is too old for this shelf"
    first: [till, exact]
    offered: [slow, driver]
  - {text: "a.py:3: UserWarning: Falling back to the slow conveyor belt.\nKeyError: 'x'", first: [slow, likely], role: aside}
  - {text: "a.py:3: UserWarning: Falling back to the slow conveyor belt.", first: [slow, exact], role: final}
  - text: "OSError: The forklift driver is too old for this shelf\n\nDuring handling of the above exception, another exception occurred:\n\nKeyError: 'x'"
    first: [driver, likely]
    role: earlier
  - text: "OSError: The forklift driver is too old for this shelf. The error was:\nValueError: The truth value of a basket is ambiguous"
    first: [driver, exact]
    offered: [truth]
  - text: "OSError: The forklift driver is too old for this shelf\n\nDuring handling of the above exception, another exception occurred:\n\nValueError: The truth value of a basket is ambiguous"
    first: [truth, likely]
    offered: [driver]
  - {text: "OSError: The forklift driver is too old for this shelf\n\nConsider hiring a younger driver, or lowering every shelf in the aisle.", first: [hint, exact]}
  - {text: "OSError: A real value is needed where the clerk has only a voucher: V7\nThe forklift driver is too old for this shelf", first: [driver, exact]}
  - {text: "@x.py check(ok,\n      \"The forklift driver is too old for this shelf\")\nKeyError: 'x'", first: null}
  - {text: "Unable to start the warehouse 'north': it says the forklift driver is too old for this shelf (check your settings)", hits: [wrapper, driver]}
  - {text: "OSError: The stocktaking was called off for this reason: The forklift driver is too old for this shelf", hits: [driver, stocktaking]}
  - text: "OSError: The forklift driver is too old for this shelf\n'Bill' object does not support item assignment. Receipts are final, so print a new one."
    hits: [driver, immutable]

  # Pages with like words.
  - {text: "Nobody answers the bell at the goods entrance", hits: [bell-b, bell-a]}
  - {text: "ValueError: THE QUANTITY MUST BE A WHOLE NUMBER OF CRATES", first: [twin-a, exact]}
  - {text: "@C:\\env\\shop\\b.py\nthe quantity must be a whole  NUMBER of crates", first: [twin-b, exact]}
  - {text: "@/e/site-packages/shop/c.py\n@/e/site-packages/depot/d.py\nTypeError: The quantity must be a whole number of crates!", first: [other, exact]}
  - {text: "@/e/site-packages/depot/d.py\n@/e/site-packages/shop/c.py\nTypeError: The quantity must be a whole number of crates!", first: [twin-b, exact]}
  - {text: "ValueError: The coupon has expired and cannot be redeemed at any of our branches", first: [coupon, exact], hits: [coupon]}
  - {text: "CouponError: The coupon has expired and cannot be redeemed at any of our branches", first: [coupon, exact], hits: [coupon]}
  - {text: "ValueError: The coupon has expired and cannot be redeemed at any of our", first: [coupon-near, exact], hits: [coupon-near, coupon-far]}
  - {text: "s are not for sale before the market opens", first: null}
  - {text: " has to stay in the cold room overnight", first: [cold-b, likely], offered: [cold-a]}

  # Whose error it is: long words of the library's own.
  - {text: "@main.py f()\nOSError: The till 1 was closed before the order 2 was paid", first: [till, exact]}
  - {text: "@main.py raise OSError(text)\nOSError: The till 1 was closed before the order 2 was paid", first: null, offered: [till]}
  - {text: "@main.py raise OSError(f'{e}')\nOSError: step 3: The till 1 was closed before the order 2 was paid", first: [till, exact]}
  - {text: "@main.py f()\nOSError: The forklift driver is too old for this shelf", first: [driver, exact]}
  - {text: "OSError: sadly nobody answers the bell (at the goods entrance) today", first: [bell-a, exact]}
  # Words that others print too.
  - {text: "ValueError: The truth value of a basket is ambiguous", first: [truth, likely]}
  - {text: "BasketError: The truth value of a basket is ambiguous", first: [truth, likely]}
  - {text: "@/e/site-packages/shop/basket.py raise ValueError(m)\nValueError: The truth value of a basket is ambiguous", first: [truth, exact]}
  - {text: "@/e/envs/shop/site-packages/pandas/a.py raise ValueError(m)\nValueError: The truth value of a basket is ambiguous", first: null, package: pandas}
  # A few words.
  - {text: "ValueError: Unsupported pallet: 3", first: [short, exact]}
  - {text: "KeyError: Unsupported pallet: 3", first: null}
  - {text: "ValueError: Unsupported pallet '3'", first: null}
  - {text: "@main.py f()\nValueError: Unsupported pallet: 3", first: null}
  - {text: "@/home/me/shop/main.py f()\nValueError: Unsupported pallet: 3", first: null}
  - {text: "@main.py shop.load(x)\nValueError: Unsupported pallet: 3", first: [short, exact]}
  - {text: "@/home/me/src/shop/till.py f()\nValueError: Unsupported pallet: 3", first: [short, exact]}
  - {text: "@C:\\new\\Lib\\site-packages\\shop\\numpy\\rack.py f()\nValueError: Unsupported pallet: 3", first: [short, exact]}
  - text: "@main.py f()\nValueError: Unsupported pallet: 3\nFor simplicity, JAX has removed its internal frames from the traceback of the following exception."
    first: [short, exact]
  - text: "@main.py f()\nValueError: Flooded cellar number 3\nFor simplicity, JAX has removed its internal frames from the traceback of the following exception."
    first: [neighbours, exact]
  - text: "@/e/site-packages/pandas/a.py f()\nValueError: Flooded cellar number 3\nFor simplicity, JAX has removed its internal frames from the traceback of the following exception."
    first: null
  - {text: "ValueError: Wet floor: 3", first: [slight, likely]}
  - {text: "@main.py f()\nValueError: Wet floor: 3", first: null}
  - {text: "ValueError: hats cannot be returned", first: [holes, exact]}
  - {text: "ValueError: whatever was bought on a Sunday afternoon cannot be returned", first: [holes, likely]}
  - {text: "ValueError: while closing the books: hats cannot be returned", first: [holes, exact]}
  - {text: "ValueError: The scale is bent, says the clerk", first: null, hits: [bent]}
  - {text: "shop.ScaleError: The scale is bent, says the clerk", first: [bent, exact]}
  - {text: "ValueError: hat is sold", first: [sold, likely]}
  # What Python says, and what anybody does.
  - {text: "AttributeError: 'NoneType' object has no attribute 'shape'", first: null, hits: []}
  - {text: "@/e/site-packages/shop/proxy.py x.shape\nAttributeError: 'NoneType' object has no attribute 'shape'", first: null}
  - {text: "@/e/site-packages/shop/proxy.py raise AttributeError(m)\nAttributeError: Proxy has no attribute shape", first: [attribute, exact]}
  - {text: "AttributeError: 'Basket' object has no attribute 'shape'", first: [attribute, likely]}
  - {text: "AttributeError: module 'old.shop' has no attribute 'x' (/envs/shop/a.py)", first: null}
  - {text: "dataclasses.FrozenInstanceError: cannot assign to field 'x'", first: null}
  - {text: "AttributeError: cannot assign to field 'x'", first: [frozen, exact]}
  - {text: "TypeError: 'tuple' object does not support item assignment", first: null, hits: []}
  - {text: "ValueError: Expected a scalar, got 3", first: null}
  - {text: "@/e/site-packages/shop/check.py raise ValueError(m)\nValueError: Expected 2, got 3", first: [expected, exact]}
  - {text: "TypeError: sum() got an unexpected keyword argument 'dim'", first: null}
  - {text: "@main.py shop.sum(x, dim=1)\nTypeError: sum() got an unexpected keyword argument 'dim'", first: [dim, likely]}
  - {text: "F aisles/cpp/sum.cc:12] sum() got an unexpected keyword argument 'dim'", first: [dim, likely]}

  # Names are matched whole.
  - {text: "AttributeError: module 'shop.locks' has no attribute 'Key'", first: [key, exact]}
  - {text: "AttributeError: module 'shop.locks' has no attribute 'Key_ring'", first: [attribute, likely]}
  - {text: "AttributeError: module 'shop.locks' has no attribute 'key'", first: [attribute, likely]}
  - {text: "ImportError: cannot import name 'ladder' from 'shop' (/a/shop/__init__.py)", first: [imported, exact]}
  - {text: "ImportError: cannot import name 'ladder' from 'shop.attic' (/a/shop/attic.py)", first: null}
  - {text: "ModuleNotFoundError: No module named 'shop.attic'", first: [submodule, exact]}
  - {text: "ModuleNotFoundError: No module named 'shop'", first: null}
  - {text: "TypeError: sell() got an unexpected parcel argument 'x'", first: null}
  - {text: "TypeError: weigh() got an unexpected keyword argument 'tare'", first: [tare, exact]}
  - {text: "TypeError: aweigh() got an unexpected keyword argument 'tare'", first: null}

  # Cut off, reworded, or another error.
  - {text: "ValueError: A promotion cannot be combined with another promotion on the sa", first: [long, likely]}
  - {text: "me receipt. Remove one of them, or split the purchase in two.", first: [long, likely]}
  - {text: "ValueError: A promotion cannot be comb", first: [long, likely]}
  - {text: "ValueError: A promotion canno", first: null}
  - {text: "@main.py f()\nValueError: A promotion cannot be combined with another prom", first: null}
  - {text: "@main.py f()\nValueError: A promotion cannot be combined with another promotion on the same receipt. Rem", first: [long, likely]}
  - {text: "@main.py raise ValueError(m)\nValueError: A promotion cannot be combined with another promotion on the same receipt. Rem", first: null}
  - {text: "ValueError: A promotion cannot be combined with any voucher or any gift card at all on the same receipt. Remove one of them, or split", first: [long, likely]}
  - {text: "@/e/site-packages/shop/a.py f()\nValueError: A promotion cannot be used with another promotion on the spot", first: [long, likely]}
  - {text: "ValueError: A promotion cannot be used with another promotion on the spot", first: null}
  - {text: "@/e/site-packages/shop/a.py f()\nValueError: A promotion cannot be combined easily", first: null, hits: []}
  - {text: "cannot take any more orders before the end of the month", first: [full, likely]}
  - {text: "@/e/site-packages/shop/a.py f()\nValueError: A promotion cannot be combined with anything that you were ever given here. Remove one of them, or split", first: null}
  - {text: "@/e/site-packages/shop/a.py f()\nValueError: Key cutting is only offered at the counter on the ground floor.", first: null, offered: [subject]}
  - {text: "@/e/site-packages/shop/a.py f()\nValueError: only offered at the counter on the ground floor.", first: [subject, likely]}
  - {text: "ValueError: A promotion cannot be combined. Remove one of them, or split the purchase in two, with another promotion on the same receipt", first: null}
  - {text: "ValueError: trolley wheel 1 must have a diameter of at least 9, but it has 3", first: [trolley, exact]}
  - {text: "ValueError: The till 1 has a drawer that is stuck", first: null}
  - {text: "depot-2.0.whl is not a wheel for any trolley on this platform", first: null}

  # A log's lines: what ended the program or explains that, and never a routine notice.
  - {text: "No lift was found in this building, so the stairs are used", first: [no-lift, exact]}
  - {text: "Falling back to the slow conveyor belt.\nNo lift was found in this building, so the stairs are used", hits: [slow]}
  - {text: "No lift was found in this building, so the stairs are used\nLLVM ERROR: out of nails", hits: []}
  - {text: "No lift was found in this building, so the stairs are used\nKeyError: 'mine'", hits: []}
  - {text: "OSError: No lift was found in this building, so the stairs are used", first: [no-lift, exact]}
  - {text: "Unable to start the warehouse 'a': No lift was found in this building, so the stairs are used (check your settings)\nAborted", hits: []}
  - {text: "OSError: The delivery could not be completed; see the lines above", first: [gave-up, exact]}
  - text: "Falling back to the slow conveyor belt.\nThe forklift driver is too old for this shelf\nOSError: The delivery could not be completed; see the lines above"
    hits: [driver, gave-up, slow]
    first: [driver, exact]
    role: final
  - {text: "@/Users/a/site-packages/shop/a.py assert floor_plan is not None\nAssertionError", first: [floor, exact], shown: [1]}
  - {text: "@C:/Users/a/site-packages/shop/a.py assert floor_plan is not None\nAssertionError\n", shown: [2]}
  - {text: "@/mnt/c/Users/a/site-packages/shop/a.py assert floor_plan is not None\nAssertionError", shown: []}
  - {text: "@/home/a/mine.py assert floor_plan is not None\nAssertionError", first: null}
  - {text: "@/home/a/mine.py shop.open()\nAssertionError\nSome frames were removed.", first: [hidden, exact]}
  - {text: "@/home/a/mine.py assert shop.open()\nAssertionError\nSome frames were removed.", first: null}
  - {text: "@/e/site-packages/shop/a.py assert floor_plan is not None\nAssertionError: ", first: [floor, exact]}
  - {text: "@/home/a/mine.py shop.compare(a, b)\nAssertionError: \nThey differ.", first: null}
  - {text: "@/home/a/mine.py shop.open() == 1\nAssertionError", first: null}

  - text: "@/e/site-packages/shop/run.py raise _ShopRuntimeError(text)\n_ShopRuntimeError: The ramp of the depot gave way under the lorry\n\nConsider hiring a younger driver, or lowering every shelf in the aisle."
    first: [ramp, exact]
  - {text: "@/e/site-packages/barn/run.py raise ShopRuntimeError(text)\nShopRuntimeError: The ramp of the depot gave way under the lorry", first: null}
  - {text: "@/e/site-packages/shop/a.py f()\nTypeError: __call__() missing 1 required positional argument: 'x'", first: null}
  - {text: "@/e/site-packages/shop/a.py f()\nTypeError: __call__() missing 1 required positional argument: 'state'", first: [stateful, likely]}
  - {text: "TypeError: The counter takes only packed goods, got <class 'shop.stock.loose_items.LooseFruit'> at position 0.", first: [loose, exact]}
  - {text: "TypeError: The counter takes only packed goods, got <class 'shop.stock.loose_items.loose_nail'> at position 0.", first: [goods, exact]}
  - {text: "OSError: The bridge is too low for a load of this height", first: [usual-bridge, likely]}
  - {text: "OSError: The bridge is too low for a load of this height\n\nConsider hiring a younger driver, or lowering every shelf in the aisle.", first: [hint, exact]}

  - {text: "No lift was found in this building, so the stairs are used\nThe shutters were lowered at the usual hour", first: [shutters, exact]}
  - {text: "ValueError: the last of the winter stock from the back room is sold", first: null}

  # Trouble that raises no error.
  - {text: "acidity: nan", first: [sour, likely]}
  - {text: "day 1 acidity 0.3\nday 2 {'mean_acidity': Array(nan, dtype=float32)}", first: [sour, likely]}
  - {text: "day 1 smell=nan acidity=0.3\nday 2 smell=nan acidity=nan", first: [spoilt, likely]}
  - {text: "day 1 smell=NaN acidity=NaN", first: [spoilt, likely]}
  - {text: "Falling back to the slow conveyor belt.\nmilk = -inf", hits: [sour, slow]}
  - {text: "0 0.4\n15 nan\n30 nan", first: [spoilt, likely]}
  - {text: "day 1 acidity 0.3 nan_count=0\nday 2 acidity 0.2 nan_count=0", first: null}
  - {text: "Falling back to the slow conveyor belt.\n15 nan", first: [slow, exact]}
  - {text: "the jar was empty, so nan was written\nday 2", first: null}
  - {text: "RuntimeWarning: All-NaN slice\nday 2", first: null}
  - {text: "acidity nan\nKeyError: 'mine'", first: null}
  - {text: "ValueError: The milk turns sour although the fridge runs", first: null}
  - {text: "sour milk", first: null, top: sour}
  - {text: "WARNING:shop:ROUTE CACHE MISS at the counter 3:\n  the parcel has another label", first: [rerouted, exact], shown: [1]}

  # Typed words.
  - {text: "forklift old", first: null, hits: [driver]}
  - {text: "forklift salad", hits: [driver]}
  - {text: "forklift salad lettuce tomato", hits: []}
  - {text: "TillClosedError", first: null, hits: [till]}
  - {text: "shop.errors.TillClosedErorr", top: till}
  - {text: "e-till-7", first: [till, exact]}
  - {text: "twin-b", first: [twin-b, exact]}
  - {text: "cashier", hits: [till]}
  - {text: "my mony", hits: [till]}
  - {text: "cashi", hits: [till]}
  - {text: "hume", hits: []}
  - {text: "why is it that my cashier is at home and not with us", hits: [till]}
  - {text: "why is it that my cashier is at home and why is it that my cashier is at home", hits: []}
  - {text: "conveyor", hits: [slow]}

  - {text: "", first: null}
  - {text: "\x01\x02\x03\x04 forklift \x05\x06", first: null, hits: []}
  - {text: "1/9\b\b\b\b\b\b\b\b\b\b\b\b\r2/9\b\b\b\b\b\b\b\b\nValueError: Unsupported pallet: 3", first: [short, exact]}
