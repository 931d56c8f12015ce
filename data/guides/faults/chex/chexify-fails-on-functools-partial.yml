id: chexify-fails-on-functools-partial
repo: google-deepmind/chex
slug: chexify-fails-on-functools-partial
writtenBy: model
errorMessage: "'functools.partial' object has no attribute '__name__'"
errorClass: AttributeError
shared: true
package: chex
since: 0.1.5
fixedIn: 0.1.81
when: {frames: chex/_src/asserts_chexify.py, function: chexify}
documentation: >-
  `chex.chexify` read the `__name__` of the function that it wraps, which a `functools.partial` does not have.
workaround: >-
  Wrap the partial in a `lambda` or a named function.
reproduction: |
  import functools

  import chex
  import jax.numpy as jnp

  def scale(x, factor):
      return x * factor

  triple = chex.chexify(functools.partial(scale, factor=3.0))
  assert triple(jnp.array(2.0)) == 6.0
references:
  - https://github.com/google-deepmind/chex/issues/262
tags: [assertions]
backgroundTag: known-bug
