id: typeguard-parses-shape-as-python
repo: patrick-kidger/jaxtyping
slug: typeguard-parses-shape-as-python
writtenBy: model
errorMessage: "invalid syntax"
errorClass: SyntaxError
needsEvidence: true
needs: typeguard 4
documentation: >-
  typeguard 4 rewrites a function's source, and reads a string inside an annotation as a Python expression. A shape such as
  `"batch width"` is not one, so the error shows as soon as the function is decorated.
solutions:
  - cause: A jaxtyping annotation is checked with typeguard 4.
    fix: >-
      Install `beartype` and decorate with `@jaxtyped(typechecker=beartype.beartype)`; typeguard 2.13.3 works as well. A newer
      typeguard is no sure cure: 4.8 stopped raising, but warned that it was not checking the function.
    sign: typeguard was parsing an annotation, in code that uses jaxtyping.
    when:
      frames: typeguard/_transformer.py
      paste: [jaxtyping, jaxtyped, 'Float[', 'Int[', 'Shaped[', 'Bool[']
references:
  - https://github.com/patrick-kidger/jaxtyping/issues/322
  - https://github.com/patrick-kidger/jaxtyping/issues/80
  - https://github.com/patrick-kidger/jaxtyping/issues/108
tags: [type-checking]
backgroundTag: runtime-type-check
