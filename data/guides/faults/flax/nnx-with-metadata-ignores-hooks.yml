id: nnx-with-metadata-ignores-hooks
repo: google/flax
slug: nnx-with-metadata-ignores-hooks
writtenBy: model
title: nnx.with_metadata ignores get_value_hooks, set_value_hooks and its other hooks
package: flax
since: 0.10.3
fixedIn: 0.12.7
documentation: >-
  The hooks given to `nnx.with_metadata`, such as `get_value_hooks` and `set_value_hooks`, never ran. The release that
  fixes this also renames them to `on_get_value`, `on_set_value` and so on, and ignores the old names, so change those
  when you upgrade.
workaround: >-
  Give the hook to the variable itself, as in `nnx.Param(value, on_get_value=hook)`.
reproduction: |
  import jax.numpy as jnp
  from flax import nnx

  init = nnx.with_metadata(jnp.array, (), lambda variable, value: jnp.abs(value))  # The hook for reading
  weight = nnx.Param(init(-2.0))
  assert weight[...] == 2, f"read {weight[...]}, not 2"
references:
  - https://github.com/google/flax/commit/5a4859d2c88c5e0119193851d57067514f5587a7
tags: [nnx]
backgroundTag: known-bug
