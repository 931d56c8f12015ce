id: nnx-jit-static-argument-with-in-shardings
repo: google/flax
slug: nnx-jit-static-argument-with-in-shardings
writtenBy: model
errorMessage: "Tuple arity mismatch: {given} != {expected}; tuple: {arguments}"
errorClass: ValueError
shared: true
package: flax
since: 0.10.0
fixedIn: 0.12.1
when:
  frames: flax/nnx/transforms/compilation.py
  function: [_get_pure_args_kwargs, jit_wrapper]
  text: ["True", "False"]
  unless: {text: weak_type}
documentation: >-
  `nnx.jit` failed when it had both a tuple of `in_shardings` and a static positional argument. As in `jax.jit`, the
  tuple leaves static arguments out, but Flax matched it against all of them.
workaround: >-
  Bind the static value with `functools.partial` before calling `nnx.jit`, and drop `static_argnums`.
reproduction: |
  import jax
  import jax.numpy as jnp
  from flax import nnx

  here = jax.sharding.SingleDeviceSharding(jax.devices()[0])
  step = nnx.jit(lambda x, train: 2 * x if train else x, in_shardings=(here,), static_argnums=1)
  assert step(jnp.array([2, 3]), True).tolist() == [4, 6]
references:
  - https://github.com/google/flax/issues/4989
  - https://github.com/google/flax/pull/4996
tags: [nnx, sharding]
backgroundTag: known-bug
