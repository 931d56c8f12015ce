id: tolinen-module-is-unhashable
repo: google/flax
slug: tolinen-module-is-unhashable
writtenBy: model
errorMessage: "Failed to hash Flax Module. {rest}"
errorClass: TypeError
shared: true
package: flax
since: 0.9.0
fixedIn: 0.10.2
when: {paste: ToLinen}
documentation: >-
  A module made with `nnx.bridge.to_linen` or `ToLinen` could not be hashed, because it kept its keyword arguments in
  a plain dict. So it could not be a static argument of `jax.jit`.
workaround: >-
  Build it as `nnx.bridge.ToLinen(cls, args=args, kwargs=flax.core.FrozenDict(kwargs))`.
reproduction: |
  from flax import nnx

  model = nnx.bridge.to_linen(nnx.Linear, 2, 3, use_bias=False)
  names = {model: "encoder"}
  assert names[model] == "encoder"
references:
  - https://github.com/google/flax/commit/86ff7af34d71999494e0f440602436ad3723c832
tags: [nnx, linen]
backgroundTag: known-bug
