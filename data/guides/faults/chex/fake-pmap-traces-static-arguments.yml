id: fake-pmap-traces-static-arguments
repo: google-deepmind/chex
slug: fake-pmap-traces-static-arguments
writtenBy: model
title: chex.fake_pmap with jit_result=True turns static_broadcasted_argnums into tracers
package: chex
since: 0.1.7
fixedIn: 0.1.81
documentation: >-
  The stand-in for `pmap` passed static arguments through `vmap` and `jit` like any other. With `jit_result=True` the
  function got tracers, where the real `pmap` gives it the Python values.
workaround: >-
  Bind the static arguments with `functools.partial` before you call `pmap`.
reproduction: |
  import chex
  import jax
  import jax.numpy as jnp

  seen = []

  def shift(x, by):
      seen.append(type(by))
      return x + by

  with chex.fake_pmap(jit_result=True):
      jax.pmap(shift, static_broadcasted_argnums=1)(jnp.zeros(1), 2)
  assert seen == [int], f"the static argument was a {seen[0].__name__}"
references:
  - https://github.com/google-deepmind/chex/commit/323f54233f45e1181a6b1b237e252a753835bfd7
tags: [testing]
backgroundTag: known-bug
