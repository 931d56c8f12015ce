id: nnx-rngs-claims-every-special-attribute
repo: google/flax
slug: nnx-rngs-claims-every-special-attribute
writtenBy: model
title: hasattr on nnx.Rngs is true for every special name, which misleads Pydantic and other libraries
package: flax
since: 0.8.3
fixedIn: 0.12.7
documentation: >-
  An `nnx.Rngs` with a default stream returned that stream for any unknown name, including special ones such as
  `__json__`. Libraries that probe for a protocol with `hasattr`, as Pydantic does, took the object for something that
  it is not.
workaround: >-
  Create it with named streams only, such as `nnx.Rngs(params=0, dropout=1)`.
reproduction: |
  from flax import nnx

  rngs = nnx.Rngs(0)
  claimed = [name for name in ("__dataclass_fields__", "__array__") if hasattr(rngs, name)]
  assert claimed == [], f"Rngs claims to have {claimed}"
references:
  - https://github.com/google/flax/issues/5375
  - https://github.com/google/flax/pull/5379
tags: [nnx, random]
backgroundTag: known-bug
