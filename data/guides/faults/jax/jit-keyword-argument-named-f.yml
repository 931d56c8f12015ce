id: jit-keyword-argument-named-f
repo: jax-ml/jax
slug: jit-keyword-argument-named-f
writtenBy: model
errorMessage: "result_paths() got multiple values for argument '{name}'"
errorClass: TypeError
shared: true
package: jax
since: 0.4.36
fixedIn: 0.4.37
when: [{frames: jax/_src/api_util.py}, {text: result_paths}]
documentation: >-
  In JAX 0.4.36 a jitted function cannot be called with a keyword argument named `f` or `store`, which collides with
  a parameter of JAX's own wrapper.
workaround: >-
  Pass that argument by position, or rename it.
reproduction: |
  import jax

  @jax.jit
  def period(*, f):
      return 1 / f

  assert period(f=4.0) == 0.25
references:
  - https://github.com/jax-ml/jax/issues/25329
tags: [jit]
backgroundTag: known-bug
