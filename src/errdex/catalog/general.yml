# Kinds of mistake that any library has. These rules apply after a library's own, and the first
# that fits wins. An article in a data folder replaces the one here.
backgrounds:
  - {name: internal-invariant, class: AssertionError}
  - {name: internal-invariant, message: 'internal error|unreachable|should (never|not) (happen|be reached)|is a bug'}
  - {name: deprecated-api, class: DeprecationWarning}
  - {name: deprecated-api, message: 'deprecat|will be removed|has been (removed|renamed)|no longer supported'}
  - {name: missing-dependency, class: ImportError|ModuleNotFoundError}
  - {name: missing-dependency, message: 'not installed|please install|pip install'}
  - {name: cache-and-files, class: 'File\w+Error|OSError|IOError|PermissionError'}
  - {name: conflicting-arguments, message: 'mutually exclusive|(only|exactly|at most) one of|not both|can(no|'')t .*\b(both|together)\b'}
  - {name: missing-argument, message: 'must (be )?(specif|provid|pass|suppl|give)|is required|\bmissing\b|not be None'}
  - {name: shape-mismatch, message: '\bshapes?\b|broadcast'}
  - {name: wrong-rank, message: '\bndim\b|\brank\b|dimensional\b|\b[1-4]-?d\b'}
  - {name: unsupported-dtype, message: dtype}
  - {name: length-mismatch, message: 'same (length|number|size)|number of|too (many|few)|\blengths?\b'}
  - {name: value-out-of-range, message: 'positive|negative|(greater|less|larger|smaller) than|at (least|most)|\brange\b|between|[<>]=? ?-?\d|empty'}
  - {name: invalid-option, message: 'one of|unknown|unrecogni[sz]ed|invalid (value|mode|method|option|choice)'}
  - {name: malformed-specification, message: 'pars(e|ing)|syntax|malformed|invalid .*(format|string|literal)'}
  - {name: wrong-state, message: 'already|has not been|not (been )?(initiali[sz]|start)ed|closed|called (before|after|first)|outside'}
  - {name: unsupported-feature, class: NotImplementedError}
  - {name: wrong-argument-type, class: TypeError}
  - {name: unsupported-feature, message: 'not (yet )?(supported|implemented)|unsupported|only support|does(n''t| not) support'}
  - {name: wrong-argument-type, message: 'must be an? |instance of|\btype\b'}

articles:
  internal-invariant: |
    # Broken internal assumptions
    The library checked one of its own assumptions and found it false. A small reproduction is what its maintainers will need.
  deprecated-api: |
    # Deprecated interfaces
    The code uses something that the library is retiring. The message usually names the replacement.
  missing-dependency: |
    # Missing packages
    This feature needs another package, which could not be imported in the environment that ran the program.
  cache-and-files: |
    # Files and folders
    A file could not be found, read or written. Check the path as the program sees it, from its own working folder.
  conflicting-arguments: |
    # Arguments that exclude each other
    Each of the arguments is valid alone, but they cannot be given together.
  missing-argument: |
    # Missing arguments
    A value that is optional elsewhere is needed for this call, and was not given.
  shape-mismatch: |
    # Shapes that do not fit
    An array's shape is not the one that the operation, or another of its operands, calls for.
  wrong-rank: |
    # The wrong number of dimensions
    An array has more or fewer dimensions than the operation works on.
  unsupported-dtype: |
    # Unsuitable element types
    The operation is not defined for the element type of an array that it was given.
  length-mismatch: |
    # Counts that do not agree
    A sequence has more or fewer items than are needed, often because it must line up with another.
  value-out-of-range: |
    # Values out of range
    An argument has the right type, and a value outside what the function accepts.
  invalid-option: |
    # Unknown options
    An argument picks from a fixed set of names, and the given one is not in that set. Check its spelling and the installed version.
  malformed-specification: |
    # Text that cannot be parsed
    A string is read by a small grammar of its own, and does not follow it.
  wrong-state: |
    # Calls at the wrong time
    The call is valid only before or after some other step, or only inside some context.
  unsupported-feature: |
    # Cases that are not supported
    The request makes sense, but the library has no code for this combination of inputs.
  wrong-argument-type: |
    # Arguments of the wrong type
    A function was given a different kind of object than it works with.
