id: jaxtyping-arraylike-named-variadic-rejects-scalars
repo: patrick-kidger/jaxtyping
slug: jaxtyping-arraylike-named-variadic-rejects-scalars
writtenBy: model
title: "jaxtyping's Float[ArrayLike, \"*batch\"] rejects Python scalars"
package: jaxtyping
since: 0.2.14
fixedIn: 0.2.24
documentation: >-
  `Float[ArrayLike, "*batch"]` and `"#*batch"` left Python's scalar types out of the union, although such a shape may
  be empty. Run-time type checks then rejected a plain `float`.
workaround: >-
  Write `Union[float, Float[ArrayLike, "*batch"]]`.
reproduction: |
  import typing

  from jax.typing import ArrayLike
  from jaxtyping import Float

  allowed = typing.get_args(Float[ArrayLike, "*batch"])
  assert isinstance(0.5, allowed), f"0.5 is none of {allowed}"
references:
  - https://github.com/patrick-kidger/jaxtyping/commit/1a048b1
tags: [annotations]
backgroundTag: known-bug
